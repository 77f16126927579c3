//! The battle view: both boards, the ships afloat, the moves, and the result.
//!
//! It reads ships only through [`Game::open_ships`], so it cannot show a secret one.

use super::aiming::{self, Hint, TypedCell};
use super::connection::Connection;
use super::curtain::Peek;
use super::headline;
use super::paper::PaperTools;
use crate::draw::{Grid, Ink, Picture, RosterLayout};
use crate::game::{Game, Mode, PerSide, Phase, Seat, Side, Stop, Verdict};
use crate::rules::{Cell, CellSet};
use crate::session::{Prompt, Session};
use crate::text::tr;
use crate::ui::commands::Command;
use crate::ui::parts::board::{self, Board, TITLE_HEIGHT};
use crate::ui::parts::controls::{button, button_if, main_button};
use crate::ui::parts::moves::MoveList;
use crate::ui::parts::page;
use crate::ui::parts::paint::{paint, to_point, to_rect};
use crate::ui::parts::words::{self, Remark, Tone};
use crate::ui::screen::Screen;
use crate::ui::shell::{Action, Shell};
use crate::ui::theme::{CONTROL_HEIGHT, GAP, PEN_STROKE};
use crate::ui::views::Review;
use egui::{Rect, Role, Sense, Ui, WidgetInfo, vec2};

/// Under each board, for its ships afloat and a line of figures.
const AFLOAT_HEIGHT: f32 = 44.0;
const CONTROLS_HEIGHT: f32 = 84.0;

pub struct Battle {
    /// By the board's owner.
    cursors: PerSide<Cell>,
    typed: TypedCell,
    remark: Option<Remark>,
    hint: Option<Hint>,
    /// How many moves there were, and when the last one began to be drawn.
    drawing: (usize, f64),
    last_clicked: Option<Cell>,
    resigning: bool,
    peek: Option<Peek>,
    paper: PaperTools,
}

impl Battle {
    pub fn new(game: &Game) -> Self {
        Self {
            cursors: PerSide::default(),
            typed: TypedCell::default(),
            remark: None,
            hint: None,
            drawing: (game.moves().len(), f64::MIN),
            last_clicked: None,
            resigning: false,
            peek: None,
            paper: PaperTools::default(),
        }
    }

    pub fn stop_peeking(&mut self) {
        self.peek = None;
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        mut rect: Rect,
        session: &mut Session,
        connection: &mut Connection,
    ) {
        if let Some(peek) = &mut self.peek {
            if !peek.show(ui, shell, rect, session.game()) {
                self.peek = None;
                ui.ctx().request_repaint();
            }
            return;
        }
        if self.paper.show_reveal(ui, shell, rect, session) {
            return;
        }
        self.follow_moves(ui, session.game());
        let list = MoveList::room(&mut rect);
        board::rules_footer(ui, shell, &mut rect, session.game().rules());
        connection.strip(ui, shell, &mut rect, session);
        headline::show(ui, shell, page::cut_top(&mut rect, headline::HEIGHT), session.game(), session.prompt());

        let (grids, controls) = lay_out(ui, rect, session.game());
        let chosen = self.boards(ui, shell, grids, session);
        let typed = page::scrolling(ui, controls, "controls", |ui| self.controls(ui, shell, session));
        match typed.or(chosen.map(Ok)).map(|cell| cell.and_then(|cell| aiming::fire(session, shell, cell))) {
            Some(Ok(())) => {
                self.remark = None;
                self.typed.clear();
            }
            Some(Err(refusal)) => self.remark = Some(refusal),
            None => {}
        }
        let on_paper = session.game().mode().is_on_paper();
        let clicked = MoveList { clickable: on_paper, ..MoveList::default() }.show(ui, shell, list, session.game());
        if on_paper {
            self.paper.dialogs(ui, shell, session, clicked).into_iter().for_each(|()| self.remark = None);
        }
        self.confirm_resigning(ui, shell, session);
    }

