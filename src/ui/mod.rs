//! The window. Only this module knows egui.

mod app;
mod art;
mod chooser;
mod commands;
mod env;
mod files;
mod menu;
mod motion;
mod parts;
mod platform;
mod saves;
mod stored;
mod theme;
mod view;
mod views;
mod zoom;

pub use app::App;
pub use env::Desktop;
pub use platform::{Launch, attach_to_terminal, run};
