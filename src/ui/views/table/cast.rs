//! Who is drawn for each side.

use crate::game::{Game, Side};
use crate::session::Who;
use crate::text::tr;
use crate::ui::art::{Drawing, Mood, Portrait, animals, pictures};
use crate::ui::env::Env;
use egui::{Id, Rect, Role, Sense, Ui, WidgetInfo};

pub fn portrait(_env: &Env, game: &Game, side: Side, who: Who, mood: Mood) -> Drawing {
    match who {
        Who::Computer(level) => Portrait::of_level(level).in_mood(mood),
        Who::OnPaper if game.you() != Some(side) => pictures::PAPER,
        _ if game.you().unwrap_or(Side::One) == side => animals::WHALE.in_mood(mood),
        _ => animals::OTTER.in_mood(mood),
    }
}

/// Tells a screen reader of the face in `rect`.
pub fn describe(ui: &Ui, env: &Env, rect: Rect, name: &str, mood: Mood) {
    let mood = match mood {
        Mood::Calm => "calm",
        Mood::Glad => "glad",
        Mood::Hurt => "hurt",
        Mood::Thinking => "thinking",
        Mood::Sheepish => "sheepish",
    };
    let response = ui.interact(rect, Id::unique(("portrait", rect.left() as i32)), Sense::hover());
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Image, true, tr!(env.language, "portrait", name = name, mood = mood))
    });
}
