//! One game: its rules, who sits on each side, and the list of moves.
//!
//! Marks, turn and winner are derived from the moves. Playing and loading take the same path.

mod audit;
mod contradiction;
mod corrections;
mod pact;
mod seats;
mod written;

pub use audit::Verdict;
pub use contradiction::{Contradiction, Reason};
pub use pact::{Pact, Peer, Role, Secret, Token};
pub use seats::{Mode, Name, NameTooLong, PerSide, Seat, Side};
pub use written::WrittenMove;

use crate::rules::{Answer, Cell, Draft, Fleet, FleetError, Knowledge, Rules, Ship, Shot, ShotError};
use crate::solver::{self, Dice, Fit};
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

/// Stays the same through every save of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct GameId(pub u64);

/// What is agreed before a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub mode: Mode,
    pub rules: Rules,
    pub names: PerSide<Name>,
    /// Who starts; `None` draws lots.
    pub starter: Option<Side>,
}

/// What this program has of one side's ships.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Placement {
    Draft(Draft),
    Fixed(Fleet),
    /// They are on paper or on another machine.
    Unseen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub by: Side,
    pub shot: Shot,
}

/// An ending that the moves do not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stop {
    Resigned(Side),
    /// A fleet on paper turned out to be illegal.
    Void,
    /// Two machines disagree about what happened.
    Disputed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    SunkAll(Side),
    Stopped(Stop),
    /// The other machine's last answer fits no legal fleet.
    CaughtLying,
}

