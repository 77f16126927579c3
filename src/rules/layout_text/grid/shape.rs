//! Says what is wrong with a drawing that does not have the board's shape.

use super::fields::Splitter;
use super::labels::{Labels, are_mostly_different};
use super::lines::Line;
use crate::rules::Size;
use crate::rules::layout_text::LayoutError;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// Fewer drawn lines than this are a list with some decoration.
const FEWEST_ROWS: usize = 3;

/// A line that is mostly signs, without its labels.
struct Drawn<'a> {
    line: usize,
    signs: Vec<&'a str>,
}

/// `None` if nothing in the text is drawn like a grid.
pub fn fault(cuts: &[Vec<Line>], size: Size) -> Option<LayoutError> {
    let splitters = Splitter::by_plainness().into_iter().flatten().filter(|splitter| match splitter {
        Splitter::Columns { width, .. } => *width == 1,
        _ => true,
    });
    let splitters: Vec<Splitter> = splitters.collect();
    let mut readings = Vec::new();
    let is_margin = |line: &Line| {
        line.is_border(size.columns()) || Labels::in_header(&line.whole(), size.columns(), false).is_some()
    };
    for lines in cuts {
        let lines: Vec<&Line> = lines.iter().filter(|line| !is_margin(line)).collect();
        for &splitter in &splitters {
            let rows = drawn_rows(&lines, splitter);
            let Some((width, alike)) = commonest(rows.iter().map(|row| row.signs.len())).first().copied() else {
                continue;
            };
            let is_far_fetched = matches!(splitter, Splitter::Signs(2..) | Splitter::Columns { .. });
            if alike >= FEWEST_ROWS && width <= 2 * Size::MAX_SIDE && (!is_far_fetched || width == size.columns()) {
                readings.push(((width.abs_diff(size.columns()), Reverse(alike)), rows));
            }
        }
    }
    let (_, rows) = readings.into_iter().min_by_key(|(rank, _)| *rank)?;
    Some(match rows.iter().find(|row| row.signs.len() != size.columns()) {
        Some(row) => LayoutError::GridWidth { line: row.line, found: row.signs.len() },
        None if rows.len() != size.rows() => LayoutError::GridHeight(rows.len()),
        None => {
            let counts = commonest(rows.iter().flat_map(|row| row.signs.iter().copied()));
            let rarest = counts.last()?.0;
            LayoutError::GridLine(rows.iter().find(|row| row.signs.contains(&rarest))?.line)
        }
    })
}

fn commonest<T: Ord>(items: impl Iterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts = BTreeMap::new();
    for item in items {
        *counts.entry(item).or_insert(0) += 1;
    }
    let mut counts: Vec<(T, usize)> = counts.into_iter().collect();
    counts.sort_by_key(|(_, count)| Reverse(*count));
    counts
}

fn drawn_rows<'a>(lines: &[&'a Line], splitter: Splitter) -> Vec<Drawn<'a>> {
    let lines = lines.iter().filter(|line| splitter.may_find_row(&line.body));
    let split = lines.map(|line| (line, splitter.split(&line.body)));
    let mut rows: Vec<Drawn<'_>> = split
        .filter(|(_, fields)| fields.len() >= Size::MIN_SIDE - 1)
        .map(|(line, fields)| Drawn { line: line.number, signs: fields.iter().map(|field| field.sign).collect() })
        .collect();
    let counts = commonest(rows.iter().flat_map(|row| row.signs.iter().copied()));
    let usual: Vec<&str> = counts.iter().take(2).map(|(sign, _)| *sign).collect();
    rows.retain(|row| row.signs.iter().filter(|sign| usual.contains(sign)).count() * 2 > row.signs.len());
    let Some(&water) = usual.first() else {
        return rows;
    };
    // Labels and frames come off each side, the outermost first.
    for _ in 0..2 {
        for row in &mut rows {
            row.signs.reverse();
        }
        while is_margin_column(&rows, water) {
            for row in &mut rows {
                row.signs.pop();
            }
        }
    }
    rows
}

fn is_margin_column(rows: &[Drawn<'_>], water: &str) -> bool {
    let ends: Vec<&str> = rows.iter().filter_map(|row| row.signs.last().copied()).collect();
    let is_frame = ends.iter().all(|&end| end == ends[0] && end != water);
    ends.len() >= FEWEST_ROWS && (is_frame || (ends.len() > FEWEST_ROWS && are_mostly_different(ends, rows.len())))
}
