//! Looks for one ship's move that makes a fleet harder to sink.

use super::Sample;
use super::rating::{JUDGE, images};
use crate::opponent::Opponent;
use crate::rules::{Fleet, Level, Ship};
use crate::solver::{Dice, cancel};
use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rayon::prelude::*;

/// How many moves go into each heat, and the games that each gets there. The Captain plays the
/// first heats whoever the opponent is, since it is many times quicker than the Admiral.
const FIRST_HEATS: [(usize, usize); 2] = [(128, 12), (24, 48)];
const LAST_HEAT: (usize, usize) = (5, 96);
const FINAL_GAMES: usize = 400;

#[derive(Clone, Debug, PartialEq)]
pub struct Improvement {
    pub from: Ship,
    pub to: Ship,
    pub fleet: Fleet,
    /// How many more shots the opponent needs.
    pub gain: f64,
}

struct Candidate {
    from: Ship,
    to: Ship,
    fleet: Fleet,
}

/// The winner of the heats is measured again on fresh games, so the luck that picked it is not in
/// its gain. `None` if that gain is within the noise.
pub fn improve(fleet: &Fleet, opponent: Level, announce_length: bool, seed: u64) -> Option<Improvement> {
    let dice = &mut Dice::seed_from_u64(seed);
    let measure = |fleet: &Fleet, level: Level, games: usize, seed: u64| -> Sample {
        let images = images(fleet);
        let shots_in = |game: usize| {
            let attacker = Opponent { level, seed: seed.wrapping_add(game as u64) };
            attacker.attack(&images[game % images.len()].1, announce_length).shots().len() as f64
        };
        let shots: Vec<f64> = (0..games).into_par_iter().map(cancel::inherit(shots_in)).collect();
        shots.into_iter().collect()
    };
    let mut moves = single_moves(fleet);
    moves.shuffle(dice);
    for (level, (entrants, games)) in FIRST_HEATS.map(|heat| (JUDGE, heat)).into_iter().chain([(opponent, LAST_HEAT)]) {
        moves.truncate(entrants);
        let seed = dice.random();
        let mut scored: Vec<_> =
            moves.into_iter().map(|moved| (measure(&moved.fleet, level, games, seed).mean(), moved)).collect();
        scored.sort_by(|one, other| other.0.total_cmp(&one.0));
        moves = scored.into_iter().map(|(_, moved)| moved).collect();
    }
    let Candidate { from, to, fleet: moved } = moves.into_iter().next()?;
    let before = measure(fleet, opponent, FINAL_GAMES, dice.random());
    let after = measure(&moved, opponent, FINAL_GAMES, dice.random());
    let gain = after.lead_over(&before).filter(|&gain| gain > 0.0)?;
    Some(Improvement { from, to, fleet: moved, gain })
}

fn single_moves(fleet: &Fleet) -> Vec<Candidate> {
    let mut moves = Vec::new();
    for &from in fleet.ships() {
        cancel::checkpoint();
        let others = fleet.as_draft().without(from);
        for to in Ship::all(from.length(), fleet.setup().size()).filter(|&to| to != from) {
            let mut draft = others.clone();
            if let Ok(fleet) = draft.place(to).and_then(|()| draft.to_fleet()) {
                moves.push(Candidate { from, to, fleet });
            }
        }
    }
    moves
}
