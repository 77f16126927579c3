//! What a session tells the record. Each call may be repeated, as it is after a failure or a kill.

use super::{DataFile, Records, SetAside, Store, StoreError};
use crate::game::{Game, Side};

impl DataFile for Records {
    const FILE: &'static str = "records.ron";
}

impl Store {
    /// The game has ended.
    pub fn count_game(&self, game: &Game, set_aside: &mut Vec<SetAside>) -> Result<(), StoreError> {
        self.update(set_aside, |records: &mut Records| records.count(game))?;
        Ok(())
    }

    /// A check or a correction has changed a game that had ended, perhaps so that it goes on.
    pub fn revise_game(&self, game: &Game, set_aside: &mut Vec<SetAside>) -> Result<(), StoreError> {
        self.update(set_aside, |records: &mut Records| records.revise(game))?;
        Ok(())
    }

    /// A side has had its first hint. It is noted outside the game, since an earlier save can be reopened.
    pub fn note_hint(&self, game: &Game, side: Side, set_aside: &mut Vec<SetAside>) -> Result<(), StoreError> {
        self.update(set_aside, |records: &mut Records| records.note_hint(game.id, side))?;
        Ok(())
    }

    /// Tells a reopened game of the hints that were taken after it was saved.
    pub fn recall_hints(&self, game: &mut Game) {
        let records: Records = self.peek();
        for side in Side::BOTH {
            if records.has_hint(game.id, side) {
                game.note_hint(side);
            }
        }
    }
}
