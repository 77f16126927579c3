//! A layout written as cell names: ranges, single cells, two ends, or a cell and a direction.

mod entries;
mod tokens;
mod words;

use crate::rules::lettering::{latin_lookalike, to_upper};
use crate::rules::shading::into_fleet;
use crate::rules::ship_list::ship_between;
use crate::rules::{CellError, CellSet, Fleet, FleetError, LayoutError, Length, Lettering, Notation, Setup, Ship};
use entries::{Entry, Gap};
use std::cmp::Reverse;
use tokens::{Token, is_cell, tokens};

/// The lines of a text that list ships.
#[derive(Default)]
pub struct List {
    lines: Vec<Vec<Token>>,
    /// The first line that names a cell but is skipped as prose.
    prose: Option<usize>,
    /// The numbers on each line that names no cell.
    numbers: Vec<Vec<usize>>,
}

impl List {
    /// Any title may stand before a colon if `ships` cells follow it.
    pub fn find(text: &str, ships: usize) -> Self {
        let (mut list, mut comments) = (Self::default(), Vec::new());
        // The author is the first sender to list a ship.
        let (mut sender, mut author, mut is_under_shots) = (String::new(), None, false);
        for (number, line) in (1..).zip(text.lines()) {
            let line = message(line, &mut sender).trim_start_matches(' ');
            let mut tokens = tokens(without_comment(line));
            let Some(first_cell) = tokens.iter().position(is_cell) else {
                if line.contains(char::is_alphabetic) {
                    is_under_shots = tokens.contains(&Token::Shots) && !tokens.contains(&Token::Unknown);
                }
                let number = |token| if let Token::Number(number) = token { Some(number) } else { None };
                list.numbers.push(tokens.into_iter().filter_map(number).collect());
                continue;
            };
            let colon = tokens[..first_cell].iter().rposition(|token| matches!(token, Token::Sign(':' | '=')));
            let is_whole = tokens.iter().filter(|token| is_cell(token)).count() >= ships.max(2);
            if let Some(colon) = colon.filter(|&colon| is_whole && is_prose(&tokens[..colon])) {
                tokens.drain(..=colon);
            }
            if is_under_shots || is_prose(&tokens) || (*author.get_or_insert(sender.clone()) != sender && !is_whole) {
                list.prose.get_or_insert(number);
            } else if line.starts_with(['/', '#']) && !line[1..].starts_with(char::is_numeric) {
                comments.push(tokens);
            } else {
                list.lines.push(tokens);
            }
        }
        if list.lines.is_empty() { Self { lines: comments, ..list } } else { list }
    }

    pub fn read(&self, setup: Setup, notation: &Notation) -> Result<Fleet, LayoutError> {
        let fleet = words::fleet_index(setup.roster(), &self.lines.concat());
        let lines = self.lines.iter().map(|line| entries::read(line, notation, fleet));
        let lines: Vec<Vec<Entry>> = lines.collect::<Result<_, _>>()?;
        let is_directed = lines.iter().flatten().any(|entry| entry.heading.is_some());
        let read = if is_directed { by_directions(&lines, setup) } else { by_cells(&lines, setup) };
        read.map_err(|error| self.explain(error, notation))
    }

    /// Improves the error for a missing ship, which may be on a skipped line.
    fn explain(&self, error: LayoutError, notation: &Notation) -> LayoutError {
        let missing = match error {
            LayoutError::Fleet(FleetError::Missing(length)) => Some(length),
            LayoutError::NoShips => None,
            _ => return error,
        };
        let mut alone = self.numbers.iter().filter(|numbers| numbers.len() == 1);
        let is_mistyped = |error: &CellError| matches!(error, CellError::NoLetter { perhaps: Some(_), .. });
        let mistyped = alone.find_map(|numbers| notation.read(&numbers[0].to_string()).err().filter(is_mistyped));
        let paired: usize = self.numbers.iter().map(Vec::len).filter(|&numbers| numbers > 1).sum();
        match (self.prose, missing, mistyped) {
            (Some(line), ..) => LayoutError::Prose { line, missing },
            (None, Some(_), Some(mistyped)) => mistyped.into(),
            (None, None, _) if paired >= 6 => LayoutError::OnlyNumbers,
            _ => error,
        }
    }

    /// The lettering that has the most of the letters that the cells are named with, or `usual` in a tie.
    pub fn lettering(&self, letters: usize, usual: &Lettering) -> Option<Lettering> {
        let letter = |token: &Token| if let Token::Cell(letter, _) = *token { Some(to_upper(letter)) } else { None };
        let written: Vec<char> = self.lines.iter().flatten().filter_map(letter).collect();
        let fit = |lettering: &Lettering| {
            let own = lettering.letters(letters).unwrap_or_default();
            let is_alike = |letter: &&char| own.iter().any(|&own| latin_lookalike(own) == latin_lookalike(**letter));
            // Look-alike letters fit both alphabets, so exact matches break a tie.
            Reverse((written.iter().filter(is_alike).count(), written.iter().filter(|&c| own.contains(c)).count()))
        };
        let known = [usual.clone()].into_iter().chain(Lettering::NAMED.map(|(_, lettering)| lettering));
        known.min_by_key(fit).filter(|_| !written.is_empty())
    }
}

