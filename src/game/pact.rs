//! What two machines have promised each other in a network game.

use super::{Move, Side};
use crate::rules::{Answer, Cell, Notation, Ship, Size, write_layout};
use data_encoding::HEXLOWER_PERMISSIVE as HEX;
use hmac::{Hmac, Mac};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Host,
    Guest,
}

impl Role {
    pub fn other(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }
}

/// The part of an invitation that lets a guest in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Secret(pub u32);

/// A key, a hash or a seal. It is written in hexadecimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Token(pub [u8; 32]);

impl TryFrom<String> for Token {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let bytes = HEX.decode(text.as_bytes()).ok().and_then(|bytes| bytes.try_into().ok());
        bytes.map(Self).ok_or("expected 64 hexadecimal digits")
    }
}

impl From<Token> for String {
    fn from(token: Token) -> Self {
        HEX.encode(&token.0)
    }
}

/// What the other machine has sent so far. Once set, only `seal` ever changes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Peer {
    pub lot_hash: Option<Token>,
    pub fleet_hash: Option<Token>,
    pub salt: Option<Token>,
    /// Its seal on its latest shot.
    pub seal: Option<Token>,
    pub resignation: Option<Token>,
}

/// Saves hold this as it is, so its fields are a format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pact {
    pub role: Role,
    /// Where the guest finds the host. Empty on the host.
    pub host: String,
    pub port: u16,
    pub secret: Secret,
    /// Counts rematches.
    pub round: u32,
    /// Never sent. The lot, the salt and the seals come from it.
    pub key: Token,
    /// Our shot that awaits its answer, as column and row from zero.
    pub call: Option<(usize, usize)>,
    pub wants_rematch: bool,
    pub peer: Peer,
}

impl Pact {
    pub fn new(role: Role, host: String, port: u16, secret: Secret) -> Self {
        Self {
            role,
            host,
            port,
            secret,
            round: 0,
            key: Token(rand::random()),
            call: None,
            wants_rematch: false,
            peer: Peer::default(),
        }
    }

    pub fn next_round(&self) -> Self {
        Self { round: self.round.saturating_add(1), ..Self::new(self.role, self.host.clone(), self.port, self.secret) }
    }

    pub fn called(&self) -> Option<Cell> {
        self.call.and_then(|(column, row)| Cell::new(column, row))
    }

    pub fn lot(&self) -> Token {
        self.keyed(b"lot")
    }

    pub fn salt(&self) -> Token {
        self.keyed(b"salt")
    }

    /// Lets the other side prove to us that we resigned.
    pub fn resignation(&self) -> Token {
        self.keyed(b"resigned")
    }

    /// Lets the other side prove to us that we fired at `cell` after `earlier`.
    pub fn seal(&self, earlier: &[Move], cell: Cell) -> Token {
        let mut history = b"shot".to_vec();
        for made in earlier {
            let answer = match made.shot.answer {
                Answer::Miss => 0,
                Answer::Hit => 1,
                Answer::Sunk(length) => 2 + length.map_or(0, |length| length.get() as u8),
            };
            history.extend([made.shot.cell.index() as u8, answer]);
        }
        history.push(cell.index() as u8);
        self.keyed(&history)
    }

    fn keyed(&self, purpose: &[u8]) -> Token {
        let mac = Hmac::<Sha256>::new_from_slice(&self.key.0).expect("HMAC takes a key of any length");
        Token(mac.chain_update(purpose).finalize().into_bytes().into())
    }

    /// The role is hashed in, so that one side cannot pass the other's hash off as its own.
    pub fn lot_hash(role: Role, lot: Token) -> Token {
        hash("lot", role, lot, "")
    }

    pub fn fleet_hash(role: Role, salt: Token, ships: &[Ship], size: Size) -> Token {
        let mut ships = ships.to_vec();
        ships.sort();
        hash("fleet", role, salt, &write_layout(&ships, &Notation::latin(size)))
    }

    pub(super) fn peer_committed_to(&self, ships: &[Ship], size: Size) -> bool {
        (self.peer.salt)
            .is_some_and(|salt| self.peer.fleet_hash == Some(Self::fleet_hash(self.role.other(), salt, ships, size)))
    }

    /// Who starts. Each side fixed its lot before it saw the other's.
    pub fn draw_lot(&self, peer_lot: Token) -> Side {
        let starter = if (self.lot().0[0] ^ peer_lot.0[0]) & 1 == 0 { Role::Host } else { Role::Guest };
        if starter == self.role { Side::One } else { Side::Two }
    }
}

fn hash(purpose: &str, role: Role, token: Token, text: &str) -> Token {
    let role = match role {
        Role::Host => "host",
        Role::Guest => "guest",
    };
    Token(Sha256::digest(format!("seabattle {purpose} {role} {} {text}", String::from(token))).into())
}
