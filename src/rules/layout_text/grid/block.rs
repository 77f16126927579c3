//! Whether a block of fields is a whole grid, and not a part of something larger.

use super::fields::{Field, Splitter};
use super::labels::Axes;
use super::row::Row;
use crate::rules::Roster;
use std::cmp::Reverse;
use std::ops::RangeInclusive;

/// A sign for each ship, and a few for water and shots.
const MOST_SIGNS: usize = Roster::MAX_SHIPS + 4;
/// With more signs than these and nothing around it, a block is a few short lines of text.
const MOST_LOOSE_SIGNS: usize = 6;
/// In fields: `Row 10:`, letter by letter.
pub const WIDEST_MARGIN: usize = 6;
/// In bytes. It allows for `:white_large_square:` and `CellState.Empty`.
const LONGEST_SIGN: usize = 32;

/// What keeps a grid from being read one column or row further along.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hold {
    /// Its water is blank, and so is what lies around it.
    Nothing,
    /// Its water is blank, but labels or a frame stand against it.
    Edges,
    /// Its water is blank, but its columns stand under their labels.
    Header,
    /// Its water is drawn.
    Water,
}

/// A grid as it is written.
#[derive(Clone, Debug, PartialEq)]
pub struct Found {
    pub lines: RangeInclusive<usize>,
    /// Each row's line and signs.
    pub rows: Vec<(usize, Vec<String>)>,
    /// Or the line at which the rows' labels stop making sense.
    pub axes: Result<Axes, usize>,
    pub hold: Hold,
}

impl Found {
    pub fn has_blanks(&self) -> bool {
        self.rows.iter().any(|(_, signs)| signs.iter().any(String::is_empty))
    }

    pub fn has_ships(&self) -> bool {
        let mut signs = self.rows.iter().flat_map(|(_, signs)| signs);
        let first = signs.next();
        signs.any(|sign| Some(sign) != first)
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.lines.start() <= other.lines.end() && other.lines.start() <= self.lines.end()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Left,
    Right,
}

/// The signs in a block, the commonest first.
pub struct Signs<'a>(Vec<(&'a str, usize)>);

impl Signs<'_> {
    pub fn water(&self) -> &str {
        self.0[0].0
    }

    pub fn contains(&self, sign: &str) -> bool {
        self.count(sign) > 0
    }

    pub fn count(&self, sign: &str) -> usize {
        self.0.iter().find(|(own, _)| *own == sign).map_or(0, |(_, count)| *count)
    }
}

pub struct Block<'a> {
    pub rows: &'a [Row<'a>],
    /// The rows that are not passed over.
    pub selection: &'a [usize],
    /// Where in the selection the block begins.
    pub top: usize,
    /// The first cell's field, for each of the block's rows.
    pub starts: Vec<usize>,
    pub columns: usize,
    pub splitter: Splitter,
}

impl<'a> Block<'a> {
    pub fn height(&self) -> usize {
        self.starts.len()
    }

    pub fn index(&self, y: usize) -> usize {
        self.selection[self.top + y]
    }

    pub fn row(&self, y: usize) -> &'a Row<'a> {
        &self.rows[self.index(y)]
    }

