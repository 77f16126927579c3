//! Solitaire puzzles: a hidden fleet, the number of ship cells in each line, and a few shown cells.

mod attempt;
mod breach;
mod clues;
mod deduce;
mod generate;
mod hint;
mod lessons;
mod marks;
mod places;
mod search;
mod solve;
mod suppose;
mod text;

pub use attempt::{Attempt, Origin, Reading};
pub use breach::{Breach, breaches};
pub use clues::{Line, Piece, Puzzle, Tally};
pub use deduce::{Difficulty, Reason, Step, grade};
pub use generate::{Recipe, RecipeError, usual_fleet};
pub use hint::{Hint, hint};
pub use lessons::{Lesson, of_the_day};
pub use marks::{Fill, Marks};
pub use solve::{SolveError, Solved, Work, count, solve};
pub use text::{MAX_PUZZLE_BYTES, TextError, TextFault, read_puzzles};
