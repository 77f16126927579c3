//! Messages that belong to no view.

use super::controls::named_button;
use super::words::{self, Tone};
use crate::text::tr;
use crate::ui::shell::Shell;
use crate::ui::theme::{GAP, MARGIN, RADIUS};
use egui::{Align, Align2, Area, Frame, Id, Layout, Margin, Order, Panel, Rect, Stroke, Ui, vec2};
use std::time::Instant;

pub fn show(ui: &mut Ui, shell: &mut Shell) {
    trouble(ui, shell);
    good_news(ui.ctx(), shell, ui.available_rect_before_wrap());
}

/// The latest trouble takes a strip of its own until it is closed, so it hides no control.
fn trouble(ui: &mut Ui, shell: &mut Shell) {
    let Some(index) = shell.notices.iter().rposition(|notice| notice.expires.is_none()) else { return };
    let margin = Margin::symmetric(MARGIN as i8, GAP as i8);
    let frame =
        Frame::new().fill(shell.palette.water).stroke(Stroke::new(1.5, shell.palette.damage)).inner_margin(margin);
    let strip = Panel::bottom("trouble").frame(frame).resizable(false).show(ui, |ui| {
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            let close = tr!(shell.language, "close");
            let closed = named_button(ui, shell, &close, &close, true);
            ui.vertical(|ui| words::announce(&words::say(ui, shell, &shell.notices[index].text, Tone::Bad)));
            closed
        })
    });
    if strip.inner.inner {
        shell.notices.remove(index);
    }
}

/// Good news lies over the foot of the page for a moment, and lets clicks through.
fn good_news(context: &egui::Context, shell: &mut Shell, page: Rect) {
    let now = Instant::now();
    shell.notices.retain(|notice| notice.expires.is_none_or(|expires| expires > now));
    let Some((text, expires)) = shell.notices.iter().find_map(|notice| Some((&notice.text, notice.expires?))) else {
        return;
    };
    context.request_repaint_after(expires - now);
    let area = Area::new(Id::unique("good news")).order(Order::Foreground).interactable(false);
    area.pivot(Align2::LEFT_BOTTOM).fixed_pos(page.left_bottom() + vec2(MARGIN, -GAP)).show(context, |ui| {
        let frame = Frame::popup(ui.style()).fill(shell.palette.water).corner_radius(RADIUS).inner_margin(10);
        frame.stroke(Stroke::new(1.5, shell.palette.accent)).show(ui, |ui| {
            ui.set_width(460.0);
            words::announce(&words::say(ui, shell, text, Tone::Good));
        });
    });
}
