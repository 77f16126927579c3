//! Quit in the Dock and logging off end a program without asking its window to close, and winit
//! reports neither in time to object. While a game is unsaved, both become a request to close.

#[cfg(target_os = "macos")]
mod macos;
#[cfg(windows)]
mod windows;

#[cfg(target_os = "macos")]
pub use macos::intercept;
#[cfg(windows)]
pub use windows::intercept;

use egui::{Context, ViewportCommand};
use std::sync::{Mutex, PoisonError};

/// Why the program should not end just now.
#[derive(Clone)]
pub struct Veto {
    pub context: Context,
    /// Windows shows it on its own screen, over the game's question.
    #[cfg_attr(not(windows), allow(dead_code))]
    pub reason: String,
}

/// The system wants its answer at once, between frames, so the window leaves it here.
static VETO: Mutex<Option<Veto>> = Mutex::new(None);

pub fn set_veto(veto: Option<Veto>) {
    *VETO.lock().unwrap_or_else(PoisonError::into_inner) = veto;
}

/// Returns the veto, if there is one, and has the window ask as it does for its close button.
fn use_veto() -> Option<Veto> {
    let veto = VETO.lock().unwrap_or_else(PoisonError::into_inner).clone()?;
    veto.context.send_viewport_cmd(ViewportCommand::Close);
    Some(veto)
}
