//! What lasts from game to game: players, their stars and scores, the logbook, and the voyage.

mod aim;
mod counting;
mod entry;
mod fair;
mod logbook;
mod player;
mod records;

mod stars;
mod tally;
pub mod voyage;

pub use aim::Aim;
pub use entry::{Contestant, Entry, Part};
pub use fair::Handicap;
pub use logbook::{AimPoint, Logbook, Volume};
pub use player::{Animal, Player, Score};
pub use records::{NameError, Records, RemovedPlayer};
pub use stars::{Feat, Rank, Source, Stars, Step};
pub use tally::Tally;
