use crate::rules::{Answer, CellError, Length, Notation, Shot};
use serde::{Deserialize, Serialize};

/// A move as saves and network messages hold it: `("В4", Miss)`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WrittenMove(String, WrittenAnswer);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum WrittenAnswer {
    Miss,
    Hit,
    Sunk,
    SunkOfLength(WrittenLength),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "usize", into = "usize")]
struct WrittenLength(Length);

impl TryFrom<usize> for WrittenLength {
    type Error = &'static str;

    fn try_from(cells: usize) -> Result<Self, Self::Error> {
        Length::new(cells).map(Self).ok_or("a ship has 1 to 6 cells")
    }
}

impl From<WrittenLength> for usize {
    fn from(length: WrittenLength) -> Self {
        length.0.get()
    }
}

impl WrittenMove {
    pub fn new(shot: Shot, notation: &Notation) -> Self {
        let answer = match shot.answer {
            Answer::Miss => WrittenAnswer::Miss,
            Answer::Hit => WrittenAnswer::Hit,
            Answer::Sunk(None) => WrittenAnswer::Sunk,
            Answer::Sunk(Some(length)) => WrittenAnswer::SunkOfLength(WrittenLength(length)),
        };
        Self(notation.name(shot.cell), answer)
    }

    pub fn read(&self, notation: &Notation) -> Result<Shot, CellError> {
        let answer = match self.1 {
            WrittenAnswer::Miss => Answer::Miss,
            WrittenAnswer::Hit => Answer::Hit,
            WrittenAnswer::Sunk => Answer::Sunk(None),
            WrittenAnswer::SunkOfLength(length) => Answer::Sunk(Some(length.0)),
        };
        Ok(Shot { cell: notation.read(&self.0)?, answer })
    }
}
