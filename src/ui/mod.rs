//! The window. Only this module knows egui.

mod app;
#[allow(dead_code)]
mod art;
mod chooser;
mod commands;
mod env;
mod files;
mod menu;
mod motion;
#[allow(dead_code)]
mod parts;
mod platform;
mod stored;
#[allow(dead_code)]
mod theme;
mod view;
mod views;
mod zoom;

pub use app::App;
pub use env::Desktop;
pub use platform::{Launch, attach_to_terminal, run};
