//! The cells and ranges on one line of a list, each with its direction and length.

use super::tokens::Token;
use crate::rules::ship_list::ship_between;
use crate::rules::{Cell, CellError, Heading, LayoutError, Length, Notation, Roster, Ship};

pub struct Entry {
    /// A cell or a range.
    pub ship: Ship,
    pub heading: Option<Heading>,
    pub length: Option<usize>,
    /// How strongly it is parted from the entry before it: by a space, a comma, a semicolon or words.
    pub gap: u8,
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
            Token::Number(number) if number > Roster::MAX_SHIPS => _ = notation.read(&number.to_string())?,
            _ => gap.push(token),
        }
    }
    gaps.push(gap);
    let headings = share_out(&gaps, |token| if let Token::Heading(heading) = token { Some(heading) } else { None });
    let lengths = share_out(&gaps, |token| if let Token::Number(n @ ..=Length::MAX) = token { Some(n) } else { None });
    let named = share_out(&gaps, |token| if let Token::Name(lengths) = token { Some(lengths[fleet]) } else { None });
    let strength = |token: &Token| match token {
        Token::Sign(',') => 1,
        Token::Sign(';' | '|' | '/' | '\t' | '.') => 2,
        _ => 3,
    };
    let entry = |(at, range): (usize, &Vec<Cell>)| {
        let gap = gaps[at].iter().map(strength).max().unwrap_or(0);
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
