use super::{Shelved, document::Document};
use crate::game::{Game, GameId, Name, Outcome, Seat, Side};
use crate::rules::{Level, RulesForm};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// One player's results against one kind of opponent under one rule set.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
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

impl Standing {
    pub fn best(&self) -> Option<u16> {
        self.shots.iter().copied().min()
    }

    pub fn average(&self) -> Option<f64> {
        (!self.shots.is_empty())
            .then(|| self.shots.iter().map(|&shots| f64::from(shots)).sum::<f64>() / self.shots.len() as f64)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records {
    pub standings: Vec<Standing>,
    /// Outlives a reset, so that reopening an old save never counts it again.
    counted: BTreeSet<GameId>,
}

impl Records {
    /// Counts a game that someone has won, unless it has ended before.
    pub fn count(&mut self, game: &Game) {
        let Some(winner) = game.outcome().and_then(Outcome::winner) else {
            return;
        };
        if !self.counted.insert(game.id) {
            return;
        }
        for side in Side::BOTH.into_iter().filter(|&side| game.mode().you().is_none_or(|you| you == side)) {
            let against = match game.seat(side.other()) {
                Seat::Computer(level) => Some(level),
                _ => None,
            };
            let standing = self.standing(
                &game.plan().names[side],
                against,
                RulesForm::from(game.rules()).unlettered(),
                game.hinted,
            );
            standing.games = standing.games.saturating_add(1);
            standing.wins = standing.wins.saturating_add((side == winner).into());
            if game.outcome() == Some(Outcome::SunkAll(side)) {
                standing.shots.push(game.known(side).shots().len() as u16);
            }
        }
    }

    fn standing(&mut self, name: &Name, against: Option<Level>, rules: RulesForm, hinted: bool) -> &mut Standing {
        let same =
            |kept: &Standing| (&kept.name, kept.against, &kept.rules, kept.hinted) == (name, against, &rules, hinted);
        let index = self.standings.iter().position(same).unwrap_or(self.standings.len());
        if index == self.standings.len() {
            self.standings.push(Standing {
                name: name.clone(),
                against,
                rules,
                hinted,
                games: 0,
                wins: 0,
                shots: Vec::new(),
            });
        }
        &mut self.standings[index]
    }

    pub fn reset(&mut self, name: &Name) {
        self.standings.retain(|standing| standing.name != *name);
    }
}

impl Document for Records {
    const FORMAT: &'static str = "seabattle-records";
    const VERSION: u64 = 1;
}

impl Shelved for Records {
    const FILE: &'static str = "records.ron";
}
