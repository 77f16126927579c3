//! Carrying messages over a socket. `docs/network.md` describes the protocol.

pub mod channel;
mod connector;
mod gate;
mod invitation;

pub use connector::{Connector, Event, Timing};
pub use invitation::{Invitation, InvitationError, own_addresses, split_address};

use crate::protocol::Objection;

/// Why a connection failed or was dropped. None of them changes the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NetError {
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

impl NetError {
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
