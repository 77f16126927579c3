use crate::coach::{Difficulty, FindTheMistake, crowded_board};
use crate::draw::{Ink, Picture, RosterLayout};
use crate::rules::{Cell, Draft, Roster};
use crate::solver::{self, Dice};
use crate::text::tr;
use crate::ui::commands::Command;
use crate::ui::env::Env;
use crate::ui::parts::board::{Board, notation};
use crate::ui::parts::buttons::{button, main_button};
use crate::ui::parts::controls::chips;
use crate::ui::parts::editor::{self, Editor};
use crate::ui::parts::page;
use crate::ui::parts::paint::{paint, to_point};
use crate::ui::parts::words::{self, Remark, Tone};
use crate::ui::platform::Sound;
use crate::ui::theme::GAP;
use crate::ui::view::{Requests, View};
use egui::{Rect, Sense, Ui, vec2};
use rand::SeedableRng;

const KINDS_WIDTH: f32 = 300.0;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Mistake,
    Crowded,
}

enum Exercise {
    Mistake { drill: FindTheMistake, cursor: Cell },
    Crowded { given: Draft, editor: Box<Editor> },
}

pub struct Drills {
    kind: Kind,
    difficulty: Difficulty,
    exercise: Exercise,
    /// Whether it was solved, once it is over.
    solved: Option<bool>,
    streak: usize,
    best_streak: usize,
}

fn exercise(kind: Kind, difficulty: Difficulty) -> Exercise {
    let dice = &mut Dice::seed_from_u64(rand::random());
    match kind {
        Kind::Mistake => Exercise::Mistake { drill: FindTheMistake::new(difficulty, dice), cursor: Cell::default() },
        Kind::Crowded => {
            let given = crowded_board(difficulty, dice);
            Exercise::Crowded { editor: Editor::around(given.clone()).into(), given }
        }
    }
}

impl Drills {
    pub fn new() -> Self {
        let (kind, difficulty) = (Kind::Mistake, Difficulty::Easy);
        Self { kind, difficulty, exercise: exercise(kind, difficulty), solved: None, streak: 0, best_streak: 0 }
    }

    fn next(&mut self) {
        (self.exercise, self.solved) = (exercise(self.kind, self.difficulty), None);
    }
}

impl View for Drills {
    fn show(&mut self, ui: &mut Ui, env: &Env, requests: &mut Requests) {
        let language = env.language;
        let mut page = page::heading(ui, env, requests, &tr!(language, "drills-title"), page::WIDTH_WITH_BOARD);
        let choices = page::cut_top(&mut page, 44.0);
        let (kinds, difficulties) = page::columns(choices, KINDS_WIDTH);
        let levels = Difficulty::ALL.into_iter().zip([
            tr!(language, "drills-easy"),
            tr!(language, "drills-medium"),
            tr!(language, "drills-hard"),
        ]);
        let other_kind = page::within(ui, kinds, "kinds", |ui| {
            chips(
                ui,
                env,
                &mut self.kind,
                [(Kind::Mistake, tr!(language, "drills-mistake")), (Kind::Crowded, tr!(language, "drills-crowded"))],
            )
        });
        if other_kind | page::within(ui, difficulties, "levels", |ui| chips(ui, env, &mut self.difficulty, levels)) {
            self.streak = 0;
            self.next();
        }

        let (side, outcome) = match &mut self.exercise {
            Exercise::Mistake { drill, cursor } => find_the_mistake(ui, env, page, drill, cursor, self.solved),
            Exercise::Crowded { given, editor } => fit_the_ships(ui, env, requests, page, given, editor, self.solved),
        };
        if let Some(solved) = outcome.filter(|_| self.solved.is_none()) {
            (self.solved, self.streak) = (Some(solved), if solved { self.streak + 1 } else { 0 });
            self.best_streak = self.best_streak.max(self.streak);
            requests.sound(if solved { Sound::Win } else { Sound::Miss });
            ui.memory_mut(egui::Memory::stop_text_input);
            ui.ctx().request_repaint();
            return;
        }
        page::within(ui, side, "result", |ui| {
            if self.solved.is_some() && main_button(ui, env, &tr!(language, "drills-next"), true) {
                self.next();
            }
            ui.add_space(GAP);
            words::line(
                ui,
                env,
                &tr!(language, "drills-streak", streak = self.streak, best = self.best_streak),
                Tone::Strong,
            );
        });
    }

    fn commands(&self) -> Vec<Command> {
        match &self.exercise {
            Exercise::Crowded { editor, .. } => editor.commands(),
            Exercise::Mistake { .. } => Vec::new(),
        }
    }

