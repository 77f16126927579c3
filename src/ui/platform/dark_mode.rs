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
    std::thread::spawn(move || pollster::block_on(portal::watch(set)).ok());
}

#[cfg(not(any(windows, target_os = "macos")))]
mod portal {
    use egui::Theme;
    use futures_lite::StreamExt;
    use zbus::zvariant::OwnedValue;

    const SETTING: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");
    const PREFERS_DARK: u32 = 1;

    pub async fn watch(set: impl Fn(Theme)) -> zbus::Result<()> {
        let bus = zbus::Connection::session().await?;
        let (name, path) = ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop");
        let settings = zbus::Proxy::new(&bus, name, path, "org.freedesktop.portal.Settings").await?;
        let mut changes =
            settings.receive_signal_with_args("SettingChanged", &[(0, SETTING.0), (1, SETTING.1)]).await?;
        loop {
            let scheme: OwnedValue = settings.call("Read", &SETTING).await?;
            set(if scheme.downcast_ref() == Ok(PREFERS_DARK) { Theme::Dark } else { Theme::Light });
            if changes.next().await.is_none() {
                return Ok(());
            }
        }
    }
}
