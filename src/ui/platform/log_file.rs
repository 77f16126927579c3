//! Warnings and panics go to a file in the data folder.

use log::{Level, LevelFilter, Log, Metadata, Record};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

/// A log that has grown past this is started afresh.
const MAX_LOG_BYTES: u64 = 1 << 20;

static DIALOG_FAILED: AtomicBool = AtomicBool::new(false);

struct LogFile(PathBuf);

impl LogFile {
    fn append(&self, line: &str) -> io::Result<()> {
        if let Some(folder) = self.0.parent() {
            fs::create_dir_all(folder)?;
        }
        let too_long = fs::metadata(&self.0).is_ok_and(|log| log.len() > MAX_LOG_BYTES);
        let mut file =
            if too_long { File::create(&self.0)? } else { File::options().create(true).append(true).open(&self.0)? };
        writeln!(file, "{:.0} {line}", jiff::Timestamp::now())
    }
}

impl Log for LogFile {
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        metadata.level() <= Level::Warn
    }

    fn log(&self, record: &Record<'_>) {
        // When the portal fails, rfd tries zenity and answers as for Cancel if that fails too. Only its log tells.
        if record.target().starts_with("rfd") && record.level() == Level::Error {
            DIALOG_FAILED.store(true, Ordering::SeqCst);
        }
        if self.enabled(record.metadata()) {
            // There is nowhere left to report that the log cannot be written.
            self.append(&format!("{} {}: {}", record.level(), record.target(), record.args())).ok();
        }
    }

    fn flush(&self) {}
}

/// `on_panic` runs after a panic on any thread has been written down, unless the game can go on.
pub fn open(path: &Path, on_panic: impl Fn() + Send + Sync + 'static) {
    if log::set_boxed_logger(Box::new(LogFile(path.to_owned()))).is_ok() {
        log::set_max_level(LevelFilter::Warn);
    }
    std::panic::set_hook(Box::new(move |panic| {
        log::error!("version {}: {panic}\n{}", env!("CARGO_PKG_VERSION"), std::backtrace::Backtrace::force_capture());
        // The screen reader's thread panics when its bus fails, and the game does not depend on it.
        let is_screen_readers = panic.location().is_some_and(|at| at.file().contains("accesskit_unix"));
        if !is_screen_readers && !crate::task::panics_are_reported() {
            on_panic();
        }
    }));
}

pub fn take_dialog_failure() -> bool {
    DIALOG_FAILED.swap(false, Ordering::SeqCst)
}
