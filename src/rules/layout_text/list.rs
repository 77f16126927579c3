//! A layout written as cell names: `А1-Г1, А3 Б3 В3; К7`.

use super::LayoutError;
use crate::rules::{Cell, CellError, Notation, Ship};

#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    Word(&'a str),
    Number(&'a str),
    Sign(char),
}

fn tokens(line: &str) -> Vec<Token<'_>> {
    let is_letter = |c: char| c.is_alphabetic() || ('\u{300}'..='\u{36f}').contains(&c);
    let mut tokens = Vec::new();
    let mut rest = line.trim_start();
    while let Some(first) = rest.chars().next() {
        let run = |belongs: &dyn Fn(char) -> bool| rest.find(|c| !belongs(c)).unwrap_or(rest.len());
        let (token, length) = if is_letter(first) {
            let end = run(&is_letter);
            (Token::Word(&rest[..end]), end)
        } else if first.is_ascii_digit() {
            let end = run(&|c| c.is_ascii_digit());
            (Token::Number(&rest[..end]), end)
        } else if rest.starts_with("..") {
            (Token::Sign('-'), run(&|c| c == '.'))
        } else {
            (Token::Sign(first), first.len_utf8())
        };
        tokens.push(token);
        rest = rest[length..].trim_start();
    }
    tokens
}

fn is_one_letter(word: &str) -> bool {
    word.chars().filter(|c| c.is_alphabetic()).count() == 1
}

pub fn has_word(line: &str) -> bool {
    tokens(line).iter().any(|token| matches!(token, Token::Word(word) if !is_one_letter(word)))
}

/// The ships as written, in phrases: what stands between two line ends, commas or semicolons.
pub fn read(text: &str, notation: &Notation) -> Result<Vec<Vec<Ship>>, LayoutError> {
    let mut phrases = Vec::new();
    for line in text.lines() {
        let tokens = tokens(line);
        let names_cell = tokens.windows(2).any(|pair| starts_with_cell(pair).is_some());
        let is_remark = line.trim_start().starts_with("//") || line.trim_start().starts_with("# ");
        if is_remark || (!names_cell && has_word(line)) {
            continue;
        }
        for phrase in without_label(&tokens).split(|token| matches!(token, Token::Sign(',' | ';' | '|' | '/'))) {
            let ships = read_phrase(phrase, notation)?;
            if !ships.is_empty() {
                phrases.push(ships);
            }
        }
    }
    Ok(phrases)
}

fn starts_with_cell<'a>(tokens: &[Token<'a>]) -> Option<(&'a str, &'a str)> {
    match tokens {
        [Token::Word(letter), Token::Number(number), ..] if is_one_letter(letter) => Some((letter, number)),
        _ => None,
    }
}

/// Drops what leads up to a colon, as in "Cruisers (2 x 3):", if no ship stands before it.
fn without_label<'a, 'b>(tokens: &'b [Token<'a>]) -> &'b [Token<'a>] {
    match tokens.iter().position(|&token| token == Token::Sign(':')) {
        Some(colon) if starts_with_cell(tokens).is_none() && !ends_with_cell(&tokens[..colon]) => &tokens[colon + 1..],
        _ => tokens,
    }
}

fn ends_with_cell(tokens: &[Token<'_>]) -> bool {
    tokens.len() >= 2 && starts_with_cell(&tokens[tokens.len() - 2..]).is_some()
}

fn read_phrase(mut rest: &[Token<'_>], notation: &Notation) -> Result<Vec<Ship>, LayoutError> {
    let mut chains: Vec<Vec<Cell>> = Vec::new();
    let mut after_cell = false;
    let mut joined = false;
    while let Some(&token) = rest.first() {
        let last = chains.last().and_then(|chain| chain.last().copied()).filter(|_| joined);
        let (cell, used) = match (starts_with_cell(rest), token, rest) {
            (Some((letter, number)), ..) => (Some(notation.read(&format!("{letter}{number}"))?), 2),
            // "А-Г1" runs along one number.
            (_, Token::Word(letter), [_, Token::Sign('-'), Token::Word(other), Token::Number(number), ..])
                if is_one_letter(letter) && is_one_letter(other) =>
            {
                (Some(notation.read(&format!("{letter}{number}"))?), 1)
            }
            // "А-1" is one cell.
            (_, Token::Word(letter), [_, Token::Sign('-'), Token::Number(number), ..]) if is_one_letter(letter) => {
                (Some(notation.read(&format!("{letter}{number}"))?), 3)
            }
            (_, Token::Number(number), _) => match last {
                Some(last) => (Some(along_letter(last, number, notation)?), 1),
                None if counts_something(number, &rest[1..]) => (None, 1),
                None => (Some(notation.read(number)?), 1),
            },
            _ => (None, 1),
        };
        match (cell, chains.last_mut()) {
            (Some(cell), Some(chain)) if joined => chain.push(cell),
            (Some(cell), _) => chains.push(vec![cell]),
            (None, _) => {}
        }
        joined = cell.is_none() && (after_cell || joined) && joins(token);
        after_cell = cell.is_some();
        rest = &rest[used..];
    }
    chains.iter().map(|chain| chain_to_ship(chain)).collect()
}

fn joins(token: Token<'_>) -> bool {
    match token {
        Token::Sign(sign) => matches!(sign, '-' | ':' | '…' | '~' | '>' | '→' | '_'),
        Token::Word(word) => matches!(word.to_lowercase().as_str(), "to" | "до" | "по"),
        Token::Number(_) => false,
    }
}

/// Whether a number is a list marker ("1.", "2)") or part of a description ("4-палубный").
fn counts_something(number: &str, after: &[Token<'_>]) -> bool {
    let small = number.parse::<usize>().is_ok_and(|value| value <= crate::rules::Roster::MAX_SHIPS);
    small
        && match after {
            [Token::Sign('.' | ')' | ':' | '-'), ..] => true,
            [Token::Word(word), ..] => !is_one_letter(word),
            _ => false,
        }
}

/// The far end of "А1-4".
fn along_letter(start: Cell, number: &str, notation: &Notation) -> Result<Cell, CellError> {
    let (letter, _) = notation.parts(start);
    notation.read(&format!("{letter}{number}")).map_err(|error| match notation.read(number) {
        Err(mistyped @ CellError::NoLetter { perhaps: Some(_), .. }) => mistyped,
        _ => error,
    })
}

fn chain_to_ship(chain: &[Cell]) -> Result<Ship, LayoutError> {
    let (first, last) = (chain[0], chain[chain.len() - 1]);
    let in_a_row = chain.iter().all(|cell| cell.row() == first.row());
    let in_a_column = chain.iter().all(|cell| cell.column() == first.column());
    if !in_a_row && !in_a_column {
        return Err(LayoutError::Bent(first, last));
    }
    let start = chain.iter().copied().min().unwrap_or(first);
    let end = chain.iter().copied().max().unwrap_or(last);
    Ship::between(start, end).ok_or(LayoutError::TooLong(start, end))
}
