//! Splits the rows of one grid into cells, all in the same way. A blank cell is an empty string.

use super::cells::{self, MIN_CELLS, cells, chunks, sign, words};
use super::labels::{self, Axis, Header};
use crate::rules::LayoutError;
use std::collections::BTreeSet;

pub type Table = Vec<Vec<String>>;

/// The cells of each row, with its labels. A row that lies outside the board has none. `columns` is the board's width.
pub fn split(mut rows: Vec<String>, header: Option<&Header>, columns: usize) -> Result<Table, LayoutError> {
    let tab = header.and_then(|header| cells::delimiter(&header.text)).filter(|&delimiter| delimiter == '\t');
    if let Some(delimiter) = rows.iter().find_map(|row| cells::delimiter(row)).or(tab) {
        let is_trimmed = delimiter == '\t' && !rows.iter().any(|row| row.ends_with(char::is_whitespace));
        return Ok(crop(delimited(&rows, delimiter), header, is_trimmed));
    }
    separate_row_numbers(&mut rows);
    let is_blank = !has_water_sign(rows.iter().map(|row| cells(row, 1).len()), MIN_CELLS);
    if is_blank && let Some(rows) = rows.iter().map(|row| cells::framed(row)).collect::<Option<Vec<_>>>() {
        return Ok(in_frame(&rows, columns));
    }
    if is_blank && let Some(header) = header.filter(|_| rows.iter().all(|row| cells::is_labelled(row))) {
        return rows.iter().map(|row| header.cells_under(row).ok_or(LayoutError::GridEdges)).collect();
    }
    let width = sign_width(&rows.iter().filter_map(|row| cells::run(row)).collect::<Vec<_>>(), columns);
    Ok(rows.iter().map(|row| cells(row, width)).collect())
}

/// Whether water is drawn with a sign. If so, most rows have the same number of signs, and at least `least`.
fn has_water_sign(counts: impl Iterator<Item = usize>, least: usize) -> bool {
    let mut counts: Vec<usize> = counts.collect();
    counts.sort();
    counts.chunk_by(usize::eq).any(|same| same[0] >= least && same.len() * 2 > counts.len())
}

/// Puts a space after row numbers that touch the first cell.
fn separate_row_numbers(rows: &mut [String]) {
    let end = |row: &str| row.len() - row.trim_start().trim_start_matches(|sign: char| sign.is_ascii_digit()).len();
    if Axis::read(rows.iter().map(|row| row[..end(row)].trim())).is_some() {
        for row in rows.iter_mut().filter(|row| words(row).next().and_then(labels::label).is_none()) {
            row.insert(end(row), ' ');
        }
    }
}

/// The fields of each row. Bars are a frame if nothing but labels stands outside them.
fn delimited(rows: &[String], delimiter: char) -> Table {
    let mut table: Table = rows.iter().map(|row| row.split(delimiter).map(sign).collect()).collect();
    let is_outside = |side: Vec<&str>| side.concat().is_empty() || Axis::read(side.into_iter()).is_some();
    let (left, right) = table.iter().map(|row| (row[0].as_str(), row[row.len() - 1].as_str())).unzip();
    if delimiter == '|' && is_outside(left) && is_outside(right) {
        for row in &mut table {
            row.pop_if(|cell| cell.is_empty());
            row.drain(..usize::from(row.first().is_some_and(String::is_empty)));
        }
    }
    table
}

/// Removes the empty fields that the labels, or a sign for water, show to be outside the board.
/// `is_trimmed` says that an editor may have cut the tabs off the ends of the lines.
fn crop(mut table: Table, header: Option<&Header>, is_trimmed: bool) -> Table {
    let first = |row: &[String]| row.iter().position(|cell| !cell.is_empty());
    let end = |row: &[String]| row.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
    let signs: Table = table.iter().map(|row| row[first(row).unwrap_or(0)..end(row)].to_vec()).collect();
    // A comma after each row must not make four cells into five.
    if has_water_sign(signs.iter().map(|row| if row.contains(&String::new()) { 0 } else { row.len() }), MIN_CELLS - 1) {
        return signs;
    }
    let left = table.iter().filter_map(|row| first(row)).min().unwrap_or(0);
    let has_side = Axis::read(table.iter().filter(|row| end(row) > left).map(|row| row[left].as_str())).is_some();
    let is_rectangle = table.iter().all(|row| row.len() == table[0].len());
    let labelled = header.and_then(Header::fields).filter(|_| is_trimmed || is_rectangle);
    let start = if has_side { left } else { labelled.as_ref().map_or(0, |fields| fields.start.min(left)) };
    let length = labelled.map(|fields| start + usize::from(has_side) + fields.len());
    for row in &mut table {
        if let Some(length) = length.filter(|&length| is_trimmed || length < row.len()) {
            row.resize(length.max(end(row)), String::new());
        }
        row.drain(..if has_side && end(row) == 0 { row.len() } else { start.min(row.len()) });
    }
    table
}

/// Every place in the frame where a sign could stand is a cell.
fn in_frame(rows: &[[&str; 3]], columns: usize) -> Table {
    let width = rounded_width(rows[0][1], columns);
    let signs = rows.iter().flat_map(|[_, inside, _]| chunks(inside, width)).filter(|sign| !sign.trim().is_empty());
    let indents: BTreeSet<usize> = signs.map(|sign| sign.len() - sign.trim_start().len()).collect();
    let (width, indent) = indents.first().filter(|_| indents.len() == 1).map_or((1, 0), |&indent| (width, indent));
    let cells = |&[left, inside, right]: &[&str; 3]| {
        let inside = chunks(inside, width).into_iter().filter(|cell| cell.len() > indent).map(|cell| sign(&cell));
        words(left).map(sign).chain(inside).chain(words(right).map(sign)).collect()
    };
    rows.iter().map(cells).collect()
}

/// Signs are two or three characters wide if the rows are that much too long, and no two signs share a character.
fn sign_width(runs: &[&str], columns: usize) -> usize {
    let width = runs.first().map_or(1, |run| rounded_width(run, columns));
    let signs: BTreeSet<String> = runs.iter().flat_map(|run| chunks(run, width)).collect();
    let characters: Vec<String> = signs.iter().flat_map(|sign| BTreeSet::from_iter(chunks(sign, 1))).collect();
    if BTreeSet::from_iter(&characters).len() == characters.len() { width } else { 1 }
}

fn rounded_width(row: &str, columns: usize) -> usize {
    ((chunks(row, 1).len() + columns / 2) / columns).clamp(1, 3)
}
