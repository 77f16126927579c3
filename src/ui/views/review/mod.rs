//! Stepping through a finished game, with the odds that each shooter faced.

mod summary;

use crate::coach::{Reviewed, review_move};
use crate::draw::{Ink, Weight};
use crate::game::Game;
use crate::rules::{Cell, Knowledge};
use crate::session::Task;
use crate::text::tr;
use crate::ui::env::Env;
use crate::ui::parts::board::{self, Board, TITLE_HEIGHT};
use crate::ui::parts::buttons::{button, named_button};
use crate::ui::parts::controls::progress;
use crate::ui::parts::moves::MoveList;
use crate::ui::parts::sea::Sea;
use crate::ui::parts::words::{self, Remark, Tone};
use crate::ui::parts::{page, pressed};
use crate::ui::theme::GAP;
use crate::ui::view::{Requests, View};
use egui::{Key, Rect, Ui};
use rayon::prelude::*;

pub struct Review {
    game: Game,
    /// By move; `None` until it has been analysed.
    reviewed: Vec<Option<Reviewed>>,
    analysing: Task<(usize, Option<Reviewed>)>,
    analysed: usize,
    at: usize,
    scrolled_to: Option<usize>,
    /// The poor shots whose answer has been shown, each with the cell tried instead.
    retried: Vec<(usize, Option<Cell>)>,
    cursor: Cell,
}

impl Review {
    pub fn new(env: &Env, game: Game) -> Self {
        let studied = game.clone();
        let analysing = Task::streaming(&env.around.wake, move |progress| {
            let moves = (0..studied.moves().len()).par_bridge().filter(|_| !progress.is_cancelled());
            moves.for_each(|at| progress.send((at, review_move(&studied, at))));
        });
        Self {
            reviewed: vec![None; game.moves().len()],
            game,
            analysing,
            analysed: 0,
            at: 0,
            scrolled_to: None,
            retried: Vec::new(),
            cursor: Cell::default(),
        }
    }

    /// A person's poor shot, whose better cell is kept back until they have had another go.
    fn is_puzzle(&self, at: usize) -> bool {
        let by_person = |reviewed: &Reviewed| self.game.seat(reviewed.made.by).is_a_person_nearby();
        self.reviewed[at].as_ref().is_some_and(|reviewed| reviewed.is_poor() && by_person(reviewed))
    }

    fn retry(&self) -> Option<Option<Cell>> {
        self.retried.iter().find(|retried| retried.0 == self.at).map(|retried| retried.1)
    }

