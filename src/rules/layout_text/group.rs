//! Turns loose cells into ships.

use super::LayoutError;
use crate::rules::{CellSet, Direction, Draft, Fleet, Setup, Ship, Spacing};

/// Placements to try before touching cells are given up as ambiguous.
const WORK: usize = 20_000;

/// The fleet made of `ships` and of the ships that `cells` form.
pub fn into_fleet(setup: Setup, ships: Vec<Ship>, cells: CellSet) -> Result<Fleet, LayoutError> {
    if ships.is_empty() && cells.is_empty() {
        return Err(LayoutError::NoShips);
    }
    let draft = Draft::with_ships(setup, ships)?;
    let apart = cells.groups().try_fold(draft.clone(), |mut draft, group| {
        draft.place(to_ship(group)?)?;
        Ok::<_, LayoutError>(draft)
    });
    let apart = apart.and_then(|draft| Ok(draft.to_fleet()?));
    if apart.is_ok() || setup.spacing() != Spacing::Any || cells.len() != draft.remaining().cells() {
        return apart;
    }
    let (mut found, mut work) = (Vec::new(), WORK);
    split(&draft, cells, &mut found, &mut work);
    match found.pop() {
        _ if work == 0 || !found.is_empty() => Err(LayoutError::Ambiguous),
        Some(fleet) => Ok(fleet),
        None => apart,
    }
}

fn to_ship(group: CellSet) -> Result<Ship, LayoutError> {
    Ship::from_cells(group).ok_or_else(|| {
        let (first, last) = (group.first().unwrap_or_default(), group.iter().last().unwrap_or_default());
        let straight = first.row() == last.row() || group.iter().all(|cell| cell.column() == first.column());
        if straight { LayoutError::TooLong(first, last) } else { LayoutError::Bent(first, last) }
    })
}

/// Finds up to two ways to cover `cells` with the ships that the draft lacks.
fn split(draft: &Draft, cells: CellSet, found: &mut Vec<Fleet>, work: &mut usize) {
    let Some(start) = cells.first() else {
        found.extend(draft.to_fleet());
        return;
    };
    for length in draft.remaining().kinds() {
        for &direction in Direction::distinct(length) {
            let Some(ship) = Ship::new(start, length, direction).filter(|ship| cells.covers(ship.cells())) else {
                continue;
            };
            if found.len() > 1 || *work == 0 {
                return;
            }
            *work -= 1;
            let mut longer = draft.clone();
            if longer.place(ship).is_ok() {
                split(&longer, cells - ship.cells(), found, work);
            }
        }
    }
}
