use super::{RulesError, excerpt};
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// How well the computer plays. Reads and prints as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Level {
    /// A small child can beat it.
    Cadet,
    /// Finishes a wounded ship, but wastes some shots.
    Sailor,
    /// Fires where most ships could lie, and never wastes a shot.
    Captain,
    /// Weighs whole layouts and reads the other player's style.
    Admiral,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &'static [Self] = &[Self::Cadet, Self::Sailor, Self::Captain, Self::Admiral];
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Cadet => "cadet",
            Self::Sailor => "sailor",
            Self::Captain => "captain",
            Self::Admiral => "admiral",
        })
    }
}

impl FromStr for Level {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        (Self::ALL.iter().copied())
            .find(|level| level.to_string().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| RulesError::UnknownLevel(excerpt(text)))
    }
}
