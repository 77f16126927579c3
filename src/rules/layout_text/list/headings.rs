//! Ships given by a first cell and a direction: `Carrier, F2, H` or `Б2 вниз 3`.

use super::entries::{Entries, LINE_END};
use super::tokens::Token;
use super::words::{self, Heading};
use crate::rules::layout_text::{LayoutError, the_only};
use crate::rules::{Cell, Draft, Fleet, Length, Roster, Setup, Ship};

/// Placements to try before ships without lengths are given up.
const WORK: usize = 20_000;
/// In tokens, from a cell to what is said of its ship.
const FARTHEST: usize = 100;

/// Where a list writes what it says of each ship.
#[derive(Clone, Copy)]
struct Place {
    after_cell: bool,
    on_its_line: bool,
}

impl Place {
    const ON_LINE: [Self; 2] =
        [Self { after_cell: true, on_its_line: true }, Self { after_cell: false, on_its_line: true }];
    const ANYWHERE: [Self; 2] =
        [Self { after_cell: true, on_its_line: false }, Self { after_cell: false, on_its_line: false }];

    /// The tokens there, the nearest to the cell first.
    fn tokens<'a>(self, entries: &Entries<'a>, index: usize) -> Vec<Token<'a>> {
        let mut tokens: Vec<Token<'a>> = if self.after_cell {
            entries.after(index).iter().take(FARTHEST).copied().collect()
        } else {
            entries.list[index].before.iter().rev().take(FARTHEST).copied().collect()
        };
        if self.on_its_line {
            tokens.truncate(tokens.iter().position(|&token| token == LINE_END).unwrap_or(tokens.len()));
        }
        tokens
    }
}

/// `None` if the list gives no directions.
pub fn read(entries: &Entries<'_>, setup: Setup) -> Option<Result<Fleet, LayoutError>> {
    if entries.list.iter().any(|entry| entry.ship.length() > Length::SINGLE) {
        return None;
    }
    let longer = setup.roster().lengths().filter(|&length| length > Length::SINGLE).count();
    let (places, headings) = [Place::ON_LINE, Place::ANYWHERE].into_iter().find_map(|places| {
        let headings = likeliest_headings(entries, places);
        let given = headings.iter().flatten().count();
        (given > 0 && given * 2 >= longer.min(entries.list.len())).then_some((places, headings))
    })?;
    let starts: Vec<(Cell, Option<Heading>)> =
        entries.list.iter().map(|entry| entry.ship.start()).zip(headings).collect();
    let mut lengths = numbered_lengths(entries, &starts, places);
    if lengths.is_empty() {
        lengths = named_lengths(entries, &starts, places);
    }
    if lengths.is_empty() {
        return Some(without_lengths(&starts, setup));
    }
    // Lengths that are the fleet's own come first, so that a refusal is about the right ships.
    let cross_off =
        |left: Roster, &length: &usize| Length::new(length).and_then(|own| left.without(own)).unwrap_or(left);
    lengths.sort_by_key(|lengths| lengths.iter().fold(setup.roster(), cross_off).ships());
    let readings: Vec<_> = lengths.iter().map(|lengths| to_fleet(&starts, lengths, setup)).collect();
    Some(the_only(readings.iter().flatten().cloned(), LayoutError::NoLengths).unwrap_or_else(|| readings[0].clone()))
}

/// The directions by the place and the signs that give one to the most ships.
fn likeliest_headings(entries: &Entries<'_>, places: [Place; 2]) -> Vec<Option<Heading>> {
    let mut best: Vec<Option<Heading>> = Vec::new();
    for signs in [""].into_iter().chain(words::HEADING_SIGNS) {
        let heading = |token: Token<'_>| match token {
            Token::Word(word) => words::heading(word),
            Token::Letter(sign) | Token::Sign(sign) => words::heading_of_sign(sign, signs),
            _ => None,
        };
        for place in places {
            let of_entry = |index| place.tokens(entries, index).into_iter().find_map(heading);
            let headings: Vec<Option<Heading>> = (0..entries.list.len()).map(of_entry).collect();
            if headings.iter().flatten().count() > best.iter().flatten().count() {
                best = headings;
            }
        }
    }
    best
}

