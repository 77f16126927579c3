use super::logbook;
use crate::session::{Task, Wake};
use crate::ui::parts::browser::Request;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::process::Stdio;
use std::time::{Duration, Instant};

pub enum Picked {
    Path(PathBuf),
    Cancelled,
    /// The desktop has no file dialog to offer.
    NoDialog,
}

/// Must be called on the window's thread, as macOS requires. The waiting is done on another.
pub fn pick_file(request: &Request, wake: &Wake) -> Task<Picked> {
    let dialog = rfd::AsyncFileDialog::new()
        .set_title(&request.title)
        .set_directory(&request.folder)
        .add_filter(&request.kind, &[request.extension]);
    let answer: Pin<Box<dyn Future<Output = Option<rfd::FileHandle>> + Send>> = match &request.new_name {
        Some(name) => Box::pin(dialog.set_file_name(name).save_file()),
        None => Box::pin(dialog.add_filter("*", &["*"]).pick_file()),
    };
    Task::spawn(wake, move || match pollster::block_on(answer) {
        Some(file) => Picked::Path(file.path().to_owned()),
        None if logbook::take_dialog_failure() => Picked::NoDialog,
        None => Picked::Cancelled,
    })
}

pub fn documents_folder() -> PathBuf {
    let of_user = |user: directories::UserDirs| {
        user.document_dir().filter(|folder| folder.is_dir()).unwrap_or(user.home_dir()).to_owned()
    };
    directories::UserDirs::new().map_or_else(|| PathBuf::from("."), of_user)
}

/// Whether a viewer opened. One that is still running after a moment counts as open.
pub fn open_in_viewer(path: &Path) -> bool {
    const MOMENT: Duration = Duration::from_secs(3);
    open::commands(path).into_iter().any(|mut command| {
        let Ok(mut opener) = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn() else {
            return false;
        };
        let started = Instant::now();
        while started.elapsed() < MOMENT {
            if let Ok(Some(status)) = opener.try_wait() {
                return status.success();
            }
            std::thread::sleep(MOMENT / 60);
        }
        std::thread::spawn(move || opener.wait());
        true
    })
}

/// For when there is no window to say it in.
pub fn alert(title: &str, message: &str) {
    use std::io::Write;
    writeln!(std::io::stderr(), "{message}").ok();
    if !std::io::stderr().is_terminal() && has_display() {
        rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error).set_title(title).set_description(message).show();
    }
}

pub fn has_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos")) || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
}
