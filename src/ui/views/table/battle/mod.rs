//! The battle view: both boards, the two players, the shots in the air, and the result.

mod afloat;
mod boards;
mod controls;
mod effects;
mod header;
mod playback;
mod scene;
mod talk;

pub use scene::Scene;

use super::aiming::{self, Hint, TypedCell};
use super::connection::Connection;
use super::curtain::Peek;
use super::ending::{Choice, Ending};
use super::paper::PaperTools;
use crate::draw::Grid;
use crate::game::{PerSide, Side};
use crate::rules::{Answer, Cell};
use crate::session::{Act, Session, Who};
use crate::text::{Occasion, tr};
use crate::ui::commands::Command;
use crate::ui::env::Env;
use crate::ui::parts::moves::MoveList;
use crate::ui::parts::words::{Remark, Tone};
use crate::ui::parts::{has_keys, page};
use crate::ui::platform::Sound;
use crate::ui::theme::GAP;
use crate::ui::view::Requests;
use crate::ui::views::Review;
use boards::Click;
use egui::{Context, Key, Rect, Ui, vec2};
use playback::{Cue, Playback};
use std::time::Duration;
use talk::Talk;

/// The header is as tall as the page can spare, between these.
const HEADER_HEIGHT: (f32, f32) = (78.0, 104.0);
const NARROWEST_PAGE: f32 = 764.0;
const LESSON_BANNER_WIDTH: f32 = 210.0;

pub struct Battle {
    playback: Playback,
    talk: Option<Talk>,
    /// From the moment that the end of the game has been shown.
    ending: Option<Ending>,
    /// A teacher has most of the header.
    is_taught: bool,
    /// By the board's owner.
    cursors: PerSide<Cell>,
    typed: TypedCell,
    remark: Option<Remark>,
    /// When a click was last refused.
    refused_at: f64,
    hint: Option<Hint>,
    /// The cell, and when.
    last_clicked: Option<(Cell, f64)>,
    salvo_was_ready: bool,
    resigning: bool,
    peek: Option<Peek>,
    paper: PaperTools,
    /// On paper the list is the way to mend a move, so it starts open whatever the setting.
    paper_moves_are_folded: bool,
}

/// Where a teacher can stand and point.
pub struct Landmarks {
    pub header: Rect,
    pub target: Grid,
}

impl Battle {
    pub fn new(session: &Session, is_taught: bool) -> Self {
        let (game, view) = (session.game(), session.view());
        let talk = Side::BOTH.into_iter().find_map(|side| match view.sides[side].who {
            Who::Computer(level) => Some(Talk::new(game, side, level)),
            _ => None,
        });
        let mut battle = Self {
            playback: Playback::new(game.moves().len()),
            talk,
            ending: None,
            is_taught,
            cursors: PerSide::default(),
            typed: TypedCell::default(),
            remark: None,
            refused_at: f64::MIN,
            hint: None,
            last_clicked: None,
            salvo_was_ready: false,
            resigning: false,
            peek: None,
            paper: PaperTools::default(),
            paper_moves_are_folded: false,
        };
        // A game that is opened after its end is for looking at, so it starts with the boards.
        if let Some(outcome) = game.outcome() {
            battle.ending = Some(Ending::long_past(outcome));
            if let Some(talk) = &mut battle.talk {
                talk.say_goodbye(outcome);
            }
        }
        battle
    }

    pub fn stop_peeking(&mut self) {
        self.peek = None;
    }

    pub fn dismiss_teacher(&mut self) {
        self.is_taught = false;
    }