/// A length for every ship, if `find` gives them all. One length may lead several ships on a line.
fn lengths_by(
    entries: &Entries<'_>,
    starts: &[(Cell, Option<Heading>)],
    place: Place,
    find: impl Fn(&[Token<'_>]) -> Option<usize>,
) -> Option<Vec<usize>> {
    let mut lengths: Vec<usize> = Vec::new();
    for (index, entry) in entries.list.iter().enumerate() {
        let shares_line = !place.after_cell && !entry.before.contains(&LINE_END);
        let own = find(&place.tokens(entries, index));
        let length = match starts[index].1 {
            None => own.unwrap_or(1),
            Some(_) => own.or(lengths.last().copied().filter(|_| shares_line))?,
        };
        lengths.push(Length::new(length)?.get());
    }
    Some(lengths)
}

fn numbered_lengths(entries: &Entries<'_>, starts: &[(Cell, Option<Heading>)], places: [Place; 2]) -> Vec<Vec<usize>> {
    let numbers = |tokens: &[Token<'_>]| -> Vec<usize> {
        let number = |token: &Token<'_>| if let Token::Number(number) = token { number.parse().ok() } else { None };
        tokens.iter().filter_map(number).collect()
    };
    let mut found = Vec::new();
    for place in places {
        for nth in 0..2 {
            found.extend(lengths_by(entries, starts, place, |tokens| numbers(tokens).get(nth).copied()));
        }
    }
    let is_numbering = |lengths: &Vec<usize>| lengths.iter().copied().eq(1..=lengths.len()) && lengths.len() > 1;
    found.retain(|lengths| !is_numbering(lengths));
    found
}

fn named_lengths(entries: &Entries<'_>, starts: &[(Cell, Option<Heading>)], places: [Place; 2]) -> Vec<Vec<usize>> {
    let mut found = Vec::new();
    for place in places {
        for fleet in 0..words::FLEETS {
            let length =
                |token: &Token<'_>| if let Token::Word(word) = token { words::length(word, fleet) } else { None };
            found.extend(lengths_by(entries, starts, place, |tokens| tokens.iter().find_map(length)));
        }
    }
    found
}

fn ship(start: Cell, heading: Option<Heading>, length: usize) -> Result<Ship, LayoutError> {
    let steps = length as isize - 1;
    let end = match heading {
        None if steps > 0 => return Err(LayoutError::NoDirection(start)),
        None | Some(Heading::Right) => start.offset(steps, 0),
        Some(Heading::Down) => start.offset(0, steps),
        Some(Heading::Left) => start.offset(-steps, 0),
        Some(Heading::Up) => start.offset(0, -steps),
    };
    end.and_then(|end| Ship::between(start, end)).ok_or(LayoutError::PastEdge(start))
}

fn to_fleet(starts: &[(Cell, Option<Heading>)], lengths: &[usize], setup: Setup) -> Result<Fleet, LayoutError> {
    let mut draft = Draft::new(setup);
    for (&(start, heading), &length) in starts.iter().zip(lengths) {
        let ship = ship(start, heading, length)?;
        if !setup.size().contains(ship.end()) {
            return Err(LayoutError::PastEdge(start));
        }
        draft.place(ship)?;
    }
    Ok(draft.to_fleet()?)
}

/// The fleet, if the ships fit in only one way.
fn without_lengths(starts: &[(Cell, Option<Heading>)], setup: Setup) -> Result<Fleet, LayoutError> {
    let mut found = Vec::new();
    let mut work = WORK;
    try_lengths(&Draft::new(setup), starts, &mut found, &mut work);
    if work == 0 || found.len() > 1 {
        return Err(LayoutError::NoLengths);
    }
    found.pop().ok_or(LayoutError::NoLengths)
}

fn try_lengths(draft: &Draft, starts: &[(Cell, Option<Heading>)], found: &mut Vec<Fleet>, work: &mut usize) {
    let Some((&(start, heading), rest)) = starts.split_first() else {
        found.extend(draft.to_fleet());
        return;
    };
    for length in draft.remaining().kinds() {
        if found.len() > 1 || *work == 0 {
            return;
        }
        *work -= 1;
        let mut longer = draft.clone();
        if ship(start, heading, length.get()).is_ok_and(|ship| longer.place(ship).is_ok()) {
            try_lengths(&longer, rest, found, work);
        }
    }
}
