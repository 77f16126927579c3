//! An open menu or list has the mouse and the keyboard to itself.

use super::{pressed, take_key};
use crate::ui::env::Env;
use egui::{FocusDirection, Id, Key, Popup, Sense, Ui};

/// Comes first in a frame, so that the same Escape does nothing else.
pub fn close_on_escape(ui: &Ui) {
    if Popup::is_any_open(ui.ctx()) && take_key(ui, Key::Escape) {
        Popup::close_all(ui.ctx());
    }
}

/// Comes last on the page, so that the click that closes a menu does not also fire a shot.
pub fn shield_page(ui: &Ui) {
    if Popup::is_any_open(ui.ctx()) {
        ui.interact(ui.max_rect(), Id::unique("shield"), Sense::CLICK | Sense::DRAG);
    }
}

/// Called inside one, so that Tab, Up and Down go through its items and nowhere else.
pub fn keep_keys(ui: &Ui, env: &Env) {
    if !env.by_keyboard {
        return;
    }
    ui.memory_mut(|memory| memory.set_modal_layer(ui.layer_id()));
    for (key, direction) in [(Key::ArrowDown, FocusDirection::Next), (Key::ArrowUp, FocusDirection::Previous)] {
        if pressed(ui, key) {
            ui.memory_mut(|memory| memory.move_focus(direction));
        }
    }
}
