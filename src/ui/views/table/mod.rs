//! The open game. It shows whichever view the game's state calls for.

mod aiming;
mod battle;
mod connection;
mod curtain;
mod headline;
mod paper;
mod placement;

use crate::game::{Game, GameId, Outcome, Side};
use crate::rules::{Answer, Draft};
use crate::session::{Act, Prompt, Session};
use crate::ui::commands::Command;
use crate::ui::env::Env;
use crate::ui::parts::board::rules_footer;
use crate::ui::parts::page;
use crate::ui::platform::Sound;
use crate::ui::stored;
use crate::ui::view::{Requests, View};
use battle::Battle;
use connection::Connection;
use egui::Ui;
use placement::Placing;
use std::path::{Path, PathBuf};

pub struct Table {
    pub session: Session,
    /// Where Save writes.
    file: Option<PathBuf>,
    /// How the game stood when it was last looked at.
    seen: Progress,
    placing: Option<Placing>,
    battle: Battle,
    connection: Connection,
    /// At one screen, the side whose ships the curtain is open on.
    unveiled: Option<Side>,
    /// The game as Save last wrote it.
    saved: Option<Game>,
}

#[derive(Clone, Copy, PartialEq)]
struct Progress {
    id: GameId,
    moves: usize,
    outcome: Option<Outcome>,
}

impl Progress {
    fn of(game: &Game) -> Self {
        Self { id: game.id, moves: game.moves().len(), outcome: game.outcome() }
    }
}

impl Table {
    pub fn new(session: Session, file: Option<PathBuf>) -> Self {
        Self {
            file,
            seen: Progress::of(session.game()),
            placing: None,
            battle: Battle::new(session.game()),
            connection: Connection::default(),
            unveiled: None,
            saved: None,
            session,
        }
    }

    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    pub fn saved_as(&mut self, path: PathBuf, id: GameId) {
        if id == self.session.game().id {
            self.file = Some(path);
            self.saved = Some(self.session.game().clone());
        }
    }

    /// Whether the game as it stands is neither autosaved nor in a file.
    pub fn would_be_lost(&self) -> bool {
        let game = self.session.game();
        self.session.unsaved().is_some() && !game.is_blank() && self.saved.as_ref() != Some(game)
    }

    /// Returns whether a fleet of this kind is being placed, and so took the ships.
    pub fn put_on_board(&mut self, draft: &Draft) -> bool {
        self.follow_prompt();
        let Some(placing) = self.placing.as_mut().filter(|placing| placing.editor.draft().setup() == draft.setup())
        else {
            return false;
        };
        placing.editor.set(draft.clone());
        self.session.set_draft(draft.clone()).is_ok()
    }

    fn is_behind_curtain(&self, placing: &Placing) -> bool {
        self.session.view().shares_screen() && self.unveiled != Some(placing.side)
    }

    pub fn advance(&mut self, context: &egui::Context, env: &Env, requests: &mut Requests) {
        self.session.poll().into_iter().for_each(|pause| context.request_repaint_after(pause));
        stored::report(env, requests, &std::mem::take(&mut self.session.set_aside));
        self.notice_progress(requests);
    }

    fn notice_progress(&mut self, requests: &mut Requests) {
        let game = self.session.game();
        let (before, now) = (self.seen, Progress::of(game));
        if now == before {
            return;
        }
        self.seen = now;
        if now.id != before.id {
            (self.file, self.placing, self.unveiled, self.battle) = (None, None, None, Battle::new(game));
        } else if let Some(winner) = now.outcome.filter(|_| before.outcome.is_none()).and_then(Outcome::winner) {
            requests.sound(if game.you().is_none_or(|you| you == winner) { Sound::Win } else { Sound::Loss });
        } else if let Some(last) = game.moves().last().filter(|_| now.moves > before.moves) {
            requests.sound(match last.shot.answer {
                Answer::Miss => Sound::Miss,
                Answer::Hit => Sound::Hit,
                Answer::Sunk(_) => Sound::Sunk,
            });
        }
    }

    /// Each side gets an editor of its own, so no undo step leads to the other's ships.
    fn follow_prompt(&mut self) {
        let view = self.session.view();
        self.placing.take_if(|placing| view.prompt != Prompt::Place(placing.side));
        if let (Prompt::Place(side), Some(draft), None) = (view.prompt, view.draft, &self.placing) {
            self.placing = Some(Placing::new(side, draft.clone(), self.session.allows(Act::CopyFleet)));
        }
    }
}

impl View for Table {
    fn show(&mut self, ui: &mut Ui, env: &Env, requests: &mut Requests) {
        self.notice_progress(requests);
        self.follow_prompt();
        let (mut rect, game) = (ui.max_rect(), self.session.game());
        if self.session.view().awaits_guest {
            rect = page::narrowed(rect, page::NARROW_WIDTH);
            rules_footer(ui, env, &mut rect, game.rules());
            return self.connection.lobby(ui, env, requests, rect, &self.session);
        }
        match &mut self.placing {
            Some(placing) if game.you().is_none() && self.unveiled != Some(placing.side) => {
                if curtain::hand_over(ui, env, rect, game, placing.side) {
                    self.unveiled = Some(placing.side);
                }
            }
            Some(placing) => {
                rect = page::narrowed(rect, page::WIDTH_WITH_BOARD);
                rules_footer(ui, env, &mut rect, game.rules());
                self.connection.strip(ui, env, requests, &mut rect, &mut self.session);
                placing.show(ui, env, requests, rect, &mut self.session);
            }
            None => self.battle.show(ui, env, requests, rect, &mut self.session, &mut self.connection),
        }
        if Progress::of(self.session.game()) != self.seen {
            ui.ctx().request_repaint();
        }
    }

    fn commands(&self) -> Vec<Command> {
        match &self.placing {
            Some(placing) if self.is_behind_curtain(placing) => Vec::new(),
            Some(placing) => placing.editor.commands(),
            None => self.battle.commands(&self.session),
        }
    }

    fn run(&mut self, command: Command, context: &egui::Context, env: &Env, _: &mut Requests) {
        match &mut self.placing {
            Some(placing) => placing.editor.run(command, context, env, self.session.game().rules().notation()),
            None => self.battle.run(command, context, env, &mut self.session),
        }
    }

    /// Hides any secret ships.
    fn covered(&mut self) {
        self.unveiled = None;
        self.battle.stop_peeking();
        if let Some(placing) = &mut self.placing {
            placing.rating.pause();
        }
    }

    fn closes_on_escape(&self) -> bool {
        false
    }
}
