use super::Rules;
use crate::formats::v1::{self, Level, Side};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Records {
    pub standings: Vec<Tally>,
    pub counted: Vec<u64>,
    #[serde(default)]
    pub revisable: Vec<Counted>,
    #[serde(default)]
    pub hinted: Vec<(u64, Side)>,
}

#[derive(Serialize, Deserialize)]
pub struct Tally {
    pub name: String,
    pub against: Option<Level>,
    pub rules: Rules,
    pub hinted: bool,
    pub games: u32,
    pub wins: u32,
    pub shots: Vec<u16>,
}

#[derive(Serialize, Deserialize)]
pub struct Counted {
    pub game: u64,
    pub added: Vec<Tally>,
}

impl From<v1::Records> for Records {
    fn from(old: v1::Records) -> Self {
        Self {
            standings: old.standings.into_iter().map(Tally::from).collect(),
            counted: old.counted,
            revisable: Vec::new(),
            hinted: Vec::new(),
        }
    }
}

impl From<v1::Standing> for Tally {
    fn from(old: v1::Standing) -> Self {
        Self {
            name: old.name,
            against: old.against,
            rules: old.rules.into(),
            hinted: old.hinted,
            games: old.games,
            wins: old.wins,
            shots: old.shots,
        }
    }
}
