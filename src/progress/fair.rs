//! Evening out games between unequal players.

use super::{Contestant, Entry, Records};
use crate::game::{HeadStart, Side};
use crate::rules::Setup;

/// This many games running, won by one side, are one-sided.
const ONE_SIDED: usize = 3;

/// A head start as one of the two players sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handicap {
    Even,
    Yours(usize),
    Theirs(usize),
}

impl Handicap {
    pub fn of(head_start: Option<HeadStart>, you: Side) -> Self {
        match head_start {
            None => Self::Even,
            Some(given) if given.side() == you => Self::Yours(given.shots()),
            Some(given) => Self::Theirs(given.shots()),
        }
    }

    /// For the player who sits on side `you`.
    pub fn head_start(self, you: Side) -> Option<HeadStart> {
        match self {
            Self::Even => None,
            Self::Yours(shots) => HeadStart::new(you, shots),
            Self::Theirs(shots) => HeadStart::new(you.other(), shots),
        }
    }

    fn from_lead(lead: isize) -> Self {
        match lead {
            0 => Self::Even,
            1.. => Self::Yours(lead.unsigned_abs()),
            _ => Self::Theirs(lead.unsigned_abs()),
        }
    }
}

/// The shots that `side` had in hand; negative if the other side had them.
fn lead(entry: &Entry, side: Side) -> isize {
    entry.sides[side].head_start as isize - entry.sides[side.other()].head_start as isize
}

/// About how many more shots the loser needed, had the hits kept coming as they did.
/// `None` unless the game was played to its end.
fn margin(entry: &Entry, loser: Side) -> Option<f64> {
    if !entry.sank_all(loser.other()) {
        return None;
    }
    let cells = entry.setup.roster().cells();
    let part = &entry.sides[loser];
    let unfired = entry.setup.size().cells().len().saturating_sub(part.shots);
    let needed = cells.saturating_sub(part.hits) as f64 * (part.shots + 1) as f64 / (part.hits + 1) as f64;
    Some(needed.min(unfired as f64))
}

impl Records {
    /// The recent games of these two on this board, latest first, each with the side that `you` had.
    fn games_between(&self, you: &Contestant, them: &Contestant, setup: Setup) -> impl Iterator<Item = (&Entry, Side)> {
        let alike = self.recent.iter().rev().filter(move |entry| entry.setup == setup && entry.mission.is_none());
        alike.filter_map(|entry| Some((entry, entry.side_against(you, them)?)))
    }

    /// The head start of their last game.
    pub fn last_start(&self, you: &Contestant, them: &Contestant, setup: Setup) -> Handicap {
        let last = self.games_between(you, them, setup).next();
        last.map_or(Handicap::Even, |(entry, yours)| Handicap::from_lead(lead(entry, yours)))
    }

    /// The head start that would have evened the last few games of these two, if one of them won them all
    /// on the same terms.
    pub fn fair_start(&self, you: &Contestant, them: &Contestant, setup: Setup) -> Option<Handicap> {
        let played_out = self.games_between(you, them, setup).filter_map(|(entry, yours)| {
            let winner = entry.winner?;
            Some((winner == yours, lead(entry, yours), margin(entry, winner.other())?))
        });
        let last: Vec<(bool, isize, f64)> = played_out.take(ONE_SIDED).collect();
        let &(you_won, lead, _) = last.get(ONE_SIDED - 1)?;
        if last.iter().any(|game| game.0 != you_won || game.1 != lead) {
            return None;
        }
        let mean = last.iter().map(|game| game.2).sum::<f64>() / ONE_SIDED as f64;
        // Whoever loses three running was also unlucky, so the whole margin would be too much.
        let change = (mean * 0.7).ceil() as isize;
        let most = HeadStart::MAX_SHOTS.min(setup.size().cells().len() / 3) as isize;
        let fair = if you_won { (lead - change).max(-most).min(lead) } else { (lead + change).min(most).max(lead) };
        (fair != lead).then(|| Handicap::from_lead(fair))
    }
}
