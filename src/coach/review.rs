//! What each shot of a finished game was worth, by what its shooter knew at the time.

use crate::game::{Game, Move, Side};
use crate::rules::{Cell, CellSet, Knowledge, Spacing};
use crate::solver::position::Position;
use crate::solver::{self, Effort, Odds};

/// Why a shot could not have hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waste {
    BesideSunk,
    CornerOfHit,
    /// No ship afloat can lie through the cell.
    NoRoom,
    /// A ship there would leave no place for the others.
    NoLayout,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reviewed {
    pub made: Move,
    /// Before the shot.
    pub odds: Odds,
    pub best: Cell,
    pub waste: Option<Waste>,
}

impl Reviewed {
    pub fn chance(&self) -> f64 {
        self.odds.at(self.made.shot.cell)
    }

    pub fn best_chance(&self) -> f64 {
        self.odds.at(self.best)
    }

    /// Whether a shot at this cell had at least nine tenths of the best odds.
    pub fn is_good(&self, cell: Cell) -> bool {
        self.odds.at(cell) >= 0.9 * self.best_chance()
    }

    /// Whether the shot had under half the best odds.
    pub fn is_poor(&self) -> bool {
        self.chance() < 0.5 * self.best_chance()
    }
}

/// `None` past the last move, or if the earlier answers fit no fleet.
pub fn review_move(game: &Game, at: usize) -> Option<Reviewed> {
    let made = *game.moves().get(at)?;
    let known = game.known_after(made.by, at);
    let odds = solver::odds_within(&known, Effort::NORMAL).ok()?;
    Some(Reviewed { made, best: odds.best()?, waste: waste(&known, made.shot.cell, &odds), odds })
}

fn waste(known: &Knowledge, cell: Cell, odds: &Odds) -> Option<Waste> {
    let here = CellSet::from(cell);
    let has_room = || {
        Position::after(known).is_ok_and(|position| {
            position.candidates().chain(position.settled.iter().copied()).any(|ship| ship.cells().contains(cell))
        })
    };
    if odds.at(cell) > 0.0 {
        None
    } else if known.rings().contains(cell) {
        Some(Waste::BesideSunk)
    } else if known.setup().spacing() == Spacing::Never
        && (here.with_corners() - here.with_sides()).intersects(known.struck())
    {
        Some(Waste::CornerOfHit)
    } else if !has_room() {
        Some(Waste::NoRoom)
    } else {
        // An estimate of zero proves nothing.
        odds.is_exact().then_some(Waste::NoLayout)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Summary {
    pub shots: usize,
    pub hits: usize,
    pub wasted: usize,
    /// The hits that these shots give on average.
    pub expected_hits: f64,
    /// The sum over the shots of their odds as a share of the best cell's.
    quality: f64,
}

impl Summary {
    pub fn of<'a>(side: Side, moves: impl IntoIterator<Item = &'a Reviewed>) -> Self {
        moves.into_iter().filter(|reviewed| reviewed.made.by == side).fold(Self::default(), |sum, reviewed| Self {
            shots: sum.shots + 1,
            hits: sum.hits + usize::from(reviewed.made.shot.answer.struck()),
            wasted: sum.wasted + usize::from(reviewed.waste.is_some()),
            expected_hits: sum.expected_hits + reviewed.chance(),
            quality: sum.quality + reviewed.chance() / reviewed.best_chance().max(f64::MIN_POSITIVE),
        })
    }

    /// From 0 to 1: how near the shots were to the likeliest cells. Luck has no part in it.
    pub fn skill(&self) -> f64 {
        self.quality / self.shots.max(1) as f64
    }

    /// Hits above what the odds promised.
    pub fn luck(&self) -> f64 {
        self.hits as f64 - self.expected_hits
    }
}
