//! The desktop portal, through which Linux desktops offer their settings and dialogs.

use egui::Theme;
use futures_lite::StreamExt;
use zbus::zvariant::OwnedValue;

const COLOR_SCHEME: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");
const PREFERS_DARK: u32 = 1;

async fn connect(interface: &'static str) -> zbus::Result<zbus::Proxy<'static>> {
    let bus = zbus::Connection::session().await?;
    zbus::Proxy::new(&bus, "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop", interface).await
}

pub fn has_file_chooser() -> bool {
    let version = async { connect("org.freedesktop.portal.FileChooser").await?.get_property::<u32>("version").await };
    pollster::block_on(version).is_ok()
}

/// Reports the theme now and at each change.
pub async fn watch_theme(set: impl Fn(Theme)) -> zbus::Result<()> {
    let settings = connect("org.freedesktop.portal.Settings").await?;
    let (namespace, key) = COLOR_SCHEME;
    let mut changes = settings.receive_signal_with_args("SettingChanged", &[(0, namespace), (1, key)]).await?;
    loop {
        let scheme: OwnedValue = settings.call("Read", &COLOR_SCHEME).await?;
        set(if scheme.downcast_ref() == Ok(PREFERS_DARK) { Theme::Dark } else { Theme::Light });
        if changes.next().await.is_none() {
            return Ok(());
        }
    }
}