    pub fn scene<'a>(&self, session: &'a Session) -> Scene<'a> {
        Scene::new(session, &self.playback, self.paper.hides_ships)
    }

    /// Whether a shell has yet to land.
    fn is_behind(&self, session: &Session) -> bool {
        self.playback.landed() < session.game().moves().len()
    }

    fn is_over(&self, session: &Session) -> bool {
        session.game().outcome().is_some() && !self.is_behind(session)
    }

    fn moves_are_open(&self, env: &Env, session: &Session) -> bool {
        if session.view().is_on_paper() { !self.paper_moves_are_folded } else { env.settings.moves_open }
    }

    /// Plays the moves back, with their sounds, and keeps the computer from firing over an effect.
    pub fn advance(&mut self, context: &Context, env: &Env, requests: &mut Requests, session: &mut Session) {
        let (game, speed) = (session.game(), env.settings.animation);
        for cue in self.playback.advance(env.now, speed, game.moves().len()) {
            self.hint = None;
            self.remark = None;
            match cue {
                Cue::Fired(_) => requests.sound(Sound::Fire),
                Cue::Landed(at) => {
                    let made = game.moves()[at];
                    requests.sound(sound_of(made.shot.answer));
                    if let Some(talk) = &mut self.talk {
                        talk.react(game, at, env.now);
                    }
                }
            }
        }
        self.follow_outcome(env, requests, session);
        let is_mid_salvo = !session.game().pending().is_empty();
        let left = if is_mid_salvo {
            self.playback.flight_left(env.now, speed)
        } else {
            self.playback.time_left(env.now, speed)
        };
        session.hold_for(Duration::from_secs_f64(left));
        if self.playback.is_playing() {
            context.request_repaint();
        }
        if let Some(hint) = &mut self.hint {
            hint.poll();
        }
    }

    /// A correction on paper or the check of a fleet can change the result, or take it back.
    fn follow_outcome(&mut self, env: &Env, requests: &mut Requests, session: &Session) {
        let outcome = session.game().outcome();
        self.ending.take_if(|ending| Some(ending.outcome) != outcome);
        let Some(outcome) = outcome.filter(|_| self.ending.is_none() && !self.playback.is_playing()) else { return };
        self.hint = None;
        self.ending = Some(Ending::begin(env, requests, session, outcome, self.is_taught));
        if let Some(talk) = &mut self.talk {
            talk.say_goodbye(outcome);
        }
    }

    pub fn commands(&self, session: &Session) -> Vec<Command> {
        if self.peek.is_some() {
            return Vec::new();
        }
        let mut commands = self.paper.commands(session);
        if !self.paper.is_checking() {
            let own = [(Command::Hint, Act::Hint), (Command::Resign, Act::Resign)];
            commands.extend(own.into_iter().filter(|&(_, act)| session.allows(act)).map(|(command, _)| command));
        }
        commands
    }

    pub fn run(&mut self, command: Command, context: &Context, env: &Env, session: &mut Session) {
        match command {
            Command::Hint if self.hint.is_some() || self.is_behind(session) => self.hint = None,
            Command::Hint => {
                self.remark = None;
                self.hint = session.take_hint().ok().map(|side| Hint::new(env, session.game(), side));
            }
            Command::Resign => self.resigning = true,
            _ => self.paper.run(command, context, env, session),
        }
    }

    /// Returns where things are, unless something else has taken the page.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        env: &Env,
        requests: &mut Requests,
        session: &mut Session,
        connection: &mut Connection,
    ) -> Option<Landmarks> {
        let mut rect = ui.max_rect();
        if let Some(peek) = &mut self.peek {
            if !peek.show(ui, env, rect, session.game()) {
                self.peek = None;
                ui.ctx().request_repaint();
            }
            return None;
        }
        if self.paper.show_check(ui, env, requests, rect, session) {
            return None;
        }
        connection.strip(ui, env, requests, &mut rect, session);
        let mut landmarks = None;
        let mut clicked_move = None;
        if self.ending.as_ref().is_some_and(|ending| ending.is_open) {
            self.show_ending(ui, env, requests, rect, session);
        } else {
            let list = self.moves_are_open(env, session).then(|| MoveList::room(&mut rect));
            landmarks = Some(self.show_battle(ui, env, requests, rect, session));
            if let Some(room) = list {
                let moves = MoveList {
                    clickable: session.allows(Act::Mend),
                    limit: Some(self.playback.landed()),
                    ..MoveList::default()
                };
                clicked_move = moves.show(ui, env, room, session.game());
            }
        }
        if self.paper.dialogs(ui, env, session, clicked_move) {
            self.remark = None;
        }
        self.confirm_resigning(ui, env, session);
        if self.is_behind(session) {
            ui.ctx().request_repaint();
        }
        landmarks
    }

    fn show_battle(
        &mut self,
        ui: &mut Ui,
        env: &Env,
        requests: &mut Requests,
        page: Rect,
        session: &mut Session,
    ) -> Landmarks {
        let scene = self.scene(session);
        let under = afloat::height(env, &scene) + Self::controls_height(session);
        let header_height = (page.height() * 0.15).clamp(HEADER_HEIGHT.0, HEADER_HEIGHT.1);
        let room = Rect::from_x_y_ranges(page.x_range(), page.top() + header_height..=page.bottom() - under);
        // Boards that the width holds back leave room over, which is shared out above and below them.
        let spare = (room.bottom() - boards::lay_out(ui, room, &scene)[0].1.area().max.y).max(0.0);
        let grids = boards::lay_out(ui, room.translate(vec2(0.0, spare * 0.4)), &scene);
        let boards_width = grids[1].1.area().max.x - grids[0].1.origin.x + grids[0].1.cell;
        let column = page::narrowed(page, boards_width.max(NARROWEST_PAGE));
        let mut header = Rect::from_min_size(column.min + vec2(0.0, spare * 0.2), vec2(column.width(), header_height));
        let portraits = if self.is_taught {
            let banner = header.with_max_x(header.left() + LESSON_BANNER_WIDTH).shrink2(vec2(0.0, GAP));
            self.show_banner(ui, env, session, &scene, banner);
            header.min.x = banner.right() + GAP;
            PerSide::from_fn(|_| header.right_center() - vec2(header_height / 2.0, 0.0))
        } else {
            self.show_header(ui, env, session, &scene, header)
        };
        let click = self.show_boards(ui, env, &scene, grids);
        for (owner, grid) in grids {
            afloat::show(ui, env, &scene, grid, owner);
        }
        let in_flight = scene.in_flight;
        if let Some(made) = in_flight {
            self.paint_shell(ui, env, &scene, grids, portraits[made.by]);
        }
        let top = grids[0].1.area().max.y + afloat::height(env, &scene) + spare * 0.2;
        let controls = Rect::from_x_y_ranges(column.x_range(), top..=top + Self::controls_height(session));
        let typed = self.show_controls(ui, env, requests, controls, session);

        let is_impatient = ui.input(|input| input.pointer.primary_clicked() || input.key_pressed(Key::Enter));
        if typed.is_some() || click.is_some() || (is_impatient && has_keys(ui)) {
            self.playback.hurry();
            self.advance(ui.ctx(), env, requests, session);
        }
        let refusal = match (typed, click) {
            (Some(typed), _) => typed.and_then(|cell| self.fire(env, session, cell)).err(),
            (None, Some(click)) => self.follow_click(env, session, click, in_flight.map(|made| made.by)).err(),
            (None, None) => None,
        };
        if refusal.is_some() {
            self.remark = refusal;
            self.refused_at = env.now;
            requests.sound(Sound::Refused);
        }
        Landmarks { header, target: grids[1].1 }
    }

    /// `firing` is the side whose shell was in the air. The click has already hurried it.
    fn follow_click(
        &mut self,
        env: &Env,
        session: &mut Session,
        click: Click,
        firing: Option<Side>,
    ) -> Result<(), Remark> {
        let target = session.view().target;
        match click.cell {
            Some(cell) if target == Some(click.owner) && firing != Some(click.owner) => self.fire(env, session, cell),
            _ if firing.is_some() || session.game().outcome().is_some() => Ok(()),
            _ if target.is_some() => Err(Remark::new(&tr!(env.language, "battle-other-board"), Tone::Bad)),
            _ if session.allows(Act::Answer) => Err(Remark::new(&tr!(env.language, "paper-answer-first"), Tone::Bad)),
            _ => {
                if let Some(talk) = &mut self.talk {
                    talk.say(Occasion::NotYourTurn);
                }
                Err(Remark::new(&tr!(env.language, "battle-not-your-turn"), Tone::Bad))
            }
        }
    }

    fn fire(&mut self, env: &Env, session: &mut Session, cell: Cell) -> Result<(), Remark> {
        let target = session.view().target;
        aiming::fire(session, env, cell)?;
        if let Some(owner) = target {
            self.cursors[owner] = cell;
        }
        self.remark = None;
        self.typed.clear();
        Ok(())
    }

    fn show_ending(&mut self, ui: &mut Ui, env: &Env, requests: &mut Requests, page: Rect, session: &mut Session) {
        let scene = self.scene(session);
        let mut behind = ui.new_child(egui::UiBuilder::new().id_salt("behind"));
        behind.set_opacity(0.3);
        self.paint_boards(&behind, env, &scene, boards::lay_out(ui, page.shrink2(vec2(0.0, 50.0)), &scene));
        let line = self.talk.as_ref().map(|talk| (talk.side, talk.line()));
        let Some(ending) = &mut self.ending else { return };
        if let Some(choice) = ending.show(ui, env, requests, page, session, line) {
            self.follow_choice(choice, env, requests, session);
        }
    }

    fn follow_choice(&mut self, choice: Choice, env: &Env, requests: &mut Requests, session: &mut Session) {
        if let Some(ending) = &mut self.ending {
            ending.is_open = choice == Choice::Result || (ending.is_open && choice == Choice::Rematch);
        }
        match choice {
            Choice::Result | Choice::Boards => {}
            Choice::Review => requests.open(Review::new(env, session.game().clone())),
            Choice::Print => requests.command(Command::Print),
            Choice::Home => requests.command(Command::Home),
            Choice::CheckFleet => self.paper.begin_check(session.game()),
            Choice::Rematch => {
                if let Err(error) = session.rematch() {
                    requests.warn(env.language.move_error(&error, session.game().rules().notation()));
                }
            }
        }
    }

    fn confirm_resigning(&mut self, ui: &Ui, env: &Env, session: &mut Session) {
        let language = env.language;
        let Some(loser) = session.resigner().filter(|_| self.resigning) else {
            self.resigning = false;
            return;
        };
        let consequence = tr!(language, "resign-consequence", name = language.player(session.game(), loser.other()));
        let (question, yes) = (tr!(language, "resign-question"), tr!(language, "resign-yes"));
        let Some(agreed) = page::confirm(ui.ctx(), env, &question, &consequence, &yes) else { return };
        self.resigning = false;
        if agreed && let Err(error) = session.resign() {
            self.remark = Some(Remark::new(&language.move_error(&error, session.game().rules().notation()), Tone::Bad));
        }
    }
}

fn sound_of(answer: Answer) -> Sound {
    match answer {
        Answer::Miss => Sound::Miss,
        Answer::Hit => Sound::Hit,
        Answer::Sunk(_) => Sound::Sunk,
    }
}
