//! Turns one line of a list into cell names, numbers and known words.

use super::words::word;
use crate::rules::{self, Length, Size};
use Token::{Cell, Dash, Heading, Letter, Name, Number, Sign, Unit, Unknown};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token {
    Cell(char, usize),
    Number(usize),
    Letter(char),
    Heading(rules::Heading),
    /// A kind of ship, with its length in each of the fleets that `words::fleet_index` tells apart.
    Name([usize; 4]),
    /// A word for a ship that does not give its length.
    Ship,
    /// It makes the number before it a length: "4 cells".
    Unit,
    To,
    /// Allowed only on a line that is about a ship.
    Preposition,
    /// A word for shots. Alone on a line, it heads cells that are not ships.
    Shots,
    Unknown,
    Dash,
    Sign(char),
}

pub fn is_cell(token: &Token) -> bool {
    matches!(token, Cell(..))
}

pub fn tokens(line: &str) -> Vec<Token> {
    // What is struck through is as doubtful as a question.
    let line = ["->", "...", "..", "~"].iter().fold(line.replace("~~", "?"), |line, dash| line.replace(dash, "-"));
    let signs: Vec<char> = line.chars().collect();
    let is_one_piece = |one: &char, next: &char| {
        (one.is_ascii_digit() && next.is_ascii_digit()) || (one.is_alphabetic() && next.is_alphabetic())
    };
    let pieces = signs.chunk_by(is_one_piece).map(|piece| match *piece {
        ['0'..='9', ..] => String::from_iter(piece).parse().map_or(Unknown, Number),
        ['-'] => Dash,
        ['?' | '❌' | '✗' | '✖'] => Unknown,
        [letter] if letter.is_alphabetic() && letter != 'à' => Letter(letter),
        [sign] if !sign.is_alphabetic() => Sign(sign),
        _ => word(piece).unwrap_or(Unknown),
    });
    let tokens = [unspaced, counts, directions, letters].into_iter().fold(pieces.collect(), rewrite);
    // With directions, a number after a cell is its length.
    if tokens.iter().any(|token| matches!(token, Heading(_))) { tokens } else { rewrite(tokens, short_ranges) }
}

/// What stands for the next tokens, and how many of them it replaces.
type Replacement = Option<(Vec<Token>, usize)>;

/// Applies a rule from left to right. It is given the tokens that are done and those that are left.
fn rewrite(tokens: Vec<Token>, rule: fn(&[Token], &[Token]) -> Replacement) -> Vec<Token> {
    let (mut done, mut rest) = (Vec::new(), &tokens[..]);
    while let Some(&next) = rest.first() {
        let (replacement, used) = rule(&done, rest).unwrap_or_else(|| (vec![next], 1));
        done.extend(replacement);
        rest = &rest[used..];
    }
    done
}

/// Joins what is written with no space: `3x2`, `4A10`, `2-5а`, `2в-д`, `4-cell`, `A1` and `10а`. Then the spaces go.
fn unspaced(_: &[Token], rest: &[Token]) -> Replacement {
    Some(match *rest {
        [Number(_), Letter('x' | 'х'), Number(_), ..] => (vec![], 3),
        [Number(length), Letter(letter), Number(number), ..] => (vec![Number(length), Cell(letter, number)], 3),
        [Number(from), Dash, Number(to), Letter(letter), ..] => (vec![Cell(letter, from), Dash, Cell(letter, to)], 4),
        [Number(number), Letter(from), Dash, Letter(to), ..] => (vec![Cell(from, number), Dash, Cell(to, number)], 4),
        [Dash, Unit, ..] => (vec![], 1),
        [Letter(letter), Number(number), ..] | [Number(number), Letter(letter), ..] => (vec![Cell(letter, number)], 2),
        [Sign(sign), ..] if " \"'`*«»“”_+".contains(sign) => (vec![], 1),
        _ => return None,
    })
}

