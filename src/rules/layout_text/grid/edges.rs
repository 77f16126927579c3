//! What stands around a block, and whether that shows where the grid ends.

use super::block::{Block, Hold, Side, Signs, WIDEST_MARGIN};
use super::fields::Field;
use super::labels::{Labels, are_mostly_different, is_label, tokens};
use super::margins::Header;
use super::row::Row;
use crate::rules::{Length, Size};

impl<'a> Block<'a> {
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
    pub fn ends_at(&self, side: Side, signs: &Signs<'_>) -> bool {
        let neighbours: Vec<Option<&str>> = (0..self.height()).map(|y| self.neighbour(side, y, signs)).collect();
        let present: Vec<&str> = neighbours.iter().copied().flatten().collect();
        let hide_cells = present.iter().filter(|sign| signs.contains(nearest_part(side, sign))).count();
        let is_foreign = present.iter().all(|sign| !signs.contains(sign)) && hide_cells * 2 <= self.height();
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
    pub fn borrows_from(&self, side: Side, signs: &Signs<'_>) -> bool {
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
    pub fn has_margin_inside(&self, signs: &Signs<'_>) -> bool {
        let column = |x: usize| (0..self.height()).map(|y| self.sign(x, y)).collect::<Vec<_>>();
        let edges = [self.cells(0), self.cells(self.height() - 1), column(0), column(self.columns - 1)];
        // Delimiters, comments and the ends of lines make columns whose signs are nowhere else.
        let is_stripe = |x: usize| {
            let own = column(x);
            let may_be_ship = own.len() <= Length::MAX
                && own
                    .iter()
                    .all(|&sign| sign == own[0] && !sign.is_empty() && !sign.contains([' ', '/', '>', '.', ',', ':']));
            !may_be_ship
                && own.iter().all(|&sign| own.iter().filter(|&&other| other == sign).count() == signs.count(sign))
        };
        if (0..self.columns).any(is_stripe) {
            return true;
        }
        // The first cell may come with the start of a statement.
        let first = nearest_part(Side::Left, self.sign(0, 0));
        if first != self.sign(0, 0) && signs.count(self.sign(0, 0)) == 1 && signs.contains(first) {
            return true;
        }
        let is_drawn =
            |line: &[&str]| line.iter().all(|&sign| sign == line[0] && sign != signs.water() && is_stroke(sign));
        let is_text =
            |line: &[&str]| !line.contains(&signs.water()) && are_mostly_different(line.iter().copied(), line.len());
        let is_border = |y: usize| {
            signs.water().is_empty() && self.row(y).line.is_ruled() && !self.row(y).line.body.trim().contains(' ')
        };
        is_border(0)
            || is_border(self.height() - 1)
            || is_drawn(&self.cells(1))
            || edges.iter().any(|edge| is_drawn(edge) || is_text(edge) || are_labels(edge.iter().copied()))
    }

    /// Whether a line that was left out as a drawn one is an empty row of this grid.
    pub fn passes_over_a_row(&self, signs: &Signs<'_>) -> bool {
        let around = self.index(0).saturating_sub(1)..(self.index(self.height() - 1) + 2).min(self.rows.len());
        let is_water = |row: &Row<'_>| {
            row.fields.len() == self.row(0).fields.len()
                && (0..self.columns).all(|x| row.sign(self.starts[0] + x) == signs.water())
        };
        let mut passed = around.filter(|index| self.selection.binary_search(index).is_err());
        !signs.water().is_empty() && self.starts[0] == 0 && passed.any(|index| is_water(&self.rows[index]))
    }

    /// A Markdown table must have a heading, even if there is nothing to write in it.
    pub fn starts_with_empty_heading(&self) -> bool {
        let is_like_first = |row: &Row<'_>| row.fields.len() == self.row(0).fields.len() && !row.line.is_ruled();
        let is_ruled_off = self.index(1) > self.index(0) + 1 && self.index(2) == self.index(1) + 1;
        self.row(0).is_empty()
            && is_ruled_off
            && self.rows.get(self.index(self.height() - 1) + 1).is_some_and(is_like_first)
    }

    /// Whether a line has the frame or the boxes of the block's rows. A spreadsheet's commas run on past any grid.
    fn is_drawn_empty(&self, index: usize) -> bool {
        let row = &self.rows[index];
        let is_padding = self.splitter.may_be_trimmed() && !self.splitter.counts_places() && !row.line.is_enclosed();
        let is_heading = index + 1 < self.index(0) && self.index(1) == self.index(0) + 1;
        !row.line.is_blank() && !is_padding && !is_heading && row.fields.len() == self.row(0).fields.len()
    }

    /// Whether there is another row above or below.
    pub fn goes_on(&self, signs: &Signs<'_>, is_labelled: bool) -> bool {
        let is_blank_water = signs.water().is_empty();
        let counts = |index: &&usize| !is_blank_water || !self.rows[**index].is_empty() || self.is_drawn_empty(**index);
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
                margins.iter().any(|margin| tokens(margin).into_iter().any(is_label))
            };
            let is_row = if is_blank_water {
                cells().all(|sign| signs.contains(sign))
                    && (is_labelled || self.is_drawn_empty(index) || cells().any(|sign| !sign.is_empty()))
            } else {
                let known = row.fields.iter().filter(|field| signs.contains(field.sign)).count();
                let tenths = if row.fields.len() == self.row(y).fields.len() { 5 } else { 7 };
                known * 10 >= self.columns * tenths
            };
            is_row && (!is_labelled || has_label())
        })
    }

    /// Whether its lines show where their cells end, so that nothing is left to guess.
    pub fn is_enclosed(&self) -> bool {
        let is_bounded = |side, y| self.beside(side, y).any(|field| !field.sign.is_empty());
        let is_framed = |y| self.row(y).line.is_enclosed() || (is_bounded(Side::Left, y) && is_bounded(Side::Right, y));
        !self.splitter.may_be_trimmed() || (0..self.height()).all(is_framed)
    }

    pub fn hold(&self, signs: &Signs<'_>, header: Option<&Header<'_>>) -> Hold {
        let follow = |pair: &[&str]| match (pair[0].parse::<usize>(), pair[1].parse::<usize>()) {
            (Ok(one), Ok(next)) => one.abs_diff(next) == 1,
            _ => pair.iter().all(|label| is_label(label)),
        };
        let is_under = |header: &Header<'_>| {
            let labels: Vec<&str> = (0..Size::MIN_SIDE).map(|x| header.row.sign(self.starts[0] + x)).collect();
            // A line that was cut at its frame has moved.
            let is_in_line = !self.splitter.counts_places()
                || header.row.line.before.is_empty() == self.row(0).line.before.is_empty();
            is_in_line && labels[0] == header.first && labels.windows(2).all(follow)
        };
        if !signs.water().is_empty() {
            return Hold::Water;
        }
        if header.is_some_and(is_under) {
            return Hold::Header;
        }
        let rows = || 0..self.height();
        let next = |side, y| self.beside(side, y).next().map(|field| field.sign);
        let is_held = if self.splitter.counts_places() {
            let is_full = |y: usize| self.row(y).fields.len() == self.starts[y] + self.columns;
            let is_walled = |side, y| {
                let is_wall = |sign: &str| {
                    !sign.is_empty() && !signs.contains(sign) && rows().all(|y| next(side, y) == Some(sign))
                };
                next(side, y).is_some_and(|sign| is_stroke(sign) || is_wall(sign))
            };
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

/// The `0` of `row = [0`: a cell may cling to what stands beside the grid.
fn nearest_part(side: Side, sign: &str) -> &str {
    let mut parts =
        sign.split([' ', '[', ']', '{', '}', '(', ')', '<', '>', '"', '\'']).filter(|part| !part.is_empty());
    let nearest = if side == Side::Left { parts.next_back() } else { parts.next() };
    nearest.unwrap_or(sign)
}

fn is_stroke(sign: &str) -> bool {
    !sign.is_empty() && sign.chars().all(|part| "|-=+:_".contains(part) || ('─'..='╿').contains(&part))
}
