//! Reads a layout as people write one: a list of ships, or a drawn grid.
//!
//! The steps are fixed, and docs/dev/text-forms.md states them. No reading is chosen because it gives a legal fleet.

mod grid;
mod list;
mod normalize;

use super::{Fleet, LayoutError, Lettering, LettersOn, Notation, Setup, Size};
use list::List;
use normalize::normalize;

/// The longest text that [`read_layout`] reads: 64 KiB.
pub const MAX_LAYOUT_BYTES: usize = 64 * 1024;

/// Reads a whole fleet from a list or a drawn grid. Lines of prose around it are passed over.
///
/// A list may give ranges such as `Б2-Б4`, each ship's cells or its two ends, or a first cell
/// with a direction and a length or a name. A grid may be in any signs, in plain text, a table or
/// a program's array. Its labels, if it has any, decide what its cells are called. A text that
/// holds two different fleets is refused.
pub fn read_layout(text: &str, setup: Setup, notation: &Notation) -> Result<Fleet, LayoutError> {
    let text = normalize(text)?;
    let grids = grid::find(&text, setup.size())?;
    let listed = List::find(&text, setup.roster().ships()).read(setup, notation);
    let mut drawn =
        grids.iter().map(|grid| grid.read(setup, notation)).filter(|read| *read != Err(LayoutError::NoShips));
    let Some(first) = drawn.next() else {
        return match listed {
            Err(LayoutError::NoShips | LayoutError::OnlyNumbers) => {
                grid::unreadable_drawing(&text, setup.size()).map_or(listed, Err)
            }
            _ => listed,
        };
    };
    let fleet = first?;
    // Cells that are named beside a grid count only if they are a whole fleet.
    let all_agree = drawn.chain(listed.ok().map(Ok)).all(|other| other.as_ref() == Ok(&fleet));
    if all_agree { Ok(fleet) } else { Err(LayoutError::SeveralFleets) }
}

/// The lettering that a text labels its grid or names its cells with, and the side that a board
/// of this size must have it on. `usual` is taken if it fits as well as any.
pub fn lettering_of(text: &str, size: Size, usual: &Lettering) -> Option<(Lettering, LettersOn)> {
    let text = normalize(text).ok()?;
    let drawn = grid::find(&text, size).ok()?.iter().find_map(|grid| grid.lettering(size, usual));
    drawn.or_else(|| Some((List::find(&text, 1).lettering(size.columns(), usual)?, LettersOn::Columns)))
}
