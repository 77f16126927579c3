//! What is kept from one run to the next, as the program thinks of it. `formats` says how it is written.

mod layouts;
mod puzzle_book;
mod saved_game;
mod settings;

pub use layouts::{KeptGrade, KeptLayout, Layouts};
pub use puzzle_book::{PuzzleBook, PuzzleBooks};
pub use saved_game::SavedGame;
pub use settings::{Animation, NewGame, Settings, Theme};
