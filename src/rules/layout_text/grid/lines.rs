//! Puts each row of a drawing on a line of its own.

use super::cells::{self, MIN_CELLS};
use super::labels;

pub struct Line {
    /// Counted from one. Rows from an array on one line share it.
    pub number: usize,
    pub text: String,
}

/// Brackets of every kind become square ones. `columns` is the board's width.
pub fn lines(text: &str, columns: usize) -> Vec<Line> {
    let text = text.replace(['(', '{', '【'], "[").replace([')', '}', '】'], "]");
    let mut texts: Vec<&str> = text.lines().map(without_quote_marks).collect();
    for mark in ["# ", "* ", "-- ", "% ", "; "] {
        strip_margin(&mut texts, mark, columns);
    }
    let mut lines = Vec::new();
    for Line { number, text } in join_items(texts) {
        let rows = [bracket_rows, string_rows].iter().map(|rows| rows(&text)).find(|rows| !rows.is_empty());
        let rows = rows.unwrap_or_else(|| vec![boxes_to_bars(text)]);
        lines.extend(rows.into_iter().map(|text| Line { number, text }));
    }
    lines.retain(|line| !is_frame(&line.text));
    lines
}

fn without_quote_marks(mut line: &str) -> &str {
    while let Some(rest) = ["///", "//!", "//", "> "].iter().find_map(|mark| line.trim_start().strip_prefix(mark)) {
        line = rest;
    }
    line
}

/// Strips a mark that starts five lines in succession, unless it is their water, or a ship down the board's edge.
fn strip_margin(lines: &mut [&str], mark: &str, columns: usize) {
    let has_mark = |line: &str| line.trim_start().starts_with(mark) && cells::delimiter(line) != mark.chars().next();
    for block in lines.chunk_by_mut(|one, next| has_mark(one) && has_mark(next)) {
        let marks = block.iter().flat_map(|line| cells::words(line)).filter(|&word| word == mark.trim()).count();
        let is_water = marks * 2 > block.len() * columns;
        let is_ship = mark == "# " && block.iter().all(|line| cells::words(line).count() == columns);
        if block.len() >= MIN_CELLS && !is_water && !is_ship {
            for line in block {
                *line = &line.trim_start()[mark.len()..];
            }
        }
    }
}

/// A row of an array that has a line for each item becomes one line.
fn join_items(texts: Vec<&str>) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for (number, text) in (1..).zip(texts) {
        let is_item = !text.contains('[') && !cells::is_row(text) && string_rows(text).is_empty();
        match lines.last_mut() {
            Some(last) if is_item && last.text.rfind('[') > last.text.rfind(']') => last.text += text.trim(),
            _ => lines.push(Line { number, text: text.to_owned() }),
        }
    }
    lines
}

/// The rows that a line has in quotes. The quotes become a frame, so that spaces can be water.
fn string_rows(line: &str) -> Vec<String> {
    let quote = if line.contains('"') { '"' } else { '\'' };
    let strings = line.split(quote).skip(1).step_by(2).flat_map(|string| string.split("\\n"));
    let rows = strings.filter(|row| cells::is_row(row) || (row.contains("  ") && cells::is_row(&format!("|{row}|"))));
    let is_bounded = |row: &str| row.contains('|') || cells::delimiter(row).is_some();
    rows.map(|row| if is_bounded(row) { row.to_owned() } else { format!("|{row}|") }).collect()
}

/// The rows that a line has in brackets, each after its label if it has one: `"A": [0, 1, ...]`.
fn bracket_rows(line: &str) -> Vec<String> {
    let pieces: Vec<&str> = line.split('[').collect();
    let is_row = |items: &&str| {
        cells::is_row(items) && cells::run(items).is_none_or(|run| run == *items) && string_rows(items).is_empty()
    };
    let row = |pair: &[&str]| {
        let items = pair[1].split_once(']').map(|(items, _)| items).filter(is_row)?;
        let before = pair[0].rsplit(']').next()?.trim_matches(|sign: char| !sign.is_alphanumeric());
        let label = labels::label(before).map(|label| format!("{label}{}", cells::delimiter(items).unwrap_or(' ')));
        Some(label.unwrap_or_default() + items)
    };
    pieces.windows(2).filter_map(row).collect()
}

/// Rewrites `[X][ ]` as `|X| |`.
fn boxes_to_bars(line: String) -> String {
    if line.matches('[').count() < MIN_CELLS || line.contains("[]") || cells::delimiter(&line).is_some() {
        return line;
    }
    let line = line.replacen('[', "|", 1);
    line.split(']').map(|cell| cell.trim_start().trim_start_matches('[')).collect::<Vec<_>>().join("|")
}

/// A line of a frame that has corners or is drawn in box characters.
fn is_frame(line: &str) -> bool {
    let is_box = |sign| matches!(sign, '─'..='╿');
    let has_stroke = line.contains(is_box) || ["+--", "+==", "+-+"].iter().any(|corner| line.contains(corner));
    has_stroke && line.chars().all(|sign| is_box(sign) || "+-=|:# \t".contains(sign))
}
