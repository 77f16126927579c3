//! Placing ships on a board: by dragging, by two clicks, or by keys.

mod hand;
mod history;
mod tray;

use super::board::{self, Board, TITLE_HEIGHT};
use super::controls::{button, button_if};
use super::paint::{paint, to_point, to_rect};
use super::words::{self, Remark, Tone};
use super::{page, pressed};
use crate::draw::{Grid, Ink, Picture};
use crate::rules::{Cell, Draft, Length, Notation, Ship, read_layout, write_layout};
use crate::session::Task;
use crate::solver::{self, Dice, Fit};
use crate::text::tr;
use crate::ui::commands::Command;
use crate::ui::platform::Sound;
use crate::ui::shell::Shell;
use crate::ui::theme::GAP;
use egui::{Event, Key, Rect, Ui};
use hand::{Hand, Refusal};
use history::History;
use rand::SeedableRng;

/// Under the board, for a refusal and a line of help.
const REMARKS_HEIGHT: f32 = 82.0;
/// A touchpad sends a stream of wheel events for one flick.
const SECONDS_BETWEEN_WHEEL_TURNS: f64 = 0.25;

pub struct Editor {
    history: History,
    hand: Option<Hand>,
    cursor: Cell,
    remark: Option<Remark>,
    last_wheel: f64,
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

impl Editor {
    pub fn new(draft: Draft) -> Self {
        Self {
            history: History::new(draft),
            hand: None,
            cursor: Cell::default(),
            remark: None,
            last_wheel: f64::MIN,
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
        shell: &mut Shell,
        rect: Rect,
        title: &str,
        notation: &Notation,
    ) -> Shown {
        self.poll(shell);
        let room = Rect::from_min_max(
            rect.min + egui::vec2(0.0, TITLE_HEIGHT),
            egui::pos2(rect.center().x, rect.bottom() - REMARKS_HEIGHT),
        );
        let board = Board { id: "placing", name: title, grid: board::fit(ui, room, notation.size()), notation };
        board.show_title(ui, shell);
        // Space turns a ship here, so the cell must not take it for a click.
        let keys_are_ours =
            board::has_focus(ui, board.id, self.cursor) || ui.memory(|memory| memory.focused().is_none());
        let turn_key = (keys_are_ours && pressed(ui, Key::Space)) | pressed(ui, Key::R);
        let (draft, language) = (self.draft().clone(), shell.language);
        let describe = |cell| {
            draft.ship_at(cell).map_or_else(
                || tr!(language, "cell-blank"),
                |ship| format!("{} {}", language.ship_kind(ship.length()), notation.ship_name(ship)),
            )
        };
        let input = board.interact(ui, shell, Some(&mut self.cursor), true, describe);

        let pointer = ui.ctx().pointer_interact_pos().filter(|_| super::has_keys(ui));
        let under_pointer = pointer.map(|at| board.grid.locate(to_point(at)));
        let as_square = |cell: Cell| (cell.column() as isize, cell.row() as isize);
        // A key pressed while the mouse rests on the board acts where the mouse is.
        let aim = input.chosen.or(input.aimed).map(as_square).or(under_pointer);
        let aimed_cell =
            aim.and_then(|(column, row)| notation.size().cell(column.try_into().ok()?, row.try_into().ok()?));
        self.take_pointer(ui, shell, &input, aim, notation);
        self.take_keys(ui, shell, &board, aimed_cell);
        if (turn_key || self.turned_by_mouse(ui)) && (self.hand.is_some() || aimed_cell.is_some()) {
            self.turn(shell, aimed_cell, notation);
        }
        self.take_commands(ui, shell, notation);
        self.paint(ui, shell, &board, aim, input.aimed);
        let left = to_rect(board.grid.area()).right().max(rect.left() + rect.width() * 0.42);
        let under = board::room_under(board.grid, rect.bottom()).with_max_x(left);
        page::within(ui, under, "remarks", |ui| self.remarks(ui, shell, aim, notation));
        Shown { grid: board.grid, side: page::columns(rect, left - rect.left()).1 }
    }

    fn poll(&mut self, shell: &mut Shell) {
        if let Some(finished) = self.finishing.as_mut().and_then(Task::take) {
            self.finishing = None;
            match finished {
                Some(draft) => self.put(shell, draft),
                None => self.remark = Some(Remark::new(&tr!(shell.language, "place-cannot-finish"), Tone::Bad)),
            }
        }
        if std::mem::take(&mut self.changed) {
            let draft = self.draft().clone();
            self.checking = Some(shell.spawn(move || {
                (solver::fit_remaining(&draft) == Fit::Cannot).then(|| solver::ship_to_move(&draft)).flatten()
            }));
        }
        if let Some(ship) = self.checking.as_mut().and_then(Task::take) {
            let last_own = self.draft().ships().iter().rev().find(|ship| !self.fixed.contains(ship)).copied();
            self.ship_to_move = ship.and_then(|ship| if self.fixed.contains(&ship) { last_own } else { Some(ship) });
        }
    }

    fn put(&mut self, shell: &mut Shell, draft: Draft) {
        self.set(draft);
        shell.play(Sound::Place);
        (shell.around.wake)();
    }

    fn movable_at(&self, cell: Cell) -> Option<Ship> {
        self.draft().ship_at(cell).filter(|ship| !self.fixed.contains(ship))
    }

    fn take_pointer(
        &mut self,
        ui: &Ui,
        shell: &mut Shell,
        input: &board::Input,
        aim: Option<(isize, isize)>,
        notation: &Notation,
    ) {
        let released = ui.input(|input| !input.pointer.primary_down());
        match (self.hand, input.chosen, input.drag_started) {
            (Some(hand), ..) if hand.dragged && released => self.let_go(shell, hand, aim, notation),
            (Some(hand), Some(_), _) => self.let_go(shell, hand, aim, notation),
            (Some(hand), None, Some(_)) => self.hand = Some(Hand { dragged: true, ..hand }),
            (None, None, Some(cell)) => {
                self.hand = self.movable_at(cell).map(|ship| Hand { dragged: true, ..Hand::lifting(ship, cell) })
            }
            (None, Some(cell), _) => {
                let next_ship = self
                    .draft()
                    .remaining()
                    .kinds()
                    .next()
                    .filter(|_| self.draft().ship_at(cell).is_none() && !input.double_click);
                self.hand = self
                    .movable_at(cell)
                    .map(|ship| Hand::lifting(ship, cell))
                    .or(next_ship.map(|length| Hand::new(length).slid_in(cell, notation.size())));
                self.remark = None;
            }
            _ => {}
        }
    }

    /// A refused ship goes back where it came from after a drag, and stays in hand after a click.
    fn let_go(&mut self, shell: &mut Shell, hand: Hand, aim: Option<(isize, isize)>, notation: &Notation) {
        match aim.filter(|&aim| hand.is_over_board(aim, notation.size())).map(|aim| hand.drop_on(self.draft(), aim)) {
            Some(Ok(draft)) => self.put(shell, draft),
            Some(Err(refusal)) => {
                self.remark = Some(refusal.remark(shell.language, notation));
                self.hand = self.hand.filter(|_| !hand.dragged);
            }
            None => self.take_back(hand.lifted),
        }
    }

    fn take_back(&mut self, ship: Option<Ship>) {
        self.hand = None;
        ship.into_iter().for_each(|ship| self.set(self.draft().without(ship)));
    }

    fn take_keys(&mut self, ui: &Ui, shell: &Shell, board: &Board<'_>, aimed: Option<Cell>) {
        if self.hand.is_some() && pressed(ui, Key::Escape) {
            (self.hand, self.remark) = (None, None);
            if shell.by_keyboard {
                board::focus(ui, board.id, self.cursor);
            }
        }
        if pressed(ui, Key::Delete) || pressed(ui, Key::Backspace) {
            self.take_back(self.hand.map_or_else(|| aimed.and_then(|cell| self.movable_at(cell)), |hand| hand.lifted));
        }
        for length in self.draft().remaining().kinds() {
            if super::digit_key(length.get()).is_some_and(|key| pressed(ui, key)) {
                self.cursor = aimed.unwrap_or(self.cursor);
                self.pick(length);
            }
        }
        if self.hand.is_some_and(|hand| hand.wants_cursor) {
            self.hand =
                self.hand.map(|hand| Hand { wants_cursor: false, ..hand.slid_in(self.cursor, board.grid.size) });
            if shell.by_keyboard {
                board::focus(ui, board.id, self.cursor);
            }
            ui.ctx().request_repaint();
        }
    }

    fn pick(&mut self, length: Length) {
        (self.hand, self.remark) = (Some(Hand { wants_cursor: true, ..Hand::new(length) }), None);
    }

    fn turned_by_mouse(&mut self, ui: &Ui) -> bool {
        let (now, wheel, right_click) = ui.input(|input| {
            let wheel = input
                .events
                .iter()
                .any(|event| matches!(event, Event::MouseWheel { delta, .. } if *delta != egui::Vec2::ZERO));
            (input.time, wheel, input.pointer.secondary_pressed())
        });
        let flicked = wheel && now - self.last_wheel > SECONDS_BETWEEN_WHEEL_TURNS;
        if wheel {
            self.last_wheel = now;
        }
        super::has_keys(ui) && (flicked || right_click)
    }

    fn turn(&mut self, shell: &mut Shell, aimed: Option<Cell>, notation: &Notation) {
        if let Some(hand) = self.hand {
            let turned = Hand { direction: hand.direction.turned(), ..hand };
            (self.hand, self.remark) = (Some(aimed.map_or(turned, |cell| turned.slid_in(cell, notation.size()))), None);
        } else if let Some((ship, pivot)) = aimed.and_then(|cell| Some((self.movable_at(cell)?, cell))) {
            match hand::turn_in_place(self.draft(), ship, pivot) {
                Ok(draft) => self.put(shell, draft),
                Err(refusal) => self.remark = Some(refusal.remark(shell.language, notation)),
            }
        }
    }

    fn take_commands(&mut self, ui: &Ui, shell: &mut Shell, notation: &Notation) {
        let undone = shell.obeys(Command::Undo, self.history.can_undo()) && self.history.undo();
        if undone | (shell.obeys(Command::Redo, self.history.can_redo()) && self.history.redo()) {
            self.after_change();
        }
        if shell.obeys(Command::CopyLayout, self.may_copy && !self.draft().ships().is_empty()) {
            ui.ctx().copy_text(write_layout(self.draft().ships(), notation));
            self.remark = Some(Remark::new(&tr!(shell.language, "place-copied"), Tone::Good));
        }
        if shell.obeys(Command::PasteLayout, self.fixed.is_empty()) {
            ui.ctx().send_viewport_cmd(egui::ViewportCommand::RequestPaste);
            // This stands unless the clipboard turns out to hold text.
            self.remark = Some(Remark::new(&tr!(shell.language, "place-clipboard-empty"), Tone::Bad));
        }
        let pasted = ui.input(|input| {
            input.events.iter().find_map(|event| if let Event::Paste(text) = event { Some(text.clone()) } else { None })
        });
        if let Some(text) =
            pasted.filter(|_| self.fixed.is_empty() && super::has_keys(ui) && !ui.ctx().text_edit_focused())
        {
            match read_layout(&text, self.draft().setup(), notation) {
                Ok(fleet) => self.put(shell, fleet.as_draft().clone()),
                Err(error) => {
                    let cause = shell.language.layout_error(&error, notation);
                    self.remark =
                        Some(Remark::new(&tr!(shell.language, "place-paste-refused", cause = cause), Tone::Bad));
                }
            }
        }
    }

    fn paint(&self, ui: &Ui, shell: &Shell, board: &Board<'_>, aim: Option<(isize, isize)>, aimed: Option<Cell>) {
        let grid = board.grid;
        let lifted = self.hand.and_then(|hand| hand.lifted);
        let resting = lifted.map_or_else(|| self.draft().clone(), |ship| self.draft().without(ship));
        let hovering = self.hand.zip(aim).filter(|&(hand, aim)| hand.is_over_board(aim, grid.size));
        let refusal = hovering.and_then(|(hand, aim)| hand.drop_on(self.draft(), aim).err());
        let under = |picture: &mut Picture| {
            grid.fill(picture, resting.setup().zone(resting.cells()) - resting.cells(), Ink::Shade);
            let pointed_at =
                refusal.and_then(Refusal::other_ship).or(self.ship_to_move.filter(|_| self.hand.is_none()));
            pointed_at.into_iter().for_each(|ship| grid.fill(picture, ship.cells(), Ink::Highlighter));
        };
        let over = |picture: &mut Picture| {
            lifted.into_iter().for_each(|ship| grid.pen().outline(picture, grid.ship_area(ship), Ink::Faded));
            for &ship in resting.ships() {
                let own = !self.fixed.is_empty() && !self.fixed.contains(&ship);
                grid.ship(
                    picture,
                    ship,
                    if self.ship_to_move == Some(ship) {
                        Ink::Damage
                    } else if own {
                        Ink::Accent
                    } else {
                        Ink::Pen
                    },
                );
            }
            if let Some((hand, aim)) = hovering {
                grid.pen().hull(
                    picture,
                    hand.area(grid, aim),
                    if refusal.is_some() { Ink::Damage } else { Ink::Accent },
                );
            }
        };
        board.paint(ui, shell, aimed.filter(|_| shell.by_keyboard && hovering.is_none()), under, over);

        if let Some((hand, pointer)) = self.hand.zip(ui.ctx().pointer_hover_pos()).filter(|_| hovering.is_none()) {
            let (floating, mut picture) = (
                Grid { origin: to_point(pointer).shifted(-grid.cell / 2.0, -grid.cell / 2.0), ..grid },
                Picture::default(),
            );
            grid.pen().hull(&mut picture, hand.area(floating, (0, 0)), Ink::Pen);
            paint(
                &ui.ctx().layer_painter(egui::LayerId::new(egui::Order::Tooltip, egui::Id::unique("hand"))),
                &shell.palette,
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

    fn remarks(&self, ui: &mut Ui, shell: &Shell, aim: Option<(isize, isize)>, notation: &Notation) {
        let language = shell.language;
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
        remark.iter().for_each(|remark| remark.show(ui, shell));
        let help = if shell.by_keyboard { tr!(language, "place-help-keys") } else { tr!(language, "place-help-mouse") };
        if ui.available_height() > 34.0 {
            words::say(ui, shell, &help, Tone::Aside);
        }
    }

    /// Undo, Redo and Clear, after Random and Finish for me where `helps`.
    pub fn show_buttons(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        helps: bool,
        more: impl FnOnce(&mut Ui, &mut Shell),
    ) {
        let (language, draft) = (shell.language, self.draft().clone());
        let dice = || Dice::seed_from_u64(rand::random());
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = GAP * 0.75;
            let setup = draft.setup();
            if helps && button(ui, shell, &tr!(language, "place-random")) {
                self.finishing = Some(
                    shell.spawn(move || solver::random_fleet(setup, &mut dice()).map(|fleet| fleet.as_draft().clone())),
                );
            }
            if helps && button_if(ui, shell, &tr!(language, "place-finish"), draft.remaining().ships() > 0) {
                let draft = draft.clone();
                self.finishing = Some(
                    shell.spawn(move || solver::complete(&draft, &mut dice()).map(|fleet| fleet.as_draft().clone())),
                );
            }
            if button_if(ui, shell, &tr!(language, "place-clear"), draft.ships().len() > self.fixed.len()) {
                self.set(
                    draft
                        .ships()
                        .iter()
                        .filter(|ship| !self.fixed.contains(ship))
                        .fold(draft.clone(), |rest, &ship| rest.without(ship)),
                );
            }
            let undone =
                button_if(ui, shell, &Command::Undo.label(language), self.history.can_undo()) && self.history.undo();
            if undone
                | (button_if(ui, shell, &Command::Redo.label(language), self.history.can_redo()) && self.history.redo())
            {
                self.after_change();
            }
            more(ui, shell);
        });
    }
}
