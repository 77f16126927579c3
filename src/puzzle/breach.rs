//! The rules that some marks break.

use super::marks::{corners, neighbours};
use super::{Line, Marks, Piece, Puzzle, places};
use crate::rules::{Cell, CellSet, Length, Ship, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breach {
    /// These ship cells meet at corners.
    Touching(CellSet),
    /// The line has more ship cells than its number.
    TooMany(Line),
    /// The line has so much water that it cannot reach its number.
    TooFew(Line),
    /// A shown piece has the wrong neighbours.
    Piece(Cell),
    /// This run is longer than any ship of the fleet.
    TooLong(CellSet),
    /// The fleet has fewer ships of this length than lie on these cells.
    Extra(Length, CellSet),
    /// The missing ships of this length have nowhere to go. Only a supposition looks this far.
    NoPlace(Length),
}

impl Breach {
    /// Where it can be seen.
    pub fn cells(self, size: Size) -> CellSet {
        match self {
            Self::Touching(cells) | Self::TooLong(cells) | Self::Extra(_, cells) => cells,
            Self::TooMany(line) | Self::TooFew(line) => line.cells(size),
            Self::Piece(cell) => cell.into(),
            Self::NoPlace(_) => CellSet::EMPTY,
        }
    }

    /// The cells whose marks make it a breach.
    pub(super) fn evidence(self, marks: Marks, size: Size) -> CellSet {
        let cells = self.cells(size);
        match self {
            Self::Touching(_) | Self::TooLong(_) => cells,
            Self::TooMany(_) => cells & marks.ship(),
            Self::TooFew(_) => cells & marks.water(),
            Self::Piece(_) | Self::Extra(..) => cells.with_sides(),
            Self::NoPlace(_) => marks.cells(),
        }
    }
}

/// Every rule that the marks break, the plainest first.
pub fn breaches(puzzle: &Puzzle, marks: Marks) -> impl Iterator<Item = Breach> {
    let size = puzzle.size();
    let touching = marks.ship() & corners(marks.ship());
    let touching = (!touching.is_empty()).then_some(Breach::Touching(touching));
    let lines = puzzle.tallies().iter().filter_map(move |tally| {
        if (tally.cells & marks.ship()).len() > tally.number {
            Some(Breach::TooMany(tally.line))
        } else if (tally.cells - marks.water()).len() < tally.number {
            Some(Breach::TooFew(tally.line))
        } else {
            None
        }
    });
    let pieces = puzzle.shown().filter(move |&(cell, piece)| !can_be(piece, cell, marks, size));
    let fleet = std::iter::once_with(move || fleet_breaches(puzzle, marks)).flatten();
    touching.into_iter().chain(lines).chain(pieces.map(|(cell, _)| Breach::Piece(cell))).chain(fleet)
}

/// The first sign that the marks lead to no solution.
pub(super) fn contradiction(puzzle: &Puzzle, marks: Marks) -> Option<Breach> {
    breaches(puzzle, marks).next().or_else(|| {
        let missing = marks.missing(puzzle.size(), puzzle.roster());
        let longest = missing.kinds().next()?;
        let needed = missing.count(longest);
        let found = places::for_length(puzzle, marks, longest).take(needed).count();
        (found < needed).then_some(Breach::NoPlace(longest))
    })
}

fn can_be(piece: Piece, cell: Cell, marks: Marks, size: Size) -> bool {
    let [across, down] = neighbours(cell, size);
    let beside = (across | down) & marks.ship();
    match (piece, piece.onward()) {
        (Piece::Water, _) => true,
        (Piece::Middle, _) => {
            [across, down].into_iter().any(|pair| (pair - marks.water()).len() == 2 && pair.covers(beside))
        }
        (_, Some((right, down))) => cell.offset(right, down).is_some_and(|next| {
            size.contains(next) && !marks.water().contains(next) && CellSet::from(next).covers(beside)
        }),
        (_, None) => beside.is_empty(),
    }
}

fn fleet_breaches(puzzle: &Puzzle, marks: Marks) -> Vec<Breach> {
    let roster = puzzle.roster();
    let longest = roster.kinds().next().map_or(0, Length::get);
    let mut found: Vec<Breach> = marks.ship().groups().filter(|run| run.len() > longest).map(Breach::TooLong).collect();
    let whole: Vec<Ship> = marks.ships(puzzle.size()).collect();
    for length in Length::all().filter(|length| length.get() <= longest) {
        let alike = whole.iter().filter(|ship| ship.length() == length);
        if alike.clone().count() > roster.count(length) {
            found.push(Breach::Extra(length, alike.map(|ship| ship.cells()).collect()));
        }
    }
    found
}
