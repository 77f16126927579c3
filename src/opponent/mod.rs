//! How each level places and shoots. A shooter is given a [`Knowledge`] and nothing else.

mod admiral;
mod belief;
mod memory;
mod placing;
mod simple;

pub use memory::Memory;
pub use placing::Style;

use crate::rules::{Answer, Cell, CellSet, Fleet, Knowledge, Level, Setup, Shot};
use crate::solver::{Dice, cancel};
use rand::SeedableRng;
use rand::seq::IndexedRandom;

/// A computer player. Its choices follow from its level, its seed and what it is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opponent {
    pub level: Level,
    pub seed: u64,
}

impl Opponent {
    /// Its own fleet; `None` if the rules are not playable.
    pub fn place(self, setup: Setup) -> Option<Fleet> {
        placing::for_level(self.level, setup, &mut self.dice(u64::MAX))
    }

    /// The cell it fires at next; `None` once the fleet is sunk.
    pub fn shoot(self, known: &Knowledge) -> Option<Cell> {
        if known.all_sunk() {
            return None;
        }
        cancel::checkpoint();
        let dice = &mut self.dice(known.shots().len() as u64);
        let chosen = match self.level {
            Level::Cadet => simple::cadet(known, dice),
            Level::Sailor => simple::sailor(known, dice),
            Level::Captain => simple::captain(known, dice),
            Level::Admiral => admiral::shoot(known, dice),
        };
        chosen.or_else(|| any_of(known.unfired(), dice))
    }

    /// So many different cells, chosen before any of them is answered. There are fewer only if
    /// fewer are left, and none once the fleet is sunk.
    pub fn salvo(self, known: &Knowledge, _memory: &Memory, shots: usize) -> Vec<Cell> {
        let mut supposed = known.clone();
        let mut cells = Vec::new();
        while cells.len() < shots
            && let Some(cell) = self.shoot(&supposed)
            && supposed.record(Shot { cell, answer: Answer::Miss }).is_ok()
        {
            cells.push(cell);
        }
        cells
    }

    /// Fires at a fleet until it is sunk.
    pub fn attack(self, fleet: &Fleet, announce_length: bool) -> Knowledge {
        let mut known = Knowledge::new(fleet.setup());
        while self.attack_once(fleet, announce_length, &mut known).is_some() {}
        known
    }

    pub fn attack_once(self, fleet: &Fleet, announce_length: bool, known: &mut Knowledge) -> Option<Shot> {
        let cell = self.shoot(known)?;
        let shot = Shot { cell, answer: fleet.answer(known.fired(), cell, announce_length) };
        known.record(shot).ok().map(|()| shot)
    }

    /// Each decision has its own stream, so a reopened game goes on as it would have.
    fn dice(self, decision: u64) -> Dice {
        const SPREAD: u64 = 0xd134_2543_de82_ef95;
        Dice::seed_from_u64(self.seed ^ decision.wrapping_add(1).wrapping_mul(SPREAD))
    }
}

fn any_of(cells: CellSet, dice: &mut Dice) -> Option<Cell> {
    cells.iter().collect::<Vec<_>>().choose(dice).copied()
}

/// Any of the cells that score within `slack` of the best, so that ties favour no direction.
fn any_near_best(cells: CellSet, slack: f64, score: impl Fn(Cell) -> f64, dice: &mut Dice) -> Option<Cell> {
    let best = cells.iter().map(&score).fold(f64::NEG_INFINITY, f64::max);
    any_of(cells.iter().filter(|&cell| score(cell) >= best - slack).collect(), dice)
}
