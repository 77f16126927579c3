//! Ratings, drills and reviews in words.

use super::{Language, tr};
use crate::coach::{Advice, Mistake, Sample, Standing, Waste};
use crate::rules::{FleetError, Notation, Setup};

impl Language {
    /// A mean with its spread: `57.4 ± 7`.
    pub fn mean_and_spread(self, sample: &Sample) -> String {
        // A decimal that is all noise is left off.
        let places = usize::from(sample.error() < 0.5 && sample.values().len() > 1);
        format!("{} ± {}", self.decimal(sample.mean(), places), self.decimal(sample.spread(), 0))
    }

    pub fn standing(self, standing: Standing) -> String {
        match standing {
            Standing::Ordinary => tr!(self, "standing-ordinary"),
            Standing::Harder(percent) => tr!(self, "standing-harder", percent = percent),
            Standing::Easier(percent) => tr!(self, "standing-easier", percent = percent),
        }
    }

    pub fn advice(self, advice: Advice, notation: &Notation) -> String {
        match advice {
            Advice::CloseTooMuch { cells, usual } => tr!(self, "advice-close-too-much", cells = cells, usual = usual),
            Advice::LeaveRoom { cells, usual } => tr!(self, "advice-leave-room", cells = cells, usual = usual),
            Advice::FoundFirst { ship, shot } => {
                tr!(self, "advice-found-first", ship = notation.ship_name(ship), shot = shot)
            }
            Advice::FoundLast { ship, shot } => {
                tr!(self, "advice-found-last", ship = notation.ship_name(ship), shot = shot)
            }
            Advice::NothingStandsOut => tr!(self, "advice-nothing"),
        }
    }

    pub fn waste(self, waste: Waste) -> String {
        match waste {
            Waste::BesideSunk => tr!(self, "waste-beside-sunk"),
            Waste::CornerOfHit => tr!(self, "waste-corner-of-hit"),
            Waste::NoRoom => tr!(self, "waste-no-room"),
            Waste::NoLayout => tr!(self, "waste-no-layout"),
        }
    }

    pub fn mistake(self, mistake: Mistake, setup: Setup, notation: &Notation) -> String {
        match mistake {
            Mistake::CornerContact(ship, other) => {
                tr!(self, "mistake-corner", cause = self.fleet_error(FleetError::CornerContact(ship, other), notation))
            }
            Mistake::Bent => tr!(self, "mistake-bent"),
            Mistake::OneTooMany(length) => {
                let wanted = setup.roster().count(length);
                tr!(self, "mistake-count", length = length.get(), drawn = wanted + 1, wanted = wanted)
            }
        }
    }
}
