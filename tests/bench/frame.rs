//! The time to build one frame of a full 15×15 battle: `cargo bench`.

use egui::{Context, RawInput, Rect, vec2};
use rand::SeedableRng;
use seabattle::game::{Game, Mode, Phase, Plan, Side};
use seabattle::opponent::Opponent;
use seabattle::rules::{Level, RulesForm};
use seabattle::session::Surroundings;
use seabattle::solver::{self, Dice};
use seabattle::store::{self, Store};
use seabattle::text::Language;
use seabattle::ui::{App, Desktop};
use std::time::{Duration, Instant};

const FRAMES: usize = 1000;

/// Twenty ships a side, played to the end by the most wasteful level, so both fleets are drawn.
fn full_game() -> Game {
    let fleet = [[4; 4], [3; 4], [2; 4], [2; 4], [1; 4]].concat();
    let rules = RulesForm { columns: 15, rows: 15, fleet, ..RulesForm::default() }.check().unwrap();
    let mut game = Game::new(Plan { starter: None, ..Plan::new(Mode::OneScreen, rules) }, 1);
    let dice = &mut Dice::seed_from_u64(1);
    for side in Side::BOTH {
        game.set_draft(side, solver::random_fleet(game.rules().setup(), dice).unwrap().as_draft().clone()).unwrap();
        game.fix_fleet(side).unwrap();
    }
    while let Phase::Turn(side) = game.phase() {
        game.fire(Opponent { level: Level::Cadet, seed: side as u64 }.shoot(game.known(side)).unwrap()).unwrap();
    }
    game
}

fn main() {
    let (folder, game, context) = (tempfile::tempdir().unwrap(), full_game(), Context::default());
    let path = folder.path().join("game.ron");
    store::save(&game, &path).unwrap();
    let mut app =
        App::new(&context, Surroundings::local(Store::at(folder.path())), Some(Language::Russian), Desktop::Absent);
    app.open_file(path);
    while app.game().is_none() {
        app.advance(&context);
    }
    let mut frame = || {
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(egui::Pos2::ZERO, vec2(1920.0, 1080.0))),
            ..RawInput::default()
        };
        let start = Instant::now();
        let mut output = context.run_ui(input, |ui| {
            app.advance(ui.ctx());
            app.show(ui);
        });
        let built = start.elapsed();
        std::hint::black_box(context.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point));
        output.textures_delta.clear();
        (built, start.elapsed())
    };
    let (built, tessellated): (Vec<Duration>, Vec<Duration>) = (0..FRAMES).map(|_| frame()).unzip();
    println!("{} moves", game.moves().len());
    for (name, mut times) in [("built", built), ("built and tessellated", tessellated)] {
        times.sort();
        println!("{name}: median {:.2?}, 99th percentile {:.2?}", times[FRAMES / 2], times[FRAMES * 99 / 100]);
    }
}
