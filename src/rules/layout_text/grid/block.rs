//! Whether a block of fields is a whole grid, and not a part of something larger.

use super::fields::{Field, Splitter};
use super::labels::{Axes, Labels, is_label, tokens};
use super::margins::Header;
use super::row::Row;
use crate::rules::{Length, Roster, Size};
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
    /// Its water is drawn, or labels or a frame stand against it.
    Edges,
    /// Its water is blank, but its columns stand under their labels.
    Header,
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
struct Signs<'a>(Vec<(&'a str, usize)>);

impl Signs<'_> {
    fn water(&self) -> &str {
        self.0[0].0
    }

    fn contains(&self, sign: &str) -> bool {
        self.count(sign) > 0
    }

    fn count(&self, sign: &str) -> usize {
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

    fn sign(&self, x: usize, y: usize) -> &'a str {
        self.row(y).sign(self.starts[y] + x)
    }

    fn cells(&self, y: usize) -> Vec<&'a str> {
        (0..self.columns).map(|x| self.sign(x, y)).collect()
    }

    pub fn to_grid(&self) -> Option<Found> {
        let signs = self.signs()?;
        let is_whole = self.has_even_rows(&signs)
            && [Side::Left, Side::Right].into_iter().all(|side| self.ends_at(side, &signs))
            && (signs.water().is_empty() || !self.borrows_from(Side::Left, &signs))
            && (signs.water().is_empty() || !self.borrows_from(Side::Right, &signs))
            && !self.has_margin_inside(&signs)
            && !self.passes_over_a_row(&signs);
        if !is_whole {
            return None;
        }
        let down = self.row_labels();
        if self.goes_on(&signs, matches!(down, Ok(Some(_)))) {
            return None;
        }
        let header = self.header(down.as_ref().ok().and_then(Option::as_ref));
        let hold = self.hold(&signs, header.as_ref());
        if hold == Hold::Nothing && signs.0.len() > MOST_LOOSE_SIGNS {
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
            // Counting places on the line is only for water that is a space, or a sign and a space.
            Splitter::Columns { width, .. } => (water == 0 || (water == 1 && width == 2)) && self.is_in_step(),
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
            fields.filter(|field| !field.sign.is_empty() && field.span.start > 0).map(place)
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

    /// The fields beside a row's cells, the nearest first.
    fn beside(&self, side: Side, y: usize) -> Box<dyn Iterator<Item = &'a Field<'a>> + 'a> {
        let fields = self.row(y).fields.iter();
        match side {
            Side::Left => Box::new(fields.take(self.starts[y]).rev()),
            Side::Right => Box::new(fields.skip(self.starts[y] + self.columns)),
        }
    }

    /// What stands next to a row's cells, unless a gap sets it apart.
    fn neighbour(&self, side: Side, y: usize, signs: &Signs<'_>) -> Option<&'a str> {
        if signs.water().is_empty() {
            return self.beside(side, y).map(|field| field.sign).find(|sign| !sign.is_empty());
        }
        let next = self.beside(side, y).next().filter(|field| !field.sign.is_empty())?;
        let cells = &self.row(y).fields[self.starts[y]..][..self.columns];
        let inner_gap = cells.windows(2).map(|pair| pair[1].span.start - pair[0].span.end).max().unwrap_or(0);
        let gap = match side {
            Side::Left => cells[0].span.start - next.span.end,
            Side::Right => next.span.start - cells[self.columns - 1].span.end,
        };
        (gap <= inner_gap + inner_gap.min(1)).then_some(next.sign)
    }

    /// Whether what stands on one side is plainly not more cells.
    fn ends_at(&self, side: Side, signs: &Signs<'_>) -> bool {
        let neighbours: Vec<Option<&str>> = (0..self.height()).map(|y| self.neighbour(side, y, signs)).collect();
        let present: Vec<&str> = neighbours.iter().copied().flatten().collect();
        let is_foreign = present.iter().all(|sign| !signs.contains(sign));
        if present.len() * 2 <= self.height() {
            let is_remark = |sign: &&str| sign.chars().count() > 1 || "\"'`,;()[]{}\\".contains(*sign);
            return is_foreign && present.iter().all(is_remark);
        }
        let is_frame = present.len() == self.height()
            && present.iter().all(|&sign| sign == present[0])
            && (0..self.height()).all(|y| self.beside(side, y).count() == self.beside(side, 0).count());
        let is_labels = || are_labels(neighbours.iter().map(|neighbour| neighbour.unwrap_or("")));
        let is_wall = is_frame && present[0] != signs.water() && !present[0].contains(char::is_alphanumeric);
        // The end of a long line, with the nothing after it, is no grid.
        let written = |y: usize| self.row(y).written_before(self.starts[y]);
        if side == Side::Left && signs.water().is_empty() && (0..self.height()).any(|y| written(y) > WIDEST_MARGIN) {
            return (is_frame && is_stroke(present[0])) || is_labels();
        }
        is_foreign || is_wall || is_labels()
    }

    /// Whether a row that lacks a cell has taken its label or its comment sign for one.
    fn borrows_from(&self, side: Side, signs: &Signs<'_>) -> bool {
        let widths: Vec<usize> = (0..self.height()).map(|y| self.beside(side, y).count()).collect();
        let edge = if side == Side::Left { 0 } else { self.columns - 1 };
        (0..self.height()).any(|y| {
            let sign = self.sign(edge, y);
            let wider = || (0..self.height()).filter(|&other| widths[other] > widths[y]);
            let is_theirs = wider().all(|other| self.beside(side, other).next().is_some_and(|next| next.sign == sign));
            let is_strange = signs.count(sign) == 1 || sign.parse::<usize>().is_ok();
            wider().count() * 2 > self.height() && (is_theirs || (is_strange && sign != signs.water()))
        })
    }

    /// Whether labels or a frame have been taken for a row or a column.
    fn has_margin_inside(&self, signs: &Signs<'_>) -> bool {
        let column = |x: usize| (0..self.height()).map(|y| self.sign(x, y)).collect::<Vec<_>>();
        let edges = [self.cells(0), self.cells(self.height() - 1), column(0), column(self.columns - 1)];
        // Delimiters, comments and the ends of lines make columns whose signs are nowhere else.
        let is_stripe = |x: usize| {
            let own = column(x);
            let may_be_ship =
                own.len() <= Length::MAX && own.iter().all(|&sign| sign == own[0] && !sign.contains([' ', '/', '>']));
            !may_be_ship
                && own.iter().all(|&sign| own.iter().filter(|&&other| other == sign).count() == signs.count(sign))
        };
        if (0..self.columns).any(is_stripe) {
            return true;
        }
        edges.iter().any(|edge| {
            let is_frame = edge.iter().all(|&sign| sign == edge[0] && sign != signs.water() && is_stroke(sign));
            is_frame || are_labels(edge.iter().copied())
        })
    }

    /// Whether a line that was left out as a drawn one is an empty row of this grid.
    fn passes_over_a_row(&self, signs: &Signs<'_>) -> bool {
        let around = self.index(0).saturating_sub(1)..(self.index(self.height() - 1) + 2).min(self.rows.len());
        let is_water = |row: &Row<'_>| {
            row.fields.len() == self.row(0).fields.len()
                && (0..self.columns).all(|x| row.sign(self.starts[0] + x) == signs.water())
        };
        let mut passed = around.filter(|index| self.selection.binary_search(index).is_err());
        !signs.water().is_empty() && self.starts[0] == 0 && passed.any(|index| is_water(&self.rows[index]))
    }

    /// Whether there is another row above or below.
    fn goes_on(&self, signs: &Signs<'_>, is_labelled: bool) -> bool {
        let is_blank_water = signs.water().is_empty();
        let counts = |index: &&usize| !is_blank_water || !self.rows[**index].is_empty();
        let above = self.selection[..self.top].iter().rfind(counts).map(|&index| (index, 0));
        let below = self.selection[self.top + self.height()..].iter().find(counts);
        [above, below.map(|&index| (index, self.height() - 1))].into_iter().flatten().any(|(index, y)| {
            let row = &self.rows[index];
            let cells = || (0..self.columns).map(|x| row.sign(self.starts[y] + x));
            let is_frame = cells().all(|sign| sign == row.sign(self.starts[y]) && sign != signs.water());
            let is_drawn = row.line.is_ruled() && (is_blank_water || row.fields.len() != self.row(y).fields.len());
            if is_frame || is_drawn || Labels::in_header(&row.line.whole(), self.columns, false).is_some() {
                return false;
            }
            let has_label = || {
                let margins = [Side::Left, Side::Right].map(|side| self.margin(side, row, self.starts[y]));
                margins.iter().any(|margin| matches!(tokens(margin)[..], [label] if is_label(label)))
            };
            let is_row = if is_blank_water {
                cells().all(|sign| signs.contains(sign)) && (is_labelled || cells().any(|sign| !sign.is_empty()))
            } else {
                row.fields.iter().filter(|field| signs.contains(field.sign)).count() * 10 >= self.columns * 7
            };
            is_row && (!is_labelled || has_label())
        })
    }

    fn hold(&self, signs: &Signs<'_>, header: Option<&Header<'_>>) -> Hold {
        let follow = |pair: &[&str]| match (pair[0].parse::<usize>(), pair[1].parse::<usize>()) {
            (Ok(one), Ok(next)) => one.abs_diff(next) == 1,
            _ => pair.iter().all(|label| is_label(label)),
        };
        let is_under = |header: &Header<'_>| {
            let labels: Vec<&str> = (0..Size::MIN_SIDE).map(|x| header.row.sign(self.starts[0] + x)).collect();
            labels[0] == header.first && labels.windows(2).all(follow)
        };
        if !signs.water().is_empty() {
            return Hold::Edges;
        }
        if header.is_some_and(is_under) {
            return Hold::Header;
        }
        let rows = || 0..self.height();
        let next = |side, y| self.beside(side, y).next().map(|field| field.sign);
        let is_held = if self.splitter.counts_places() {
            let is_full = |y: usize| self.row(y).fields.len() == self.starts[y] + self.columns;
            let is_walled = |side, y| next(side, y).is_some_and(is_stroke);
            let is_enclosed =
                |y| (self.starts[y] == 0 || is_walled(Side::Left, y)) && (is_full(y) || is_walled(Side::Right, y));
            rows().all(is_enclosed)
        } else {
            let labelled = rows().filter(|&y| next(Side::Left, y).is_some_and(|sign| !sign.is_empty())).count();
            labelled * 2 > self.height() || rows().all(|y| self.row(y).fields.len() == self.columns)
        };
        if is_held { Hold::Edges } else { Hold::Nothing }
    }
}

fn are_labels<'a>(signs: impl Iterator<Item = &'a str>) -> bool {
    let labels: Vec<&str> = signs.map(|sign| tokens(sign).last().copied().unwrap_or(sign)).collect();
    Labels::with_gaps(&labels).is_some()
}

fn is_stroke(sign: &str) -> bool {
    !sign.is_empty() && sign.chars().all(|part| "|-=+:_".contains(part) || ('─'..='╿').contains(&part))
}
