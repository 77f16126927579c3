use crate::rules::Level;
use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut};

/// Side one always has its fleet in this program. Side two may not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Side {
    One,
    Two,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    pub fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PerSide<T> {
    pub one: T,
    pub two: T,
}

impl<T> PerSide<T> {
    pub fn from_fn(mut value: impl FnMut(Side) -> T) -> Self {
        Self { one: value(Side::One), two: value(Side::Two) }
    }
}

impl<T> Index<Side> for PerSide<T> {
    type Output = T;
    fn index(&self, side: Side) -> &T {
        match side {
            Side::One => &self.one,
            Side::Two => &self.two,
        }
    }
}

impl<T> IndexMut<Side> for PerSide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::One => &mut self.one,
            Side::Two => &mut self.two,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    Practice,
    Computer(Level),
    OneScreen,
    /// The program is the sheet of a person whose opponent plays on paper.
    Paper,
    /// The computer plays a person who has a printed sheet.
    ComputerOnPaper(Level),
    Network,
}

/// Where one side's shots and answers come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Person,
    Computer(Level),
    Paper,
    Remote,
    Empty,
}

impl Mode {
    pub fn seat(self, side: Side) -> Seat {
        let (one, two) = match self {
            Self::Practice => (Seat::Person, Seat::Empty),
            Self::Computer(level) => (Seat::Person, Seat::Computer(level)),
            Self::OneScreen => (Seat::Person, Seat::Person),
            Self::Paper => (Seat::Person, Seat::Paper),
            Self::ComputerOnPaper(level) => (Seat::Computer(level), Seat::Paper),
            Self::Network => (Seat::Person, Seat::Remote),
        };
        PerSide { one, two }[side]
    }

    pub fn is_on_paper(self) -> bool {
        self.seat(Side::Two) == Seat::Paper
    }

    /// The side that the screen calls "you"; `None` where two people share it.
    pub fn you(self) -> Option<Side> {
        match self {
            Self::OneScreen => None,
            Self::ComputerOnPaper(_) => Some(Side::Two),
            _ => Some(Side::One),
        }
    }
}

/// What a player or a layout is called: one line of plain text. It may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a name has up to 40 characters")]
pub struct NameTooLong;

impl Name {
    pub const MAX_CHARS: usize = 40;

    /// Cuts what is too long. For text fields, which do not let it get so far.
    pub fn clipped(text: &str) -> Self {
        // Control and direction characters could disguise the text around the name.
        let unprintable =
            |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}');
        let plain = text.chars().map(|c| if c.is_whitespace() { ' ' } else { c }).filter(|&c| !unprintable(c));
        Self(plain.take(Self::MAX_CHARS).collect::<String>().trim().to_owned())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl TryFrom<String> for Name {
    type Error = NameTooLong;

    fn try_from(text: String) -> Result<Self, NameTooLong> {
        let text = text.trim();
        (text.chars().count() <= Self::MAX_CHARS).then(|| Self::clipped(text)).ok_or(NameTooLong)
    }
}

impl From<Name> for String {
    fn from(name: Name) -> Self {
        name.0
    }
}
