use std::ops::RangeInclusive;

/// How many shots make a turn. All of them are named before any is answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Salvo {
    /// One for each of the shooter's own ships that is still afloat.
    ShipsAfloat,
    /// An agreed number.
    Fixed(usize),
}

impl Salvo {
    /// The numbers that may be agreed.
    pub const FIXED_SHOTS: RangeInclusive<usize> = 2..=10;

    /// The shots of a side that has this many ships afloat.
    pub fn shots(self, ships_afloat: usize) -> usize {
        match self {
            Self::ShipsAfloat => ships_afloat,
            Self::Fixed(shots) => shots,
        }
    }
}
