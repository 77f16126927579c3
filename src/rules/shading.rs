use super::{CellSet, Direction, LayoutError, Length, Notation, Setup, Ship, read_layout};

/// The ships that shaded cells stand for, even where they break the rules. `None` if they make
/// a legal fleet in more than one way.
pub fn ships_on_cells(shaded: CellSet, setup: Setup) -> Option<Vec<Ship>> {
    match read_layout(&as_grid(shaded, setup), setup, &Notation::latin(setup.size())) {
        Ok(fleet) => Some(fleet.ships().to_vec()),
        Err(LayoutError::Ambiguous) => None,
        Err(_) => Some(longest_first(shaded)),
    }
}

fn as_grid(shaded: CellSet, setup: Setup) -> String {
    let mut grid = String::new();
    for cell in setup.size().cells().iter() {
        grid.push(if shaded.contains(cell) { '#' } else { '.' });
        if cell.column() + 1 == setup.size().columns() {
            grid.push('\n');
        }
    }
    grid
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
