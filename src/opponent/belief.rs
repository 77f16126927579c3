//! Where ships are likely to lie, by belief propagation.
//!
//! Each ship has a weight on every place. It then repeatedly discounts each place by the chance
//! that another ship is in the way. This is close to the exact odds at a thousandth of their cost,
//! and it takes any weights, so it can follow a placing style: one in each of the [`Lanes`]. Only the
//! four basic operations are used, so every machine gets the same numbers.

use super::by_ship::ByShip;
use super::lanes::{LANES, Lanes};
use crate::rules::{Direction, Setup, Ship, Size, Spacing};

const ROUNDS: usize = 4;
/// Ships that may touch are seldom in each other's way, so their beliefs settle sooner.
const ROUNDS_IF_TOUCHING: usize = 2;
/// Keeps a ship that seems to have no room from dividing by zero.
const LEAST_ROOM: f32 = 1e-6;
/// Wide enough for a 15-cell side with a margin as long as the longest ship before and after it.
const SIDE: usize = 32;
const MARGIN: usize = 8;

/// Places for ships of one length, each with its weight.
#[derive(Default)]
pub struct Places {
    ships: Vec<Ship>,
    weights: Vec<Lanes>,
    corners: Vec<Corners>,
}

impl Places {
    pub fn new(ships: Vec<Ship>, weights: &ByShip<Lanes>) -> Self {
        Self {
            weights: ships.iter().map(|&ship| weights[ship]).collect(),
            corners: ships.iter().map(|&ship| Corners::of(ship)).collect(),
            ships,
        }
    }

    pub fn ships(&self) -> &[Ship] {
        &self.ships
    }
}

/// Ships that are alike: of one length, and with the same places to choose from.
pub struct Group<'a> {
    pub count: usize,
    pub places: &'a Places,
}

pub struct Beliefs {
    /// The weight of all layouts together.
    pub total: [f64; LANES],
    /// For each group, the chance that one given ship of it lies on each place.
    pub chances: Vec<Vec<Lanes>>,
}

pub fn propagate(groups: &[Group], setup: Setup) -> Beliefs {
    // room[a][b][p]: the chance that a ship of group b leaves place p of group a free.
    let mut room: Vec<Vec<Vec<Lanes>>> =
        groups.iter().map(|group| vec![vec![Lanes::ONE; group.places.ships.len()]; groups.len()]).collect();
    let rounds = if setup.spacing() == Spacing::Any { ROUNDS_IF_TOUCHING } else { ROUNDS };
    let mut chances = Vec::new();
    let mut sums = Sums::new(setup.size());
    for _ in 0..rounds {
        for (sender, group) in groups.iter().enumerate() {
            let believed = belief(groups, &room[sender], sender);
            for receiver in (0..groups.len()).filter(|&receiver| others(groups, sender, receiver) > 0) {
                // What the sender believes without having heard from the receiver.
                chances.clear();
                chances.extend(believed.iter().zip(&room[sender][receiver]).map(|(&weight, &room)| weight / room));
                normalise(&mut chances);
                sums.fill(&group.places.corners, &chances);
                let reach = group.places.ships.first().map_or(0, |ship| ship.length().get() - 1);
                for (room, place) in room[receiver][sender].iter_mut().zip(&groups[receiver].places.corners) {
                    *room = (Lanes::ONE - sums.in_the_way(place, reach, setup.spacing())).at_least(LEAST_ROOM);
                }
            }
        }
    }
    conclude(groups, &room)
}

/// How many ships of group `other` one ship of group `own` must keep clear of.
fn others(groups: &[Group], own: usize, other: usize) -> usize {
    groups[other].count - usize::from(own == other)
}

fn belief(groups: &[Group], room: &[Vec<Lanes>], own: usize) -> Vec<Lanes> {
    let mut weights = groups[own].places.weights.clone();
    for (other, room) in room.iter().enumerate() {
        for _ in 0..others(groups, own, other) {
            for (weight, &room) in weights.iter_mut().zip(room) {
                *weight = *weight * room;
            }
        }
    }
    weights
}

fn normalise(weights: &mut [Lanes]) -> Lanes {
    let total = weights.iter().fold(Lanes::ZERO, |sum, &weight| sum + weight).at_least(f32::MIN_POSITIVE);
    for weight in weights {
        *weight = *weight / total;
    }
    total
}

