//! The cells and ranges of a list, each with what is written around it.

use super::tokens::Token;
use super::words;
use crate::rules::layout_text::LayoutError;
use crate::rules::{Cell, CellError, Notation, Roster, Ship};

/// A cell or a range.
pub struct Entry<'a> {
    pub ship: Ship,
    /// What stands between the entry before and this one. Line ends are signs.
    pub before: Vec<Token<'a>>,
}

pub struct Entries<'a> {
    pub list: Vec<Entry<'a>>,
    /// What follows the last entry.
    pub rest: Vec<Token<'a>>,
}

/// What a number just after a cell means.
#[derive(Clone, Copy, PartialEq)]
pub enum Numbers {
    /// `A1-4` is a range.
    EndRanges,
    /// So is `A1,2,3,4`.
    GoOn,
    /// `A1 - 4` is a cell and its ship's length.
    Describe,
}

pub const LINE_END: Token<'static> = Token::Sign('\n');

impl<'a> Entries<'a> {
    pub fn read(lines: &[Vec<Token<'a>>], numbers: Numbers, notation: &Notation) -> Result<Self, LayoutError> {
        let mut entries = Self { list: Vec::new(), rest: Vec::new() };
        for line in lines {
            let (label, ships) = line.split_at(label_length(line));
            entries.rest.extend(label.iter().filter(|token| !matches!(token, Token::Cell(..))));
            entries.read_line(ships, numbers, notation)?;
            entries.rest.push(LINE_END);
        }
        Ok(entries)
    }

    fn read_line(
        &mut self,
        mut tokens: &[Token<'a>],
        numbers: Numbers,
        notation: &Notation,
    ) -> Result<(), LayoutError> {
        while let Some((&token, after)) = tokens.split_first() {
            tokens = after;
            let Token::Cell(letter, number) = token else {
                self.rest.push(token);
                continue;
            };
            let mut chain = vec![notation.read(&format!("{letter}{number}"))?];
            while let Some((cell, used)) = next_link(chain[chain.len() - 1], tokens, numbers, notation)? {
                chain.push(cell);
                tokens = &tokens[used..];
            }
            self.list.push(Entry { ship: along(&chain)?, before: std::mem::take(&mut self.rest) });
        }
        Ok(())
    }

    pub fn ships(&self) -> Vec<Ship> {
        self.list.iter().map(|entry| entry.ship).collect()
    }

    /// What follows an entry, up to the next.
    pub fn after(&self, index: usize) -> &[Token<'a>] {
        self.list.get(index + 1).map_or(&self.rest, |next| &next.before)
    }

    /// Refuses a number that may be a cell without its letter, or a range without its dash.
    pub fn check_numbers(&self, numbers: Numbers, notation: &Notation) -> Result<(), LayoutError> {
        let mut strays = Vec::new();
        let mut bare = 0;
        for index in 0..=self.list.len() {
            let previous = index.checked_sub(1).map(|previous| self.list[previous].ship);
            let next = self.list.get(index).map(|entry| entry.ship);
            let gap = self.list.get(index).map_or(&self.rest, |entry| &entry.before);
            let joint = gap.iter().take_while(|&&token| joins(token)).count();
            for (at, token) in gap.iter().enumerate() {
                let Token::Number(number) = *token else { continue };
                let is_length = |ship: Option<Ship>| ship.is_some_and(|ship| number.parse() == Ok(ship.length().get()));
                let is_joined = previous.is_some() && at > 0 && at == joint;
                if is_joined && numbers == Numbers::Describe && !is_length(previous) {
                    return Err(no_letter(number, notation));
                }
                if counts_something(number, &gap[..at], &gap[at + 1..]) {
                    continue;
                }
                bare += 1;
                if !is_length(previous) && !is_length(next) {
                    strays.push(number);
                }
            }
        }
        // A number for nearly every ship is a column of a table.
        let starts_ship =
            |entry: &&Entry<'_>| entry.before.contains(&LINE_END) || entry.before.contains(&Token::Sign(';'));
        let ships = 1 + self.list.iter().skip(1).filter(starts_ship).count();
        let is_column = bare > 2 && ((ships > 2 && bare * 3 >= ships * 2) || bare * 2 >= self.list.len());
        let is_small = |number: &str| number.parse().is_ok_and(|value: usize| value <= Roster::MAX_SHIPS);
        match strays.into_iter().find(|number| !is_column || !is_small(number)) {
            Some(number) => Err(no_letter(number, notation)),
            None => Ok(()),
        }
    }
}

fn no_letter(number: &str, notation: &Notation) -> LayoutError {
    notation.read(number).err().unwrap_or(CellError::Empty).into()
}

/// How many tokens lead up to a colon, as in "Cruisers (2 x 3):", if no ship stands before it.
fn label_length(line: &[Token<'_>]) -> usize {
    let is_cell = |token: &Token<'_>| matches!(token, Token::Cell(..));
    let Some(colon) = line.iter().position(|&token| token == Token::Sign(':')) else {
        return 0;
    };
    let label = &line[..colon];
    let holds_ships = label.first().is_some_and(is_cell)
        || label.last().is_some_and(is_cell)
        || label.iter().filter(|token| is_cell(token)).count() > 1
        || !line[colon..].iter().any(is_cell);
    if holds_ships { 0 } else { colon }
}

pub fn joins(token: Token<'_>) -> bool {
    match token {
        Token::Sign(sign) => matches!(sign, '-' | ':' | '…' | '~' | '>' | '→' | '_'),
        Token::Word(word) => words::joins(word),
        _ => false,
    }
}

/// The cell that the tokens join to `last`, and how many of them it takes.
fn next_link(
    last: Cell,
    tokens: &[Token<'_>],
    numbers: Numbers,
    notation: &Notation,
) -> Result<Option<(Cell, usize)>, CellError> {
    let joint = tokens.iter().take_while(|&&token| joins(token)).count();
    let (letter, own_number) = notation.parts(last);
    let is_next = |number: &str| number.parse() == Ok(own_number + 1);
    Ok(match tokens[joint..] {
        [Token::Cell(letter, number), ..] if joint > 0 => {
            Some((notation.read(&format!("{letter}{number}"))?, joint + 1))
        }
        [Token::Number(number), ..] if joint > 0 && numbers != Numbers::Describe => {
            Some((along_letter(letter, number, notation)?, joint + 1))
        }
        // The far end of "1А-Г".
        [Token::Letter(far), ref after @ ..]
            if joint == 1 && numbers != Numbers::Describe && !matches!(after, [Token::Word(_), ..]) =>
        {
            notation.read(&format!("{far}{own_number}")).ok().map(|cell| (cell, 2))
        }
        [Token::Sign(','), Token::Number(number), ..] if joint == 0 && numbers == Numbers::GoOn && is_next(number) => {
            Some((along_letter(letter, number, notation)?, 2))
        }
        [Token::Number(number), ..] if numbers == Numbers::GoOn && is_next(number) => {
            Some((along_letter(letter, number, notation)?, 1))
        }
        _ => None,
    })
}

/// The far end of "А1-4".
fn along_letter(letter: char, number: &str, notation: &Notation) -> Result<Cell, CellError> {
    notation.read(&format!("{letter}{number}")).map_err(|error| match notation.read(number) {
        Err(mistyped @ CellError::NoLetter { perhaps: Some(_), .. }) => mistyped,
        _ => error,
    })
}

/// Whether a number is a list marker ("1.", "2)") or part of a description ("4-палубный", "10x10").
fn counts_something(number: &str, before: &[Token<'_>], after: &[Token<'_>]) -> bool {
    let is_small = number.parse::<usize>().is_ok_and(|value| value <= Roster::MAX_SHIPS);
    let is_times =
        |token: Option<&Token<'_>>| matches!(token, Some(Token::Letter('x' | 'X' | 'х' | 'Х') | Token::Sign('×')));
    let is_described = matches!(after, [Token::Sign('.' | ')' | ':' | '-' | ']') | Token::Word(_), ..])
        || matches!(before, [.., Token::Word(_)] | [.., Token::Word(_), Token::Sign('"'), Token::Sign(':')])
        || matches!(before, [.., Token::Sign('#' | '№')] | [.., Token::Word(_), Token::Sign(':' | '=')])
        || is_times(before.last())
        || is_times(after.first());
    (is_small && is_described) || after.first() == Some(&Token::Sign('%'))
}

/// The ship that runs through all the cells.
pub fn along(chain: &[Cell]) -> Result<Ship, LayoutError> {
    let first = chain[0];
    let last = chain[chain.len() - 1];
    let in_a_row = chain.iter().all(|cell| cell.row() == first.row());
    let in_a_column = chain.iter().all(|cell| cell.column() == first.column());
    if !in_a_row && !in_a_column {
        return Err(LayoutError::Bent(first, last));
    }
    let start = chain.iter().copied().min().unwrap_or(first);
    let end = chain.iter().copied().max().unwrap_or(last);
    Ship::between(start, end).ok_or(LayoutError::TooLong(start, end))
}
