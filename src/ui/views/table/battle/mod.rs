//! The battle view: both boards, the ships afloat, the moves, and the result.
//!
//! It reads ships only through [`Game::open_ships`], so it cannot show a secret one.

mod boards;
mod controls;

use super::aiming::{self, Hint, TypedCell};
use super::connection::Connection;
use super::curtain::Peek;
use super::headline;
use super::paper::PaperTools;
use crate::game::{Game, PerSide};
use crate::rules::Cell;
use crate::session::Session;
use crate::ui::parts::board::{self};
use crate::ui::parts::moves::MoveList;
use crate::ui::parts::page;
use crate::ui::parts::words::Remark;
use crate::ui::shell::Shell;
use egui::{Rect, Ui};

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

        let (grids, controls) = boards::lay_out(ui, rect, session.game());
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
}
