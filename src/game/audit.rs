//! Checking an unseen fleet once it is shown.

use super::{Game, Placement, Side};
use crate::rules::{Answer, CellSet, Fleet, FleetError, Ship};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    NotRevealed,
    Verified,
    IllegalFleet(FleetError),
    /// The fleet is not the one whose hash was sent before the first shot.
    OtherFleet,
    /// The first move, by index, whose answer was false.
    FalseAnswer {
        at: usize,
        truth: Answer,
    },
}

impl Game {
    /// Notes the ships that the unseen side shows after the end.
    pub fn reveal(&mut self, mut ships: Vec<Ship>) {
        if self.outcome().is_some() && self.fleets[Side::Two] == Placement::Unseen {
            ships.sort();
            self.revealed = Some(ships);
        }
    }

    pub fn revealed(&self) -> Option<&[Ship]> {
        self.revealed.as_deref()
    }

    /// `None` before the end, and where this program had both fleets all along.
    pub fn verdict(&self) -> Option<Verdict> {
        let has_verdict = self.outcome().is_some() && self.fleets[Side::Two] == Placement::Unseen;
        has_verdict.then(|| self.revealed.as_ref().map_or(Verdict::NotRevealed, |ships| self.audit(ships)))
    }

    fn audit(&self, ships: &[Ship]) -> Verdict {
        if self.pact.as_ref().is_some_and(|pact| !pact.peer_committed_to(ships, self.rules().size())) {
            return Verdict::OtherFleet;
        }
        let fleet = match Fleet::new(self.rules().setup(), ships.iter().copied()) {
            Ok(fleet) => fleet,
            Err(error) => return Verdict::IllegalFleet(error),
        };
        let mut fired = CellSet::EMPTY;
        for (at, made) in self.moves.iter().enumerate().filter(|(_, made)| made.by == Side::One) {
            let truth = fleet.answer(fired, made.shot.cell, self.rules().announces_length());
            if truth != made.shot.answer {
                return Verdict::FalseAnswer { at, truth };
            }
            fired.insert(made.shot.cell);
        }
        Verdict::Verified
    }
}
