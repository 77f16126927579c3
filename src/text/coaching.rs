//! What the coach says.

use super::{Language, tr};
use crate::coach::{Advice, Hint, Mistake, Praise, Sample, Standing, Tip, Waste, Why};
use crate::rules::{FleetError, Notation, Setup};

impl Language {
    /// Where to fire, and why.
    pub fn hint(self, hint: &Hint, notation: &Notation) -> String {
        let cell = notation.name(hint.cell);
        let first = match hint.why {
            Why::MustGoOn => tr!(self, "why-must-go-on", cell = cell),
            Why::AlongLine => tr!(self, "why-along-line", cell = cell),
            Why::BesideHit(hit) => tr!(self, "why-beside-hit", cell = cell, hit = notation.name(hit)),
            Why::LastPlace(length) => tr!(self, "why-last-place", cell = cell, ship = self.ship_kind(length)),
            Why::RoomFor(length) => tr!(self, "why-room-for", cell = cell, ship = self.ship_kind(length)),
            Why::Singles => tr!(self, "why-singles", cell = cell),
        };
        let others: Vec<String> = hint.cells.iter().skip(1).map(|&cell| notation.name(cell)).collect();
        if others.is_empty() { first } else { tr!(self, "why-salvo", first = first, cells = others.join(", ")) }
    }

    pub fn tip(self, tip: Tip) -> String {
        match tip {
            Tip::BesideSunk(shots) => tr!(self, "tip-beside-sunk", shots = shots),
            Tip::CornerOfHit(shots) => tr!(self, "tip-corner-of-hit", shots = shots),
            Tip::NoRoom(shots) => tr!(self, "tip-no-room", shots = shots),
            Tip::LeftWounded(shots) => tr!(self, "tip-left-wounded", shots = shots),
            Tip::SpreadOut(shots) => tr!(self, "tip-spread-out", shots = shots),
            Tip::HugTheEdge => tr!(self, "tip-hug-the-edge"),
            Tip::KeepItUp => tr!(self, "tip-keep-it-up"),
        }
    }

    pub fn praise(self, praise: Praise) -> String {
        match praise {
            Praise::OneShipLeft => tr!(self, "praise-one-ship-left"),
            Praise::NoWaste => tr!(self, "praise-no-waste"),
            Praise::Streak(hits) => tr!(self, "praise-streak", hits = hits),
            Praise::SankLongest(length) => tr!(self, "praise-sank-longest", ship = self.ship_kind(length)),
            Praise::Sank(ships) => tr!(self, "praise-sank", ships = ships),
            Praise::Hits(hits) => tr!(self, "praise-hits", hits = hits),
            Praise::Dodged(shots) => tr!(self, "praise-dodged", shots = shots),
        }
    }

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
