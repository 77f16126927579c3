//! Brings a game up to date with the other side's report, trusting nothing that can be checked.

use super::{Objection, Report};
use crate::game::{Game, Move, MoveError, Pact, Phase, Placement, Side, Stop};
use crate::rules::{Notation, Roster, RulesForm, Shot, read_ships};

enum Halt {
    /// The report is refused and the game stays as it was.
    Object(Objection),
    /// The two sides' records cannot both be true.
    Dispute,
}

const ILLEGAL: Halt = Halt::Object(Objection::Illegal);

/// The game after the report, with any shot in it answered.
pub fn merge(game: &Game, report: &Report) -> Result<Game, Objection> {
    let mut pact = game.pact.clone().ok_or(Objection::OtherGame)?;
    let same_seat = pact.peer.lot_hash.is_none_or(|known| known == report.lot_hash);
    if report.round != pact.round || report.rules != RulesForm::from(game.rules()) || !same_seat {
        return Err(Objection::OtherGame);
    }
    let mut merged = game.clone();
    match take_in(&mut merged, &mut pact, report) {
        Ok(()) => {}
        Err(Halt::Object(objection)) => return Err(objection),
        Err(Halt::Dispute) => {
            merged = game.clone();
            merged.end(Stop::Disputed);
        }
    }
    if merged.moves().len() > game.moves().len() || merged.outcome().is_some() {
        pact.call = None;
    }
    merged.pact = Some(pact);
    Ok(merged)
}

fn take_in(game: &mut Game, pact: &mut Pact, report: &Report) -> Result<(), Halt> {
    let latin = Notation::latin(game.rules().size());
    let shots: Vec<Shot> =
        report.moves.iter().map(|written| written.read(&latin)).collect::<Result<_, _>>().map_err(|_| ILLEGAL)?;
    game.set_name(Side::Two, report.name.clone());
    take_promises(game, pact, report)?;
    if report.disputed || game.moves().iter().zip(&shots).any(|(ours, theirs)| ours.shot != *theirs) {
        return Err(Halt::Dispute);
    }
    if game.outcome().is_none() {
        catch_up(game, pact, report, &shots)?;
    }
    // A shorter list is out of date, and so is any call that comes with it.
    if shots.len() == game.moves().len() && game.outcome().is_none() {
        if let Some(call) = &report.call {
            if game.phase() != Phase::Turn(Side::Two) {
                return Err(Halt::Object(Objection::OutOfTurn));
            }
            game.fire(latin.read(call).map_err(|_| ILLEGAL)?).map_err(|_| ILLEGAL)?;
        }
        pact.peer.seal = report.seal;
    }
    take_ending(game, pact, report, &latin)
}

fn take_promises(game: &mut Game, pact: &mut Pact, report: &Report) -> Result<(), Halt> {
    pact.peer.lot_hash = Some(report.lot_hash);
    match (pact.peer.fleet_hash, report.fleet_hash) {
        (Some(first), Some(now)) if first != now => return Err(Halt::Dispute),
        (first, now) => pact.peer.fleet_hash = first.or(now),
    }
    if let Some(lot) = report.lot {
        if Pact::lot_hash(pact.role.other(), lot) != report.lot_hash || pact.peer.fleet_hash.is_none() {
            return Err(ILLEGAL);
        }
        if matches!(game.placement(Side::One), Placement::Fixed(_)) {
            game.set_first(pact.draw_lot(lot));
        }
    }
    Ok(())
}

/// Takes the moves that we lack. Any shot of ours among them must be the one we are calling, or
/// carry our own seal: the other side cannot make up shots for us.
fn catch_up(game: &mut Game, pact: &Pact, report: &Report, shots: &[Shot]) -> Result<(), Halt> {
    let had = game.moves().len();
    game.replay(shots.get(had..).unwrap_or_default()).map_err(|(_, error)| match error {
        MoveError::LengthRule => ILLEGAL,
        _ => Halt::Dispute,
    })?;
    let moves: &[Move] = game.moves();
    let Some(last_own) = moves.iter().rposition(|made| made.by == Side::One).filter(|&at| at >= had) else {
        return Ok(());
    };
    let cell = moves[last_own].shot.cell;
    let answers_our_call = last_own == had && pact.called() == Some(cell);
    if answers_our_call || report.your_seal == Some(pact.seal(&moves[..last_own], cell)) {
        Ok(())
    } else {
        Err(Halt::Dispute)
    }
}

fn take_ending(game: &mut Game, pact: &mut Pact, report: &Report, latin: &Notation) -> Result<(), Halt> {
    if report.resignation.is_some() {
        pact.peer.resignation = pact.peer.resignation.or(report.resignation);
        game.end(Stop::Resigned(Side::Two));
    }
    if report.your_resignation == Some(pact.resignation()) {
        game.end(Stop::Resigned(Side::One));
    }
    if let Some(reveal) = report.reveal.as_ref().filter(|_| game.outcome().is_some() && game.revealed().is_none()) {
        let ships = read_ships(&reveal.ships, latin).ok().filter(|ships| ships.len() <= 2 * Roster::MAX_SHIPS);
        game.reveal(ships.ok_or(ILLEGAL)?);
        pact.peer.salt = Some(reveal.salt);
    }
    Ok(())
}
