//! A layout drawn as a grid: in a post, a program, a table or a spreadsheet.
//!
//! No form is known by name. The text is cut into rows ([`lines`]) and the rows into cells
//! ([`fields`]) in every usual way. A block of the board's shape that is not part of anything
//! larger ([`block`]) is a grid. Its [`labels`] name its cells, and its [`signs`] are tried as
//! ships and as water.

mod block;
mod edges;
mod fields;
mod find;
mod labels;
mod lines;
mod margins;
mod row;
mod shape;
mod signs;

pub use find::grids;
pub use lines::cuts;
pub use shape::fault as shape_fault;

use super::LayoutError;
use crate::rules::{CellSet, Fleet, Notation, Setup};
pub use block::{Found, Hold};
use signs::Marked;
use std::cmp::Reverse;

/// A grid that holds no fleet.
pub struct Refusal {
    pub error: LayoutError,
    /// How many cells its ships have too many or too few.
    pub cells_off: usize,
    pub signs: usize,
}

impl Refusal {
    /// Whether it is near enough to a fleet to be what the writer meant, and not a list in columns.
    pub fn is_near(&self, setup: Setup) -> bool {
        self.cells_off * 2 < setup.roster().cells() && self.signs <= 6
    }
}

/// Every legal fleet that the grid can mean. There is at least one.
pub fn read(grid: &Found, setup: Setup, notation: &Notation) -> Result<Vec<Fleet>, Refusal> {
    let signs = marked(grid, notation).map_err(|error| Refusal { error, cells_off: 0, signs: 0 })?;
    let mut fleets = signs::fleets(&signs, setup);
    // With no edges to show that it is a grid, a block that has anything but ships is just text.
    let written: usize = signs.iter().skip(1).map(|marked| marked.cells.len()).sum();
    if grid.hold == Hold::Nothing && written > setup.roster().cells() {
        fleets = Err(LayoutError::GridEdges);
    }
    fleets.map_err(|error| {
        let cells_off = match error {
            LayoutError::Ambiguous => 0,
            _ => signs::likeliest_ships(&signs, setup).len().abs_diff(setup.roster().cells()),
        };
        Refusal { error, cells_off, signs: signs.len() }
    })
}

/// The cells of each sign, the commonest first.
fn marked(grid: &Found, notation: &Notation) -> Result<Vec<Marked>, LayoutError> {
    let axes = grid.axes.as_ref().map_err(|&line| LayoutError::GridLabels(line))?;
    let written = grid.rows.iter().flat_map(|(line, signs)| signs.iter().map(move |sign| (*line, sign)));
    let mut signs: Vec<Marked> = Vec::new();
    for (cell, (line, sign)) in axes.cells(notation)?.into_iter().zip(written) {
        match signs.iter_mut().find(|marked| marked.sign == *sign) {
            Some(marked) => marked.cells.insert(cell),
            None => signs.push(Marked { sign: sign.clone(), cells: CellSet::from(cell), line }),
        }
    }
    signs.sort_by_key(|marked| Reverse(marked.cells.len()));
    Ok(signs)
}
