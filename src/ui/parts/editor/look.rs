//! How a draft, the ship in hand and a refusal are shown.

use super::Editor;
use super::hand::Refusal;
use crate::draw::{Grid, Ink, Picture};
use crate::rules::{Cell, Notation};
use crate::text::tr;
use crate::ui::art::Hull;
use crate::ui::env::Env;
use crate::ui::parts::board::Board;
use crate::ui::parts::paint::{paint, to_point, to_rect};
use crate::ui::parts::sea::{Sea, berth, ship_sprite};
use crate::ui::parts::words::{self, Remark, Tone};
use egui::Ui;

impl Editor {
    pub(super) fn paint(
        &self,
        ui: &Ui,
        env: &Env,
        board: &Board<'_>,
        aim: Option<(isize, isize)>,
        aimed: Option<Cell>,
    ) {
        let grid = board.grid;
        let lifted = self.hand.and_then(|hand| hand.lifted);
        let resting = lifted.map_or_else(|| self.draft().clone(), |ship| self.draft().without(ship));
        let hovering = self.hand.zip(aim).filter(|&(hand, aim)| hand.is_over_board(aim, grid.size));
        let refusal = hovering.and_then(|(hand, aim)| hand.drop_on(self.draft(), aim).err());
        let under = |sea: &Sea<'_>| {
            sea.fill(resting.setup().zone(resting.cells()) - resting.cells(), env.palette.shade);
            if let Some(ship) =
                refusal.and_then(Refusal::other_ship).or(self.ship_to_move.filter(|_| self.hand.is_none()))
            {
                sea.fill(ship.cells(), env.palette.highlighter);
            }
        };
        let over = |sea: &Sea<'_>| {
            if let Some(ship) = lifted {
                berth(sea.painter, sea.ship_rect(ship), env.palette.pencil);
            }
            sea.ships(resting.ships());
            if let Some((hand, aim)) = hovering {
                let hull = if refusal.is_some() { Hull::Wrong } else { Hull::Right };
                ship_sprite(hand.length, to_rect(hand.area(grid, aim))).hull(hull).paint(sea.painter, env);
            }
        };
        board.paint(ui, env, aimed.filter(|_| env.by_keyboard && hovering.is_none()), under, over);

        if let Some((hand, pointer)) = self.hand.zip(ui.ctx().pointer_hover_pos()).filter(|_| hovering.is_none()) {
            let (floating, mut picture) = (
                Grid { origin: to_point(pointer).shifted(-grid.cell / 2.0, -grid.cell / 2.0), ..grid },
                Picture::default(),
            );
            grid.pen().hull(&mut picture, hand.area(floating, (0, 0)), Ink::Pen);
            paint(
                &ui.ctx().layer_painter(egui::LayerId::new(egui::Order::Tooltip, egui::Id::unique("hand"))),
                &env.palette,
                &picture,
            );
        }
        if self.hand.is_some() || aimed.and_then(|cell| self.movable_at(cell)).is_some() {
            ui.ctx().set_cursor_icon(if self.hand.is_some() {
                egui::CursorIcon::Grabbing
            } else {
                egui::CursorIcon::Grab
            });
        }
    }

    pub(super) fn remarks(&self, ui: &mut Ui, env: &Env, aim: Option<(isize, isize)>, notation: &Notation) {
        let language = env.language;
        let hovering = self.hand.zip(aim).filter(|&(hand, aim)| hand.is_over_board(aim, notation.size()));
        let stuck = self
            .ship_to_move
            .map(|ship| Remark::new(&tr!(language, "place-stuck", ship = notation.ship_name(ship)), Tone::Bad));
        let remark = match hovering {
            Some((hand, aim)) => {
                hand.drop_on(self.draft(), aim).err().map(|refusal| refusal.remark(language, notation))
            }
            None => self.remark.clone().or(stuck),
        };
        ui.spacing_mut().item_spacing.y = 2.0;
        remark.iter().for_each(|remark| remark.show(ui, env));
        let help = if env.by_keyboard { tr!(language, "place-help-keys") } else { tr!(language, "place-help-mouse") };
        if ui.available_height() > 34.0 {
            words::say(ui, env, &help, Tone::Aside);
        }
    }
}
