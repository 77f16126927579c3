//! Solving as a person does, one step at a time. The steps that a puzzle needs are its difficulty.

use super::marks::{corners, neighbours};
use super::suppose::{self, Depth};
use super::{Breach, Fill, Line, Marks, Piece, Puzzle, breaches, places};
use crate::rules::{Cell, CellSet, Length, Size};
use crate::solver::cancel;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Difficulty {
    /// The numbers, the corners and the shown pieces.
    Easy,
    /// Also what is left of the fleet, and where its longest ship fits.
    Medium,
    /// Also supposing one thing, and meeting a contradiction a few steps on.
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// As on the command line and in files.
    pub fn code(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    pub fn for_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|difficulty| difficulty.code().eq_ignore_ascii_case(code.trim()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The line has its number, so the rest is water.
    LineFull(Line),
    /// The line has just enough room, so the rest is ship.
    LineTight(Line),
    /// A ship's cell has water at its corners.
    Corners,
    /// A shown piece tells its neighbours.
    Piece(Piece),
    /// Every ship is found.
    AllFound,
    /// The run is as long as the longest missing ship, so it ends here.
    FullLength(Length),
    /// The longest missing ships have only as many places as there are ships.
    OnlyPlaces { length: Length, ships: usize },
    /// Every missing ship that could lie on this run goes on to these cells.
    MustGrow,
    /// The longest missing ship covers these cells wherever it lies.
    AlwaysCovers(Length),
    /// The longest missing ship is next to these cells wherever it lies.
    AlwaysBeside(Length),
    /// No missing ship fits on these cells.
    NothingFits,
    /// With `fill` on `cell`, the marks of `chain` would follow, and break a rule.
    Suppose { cell: Cell, fill: Fill, chain: Marks, breach: Breach },
}

impl Reason {
    pub fn difficulty(self) -> Difficulty {
        match self {
            Self::LineFull(_) | Self::LineTight(_) | Self::Corners | Self::Piece(_) => Difficulty::Easy,
            Self::Suppose { .. } => Difficulty::Hard,
            _ => Difficulty::Medium,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub reason: Reason,
    /// The new marks, of which there is at least one.
    pub found: Marks,
    /// The cells to look at to see why.
    pub evidence: CellSet,
}

impl Step {
    /// `None` if it marks no blank cell.
    pub(super) fn new(reason: Reason, follows: Marks, evidence: CellSet, blank: CellSet) -> Option<Self> {
        let found = follows.within(blank);
        (!found.cells().is_empty()).then_some(Self { reason, found, evidence })
    }
}

/// Every easy step from these marks, in the order in which a beginner sees them.
pub(super) fn easy_steps(puzzle: &Puzzle, marks: Marks) -> impl Iterator<Item = Step> {
    let size = puzzle.size();
    let blank = marks.blank(size);
    let unfinished = puzzle.tallies().iter().filter(move |tally| tally.cells.intersects(blank));
    let full = unfinished.clone().filter_map(move |tally| {
        let ships = tally.cells & marks.ship();
        if ships.len() != tally.number {
            return None;
        }
        Step::new(Reason::LineFull(tally.line), Marks::of(tally.cells, Fill::Water), ships, blank)
    });
    let pieces = puzzle.shown().filter_map(move |(cell, piece)| {
        let evidence = CellSet::from(cell);
        if !evidence.with_corners().intersects(blank) {
            return None;
        }
        let evidence = if piece == Piece::Middle { evidence.with_sides() & marks.cells() } else { evidence };
        Step::new(Reason::Piece(piece), told_by(piece, cell, marks, size), evidence, blank)
    });
    let exposed = marks.ship() & corners(blank);
    let diagonals = exposed
        .groups()
        .filter_map(move |run| Step::new(Reason::Corners, Marks::of(corners(run), Fill::Water), run, blank));
    let tight = unfinished.filter_map(move |tally| {
        if (tally.cells - marks.water()).len() != tally.number {
            return None;
        }
        Step::new(Reason::LineTight(tally.line), Marks::of(tally.cells, Fill::Ship), tally.cells & marks.water(), blank)
    });
    full.chain(pieces).chain(diagonals).chain(tight)
}

/// What a shown piece says of the cells around it.
pub(super) fn told_by(piece: Piece, cell: Cell, marks: Marks, size: Size) -> Marks {
    let ship = match (piece, piece.onward()) {
        (Piece::Water, _) => return Marks::default(),
        (Piece::Middle, _) => {
            let [across, down] = neighbours(cell, size);
            let is_blocked = |pair: CellSet| (pair - marks.water()).len() < 2;
            if is_blocked(down) || across.intersects(marks.ship()) {
                across
            } else if is_blocked(across) || down.intersects(marks.ship()) {
                down
            } else {
                return Marks::default();
            }
        }
        (_, Some((right, down))) => cell.offset(right, down).into_iter().collect(),
        (_, None) => CellSet::EMPTY,
    };
    Marks::new(ship | cell.into(), CellSet::from(cell).with_corners()).within(size.cells())
}

/// Marks all that follows by reasoning up to this difficulty.
pub(super) fn deduce(puzzle: &Puzzle, mut marks: Marks, difficulty: Difficulty) -> Marks {
    while !marks.blank(puzzle.size()).is_empty() {
        cancel::checkpoint();
        let before = marks;
        for step in easy_steps(puzzle, before) {
            marks.add(step.found);
        }
        if marks != before {
            continue;
        }
        let mut harder = None;
        if difficulty >= Difficulty::Medium {
            harder = places::step(puzzle, marks);
        }
        if harder.is_none() && difficulty == Difficulty::Hard {
            harder = suppose::steps(puzzle, marks, Depth::FEW_STEPS).next();
        }
        match harder {
            Some(step) => marks.add(step.found),
            None => break,
        }
    }
    marks
}

/// The least difficulty whose reasoning solves the puzzle. It then has exactly one solution.
pub fn grade(puzzle: &Puzzle) -> Option<Difficulty> {
    let mut marks = puzzle.given();
    for difficulty in Difficulty::ALL {
        marks = deduce(puzzle, marks, difficulty);
        if marks.blank(puzzle.size()).is_empty() {
            let is_legal = breaches(puzzle, marks).next().is_none() && marks.ship().len() == puzzle.roster().cells();
            return is_legal.then_some(difficulty);
        }
    }
    None
}
