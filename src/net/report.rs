//! The messages. A report is everything that its sender may tell, so one is enough to catch up
//! after any gap, and a repeated one changes nothing.

use super::{Fault, Objection};
use crate::game::{Game, Name, Outcome, Pact, Placement, Role, Side, Stop, Token, WrittenMove};
use crate::rules::{Notation, RulesForm, write_layout};
use serde::{Deserialize, Serialize};

const MAX_DEPTH: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Message {
    Ping,
    Report(Box<Report>),
    Refused(Objection),
}

impl Message {
    pub fn encode(&self) -> Vec<u8> {
        ron::to_string(self).expect("messages hold only what RON can write").into_bytes()
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, Fault> {
        ron::Options::default().with_recursion_limit(MAX_DEPTH).from_bytes(bytes).map_err(|_| Fault::Garbled)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub round: u32,
    pub rules: RulesForm,
    pub name: Name,
    pub lot_hash: Token,
    pub fleet_hash: Option<Token>,
    pub lot: Option<Token>,
    pub moves: Vec<WrittenMove>,
    pub call: Option<String>,
    pub seal: Option<Token>,
    pub your_seal: Option<Token>,
    pub resignation: Option<Token>,
    pub your_resignation: Option<Token>,
    pub disputed: bool,
    pub reveal: Option<Reveal>,
    pub rematch: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reveal {
    pub salt: Token,
    pub ships: String,
}

impl Report {
    /// `None` unless it is a network game.
    pub fn of(game: &Game) -> Option<Self> {
        let pact = game.pact.as_ref()?;
        let (size, moves) = (game.rules().size(), game.moves());
        let latin = Notation::latin(size);
        let fleet = match game.placement(Side::One) {
            Placement::Fixed(fleet) => Some(fleet),
            _ => None,
        };
        let last_own = moves.iter().rposition(|made| made.by == Side::One);
        let disputed = game.outcome() == Some(Outcome::Stopped(Stop::Disputed));
        let own_hash =
            |role: Role, fleet: &crate::rules::Fleet| Pact::fleet_hash(role, pact.salt(), fleet.ships(), size);
        Some(Self {
            round: pact.round,
            rules: game.rules().into(),
            name: game.plan().names.one.clone(),
            lot_hash: Pact::lot_hash(pact.role, pact.lot()),
            fleet_hash: fleet.map(|fleet| own_hash(pact.role, fleet)),
            lot: (fleet.is_some() && pact.peer.fleet_hash.is_some()).then(|| pact.lot()),
            moves: moves.iter().map(|made| WrittenMove::new(made.shot, &latin)).collect(),
            call: pact.called().map(|cell| latin.name(cell)),
            seal: (pact.called().map(|cell| pact.seal(moves, cell)))
                .or_else(|| last_own.map(|at| pact.seal(&moves[..at], moves[at].shot.cell))),
            your_seal: pact.peer.seal,
            resignation: (game.stop() == Some(Stop::Resigned(Side::One))).then(|| pact.resignation()),
            your_resignation: pact.peer.resignation,
            disputed,
            reveal: (fleet.filter(|_| game.outcome().is_some() && !disputed))
                .map(|fleet| Reveal { salt: pact.salt(), ships: write_layout(fleet.ships(), &latin) }),
            rematch: pact.wants_rematch,
        })
    }
}
