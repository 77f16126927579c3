use crate::game::{Game, GameId, Name, Outcome, Seat, Side};
use crate::rules::{Level, RulesForm};
use std::collections::BTreeSet;

/// How many of the latest paper and network games can still have their result changed.
const MAX_REVISABLE: usize = 200;

/// One player's results against one kind of opponent under one rule set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub name: Name,
    /// `None` is another person.
    pub against: Option<Level>,
    pub rules: RulesForm,
    pub hinted: bool,
    pub games: u32,
    pub wins: u32,
    /// The shots that each whole fleet took to sink.
    pub shots: Vec<u16>,
}

impl Tally {
    pub fn best(&self) -> Option<u16> {
        self.shots.iter().copied().min()
    }

    pub fn average(&self) -> Option<f64> {
        (!self.shots.is_empty())
            .then(|| self.shots.iter().map(|&shots| f64::from(shots)).sum::<f64>() / self.shots.len() as f64)
    }

    fn is_same_row(&self, other: &Self) -> bool {
        self.name == other.name
            && self.against == other.against
            && self.rules == other.rules
            && self.hinted == other.hinted
    }
}

/// What one game added, so that it can be taken away again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counted {
    pub game: GameId,
    pub added: Vec<Tally>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    pub standings: Vec<Tally>,
    /// Outlives a reset, so that reopening an old save never counts it again.
    pub(crate) counted: BTreeSet<GameId>,
    /// Games against an unseen fleet, whose check or correction may change the result. Oldest first.
    pub(crate) revisable: Vec<Counted>,
    /// Hints taken in games that have not ended, which an earlier save does not know of.
    pub(crate) hinted: BTreeSet<(GameId, Side)>,
}

impl Records {
    /// Counts a game by its first ending. One that nobody won, or a spoiled one, adds nothing but is over all the same.
    pub fn count(&mut self, game: &Game) {
        let is_settled = game.outcome().is_some() || game.is_spoiled();
        if !is_settled || !self.counted.insert(game.id) {
            return;
        }
        let added = self.tallies_of(game);
        for tally in &added {
            self.add(tally);
        }
        self.hinted.retain(|&(id, _)| id != game.id);
        if !game.seat(Side::Two).has_fleet_here() {
            self.revisable.push(Counted { game: game.id, added });
            self.revisable.drain(..self.revisable.len().saturating_sub(MAX_REVISABLE));
        }
    }

    /// Counts a game as it stands now, in place of what it added before. If it is going on again, that is nothing.
    pub fn revise(&mut self, game: &Game) {
        let Some(index) = self.revisable.iter().position(|counted| counted.game == game.id) else { return };
        for tally in self.revisable.remove(index).added {
            self.subtract(&tally);
        }
        self.counted.remove(&game.id);
        self.count(game);
    }

    pub fn note_hint(&mut self, game: GameId, side: Side) {
        if !self.counted.contains(&game) {
            self.hinted.insert((game, side));
        }
    }

    pub fn has_hint(&self, game: GameId, side: Side) -> bool {
        self.hinted.contains(&(game, side))
    }

    pub fn reset(&mut self, name: &Name) {
        self.standings.retain(|tally| tally.name != *name);
        self.revisable.retain(|counted| counted.added.iter().all(|tally| tally.name != *name));
    }

    fn tallies_of(&self, game: &Game) -> Vec<Tally> {
        let Some(winner) = game.outcome().and_then(Outcome::winner).filter(|_| !game.is_spoiled()) else {
            return Vec::new();
        };
        let tally = |side: Side| {
            let sank_all = game.outcome() == Some(Outcome::SunkAll(side));
            Tally {
                name: game.plan().names[side].clone(),
                against: match game.seat(side.other()) {
                    Seat::Computer(level) => Some(level),
                    _ => None,
                },
                rules: RulesForm::from(game.rules()).unlettered(),
                hinted: game.used_hints(side) || self.has_hint(game.id, side),
                games: 1,
                wins: (side == winner).into(),
                shots: if sank_all { vec![game.known(side).shots().len() as u16] } else { Vec::new() },
            }
        };
        Side::BOTH.into_iter().filter(|&side| game.mode().you().is_none_or(|you| you == side)).map(tally).collect()
    }

    fn add(&mut self, tally: &Tally) {
        match self.standings.iter_mut().find(|kept| kept.is_same_row(tally)) {
            Some(kept) => {
                kept.games = kept.games.saturating_add(tally.games);
                kept.wins = kept.wins.saturating_add(tally.wins);
                kept.shots.extend(&tally.shots);
            }
            None => self.standings.push(tally.clone()),
        }
    }

    fn subtract(&mut self, tally: &Tally) {
        let Some(kept) = self.standings.iter_mut().find(|kept| kept.is_same_row(tally)) else { return };
        kept.games = kept.games.saturating_sub(tally.games);
        kept.wins = kept.wins.saturating_sub(tally.wins);
        for shots in &tally.shots {
            if let Some(index) = kept.shots.iter().rposition(|kept| kept == shots) {
                kept.shots.remove(index);
            }
        }
        self.standings.retain(|kept| kept.games > 0);
    }
}
