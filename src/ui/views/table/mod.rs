//! The open game. It shows whichever view the game's state calls for.

mod aiming;
mod battle;
mod connection;
mod curtain;
mod headline;
mod paper;
mod placement;
mod rating;

use crate::game::{Game, GameId, Mode, Outcome, Placement, Seat, Side};
use crate::rules::{Answer, Fleet};
use crate::session::{Prompt, Session};
use crate::text::tr;
use crate::ui::parts::board::rules_footer;
use crate::ui::parts::page;
use crate::ui::platform::Sound;
use crate::ui::shell::Shell;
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
    /// The autosave failure that the user has been told of.
    told_unsaved: Option<String>,
    warned_before_leaving: bool,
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
            told_unsaved: None,
            warned_before_leaving: false,
            session,
        }
    }

    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    pub fn saved_as(&mut self, path: PathBuf, id: GameId) {
        if id == self.session.game().id {
            (self.file, self.warned_before_leaving) = (Some(path), true);
        }
    }

    /// Whether leaving now would lose moves that the user has not been warned about.
    pub fn warn_before_leaving(&mut self) -> bool {
        let game = self.session.game();
        let at_risk = self.session.unsaved().is_some() && !game.is_blank() && game.outcome().is_none();
        at_risk && !std::mem::replace(&mut self.warned_before_leaving, true)
    }

    /// Hides any secret ships, before another view covers this one.
    pub fn draw_curtain(&mut self) {
        self.unveiled = None;
        self.battle.stop_peeking();
    }

    /// Puts a kept layout on the board, if a fleet of its kind is being placed.
    pub fn takes_layout(&mut self, fleet: &Fleet) -> bool {
        self.follow_prompt();
        let placing = self.placing.as_mut().filter(|placing| placing.editor.draft().setup() == fleet.setup());
        placing.map(|placing| placing.editor.set(fleet.as_draft().clone())).is_some()
    }

    pub fn advance(&mut self, context: &egui::Context, shell: &mut Shell) {
        self.session.poll().into_iter().for_each(|pause| context.request_repaint_after(pause));
        shell.report(std::mem::take(&mut self.session.set_aside));
        let unsaved = self.session.unsaved().map(|error| shell.language.file_fault(&error.fault));
        if unsaved != self.told_unsaved {
            let folder = shell.around.store.folder().display().to_string();
            unsaved
                .iter()
                .for_each(|cause| shell.warn(tr!(shell.language, "autosave-failed", folder = &folder, cause = cause)));
            self.told_unsaved = unsaved;
        }
        self.notice_progress(shell);
    }

    fn notice_progress(&mut self, shell: &mut Shell) {
        let game = self.session.game();
        let (before, now) = (self.seen, Progress::of(game));
        if now == before {
            return;
        }
        (self.seen, self.warned_before_leaving) = (now, false);
        if now.id != before.id {
            (self.file, self.placing, self.unveiled, self.battle) = (None, None, None, Battle::new(game));
        } else if let Some(winner) = now.outcome.filter(|_| before.outcome.is_none()).and_then(Outcome::winner) {
            shell.play(if game.mode().you().is_none_or(|you| you == winner) { Sound::Win } else { Sound::Loss });
        } else if let Some(last) = game.moves().last().filter(|_| now.moves > before.moves) {
            shell.play(match last.shot.answer {
                Answer::Miss => Sound::Miss,
                Answer::Hit => Sound::Hit,
                Answer::Sunk(_) => Sound::Sunk,
            });
        }
    }

    /// Each side gets an editor of its own, so no undo step leads to the other's ships.
    fn follow_prompt(&mut self) {
        let game = self.session.game();
        let side = match self.session.prompt() {
            Prompt::Place(side) => Some(side),
            _ => None,
        };
        self.placing.take_if(|placing| Some(placing.side) != side);
        if let Some((side, Placement::Draft(draft))) =
            side.map(|side| (side, game.placement(side))).filter(|_| self.placing.is_none())
        {
            self.placing = Some(Placing::new(side, draft.clone(), game.mode()));
        }
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.notice_progress(shell);
        self.follow_prompt();
        let (mut rect, game) = (ui.max_rect(), self.session.game());
        if game.seat(Side::Two) == Seat::Remote
            && game.pact.as_ref().is_some_and(|pact| pact.round == 0 && pact.peer.lot_hash.is_none())
        {
            rect = page::narrowed(rect, page::NARROW_WIDTH);
            rules_footer(ui, shell, &mut rect, game.rules());
            return self.connection.lobby(ui, shell, rect, &self.session);
        }
        match &mut self.placing {
            Some(placing) if game.mode() == Mode::OneScreen && self.unveiled != Some(placing.side) => {
                if curtain::hand_over(ui, shell, rect, game, placing.side) {
                    self.unveiled = Some(placing.side);
                }
            }
            Some(placing) => {
                rect = page::narrowed(rect, page::WIDTH_WITH_BOARD);
                rules_footer(ui, shell, &mut rect, game.rules());
                self.connection.strip(ui, shell, &mut rect, &mut self.session);
                placing.show(ui, shell, rect, &mut self.session);
            }
            None => self.battle.show(ui, shell, rect, &mut self.session, &mut self.connection),
        }
        if Progress::of(self.session.game()) != self.seen {
            ui.ctx().request_repaint();
        }
    }
}
