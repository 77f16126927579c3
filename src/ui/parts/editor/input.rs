//! What the mouse, the keys and the Edit menu do to a draft.

use super::Editor;
use super::hand::{self, Hand};
use crate::rules::{Cell, Notation, read_layout, write_layout};
use crate::text::tr;
use crate::ui::commands::Command;
use crate::ui::env::Env;
use crate::ui::parts::board::{self, Board};
use crate::ui::parts::pressed;
use crate::ui::parts::words::{Remark, Tone};
use crate::ui::view::Requests;
use egui::{Event, Key, Ui};

/// A touchpad sends a stream of wheel events for one flick.
const SECONDS_BETWEEN_WHEEL_TURNS: f64 = 0.25;

impl Editor {
    pub(super) fn take_pointer(
        &mut self,
        ui: &Ui,
        env: &Env,
        requests: &mut Requests,
        input: &board::Input,
        aim: Option<(isize, isize)>,
        notation: &Notation,
    ) {
        let released = ui.input(|input| !input.pointer.primary_down());
        match (self.hand, input.chosen, input.drag_started) {
            (Some(hand), ..) if hand.dragged && released => self.let_go(env, requests, hand, aim, notation),
            (Some(hand), Some(_), _) => self.let_go(env, requests, hand, aim, notation),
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
    fn let_go(
        &mut self,
        env: &Env,
        requests: &mut Requests,
        hand: Hand,
        aim: Option<(isize, isize)>,
        notation: &Notation,
    ) {
        match aim.filter(|&aim| hand.is_over_board(aim, notation.size())).map(|aim| hand.drop_on(self.draft(), aim)) {
            Some(Ok(draft)) => self.put(requests, draft),
            Some(Err(refusal)) => {
                self.remark = Some(refusal.remark(env.language, notation));
                self.hand = self.hand.filter(|_| !hand.dragged);
            }
            None => self.take_back(hand.lifted),
        }
    }

    pub(super) fn take_keys(&mut self, ui: &Ui, env: &Env, board: &Board<'_>, aimed: Option<Cell>) {
        if self.hand.is_some() && pressed(ui, Key::Escape) {
            (self.hand, self.remark) = (None, None);
            if env.by_keyboard {
                board::focus(ui, board.id, self.cursor);
            }
        }
        if pressed(ui, Key::Delete) || pressed(ui, Key::Backspace) {
            self.take_back(self.hand.map_or_else(|| aimed.and_then(|cell| self.movable_at(cell)), |hand| hand.lifted));
        }
        for length in self.draft().remaining().kinds() {
            if crate::ui::parts::digit_key(length.get()).is_some_and(|key| pressed(ui, key)) {
                self.cursor = aimed.unwrap_or(self.cursor);
                self.pick(length);
            }
        }
        if self.hand.is_some_and(|hand| hand.wants_cursor) {
            self.hand = self.hand.map(|hand| Hand { wants_cursor: false, ..hand });
            if env.by_keyboard {
                self.hand = self.hand.map(|hand| hand.slid_in(self.cursor, board.grid.size));
                board::focus(ui, board.id, self.cursor);
            }
            ui.ctx().request_repaint();
        }
    }

    pub(super) fn turned_by_mouse(&mut self, ui: &Ui) -> bool {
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
        crate::ui::parts::has_keys(ui) && (flicked || right_click)
    }

    pub(super) fn turn(&mut self, env: &Env, requests: &mut Requests, aimed: Option<Cell>, notation: &Notation) {
        if let Some(hand) = self.hand {
            let turned = Hand { direction: hand.direction.turned(), ..hand };
            (self.hand, self.remark) = (Some(aimed.map_or(turned, |cell| turned.slid_in(cell, notation.size()))), None);
        } else if let Some((ship, pivot)) = aimed.and_then(|cell| Some((self.movable_at(cell)?, cell))) {
            match hand::turn_in_place(self.draft(), ship, pivot) {
                Ok(draft) => self.put(requests, draft),
                Err(refusal) => self.remark = Some(refusal.remark(env.language, notation)),
            }
        }
    }

    pub fn commands(&self) -> Vec<Command> {
        let offers = [
            (Command::Undo, self.history.can_undo()),
            (Command::Redo, self.history.can_redo()),
            (Command::CopyLayout, self.may_copy && !self.draft().ships().is_empty()),
            (Command::PasteLayout, self.fixed.is_empty()),
        ];
        offers.into_iter().filter(|&(_, possible)| possible).map(|(command, _)| command).collect()
    }

    pub fn run(&mut self, command: Command, context: &egui::Context, env: &Env, notation: &Notation) {
        match command {
            Command::Undo => {
                self.history.undo();
                self.after_change();
            }
            Command::Redo => {
                self.history.redo();
                self.after_change();
            }
            Command::CopyLayout => {
                context.copy_text(write_layout(self.draft().ships(), notation));
                self.remark = Some(Remark::new(&tr!(env.language, "place-copied"), Tone::Good));
            }
            Command::PasteLayout => {
                context.send_viewport_cmd(egui::ViewportCommand::RequestPaste);
                // This stands unless the clipboard turns out to hold text.
                self.remark = Some(Remark::new(&tr!(env.language, "place-clipboard-empty"), Tone::Bad));
            }
            _ => {}
        }
    }

    pub(super) fn take_paste(&mut self, ui: &Ui, env: &Env, requests: &mut Requests, notation: &Notation) {
        let pasted = ui.input(|input| {
            input.events.iter().find_map(|event| if let Event::Paste(text) = event { Some(text.clone()) } else { None })
        });
        if let Some(text) =
            pasted.filter(|_| self.fixed.is_empty() && crate::ui::parts::has_keys(ui) && !ui.ctx().text_edit_focused())
        {
            match read_layout(&text, self.draft().setup(), notation) {
                Ok(fleet) => self.put(requests, fleet.as_draft().clone()),
                Err(error) => {
                    let cause = env.language.layout_error(&error, notation);
                    self.remark =
                        Some(Remark::new(&tr!(env.language, "place-paste-refused", cause = cause), Tone::Bad));
                }
            }
        }
    }
}
