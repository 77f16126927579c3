use super::{Rating, Standing};
use crate::rules::{CellSet, Fleet, Length, Ship};
use crate::solver::{self, Dice};
use rand::SeedableRng;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The long ships close this many cells; in a random fleet they close `usual`.
    CloseTooMuch {
        cells: usize,
        usual: usize,
    },
    /// The long ships close only this many, which leaves the singles room to hide.
    LeaveRoom {
        cells: usize,
        usual: usize,
    },
    /// This ship is found clearly before the others, at about this shot.
    FoundFirst {
        ship: Ship,
        shot: usize,
    },
    /// This ship holds out clearly the longest, until about this shot.
    FoundLast {
        ship: Ship,
        shot: usize,
    },
    NothingStandsOut,
}

/// One or two remarks, each of which the rating bears out.
pub fn advise(fleet: &Fleet, rating: &Rating) -> Vec<Advice> {
    let setup = fleet.setup();
    let closed = |fleet: &Fleet| {
        let long_ships = fleet.ships().iter().filter(|ship| ship.length() > Length::SINGLE);
        setup.zone(long_ships.map(|ship| ship.cells()).collect::<CellSet>()).len()
    };
    let dice = &mut Dice::seed_from_u64(0);
    let random: super::Sample =
        (0..24).filter_map(|_| solver::random_fleet(setup, dice)).map(|fleet| closed(&fleet) as f64).collect();
    let (cells, usual) = (closed(fleet), random.mean().round() as usize);
    let is_unusual = cells.abs_diff(usual) as f64 > random.spread().max(1.0);
    let about_water = match rating.standing() {
        Standing::Easier(_) if is_unusual && cells > usual => Some(Advice::CloseTooMuch { cells, usual }),
        Standing::Harder(_) if is_unusual && cells < usual => Some(Advice::LeaveRoom { cells, usual }),
        _ => None,
    };
    let stands_out = |one: usize, next: usize| {
        let ((ship, sample), (_, neighbour)) = (rating.found_at.get(one)?, rating.found_at.get(next)?);
        sample.lead_over(neighbour).map(|_| (*ship, sample.mean().round() as usize))
    };
    let last = rating.found_at.len() - 1;
    let first_found = stands_out(0, 1).map(|(ship, shot)| Advice::FoundFirst { ship, shot });
    let last_found = stands_out(last, last.wrapping_sub(1)).map(|(ship, shot)| Advice::FoundLast { ship, shot });
    let advice: Vec<_> = [about_water, first_found, last_found].into_iter().flatten().take(2).collect();
    if advice.is_empty() { vec![Advice::NothingStandsOut] } else { advice }
}
