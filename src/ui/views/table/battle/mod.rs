//! The battle view: both boards, the ships afloat, the moves, and the result.
//!
//! It reads ships only through [`Game::open_ships`], so it cannot show a secret one.

mod afloat;
mod boards;
mod controls;

use super::aiming::{self, Hint, TypedCell};
use super::connection::Connection;
use super::curtain::Peek;
use super::headline;
use super::paper::PaperTools;
use crate::game::{Game, PerSide};
use crate::rules::Cell;
use crate::session::{Act, Session};
use crate::ui::env::Env;
use crate::ui::parts::board;
use crate::ui::parts::moves::MoveList;
use crate::ui::parts::page;
use crate::ui::parts::words::Remark;
use crate::ui::theme::{CONTROL_HEIGHT, GAP, SMALL};
use crate::ui::view::Requests;
use egui::{Rect, Ui, pos2};

/// Under the boards: a row of controls and two lines of text.
const CONTROLS_HEIGHT: f32 = 94.0;
/// On paper there is also what to say aloud.
const PAPER_CONTROLS_HEIGHT: f32 = 116.0;
const NARROWEST_PAGE: f32 = 560.0;

pub struct Battle {
    /// By the board's owner.
    cursors: PerSide<Cell>,
    typed: TypedCell,
    remark: Option<Remark>,
    hint: Option<Hint>,
    /// How many moves there were, and when the last one began to be drawn.
    drawing: (usize, f64),
    /// The cell, and when.
    last_clicked: Option<(Cell, f64)>,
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
        env: &Env,
        requests: &mut Requests,
        mut rect: Rect,
        session: &mut Session,
        connection: &mut Connection,
    ) {
        if let Some(peek) = &mut self.peek {
            if !peek.show(ui, env, rect, session.game()) {
                self.peek = None;
                ui.ctx().request_repaint();
            }
            return;
        }
        if self.paper.show_check(ui, env, requests, rect, session) {
            return;
        }
        self.follow_moves(ui, session.game());
        let list = MoveList::room(&mut rect);
        let mut under = if session.view().is_on_paper() { PAPER_CONTROLS_HEIGHT } else { CONTROLS_HEIGHT };
        let width = boards::width_of_both(ui, rect, under + headline::HEIGHT + SMALL, session.game());
        rect = page::narrowed(rect, width.max(NARROWEST_PAGE));
        board::rules_footer(ui, env, &mut rect, session.game().rules());
        // Nobody can fire while the machines are apart, so the strip takes the remarks' room first.
        if connection.strip(ui, env, requests, &mut rect, session) && session.game().outcome().is_none() {
            under = CONTROL_HEIGHT + GAP / 2.0;
        }
        headline::show(ui, env, page::cut_top(&mut rect, headline::HEIGHT), session.game(), session.prompt());

        let grids = boards::lay_out(ui, rect, under, session.game());
        let chosen = self.boards(ui, env, grids, session);
        let [left, right] = grids.map(|(owner, grid)| afloat::show(ui, env, grid, session.game(), owner));
        let controls = Rect::from_min_max(pos2(grids[0].1.origin.x, left.max(right)), rect.max);
        let typed = page::scrolling(ui, controls, "controls", |ui| self.controls(ui, env, requests, session));
        match typed.or(chosen.map(Ok)).map(|cell| cell.and_then(|cell| aiming::fire(session, env, cell))) {
            Some(Ok(())) => {
                self.remark = None;
                self.typed.clear();
            }
            Some(Err(refusal)) => self.remark = Some(refusal),
            None => {}
        }
        let clicked = MoveList { clickable: session.allows(Act::Mend), ..MoveList::default() }.show(
            ui,
            env,
            list,
            session.game(),
        );
        if self.paper.dialogs(ui, env, session, clicked) {
            self.remark = None;
        }
        self.confirm_resigning(ui, env, session);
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
