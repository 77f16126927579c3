//! Explains why nothing fits.

use super::position::Position;
use super::{Fit, search};
use crate::rules::{CellSet, Draft, Knowledge, Ship, Shot};

/// For answers that no layout agrees with: some earlier shots that rule out the last one, none of
/// which can be left out. They come in the order they were fired.
pub fn conflicting_shots(known: &Knowledge) -> Vec<Shot> {
    let earlier = known.shots().split_last().map_or(&[][..], |(_, earlier)| earlier);
    let mut doubted = CellSet::EMPTY;
    doubt(known, earlier, &mut doubted);
    earlier.iter().copied().filter(|shot| !doubted.contains(shot.cell)).collect()
}

/// Doubts as many of `shots` as leave the rest contradictory, half at a time.
fn doubt(known: &Knowledge, shots: &[Shot], doubted: &mut CellSet) {
    let wider = *doubted | shots.iter().map(|shot| shot.cell).collect();
    if Position::doubting(known, wider).map_or(true, |position| search::quick_fit(&position) == Fit::Cannot) {
        *doubted = wider;
    } else if shots.len() > 1 {
        let (early, late) = shots.split_at(shots.len() / 2);
        doubt(known, early, doubted);
        doubt(known, late, doubted);
    }
}

/// For a draft that cannot be finished: the longest ship whose moving is enough, or else the one
/// that closes the most water.
pub fn ship_to_move(draft: &Draft) -> Option<Ship> {
    let mut ships = draft.ships().iter().copied();
    let frees_room = |&ship: &Ship| matches!(search::quick_fit(&Position::around(&draft.without(ship))), Fit::Fits(_));
    let closed = |ship: &Ship| (draft.setup().zone(ship.cells()) - ship.cells()).len();
    ships.clone().find(frees_room).or_else(|| ships.by_ref().max_by_key(closed))
}
