//! Runs a game with no window: whose turn it is, asking the computer or the socket, autosaving.

mod joining;
mod opening;
mod task;
mod wire;

pub use joining::{Joining, Offer};
pub use opening::OpenError;
pub use task::{Progress, Task, Wake};
pub use wire::{Contact, Wire};

use crate::game::{Game, GameId, MoveError, Phase, Placement, Seat, Side, Stop};
use crate::net::Timing;
use crate::opponent::Opponent;
use crate::rules::{Answer, Cell, Draft, Fleet, FleetError, Ship, Shot};
use crate::store::{Records, SetAside, Slot, Store, StoreError};
use std::net::Ipv4Addr;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// How often a failed autosave is tried again.
const SAVE_RETRY: Duration = Duration::from_secs(3);

/// What a session needs from the program around it.
#[derive(Clone)]
pub struct Surroundings {
    pub store: Store,
    /// Called from other threads when [`Session::poll`] has something to do.
    pub wake: Wake,
    /// The pause before the computer's shot, so that it can be followed.
    pub pace: Duration,
    /// The address that a host listens on.
    pub listen: Ipv4Addr,
    pub timing: Timing,
}

impl Surroundings {
    /// No pauses, and nothing beyond this machine.
    pub fn local(store: Store) -> Self {
        Self {
            store,
            wake: Arc::new(|| {}),
            pace: Duration::ZERO,
            listen: Ipv4Addr::LOCALHOST,
            timing: Timing::default(),
        }
    }
}

/// What the people at the screen are to do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    Place(Side),
    /// Name a cell for this side: their own shot, or the call of the player on paper.
    Shoot(Side),
    /// Enter what the player on paper answers to this shot.
    Answer(Cell),
    /// The computer or the other machine is to act.
    Wait,
    Over,
}

enum Thought {
    Fleet(Side, Option<Fleet>),
    Shot(Option<Cell>),
}

pub struct Session {
    game: Game,
    around: Surroundings,
    slot: Option<Slot>,
    /// Why the latest state is not on disk, and when that was.
    unsaved: Option<(StoreError, Instant)>,
    /// Trouble with the records, for the window to show.
    pub set_aside: Vec<SetAside>,
    thinking: Option<Task<Thought>>,
    changed: Instant,
    /// A shot at the player on paper that awaits its answer.
    call: Option<Cell>,
    wire: Option<Wire>,
    /// A game that was already over in the file it came from is only being looked at.
    ended_elsewhere: Option<GameId>,
}

