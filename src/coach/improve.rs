use super::Sample;
use super::rating::{JUDGE, images};
use crate::opponent::Opponent;
use crate::rules::{Fleet, Ship};
use crate::solver::Dice;
use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rayon::prelude::*;

/// How many moves go into each heat, and the games that each gets there.
const HEATS: [(usize, usize); 3] = [(128, 12), (24, 48), (5, 160)];
const FINAL_GAMES: usize = 800;

#[derive(Clone, Debug, PartialEq)]
pub struct Improvement {
    pub from: Ship,
    pub to: Ship,
    pub fleet: Fleet,
    /// How many more shots the Captain needs, with the standard error of that.
    pub gain: f64,
    pub error: f64,
}

/// Looks for one ship's move that measurably helps. The winner of the heats is measured again on
/// fresh games, so the luck that picked it is not in its gain. `stop` is asked as it goes.
pub fn improve(fleet: &Fleet, announce_length: bool, seed: u64, stop: impl Fn() -> bool + Sync) -> Option<Improvement> {
    let dice = &mut Dice::seed_from_u64(seed);
    let measure = |fleet: &Fleet, games: usize, seed: u64| -> Sample {
        let images = images(fleet);
        let attack = |game: usize| {
            Opponent { level: JUDGE, seed: seed.wrapping_add(game as u64) }
                .attack(&images[game % images.len()].1, announce_length)
        };
        let shots: Vec<f64> =
            (0..games).into_par_iter().filter(|_| !stop()).map(|game| attack(game).shots().len() as f64).collect();
        shots.into_iter().collect()
    };
    let mut moves = single_moves(fleet);
    moves.shuffle(dice);
    for (entrants, games) in HEATS {
        moves.truncate(entrants);
        let seed = dice.random();
        let mut scored: Vec<_> =
            moves.into_iter().map(|moved| (measure(&moved.2, games, seed).mean(), moved)).collect();
        scored.sort_by(|one, other| other.0.total_cmp(&one.0));
        moves = scored.into_iter().map(|(_, moved)| moved).collect();
    }
    let (from, to, moved) = moves.into_iter().next()?;
    let (before, after) = (measure(fleet, FINAL_GAMES, dice.random()), measure(&moved, FINAL_GAMES, dice.random()));
    let gain = after.lead_over(&before).filter(|&gain| gain > 0.0)?;
    Some(Improvement { from, to, fleet: moved, gain, error: after.error().hypot(before.error()) })
}

fn single_moves(fleet: &Fleet) -> Vec<(Ship, Ship, Fleet)> {
    let mut moves = Vec::new();
    for &from in fleet.ships() {
        let others = fleet.as_draft().without(from);
        for to in Ship::all(from.length(), fleet.setup().size()).filter(|&to| to != from) {
            let mut draft = others.clone();
            moves.extend(draft.place(to).and_then(|()| draft.to_fleet()).map(|moved| (from, to, moved)));
        }
    }
    moves
}
