//! How hard a fleet is to sink, from games that are really played out.

use super::Sample;
use crate::opponent::Opponent;
use crate::rules::{Fleet, Knowledge, Level, Ship, Symmetry};
use crate::solver::{self, Dice};
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

/// The level by which fleets are compared and ships are timed.
pub const JUDGE: Level = Level::Captain;
/// Games on each random fleet. Two are enough to tell the fleets' spread from the games'.
const GAMES_PER_RANDOM_FLEET: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Rating {
    /// The shots that each level needed, weakest level first.
    pub shots: Vec<(Level, Sample)>,
    /// For each ship, the Captain's shot that first struck it. The ship found soonest is first.
    pub found_at: Vec<(Ship, Sample)>,
    /// The Captain's mean shots on each of some random fleets.
    pub random_fleets: Sample,
    /// The variance within those fleets' games.
    game_variance: Sample,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// The difference from a random fleet is within the noise.
    Ordinary,
    /// Harder to sink than this percentage of random fleets.
    Harder(u8),
    /// Easier to sink than this percentage of them.
    Easier(u8),
}

impl Rating {
    pub fn games(&self) -> usize {
        self.judged().values().len()
    }

    pub fn judged(&self) -> &Sample {
        &self.shots[Level::ALL.iter().position(|&level| level == JUDGE).unwrap_or(0)].1
    }

    pub fn standing(&self) -> Standing {
        let Some(lead) = self.judged().lead_over(&self.random_fleets) else {
            return Standing::Ordinary;
        };
        let measured = self.random_fleets.spread().powi(2);
        let between_fleets =
            (measured - self.game_variance.mean() / GAMES_PER_RANDOM_FLEET as f64).max(measured / 10.0);
        // The logistic curve is within a point of the normal one.
        let share = 1.0 / (1.0 + (-1.702 * lead.abs() / between_fleets.sqrt()).exp());
        // Finer steps than these would be noise.
        let percent = ((share * 20.0).round() as u8 * 5).clamp(55, 95);
        if lead > 0.0 { Standing::Harder(percent) } else { Standing::Easier(percent) }
    }
}

/// Plays more and more games against one fleet.
pub struct Rater {
    /// The fleet every way round. Their order does not depend on which way round it was given,
    /// so a fleet and its mirror image get the same figures.
    images: Vec<(Symmetry, Fleet)>,
    fleet: Fleet,
    announce_length: bool,
    seed: u64,
    rating: Rating,
}

struct Round {
    shots: Vec<usize>,
    found_at: Vec<(Ship, usize)>,
    random_fleet: Sample,
}

impl Rater {
    /// Enough for a first figure.
    pub const FIRST_GAMES: usize = 8;
    /// Enough for a standard error of about a third of a shot.
    pub const FULL_GAMES: usize = 400;

    pub fn new(fleet: &Fleet, announce_length: bool, seed: u64) -> Self {
        let rating = Rating {
            shots: Level::ALL.iter().map(|&level| (level, Sample::default())).collect(),
            found_at: fleet.ships().iter().map(|&ship| (ship, Sample::default())).collect(),
            random_fleets: Sample::default(),
            game_variance: Sample::default(),
        };
        Self { images: images(fleet), fleet: fleet.clone(), announce_length, seed, rating }
    }

    pub fn rating(&self) -> &Rating {
        &self.rating
    }

    /// Plays so many more games for each level, on all cores.
    pub fn play(&mut self, games: usize) -> &Rating {
        let played = self.rating.games();
        let rounds: Vec<Round> = (played..played + games).into_par_iter().map(|number| self.round(number)).collect();
        let rating = &mut self.rating;
        for round in rounds {
            rating.shots.iter_mut().zip(round.shots).for_each(|((_, sample), shots)| sample.push(shots as f64));
            for (ship, sample) in &mut rating.found_at {
                round.found_at.iter().filter(|found| found.0 == *ship).for_each(|found| sample.push(found.1 as f64));
            }
            rating.random_fleets.push(round.random_fleet.mean());
            rating.game_variance.push(round.random_fleet.spread().powi(2));
        }
        rating.found_at.sort_by(|one, other| one.1.mean().total_cmp(&other.1.mean()));
        rating
    }

    fn round(&self, number: usize) -> Round {
        let dice = &mut Dice::seed_from_u64(self.seed.wrapping_mul(1 << 32 | 1).wrapping_add(number as u64));
        let (symmetry, image) = &self.images[number % self.images.len()];
        let attack = |level, fleet: &Fleet, dice: &mut Dice| {
            Opponent { level, seed: dice.random() }.attack(fleet, self.announce_length)
        };
        let games: Vec<(Level, Knowledge)> =
            Level::ALL.iter().map(|&level| (level, attack(level, image, dice))).collect();
        let first_strike = |known: &Knowledge, ship: Ship| {
            let cells = ship.mapped(*symmetry, image.setup().size()).cells();
            known.shots().iter().position(|shot| cells.contains(shot.cell)).map(|at| (ship, at + 1))
        };
        let judged = games.iter().filter(|game| game.0 == JUDGE);
        let random = solver::random_fleet(image.setup(), dice).unwrap_or_else(|| image.clone());
        Round {
            shots: games.iter().map(|game| game.1.shots().len()).collect(),
            found_at: judged
                .flat_map(|(_, known)| self.fleet.ships().iter().filter_map(move |&ship| first_strike(known, ship)))
                .collect(),
            random_fleet: (0..GAMES_PER_RANDOM_FLEET)
                .map(|_| attack(JUDGE, &random, dice).shots().len() as f64)
                .collect(),
        }
    }
}

pub(super) fn images(fleet: &Fleet) -> Vec<(Symmetry, Fleet)> {
    let mut images: Vec<_> =
        Symmetry::all(fleet.setup().size()).map(|symmetry| (symmetry, fleet.mapped(symmetry))).collect();
    images.sort_by(|one, other| one.1.ships().cmp(other.1.ships()));
    images
}
