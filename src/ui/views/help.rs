//! How to play, the keys, and what the game is.

use crate::draw::Weight;
use crate::rules::{Cell, Fleet, Knowledge, Notation, Setup, Ship, Shot, Size, Spacing, read_ships};
use crate::text::tr;
use crate::ui::commands::Command;
use crate::ui::env::Env;
use crate::ui::parts::board::{self, Board, notation};
use crate::ui::parts::page;
use crate::ui::parts::words::{self, Tone};
use crate::ui::theme::{BODY, GAP, font};
use crate::ui::view::{Requests, View};
use egui::{Grid, Rect, RichText, Ui, Vec2};

/// Some ships and the shots at them. The marks come from the rules, as in a game.
struct Scene {
    ships: Vec<Ship>,
    known: Knowledge,
}

impl Scene {
    fn new(size: &str, ships: &str, shots: &str) -> Option<Self> {
        let size: Size = size.parse().ok()?;
        let names = Notation::latin(size);
        let ships = read_ships(ships, &names).ok()?;
        let lengths: Vec<usize> = ships.iter().map(|ship| ship.length().get()).collect();
        let fleet = Fleet::new(
            Setup::new(size, crate::rules::Roster::new(&lengths).ok()?, Spacing::Never).ok()?,
            ships.clone(),
        )
        .ok()?;
        let mut known = Knowledge::new(fleet.setup());
        for cell in shots.split_whitespace().filter_map(|name| names.read(name).ok()) {
            known.record(Shot { cell, answer: fleet.answer(known.fired(), cell, false) }).ok()?;
        }
        Some(Self { ships, known })
    }
}

/// A battle under way, for the start screen.
pub fn illustration(ui: &Ui, env: &Env, rect: Rect) {
    let ships = "b2-e2 i2-i4 c6-c8 f5-g5 h8-i8 a10-b10 a4 g3 f9 j10";
    let Some(scene) = Scene::new("10x10", ships, "e7 c7 c6 c8 g1 j6 f9 h6 d4 a7 d2 c2") else { return };
    let size = scene.known.setup().size();
    let notation = notation(env.language, size);
    let grid = board::fit(ui, rect, size);
    Board { id: "picture", name: "", grid, notation: &notation }.paint(
        ui,
        env,
        None,
        |_| {},
        |sea| sea.battle(&scene.ships, &scene.known, true),
    );
}

pub struct HowToPlay;

impl View for HowToPlay {
    fn show(&mut self, ui: &mut Ui, env: &Env, requests: &mut Requests) {
        let language = env.language;
        let page = page::heading(ui, env, requests, &Command::HowToPlay.label(language), page::WIDTH);
        let ships = "a1-c1 e2-e3 b4";
        let lessons = [
            (tr!(language, "help-place"), tr!(language, "help-place-text"), Scene::new("5x5", ships, ""), ""),
            (tr!(language, "help-fire"), tr!(language, "help-fire-text"), Scene::new("5x5", ships, "d4 a3 b1"), ""),
            (
                tr!(language, "help-follow"),
                tr!(language, "help-follow-text"),
                Scene::new("5x5", "b3-d3 a1", "c3"),
                "c2 b3 d3 c4",
            ),
            (
                tr!(language, "help-line"),
                tr!(language, "help-line-text"),
                Scene::new("5x5", "b3-d3 a1", "c3 c2 d3"),
                "b3 e3",
            ),
            (
                tr!(language, "help-rings"),
                tr!(language, "help-rings-text"),
                Scene::new("5x5", "b3-d3 a1", "c3 c2 d3 b3"),
                "",
            ),
            (
                tr!(language, "help-win"),
                tr!(language, "help-win-text"),
                Scene::new("5x5", ships, "d4 a3 b1 a1 c1 e2 e3 e5 b4"),
                "",
            ),
        ];
        page::scrolling(ui, page, "lessons", |ui| {
            for pair in lessons.chunks(2) {
                ui.columns(2, |columns| {
                    for (ui, (title, text, scene, next)) in columns.iter_mut().zip(pair) {
                        page::card(ui, env, |ui| lesson(ui, env, title, text, scene.as_ref(), next));
                    }
                });
            }
        });
    }
}

