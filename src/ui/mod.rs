//! The window. Only this module knows egui.

mod app;
mod commands;
mod files;
mod menu;
mod parts;
mod platform;
mod screen;
mod shell;
mod theme;
mod views;
mod zoom;

pub use app::App;
pub use platform::{Launch, attach_to_terminal, run};
pub use shell::Desktop;
