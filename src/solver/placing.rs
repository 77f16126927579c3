//! Random legal fleets.

use super::cancel::checkpoint;
use super::position::Position;
use super::{Dice, Fit, search};
use crate::rules::{Draft, Fleet, Setup, Ship, Symmetry};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

/// About one classic fleet in four thousand is legal when its ships are dropped blindly.
const BLIND_TRIES: usize = 40_000;
const SHUFFLES_PER_SHIP: usize = 60;

/// A random fleet, or `None` if [`super::check_playable`] refuses the rules.
pub fn random_fleet(setup: Setup, dice: &mut Dice) -> Option<Fleet> {
    let fleet = complete(&Draft::new(setup), dice)?;
    // Ships that only just fit cannot be shuffled far, but the whole board can still be turned.
    Symmetry::all(setup.size()).choose(dice).map(|symmetry| fleet.mapped(symmetry))
}

/// The draft with its missing ships placed at random: uniformly unless the board is very crowded.
/// `None` unless [`super::fit_remaining`] finds that they fit.
pub fn complete(draft: &Draft, dice: &mut Dice) -> Option<Fleet> {
    let position = Position::around(draft);
    if let Some(ships) = drop_blindly(&position, dice) {
        return position.fleet_with(ships);
    }
    let Fit::Fits(fleet) = search::fit(&position) else {
        return None;
    };
    let mut ships = position.unsettled(&fleet);
    for _ in 0..SHUFFLES_PER_SHIP * ships.len() {
        reposition_one(&position, &mut ships, dice);
    }
    position.fleet_with(ships)
}

/// Drops every ship independently and starts over at any contact, so all layouts are as likely.
fn drop_blindly(position: &Position, dice: &mut Dice) -> Option<Vec<Ship>> {
    let start = position.start;
    let with_zone = |ship: Ship| (ship, ship.cells(), position.setup.zone(ship.cells()));
    let kinds: Vec<(usize, Vec<_>)> = (start.left.kinds())
        .map(|length| (start.left.count(length), position.places(start, length).ships(length).map(with_zone).collect()))
        .collect();
    let mut ships = Vec::new();
    'again: for _ in 0..BLIND_TRIES {
        checkpoint();
        let mut blocked = start.blocked;
        ships.clear();
        for (count, places) in &kinds {
            for _ in 0..*count {
                let &(ship, cells, zone) = places.choose(dice)?;
                if cells.intersects(blocked) {
                    continue 'again;
                }
                blocked |= zone;
                ships.push(ship);
            }
        }
        return Some(ships);
    }
    None
}

/// Lifts one ship and puts it down on any place that keeps the layout legal. Repeating this
/// tends to a uniform choice among the layouts that it can reach.
pub(super) fn reposition_one(position: &Position, ships: &mut [Ship], dice: &mut Dice) {
    checkpoint();
    if ships.is_empty() {
        return;
    }
    let lifted = dice.random_range(0..ships.len() as u32) as usize;
    let length = ships[lifted].length();
    let others = ships.iter().enumerate().filter(|&(index, _)| index != lifted);
    let partial = others.fold(position.start, |partial, (_, &ship)| position.with(partial, ship));
    let places = (partial.uncovered.iter())
        .fold(position.places(partial, length), |places, hit| places.meeting(length, hit.into()));
    ships[lifted] = places.pick(length, dice).unwrap_or(ships[lifted]);
}

/// Moves ships one at a time for `rounds` rounds. A ship goes to each free place in proportion to
/// `appeal`, which is given the place and the other ships.
pub fn shuffle(fleet: &Fleet, rounds: usize, dice: &mut Dice, appeal: impl Fn(Ship, &Draft) -> f64) -> Fleet {
    let position = Position::around(&Draft::new(fleet.setup()));
    let mut draft = fleet.as_draft().clone();
    for _ in 0..rounds {
        for lifted in draft.ships().to_vec() {
            checkpoint();
            let mut others = draft.without(lifted);
            let partial = others.ships().iter().fold(position.start, |partial, &ship| position.with(partial, ship));
            let places = position.places(partial, lifted.length()).ships(lifted.length());
            let choices: Vec<_> = places.map(|ship| (ship, appeal(ship, &others))).collect();
            let moved = super::pick_weighted(choices.iter().copied(), dice).unwrap_or(lifted);
            if others.place(moved).is_ok() {
                draft = others;
            }
        }
    }
    draft.to_fleet().unwrap_or_else(|_| fleet.clone())
}