    fn follow_moves(&mut self, ui: &Ui, game: &Game) {
        let moves = game.moves().len();
        if moves != self.drawing.0 {
            self.drawing = (moves, if moves > self.drawing.0 { ui.input(|input| input.time) } else { f64::MIN });
            (self.hint, self.remark) = (None, None);
            game.moves().last().into_iter().for_each(|last| self.cursors[last.by.other()] = last.shot.cell);
        }
        self.hint.take_if(|_| game.outcome().is_some());
        self.hint.iter_mut().for_each(Hint::poll);
    }

    /// Draws both boards, and returns the cell chosen on the one that is being fired at.
    fn boards(&mut self, ui: &mut Ui, shell: &Shell, grids: [(Side, Grid); 2], session: &Session) -> Option<Cell> {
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

    /// Returns a typed cell, or why the text is not one.
    fn controls(&mut self, ui: &mut Ui, shell: &mut Shell, session: &mut Session) -> Option<Result<Cell, Remark>> {
        let (language, prompt, notation) =
            (shell.language, session.prompt(), session.game().rules().notation().clone());
        let mut typed = None;
        ui.spacing_mut().interact_size.y = CONTROL_HEIGHT;
        ui.horizontal_wrapped(|ui| {
            match prompt {
                Prompt::Over => return self.after_the_end(ui, shell, session),
                Prompt::Answer(_) => self.remark = self.paper.answer_buttons(ui, shell, session).or(self.remark.take()),
                Prompt::Shoot(Side::Two) if session.game().mode() == Mode::Paper => {
                    typed = self.typed.show(ui, shell, &tr!(language, "battle-their-call"), &notation)
                }
                _ => typed = self.typed.show(ui, shell, &tr!(language, "battle-shot"), &notation),
            }
            if !matches!(prompt, Prompt::Answer(_)) {
                self.buttons(ui, shell, session);
            }
        });
        let game = session.game();
        let standing = match game.verdict() {
            Some(Verdict::NotRevealed) if game.mode().is_on_paper() => None,
            Some(verdict) => Some(Remark::new(
                &language.verdict(game, verdict),
                if verdict == Verdict::Verified { Tone::Good } else { Tone::Bad },
            )),
            None => self.hint.as_ref().map(|hint| hint.remark(shell, &notation)),
        };
        match self.remark.clone().or(standing) {
            Some(remark) => remark.show(ui, shell),
            None if game.mode().is_on_paper() => self.paper.guide(ui, shell, game, prompt),
            None if game.moves().len() < 4 && matches!(prompt, Prompt::Shoot(_)) => {
                drop(words::say(ui, shell, &tr!(language, "battle-help"), Tone::Aside))
            }
            None => {}
        }
        typed
    }

    fn buttons(&mut self, ui: &mut Ui, shell: &mut Shell, session: &mut Session) {
        let (language, mode) = (shell.language, session.game().mode());
        let may_hint = matches!(mode, Mode::Computer(_)) && session.prompt() == Prompt::Shoot(Side::One);
        let pressed =
            matches!(mode, Mode::Computer(_)) && button_if(ui, shell, &Command::Hint.label(language), may_hint);
        if (shell.obeys(Command::Hint, may_hint) || pressed) && self.hint.take().is_none() && session.take_hint() {
            (self.hint, self.remark) = (Some(Hint::new(shell, session.game().known(Side::One))), None);
        }
        if let (Mode::OneScreen, Phase::Turn(side)) = (mode, session.game().phase())
            && button(ui, shell, &tr!(language, "battle-peek"))
        {
            self.peek = Some(Peek { side, unveiled: false });
        }
        if mode.is_on_paper() {
            self.paper.buttons(ui, shell, session.game());
        }
        self.resigning |= shell.obeys(Command::Resign, true) | button(ui, shell, &Command::Resign.label(language));
    }

    fn after_the_end(&mut self, ui: &mut Ui, shell: &mut Shell, session: &mut Session) {
        let (language, game) = (shell.language, session.game());
        let asked = game.pact.as_ref().is_some_and(|pact| pact.wants_rematch);
        let label = match (asked, session.wire().is_some_and(|wire| wire.peer_wants_rematch)) {
            (true, _) => tr!(language, "end-rematch-asked"),
            (false, true) => tr!(language, "end-rematch-accept"),
            (false, false) => tr!(language, "end-rematch"),
        };
        // Someone firing by Enter must not start the next game before seeing how this one ended.
        let rematch = match shell.by_keyboard {
            true => button_if(ui, shell, &label, !asked),
            false => main_button(ui, shell, &label, !asked),
        };
        if button_if(ui, shell, &tr!(language, "review-title"), !game.moves().is_empty()) {
            shell.ask(Action::Show(Screen::Review(Review::new(shell, game.clone()).into())));
        }
        if button(ui, shell, &tr!(language, "end-print")) {
            shell.commands.push(Command::Print);
        }
        if game.seat(Side::Two) == Seat::Paper && button(ui, shell, &tr!(language, "paper-check")) {
            self.paper.begin_reveal(game);
        }
        if rematch {
            session.rematch();
        }
    }

    fn confirm_resigning(&mut self, ui: &Ui, shell: &Shell, session: &mut Session) {
        let (language, game) = (shell.language, session.game());
        let loser = match game.phase() {
            Phase::Over(_) => None,
            Phase::Turn(side) => Some(game.mode().you().unwrap_or(side)),
            _ => game.mode().you(),
        };
        let Some(loser) = loser.filter(|_| self.resigning) else {
            self.resigning = false;
            return;
        };
        let consequence = tr!(language, "resign-consequence", name = language.player(game, loser.other()));
        if let Some(agreed) = page::confirm(
            ui.ctx(),
            shell,
            &tr!(language, "resign-question"),
            &consequence,
            &tr!(language, "resign-yes"),
        ) {
            self.resigning = false;
            agreed.then(|| session.end(Stop::Resigned(loser)));
        }
    }
}

fn board_id(owner: Side) -> &'static str {
    if owner == Side::One { "one" } else { "two" }
}

