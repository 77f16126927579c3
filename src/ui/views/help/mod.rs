//! How to play, the keys, and what the game is.

mod about;
mod keys;
mod lessons;

pub use about::About;
pub use keys::Keys;
pub use lessons::HowToPlay;
