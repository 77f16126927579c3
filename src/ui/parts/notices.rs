//! Messages that belong to no view. They lie over the foot of the page.

use super::controls::named_button;
use super::words::{self, Tone};
use crate::text::tr;
use crate::ui::shell::Shell;
use crate::ui::theme::{GAP, RADIUS};
use egui::{Align2, Area, Frame, Id, Order, Stroke, vec2};
use std::time::Instant;

const SHOWN_AT_ONCE: usize = 3;

pub fn show(context: &egui::Context, shell: &mut Shell) {
    let now = Instant::now();
    shell.notices.retain(|notice| notice.expires.is_none_or(|expires| expires > now));
    if shell.notices.is_empty() {
        return;
    }
    if let Some(next) = shell.notices.iter().filter_map(|notice| notice.expires).min() {
        context.request_repaint_after(next - now);
    }
    let mut closed = None;
    let troubled = shell.notices.iter().any(|notice| notice.expires.is_none());
    // Good news lets clicks through to whatever it covers.
    let area = Area::new(Id::unique("notices"))
        .order(Order::Foreground)
        .anchor(Align2::CENTER_BOTTOM, vec2(0.0, -GAP))
        .interactable(troubled);
    area.show(context, |ui| {
        ui.set_width(600.0);
        for (index, notice) in shell.notices.iter().enumerate().rev().take(SHOWN_AT_ONCE) {
            let (tone, colour) = if notice.expires.is_some() {
                (Tone::Good, shell.palette.accent)
            } else {
                (Tone::Bad, shell.palette.damage)
            };
            let frame = Frame::popup(ui.style())
                .fill(shell.palette.water)
                .stroke(Stroke::new(1.5, colour))
                .corner_radius(RADIUS)
                .inner_margin(10);
            frame.show(ui, |ui| {
                ui.horizontal(|ui| {
                    ui.vertical(|ui| {
                        ui.set_width(if notice.expires.is_none() { 490.0 } else { 578.0 });
                        words::announce(&words::say(ui, shell, &notice.text, tone));
                    });
                    let close = tr!(shell.language, "close");
                    if notice.expires.is_none() && named_button(ui, shell, &close, &close, true) {
                        closed = Some(index);
                    }
                });
            });
        }
    });
    closed.map(|index| shell.notices.remove(index));
}
