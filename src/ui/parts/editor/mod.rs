//! Placing ships on a board: by dragging, by two clicks, or by keys.

mod hand;
mod history;
mod input;
mod look;
mod tray;

use super::board::{self, Board, TITLE_HEIGHT};
use super::buttons::{button, button_if};
use super::paint::to_point;
use super::words::{Remark, Tone};
use super::{page, pressed};
use crate::draw::Grid;
use crate::rules::{Cell, Draft, Length, Notation, Ship, Size};
use crate::session::Task;
use crate::solver::{self, Dice, Fit};
use crate::text::tr;
use crate::ui::commands::Command;
use crate::ui::env::Env;
use crate::ui::platform::Sound;
use crate::ui::theme::{GAP, MARGIN};
use crate::ui::view::Requests;
use egui::{Key, Rect, Ui};
use hand::Hand;
use history::History;
use rand::SeedableRng;

/// Under the board, for a refusal and a line of help.
const REMARKS_HEIGHT: f32 = 82.0;
/// Undo, Redo and Clear keep to one row, which is this wide in the longer language.
const ROOM_FOR_UNDO: f32 = 270.0;

pub struct Editor {
    history: History,
    hand: Option<Hand>,
    cursor: Cell,
    remark: Option<Remark>,
    last_wheel: f64,
    /// The tray's slots in the order that ships leave them, so that the one that is picked goes.
    tray_order: Vec<usize>,
    /// Ships that are part of the exercise and cannot be moved.
    fixed: Vec<Ship>,
    /// Whether the layout may go to the clipboard, where another player could find it.
    pub may_copy: bool,
    /// Set when the remaining ships cannot fit.
    ship_to_move: Option<Ship>,
    checking: Option<Task<Option<Ship>>>,
    finishing: Option<Task<Option<Draft>>>,
    changed: bool,
}

/// Where an editor put things, for the view around it.
pub struct Shown {
    pub grid: Grid,
    /// The room beside the board.
    pub side: Rect,
}

/// Where an editor's board goes in `rect`, and the room beside it.
pub fn board_and_side(ui: &Ui, rect: Rect, size: Size) -> (Grid, Rect) {
    let room = Rect::from_x_y_ranges(
        rect.left()..=rect.center().x,
        rect.top() + TITLE_HEIGHT..=rect.bottom() - REMARKS_HEIGHT,
    );
    let grid = board::fit(ui, room, size);
    (grid, page::columns(rect, (grid.area().max.x - rect.left()).max(rect.width() * 0.42)).1)
}

impl Editor {
    pub fn new(draft: Draft) -> Self {
        Self {
            history: History::new(draft),
            hand: None,
            cursor: Cell::default(),
            remark: None,
            last_wheel: f64::MIN,
            tray_order: Vec::new(),
            fixed: Vec::new(),
            may_copy: true,
            ship_to_move: None,
            checking: None,
            finishing: None,
            changed: true,
        }
    }

    /// For an exercise: the ships placed so far stay where they are.
    pub fn around(draft: Draft) -> Self {
        Self { fixed: draft.ships().to_vec(), may_copy: false, ..Self::new(draft) }
    }

    pub fn draft(&self) -> &Draft {
        self.history.current()
    }

    pub fn is_holding(&self) -> bool {
        self.hand.is_some()
    }

    pub fn set(&mut self, draft: Draft) {
        self.history.push(draft);
        self.after_change();
    }

    fn after_change(&mut self) {
        (self.hand, self.remark, self.finishing, self.ship_to_move, self.changed) = (None, None, None, None, true);
    }

