//! The file dialog of a desktop that has no portal.

use super::{Picked, filters};
use crate::ui::parts::browser::Request;
use std::ffi::{OsStr, OsString, c_ulong};
use std::os::unix::ffi::OsStrExt;
use std::process::{Command, Output};
use std::time::{Duration, Instant};
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;

/// zenity's exit code for Cancel, which it also gives when it cannot start.
const CANCELLED: i32 = 1;
/// Nobody sees a dialog and cancels it sooner than this.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

pub fn x11_id(window: &Window) -> Option<c_ulong> {
    match window.window_handle().ok()?.as_raw() {
        RawWindowHandle::Xlib(handle) => Some(handle.window),
        _ => None,
    }
}

pub fn command(request: &Request, parent: Option<c_ulong>) -> Command {
    let mut command = Command::new("zenity");
    command.arg("--file-selection").arg(format!("--title={}", request.title));
    // With no name this ends in a slash, without which zenity would show the folder above.
    let start = request.folder.join(request.new_name.as_deref().unwrap_or_default());
    let mut filename = OsString::from("--filename=");
    filename.push(std::path::absolute(&start).unwrap_or(start));
    command.arg(filename);
    if request.new_name.is_some() {
        command.args(["--save", "--confirm-overwrite"]);
    }
    for (name, extension) in filters(request, std::env::consts::OS) {
        let pattern = if extension == "*" { "*".to_owned() } else { format!("*.{extension}") };
        command.arg(format!("--file-filter={name} | {pattern}"));
    }
    if let Some(parent) = parent {
        command.arg("--modal").arg(format!("--attach={parent}"));
    }
    command
}

pub fn run(mut command: Command) -> Picked {
    let started = Instant::now();
    match command.output() {
        Ok(output) => answer(&output, started.elapsed()),
        Err(_) => Picked::NoDialog,
    }
}

fn answer(output: &Output, took: Duration) -> Picked {
    let path = output.stdout.strip_suffix(b"\n").unwrap_or(&output.stdout);
    if output.status.success() && !path.is_empty() {
        return Picked::Path(OsStr::from_bytes(path).into());
    }
    let complaint = String::from_utf8_lossy(&output.stderr);
    if output.status.code() == Some(CANCELLED) && took >= QUICKEST_CANCEL && !complaint.contains("open display") {
        return Picked::Cancelled;
    }
    log::warn!("zenity ended with {}: {}", output.status, complaint.trim());
    Picked::NoDialog
}

#[cfg(test)]
mod tests {
    use super::super::tests::request;
    use super::*;

    const A_WHILE: Duration = Duration::from_secs(3);

    fn answer_of(script: &str, took: Duration) -> Picked {
        answer(&Command::new("sh").args(["-c", script]).output().unwrap(), took)
    }

    #[test]
    fn a_zenity_that_fails_is_not_taken_for_cancel() {
        for script in ["exit 255", "exit 0", "kill -KILL $$", "echo 'cannot open display: :9' >&2; exit 1"] {
            assert_eq!(answer_of(script, A_WHILE), Picked::NoDialog, "{script}");
        }
        assert_eq!(answer_of("exit 1", Duration::ZERO), Picked::NoDialog);
        assert_eq!(run(Command::new("no-such-zenity")), Picked::NoDialog);
    }

    #[test]
    fn a_choice_and_a_cancel_are_read_whatever_gtk_warns_of() {
        assert_eq!(answer_of("echo Gtk-WARNING >&2; exit 1", A_WHILE), Picked::Cancelled);
        assert_eq!(
            answer_of("echo Gtk-WARNING >&2; echo '/a b/игра.ron'", A_WHILE),
            Picked::Path("/a b/игра.ron".into())
        );
    }

    #[test]
    fn the_dialog_starts_in_the_folder_asked_for_and_over_the_window() {
        let has = |command: &Command, argument: &str| command.get_args().any(|given| given == argument);
        assert!(has(&command(&request(None), None), "--filename=/saved games/"));
        assert!(has(&command(&request(Some("new.ron")), None), "--filename=/saved games/new.ron"));
        assert!(has(&command(&request(None), Some(77)), "--attach=77"));
    }
}
