//! Splits one line into cells, and tells a row from prose.

use super::{labels, signs};
use crate::rules::Size;
use std::collections::BTreeSet;
use unicode_segmentation::UnicodeSegmentation;

/// A line with fewer cells is not a row.
pub const MIN_CELLS: usize = Size::MIN_SIDE;

pub fn delimiter(line: &str) -> Option<char> {
    ['\t', '|', ';', ','].into_iter().find(|&delimiter| line.matches(delimiter).count() >= MIN_CELLS - 1)
}

/// What stands left of a frame, inside it, and right of it.
pub fn framed(line: &str) -> Option<[&str; 3]> {
    let (left, rest) = line.split_once('|')?;
    rest.rsplit_once('|').map(|(inside, right)| [left, inside, right])
}

pub fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split([' ', '\t', '|', '"']).filter(|word| !word.is_empty())
}

/// The row as one unspaced word, such as `..XX.`, if it is written that way.
pub fn run(line: &str) -> Option<&str> {
    let is_unspaced = delimiter(line).is_none() && words(line).count() < MIN_CELLS;
    words(line).max_by_key(|word| word.graphemes(true).count()).filter(|_| is_unspaced)
}

pub fn chunks(text: &str, width: usize) -> Vec<String> {
    text.graphemes(true).collect::<Vec<_>>().chunks(width).map(<[&str]>::concat).collect()
}

/// What stands between a line's delimiters, which may be nothing, or else its words.
pub fn fields(line: &str) -> Vec<String> {
    delimiter(line).map_or_else(|| words(line).map(sign).collect(), |mark| line.split(mark).map(sign).collect())
}

/// A line's fields. In an unspaced row, each `width` characters are a cell.
pub fn cells(line: &str, width: usize) -> Vec<String> {
    let Some(run) = run(line) else { return fields(line) };
    let cells = words(line).flat_map(|word| if word == run { chunks(word, width) } else { vec![word.to_owned()] });
    cells.map(|cell| sign(&cell)).collect()
}

/// A cell's sign in lower case, without its quotes, brackets or emphasis. `##` is `#`.
pub fn sign(cell: &str) -> String {
    let unquoted = cell.trim_matches([' ', '\t', '"', '\'', '`']);
    let bare = Some(unquoted.trim_matches(['*', '_', '[', ']'])).filter(|bare| !bare.is_empty()).unwrap_or(unquoted);
    let first = bare.graphemes(true).next().unwrap_or_default();
    let is_repeated = !first.starts_with(char::is_numeric) && bare.graphemes(true).all(|sign| sign == first);
    if is_repeated { first } else { bare }.to_lowercase()
}

/// A row has five cells or more, repeats a sign or has water in it, and is neither prose nor a list.
pub fn is_row(line: &str) -> bool {
    if has_cell_name(line) || is_spaced_list(line) || run(line).is_some_and(|run| is_word(run) || run.contains(',')) {
        return false;
    }
    if delimiter(line).is_none() && framed(line).is_some_and(|[_, inside, _]| inside.len() >= MIN_CELLS) {
        return !is_word(line);
    }
    let cells = cells(line, 1);
    let repeats = |cell: &String| cells.iter().take(2 * Size::MAX_SIDE).filter(|other| *other == cell).count() >= 3;
    let words: BTreeSet<&String> = cells.iter().filter(|cell| cell.matches(char::is_alphabetic).count() > 1).collect();
    // With only spaces around them, known words are a legend unless they repeat.
    let is_table = delimiter(line).is_some() && words.iter().all(|word| signs::is_known(word));
    let is_drawn = if words.is_empty() || is_table {
        cells.iter().any(|cell| repeats(cell) || signs::is_water(cell))
    } else {
        words.len() <= 4 && words.iter().any(|word| repeats(word))
    };
    is_drawn && cells.len() >= MIN_CELLS
}

/// Whether the line is a label with no words after it: a row whose water may be blank.
pub fn is_labelled(line: &str) -> bool {
    let signs: Vec<char> = line.chars().collect();
    let has_word = signs.windows(2).any(|pair| pair[0] != pair[1] && pair.iter().all(|sign| sign.is_lowercase()));
    words(line).next().and_then(labels::label).is_some() && !has_word && !has_cell_name(line)
}

/// Tells a word of prose from a row of letters, which repeats its letters more.
fn is_word(run: &str) -> bool {
    run.split(|sign: char| !sign.is_alphabetic()).any(|letters| {
        let different = letters.chars().collect::<BTreeSet<_>>().len();
        different >= 4 && different * 2 > letters.chars().count() && letters.contains(char::is_lowercase)
    })
}

/// Whether the line contains a cell name such as `A1`, `1A` or `10A-4`.
fn has_cell_name(line: &str) -> bool {
    let signs: Vec<char> = line.chars().collect();
    (0..signs.len()).any(|at| match signs[at..] {
        [letter, '1'..='9', ..] | ['0'..='9', letter, '-', '1'..='9', ..] => letter.is_alphabetic(),
        ['1'..='9', letter, ' ' | ',' | ';' | '\t' | '"', ..] => letter.is_alphabetic(),
        _ => false,
    })
}

/// Whether the line is cell names with spaces in them: `A 1, B 1`.
fn is_spaced_list(line: &str) -> bool {
    let words: Vec<&str> = line.split([' ', ',', ';', '-']).filter(|word| !word.is_empty()).collect();
    let is_name =
        |pair: &[&str]| pair[0].parse().is_ok_and(char::is_alphabetic) && matches!(pair[1].parse(), Ok(1u8..));
    words.len() >= 4 && words.chunks_exact(2).all(is_name)
}
