//! The Admiral's aim.
//!
//! It supposes that the fleet was placed in one of a few styles, and weighs each style by how well
//! it explains the answers so far. A cell is worth firing at by its odds under that mixture, less
//! its chance of becoming a ring without costing a shot.

use super::any_near_best;
use super::belief::{self, Group};
use super::simple::still_possible;
use crate::rules::{Cell, CellSet, Draft, Knowledge, Length, Roster, Setup, Ship, Spacing};
use crate::solver::position::{Places, Position};
use crate::solver::{self, Dice, Effort};

/// What a shot throws away by falling on a future ring, beside the 1 that a hit gains.
const RING_COST: f64 = 0.22;
/// The first shots go to any cell that is nearly the best, so that games open differently.
const OPENING_SHOTS: usize = 4;
const OPENING_SLACK: f64 = 0.02;
/// Later, only differences that rounding could cause count as ties.
const ROUNDING_SLACK: f64 = 1e-4;

/// A way of placing ships, as the weight of each place beside one that is clear of the rim.
struct Habit {
    /// How common it is.
    share: f64,
    along_rim: f32,
    end_on_rim: f32,
    single_on_rim: f32,
}

/// No habit at all, long ships on the rim, every ship inland, and a mild dislike of the rim.
const HABITS: [Habit; 4] = [
    Habit { share: 0.86, along_rim: 1.0, end_on_rim: 1.0, single_on_rim: 1.0 },
    Habit { share: 0.09, along_rim: 150.0, end_on_rim: 3.0, single_on_rim: 1.0 },
    Habit { share: 0.025, along_rim: 0.01, end_on_rim: 0.01, single_on_rim: 0.02 },
    Habit { share: 0.025, along_rim: 0.3, end_on_rim: 0.5, single_on_rim: 0.5 },
];

impl Habit {
    fn weight(&self, ship: Ship, rim: CellSet) -> f32 {
        match (rim.contains(ship.start()), rim.contains(ship.end())) {
            (false, false) => 1.0,
            _ if ship.length() == Length::SINGLE => self.single_on_rim,
            _ if rim.covers(ship.cells()) => self.along_rim,
            _ => self.end_on_rim,
        }
    }
}

pub fn shoot(known: &Knowledge, dice: &mut Dice) -> Option<Cell> {
    let position = Position::after(known).ok()?;
    let slack = if known.shots().len() < OPENING_SHOTS { OPENING_SLACK } else { ROUNDING_SLACK };
    let located = position.settled.iter().map(|ship| ship.cells()).collect::<CellSet>() & known.unfired();
    if !located.is_empty() {
        return super::any_of(located, dice);
    }
    match Outlook::by_habits(&position) {
        Some(outlook) => {
            let cells = known.unfired().iter().filter(|cell| outlook.ship[cell.index()] > 0.0).collect();
            any_near_best(still_possible(known, cells), slack, |cell| outlook.worth(cell), dice)
        }
        None => {
            let odds = solver::odds_within(known, Effort::GLANCE).ok()?;
            any_near_best(
                known.unfired().iter().filter(|&cell| odds.at(cell) > 0.0).collect(),
                slack,
                |cell| odds.at(cell),
                dice,
            )
        }
    }
}

/// Weights by cell index, out of `total`.
struct Outlook {
    total: f64,
    /// That a ship is there.
    ship: [f64; Cell::SLOTS],
    /// That a ship is next to it.
    ring: [f64; Cell::SLOTS],
}

impl Outlook {
    /// `None` where ships may touch, or several are wounded.
    fn by_habits(position: &Position) -> Option<Self> {
        let (setup, wounds) = (position.setup, position.start.uncovered);
        if setup.spacing() != Spacing::Never || wounds.groups().count() > 1 {
            return None;
        }
        let rim = setup.size().rim();
        let mut outlook = Self { total: 0.0, ship: [0.0; Cell::SLOTS], ring: [0.0; Cell::SLOTS] };
        let before_any_shot = habit_totals(setup);
        for mut groups in cases(position) {
            let mut mixed: Vec<Vec<f64>> = groups.iter().map(|group| vec![0.0; group.places.len()]).collect();
            for (habit, all_layouts) in HABITS.iter().zip(before_any_shot) {
                let settled: f64 = position.settled.iter().map(|&ship| f64::from(habit.weight(ship, rim))).product();
                weigh(&mut groups, habit, rim);
                let beliefs = belief::propagate(&groups, setup.size());
                let weight = habit.share * settled * beliefs.total / all_layouts;
                if !weight.is_finite() {
                    continue;
                }
                outlook.total += weight;
                for (mixed, chances) in mixed.iter_mut().zip(&beliefs.chances) {
                    mixed.iter_mut().zip(chances).for_each(|(sum, &chance)| *sum += weight * f64::from(chance));
                }
            }
            for (group, mixed) in groups.iter().zip(mixed) {
                for (&ship, weight) in group.places.iter().zip(mixed) {
                    outlook.add(ship, weight * group.count as f64, setup);
                }
            }
        }
        (outlook.total > 0.0).then_some(outlook)
    }

    fn add(&mut self, ship: Ship, weight: f64, setup: Setup) {
        let cells = ship.cells();
        cells.iter().for_each(|cell| self.ship[cell.index()] += weight);
        (setup.zone(cells) - cells).iter().for_each(|cell| self.ring[cell.index()] += weight);
    }

    fn worth(&self, cell: Cell) -> f64 {
        (self.ship[cell.index()] - RING_COST * self.ring[cell.index()]) / self.total
    }
}

/// The ships afloat, once for each length that the wounded one may have.
fn cases(position: &Position) -> Vec<Vec<Group>> {
    let (start, wounds) = (position.start, position.start.uncovered);
    let group =
        |count, length, places: Places| Group { count, places: places.ships(length).collect(), weights: Vec::new() };
    let unhurt = |ships: Roster| {
        ships.kinds().map(move |length| {
            group(ships.count(length), length, position.places(start, length).avoiding(length, wounds))
        })
    };
    let mut cases: Vec<Vec<Group>> = match wounds.is_empty() {
        true => vec![unhurt(start.left).collect()],
        false => (start.left.kinds())
            .filter_map(|length| {
                let wounded = group(1, length, position.places(start, length).meeting(length, wounds));
                Some(std::iter::once(wounded).chain(unhurt(start.left.without(length)?)).collect())
            })
            .collect(),
    };
    cases.retain(|groups| groups.iter().all(|group| group.places.len() >= group.count));
    cases
}

fn weigh(groups: &mut [Group], habit: &Habit, rim: CellSet) {
    for group in groups {
        group.weights = group.places.iter().map(|&ship| habit.weight(ship, rim)).collect();
    }
}

/// Each habit's weight over all layouts of the empty board. The last rules' are kept.
fn habit_totals(setup: Setup) -> [f64; HABITS.len()] {
    thread_local!(static LAST: std::cell::Cell<Option<(Setup, [f64; HABITS.len()])>> = const { std::cell::Cell::new(None) });
    let totals = LAST.get().filter(|&(last, _)| last == setup).map_or_else(
        || {
            let mut groups = cases(&Position::around(&Draft::new(setup))).pop().unwrap_or_default();
            HABITS.map(|habit| {
                weigh(&mut groups, &habit, setup.size().rim());
                belief::propagate(&groups, setup.size()).total
            })
        },
        |(_, totals)| totals,
    );
    LAST.set(Some((setup, totals)));
    totals
}
