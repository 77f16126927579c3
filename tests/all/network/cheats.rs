//! A scripted guest that doctors its reports.

use super::*;
use proptest::prelude::*;
use seabattle::net::{Event, Fault, Link, Message, Objection, Report, merge};
use seabattle::rules::{Answer, Notation};
use seabattle::store;

/// Plays [`GUEST_FLEET`] by the rules, but passes every report through `doctor`, until `done`.
fn host_against(doctor: impl Fn(&mut Report, &Pact), done: impl Fn(&Session) -> bool) -> Game {
    let (_folder, around) = machine();
    let (mut host, invitation) = host(&around);
    let link = Link::join(
        "127.0.0.1".to_owned(),
        invitation.address.port(),
        invitation.secret,
        around.timing,
        around.wake.clone(),
    );
    let mut game = battle(Mode::Network, tiny(), GUEST_FLEET, "");
    game.pact = Some(Pact::new(Role::Guest, String::new(), 0, invitation.secret));
    let mut misses = "c3 c4 c5 d1 d2 d3".split(' ').map(cell);
    eventually(|| {
        act(&mut host, HOST_FLEET, "e1 a3 a4 c1");
        if let Some(Event::Report(report)) = link.poll() {
            game = merge(&game, &report).unwrap_or(game.clone());
            let is_turn = game.phase() == Phase::Turn(Side::One);
            let pact = game.pact.as_mut().unwrap();
            pact.call =
                pact.call.or_else(|| is_turn.then(|| misses.next()).flatten().map(|cell| (cell.column(), cell.row())));
            let mut report = Report::of(&game).unwrap();
            doctor(&mut report, game.pact.as_ref().unwrap());
            // Every message goes twice, and must count once.
            (0..2).for_each(|_| link.send(report.clone()));
        }
        done(&host)
    });
    host.game().clone()
}

/// The verdict on a guest that hashed one fleet and shows another.
fn verdict_on(hashed: &str, shown: &str) -> Verdict {
    let doctor = |report: &mut Report, pact: &Pact| {
        report.fleet_hash = Some(Pact::fleet_hash(Role::Guest, pact.salt(), &ships(hashed), tiny().size()));
        report.reveal.iter_mut().for_each(|reveal| reveal.ships = shown.to_owned());
    };
    host_against(doctor, |host| host.game().revealed().is_some()).verdict().unwrap()
}

fn written(text: &str) -> WrittenMove {
    WrittenMove::new(shot(text), &Notation::latin(tiny().size()))
}

fn is_over(host: &Session) -> bool {
    host.prompt() == Prompt::Over
}

#[test]
fn the_revealed_fleet_is_checked_in_every_way() {
    assert_eq!(verdict_on(GUEST_FLEET, GUEST_FLEET), Verdict::Verified);
    assert!(matches!(
        verdict_on("a3-a4 e1", "a3-a4 e1"),
        Verdict::FalseAnswer { at: 0 | 1, truth: Answer::Sunk(None) }
    ));
    assert_eq!(verdict_on("a3-a4 e1", GUEST_FLEET), Verdict::OtherFleet);
    assert!(matches!(verdict_on("a3-a4 b5", "a3-a4 b5"), Verdict::IllegalFleet(_)));
    assert_eq!(host_against(|report, _| report.reveal = None, is_over).verdict(), Some(Verdict::NotRevealed));
}

#[test]
fn an_impossible_answer_ends_the_game_at_once() {
    let lie = |report: &mut Report, _: &Pact| {
        report.moves.iter_mut().filter(|made| **made == written("a4 sunk")).for_each(|made| *made = written("a4 hit"))
    };
    let game = host_against(lie, is_over);
    assert_eq!((game.outcome(), game.moves().last().unwrap().shot), (Some(Outcome::CaughtLying), shot("a4 hit")));
    assert_eq!(store::decode(&store::encode(&game)).unwrap(), game);
}

