//! Under each board: its fleet with the sunk ships struck out, and at the end the shooter's score.

use crate::draw::{Grid, Picture, RosterLayout};
use crate::game::{Game, Side};
use crate::text::tr;
use crate::ui::env::Env;
use crate::ui::parts::paint::{paint, to_point};
use crate::ui::parts::words::{self, Tone};
use crate::ui::parts::{board, page};
use crate::ui::theme::GAP;
use egui::{Id, Role, Sense, Ui, WidgetInfo};

/// Enough for two rows of ships, or for one and a line of text.
pub const HEIGHT: f32 = 44.0;
const SMALLEST_CELL: f32 = 9.0;

/// Returns how far down the page it reaches.
pub fn show(ui: &mut Ui, env: &Env, grid: Grid, game: &Game, owner: Side) -> f32 {
    let (language, known) = (env.language, game.known(owner.other()));
    let roster = known.setup().roster();
    let mut room = board::room_under(grid, ui.max_rect().bottom());
    // The answers do not always tell which ships were sunk.
    let unplaced = known.sunk() + known.afloat().ships() - roster.ships();
    let lines = match game.outcome() {
        // At one screen the board's own title says whose shots these are.
        Some(_) if game.you().is_none() => vec![(language.score(known), Tone::Aside)],
        Some(_) => vec![(language.shots_of(game, owner.other()), Tone::Strong), (language.score(known), Tone::Aside)],
        None if unplaced > 0 => vec![(tr!(language, "afloat-unknown", ships = unplaced), Tone::Aside)],
        None => Vec::new(),
    };
    let layout = Some(RosterLayout::new(roster, room.width(), 1, 17.0))
        .filter(|one_row| one_row.pen.cell >= SMALLEST_CELL)
        .unwrap_or_else(|| RosterLayout::new(roster, room.width(), 2, 13.0));
    let mut picture = Picture::default();
    layout.draw_afloat(&mut picture, to_point(room.min), known.afloat());
    paint(ui.painter(), &env.palette, &picture);
    let strip = page::cut_top(&mut room, layout.height + GAP / 2.0);
    ui.interact(strip, Id::unique(("afloat", owner)), Sense::hover()).widget_info(|| {
        let (name, ships) = (language.player(game, owner), roster.ships() - known.sunk().min(roster.ships()));
        let spoken = tr!(language, "afloat-label", name = name, ships = ships, lengths = known.afloat().to_string());
        WidgetInfo::labeled(Role::Image, true, spoken)
    });
    let bottom = page::within(ui, room.with_max_x(room.right().max(room.left() + 200.0)), ("note", owner), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        lines.iter().for_each(|(text, tone)| drop(words::line(ui, env, text, *tone)));
        ui.cursor().top()
    });
    (bottom + GAP).max(grid.area().max.y + HEIGHT)
}
