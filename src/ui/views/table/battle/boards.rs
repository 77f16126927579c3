//! The two boards with their ships afloat.

use super::Battle;
use crate::draw::{Grid, Ink, Picture, RosterLayout};
use crate::game::{Game, Mode, Side};
use crate::rules::{Cell, CellSet};
use crate::session::{Prompt, Session};
use crate::text::tr;
use crate::ui::parts::board::{self, Board, TITLE_HEIGHT};
use crate::ui::parts::page;
use crate::ui::parts::paint::{paint, to_point, to_rect};
use crate::ui::parts::words::{self, Tone};
use crate::ui::shell::Shell;
use crate::ui::theme::{GAP, PEN_STROKE, SMALL};
use crate::ui::views::table::aiming::Hint;
use egui::{Rect, Role, Sense, Ui, WidgetInfo, vec2};

/// Under each board, for its ships afloat and a line of figures.
const AFLOAT_HEIGHT: f32 = 44.0;
const CONTROLS_HEIGHT: f32 = 84.0;

impl Battle {
    /// Draws both boards, and returns the cell chosen on the one that is being fired at.
    pub(super) fn boards(
        &mut self,
        ui: &mut Ui,
        shell: &Shell,
        grids: [(Side, Grid); 2],
        session: &Session,
    ) -> Option<Cell> {
        let (language, game, prompt) = (shell.language, session.game(), session.prompt());
        let drawn = ((ui.input(|input| input.time) - self.drawing.1) / PEN_STROKE).min(1.0) as f32;
        let drawn = if shell.settings.animation { drawn } else { 1.0 };
        if drawn < 1.0 {
            ui.ctx().request_repaint();
        }
        // While the other side takes its turn, the keyboard stays on the player's own shot board.
        let (target, may_fire) = match (prompt, game.mode().you()) {
            (Prompt::Shoot(side), _) => (Some(side.other()), true),
            (Prompt::Answer(_), _) if game.mode() == Mode::Paper => (Some(Side::Two), true),
            (Prompt::Wait | Prompt::Answer(_), you) => (you.map(Side::other), false),
            _ => (None, false),
        };
        self.typed.yield_to_arrows(ui);
        // When the turn passes to the other board, the keyboard goes with it.
        if let Some(owner) =
            target.filter(|&owner| board::has_focus(ui, board_id(owner.other()), self.cursors[owner.other()]))
        {
            board::focus(ui, board_id(owner), self.cursors[owner]);
        }
        let mut chosen = None;
        for (owner, grid) in grids {
            let (known, rings) = (game.known(owner.other()), shell.settings.rings);
            let ships = if self.paper.hides_ships && game.outcome().is_none() { &[] } else { game.open_ships(owner) };
            let name = match game.mode().you() {
                None => tr!(language, "board-shots-of", name = language.player(game, owner.other())),
                Some(you) if you == owner => tr!(language, "board-my-ships"),
                Some(_) => tr!(language, "board-my-shots"),
            };
            let board = Board { id: board_id(owner), name: &name, grid, notation: game.rules().notation() };
            board.show_title(ui, shell);
            let is_target = target == Some(owner);
            let input = board.interact(ui, shell, is_target.then_some(&mut self.cursors[owner]), false, |cell| {
                board::describe(language, cell, ships, known, rings)
            });
            // The second half of a double click is never a shot of its own.
            let repeats = input.double_click && (self.last_clicked.is_none() || self.last_clicked == input.chosen);
            self.last_clicked = input.chosen.or(self.last_clicked);
            chosen = chosen.or(input.chosen.filter(|_| may_fire && !repeats));

            let called = match prompt {
                Prompt::Answer(cell) if owner == Side::Two => Some(cell),
                _ => game.pact.as_ref().and_then(|pact| pact.called()).filter(|_| owner == Side::Two),
            };
            let aimed = self
                .typed
                .cell(board.notation)
                .filter(|_| is_target)
                .or(input.aimed.filter(|_| may_fire || shell.by_keyboard));
            let odds = self.hint.as_ref().and_then(Hint::odds).filter(|_| is_target);
            let under = |picture: &mut Picture| {
                match (odds, aimed.or(called)) {
                    (Some(odds), _) => board.shade_by_odds(ui, shell, odds),
                    (None, Some(aim)) => grid.fill(
                        picture,
                        grid.size
                            .cells()
                            .iter()
                            .filter(|cell| cell.row() == aim.row() || cell.column() == aim.column())
                            .collect(),
                        Ink::Shade,
                    ),
                    (None, None) => {}
                }
                let conflicts = if owner == Side::Two { self.paper.conflicts(game) } else { CellSet::EMPTY };
                grid.fill(
                    picture,
                    if conflicts.is_empty() { board::last_shot(known) } else { conflicts },
                    Ink::Highlighter,
                );
            };
            let over = |picture: &mut Picture| {
                let is_latest = game.moves().last().is_some_and(|last| last.by != owner);
                grid.battle(picture, ships, known, rings, if is_latest { drawn } else { 1.0 });
                odds.and_then(|odds| odds.best()).or(called).into_iter().for_each(|cell| board.bracket(picture, cell));
            };
            board.paint(ui, shell, aimed, under, over);
            if is_target && may_fire && game.mode().you().is_none_or(|you| you == owner) {
                ui.painter().rect_stroke(
                    to_rect(grid.area()),
                    0.0,
                    (3.0, shell.palette.accent),
                    egui::StrokeKind::Middle,
                );
            }
            afloat(ui, shell, grid, game, owner);
        }
        chosen
    }
}

