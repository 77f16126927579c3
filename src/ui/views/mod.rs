//! One module for each view.

mod exercises;
pub mod help;
mod join;
mod layouts;
mod new_game;
pub mod practice;
mod print;
mod rating;
mod record;
mod review;
mod start;
mod table;
mod watch;
pub mod welcome;

pub use exercises::{Drills, Range};
pub use join::Join;
pub use layouts::MyLayouts;
pub use new_game::NewGameView;
pub use print::Print;
pub use record::Record;
pub use review::Review;
pub use start::Start;
pub use table::Table;
pub use watch::Watch;
