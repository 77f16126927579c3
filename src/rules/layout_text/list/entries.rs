//! The cells and ranges on one line of a list, each with its direction and length.

use super::tokens::Token;
use crate::rules::ship_list::ship_between;
use crate::rules::{Cell, CellError, Heading, LayoutError, Length, Notation, Roster, Ship};

/// What stands between two entries, from the weakest to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    Space,
    Comma,
    Semicolon,
    Words,
}

pub struct Entry {
    /// A cell or a range.
    pub ship: Ship,
    pub heading: Option<Heading>,
    pub length: Option<usize>,
    /// What separates it from the entry before it.
    pub gap: Gap,
}

/// `fleet` is the index into a name's lengths.
pub fn read(tokens: &[Token], notation: &Notation, fleet: usize) -> Result<Vec<Entry>, LayoutError> {
    let (mut ranges, mut gaps, mut gap): (Vec<Vec<Cell>>, _, _) = (Vec::new(), Vec::new(), Vec::new());
    for &token in tokens {
        match token {
            Token::Cell(letter, number) => {
                let cell = notation.read(&format!("{letter}{number}"))?;
                let before = std::mem::take(&mut gap);
                let is_joint = |token: &Token| matches!(token, Token::Dash | Token::Sign(':') | Token::To);
                if let Some(range) = ranges.last_mut().filter(|_| !before.is_empty() && before.iter().all(is_joint)) {
                    range.push(cell);
                } else {
                    ranges.push(vec![cell]);
                    gaps.push(before);
                }
            }
            Token::Letter(letter) => return Err(CellError::NoNumber(letter).into()),
            // Too large for a length or a ship's number, so it is a cell that lacks its letter.
            Token::Number(number) if number > Roster::MAX_SHIPS => {
                return Err(notation.read(&number.to_string()).err().unwrap_or(CellError::Empty).into());
            }
            _ => gap.push(token),
        }
    }
    gaps.push(gap);
    let headings = share_out(&gaps, |token| if let Token::Heading(heading) = token { Some(heading) } else { None });
    let lengths = share_out(&gaps, |token| if let Token::Number(n @ ..=Length::MAX) = token { Some(n) } else { None });
    let named = share_out(&gaps, |token| if let Token::Name(lengths) = token { Some(lengths[fleet]) } else { None });
    let strength = |token: &Token| match token {
        Token::Sign(',') => Gap::Comma,
        Token::Sign(';' | '|' | '/' | '\t' | '.') => Gap::Semicolon,
        _ => Gap::Words,
    };
    let entry = |(at, range): (usize, &Vec<Cell>)| {
        let gap = gaps[at].iter().map(strength).max().unwrap_or(Gap::Space);
        Ok(Entry { ship: ship_through(range)?, heading: headings[at], length: lengths[at].or(named[at]), gap })
    };
    ranges.iter().enumerate().map(entry).collect()
}

/// Each entry's direction, length or name. Those go with the entries after them if the line has one before its
/// first entry and none after its last, and otherwise with the entry before them.
fn share_out<T: Copy>(gaps: &[Vec<Token>], pick: impl Fn(Token) -> Option<T>) -> Vec<Option<T>> {
    let mut found: Vec<Option<T>> = gaps.iter().map(|gap| gap.iter().copied().find_map(&pick)).collect();
    if !matches!(found[..], [Some(_), .., None]) {
        return found.split_off(1);
    }
    let mut latest = None;
    for (fact, gap) in found.iter_mut().zip(gaps) {
        latest = gap.iter().copied().rev().find_map(&pick).or(latest);
        *fact = latest;
    }
    found
}

/// The ship that runs through all the cells.
fn ship_through(cells: &[Cell]) -> Result<Ship, LayoutError> {
    let (first, last) = (cells[0], cells[cells.len() - 1]);
    let ship = ship_between(first, last)?;
    if cells.iter().all(|&cell| ship.cells().contains(cell)) { Ok(ship) } else { Err(LayoutError::Bent(first, last)) }
}