/// The line without a chat's date, time and sender: `03.05.2024, 12:41 - Ann: `. Notes who the sender is.
fn message<'a>(line: &'a str, sender: &mut String) -> &'a str {
    let stamp = line.find(char::is_alphabetic).unwrap_or(line.len());
    let is_time = |four: &[u8]| four[1] == b':' && [0, 2, 3].iter().all(|&at| four[at].is_ascii_digit());
    let Some(time) = line.as_bytes()[..stamp].windows(4).rposition(is_time) else { return line };
    let rest = &line[time + 4..];
    let (name, message) = rest.split_once(": ").or(rest.split_once(']')).unwrap_or(("", rest));
    *sender = name.matches(char::is_alphabetic).collect();
    message
}

fn without_comment(line: &str) -> &str {
    [" //", " # "].iter().fold(line, |line, mark| line.split(mark).next().unwrap_or(line))
}

/// Whether the line has an unknown word, a word for shots, or a preposition with nothing about a ship.
fn is_prose(tokens: &[Token]) -> bool {
    let is_about_ship = |token: &Token| matches!(token, Token::Name(_) | Token::Ship | Token::Heading(_) | Token::Unit);
    let is_range = |three: &[Token]| matches!(three, [Token::Cell(..), Token::Dash | Token::To, Token::Cell(..)]);
    let has_ship = tokens.iter().any(is_about_ship) || tokens.windows(3).any(is_range);
    let has_preposition = tokens.iter().any(|token| matches!(token, Token::Preposition | Token::To));
    tokens.contains(&Token::Unknown) || tokens.contains(&Token::Shots) || (has_preposition && !has_ship)
}

/// Each cell is the first of a ship.
fn by_directions(lines: &[Vec<Entry>], setup: Setup) -> Result<Fleet, LayoutError> {
    let ship = |&Entry { ship, heading, length, .. }: &Entry| match (heading, length) {
        _ if ship.length() != Length::SINGLE => Ok(ship),
        (_, Some(1)) | (None, None) => Ok(ship),
        (None, Some(_)) => Err(LayoutError::NoDirection(ship.start())),
        (Some(_), None | Some(0)) => Err(LayoutError::NoLengths),
        (Some(heading), Some(length)) => {
            let ((right, down), steps) = (heading.step(), length as isize - 1);
            let last = ship.start().offset(right * steps, down * steps).filter(|&last| setup.size().contains(last));
            ship_between(ship.start(), last.ok_or(LayoutError::PastEdge(ship.start()))?)
        }
    };
    Ok(Fleet::new(setup, lines.iter().flatten().map(ship).collect::<Result<Vec<_>, _>>()?)?)
}

/// A list with no directions. The entries are whole ships if there are as many as the fleet has;
/// else ships' two ends if they come in ones and twos; else ships' cells.
fn by_cells(lines: &[Vec<Entry>], setup: Setup) -> Result<Fleet, LayoutError> {
    let roster = setup.roster();
    let ships: Vec<Ship> = lines.iter().flatten().map(|entry| entry.ship).collect();
    let (singles, ranges): (Vec<Ship>, Vec<Ship>) = ships.iter().partition(|ship| ship.length() == Length::SINGLE);
    let groups: Vec<Vec<Ship>> = lines.iter().flat_map(|line| groups(line)).collect();
    let named: usize = ships.iter().map(|ship| ship.length().get()).sum();
    if ships.len() == roster.ships() && (!ranges.is_empty() || named == roster.cells()) {
        return Ok(Fleet::new(setup, ships)?);
    }
    if ships.len() == roster.ships() && groups.len() == ships.len() {
        return Err(LayoutError::NoDirection(ships[0].start()));
    }
    if ranges.is_empty() && groups.iter().map(Vec::len).max() == Some(2) {
        let ships = groups.iter().map(|ends| ship_between(ends[0].start(), ends[ends.len() - 1].start()));
        return Ok(Fleet::new(setup, ships.collect::<Result<Vec<_>, _>>()?)?);
    }
    if named > roster.cells() && named.is_multiple_of(roster.cells()) && roster.ships() > 1 {
        return Err(LayoutError::SeveralFleets);
    }
    if let Some(at) = (1..singles.len()).find(|&at| singles[..at].contains(&singles[at])) {
        return Err(FleetError::Overlap(singles[at], singles[at]).into());
    }
    let cells = |ships: &[Ship]| ships.iter().map(|ship| ship.cells()).collect::<CellSet>();
    let whole: Option<Vec<Ship>> = groups.iter().map(|group| Ship::from_cells(cells(group))).collect();
    match whole {
        Some(ships) if ships.len() == roster.ships() && named == roster.cells() => Ok(Fleet::new(setup, ships)?),
        _ => into_fleet(setup, ranges, &[cells(&singles)]),
    }
}

/// Splits a line at every gap that is stronger than its weakest one.
fn groups(line: &[Entry]) -> Vec<Vec<Ship>> {
    let weakest = line.iter().skip(1).map(|entry| entry.gap).min().unwrap_or(Gap::Space);
    let groups = line.chunk_by(|_, next| next.gap == weakest);
    groups.map(|group| group.iter().map(|entry| entry.ship).collect()).collect()
}
