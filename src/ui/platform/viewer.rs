//! Hands a file to the program that the system opens its kind with.

use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    Opened,
    /// The system has not said. Some launchers answer only when the viewer is closed.
    #[cfg_attr(windows, allow(dead_code))]
    Unknown,
    NotOpened,
}

/// Takes up to a few seconds, so it is not for the window's thread.
#[cfg(not(windows))]
pub fn open_in_viewer(path: &Path) -> Viewer {
    launcher::first_that_opens(open::commands(path), std::time::Duration::from_secs(3))
}

/// Asks the shell itself. PowerShell may be slow or forbidden, and Explorer's exit code is 1 even on success.
#[cfg(windows)]
#[allow(unsafe_code)]
pub fn open_in_viewer(path: &Path) -> Viewer {
    use std::os::windows::ffi::OsStrExt;
    use windows_sys::Win32::System::Com::{COINIT_APARTMENTTHREADED, CoInitializeEx, CoUninitialize};
    use windows_sys::Win32::UI::Shell::{SEE_MASK_FLAG_NO_UI, SEE_MASK_NOASYNC, SHELLEXECUTEINFOW, ShellExecuteExW};
    use windows_sys::Win32::UI::WindowsAndMessaging::SW_SHOWNORMAL;

    let Ok(path) = std::path::absolute(path) else { return Viewer::NotOpened };
    let file: Vec<u16> = path.as_os_str().encode_wide().chain([0]).collect();
    let mut request = SHELLEXECUTEINFOW {
        cbSize: size_of::<SHELLEXECUTEINFOW>() as u32,
        fMask: SEE_MASK_NOASYNC | SEE_MASK_FLAG_NO_UI,
        lpFile: file.as_ptr(),
        nShow: SW_SHOWNORMAL,
        ..Default::default()
    };
    // SAFETY: `file` ends in a zero and outlives the call, and the other pointers are null, which is
    // allowed. COM, which the shell needs, is shut down only if it was started here.
    let opened = unsafe {
        let com_started = CoInitializeEx(std::ptr::null(), COINIT_APARTMENTTHREADED as u32) >= 0;
        let opened = ShellExecuteExW(&mut request) != 0;
        if com_started {
            CoUninitialize();
        }
        opened
    };
    if opened { Viewer::Opened } else { Viewer::NotOpened }
}

#[cfg(not(windows))]
mod launcher {
    use super::Viewer;
    use std::process::{Command, Stdio};
    use std::time::{Duration, Instant};

    const POLL: Duration = Duration::from_millis(30);

    pub fn first_that_opens(launchers: Vec<Command>, patience: Duration) -> Viewer {
        let mut results = launchers.into_iter().map(|launcher| run(launcher, patience));
        results.find(|&result| result != Viewer::NotOpened).unwrap_or(Viewer::NotOpened)
    }

    fn run(mut launcher: Command, patience: Duration) -> Viewer {
        let Ok(mut child) = launcher.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn() else {
            return Viewer::NotOpened;
        };
        let started = Instant::now();
        while started.elapsed() < patience {
            if let Ok(Some(status)) = child.try_wait() {
                return if status.success() { Viewer::Opened } else { Viewer::NotOpened };
            }
            std::thread::sleep(POLL);
        }
        std::thread::spawn(move || child.wait());
        Viewer::Unknown
    }

    #[cfg(test)]
    mod tests {
        use super::*;

        fn outcome(programs: &[&str], patience: Duration) -> Viewer {
            first_that_opens(programs.iter().map(Command::new).collect(), patience)
        }

        #[test]
        fn only_a_launcher_that_says_so_counts_as_having_opened_the_file() {
            let long = Duration::from_secs(60);
            assert_eq!(outcome(&["no-such-launcher", "false", "true"], long), Viewer::Opened);
            assert_eq!(outcome(&["no-such-launcher", "false"], long), Viewer::NotOpened);
            assert_eq!(outcome(&["false", "true"], Duration::ZERO), Viewer::Unknown);
        }
    }
}
