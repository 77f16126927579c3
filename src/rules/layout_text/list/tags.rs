//! Tags that only look like cells.

use super::tokens::{Token, count_cells, is_cell};
use std::collections::BTreeSet;

/// Takes apart an `S1` or a `V3` that stands before or after the real cells on every line.
pub fn split(lines: &mut [Vec<Token<'_>>], has_letter: impl Fn(char) -> bool + Copy) {
    split_at(lines, has_letter, |line| line.iter().position(is_cell));
    split_at(lines, has_letter, |line| line.iter().rposition(is_cell));
}

fn split_at(
    lines: &mut [Vec<Token<'_>>],
    has_letter: impl Fn(char) -> bool,
    place: impl Fn(&[Token<'_>]) -> Option<usize>,
) {
    let mut tags = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        if let Some(at) = place(line)
            && let Token::Cell(letter, number) = line[at]
        {
            tags.push((index, at, letter, number));
        }
    }
    let letters: BTreeSet<char> = tags.iter().map(|&(_, _, letter, _)| letter).collect();
    let are_tags = tags.len() > 2
        && tags.iter().all(|&(index, ..)| count_cells(&lines[index]) > 1)
        && letters.len() <= 2
        && !letters.into_iter().all(has_letter);
    if are_tags {
        for (index, at, letter, number) in tags {
            lines[index][at] = Token::Letter(letter);
            lines[index].insert(at + 1, Token::Number(number));
        }
    }
}
