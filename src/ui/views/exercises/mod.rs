//! Endless exercises: on firing at the range, and on placing in the drills.

mod drills;
mod range;
mod sheet;

pub use drills::Drills;
pub use range::Range;