    /// The board as the shooter saw it. Returns the room under it.
    fn board(&mut self, ui: &mut Ui, env: &Env, rect: Rect) -> Rect {
        let (language, made) = (env.language, self.game.moves()[self.at]);
        let known: Knowledge = self.game.known_after(made.by, self.at);
        let grid = board::fit(
            ui,
            Rect::from_x_y_ranges(rect.x_range(), rect.top() + TITLE_HEIGHT..=rect.bottom() - 160.0),
            self.game.rules().size(),
        );
        let name = language.shots_of(&self.game, made.by);
        let board = Board { id: "review", name: &name, grid, notation: self.game.rules().notation() };
        board.show_title(ui, env);
        let guessing = self.is_puzzle(self.at) && self.retry().is_none();
        let shown = self.reviewed[self.at].as_ref().filter(|_| !guessing);
        let describe = |cell| match shown.filter(|_| known.mark(cell).is_none()) {
            Some(reviewed) => language.percent(reviewed.odds.at(cell)),
            None => board::describe(language, cell, &[], &known, true),
        };
        let input = board.interact(ui, env, guessing.then_some(&mut self.cursor), false, describe);
        let under = |sea: &Sea<'_>| {
            shown.into_iter().for_each(|reviewed| board.shade_by_odds(ui, env, &reviewed.odds));
            sea.fill(made.shot.cell.into(), env.palette.highlighter);
        };
        let over = |sea: &Sea<'_>| {
            sea.battle(&[], &known, true);
            let mark = if made.shot.answer.struck() { crate::rules::Mark::Hit } else { crate::rules::Mark::Miss };
            sea.mark(made.shot.cell, mark);
            let Some(reviewed) = shown else { return };
            sea.bracket(reviewed.best);
            for cell in grid
                .size
                .cells()
                .iter()
                .filter(|&cell| grid.cell >= 27.0 && cell != made.shot.cell && reviewed.odds.at(cell) >= 0.005)
            {
                let percent = format!("{:.0}", reviewed.odds.at(cell) * 100.0);
                sea.shapes(|picture| {
                    picture.write(
                        percent,
                        grid.cell_area(cell).centre(),
                        crate::draw::Align::Centre,
                        (grid.cell * 0.34).max(11.0),
                        Weight::Regular,
                        Ink::Pen,
                    )
                });
            }
        };
        board.paint(ui, env, input.aimed.or(self.retry().flatten()), under, over);
        self.retried.extend(input.chosen.filter(|&cell| known.check(cell).is_ok()).map(|cell| (self.at, Some(cell))));
        board::room_under(grid, rect.bottom()).with_max_x(rect.right()).translate(egui::vec2(0.0, GAP / 2.0))
    }

    fn go_to(&mut self, ui: &Ui, at: usize) {
        self.at = at.min(self.reviewed.len() - 1);
        ui.ctx().request_repaint();
    }

    /// Left and right step until up or down has taken the keyboard to the board, for a retry.
    fn take_keys(&mut self, ui: &Ui) {
        let arrows = ui.memory(|memory| memory.focused().is_none());
        let (back, on) = (self.at.saturating_sub(1), self.at + 1);
        let steps = [(Key::PageUp, back), (Key::PageDown, on), (Key::Home, 0), (Key::End, usize::MAX)];
        for (key, at) in
            steps.into_iter().chain([(Key::ArrowLeft, back), (Key::ArrowRight, on)].into_iter().filter(|_| arrows))
        {
            if pressed(ui, key) {
                ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
                self.go_to(ui, at);
            }
        }
    }

    fn steps(&mut self, ui: &mut Ui, env: &Env) {
        let (language, moves) = (env.language, self.reviewed.len());
        let next_puzzle = (1..=moves).map(|step| (self.at + step) % moves).find(|&at| self.is_puzzle(at));
        let to_puzzle = tr!(language, "review-next-poor");
        let buttons = [
            ("‹", tr!(language, "review-previous"), self.at.checked_sub(1)),
            ("›", tr!(language, "review-next"), Some(self.at + 1).filter(|&next| next < moves)),
            (&to_puzzle, to_puzzle.clone(), next_puzzle),
        ];
        ui.horizontal(|ui| {
            for (label, name, target) in buttons {
                if named_button(ui, env, label, &name, target.is_some()) {
                    self.go_to(ui, target.unwrap_or(self.at));
                }
            }
        });
    }

    fn comment(&mut self, ui: &mut Ui, env: &Env) {
        let (language, notation) = (env.language, self.game.rules().notation());
        let Some(reviewed) = &self.reviewed[self.at] else { return };
        let odds = |cell| match (reviewed.odds.is_exact(), language.percent(reviewed.odds.at(cell))) {
            (true, percent) => percent,
            (false, percent) => tr!(language, "review-estimated", odds = percent),
        };
        ui.spacing_mut().item_spacing.y = 3.0;
        let shot = language.shot(reviewed.made.shot, notation);
        words::announce(&words::say(
            ui,
            env,
            &tr!(language, "review-shot", shot = shot, odds = odds(reviewed.made.shot.cell)),
            Tone::Strong,
        ));
        reviewed.waste.into_iter().for_each(|waste| {
            Remark::new(&tr!(language, "review-wasted", reason = language.waste(waste)), Tone::Bad).show(ui, env)
        });
        if self.is_puzzle(self.at) && self.retry().is_none() {
            words::say(ui, env, &tr!(language, "review-retry"), Tone::Plain);
            return self
                .retried
                .extend(button(ui, env, &tr!(language, "review-show-answer")).then_some((self.at, None)));
        }
        match self.retry().flatten() {
            Some(cell) if reviewed.is_good(cell) => Remark::new(
                &tr!(language, "review-retry-good", cell = notation.name(cell), odds = odds(cell)),
                Tone::Good,
            )
            .show(ui, env),
            Some(cell) => Remark::new(
                &tr!(language, "review-retry-other", cell = notation.name(cell), odds = odds(cell)),
                Tone::Plain,
            )
            .show(ui, env),
            None => {}
        }
        words::say(
            ui,
            env,
            &tr!(language, "review-best", cell = notation.name(reviewed.best), odds = odds(reviewed.best)),
            Tone::Plain,
        );
    }
}

impl View for Review {
    fn show(&mut self, ui: &mut Ui, env: &Env, requests: &mut Requests) {
        let language = env.language;
        while let Some((at, reviewed)) = self.analysing.take() {
            (self.reviewed[at], self.analysed) = (reviewed, self.analysed + 1);
        }
        self.take_keys(ui);
        let mut rect = ui.max_rect();
        let list = MoveList::room(&mut rect);
        rect = page::heading_in(ui, env, requests, &tr!(language, "review-title"), rect);
        let (left, right) = page::columns(rect, (rect.width() * 0.54).min(rect.height() - 160.0));
        let under_board = self.board(ui, env, left);
        page::scrolling(ui, under_board, "shot", |ui| {
            self.steps(ui, env);
            self.comment(ui, env);
        });
        page::scrolling(ui, right, "summary", |ui| {
            progress(ui, env, &tr!(language, "review-analysing"), self.analysed as f32 / self.reviewed.len() as f32);
            summary::chart(ui, env, &self.game, self.at);
            match self.analysed == self.reviewed.len() {
                true => summary::figures(ui, env, &self.game, &self.reviewed),
                false => drop(words::say(ui, env, &tr!(language, "review-analysing"), Tone::Aside)),
            }
        });
        let flag = |at: usize| match &self.reviewed[at] {
            Some(reviewed) if reviewed.waste.is_some() => " ??",
            Some(reviewed) if reviewed.is_poor() => " ?",
            _ => "",
        };
        let moves = MoveList {
            clickable: true,
            selected: Some(self.at),
            scroll_to_selected: self.scrolled_to != Some(self.at),
            flag: Some(&flag),
        };
        let clicked = moves.show(ui, env, list, &self.game);
        self.scrolled_to = Some(self.at);
        if let Some(at) = clicked {
            self.go_to(ui, at);
        }
    }
}
