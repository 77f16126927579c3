//! The window system reports the theme on Windows and macOS. Elsewhere the desktop portal knows it.

use egui::{Context, Theme};

/// Keeps "the system's theme" in step with the desktop. It is light until the desktop says otherwise.
pub fn follow_desktop(context: &Context) {
    let context = context.clone();
    let set = move |theme| {
        context.options_mut(|options| options.fallback_theme = theme);
        context.request_repaint();
    };
    set(Theme::Light);
    // A desktop without a portal has no preference, which is no fault.
    #[cfg(not(any(windows, target_os = "macos")))]
    std::thread::spawn(move || pollster::block_on(super::portal::watch_theme(set)).ok());
}
