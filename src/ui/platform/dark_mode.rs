//! The window system reports the theme on Windows and macOS. Elsewhere the desktop portal knows it.

use std::process::{Command, Stdio};

/// Makes "the system's theme" dark if the portal says so. It asks on another thread, once.
pub fn follow_desktop(context: &egui::Context) {
    if cfg!(any(windows, target_os = "macos")) {
        return;
    }
    let context = context.clone();
    std::thread::spawn(move || {
        if portal_prefers_dark() {
            context.options_mut(|options| options.fallback_theme = egui::Theme::Dark);
            context.request_repaint();
        }
    });
}

fn portal_prefers_dark() -> bool {
    let mut query = Command::new("dbus-send");
    query.args(["--session", "--print-reply=literal", "--reply-timeout=2000", "--dest=org.freedesktop.portal.Desktop"]);
    query.args(["/org/freedesktop/portal/desktop", "org.freedesktop.portal.Settings.Read"]);
    query.args(["string:org.freedesktop.appearance", "string:color-scheme"]);
    let reply = query.stdin(Stdio::null()).stderr(Stdio::null()).output();
    reply.is_ok_and(|reply| reply.stdout.trim_ascii_end().ends_with(b"uint32 1"))
}
