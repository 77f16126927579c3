//! Mending a game against someone on paper.

use super::{Game, MoveError, Side};
use crate::rules::{Answer, Shot};

impl Game {
    /// The game as it stood after its first `moves` moves. Only a paper game can go back.
    pub fn rewound(&self, moves: usize) -> Option<Self> {
        self.mode().is_on_paper().then(|| {
            let mut earlier = Self { stop: None, revealed: None, ..self.clone() };
            earlier.cut_to(moves);
            earlier
        })
    }

    /// The game with another answer to one of side one's moves. The later moves stay for as long
    /// as each is still its side's turn, so the result may be shorter.
    pub fn corrected(&self, at: usize, answer: Answer) -> Result<Self, MoveError> {
        let wrong = self.moves.get(at).filter(|made| made.by == Side::One).ok_or(MoveError::OutOfTurn)?;
        let mut corrected = self.rewound(at).ok_or(MoveError::OutOfTurn)?;
        let mut shots = vec![Shot { answer, ..wrong.shot }];
        let mut trial = corrected.clone();
        trial.apply(shots[0])?;
        for later in &self.moves[at + 1..] {
            if trial.check_shot(later.shot.cell) != Ok(later.by) {
                break;
            }
            trial.apply(later.shot)?;
            shots.push(later.shot);
        }
        corrected.replay(&shots).map_err(|(_, error)| error)?;
        Ok(corrected)
    }
}
