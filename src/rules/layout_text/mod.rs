//! Reads a layout as people write one: a list of ships, or a drawn grid.

mod grid;
mod group;
mod list;

use super::{Cell, CellError, CellSet, Fleet, FleetError, Notation, Setup, Ship};

/// The longest text that [`read_layout`] reads: 64 KiB.
pub const MAX_LAYOUT_BYTES: usize = 64 * 1024;

/// Why some text is not a layout.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LayoutError {
    /// The text is over [`MAX_LAYOUT_BYTES`].
    #[error("the text is over 64 KiB")]
    TooLarge,
    /// It names no ship.
    #[error("there are no ships")]
    NoShips,
    /// It names a cell that the board does not have.
    #[error(transparent)]
    Cell(#[from] CellError),
    /// The cells that run from the first to the second are not one straight line.
    #[error("a ship is not straight")]
    Bent(Cell, Cell),
    /// The line from the first cell to the second is longer than any ship.
    #[error("a ship is too long")]
    TooLong(Cell, Cell),
    /// A line of the grid, counted from one, is not as wide as the board.
    #[error("line {line} has {found} cells")]
    GridWidth {
        /// The line of the text.
        line: usize,
        /// The cells on it.
        found: usize,
    },
    /// A line of the grid, counted from one, holds something that is neither ship nor water.
    #[error("line {0} is not a row of the grid")]
    GridLine(usize),
    /// A line, counted from one, has the board's letters in another order.
    #[error("the letters on line {0} are out of order")]
    GridOrder(usize),
    /// The grid has this many rows, and the board has not.
    #[error("the grid has {0} rows")]
    GridHeight(usize),
    /// Touching cells can be split into the fleet's ships in more than one way.
    #[error("touching ships can be told apart in more than one way")]
    Ambiguous,
    /// The ships break a rule.
    #[error(transparent)]
    Fleet(#[from] FleetError),
}

/// Reads a whole fleet: ranges such as `Б2-Б4` or single cells, with any usual separator, or a
/// drawn grid with or without labels. A title and words such as "cruiser:" are passed over.
pub fn read_layout(text: &str, setup: Setup, notation: &Notation) -> Result<Fleet, LayoutError> {
    if text.len() > MAX_LAYOUT_BYTES {
        return Err(LayoutError::TooLarge);
    }
    let text = tidy(text);
    if let Some(cells) = grid::read(&text, notation) {
        return group::into_fleet(setup, Vec::new(), cells?);
    }
    read_list(&text, setup, notation).or_else(|error| match text.trim().split_once('\n') {
        // A title such as "Plan B2" looks as if it named a cell.
        Some((title, rest)) if list::has_word(title) => read_list(rest, setup, notation).or(Err(error)),
        _ => Err(error),
    })
}

/// Reads a list of ships as written, without checking them against any rule.
pub fn read_ships(text: &str, notation: &Notation) -> Result<Vec<Ship>, LayoutError> {
    Ok(list::read(&tidy(text), notation)?.concat())
}

/// The ships on one line, in the form that both readers take.
pub fn write_layout(ships: &[Ship], notation: &Notation) -> String {
    let names: Vec<_> = ships.iter().map(|&ship| notation.ship_name(ship)).collect();
    names.join(" ")
}

fn read_list(text: &str, setup: Setup, notation: &Notation) -> Result<Fleet, LayoutError> {
    let phrases = list::read(text, notation)?;
    let ships = phrases.concat();
    if ships.is_empty() {
        return Err(LayoutError::NoShips);
    }
    let as_written = match Fleet::new(setup, ships.iter().copied()) {
        Ok(fleet) => return Ok(fleet),
        Err(error) => error,
    };
    let cells_of = |ships: &[Ship]| ships.iter().map(|ship| ship.cells()).collect::<CellSet>();
    let (singles, ranges): (Vec<Ship>, Vec<Ship>) = ships.iter().partition(|ship| ship.start() == ship.end());
    if cells_of(&singles).len() < singles.len() {
        let twice = (1..singles.len()).find(|&i| singles[..i].contains(&singles[i])).map(|i| singles[i]);
        return Err(twice.map_or(as_written, |ship| FleetError::Overlap(ship, ship)).into());
    }
    let ship_a_phrase: Option<Vec<Ship>> = phrases.iter().map(|phrase| Ship::from_cells(cells_of(phrase))).collect();
    if let Some(fleet) = ship_a_phrase.and_then(|ships| Fleet::new(setup, ships).ok()) {
        return Ok(fleet);
    }
    let only_cells = ranges.is_empty();
    group::into_fleet(setup, ranges, cells_of(&singles))
        .map_err(|error| if only_cells { error } else { as_written.into() })
}

/// Evens out what editors and messengers do to plain text.
fn tidy(text: &str) -> String {
    text.replace("\r\n", "\n")
        .chars()
        .filter(|c| !matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{ad}' | '\u{1a}'))
        .map(|c| match c {
            '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
            '‐'..='―' | '−' => '-',
            '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32).unwrap_or(c),
            '\n' | '\t' => c,
            _ if c.is_whitespace() => ' ',
            _ => c,
        })
        .collect()
}