/// Drops what is no length and no cell in `1. A1`, `4 катера`, `2 x 3`, `4-х палубный` and `a 4-cell ship`.
fn counts(done: &[Token], rest: &[Token]) -> Replacement {
    Some(match (done, rest) {
        ([] | [Sign('.' | ')'), ..], [Number(_), Sign('.' | ')'), _, ..]) => (vec![], 1),
        ([] | [Sign(_) | Token::Ship], [Number(_), Name(_), ..] | [Number(_), Sign(_), Name(_), ..]) => (vec![], 1),
        ([.., Number(_)], [Letter('x' | 'х') | Sign('×'), Number(_), ..]) => (vec![], 2),
        (_, [Letter('х'), Unit, ..] | [Letter('a'), Number(_), Unit, ..]) => (vec![], 1),
        (_, &[Cell('х', length), Unit, ..]) => (vec![Number(length)], 1),
        _ => return None,
    })
}

/// After a cell, the H of `F2 H 5` is a direction and not the cell H5. An arrow between two cells is a dash.
fn directions(done: &[Token], rest: &[Token]) -> Replacement {
    let before = done.iter().rev().take(4).find(|token| !matches!(token, Sign(_) | Dash | Number(_)));
    match *rest {
        _ if !before.is_some_and(is_cell) => None,
        [Sign('→'), Cell(..), ..] if done.last().is_some_and(is_cell) => Some((vec![Dash], 1)),
        [_, Sign(',') | Dash, Letter(_), ..] | [_, Dash, Cell(..), ..] => None,
        [Letter(letter), ..] if let Some(way @ Heading(_)) = word(&[letter]) => Some((vec![way], 1)),
        _ => None,
    }
}

/// Any other lone letter is part of `A 1`, `A-1` or `А,Б,В 7`, or else a word.
fn letters(_: &[Token], rest: &[Token]) -> Replacement {
    Some(match *rest {
        [Letter(letter), Number(number), ..] => (vec![Cell(letter, number)], 2),
        [Letter(letter), Dash | Sign(','), Number(number), ..] => (vec![Cell(letter, number)], 3),
        [Letter(letter), ..] if let Some(number) = shared_number(&rest[1..]) => (vec![Cell(letter, number)], 1),
        [Letter(sign) | Sign(sign @ '←'..='⬇'), ..] => (vec![word(&[sign])?], 1),
        _ => return None,
    })
}

/// The 7 of `А,Б,В 7` or `А-В7`, given what follows one of the first letters.
fn shared_number(after: &[Token]) -> Option<usize> {
    let is_more = |pair: &&[Token]| matches!(pair, [Sign(',') | Dash, Letter(_)]);
    let letters = after.chunks(2).take(Length::MAX).take_while(is_more).count();
    match after[2 * letters..] {
        [Number(number), ..] if letters > 0 => Some(number),
        [Sign(',') | Dash, Cell(_, number), ..] => Some(number),
        _ => None,
    }
}

/// Gives the letter to the numbers of `A1-4` and `A1,2,3`, but not to the lengths of `A1-D1 - 4` and `C1,D1,2`.
fn short_ranges(done: &[Token], rest: &[Token]) -> Replacement {
    match (done, rest) {
        (_, [_, _, Unit, ..]) | ([.., Cell(..), Dash, Cell(..)], [Dash, ..]) => None,
        (&[.., Cell(letter, _)], &[Dash, Number(number @ ..=Size::MAX_SIDE), ..]) => {
            Some((vec![Dash, Cell(letter, number)], 2))
        }
        ([.., Cell(_, one), Sign(',' | ':') | Dash | Token::To, Cell(_, other)], _) if one == other => None,
        (&[.., Cell(letter, last)], &[Sign(','), Number(number), ..]) if number.checked_sub(1) == Some(last) => {
            Some((vec![Dash, Cell(letter, number)], 2))
        }
        _ => None,
    }
}
