//! Rating a layout, drills, and reviewing a game.

mod advice;
mod drill;
mod improve;
mod rating;
mod review;
mod sample;

pub use advice::{Advice, advise};
pub use drill::{Difficulty, FindTheMistake, Mistake, crowded_board};
pub use improve::{Improvement, improve};
pub use rating::{Rater, Rating, Standing};
pub use review::{Reviewed, Summary, Waste, review_move};
pub use sample::Sample;
