//! The ways into a session. None of them disturbs another unfinished game.

use super::{Session, Surroundings};
use crate::game::{Game, Mode, Pact, Plan, Role, Secret};
use crate::store::{Slot, SlotName, StoreError};
use std::io;

#[derive(Debug)]
pub enum OpenError {
    Store(StoreError),
    Listen(io::Error),
}

impl Session {
    /// A new game. A network game is hosted.
    pub fn start(plan: Plan, around: &Surroundings) -> Result<Self, OpenError> {
        let mut game = Game::new(plan, rand::random());
        if game.mode() == Mode::Network {
            game.pact = Some(Pact::new(Role::Host, String::new(), 0, Secret(rand::random())));
        }
        Self::begin(game, None, around)
    }

    pub fn resume(name: &SlotName, around: &Surroundings) -> Result<Self, OpenError> {
        let (slot, game) = around.store.resume(name).map_err(OpenError::Store)?;
        Self::begin(game, Some(slot), around)
    }

    /// A game read from a file. An autosave of the same game stays as it is, unless it is
    /// identical. In a network game the autosave is used instead, since it is never behind.
    pub fn open(game: Game, around: &Surroundings) -> Result<Self, OpenError> {
        let autosaves = around.store.autosaves(&mut Vec::new());
        let twin = autosaves.iter().find(|saved| match game.mode() {
            Mode::Network => saved.game.id == game.id,
            _ => saved.game == game && !saved.in_use,
        });
        match twin {
            Some(saved) => Self::resume(&saved.name, around),
            None => Self::begin(game, None, around),
        }
    }

    fn begin(game: Game, slot: Option<Slot>, around: &Surroundings) -> Result<Self, OpenError> {
        let ended_elsewhere = (slot.is_none() && game.outcome().is_some()).then_some(game.id);
        let mut session = Self::new(game, slot, around);
        session.ended_elsewhere = ended_elsewhere;
        session.connect().map_err(OpenError::Listen)?;
        session.commit();
        Ok(session)
    }

    pub fn slot(&self) -> Option<&SlotName> {
        self.slot.as_ref().map(Slot::name)
    }
}