impl Session {
    fn new(game: Game, slot: Option<Slot>, around: &Surroundings) -> Self {
        Self {
            game,
            around: around.clone(),
            slot,
            unsaved: None,
            set_aside: Vec::new(),
            thinking: None,
            changed: Instant::now(),
            call: None,
            wire: None,
            ended_elsewhere: None,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn wire(&self) -> Option<&Wire> {
        self.wire.as_ref()
    }

    pub fn unsaved(&self) -> Option<&StoreError> {
        self.unsaved.as_ref().map(|(error, _)| error)
    }

    pub fn prompt(&self) -> Prompt {
        let in_step = self.wire.as_ref().is_none_or(|wire| wire.contact == Contact::InStep);
        let calling = self.game.pact.as_ref().is_some_and(|pact| pact.call.is_some());
        match (self.game.phase(), self.call) {
            (Phase::Over(_), _) => Prompt::Over,
            (Phase::Placing(side), _) if self.game.seat(side) == Seat::Person => Prompt::Place(side),
            (Phase::Turn(_), Some(cell)) => Prompt::Answer(cell),
            (Phase::Turn(side), None)
                if matches!(self.game.seat(side), Seat::Person | Seat::Paper) && in_step && !calling =>
            {
                Prompt::Shoot(side)
            }
            _ => Prompt::Wait,
        }
    }

    pub fn set_draft(&mut self, draft: Draft) {
        if let Prompt::Place(side) = self.prompt() {
            self.game.set_draft(side, draft);
            self.commit();
        }
    }

    /// Fixes the fleet that is being placed.
    pub fn ready(&mut self) -> Result<(), FleetError> {
        if let Prompt::Place(side) = self.prompt() {
            self.game.fix_fleet(side)?;
            self.commit();
        }
        Ok(())
    }

    /// Fires for the side whose turn it is. On paper, a call can be changed until it is answered.
    pub fn shoot(&mut self, cell: Cell) -> Result<(), MoveError> {
        let changes_own_call = self.call.is_some() && self.game.seat(Side::One) == Seat::Person;
        if !matches!(self.prompt(), Prompt::Shoot(_)) && !changes_own_call {
            return Err(MoveError::OutOfTurn);
        }
        let by = self.game.check_shot(cell)?;
        match (self.game.seat(by.other()), &mut self.game.pact) {
            (Seat::Paper, _) => {
                self.call = Some(cell);
                return Ok(());
            }
            (_, Some(pact)) => pact.call = Some((cell.column(), cell.row())),
            (_, None) => drop(self.game.fire(cell)?),
        }
        self.commit();
        Ok(())
    }

    /// Enters what the player on paper answered.
    pub fn answer(&mut self, answer: Answer) -> Result<(), MoveError> {
        let cell = self.call.ok_or(MoveError::OutOfTurn)?;
        self.game.record(Shot { cell, answer })?;
        self.call = None;
        self.commit();
        Ok(())
    }

    /// Takes the result of [`Game::rewound`] or [`Game::corrected`].
    pub fn amend(&mut self, amended: Game) {
        if amended.id == self.game.id && self.game.mode().is_on_paper() {
            self.call = self
                .call
                .filter(|_| amended.moves().len() == self.game.moves().len() && amended.phase() == self.game.phase());
            self.thinking = None;
            self.game = amended;
            self.commit();
        }
    }

    pub fn end(&mut self, stop: Stop) {
        self.game.end(stop);
        (self.call, self.thinking) = (None, None);
        self.game.pact.iter_mut().for_each(|pact| pact.call = None);
        self.commit();
    }

    /// Enters the fleet that the player on paper shows at the end.
    pub fn reveal(&mut self, ships: Vec<Ship>) {
        if self.game.mode().is_on_paper() {
            self.game.reveal(ships);
            self.commit();
        }
    }

    /// Notes that a hint is given, where one may be.
    pub fn take_hint(&mut self) -> bool {
        let allowed =
            matches!(self.game.seat(Side::Two), Seat::Computer(_)) && self.prompt() == Prompt::Shoot(Side::One);
        if allowed && !self.game.hinted {
            self.game.hinted = true;
            self.commit();
        }
        allowed
    }

    /// Starts the same game afresh. Over the network it waits until both sides have asked.
    pub fn rematch(&mut self) {
        let is_over = self.game.outcome().is_some();
        match &mut self.game.pact {
            _ if !is_over => {}
            Some(pact) => {
                pact.wants_rematch = true;
                // A finished game that was reopened has no connection yet.
                if let Some(Err(error)) = self.wire.is_none().then(|| self.connect()) {
                    log::warn!("{error}");
                }
                self.commit();
            }
            None => self.begin_next_game(),
        }
    }

    fn begin_next_game(&mut self) {
        let pact = self.game.pact.as_ref().map(|pact| pact.next_round());
        self.game = Game::new(self.game.plan().clone(), rand::random());
        self.game.pact = pact;
        self.commit();
    }

    /// Does what is due, without blocking. Returns how soon to call again, if no wake comes first.
    pub fn poll(&mut self) -> Option<Duration> {
        if self.unsaved.as_ref().is_some_and(|(_, since)| since.elapsed() >= SAVE_RETRY) {
            self.commit();
        }
        self.poll_wire();
        let pause = self.poll_computer();
        pause.or(self.unsaved.as_ref().map(|_| SAVE_RETRY))
    }

    fn poll_computer(&mut self) -> Option<Duration> {
        if self.thinking.is_none() && self.call.is_none() {
            self.thinking = self.start_thinking();
        }
        let thinking = self.thinking.as_mut()?;
        let pause = self.around.pace.saturating_sub(self.changed.elapsed());
        if matches!(self.game.phase(), Phase::Turn(_)) && !pause.is_zero() {
            return Some(pause);
        }
        let thought = thinking.take()?;
        self.thinking = None;
        match thought {
            Thought::Fleet(side, fleet) => {
                self.game.set_draft(side, fleet?.as_draft().clone());
                self.game.fix_fleet(side).ok()?;
            }
            Thought::Shot(cell) if self.game.mode().is_on_paper() => {
                self.call = cell;
                return Some(Duration::ZERO);
            }
            Thought::Shot(cell) => drop(self.game.fire(cell?).ok()?),
        }
        self.commit();
        Some(Duration::ZERO)
    }

    fn start_thinking(&self) -> Option<Task<Thought>> {
        let (side, level) = Side::BOTH.into_iter().find_map(|side| match self.game.seat(side) {
            Seat::Computer(level) => Some((side, level)),
            _ => None,
        })?;
        let opponent = Opponent { level, seed: self.game.seed() };
        let known = self.game.known(side).clone();
        if matches!(self.game.placement(side), Placement::Draft(_)) && self.game.outcome().is_none() {
            Some(Task::spawn(&self.around.wake, move || Thought::Fleet(side, opponent.place(known.setup()))))
        } else {
            (self.game.phase() == Phase::Turn(side))
                .then(|| Task::spawn(&self.around.wake, move || Thought::Shot(opponent.shoot(&known))))
        }
    }

    /// Puts the game on disk, and only then tells the other machine.
    fn commit(&mut self) {
        self.changed = Instant::now();
        self.unsaved = self.autosave().err().map(|error| (error, Instant::now()));
        if self.game.outcome().is_some() && self.ended_elsewhere != Some(self.game.id) {
            let counted =
                self.around.store.update(&mut self.set_aside, |records: &mut Records| records.count(&self.game));
            self.set_aside.extend(counted.err().map(|error| SetAside { error, moved_to: None }));
        }
        self.publish();
    }

    fn autosave(&mut self) -> Result<(), StoreError> {
        if self.slot.is_none() && (!self.game.is_blank() || self.game.pact.is_some()) {
            self.slot = Some(self.around.store.new_slot()?);
        }
        self.slot.as_ref().map_or(Ok(()), |slot| slot.write(&self.game))
    }
}

impl Drop for Session {
    /// Leaving a finished or untouched game takes it off the list of games to continue.
    fn drop(&mut self) {
        let awaits_reveal = self.wire.is_some() && self.game.revealed().is_none() && self.game.stop().is_none();
        let finished = self.game.outcome().is_some() && !awaits_reveal;
        if let Some(slot) = self.slot.take().filter(|_| (finished || self.game.is_blank()) && !std::thread::panicking())
            && let Err(error) = slot.discard()
        {
            log::warn!("{error:?}");
        }
    }
}
