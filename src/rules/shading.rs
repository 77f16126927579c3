//! Turns loose cells into ships, whether they were shaded on the screen or drawn in a text.

use super::{CellSet, Direction, Draft, Fleet, LayoutError, Length, Setup, Ship, Spacing};

/// Placements to try before touching cells are given up as ambiguous.
const MAX_PLACEMENTS: usize = 20_000;

/// The ships that shaded cells stand for, even where they break the rules. `None` if they make
/// a legal fleet in more than one way.
pub fn ships_on_cells(shaded: CellSet, setup: Setup) -> Option<Vec<Ship>> {
    match into_fleet(setup, Vec::new(), &[shaded]) {
        Ok(fleet) => Some(fleet.ships().to_vec()),
        Err(LayoutError::Ambiguous) => None,
        Err(_) => Some(longest_first(shaded)),
    }
}

fn longest_first(mut left: CellSet) -> Vec<Ship> {
    let mut ships = Vec::new();
    for length in Length::all() {
        for start in left.iter() {
            for &direction in Direction::distinct(length) {
                if let Some(ship) = Ship::new(start, length, direction).filter(|ship| left.covers(ship.cells())) {
                    left = left - ship.cells();
                    ships.push(ship);
                }
            }
        }
    }
    ships
}

/// The fleet made of `ships` and of the ships that the cells of `parts` form. No ship lies in two parts.
pub(super) fn into_fleet(setup: Setup, ships: Vec<Ship>, parts: &[CellSet]) -> Result<Fleet, LayoutError> {
    let cells: CellSet = parts.iter().copied().collect();
    if ships.is_empty() && cells.is_empty() {
        return Err(LayoutError::NoShips);
    }
    let draft = Draft::with_ships(setup, ships)?;
    let by_groups = with_groups(draft.clone(), parts);
    if by_groups.is_ok() || setup.spacing() != Spacing::Any || cells.len() != draft.remaining().cells() {
        return by_groups;
    }
    let mut search = Search { parts, found: Vec::new(), budget: MAX_PLACEMENTS };
    search.split(&draft, cells);
    if search.budget == 0 || search.found.len() > 1 {
        return Err(LayoutError::Ambiguous);
    }
    search.found.pop().map_or(by_groups, Ok)
}

/// Takes each group of touching cells for one ship.
fn with_groups(mut draft: Draft, parts: &[CellSet]) -> Result<Fleet, LayoutError> {
    for group in parts.iter().flat_map(|part| part.groups()) {
        draft.place(to_ship(group)?)?;
    }
    Ok(draft.to_fleet()?)
}

fn to_ship(group: CellSet) -> Result<Ship, LayoutError> {
    Ship::from_cells(group).ok_or_else(|| {
        let first = group.first().unwrap_or_default();
        let last = group.iter().last().unwrap_or_default();
        let straight = first.row() == last.row() || group.iter().all(|cell| cell.column() == first.column());
        if straight { LayoutError::TooLong(first, last) } else { LayoutError::Bent(first, last) }
    })
}

struct Search<'a> {
    parts: &'a [CellSet],
    found: Vec<Fleet>,
    budget: usize,
}

impl Search<'_> {
    /// Finds up to two ways to cover `cells` with the ships that the draft lacks.
    fn split(&mut self, draft: &Draft, cells: CellSet) {
        let Some(start) = cells.first() else {
            self.found.extend(draft.to_fleet());
            return;
        };
        let parts = self.parts;
        let fits = |ship: &Ship| cells.covers(ship.cells()) && parts.iter().any(|part| part.covers(ship.cells()));
        for length in draft.remaining().kinds() {
            for &direction in Direction::distinct(length) {
                let Some(ship) = Ship::new(start, length, direction).filter(fits) else {
                    continue;
                };
                if self.found.len() > 1 || self.budget == 0 {
                    return;
                }
                self.budget -= 1;
                let mut longer = draft.clone();
                if longer.place(ship).is_ok() {
                    self.split(&longer, cells - ship.cells());
                }
            }
        }
    }
}
