//! The ships that are still to be placed.

use super::{Editor, Hand};
use crate::draw::{Area, Ink, Pen, Picture, Point, RosterLayout};
use crate::rules::{Length, Roster};
use crate::text::tr;
use crate::ui::env::Env;
use crate::ui::parts::buttons::show_focus;
use crate::ui::parts::paint::{paint, to_point, to_rect};
use crate::ui::parts::words::{self, Tone};
use egui::{Id, Role, Sense, Ui, WidgetInfo, vec2};

/// A row for each length where that keeps the ships large enough to grab.
fn arrange(roster: Roster, width: f32, height: f32, largest: f32) -> RosterLayout {
    const GAP: f32 = 0.5;
    const ROW: f32 = 1.3;
    let widest =
        roster.kinds().map(|length| roster.count(length) as f32 * (length.get() as f32 + GAP)).fold(0.0, f32::max);
    let rows = roster.kinds().count() as f32;
    let cell = largest.min(width / widest).min(height / (rows * ROW));
    if cell < largest.min(22.0) {
        return (1..=6)
            .map(|rows| RosterLayout::new(roster, width, rows, largest.min(height / (rows as f32 * ROW))))
            .fold(RosterLayout::new(roster, width, 1, largest.min(height)), |best, other| {
                if other.pen.cell > best.pen.cell { other } else { best }
            });
    }
    let place = |(row, length): (usize, Length)| {
        let long = length.get() as f32 * cell;
        (0..roster.count(length)).map(move |index| {
            (length, Area::new(Point::new(index as f32 * (long + GAP * cell), row as f32 * ROW * cell), long, cell))
        })
    };
    RosterLayout {
        pen: Pen { cell },
        ships: roster.kinds().enumerate().flat_map(place).collect(),
        height: (rows * ROW - ROW + 1.0) * cell,
    }
}

impl Editor {
    /// The tally, and the ships of `roster` in at most `height`.
    pub fn show_tray(&mut self, ui: &mut Ui, env: &Env, roster: Roster, largest_cell: f32, height: f32) {
        let (language, remaining) = (env.language, self.draft().remaining());
        ui.horizontal(|ui| {
            words::subtitle(ui, env, &tr!(language, "tray-title"));
            let (ships, cells) = (roster.ships() - remaining.ships(), roster.cells() - remaining.cells());
            words::line(
                ui,
                env,
                &tr!(
                    language,
                    "tray-tally",
                    ships = ships,
                    all_ships = roster.ships(),
                    cells = cells,
                    all_cells = roster.cells()
                ),
                Tone::Aside,
            );
        });
        let layout = arrange(roster, ui.available_width(), height, largest_cell);
        let (rect, tray) = ui.allocate_exact_size(vec2(ui.available_width(), layout.height + 8.0), Sense::CLICK);
        tray.widget_info(|| WidgetInfo::labeled(Role::Button, true, tr!(language, "tray-take-back")));
        if tray.clicked() {
            self.take_back(self.hand.and_then(|hand| hand.lifted));
        }
        let mut in_hand = self.hand.filter(|hand| hand.lifted.is_none()).map(|hand| hand.length);
        let ships: Vec<_> = layout.placed_at(to_point(rect.min)).collect();
        self.tray_order.extend(self.tray_order.len()..ships.len());
        let mut picture = Picture::default();
        let mut picked = None;
        for (turn, &slot) in self.tray_order.clone().iter().enumerate() {
            let (length, area) = ships[slot];
            let first_waiting = ships.partition_point(|ship| ship.0 >= length) - remaining.count(length);
            let ink = match turn < first_waiting {
                true => Ink::Faded,
                false if in_hand.take_if(|held| *held == length).is_some() => Ink::Accent,
                false => Ink::Pen,
            };
            layout.pen.hull(&mut picture, area, ink);
            if ink != Ink::Faded && self.offer(ui, env, Id::unique(("tray", slot)), length, area, ink == Ink::Accent) {
                picked = Some((turn, first_waiting));
            }
        }
        picked.into_iter().for_each(|(turn, next_to_leave)| self.tray_order.swap(turn, next_to_leave));
        paint(ui.painter(), &env.palette, &picture);
    }

    /// Returns whether the ship was clicked or dragged.
    fn offer(&mut self, ui: &Ui, env: &Env, id: Id, length: Length, area: Area, is_held: bool) -> bool {
        let response = ui.interact(to_rect(area), id, Sense::click_and_drag()).on_hover_cursor(egui::CursorIcon::Grab);
        response.widget_info(|| {
            WidgetInfo::labeled(
                Role::Button,
                true,
                tr!(env.language, "tray-take", kind = env.language.ship_kind(length)),
            )
        });
        show_focus(ui, env, &response);
        if response.drag_started_by(egui::PointerButton::Primary) {
            let pressed_at = ui.input(|input| input.pointer.press_origin()).map_or(area.min.x, |at| at.x);
            let grip = (((pressed_at - area.min.x) / area.height()) as isize).clamp(0, length.get() as isize - 1);
            (self.hand, self.remark) = (Some(Hand { grip, dragged: true, ..Hand::new(length) }), None);
        } else if response.clicked() {
            match self.hand {
                Some(hand) if hand.lifted.is_some() => self.take_back(hand.lifted),
                Some(_) if is_held && !response.double_clicked() => self.hand = None,
                _ => self.pick(length),
            }
            ui.ctx().request_repaint();
        }
        response.clicked() || response.drag_started()
    }
}
