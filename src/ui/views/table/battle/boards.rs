//! The two boards.

use super::{Battle, afloat};
use crate::draw::Grid;
use crate::game::{Game, Side};
use crate::rules::{Cell, CellSet};
use crate::session::{Prompt, Session};
use crate::text::tr;
use crate::ui::env::Env;
use crate::ui::parts::board::{self, Board, TITLE_HEIGHT};
use crate::ui::parts::paint::to_rect;
use crate::ui::parts::sea::Sea;
use crate::ui::theme::GAP;
use crate::ui::views::table::aiming::Hint;
use egui::{Rect, Ui, pos2, vec2};

/// Seconds.
const QUICK_CLICKS: f64 = 0.4;
/// A board of few columns still needs room for its title.
const NARROWEST_BOARD: f32 = 220.0;

impl Battle {
    /// Draws both boards, and returns the cell chosen on the one that is being fired at.
    pub(super) fn boards(
        &mut self,
        ui: &mut Ui,
        env: &Env,
        grids: [(Side, Grid); 2],
        session: &Session,
    ) -> Option<Cell> {
        let (language, game) = (env.language, session.game());
        // While the other side takes its turn, the keyboard stays on the player's own shot board.
        let view = session.view();
        let may_fire = view.target.is_some();
        let target = match view.you {
            _ if may_fire => view.target,
            Some(you) => Some(you.other()),
            // The cursor stays after the end, so that one Tab reaches the buttons.
            None => (view.prompt == Prompt::Over).then_some(Side::One),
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
            let (known, rings) = (game.known(owner.other()), env.settings.rings);
            let ships = if self.paper.hides_ships && game.outcome().is_none() { &[] } else { game.open_ships(owner) };
            let name = match game.you() == Some(owner) {
                true => tr!(language, "board-my-ships"),
                false => language.shots_of(game, owner.other()),
            };
            let board = Board { id: board_id(owner), name: &name, grid, notation: game.rules().notation() };
            board.show_title(ui, env);
            let is_target = target == Some(owner);
            let input = board.interact(ui, env, is_target.then_some(&mut self.cursors[owner]), false, |cell| {
                board::describe(language, cell, ships, known, rings)
            });
            if is_target {
                board.focus_by_default(ui, env, self.cursors[owner]);
            }
            // The second half of a double click is a shot only if the first was on another cell.
            let now = ui.input(|input| input.time);
            let follows_other_cell =
                self.last_clicked.is_some_and(|(cell, at)| Some(cell) != input.chosen && now - at < QUICK_CLICKS);
            let repeats = input.double_click && !follows_other_cell;
            self.last_clicked = input.chosen.map(|cell| (cell, now)).or(self.last_clicked);
            chosen = chosen.or(input.chosen.filter(|_| may_fire && !repeats));

            let called = view.sides[owner].pending.first().copied();
            let aimed = self
                .typed
                .cell(board.notation)
                .filter(|_| is_target)
                .or(input.aimed.filter(|_| may_fire || env.by_keyboard));
            let odds = self.hint.as_ref().and_then(Hint::odds).filter(|_| is_target);
            let under = |sea: &Sea<'_>| {
                match (odds, aimed.or(called)) {
                    (Some(odds), _) => board.shade_by_odds(ui, env, odds),
                    (None, Some(aim)) => sea.fill(
                        grid.size
                            .cells()
                            .iter()
                            .filter(|cell| cell.row() == aim.row() || cell.column() == aim.column())
                            .collect(),
                        env.palette.shade,
                    ),
                    (None, None) => {}
                }
                let conflicts = if owner == Side::Two { self.paper.conflicts(game) } else { CellSet::EMPTY };
                sea.fill(
                    if conflicts.is_empty() { board::last_shot(known) } else { conflicts },
                    env.palette.highlighter,
                );
            };
            let over = |sea: &Sea<'_>| {
                sea.battle(ships, known, rings);
                odds.and_then(|odds| odds.best()).or(called).into_iter().for_each(|cell| sea.bracket(cell));
            };
            board.paint(ui, env, aimed, under, over);
            if is_target && may_fire && game.you().is_none_or(|you| you == owner) {
                ui.painter().rect_stroke(
                    to_rect(grid.area()),
                    0.0,
                    (3.0, env.palette.accent),
                    egui::StrokeKind::Middle,
                );
            }
        }
        chosen
    }
}

fn board_id(owner: Side) -> &'static str {
    if owner == Side::One { "one" } else { "two" }
}

/// The largest board that leaves `under` for the controls, with its left edge at `x`.
fn fit(ui: &Ui, rect: Rect, x: f32, under: f32, game: &Game) -> Grid {
    let room = vec2((rect.width() - GAP * 2.0) / 2.0, rect.height() - TITLE_HEIGHT - afloat::HEIGHT - under);
    board::fit(ui, Rect::from_min_size(pos2(x, rect.top() + TITLE_HEIGHT), room), game.rules().size())
}

/// One board's width with its labels, and the gap to the other.
fn spacing(ui: &Ui, rect: Rect, under: f32, game: &Game) -> (f32, f32) {
    let left = fit(ui, rect, rect.left(), under, game);
    let width = (left.area().max.x - rect.left()).max(NARROWEST_BOARD);
    (width, (rect.width() - 2.0 * width).min(left.cell * 1.5))
}

pub(super) fn width_of_both(ui: &Ui, rect: Rect, under: f32, game: &Game) -> f32 {
    let (width, gap) = spacing(ui, rect, under, game);
    2.0 * width + gap
}

/// Each board with its owner.
pub(super) fn lay_out(ui: &Ui, rect: Rect, under: f32, game: &Game) -> [(Side, Grid); 2] {
    let (width, gap) = spacing(ui, rect, under, game);
    // At one screen, the first player fires on the left.
    let first = game.you().unwrap_or(Side::Two);
    [(first, 0.0), (first.other(), width + gap)].map(|(owner, x)| (owner, fit(ui, rect, rect.left() + x, under, game)))
}
