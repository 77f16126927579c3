//! Playing over a socket. `docs/network.md` describes the protocol.

pub mod channel;
mod gate;
mod invitation;
mod link;
mod merge;
mod report;

pub use invitation::{Invitation, InvitationError, own_addresses, split_address};
pub use link::{Event, Link, Timing};
pub use merge::merge;
pub use report::{Message, Report, Reveal};

use serde::{Deserialize, Serialize};

/// Why a connection failed or was dropped. None of them changes the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    UnknownHost,
    Refused,
    Unreachable,
    Closed,
    Silent,
    /// Whatever answered is not this game.
    Stranger,
    /// The other side speaks this version of the protocol.
    OtherVersion(u16),
    WrongSecret,
    /// The host has had too many wrong secrets from this address just now.
    Busy,
    TooLarge,
    Garbled,
    /// This side found fault with a message.
    Objected(Objection),
    /// The other side found fault with ours.
    WasRefused(Objection),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Objection {
    /// The message is about another game, or the seat is another guest's.
    OtherGame,
    OutOfTurn,
    /// A cell off the board or fired at before, or a lot that does not match its hash.
    Illegal,
}

impl Fault {
    /// Whether connecting again would only repeat it.
    pub fn is_final(&self) -> bool {
        matches!(
            self,
            Self::OtherVersion(_)
                | Self::WrongSecret
                | Self::Objected(Objection::OtherGame)
                | Self::WasRefused(Objection::OtherGame)
        )
    }
}
