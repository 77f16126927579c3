//! A class tournament: who takes part, and who plays whom in each round.

mod class_list;
mod columns;

pub use class_list::{ClassList, ClassListError};

/// Players are counted from zero, in the order of the class list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    /// Who fires first.
    pub first: usize,
    pub second: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub games: Vec<Pairing>,
    /// Who has no game, where the players are an odd number.
    pub resting: Option<usize>,
}

impl Round {
    pub fn opponent_of(&self, player: usize) -> Option<usize> {
        let game = self.games.iter().find(|game| game.first == player || game.second == player)?;
        Some(if game.first == player { game.second } else { game.first })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rounds {
    AllPlayAll,
    /// From 1 to [`Tournament::MAX_ROUNDS`]. After all have played all, the pairs meet again.
    Exactly(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    names: Vec<String>,
    rounds: Vec<Round>,
}

impl Tournament {
    pub const MAX_ROUNDS: usize = 40;

    /// Nobody meets an opponent twice, or rests twice, before all have done so once.
    pub fn new(class: &ClassList, rounds: Rounds) -> Self {
        let players = class.names().len();
        let rounds = match rounds {
            Rounds::AllPlayAll => ring(players),
            Rounds::Exactly(rounds) => rounds.clamp(1, Self::MAX_ROUNDS),
        };
        Self { names: class.names().to_vec(), rounds: (0..rounds).map(|number| round(players, number)).collect() }
    }

    pub fn names(&self) -> &[String] {
        &self.names
    }

    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }
}

/// The circle method seats an odd number of players in a ring, and one more outside it.
fn ring(players: usize) -> usize {
    if players.is_multiple_of(2) { players - 1 } else { players }
}

fn round(players: usize, number: usize) -> Round {
    let ring = ring(players);
    let pivot = number % ring;
    // The first shot alternates from round to round, and changes hands when a pair meets again.
    let pairing = |one: usize, other: usize, turn: usize| {
        if (turn + number / ring).is_multiple_of(2) {
            Pairing { first: one, second: other }
        } else {
            Pairing { first: other, second: one }
        }
    };
    let mut games = Vec::new();
    if players > ring {
        games.push(pairing(pivot, ring, pivot));
    }
    for step in 1..=ring / 2 {
        games.push(pairing((pivot + step) % ring, (pivot + ring - step) % ring, step));
    }
    Round { games, resting: Some(pivot).filter(|_| players == ring) }
}
