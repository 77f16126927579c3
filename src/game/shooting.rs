//! Aiming, calling and answering shots.

use super::{Contradiction, Game, Move, MoveError, Phase, Placement, Seat, Side};
use crate::rules::{Answer, Cell, CellSet, Shot, ShotError};
use crate::solver::{self, Fit};

impl Game {
    /// The side whose turn it is.
    pub fn shooter(&self) -> Result<Side, MoveError> {
        match self.phase() {
            Phase::Turn(side) => Ok(side),
            Phase::Over(_) => Err(MoveError::Over),
            Phase::Placing(_) | Phase::Waiting => Err(MoveError::NotStarted),
        }
    }

    /// Whose shot at `cell` would count now.
    pub fn check_shot(&self, cell: Cell) -> Result<Side, MoveError> {
        let side = self.shooter()?;
        self.known[side].check(cell).map_err(MoveError::Shot)?;
        Ok(side)
    }

    /// The cells of a salvo that are chosen but not yet called.
    pub fn aimed(&self) -> &[Cell] {
        &self.aimed
    }

    /// The cells that are called and await their answers, in order.
    pub fn pending(&self) -> &[Cell] {
        &self.pending
    }

    /// Sets the sights on some of this turn's cells. Nothing is promised by it.
    pub fn aim(&mut self, cells: &[Cell]) -> Result<(), MoveError> {
        self.check_cells(cells)?;
        self.aimed = cells.to_vec();
        Ok(())
    }

    /// Names every cell of this turn.
    pub fn call(&mut self, cells: &[Cell]) -> Result<(), MoveError> {
        self.check_cells(cells)?;
        if cells.len() != self.shots_due() {
            return Err(MoveError::ShotCount(self.shots_due()));
        }
        self.aimed.clear();
        self.pending = cells.to_vec();
        Ok(())
    }

    /// Takes back the calls that have no answer yet.
    pub fn take_back_call(&mut self) -> Vec<Cell> {
        std::mem::take(&mut self.pending)
    }

    fn check_cells(&self, cells: &[Cell]) -> Result<(), MoveError> {
        self.shooter()?;
        if !self.pending.is_empty() {
            return Err(MoveError::OutOfTurn);
        }
        let mut named = CellSet::EMPTY;
        for &cell in cells {
            self.check_shot(cell)?;
            if named.contains(cell) {
                return Err(MoveError::Shot(ShotError::Repeated(cell)));
            }
            named.insert(cell);
        }
        if cells.len() > self.shots_due() {
            return Err(MoveError::ShotCount(self.shots_due()));
        }
        Ok(())
    }

    /// Fires the turn's next shot at a fleet that this program has, and returns the answer.
    pub fn fire(&mut self, cell: Cell) -> Result<Answer, MoveError> {
        let by = self.check_shot(cell)?;
        let answer = self.true_answer(by, cell).ok_or(MoveError::OutOfTurn)?;
        self.apply(Shot { cell, answer })?;
        Ok(answer)
    }

    /// Adds a shot together with its answer, or leaves the game as it was.
    pub fn record(&mut self, shot: Shot) -> Result<(), MoveError> {
        self.replay(&[shot]).map_err(|(_, error)| error)
    }

    /// Adds all of the shots or none. An error comes with the index of its move.
    pub fn replay(&mut self, shots: &[Shot]) -> Result<(), (usize, MoveError)> {
        let mut longer = self.replayed_on_trust(shots)?;
        let unseen_was_shot =
            longer.known[Side::One] != self.known[Side::One] && self.fleets[Side::Two] == Placement::Unseen;
        if unseen_was_shot && solver::fit(&longer.known[Side::One]) == Fit::Cannot {
            let contradiction = Contradiction::first_in(&longer);
            // Someone on paper can be asked again. A machine's answer is final.
            if self.seat(Side::Two) != Seat::Remote {
                return Err((contradiction.at, MoveError::Impossible(contradiction)));
            }
            longer.cut_to(contradiction.at + 1);
            longer.impossible_answer = true;
        }
        *self = longer;
        Ok(())
    }

    /// The game after these shots, without the search for a fleet that could have given an unseen side's answers.
    pub fn replayed_on_trust(&self, shots: &[Shot]) -> Result<Self, (usize, MoveError)> {
        let mut longer = self.clone();
        for &shot in shots {
            longer.apply(shot).map_err(|error| (longer.moves.len(), error))?;
        }
        Ok(longer)
    }

    /// Whether the last answer is one that no legal fleet could give, which ends a network game.
    pub fn ends_in_impossible_answer(&self) -> bool {
        self.impossible_answer
    }

    /// Says so of a game that was replayed on trust.
    pub fn note_impossible_answer(&mut self) -> Result<(), MoveError> {
        if self.seat(Side::Two) != Seat::Remote {
            return Err(MoveError::NotAllowed);
        }
        self.impossible_answer = true;
        Ok(())
    }

    pub(super) fn true_answer(&self, by: Side, cell: Cell) -> Option<Answer> {
        match &self.fleets[by.other()] {
            Placement::Fixed(fleet) => {
                Some(fleet.answer(self.known[by].fired(), cell, self.rules().announces_length()))
            }
            Placement::Draft(_) | Placement::Unseen => None,
        }
    }

    pub(super) fn apply(&mut self, shot: Shot) -> Result<(), MoveError> {
        let by = self.check_shot(shot.cell)?;
        let turn = self.turn().ok_or(MoveError::NotStarted)?;
        if self.pending.first().is_some_and(|&called| called != shot.cell) {
            return Err(MoveError::OutOfTurn);
        }
        if matches!(shot.answer, Answer::Sunk(told) if told.is_some() != self.rules().announces_length()) {
            return Err(MoveError::LengthRule);
        }
        if self.true_answer(by, shot.cell).is_some_and(|truth| truth != shot.answer) {
            return Err(MoveError::FalseAnswer);
        }
        self.known[by].record(shot).map_err(MoveError::Shot)?;
        if turn.start == self.moves.len() {
            self.turns.push(turn);
        }
        self.moves.push(Move { by, shot });
        self.aimed.clear();
        let fleet_sunk = self.known[by].all_sunk();
        self.pending.retain(|&called| called != shot.cell && !fleet_sunk);
        Ok(())
    }
}
