//! Opens the native window, with whichever renderer works.

use super::{dark_mode, dialogs, logbook};
use crate::net::Timing;
use crate::session::Surroundings;
use crate::store::{Settings, Store};
use crate::text::{Language, tr};
use crate::ui::{App, Desktop};
use eframe::{NativeOptions, Renderer};
use egui::{Vec2, ViewportBuilder, ViewportCommand, vec2};
use std::cell::Cell;
use std::net::Ipv4Addr;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

/// Every view fits in this many points. A smaller window shrinks them.
const SMALLEST_PAGE: Vec2 = vec2(800.0, 600.0);
/// Past this many points the lettering grows with the window, as the boards do.
const ROOMY_PAGE: Vec2 = vec2(1100.0, 700.0);
const COMPUTER_PAUSE: Duration = Duration::from_millis(800);

/// Only the Dock shows the window's icon large, and a large one is slow to hand to X11.
#[cfg(target_os = "macos")]
const ICON: &[u8] = include_bytes!("../../../assets/icon/seabattle-256.png");
#[cfg(not(target_os = "macos"))]
const ICON: &[u8] = include_bytes!("../../../assets/icon/seabattle-64.png");

pub struct Launch {
    pub file: Option<PathBuf>,
    pub language: Option<Language>,
    pub listen: Ipv4Addr,
    pub renderer: Option<Renderer>,
}

pub fn run(launch: Launch) -> ExitCode {
    let store = Store::of_user();
    let settings: Settings = store.peek();
    let language = launch.language.or(settings.language).unwrap_or_else(Language::of_system);
    let (name, log) = (tr!(language, "app-name"), store.folder().join("seabattle.log"));
    let give_up = |message: String| {
        dialogs::alert(&name, &message);
        ExitCode::FAILURE
    };
    if !dialogs::has_display() {
        return give_up(tr!(language, "start-no-display"));
    }
    let crashed = tr!(language, "start-crashed", log = log.display().to_string());
    let (title, message) = (name.clone(), crashed.clone());
    logbook::open(&log, move || {
        // The window's own thread unwinds to the loop below. Any other would die unnoticed.
        if std::thread::current().name() != Some("main") {
            dialogs::alert(&title, &message);
            std::process::exit(1);
        }
    });

    // OpenGL starts sooner and takes less memory, so it goes first.
    let order = if launch.renderer == Some(Renderer::Wgpu) {
        [Renderer::Wgpu, Renderer::Glow]
    } else {
        [Renderer::Glow, Renderer::Wgpu]
    };
    let opened = Cell::new(false);
    for renderer in order {
        let create = |creation: &eframe::CreationContext<'_>| {
            opened.set(true);
            let around = Surroundings {
                store: store.clone(),
                wake: Arc::new(|| {}),
                pace: COMPUTER_PAUSE,
                listen: launch.listen,
                timing: Timing::default(),
            };
            let mut app = App::new(&creation.egui_ctx, around, launch.language, Desktop::Real);
            dark_mode::follow_desktop(&creation.egui_ctx);
            launch.file.iter().for_each(|file| app.open_file(file.clone()));
            Ok(Box::new(Window { app, size: settings.window, maximized: settings.maximized, titled_in: language })
                as Box<dyn eframe::App>)
        };
        let failure = match catch_unwind(AssertUnwindSafe(|| {
            eframe::run_native(&name, options(&settings, renderer), Box::new(create))
        })) {
            Ok(Ok(())) => return ExitCode::SUCCESS,
            Ok(Err(error)) => format!("{renderer}: {error}"),
            Err(_) => format!("{renderer}: panic"),
        };
        log::error!("{failure}");
        if opened.get() {
            return give_up(crashed);
        }
    }
    give_up(tr!(language, "start-no-renderer", log = log.display().to_string()))
}

fn options(settings: &Settings, renderer: Renderer) -> NativeOptions {
    let smallest = SMALLEST_PAGE * 0.6;
    let size = vec2(settings.window.0.into(), settings.window.1.into()).clamp(smallest, Vec2::splat(8192.0));
    let icon = eframe::icon_data::from_png_bytes(ICON).unwrap_or_default();
    let viewport = ViewportBuilder::default().with_app_id("seabattle").with_icon(icon).with_drag_and_drop(true);
    NativeOptions {
        viewport: viewport.with_inner_size(size).with_min_inner_size(smallest).with_maximized(settings.maximized),
        renderer,
        dithering: false,
        ..NativeOptions::default()
    }
}

struct Window {
    app: App,
    size: (u16, u16),
    maximized: bool,
    titled_in: Language,
}

/// The user's zoom on top of the window's own growth, but never more than lets a view fit.
fn zoom_for(window: Vec2, chosen: f32) -> f32 {
    let wanted = (window / ROOMY_PAGE).min_elem().max(1.0) * chosen;
    // Each new zoom draws the letters afresh, so it moves in steps.
    (wanted.min((window / SMALLEST_PAGE).min_elem()) * 20.0 + 0.05).floor().max(4.0) / 20.0
}

impl eframe::App for Window {
    fn logic(&mut self, context: &egui::Context, _: &mut eframe::Frame) {
        self.app.advance(context);
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        let context = ui.ctx().clone();
        let size = context.viewport_rect().size() * context.zoom_factor();
        self.maximized = context.input(|input| input.viewport().maximized.unwrap_or(false));
        if !self.maximized {
            self.size = (size.x.round() as u16, size.y.round() as u16);
        }
        self.app.show(ui);
        context.set_zoom_factor(zoom_for(size, self.app.zoom()));
        if self.titled_in != self.app.language() {
            self.titled_in = self.app.language();
            context.send_viewport_cmd(ViewportCommand::Title(tr!(self.titled_in, "app-name")));
        }
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        let (size, maximized) = (self.size, self.maximized);
        self.app.remember(|settings| (settings.window, settings.maximized) = (size, maximized));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_view_always_gets_the_room_it_needs() {
        for window in [vec2(683.0, 384.0), vec2(800.0, 600.0), vec2(1920.0, 1080.0), vec2(3840.0, 2160.0)] {
            for chosen in [0.6, 1.0, 2.0] {
                assert!(
                    (window / zoom_for(window, chosen) / SMALLEST_PAGE).min_elem() > 0.99,
                    "{window:?} at {chosen}"
                );
            }
        }
        assert_eq!(zoom_for(SMALLEST_PAGE, 1.0), 1.0);
        assert_eq!(zoom_for(vec2(3840.0, 2160.0), 1.0), 3.05);
    }
}
