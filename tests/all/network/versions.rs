//! Playing released copies, and later ones.

use super::*;
use seabattle::formats::{read_message, write_message};
use seabattle::protocol::{Message, Report, merge};
use seabattle::rules::{Lettering, LettersOn, Rules, Salvo};
use std::io::Read;
use std::net::TcpStream;

/// A whole game as 0.1.0 sent it, the host's and the guest's reports by turns. Never regenerated.
const RECORDED: &str = include_str!("../../wire/v1/game.txt");

fn report_in(text: &str) -> Report {
    match read_message(text.as_bytes()) {
        Some(Message::Report(report)) => *report,
        other => panic!("{other:?}"),
    }
}

fn text_of(report: Report) -> String {
    String::from_utf8(write_message(&Message::Report(report.into()))).unwrap()
}

#[test]
fn in_either_role_we_send_what_the_release_sent_and_one_field_that_it_skips() {
    let sides =
        [(Role::Host, HOST_FLEET, "Синие", "e1 a3 a4 c1"), (Role::Guest, GUEST_FLEET, "Красные", "a1 c3 c4 c5")];
    for (ours, (role, ships, name, targets)) in sides.into_iter().enumerate() {
        let rules = Rules::new(tiny().setup(), Lettering::Russian, LettersOn::Columns).unwrap();
        let mut game = Game::new(Plan::new(Mode::Network, rules), 7);
        game.set_name(Side::One, Name::clipped(name));
        let key = Token([ours as u8 + 1; 32]);
        let mut state = RemoteState { key, ..RemoteState::new(role, String::new(), 0, Secret(0)) };
        let mut targets = targets.split(' ').map(cell);
        for (step, recorded) in RECORDED.lines().enumerate() {
            if step % 2 != ours {
                let merged = merge(&game, &state, &report_in(recorded)).unwrap();
                game = merged.0;
                state = merged.1;
                continue;
            }
            if step / 2 == 1 {
                game.place(Side::One, &fleet(tiny().setup(), ships)).unwrap();
            }
            if game.phase() == Phase::Turn(Side::One) {
                game.call(&[targets.next().unwrap()]).unwrap();
            }
            assert_eq!(text_of(Report::of(&game, &state)).replace(",later:Some((speaks:2))", ""), recorded);
        }
        assert_eq!(game.verdict(), Some(Verdict::Verified));
    }
}

#[test]
fn what_a_later_version_adds_to_a_report_is_skipped() {
    let released = RECORDED.lines().next().unwrap();
    assert_eq!(report_in(released).speaks, 1);
    let later = released
        .replace("rematch:false", "rematch:false,later:Some((speaks:7,animal:Some(\"dragon\"),flags:[(1,Red)]))");
    assert_eq!(report_in(&later), Report { speaks: 7, ..report_in(released) });
}

#[test]
fn a_host_greets_with_the_oldest_version_that_can_play_its_game() {
    let classic = Plan::new(Mode::Network, tiny());
    let salvo = Plan::new(Mode::Network, tiny().with_salvo(Salvo::ShipsAfloat).unwrap());
    let head_start = Plan { head_start: HeadStart::new(Side::Two, 3), ..classic.clone() };
    for (plan, expected) in
        [(classic, b"SEABATTLE\0\x01"), (salvo, b"SEABATTLE\0\x02"), (head_start, b"SEABATTLE\0\x02")]
    {
        let (_folder, config) = machine();
        let host = Session::start(plan, &config).unwrap();
        let mut greeting = [0; 11];
        TcpStream::connect(host.remote().unwrap().invitations()[0].address).unwrap().read_exact(&mut greeting).unwrap();
        assert_eq!(&greeting, expected);
    }
}
