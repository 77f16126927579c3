//! Who plays a side: a person, the computer, someone on paper or another machine. Each answers
//! the same few questions, and the session asks nothing else.

mod computer;
mod hosting;
mod paper;
mod person;
mod remote;

pub use hosting::Announced;
pub use remote::{Contact, Remote};

use crate::game::{Game, Seat, Side};
use crate::rules::Level;
use crate::task::Wake;

/// What a portrait of a side shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    Computer(Level),
    /// A person at this screen.
    Here,
    OnPaper,
    FarAway,
    Nobody,
}

impl Who {
    /// For a game that is in no session, such as one in a list.
    pub fn of(game: &Game, side: Side) -> Self {
        match game.seat(side) {
            Seat::Person => Self::Here,
            Seat::Computer(level) => Self::Computer(level),
            Seat::Paper => Self::OnPaper,
            Seat::Remote => Self::FarAway,
            Seat::Empty => Self::Nobody,
        }
    }
}

/// What came of giving a participant its chance to act.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Acted {
    Nothing,
    /// It has a shot ready, and was not yet allowed to fire.
    Held,
    /// The game, or what is saved with it, has changed.
    Changed,
    /// Both sides want a rematch.
    NextGame,
}

pub trait Participant: Send {
    fn who(&self) -> Who;

    /// Whether its ships are placed on this screen.
    fn places_here(&self) -> bool {
        false
    }

    /// Whether its shots are clicked or typed on this screen.
    fn shoots_here(&self) -> bool {
        false
    }

    /// Whether it is told each shot aloud and its answer is entered by hand, which can go wrong and be mended.
    fn answers_by_hand(&self) -> bool {
        false
    }

    /// Whether the other side may take hints against it.
    fn tolerates_hints(&self) -> bool {
        true
    }

    /// Whether it can be fired at now.
    fn is_present(&self) -> bool {
        true
    }

    /// Whether a finished game must be kept, for something that it has yet to hear or tell.
    fn has_unfinished_business(&self, _game: &Game) -> bool {
        false
    }

    /// Does whatever it does unasked, without blocking.
    fn act(&mut self, _game: &mut Game, _may_fire: bool) -> Acted {
        Acted::Nothing
    }

    /// The game as it stands is on disk, so it may be told to the outside.
    fn publish(&mut self, _game: &Game) {}

    /// The game has been stopped, mended or replaced, so work under way is of no use.
    fn interrupt(&mut self) {}

    fn as_remote(&self) -> Option<&Remote> {
        None
    }

    fn as_remote_mut(&mut self) -> Option<&mut Remote> {
        None
    }
}

/// The other side in practice, or that of a finished network game that was kept without its keys.
struct Absent(Who);

impl Participant for Absent {
    fn who(&self) -> Who {
        self.0
    }
}

/// Seats a side. A remote one needs its `remote` connection.
pub fn seat(game: &Game, side: Side, remote: Option<Remote>, wake: &Wake) -> Box<dyn Participant> {
    match (game.seat(side), remote) {
        (Seat::Person, _) => Box::new(person::Person),
        (Seat::Computer(level), _) => Box::new(computer::Computer::new(side, level, wake)),
        (Seat::Paper, _) => Box::new(paper::Paper),
        (Seat::Remote, Some(remote)) => Box::new(remote),
        (Seat::Remote, None) => Box::new(Absent(Who::FarAway)),
        (Seat::Empty, _) => Box::new(Absent(Who::Nobody)),
    }
}
