//! A saved game: the set-up and the moves. Loading replays them through the rules.

use super::document::{self, Document};
use super::{Fault, StoreError, read_text, sealed, write_atomically};
use crate::game::{Game, GameId, Mode, Name, Pact, PerSide, Phase, Placement, Plan, Seat, Side, Stop, WrittenMove};
use crate::rules::{Draft, LayoutError, Notation, Roster, RulesForm, read_ships, write_layout};
use crate::solver;
use serde::{Deserialize, Serialize};
use std::path::Path;

pub const MAX_SAVE_BYTES: usize = 1 << 20;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Save {
    id: GameId,
    mode: Mode,
    rules: RulesForm,
    names: PerSide<Name>,
    starter: Option<Side>,
    first: Option<Side>,
    seed: u64,
    hinted: bool,
    fleets: PerSide<SavedFleet>,
    moves: Vec<WrittenMove>,
    stopped: Option<Stop>,
    network: Option<Pact>,
}

impl Document for Save {
    const FORMAT: &'static str = "seabattle-save";
    const VERSION: u64 = 1;
}

#[derive(Serialize, Deserialize)]
enum SavedFleet {
    Placing(Ships),
    Ready(Ships),
    Unseen,
    Revealed(Ships),
}

#[derive(Serialize, Deserialize)]
enum Ships {
    Open(String),
    Sealed(String),
}

pub fn save(game: &Game, path: &Path) -> Result<(), StoreError> {
    write_atomically(path, encode(game).as_bytes())
}

pub fn load(path: &Path) -> Result<Game, StoreError> {
    decode(&read_text(path, MAX_SAVE_BYTES)?).map_err(|fault| StoreError::new(path, fault))
}

pub fn encode(game: &Game) -> String {
    let notation = game.rules().notation();
    let fleets = PerSide::from_fn(|side| {
        let write = |ships| match game.is_secret(side) {
            true => Ships::Sealed(sealed::seal(&write_layout(ships, &Notation::latin(notation.size())), game.id, side)),
            false => Ships::Open(write_layout(ships, notation)),
        };
        match game.placement(side) {
            Placement::Draft(draft) => SavedFleet::Placing(write(draft.ships())),
            Placement::Fixed(fleet) => SavedFleet::Ready(write(fleet.ships())),
            Placement::Unseen => game.revealed().map_or(SavedFleet::Unseen, |ships| SavedFleet::Revealed(write(ships))),
        }
    });
    document::write(&Save {
        id: game.id,
        mode: game.mode(),
        rules: game.rules().into(),
        names: game.plan().names.clone(),
        starter: game.plan().starter,
        first: game.first(),
        seed: game.seed(),
        hinted: game.hinted,
        fleets,
        moves: game.moves().iter().map(|made| WrittenMove::new(made.shot, notation)).collect(),
        stopped: game.stop(),
        network: game.pact.clone(),
    })
}

pub fn decode(text: &str) -> Result<Game, Fault> {
    let save: Save = document::read(text)?;
    let rules = save.rules.check().map_err(Fault::Rules)?;
    solver::check_playable(rules.setup()).map_err(Fault::Rules)?;
    let notation = rules.notation().clone();
    let mut game = Game::new(Plan { mode: save.mode, rules, names: save.names, starter: save.starter }, save.seed);
    (game.id, game.hinted, game.pact) = (save.id, save.hinted, save.network);
    agree("network", game.pact.is_some() == (save.mode == Mode::Network))?;
    for side in Side::BOTH {
        restore_fleet(&mut game, side, &save.fleets[side])?;
    }
    save.first.into_iter().for_each(|first| game.set_first(first));
    agree("first", game.first() == save.first)?;

    let read = |(at, written): (usize, &WrittenMove)| {
        written.read(&notation).map_err(|error| Fault::MoveCell(at, error, notation.clone()))
    };
    let shots: Vec<_> = save.moves.iter().enumerate().map(read).collect::<Result<_, _>>()?;
    game.replay(&shots).map_err(|(at, error)| Fault::Move(at, error, notation.clone()))?;
    agree("moves", game.moves().len() == shots.len())?;
    save.stopped.into_iter().for_each(|stop| game.end(stop));
    agree("stopped", game.stop() == save.stopped)?;

    if let SavedFleet::Revealed(ships) = &save.fleets.two {
        let ships = read_fleet(&game, Side::Two, ships, Ok)?;
        agree("fleets", ships.len() <= 2 * Roster::MAX_SHIPS && game.outcome().is_some())?;
        game.reveal(ships);
    }
    if let Some(pact) = game.pact.as_ref().filter(|pact| pact.call.is_some()) {
        let may_be_called = |cell| game.phase() == Phase::Turn(Side::One) && game.check_shot(cell).is_ok();
        agree("call", pact.called().is_some_and(may_be_called))?;
    }
    Ok(game)
}

fn agree(field: &'static str, holds: bool) -> Result<(), Fault> {
    holds.then_some(()).ok_or(Fault::Mismatch(field))
}

fn restore_fleet(game: &mut Game, side: Side, saved: &SavedFleet) -> Result<(), Fault> {
    let (ships, ready) = match (saved, game.seat(side)) {
        (SavedFleet::Placing(ships), Seat::Person | Seat::Computer(_)) => (ships, false),
        (SavedFleet::Ready(ships), Seat::Person | Seat::Computer(_)) if game.mode() != Mode::Practice => (ships, true),
        (SavedFleet::Unseen | SavedFleet::Revealed(_), Seat::Paper | Seat::Remote | Seat::Empty) => return Ok(()),
        _ => return Err(Fault::Mismatch("fleets")),
    };
    let setup = game.rules().setup();
    let draft = read_fleet(game, side, ships, |ships| {
        let draft = Draft::with_ships(setup, ships)?;
        if ready {
            draft.to_fleet()?;
        }
        Ok(draft)
    })?;
    game.set_draft(side, draft);
    agree("fleets", !ready || game.fix_fleet(side).is_ok())
}

fn read_fleet<T>(
    game: &Game,
    side: Side,
    ships: &Ships,
    check: impl Fn(Vec<crate::rules::Ship>) -> Result<T, LayoutError>,
) -> Result<T, Fault> {
    let notation = game.rules().notation();
    match ships {
        Ships::Open(text) => {
            read_ships(text, notation).and_then(check).map_err(|error| Fault::Fleet(side, error, notation.clone()))
        }
        Ships::Sealed(text) => sealed::open(text, game.id, side)
            .and_then(|text| read_ships(&text, &Notation::latin(notation.size())).and_then(check).ok())
            .ok_or(Fault::SecretFleet(side)),
    }
}
