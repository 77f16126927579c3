//! Where ships that never touch are likely to lie, by belief propagation.
//!
//! Each ship has a weight on every place. It then repeatedly discounts each place by the chance
//! that another ship is in the way. This is close to the exact odds at a thousandth of their cost,
//! and it takes any weights, so it can follow a placing style. Only the four basic operations are
//! used, so every machine gets the same numbers.

use crate::rules::{Direction, Ship, Size};

const ROUNDS: usize = 4;
/// Keeps a ship that seems to have no room from dividing by zero.
const LEAST_ROOM: f32 = 1e-6;
/// Wide enough for a 15-cell side with a margin as long as the longest ship before and after it.
const SIDE: usize = 32;
const MARGIN: usize = 8;

/// Ships that are alike: of one length, and with the same places to choose from.
pub struct Group {
    pub count: usize,
    pub places: Vec<Ship>,
    pub weights: Vec<f32>,
}

pub struct Beliefs {
    /// The weight of all layouts together.
    pub total: f64,
    /// For each group, the chance that one given ship of it lies on each place.
    pub chances: Vec<Vec<f32>>,
}

pub fn propagate(groups: &[Group], size: Size) -> Beliefs {
    let corners: Vec<Vec<Corners>> =
        groups.iter().map(|group| group.places.iter().map(|&ship| Corners::of(ship)).collect()).collect();
    // room[a][b][p]: the chance that a ship of group b leaves place p of group a free.
    let mut room: Vec<Vec<Vec<f32>>> =
        groups.iter().map(|group| vec![vec![1.0; group.places.len()]; groups.len()]).collect();
    let mut chances = Vec::new();
    let mut sums = Sums::new(size);
    for _ in 0..ROUNDS {
        for (sender, group) in groups.iter().enumerate() {
            let believed = belief(groups, &room[sender], sender);
            for receiver in (0..groups.len()).filter(|&receiver| others(groups, sender, receiver) > 0) {
                // What the sender believes without having heard from the receiver.
                chances.clear();
                chances.extend(believed.iter().zip(&room[sender][receiver]).map(|(weight, room)| weight / room));
                normalise(&mut chances);
                sums.fill(&corners[sender], &chances);
                let reach = group.places.first().map_or(0, |ship| ship.length().get() - 1);
                for (room, place) in room[receiver][sender].iter_mut().zip(&corners[receiver]) {
                    *room = (1.0 - sums.touching(place, reach)).max(LEAST_ROOM);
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

fn belief(groups: &[Group], room: &[Vec<f32>], own: usize) -> Vec<f32> {
    let mut weights = groups[own].weights.clone();
    for (other, room) in room.iter().enumerate() {
        for _ in 0..others(groups, own, other) {
            weights.iter_mut().zip(room).for_each(|(weight, room)| *weight *= room);
        }
    }
    weights
}

fn normalise(weights: &mut [f32]) -> f64 {
    let total = weights.iter().sum::<f32>().max(f32::MIN_POSITIVE);
    weights.iter_mut().for_each(|weight| *weight /= total);
    total.into()
}

/// The Bethe estimate of the total: each ship's own weight, over each pair's chance of being
/// apart, which both ships of the pair have counted.
fn conclude(groups: &[Group], room: &[Vec<Vec<f32>>]) -> Beliefs {
    let mut beliefs = Beliefs { total: 1.0, chances: Vec::new() };
    for (own, group) in groups.iter().enumerate() {
        let mut chances = belief(groups, &room[own], own);
        let weight = normalise(&mut chances);
        (1..=group.count).for_each(|order| beliefs.total *= weight / order as f64);
        for other in own..groups.len() {
            let pairs = group.count * others(groups, own, other) / if own == other { 2 } else { 1 };
            let inverse_apart: f32 = chances.iter().zip(&room[own][other]).map(|(chance, room)| chance / room).sum();
            (0..pairs).for_each(|_| beliefs.total *= f64::from(inverse_apart));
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
    by_direction: [[[f32; SIDE]; SIDE]; 2],
}

impl Sums {
    fn new(size: Size) -> Self {
        Self { size, by_direction: [[[0.0; SIDE]; SIDE]; 2] }
    }

    fn fill(&mut self, places: &[Corners], chances: &[f32]) {
        let rows = MARGIN..=MARGIN + self.size.rows();
        let columns = MARGIN..=MARGIN + self.size.columns();
        for table in &mut self.by_direction {
            table[rows.clone()].fill([0.0; SIDE]);
        }
        for (place, &chance) in places.iter().zip(chances) {
            self.by_direction[usize::from(place.down)][place.top][place.left] = chance;
        }
        for table in &mut self.by_direction {
            for row in rows.clone() {
                let mut along = 0.0;
                for column in columns.clone() {
                    along += table[row][column];
                    table[row][column] = table[row - 1][column] + along;
                }
            }
        }
    }

    /// The chance that a ship, which extends `reach` cells past its first, touches `place`.
    fn touching(&self, place: &Corners, reach: usize) -> f32 {
        let within = |table: &[[f32; SIDE]; SIDE], before_left: usize, before_top: usize| {
            let (above, last) = (&table[before_top % SIDE], &table[(place.bottom + 1) % SIDE]);
            let (left, right) = (before_left % SIDE, (place.right + 1) % SIDE);
            last[right] - last[left] - above[right] + above[left]
        };
        let [across, down] = &self.by_direction;
        within(across, place.left - 2 - reach, place.top - 2) + within(down, place.left - 2, place.top - 2 - reach)
    }
}