    /// The board, at the left of `rect`.
    pub fn show_board(
        &mut self,
        ui: &mut Ui,
        env: &Env,
        requests: &mut Requests,
        rect: Rect,
        title: &str,
        notation: &Notation,
    ) -> Shown {
        self.poll(env, requests);
        let (grid, side) = board_and_side(ui, rect, notation.size());
        let board = Board { id: "placing", name: title, grid, notation };
        board.show_title(ui, env);
        // Space turns a ship here, so the cell must not take it for a click.
        let keys_are_ours =
            board::has_focus(ui, board.id, self.cursor) || ui.memory(|memory| memory.focused().is_none());
        let turn_key = (keys_are_ours && pressed(ui, Key::Space)) | pressed(ui, Key::R);
        let (draft, language) = (self.draft().clone(), env.language);
        let describe = |cell| {
            draft.ship_at(cell).map_or_else(
                || tr!(language, "cell-blank"),
                |ship| format!("{} {}", language.ship_kind(ship.length()), notation.ship_name(ship)),
            )
        };
        let input = board.interact(ui, env, Some(&mut self.cursor), true, describe);
        // Once the fleet is whole, a spare Enter belongs to the view's main button.
        if draft.remaining().ships() > 0 {
            board.focus_by_default(ui, env, self.cursor);
        }

        let pointer = ui.ctx().pointer_interact_pos().filter(|_| super::has_keys(ui));
        let under_pointer = pointer.map(|at| board.grid.locate(to_point(at)));
        let as_square = |cell: Cell| (cell.column() as isize, cell.row() as isize);
        // A key pressed while the mouse rests on the board acts where the mouse is.
        let aim = input.chosen.or(input.aimed).map(as_square).or(under_pointer);
        let aimed_cell =
            aim.and_then(|(column, row)| notation.size().cell(column.try_into().ok()?, row.try_into().ok()?));
        self.take_pointer(ui, env, requests, &input, aim, notation);
        self.take_keys(ui, env, &board, aimed_cell);
        if (turn_key || self.turned_by_mouse(ui)) && (self.hand.is_some() || aimed_cell.is_some()) {
            self.turn(env, requests, aimed_cell, notation);
        }
        self.take_paste(ui, env, requests, notation);
        self.paint(ui, env, &board, aim, input.aimed);
        let under = board::room_under(grid, rect.bottom()).with_max_x(side.left() - MARGIN - GAP);
        page::within(ui, under, "remarks", |ui| self.remarks(ui, env, aim, notation));
        Shown { grid, side }
    }

    fn poll(&mut self, env: &Env, requests: &mut Requests) {
        if let Some(finished) = self.finishing.as_mut().and_then(Task::take) {
            self.finishing = None;
            match finished {
                Some(draft) => self.put(requests, draft),
                None => self.remark = Some(Remark::new(&tr!(env.language, "place-cannot-finish"), Tone::Bad)),
            }
        }
        if std::mem::take(&mut self.changed) {
            let draft = self.draft().clone();
            self.checking = Some(env.spawn(move || {
                (solver::fit_remaining(&draft) == Fit::Cannot).then(|| solver::ship_to_move(&draft)).flatten()
            }));
        }
        if let Some(ship) = self.checking.as_mut().and_then(Task::take) {
            let last_own = self.draft().ships().iter().rev().find(|ship| !self.fixed.contains(ship)).copied();
            self.ship_to_move = ship.and_then(|ship| if self.fixed.contains(&ship) { last_own } else { Some(ship) });
        }
    }

    fn put(&mut self, requests: &mut Requests, draft: Draft) {
        self.set(draft);
        requests.sound(Sound::Place);
    }

    fn movable_at(&self, cell: Cell) -> Option<Ship> {
        self.draft().ship_at(cell).filter(|ship| !self.fixed.contains(ship))
    }

    fn take_back(&mut self, ship: Option<Ship>) {
        self.hand = None;
        ship.into_iter().for_each(|ship| self.set(self.draft().without(ship)));
    }

    fn pick(&mut self, length: Length) {
        (self.hand, self.remark) = (Some(Hand { wants_cursor: true, ..Hand::new(length) }), None);
    }

    /// Random and Finish for me where `helps`, and what `more` adds. Under them, Undo, Redo and Clear.
    pub fn show_buttons(&mut self, ui: &mut Ui, env: &Env, helps: bool, more: impl FnOnce(&mut Ui)) {
        let (language, draft) = (env.language, self.draft().clone());
        let dice = || Dice::seed_from_u64(rand::random());
        ui.horizontal_wrapped(|ui| {
            // Tight enough that no button moves to another row when a scroll bar appears.
            ui.spacing_mut().item_spacing.x = GAP * 0.75;
            ui.spacing_mut().button_padding.x = GAP;
            let setup = draft.setup();
            if helps && button(ui, env, &tr!(language, "place-random")) {
                self.finishing = Some(
                    env.spawn(move || solver::random_fleet(setup, &mut dice()).map(|fleet| fleet.as_draft().clone())),
                );
            }
            if helps && button_if(ui, env, &tr!(language, "place-finish"), draft.remaining().ships() > 0) {
                let draft = draft.clone();
                self.finishing = Some(
                    env.spawn(move || solver::complete(&draft, &mut dice()).map(|fleet| fleet.as_draft().clone())),
                );
            }
            more(ui);
            page::keep_together(ui, ROOM_FOR_UNDO);
            let undone =
                button_if(ui, env, &Command::Undo.label(language), self.history.can_undo()) && self.history.undo();
            if undone
                | (button_if(ui, env, &Command::Redo.label(language), self.history.can_redo()) && self.history.redo())
            {
                self.after_change();
            }
            if button_if(ui, env, &tr!(language, "place-clear"), draft.ships().len() > self.fixed.len()) {
                self.set(
                    draft
                        .ships()
                        .iter()
                        .filter(|ship| !self.fixed.contains(ship))
                        .fold(draft.clone(), |rest, &ship| rest.without(ship)),
                );
            }
        });
    }
}