/// Each board with its owner, and the room for the controls.
fn lay_out(ui: &Ui, rect: Rect, game: &Game) -> ([(Side, Grid); 2], Rect) {
    let size = game.rules().size();
    let room = vec2((rect.width() - GAP * 2.0) / 2.0, rect.height() - TITLE_HEIGHT - AFLOAT_HEIGHT - CONTROLS_HEIGHT);
    let at = |x: f32| board::fit(ui, Rect::from_min_size(egui::pos2(x, rect.top() + TITLE_HEIGHT), room), size);
    let left = at(rect.left());
    let width = (left.area().max.x - rect.left()).max(200.0);
    let right = at(rect.left() + width + (rect.width() - 2.0 * width).min(left.cell * 1.5));
    // At one screen, the first player fires on the left.
    let first = game.mode().you().unwrap_or(Side::Two);
    let controls = Rect::from_min_max(egui::pos2(left.origin.x, left.area().max.y + AFLOAT_HEIGHT), rect.max);
    ([(first, left), (first.other(), right)], controls)
}

/// A fleet with its sunk ships struck out, as far as the answers tell which they are.
fn afloat(ui: &mut Ui, shell: &Shell, grid: Grid, game: &Game, owner: Side) {
    let (language, known) = (shell.language, game.known(owner.other()));
    let roster = known.setup().roster();
    let mut room = board::room_under(grid, grid.area().max.y + AFLOAT_HEIGHT);
    let unplaced = known.sunk() + known.afloat().ships() - roster.ships();
    let note = match game.outcome() {
        Some(_) => Some(language.score(known)),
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
    let wider = room.with_max_x(room.right().max(room.left() + 190.0) + grid.cell * 0.5);
    note.into_iter().for_each(|note| {
        drop(page::within(ui, wider, ("note", owner), |ui| words::line(ui, shell, &note, Tone::Aside)))
    });
}
