mod attempt;
mod commands;
mod pages;
mod saving;
mod solving;
mod text;

use seabattle::puzzle::{Puzzle, read_puzzles};

/// Its one solution is A1-C1, E3-E4 and A4.
pub const EXAMPLE: &str = "\
fleet: 3,2,1
< . . . . 3
. . . . . 0
. . . . . 1
. . ~ . . 2
. . . . . 0
2 1 1 0 2
";

/// Two one-cell ships, on either diagonal of a square.
pub const TWO_WAYS: &str = "fleet: 1,1\n..... 1\n..... 0\n..... 1\n..... 0\n..... 0\n1 0 1 0 0\n";

pub fn puzzle(text: &str) -> Puzzle {
    let mut puzzles = read_puzzles(text).unwrap();
    assert_eq!(puzzles.len(), 1);
    puzzles.remove(0)
}