/// The Bethe estimate of the total: each ship's own weight, over each pair's chance of being
/// apart, which both ships of the pair have counted.
fn conclude(groups: &[Group], room: &[Vec<Vec<Lanes>>]) -> Beliefs {
    let mut beliefs = Beliefs { total: [1.0; LANES], chances: Vec::new() };
    for (own, group) in groups.iter().enumerate() {
        let mut chances = belief(groups, &room[own], own);
        let weight = normalise(&mut chances);
        for (total, weight) in beliefs.total.iter_mut().zip(weight.0) {
            for order in 1..=group.count {
                *total *= f64::from(weight) / order as f64;
            }
        }
        for other in own..groups.len() {
            let pairs = group.count * others(groups, own, other) / if own == other { 2 } else { 1 };
            let shares = chances.iter().zip(&room[own][other]).map(|(&chance, &room)| chance / room);
            let inverse_apart = shares.fold(Lanes::ZERO, |sum, share| sum + share);
            for (total, inverse_apart) in beliefs.total.iter_mut().zip(inverse_apart.0) {
                for _ in 0..pairs {
                    *total *= f64::from(inverse_apart);
                }
            }
        }
        beliefs.chances.push(chances);
    }
    beliefs
}

/// A ship's bounds within the margins of [`Sums`].
struct Corners {
    down: bool,
    left: usize,
    top: usize,
    right: usize,
    bottom: usize,
}

impl Corners {
    fn of(ship: Ship) -> Self {
        Self {
            down: ship.direction() == Direction::Down,
            left: ship.start().column() + MARGIN,
            top: ship.start().row() + MARGIN,
            right: ship.end().column() + MARGIN,
            bottom: ship.end().row() + MARGIN,
        }
    }
}

/// Running sums of chances by first cell, for ships across and down, so that the chance of
/// starting anywhere in a rectangle takes four look-ups.
struct Sums {
    size: Size,
    by_direction: [[[Lanes; SIDE]; SIDE]; 2],
}

impl Sums {
    fn new(size: Size) -> Self {
        Self { size, by_direction: [[[Lanes::ZERO; SIDE]; SIDE]; 2] }
    }

    fn fill(&mut self, places: &[Corners], chances: &[Lanes]) {
        let rows = MARGIN..MARGIN + self.size.rows() + 1;
        let columns = MARGIN..MARGIN + self.size.columns() + 1;
        for table in &mut self.by_direction {
            for row in &mut table[rows.clone()] {
                row[columns.clone()].fill(Lanes::ZERO);
            }
        }
        for (place, &chance) in places.iter().zip(chances) {
            self.by_direction[usize::from(place.down)][place.top][place.left] = chance;
        }
        for table in &mut self.by_direction {
            for row in rows.clone() {
                let (above, rest) = table.split_at_mut(row);
                let mut along = Lanes::ZERO;
                for (sum, &above) in rest[0][columns.clone()].iter_mut().zip(&above[row - 1][columns.clone()]) {
                    along = along + *sum;
                    *sum = above + along;
                }
            }
        }
    }

    /// The chance that a ship, which extends `reach` cells past its first, is too near to `place`.
    fn in_the_way(&self, place: &Corners, reach: usize, spacing: Spacing) -> Lanes {
        let meeting = |wider, taller| self.meeting(place, reach, wider, taller);
        match spacing {
            Spacing::Never => meeting(1, 1),
            Spacing::Corners => meeting(1, 0) + meeting(0, 1) - meeting(0, 0),
            Spacing::Any => meeting(0, 0),
        }
    }

    /// The chance that such a ship has a cell in `place`, grown by so much on each side.
    #[inline(always)]
    fn meeting(&self, place: &Corners, reach: usize, wider: usize, taller: usize) -> Lanes {
        let within = |table: &[[Lanes; SIDE]; SIDE], before_left: usize, before_top: usize| {
            let (above, last) = (&table[before_top % SIDE], &table[(place.bottom + taller) % SIDE]);
            let (left, right) = (before_left % SIDE, (place.right + wider) % SIDE);
            last[right] - last[left] - above[right] + above[left]
        };
        let [across, down] = &self.by_direction;
        let (before_left, before_top) = (place.left - 1 - wider, place.top - 1 - taller);
        within(across, before_left - reach, before_top) + within(down, before_left, before_top - reach)
    }
}
