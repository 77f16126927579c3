//! The three levels that look at one ship at a time. Each picks the next cell of a salvo, given
//! the cells that are `aimed` at already.

use super::{any_near_best, any_of};
use crate::rules::{Cell, CellSet, Knowledge, Spacing};
use crate::solver::position::Position;
use crate::solver::{self, Dice, Effort};
use rand::RngExt;

/// How often the Cadet, with a ship wounded, wanders off.
const CADET_WANDERS: f64 = 0.5;
/// How often a shot into open water overlooks the rings.
const CADET_OVERLOOKS_RINGS: f64 = 0.54;
const SAILOR_OVERLOOKS_RINGS: f64 = 0.31;
/// With this few cells left to try, exact odds cost next to nothing.
const ENDGAME_CELLS: usize = 24;

pub fn cadet(known: &Knowledge, aimed: CellSet, dice: &mut Dice) -> Option<Cell> {
    let beside_wounds = known.wounds().with_sides() & (open_water(known) - aimed);
    if beside_wounds.is_empty() || dice.random_bool(CADET_WANDERS) {
        hunt(known, aimed, CADET_OVERLOOKS_RINGS, dice)
    } else {
        any_of(beside_wounds, dice)
    }
}

pub fn sailor(known: &Knowledge, aimed: CellSet, dice: &mut Dice) -> Option<Cell> {
    let wounds = known.wounds();
    let beside_wounds = wounds.with_sides() & (open_water(known) - aimed);
    let continues_line = |cell: &Cell| {
        [(1, 0), (-1, 0), (0, 1), (0, -1)].into_iter().any(|(right, down)| {
            (1..=2).all(|steps| cell.offset(right * steps, down * steps).is_some_and(|other| wounds.contains(other)))
        })
    };
    any_of(beside_wounds.iter().filter(continues_line).collect(), dice)
        .or_else(|| any_of(beside_wounds, dice))
        .or_else(|| hunt(known, aimed, SAILOR_OVERLOOKS_RINGS, dice))
}

/// Fires where the most places for a ship overlap, finishing a wounded ship first. Places that the
/// salvo tries already count only when no others are left.
pub fn captain(known: &Knowledge, aimed: CellSet, dice: &mut Dice) -> Option<Cell> {
    let position = Position::after(known).ok()?;
    if let Some(sure_hit) = any_of(located(&position, known) - aimed, dice) {
        return Some(sure_hit);
    }
    let wounds = position.start.uncovered;
    let open = known.unfired() - aimed;
    let mut densest = |counts: &dyn Fn(CellSet) -> bool| {
        let mut density = [0.0; Cell::SLOTS];
        let mut reached = CellSet::EMPTY;
        for ship in position.candidates() {
            let cells = ship.cells();
            if !counts(cells) {
                continue;
            }
            // Where ships may touch, one ship on two hits is likelier than two ships.
            let likelihood =
                if known.setup().spacing() == Spacing::Any { 1 << (3 * (cells & wounds).len()) } else { 1 };
            let weight = (position.start.left.count(ship.length()) * likelihood) as f64;
            for cell in (cells & open).iter() {
                density[cell.index()] += weight;
            }
            reached |= cells & open;
        }
        if reached.is_empty() {
            return None;
        }
        any_near_best(still_possible(known, reached), 0.0, |cell| density[cell.index()], dice)
    };
    densest(&|cells| !cells.intersects(aimed) && (wounds.is_empty() || cells.intersects(wounds)))
        .or_else(|| densest(&|cells| !cells.intersects(aimed)))
        .or_else(|| densest(&|_| true))
        .or_else(|| any_of(open_water(known) - aimed, dice))
}

/// The cells not yet fired at of the ships whose place is certain.
pub fn located(position: &Position, known: &Knowledge) -> CellSet {
    position.settled.iter().map(|ship| ship.cells()).collect::<CellSet>() & known.unfired()
}

/// `cells` without those that no whole layout has a ship on, once that is cheap to tell.
pub fn still_possible(known: &Knowledge, cells: CellSet) -> CellSet {
    let cramped = open_water(known).len() <= ENDGAME_CELLS.max(3 * known.afloat().cells());
    let several = known.afloat().ships() > 1;
    match (cramped && several).then(|| solver::exact_odds_within(known, Effort::GLANCE)).flatten() {
        Some(odds) => cells.iter().filter(|&cell| odds.at(cell) > 0.0).collect(),
        None => cells,
    }
}

fn hunt(known: &Knowledge, aimed: CellSet, overlooks_rings: f64, dice: &mut Dice) -> Option<Cell> {
    let cells = if dice.random_bool(overlooks_rings) { known.unfired() } else { open_water(known) };
    any_of(cells - aimed, dice)
}

fn open_water(known: &Knowledge) -> CellSet {
    known.unfired() - known.rings()
}
