//! Random input to the real views. `SEABATTLE_ACTIONS` sets how much, `SEABATTLE_SEED` which.

use super::driver::{Window, is_usable, label};
use crate::support::*;
use egui::{Event, Key, Modifiers, PointerButton, Pos2, pos2};
use rand::RngExt;
use rand::seq::IndexedRandom;
use seabattle::formats;
use seabattle::game::{Game, Mode};
use seabattle::rules::{Level, Preset};
use seabattle::solver::Dice;
use seabattle::store::SavedGame;
use seabattle::text::tr;

const ACTIONS_A_ROUND: usize = 250;
const KEYS: [Key; 21] = {
    use Key::*;
    [
        Tab, Tab, Enter, Enter, Escape, Space, R, Delete, ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Num1, Num1, Num2,
        Num3, F1, F2, F10, PageDown, End,
    ]
};
const SHORTCUTS: [Key; 8] = [Key::Z, Key::Z, Key::Y, Key::S, Key::O, Key::P, Key::N, Key::W];
const TEXTS: [&str; 8] = ["a1", "в4", "c 3", "39", "Я", "e5", CLASSIC, "a1-c1 a3-b3 d3-e3 f6"];
const CARDS: [&str; 9] =
    ["Voyage", "Puzzles", "Shooting range", "Logbook", "Print", "Drills", "Together", "Players", "How to play"];
const MODES: [Mode; 6] = [
    Mode::Computer(Level::Admiral),
    Mode::OneScreen,
    Mode::Paper,
    Mode::ComputerOnPaper(Level::Sailor),
    Mode::Practice,
    Mode::Computer(Level::Cadet),
];

fn setting(name: &str, usual: usize) -> usize {
    std::env::var(name).map_or(usual, |value| value.parse().unwrap())
}

fn act(window: &mut Window, dice: &mut Dice) {
    let file_field = tr!(window.app().language(), "files-name");
    let controls: Vec<(String, Pos2)> =
        window.nodes().filter(is_usable).map(|node| (label(&node), node.rect().center())).collect();
    // The file dialog is never left to chance, so that nothing is written outside the test's folder.
    if let Some(&(_, field)) = controls.iter().find(|control| control.0 == file_field) {
        window.click_at(field, PointerButton::Primary, 1);
        window.retype(["one.ron", "two.ron", "opened.ron"].choose(dice).unwrap());
        let replace = tr!(window.app().language(), "files-replace");
        if window.control(&replace).is_some() {
            window.click(&replace);
        }
        return;
    }
    let (cells, buttons): (Vec<_>, Vec<_>) =
        controls.iter().partition(|control| control.0.contains(", ") && control.0.contains(": "));
    let anywhere = pos2(dice.random_range(0.0..816.0), dice.random_range(0.0..616.0));
    let [cell, other_cell, button] =
        [&cells, &cells, &buttons].map(|controls| controls.choose(dice).map_or(anywhere, |control| control.1));
    let in_view: Vec<_> = buttons.iter().filter(|control| control.1.y > 40.0).collect();
    match dice.random_range(0..100) {
        0..35 => window.click_at(cell, PointerButton::Primary, 1),
        35..55 => {
            window.click_at(in_view.choose(dice).map_or(anywhere, |control| control.1), PointerButton::Primary, 1)
        }
        55..58 => window.click_at(button, PointerButton::Primary, dice.random_range(1..=2)),
        58..61 => window.click_at(cell, PointerButton::Secondary, 1),
        61..63 => window.click_at(anywhere, PointerButton::Primary, 2),
        63..68 => window.drag(*[cell, button].choose(dice).unwrap(), *[other_cell, anywhere].choose(dice).unwrap()),
        68..91 => window.press_with(Modifiers::NONE, *KEYS.choose(dice).unwrap()),
        91..93 => window.press_with(Modifiers::COMMAND, *SHORTCUTS.choose(dice).unwrap()),
        93..97 => window.send([Event::Text(TEXTS.choose(dice).unwrap().to_string())]),
        _ => window.send([Event::Paste(TEXTS.choose(dice).unwrap().to_string())]),
    }
    window.harness.step();
}

/// Escape and one shortcut lead back to the start screen from anywhere.
fn assert_not_stuck(window: &mut Window) {
    window.press(&[Key::Escape; 4]);
    window.shortcut(Key::W);
    assert!(window.says(&tr!(window.app().language(), "start-computer")), "stuck at {:?}", window.labels());
    let mut damaged = Vec::new();
    window.around.store.autosaves(&mut damaged);
    assert!(damaged.is_empty(), "{damaged:?}");
}

/// A host and a guest, who have placed their fleets if `in_battle`.
fn connected(in_battle: bool) -> [Window; 2] {
    let [mut host, mut guest] = [Window::new(), Window::new()];
    host.click_all(&["Together", "Over the network", "Host a game", "Small sea"]);
    host.expect("6×6");
    host.click("Place the fleet");
    guest.click_all(&["Together", "Over the network", "Invitation"]);
    guest.enter(&host.app().session().unwrap().remote().unwrap().invitations()[0].to_string());
    eventually(|| {
        for window in [&mut host, &mut guest] {
            window.settle();
        }
        guest.says("Accept")
    });
    guest.click("Accept");
    if in_battle {
        for window in [&mut host, &mut guest] {
            window.click_all(&["Random", "To battle"]);
        }
    }
    [host, guest]
}

#[test]
fn random_input_never_panics_sticks_or_breaks_a_rule() {
    let seed = setting("SEABATTLE_SEED", 0) as u64;
    let mut window = Window::new();
    for round in 0..setting("SEABATTLE_ACTIONS", 2_500).div_ceil(ACTIONS_A_ROUND) {
        let dice = &mut dice(seed << 32 | round as u64);
        let rules =
            [tiny(), Preset::Quick.form().check().unwrap(), Preset::ALL.choose(dice).unwrap().form().check().unwrap()]
                .choose(dice)
                .unwrap()
                .clone();
        let mut guest = None;
        match MODES.get(round % (MODES.len() + 3)) {
            Some(&mode) if mode == Mode::Practice || dice.random_bool(0.3) => {
                window.open(&Game::new(plan(mode, rules), dice.random()))
            }
            Some(&mode) => window.open(&random_game(mode, rules, dice.random(), dice.random_range(0..40)).0),
            None if round % 3 == 0 => window = window.restarted(),
            None if round % 3 == 1 => {
                window = Window::new();
                window.click(CARDS.choose(dice).unwrap());
            }
            None => {
                let [host, joined] = connected(dice.random_bool(0.7));
                window = host;
                guest = Some(joined);
            }
        }
        let mut checked: Option<Game> = None;
        for _ in 0..ACTIONS_A_ROUND {
            let window = guest.as_mut().filter(|_| dice.random()).unwrap_or(&mut window);
            act(window, dice);
            // Loading replays a game through the rules, so a game that loads is a legal one.
            if let Some(session) = window.app().session().filter(|session| Some(session.game()) != checked.as_ref()) {
                let read_back: SavedGame = formats::read(&formats::write(&session.saved())).unwrap();
                assert_eq!(read_back.game, *session.game(), "round {round}");
                checked = Some(read_back.game);
            }
        }
        for window in guest.iter_mut().chain([&mut window]) {
            assert_not_stuck(window);
        }
    }
}
