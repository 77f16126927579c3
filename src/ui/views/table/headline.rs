//! The line that always says whose turn it is and what just happened.

use crate::game::{Game, Outcome, Phase, Side};
use crate::session::Prompt;
use crate::text::{Language, tr};
use crate::ui::env::Env;
use crate::ui::parts::page;
use crate::ui::parts::words::{self, Tone};
use egui::{Rect, Ui};

pub const HEIGHT: f32 = 62.0;

pub fn show(ui: &mut Ui, env: &Env, rect: Rect, game: &Game, prompt: Prompt) {
    page::within(ui, rect, "headline", |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        words::announce(&words::title(ui, env, &whose_turn(env.language, game, prompt)));
        words::announce(&words::line(ui, env, &what_happened(env.language, game), Tone::Plain));
    });
}

fn whose_turn(language: Language, game: &Game, prompt: Prompt) -> String {
    let you = game.you();
    match (game.phase(), prompt) {
        (Phase::Over(outcome), _) => match (outcome.winner(), you) {
            (Some(winner), Some(you)) if winner == you => tr!(language, "headline-won"),
            _ => language.result_for_all(game),
        },
        (_, Prompt::Answer(cell)) if you == Some(Side::One) => {
            tr!(language, "headline-call", cell = game.rules().notation().name(cell))
        }
        (_, Prompt::Answer(cell)) => tr!(
            language,
            "headline-fires",
            name = language.player(game, Side::One),
            cell = game.rules().notation().name(cell)
        ),
        (Phase::Turn(side), Prompt::Wait) if Some(side) == you => tr!(language, "headline-waiting"),
        (Phase::Turn(side), _) if Some(side) == you => tr!(language, "headline-your-turn"),
        (Phase::Turn(side), _) => tr!(language, "headline-turn", name = language.player(game, side)),
        (Phase::Placing(_) | Phase::Waiting, _) => tr!(language, "headline-placing"),
    }
}

fn what_happened(language: Language, game: &Game) -> String {
    let Some((last, earlier)) = game.moves().split_last().filter(|_| game.outcome().is_none()) else {
        return match (game.phase(), game.plan().starter) {
            (Phase::Over(Outcome::SunkAll(winner)), _) if game.you() == Some(winner.other()) => {
                tr!(language, "headline-lost", shots = game.known(winner).shots().len())
            }
            (Phase::Over(outcome), _) => language.ending(game, outcome),
            (Phase::Turn(side), None) => tr!(language, "headline-by-lot", name = language.player(game, side)),
            (Phase::Turn(side), Some(_)) => tr!(language, "headline-first", name = language.player(game, side)),
            _ => String::new(),
        };
    };
    // The computer answers at once, so the player's own shot would be gone before it was read.
    let before = earlier.last().filter(|before| before.by != last.by && game.you() == Some(before.by));
    let notation = game.rules().notation();
    let tell = |made: &crate::game::Move| {
        format!(
            "{}: {} — {}",
            language.player(game, made.by),
            notation.name(made.shot.cell),
            language.answer(made.shot.answer)
        )
    };
    before.into_iter().chain([last]).map(tell).collect::<Vec<_>>().join("    ·    ")
}