/// `next` names the cells worth trying next.
fn lesson(ui: &mut Ui, env: &Env, title: &str, text: &str, scene: Option<&Scene>, next: &str) {
    ui.set_min_height(136.0);
    ui.horizontal_top(|ui| {
        if let Some(Scene { ships, known }) = scene {
            let size = known.setup().size();
            let pointed_at: Vec<Cell> =
                next.split_whitespace().filter_map(|name| Notation::latin(size).read(name).ok()).collect();
            let (_, room) = ui.allocate_space(Vec2::splat(if ui.available_width() > 400.0 { 150.0 } else { 124.0 }));
            let grid = board::fit(ui, room, size);
            Board { id: "lesson", name: "", grid, notation: &notation(env.language, size) }.paint(
                ui,
                env,
                None,
                |_| {},
                |sea| {
                    for &cell in &pointed_at {
                        sea.frame(cell, env.palette.accent);
                    }
                    sea.battle(if known.shots().is_empty() { ships } else { &[] }, known, true);
                },
            );
        }
        ui.add_space(GAP / 2.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            words::say(ui, env, title, Tone::Strong);
            words::say(ui, env, text, Tone::Plain);
        });
    });
}

pub struct Keys;

impl View for Keys {
    fn show(&mut self, ui: &mut Ui, env: &Env, requests: &mut Requests) {
        let language = env.language;
        let page = page::heading(ui, env, requests, &Command::Keys.label(language), page::WIDTH);
        let (left, right) = page::columns(page, page.width() * 0.56);
        let section = |ui: &mut Ui, title: String, rows: Vec<(String, String)>| {
            words::subtitle(ui, env, &title);
            Grid::new(&title).min_col_width(112.0).min_row_height(19.0).spacing([GAP, 2.0]).show(ui, |ui| {
                for (keys, meaning) in rows {
                    ui.label(RichText::new(keys).font(font(BODY, Weight::Bold)));
                    ui.label(words::toned(env, &meaning, Tone::Plain));
                    ui.end_row();
                }
            });
            ui.add_space(GAP / 2.0);
        };
        // Each line of these messages is the keys, a colon, and what they do.
        let rows = |text: String| {
            text.lines()
                .filter_map(|line| line.split_once(": "))
                .map(|(keys, meaning)| (keys.to_owned(), meaning.to_owned()))
                .collect()
        };
        page::scrolling(ui, left, "views", |ui| {
            section(ui, tr!(language, "keys-everywhere"), rows(tr!(language, "keys-everywhere-list")));
            section(ui, tr!(language, "stage-placing"), rows(tr!(language, "keys-placing-list")));
            section(ui, tr!(language, "keys-battle"), rows(tr!(language, "keys-battle-list")));
            section(ui, tr!(language, "review-title"), rows(tr!(language, "keys-review-list")));
        });
        let commands =
            Command::WITH_SHORTCUTS.map(|command| (command.shortcut_text(), command.label(language).replace('…', "")));
        page::scrolling(ui, right, "commands", |ui| section(ui, tr!(language, "keys-commands"), commands.into()));
    }
}

pub struct About;

impl View for About {
    fn show(&mut self, ui: &mut Ui, env: &Env, requests: &mut Requests) {
        let language = env.language;
        let page = page::heading(
            ui,
            env,
            requests,
            &format!("{} {}", tr!(language, "app-name"), env!("CARGO_PKG_VERSION")),
            page::WIDTH,
        );
        page::scrolling(ui, page, "about", |ui| {
            let folder = env.around.store.folder().display().to_string();
            for text in [tr!(language, "about-game"), tr!(language, "about-folder", folder = folder)] {
                words::say(ui, env, &text, Tone::Plain);
            }
            for (title, licence) in [
                (tr!(language, "about-licence"), include_str!("../../../LICENSE")),
                (tr!(language, "about-font"), include_str!("../../../assets/fonts/LICENSE.txt")),
            ] {
                ui.add_space(GAP);
                words::subtitle(ui, env, &title);
                page::card(ui, env, |ui| words::say(ui, env, licence.replace('\r', "").trim(), Tone::Aside));
            }
        });
    }
}