impl Outcome {
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::SunkAll(winner) => Some(winner),
            Self::Stopped(Stop::Resigned(loser)) => Some(loser.other()),
            Self::CaughtLying => Some(Side::One),
            Self::Stopped(Stop::Void | Stop::Disputed) => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Placing(Side),
    /// The other machine has not placed yet.
    Waiting,
    Turn(Side),
    Over(Outcome),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MoveError {
    NotStarted,
    Over,
    OutOfTurn,
    Shot(ShotError),
    /// It is not what the fleet, which this program has, would answer.
    FalseAnswer,
    /// A length is given where the rules announce none, or the reverse.
    LengthRule,
    Impossible(Contradiction),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub id: GameId,
    /// Whether the player has asked for a hint.
    pub hinted: bool,
    /// Present in a network game.
    pub pact: Option<Pact>,
    plan: Plan,
    seed: u64,
    fleets: PerSide<Placement>,
    first: Option<Side>,
    moves: Vec<Move>,
    known: PerSide<Knowledge>,
    stop: Option<Stop>,
    caught_lying: bool,
    revealed: Option<Vec<Ship>>,
}

impl Game {
    /// Everything random in the game follows from `seed`, but a network game's lot.
    pub fn new(plan: Plan, seed: u64) -> Self {
        let setup = plan.rules.setup();
        let dice = &mut Dice::seed_from_u64(seed);
        let lot = if dice.random() { Side::One } else { Side::Two };
        Self {
            id: GameId(dice.random()),
            hinted: false,
            pact: None,
            seed,
            fleets: PerSide::from_fn(|side| match plan.mode.seat(side) {
                Seat::Person | Seat::Computer(_) => Placement::Draft(Draft::new(setup)),
                Seat::Paper | Seat::Remote | Seat::Empty => Placement::Unseen,
            }),
            first: (!matches!(plan.mode, Mode::Network | Mode::Practice)).then_some(plan.starter.unwrap_or(lot)),
            moves: Vec::new(),
            known: PerSide::from_fn(|_| Knowledge::new(setup)),
            stop: None,
            caught_lying: false,
            revealed: None,
            plan,
        }
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn rules(&self) -> &Rules {
        &self.plan.rules
    }

    pub fn mode(&self) -> Mode {
        self.plan.mode
    }

    pub fn seat(&self, side: Side) -> Seat {
        self.plan.mode.seat(side)
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn first(&self) -> Option<Side> {
        self.first
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn stop(&self) -> Option<Stop> {
        self.stop
    }

    /// What `shooter` knows of the other side's fleet.
    pub fn known(&self, shooter: Side) -> &Knowledge {
        &self.known[shooter]
    }

    /// A side's ships, secret or not. Anything shown to a person goes through [`Game::open_ships`].
    pub fn placement(&self, side: Side) -> &Placement {
        &self.fleets[side]
    }

    /// Whether a side's ships must be kept from someone at this screen.
    pub fn is_secret(&self, side: Side) -> bool {
        let own = self.seat(side) == Seat::Person && self.mode() != Mode::OneScreen;
        !own && self.outcome().is_none()
    }

    /// The ships that anyone at this screen may see.
    pub fn open_ships(&self, side: Side) -> &[Ship] {
        match &self.fleets[side] {
            _ if self.is_secret(side) => &[],
            Placement::Draft(draft) => draft.ships(),
            Placement::Fixed(fleet) => fleet.ships(),
            Placement::Unseen => self.revealed.as_deref().unwrap_or_default(),
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let sunk_all = Side::BOTH.into_iter().find(|&side| self.known[side].all_sunk());
        (self.caught_lying.then_some(Outcome::CaughtLying))
            .or(self.stop.map(Outcome::Stopped))
            .or(sunk_all.map(Outcome::SunkAll))
    }

    pub fn phase(&self) -> Phase {
        let placing = Side::BOTH.into_iter().find(|&side| matches!(self.fleets[side], Placement::Draft(_)));
        match (self.outcome(), placing, self.first, self.moves.last()) {
            (Some(outcome), ..) => Phase::Over(outcome),
            (_, Some(side), ..) => Phase::Placing(side),
            (_, _, None, _) => Phase::Waiting,
            (_, _, Some(first), None) => Phase::Turn(first),
            (.., Some(last)) if self.rules().gives_extra_shot() && last.shot.answer.struck() => Phase::Turn(last.by),
            (.., Some(last)) => Phase::Turn(last.by.other()),
        }
    }

    /// Replaces a side's draft. A fixed fleet stays as it is.
    pub fn set_draft(&mut self, side: Side, draft: Draft) {
        if matches!(self.fleets[side], Placement::Draft(_)) && draft.setup() == self.rules().setup() {
            self.fleets[side] = Placement::Draft(draft);
        }
    }

    /// Fixes a side's draft as its fleet. In practice it stays a draft.
    pub fn fix_fleet(&mut self, side: Side) -> Result<(), FleetError> {
        if let Placement::Draft(draft) = &self.fleets[side]
            && self.mode() != Mode::Practice
        {
            self.fleets[side] = Placement::Fixed(draft.to_fleet()?);
        }
        Ok(())
    }

    /// Says who starts, as a save or a network lot tells. It cannot change after the first shot.
    pub fn set_first(&mut self, first: Side) {
        if self.moves.is_empty() && self.mode() != Mode::Practice {
            self.first = Some(first);
        }
    }

    pub fn set_name(&mut self, side: Side, name: Name) {
        self.plan.names[side] = name;
    }

    /// Ends a game that is still going.
    pub fn end(&mut self, stop: Stop) {
        if self.outcome().is_none() && self.mode() != Mode::Practice {
            self.stop = Some(stop);
        }
    }

    /// Whose shot at `cell` would count now.
    pub fn check_shot(&self, cell: Cell) -> Result<Side, MoveError> {
        match self.phase() {
            Phase::Turn(side) => self.known[side].check(cell).map(|()| side).map_err(MoveError::Shot),
            Phase::Over(_) => Err(MoveError::Over),
            Phase::Placing(_) | Phase::Waiting => Err(MoveError::NotStarted),
        }
    }

    /// Fires at a fleet that this program has, and returns the answer.
    pub fn fire(&mut self, cell: Cell) -> Result<Answer, MoveError> {
        let by = self.check_shot(cell)?;
        let answer = self.true_answer(by, cell).ok_or(MoveError::OutOfTurn)?;
        self.apply(Shot { cell, answer }).map(|()| answer)
    }

    /// Adds a shot together with its answer, or leaves the game as it was.
    pub fn record(&mut self, shot: Shot) -> Result<(), MoveError> {
        self.replay(&[shot]).map_err(|(_, error)| error)
    }

    /// Adds all of the shots or none. An error comes with the index of its move.
    pub fn replay(&mut self, shots: &[Shot]) -> Result<(), (usize, MoveError)> {
        let mut longer = self.clone();
        for &shot in shots {
            longer.apply(shot).map_err(|error| (longer.moves.len(), error))?;
        }
        let unseen_was_shot =
            longer.known[Side::One] != self.known[Side::One] && self.fleets[Side::Two] == Placement::Unseen;
        if unseen_was_shot && solver::fit(&longer.known[Side::One]) == Fit::Cannot {
            let contradiction = Contradiction::first_in(&longer);
            // Someone on paper can be asked again. A machine's answer is final.
            if self.mode() != Mode::Network {
                return Err((contradiction.at, MoveError::Impossible(contradiction)));
            }
            longer.cut_to(contradiction.at + 1);
            longer.caught_lying = true;
        }
        *self = longer;
        Ok(())
    }

    fn true_answer(&self, by: Side, cell: Cell) -> Option<Answer> {
        match &self.fleets[by.other()] {
            Placement::Fixed(fleet) => {
                Some(fleet.answer(self.known[by].fired(), cell, self.rules().announces_length()))
            }
            Placement::Draft(_) | Placement::Unseen => None,
        }
    }

    fn apply(&mut self, shot: Shot) -> Result<(), MoveError> {
        let by = self.check_shot(shot.cell)?;
        if matches!(shot.answer, Answer::Sunk(told) if told.is_some() != self.rules().announces_length()) {
            return Err(MoveError::LengthRule);
        }
        if self.true_answer(by, shot.cell).is_some_and(|truth| truth != shot.answer) {
            return Err(MoveError::FalseAnswer);
        }
        self.known[by].record(shot).map_err(MoveError::Shot)?;
        self.moves.push(Move { by, shot });
        Ok(())
    }

    fn cut_to(&mut self, moves: usize) {
        self.moves.truncate(moves);
        self.known = PerSide::from_fn(|side| self.known_after(side, moves));
    }

    /// What `shooter` knew once the game's first `moves` moves were made.
    pub fn known_after(&self, shooter: Side, moves: usize) -> Knowledge {
        let mut known = Knowledge::new(self.rules().setup());
        for made in self.moves.iter().take(moves).filter(|made| made.by == shooter) {
            let recorded = known.record(made.shot);
            debug_assert!(recorded.is_ok(), "the move counted when it was made");
        }
        known
    }

    /// The moves, by index, as the lines of a two-column list.
    pub fn move_rows(&self) -> Vec<PerSide<Option<usize>>> {
        let mut rows: Vec<PerSide<Option<usize>>> = Vec::new();
        for (at, made) in self.moves.iter().enumerate() {
            match rows.last_mut() {
                Some(row) if Some(made.by) != self.first && row[made.by].is_none() => row[made.by] = Some(at),
                _ => rows.push(PerSide::from_fn(|side| (side == made.by).then_some(at))),
            }
        }
        rows
    }

    /// The number that the list of moves shows beside a move.
    pub fn row_number(&self, at: usize) -> usize {
        self.move_rows().iter().take_while(|row| row.one.max(row.two) < Some(at)).count() + 1
    }

    /// Whether nothing would be lost by dropping the game.
    pub fn is_blank(&self) -> bool {
        let untouched = |side| match (&self.fleets[side], self.seat(side)) {
            (Placement::Draft(draft), _) => draft.ships().is_empty(),
            (_, seat) => seat != Seat::Person,
        };
        let has_guest = self.pact.as_ref().is_some_and(|pact| pact.peer.lot_hash.is_some());
        self.moves.is_empty() && !has_guest && Side::BOTH.into_iter().all(untouched)
    }
}