    pub fn sign(&self, x: usize, y: usize) -> &'a str {
        self.row(y).sign(self.starts[y] + x)
    }

    pub fn cells(&self, y: usize) -> Vec<&'a str> {
        (0..self.columns).map(|x| self.sign(x, y)).collect()
    }

    pub fn to_grid(&self) -> Option<Found> {
        let signs = self.signs()?;
        let is_whole = self.has_even_rows(&signs)
            && [Side::Left, Side::Right].into_iter().all(|side| self.ends_at(side, &signs))
            && (signs.water().is_empty() || !self.borrows_from(Side::Left, &signs))
            && (signs.water().is_empty() || !self.borrows_from(Side::Right, &signs))
            && !self.has_margin_inside(&signs)
            && !self.passes_over_a_row(&signs)
            && !self.starts_with_empty_heading();
        if !is_whole {
            return None;
        }
        let down = self.row_labels();
        if self.goes_on(&signs, matches!(down, Ok(Some(_)))) {
            return None;
        }
        let header = self.header(down.as_ref().ok().and_then(Option::as_ref));
        let hold = self.hold(&signs, header.as_ref());
        // A block that its frame or its labels do not hold is the wrong part of the drawing.
        let is_labelled = header.is_some() || (down != Ok(None) && !self.splitter.counts_places());
        if hold == Hold::Nothing && (signs.0.len() > MOST_LOOSE_SIGNS || is_labelled || self.is_enclosed()) {
            return None;
        }
        let first_line = self.row(0).line.number;
        let line = header.as_ref().map_or(first_line, |header| header.row.line.number);
        let across = header.map(|header| header.labels);
        let written = |y| (self.row(y).line.number, self.cells(y).into_iter().map(str::to_owned).collect());
        Some(Found {
            lines: first_line..=self.row(self.height() - 1).line.number,
            rows: (0..self.height()).map(written).collect(),
            axes: down.map(|down| Axes { columns: self.columns, rows: self.height(), across, down, line }),
            hold,
        })
    }

    fn signs(&self) -> Option<Signs<'a>> {
        let mut signs: Vec<(&str, usize)> = Vec::new();
        for y in 0..self.height() {
            for x in 0..self.columns {
                let sign = self.sign(x, y);
                match signs.iter_mut().find(|(own, _)| *own == sign) {
                    Some((_, count)) => *count += 1,
                    None if sign.len() > LONGEST_SIGN => return None,
                    None => signs.push((sign, 1)),
                }
            }
            if signs.len() > MOST_SIGNS {
                return None;
            }
        }
        signs.sort_by_key(|&(_, count)| Reverse(count));
        let signs = Signs(signs);
        let water = signs.water().chars().count();
        let suits = match self.splitter {
            // Counting places on the line is only for water that is a space, or a sign among spaces.
            Splitter::Columns { width, .. } => {
                let is_cut_in_two =
                    signs.0.iter().skip(1).any(|(sign, _)| sign.contains(' ') || sign.contains(signs.water()));
                (water == 0 || (water == 1 && width > 1 && !is_cut_in_two)) && self.is_in_step()
            }
            Splitter::Signs(width) => water >= width,
            _ => true,
        };
        (suits && (signs.0.len() > 1 || !signs.water().is_empty())).then_some(signs)
    }

    /// Whether every sign stands at the same place in its field, so that none is cut in two.
    fn is_in_step(&self) -> bool {
        let mut places = (0..self.height()).flat_map(|y| {
            let row = self.row(y);
            let fields = row.fields.iter().skip(self.starts[y]).take(self.columns);
            let place = |field: &Field<'_>| row.line.body[field.span.clone()].find(field.sign);
            let is_narrow = |field: &&Field<'_>| (1..field.span.len()).contains(&field.sign.len());
            fields.filter(is_narrow).filter(|field| field.span.start > 0).map(place)
        });
        let first = places.next();
        places.all(|place| Some(place) == first)
    }

    /// A blank cell that is lost leaves no trace but a shorter row.
    fn has_even_rows(&self, signs: &Signs<'_>) -> bool {
        let rows = || (0..self.height()).map(|y| self.row(y));
        let is_short = (0..self.height()).any(|y| self.row(y).fields.len() < self.starts[y] + self.columns);
        if self.splitter.counts_places() {
            return !is_short || signs.water().is_empty();
        }
        let is_even = rows().all(|row| row.fields.len() == self.row(0).fields.len());
        if !is_short && (is_even || !signs.water().is_empty()) {
            return true;
        }
        let is_trimmed = |row: &Row<'_>| row.fields.len() <= 1 || !row.sign(row.fields.len() - 1).is_empty();
        let is_straight = self.starts.iter().all(|&start| start == self.starts[0]);
        let has_blanks = rows().any(|row| row.fields.iter().skip(self.starts[0]).any(|field| field.sign.is_empty()));
        signs.water().is_empty()
            && has_blanks
            && !is_even
            && is_straight
            && self.splitter.may_be_trimmed()
            && rows().all(is_trimmed)
    }
}