#[test]
fn a_rewritten_past_an_invented_shot_or_a_new_hash_is_a_dispute() {
    let doctors: [fn(&mut Report); 3] = [
        |report| report.moves[0] = written("e3 miss"),
        |report| report.moves.extend(["b2 miss", "d4 miss", "b4 miss", "e2 miss"].map(written)),
        |report| report.fleet_hash = Some(Token([1; 32])),
    ];
    for doctor in doctors {
        let game = host_against(|report, _| _ = (report.moves.len() >= 3).then(|| doctor(report)), is_over);
        assert_eq!(game.stop(), Some(Stop::Disputed));
        assert!(game.moves().len() <= 3 && Report::of(&game).unwrap().reveal.is_none());
    }
}

#[test]
fn a_shot_out_of_turn_or_a_chosen_lot_is_refused_and_changes_nothing() {
    let objects = |objection| move |host: &Session| *contact(host) == Contact::Apart(Some(Fault::Objected(objection)));
    let early = |report: &mut Report, _: &Pact| (report.lot, report.call) = (None, Some("a1".to_owned()));
    assert_eq!(host_against(early, objects(Objection::OutOfTurn)).moves(), []);
    assert_eq!(host_against(|report, _| report.lot = Some(Token([0; 32])), objects(Objection::Illegal)).first(), None);
}

#[test]
fn the_lot_falls_both_ways_and_both_sides_agree_on_it() {
    let host_starts = (0..=255).filter(|&byte| {
        let [host, guest] = [(Role::Host, 7), (Role::Guest, byte)]
            .map(|(role, key)| Pact { key: Token([key; 32]), ..Pact::new(role, String::new(), 0, Secret(0)) });
        assert_eq!(host.draw_lot(guest.lot()), guest.draw_lot(host.lot()).other());
        host.draw_lot(guest.lot()) == Side::One
    });
    assert!((100..156).contains(&host_starts.count()));
}

/// A host in mid-game, and the guest's next report.
fn exchange() -> (Game, Report) {
    let [mut host, mut guest] = [(Role::Host, HOST_FLEET), (Role::Guest, GUEST_FLEET)].map(|(role, ships)| {
        let mut game = battle(Mode::Network, tiny(), ships, "");
        game.pact = Some(Pact { key: Token([role as u8; 32]), ..Pact::new(role, String::new(), 0, Secret(0)) });
        game
    });
    for target in [None, None, Some((4, 0)), None, Some((0, 2))] {
        for game in [&mut host, &mut guest].into_iter().filter(|game| game.phase() == Phase::Turn(Side::One)) {
            game.pact.as_mut().unwrap().call = target;
        }
        guest = merge(&guest, &Report::of(&host).unwrap()).unwrap();
        host = merge(&host, &Report::of(&guest).unwrap()).unwrap();
    }
    (host, Report::of(&guest).unwrap())
}

proptest! {
    #![proptest_config(cases(500))]

    #[test]
    fn random_bytes_are_not_a_message(bytes in prop::collection::vec(any::<u8>(), 0..300), depth in 0..5000usize) {
        prop_assert_eq!(Message::decode(&bytes), Err(Fault::Garbled));
        prop_assert_eq!(Message::decode(format!("Report((round:{}", "[".repeat(depth)).as_bytes()), Err(Fault::Garbled));
    }

    #[test]
    fn a_damaged_report_never_costs_a_move(at: prop::sample::Index, from: prop::sample::Index) {
        let (host, report) = exchange();
        let message = Message::Report(report.into());
        let mut bytes = message.encode();
        prop_assert_eq!(Message::decode(&bytes), Ok(message));
        let at = at.index(bytes.len());
        bytes[at] = *from.get(&bytes);
        if let Ok(Message::Report(damaged)) = Message::decode(&bytes)
            && let Ok(merged) = merge(&host, &damaged)
        {
            prop_assert!(merged.moves().starts_with(host.moves()) && !host.moves().is_empty());
            prop_assert_eq!(store::decode(&store::encode(&merged)).unwrap(), merged);
        }
    }
}