fn board_id(owner: Side) -> &'static str {
    if owner == Side::One { "one" } else { "two" }
}

/// Each board with its owner, and the room for the controls.
pub(super) fn lay_out(ui: &Ui, rect: Rect, game: &Game) -> ([(Side, Grid); 2], Rect) {
    let size = game.rules().size();
    let room = vec2((rect.width() - GAP * 2.0) / 2.0, rect.height() - TITLE_HEIGHT - AFLOAT_HEIGHT - CONTROLS_HEIGHT);
    let at = |x: f32| board::fit(ui, Rect::from_min_size(egui::pos2(x, rect.top() + TITLE_HEIGHT), room), size);
    let left = at(rect.left());
    let width = (left.area().max.x - rect.left()).max(200.0);
    let right = at(rect.left() + width + (rect.width() - 2.0 * width).min(left.cell * 1.5));
    // At one screen, the first player fires on the left.
    let first = game.mode().you().unwrap_or(Side::Two);
    // The final score may take a second line.
    let under_boards = AFLOAT_HEIGHT + if game.outcome().is_some() { SMALL * 1.4 } else { 0.0 };
    let controls = Rect::from_min_max(egui::pos2(left.origin.x, left.area().max.y + under_boards), rect.max);
    ([(first, left), (first.other(), right)], controls)
}

/// A fleet with its sunk ships struck out, as far as the answers tell which they are.
fn afloat(ui: &mut Ui, shell: &Shell, grid: Grid, game: &Game, owner: Side) {
    let (language, known) = (shell.language, game.known(owner.other()));
    let roster = known.setup().roster();
    let mut room = board::room_under(grid, grid.area().max.y + AFLOAT_HEIGHT);
    let unplaced = known.sunk() + known.afloat().ships() - roster.ships();
    let note = match game.outcome() {
        Some(_) => Some(format!("{}: {}", language.player(game, owner.other()), language.score(known))),
        None => (unplaced > 0).then(|| tr!(language, "afloat-unknown", ships = unplaced)),
    };
    let one_row = RosterLayout::new(roster, room.width(), 1, 17.0);
    let layout = if one_row.pen.cell >= 9.0 || note.is_some() {
        one_row
    } else {
        RosterLayout::new(roster, room.width(), 2, 13.0)
    };
    let mut picture = Picture::default();
    layout.draw_afloat(&mut picture, to_point(room.min), known.afloat());
    paint(ui.painter(), &shell.palette, &picture);
    let strip =
        ui.interact(page::cut_top(&mut room, layout.height), egui::Id::unique(("afloat", owner)), Sense::hover());
    let spoken = || {
        tr!(
            language,
            "afloat-label",
            name = language.player(game, owner),
            ships = roster.ships() - known.sunk().min(roster.ships()),
            lengths = known.afloat().to_string()
        )
    };
    strip.widget_info(|| WidgetInfo::labeled(Role::Image, true, spoken()));
    let wider = room.with_max_x(room.right().max(room.left() + 180.0));
    note.into_iter().for_each(|note| {
        drop(page::within(ui, wider, ("note", owner), |ui| words::say(ui, shell, &note, Tone::Aside)))
    });
}
