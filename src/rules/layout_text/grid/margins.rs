//! Reads the labels beside, above and below a block.

use super::block::{Block, Side};
use super::fields::Splitter;
use super::labels::{Labels, are_mostly_different, is_label, tokens};
use super::lines::{FARTHEST_HEADER, Line};
use super::row::Row;

/// The line that labels the columns.
pub struct Header<'a> {
    pub row: &'a Row<'a>,
    pub labels: Labels,
    /// The first label as it is written.
    pub first: String,
}

impl<'a> Block<'a> {
    /// The text on one side of a row's cells.
    pub fn margin(&self, side: Side, row: &Row<'_>, start: usize) -> String {
        let Line { before, body, after, .. } = row.line;
        match side {
            Side::Left => {
                let end = row.fields.get(start).map_or(body.len(), |field| field.span.start);
                format!("{before} {}", &body[..end])
            }
            Side::Right => {
                let end = row.fields.get(start + self.columns - 1).map_or(body.len(), |field| field.span.end);
                format!("{} {after}", &body[end..])
            }
        }
    }

    /// Labels that make no sense are an error, with their line: they must never be ignored.
    pub fn row_labels(&self) -> Result<Option<Labels>, usize> {
        for side in [Side::Left, Side::Right] {
            let margins: Vec<String> =
                (0..self.height()).map(|y| self.margin(side, self.row(y), self.starts[y])).collect();
            let in_margins: Vec<Vec<&str>> = margins
                .iter()
                .map(|margin| tokens(margin).into_iter().filter(|token| is_label(token)).collect())
                .collect();
            let firsts: Vec<&str> = in_margins.iter().map(|labels| labels.first().copied().unwrap_or("")).collect();
            let lasts: Vec<&str> = in_margins.iter().map(|labels| labels.last().copied().unwrap_or("")).collect();
            let (nearest, farthest) = if side == Side::Left { (lasts, firsts) } else { (firsts, lasts) };
            // A listing's line numbers may stand outside the labels, so the nearest are asked first.
            if let Some(labels) = Labels::with_gaps(&nearest).or_else(|| Labels::with_gaps(&farthest)) {
                return Ok(Some(labels));
            }
            let past_the_board =
                nearest.iter().filter(|label| label.parse().is_ok_and(|line: usize| line > self.height()));
            let is_listing = past_the_board.count() + 1 >= self.height();
            if side == Side::Left && !is_listing && are_mostly_different(nearest.iter().copied(), self.height()) {
                let is_number = |y: usize| nearest[y].parse::<usize>().is_ok();
                let are_numbers = (0..self.height()).filter(|&y| is_number(y)).count() * 2 > self.height();
                let is_odd = |&y: &usize| is_number(y) != are_numbers || nearest[..y].contains(&nearest[y]);
                return Err(self.row((0..self.height()).find(is_odd).unwrap_or(self.height() - 1)).line.number);
            }
        }
        Ok(None)
    }

    pub fn header(&self, down: Option<&Labels>) -> Option<Header<'a>> {
        let is_written = |row: &&Row<'_>| row.line.whole().contains(char::is_alphanumeric);
        let above = self.rows[..self.index(0)].iter().rev().take(FARTHEST_HEADER).filter(is_written).take(2);
        let below = self.rows[self.index(self.height() - 1) + 1..].iter().take(3).filter(is_written).take(1);
        let is_packed = matches!(self.splitter, Splitter::Signs(1) | Splitter::Columns { width: 1, .. });
        above.chain(below).find_map(|row| {
            let text = row.line.whole();
            let is_aligned = is_packed && (down.is_some() || self.columns >= 8);
            let (labels, first) = Labels::in_header(&text, self.columns, is_aligned)?;
            // Numbers after a word, with no letters to go with them, may be the ships' lengths.
            let is_remark = matches!(labels, Labels::Numbers(_))
                && !matches!(down, Some(Labels::Letters(_)))
                && tokens(&text).iter().any(|token| !is_label(token) && token.starts_with(char::is_alphabetic));
            (!is_remark).then_some(Header { row, labels, first })
        })
    }
}