    fn run(&mut self, command: Command, context: &egui::Context, env: &Env, _: &mut Requests) {
        if let Exercise::Crowded { given, editor } = &mut self.exercise {
            editor.run(command, context, env, &notation(env.language, given.setup().size()));
        }
    }
}

/// Returns the room that is left, and whether an answer given now is right.
fn find_the_mistake(
    ui: &mut Ui,
    env: &Env,
    rect: Rect,
    drill: &FindTheMistake,
    cursor: &mut Cell,
    solved: Option<bool>,
) -> (Rect, Option<bool>) {
    let (language, names) = (env.language, notation(env.language, drill.setup.size()));
    let (grid, right) = editor::board_and_side(ui, rect, drill.setup.size());
    let board = Board { id: "drill", name: &tr!(language, "drills-mistake"), grid, notation: &names };
    board.show_title(ui, env);
    let has_ship = |cell| drill.shapes.iter().any(|shape| shape.contains(cell));
    let describe = |cell| if has_ship(cell) { tr!(language, "cell-ship") } else { tr!(language, "cell-blank") };
    let input = board.interact(ui, env, Some(&mut *cursor).filter(|_| solved.is_none()), false, describe);
    if solved.is_none() {
        board.focus_by_default(ui, env, *cursor);
    }
    let ink = |shape: crate::rules::CellSet| {
        if solved.is_some() && shape.intersects(drill.culprit) { Ink::Damage } else { Ink::Pen }
    };
    board.paint(
        ui,
        env,
        input.aimed,
        |_| {},
        |sea| sea.shapes(|picture| drill.shapes.iter().for_each(|&shape| grid.shape(picture, shape, ink(shape)))),
    );
    let rest = page::within(ui, right, "task", |ui| {
        words::say(ui, env, &tr!(language, "drills-mistake-task"), Tone::Plain);
        whole_fleet(ui, env, drill.setup.roster());
        if let Some(solved) = solved {
            let explanation = words::capitalised(&language.mistake(drill.mistake, drill.setup, &names));
            match solved {
                true => Remark::new(&tr!(language, "drills-right", explanation = explanation), Tone::Good),
                false => Remark::new(&tr!(language, "drills-wrong", explanation = explanation), Tone::Bad),
            }
            .show(ui, env);
        }
        ui.available_rect_before_wrap()
    });
    (rest, input.chosen.filter(|&cell| has_ship(cell) && !input.double_click).map(|cell| drill.is_right(cell)))
}

fn whole_fleet(ui: &mut Ui, env: &Env, roster: Roster) {
    let layout = RosterLayout::new(roster, ui.available_width(), 3, 26.0);
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), layout.height + GAP * 2.0), Sense::hover());
    response.widget_info(|| {
        egui::WidgetInfo::labeled(
            egui::Role::Image,
            true,
            tr!(env.language, "rules-fleet", lengths = roster.to_string()),
        )
    });
    let mut picture = Picture::default();
    layout.draw_afloat(&mut picture, to_point(rect.min), roster);
    paint(ui.painter(), &env.palette, &picture);
}

fn fit_the_ships(
    ui: &mut Ui,
    env: &Env,
    requests: &mut Requests,
    rect: Rect,
    given: &Draft,
    editor: &mut Editor,
    solved: Option<bool>,
) -> (Rect, Option<bool>) {
    let (language, names) = (env.language, notation(env.language, given.setup().size()));
    let shown = editor.show_board(ui, env, requests, rect, &tr!(language, "drills-crowded"), &names);
    let mut gave_up = false;
    let rest = page::within(ui, shown.side, "task", |ui| {
        words::say(ui, env, &tr!(language, "drills-crowded-task"), Tone::Plain);
        editor.show_tray(ui, env, given.remaining(), shown.grid.cell.min(34.0), 150.0);
        match solved {
            Some(true) => Remark::new(&tr!(language, "drills-fitted"), Tone::Good).show(ui, env),
            Some(false) => Remark::new(&tr!(language, "drills-solution"), Tone::Plain).show(ui, env),
            None => {
                editor.show_buttons(ui, env, false, |ui| gave_up = button(ui, env, &tr!(language, "drills-give-up")))
            }
        }
        ui.available_rect_before_wrap()
    });
    if let Some(fleet) = gave_up.then(|| solver::complete(given, &mut Dice::seed_from_u64(0))).flatten() {
        editor.set(fleet.as_draft().clone());
    }
    (rest, (editor.draft().remaining().ships() == 0).then_some(!gave_up))
}
