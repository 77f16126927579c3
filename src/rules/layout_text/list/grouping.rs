//! Which of a list's cells belong to one ship.

use super::entries::{Entries, LINE_END, along};
use super::tokens::Token;
use crate::rules::layout_text::{LayoutError, group, the_only};
use crate::rules::{Cell, CellSet, Fleet, FleetError, Length, Setup, Ship};

/// What may stand between two ships, from the finest division to the coarsest.
const SEPARATORS: [&str; 6] = ["\n,;|/", "\n;|/", "\n;", "\n", ")]}", "}"];

pub fn read(entries: &Entries<'_>, setup: Setup) -> Result<Fleet, LayoutError> {
    let ships = entries.ships();
    if ships.is_empty() {
        return Err(LayoutError::NoShips);
    }
    let as_written = match Fleet::new(setup, ships.iter().copied()) {
        Ok(fleet) => return Ok(fleet),
        Err(error) => error,
    };
    let (singles, ranges): (Vec<Ship>, Vec<Ship>) = ships.iter().partition(|ship| ship.length() == Length::SINGLE);
    let mut groupings: Vec<Vec<Vec<Ship>>> = SEPARATORS.iter().map(|signs| divided(entries, signs)).collect();
    groupings.push(divided_by_words(entries));
    let mut readings: Vec<Result<Vec<Ship>, LayoutError>> = Vec::new();
    for groups in &groupings {
        readings.extend(groups.iter().map(|group| joined(group)).collect::<Option<Vec<Ship>>>().map(Ok));
    }
    if ranges.is_empty() {
        if ships.len().is_multiple_of(2) {
            groupings.push(ships.chunks(2).map(<[Ship]>::to_vec).collect());
        }
        readings.extend(groupings.iter().filter_map(|groups| by_their_ends(groups)));
    }
    let fleets = readings.iter().flatten().filter_map(|ships| Fleet::new(setup, ships.iter().copied()).ok());
    if let Some(fleet) = the_only(fleets, LayoutError::Ambiguous) {
        return fleet;
    }

    let twice = (1..singles.len()).find(|&index| singles[..index].contains(&singles[index]));
    let loose = match twice {
        Some(index) => Err(FleetError::Overlap(singles[index], singles[index]).into()),
        None => group::into_fleet(setup, ranges.clone(), &[cells_of(&singles)]),
    };
    if !ranges.is_empty() && twice.is_none() {
        return loose.or(Err(as_written.into()));
    }
    // A cell for each ship, and nothing that says where the long ones go from there.
    if loose.is_err()
        && twice.is_none()
        && ships.len() == setup.roster().ships()
        && ships.len() < setup.roster().cells()
    {
        return Err(LayoutError::NoDirection(ships[0].start()));
    }
    // The refusal is about the reading that comes nearest to a whole fleet.
    let cells_off = |ships: &[Ship]| cells_of(ships).len().abs_diff(setup.roster().cells());
    let nearer = readings.iter().flatten().filter(|reading| cells_off(reading) < cells_off(&ships));
    match nearer.min_by_key(|reading| cells_off(reading)) {
        Some(reading) if loose.is_err() => Ok(Fleet::new(setup, reading.iter().copied())?),
        _ => loose.map_err(|error| readings.into_iter().find_map(Result::err).unwrap_or(error)),
    }
}

fn cells_of(ships: &[Ship]) -> CellSet {
    ships.iter().map(|ship| ship.cells()).collect()
}

fn divided(entries: &Entries<'_>, signs: &str) -> Vec<Vec<Ship>> {
    divided_at(entries, |token| matches!(token, Token::Sign(sign) if signs.contains(sign)))
}

/// As in "cruiser A1 B1 C1 destroyer A2 B2".
fn divided_by_words(entries: &Entries<'_>) -> Vec<Vec<Ship>> {
    divided_at(entries, |token| token == LINE_END || matches!(token, Token::Word(_)))
}

fn divided_at(entries: &Entries<'_>, divides: impl Fn(Token<'_>) -> bool) -> Vec<Vec<Ship>> {
    let mut groups: Vec<Vec<Ship>> = Vec::new();
    for entry in &entries.list {
        match groups.last_mut() {
            Some(group) if !entry.before.iter().any(|&token| divides(token)) => group.push(entry.ship),
            _ => groups.push(vec![entry.ship]),
        }
    }
    groups
}

/// The one ship that has all these cells, each named once.
fn joined(group: &[Ship]) -> Option<Ship> {
    let named: usize = group.iter().map(|ship| ship.length().get()).sum();
    Ship::from_cells(cells_of(group)).filter(|ship| ship.length().get() == named)
}

/// `None` unless every group is one or two cells, and most pairs lie in a line.
fn by_their_ends(groups: &[Vec<Ship>]) -> Option<Result<Vec<Ship>, LayoutError>> {
    if groups.iter().any(|group| group.len() > 2) {
        return None;
    }
    let ends = |group: &Vec<Ship>| group.iter().map(|ship| ship.start()).collect::<Vec<Cell>>();
    let ships: Vec<Result<Ship, LayoutError>> = groups.iter().map(|group| along(&ends(group))).collect();
    let is_likely = ships.iter().filter(|ship| ship.is_err()).count() * 4 < ships.len();
    is_likely.then(|| ships.into_iter().collect())
}
