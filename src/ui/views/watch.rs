//! The computer attacks a fleet while the player looks on.

use crate::opponent::Opponent;
use crate::rules::{Fleet, Knowledge, Level, Rules, Shot};
use crate::session::Task;
use crate::text::tr;
use crate::ui::env::Env;
use crate::ui::parts::board::{self, Board, TITLE_HEIGHT};
use crate::ui::parts::buttons::{button, button_if, main_button};
use crate::ui::parts::controls::chips;
use crate::ui::parts::words::{self, Tone};
use crate::ui::parts::{page, pressed};
use crate::ui::theme::GAP;
use crate::ui::view::{Requests, View};
use egui::{Key, Ui};
use std::collections::VecDeque;
use std::time::Duration;

pub struct Watch {
    fleet: Fleet,
    rules: Rules,
    level: Level,
    planning: Task<Shot>,
    planned: VecDeque<Shot>,
    known: Knowledge,
    paused: bool,
    /// One shot was asked for, and may not be planned yet.
    step_due: bool,
    shots_a_second: u8,
    last_shot_at: f64,
}

fn plan_attack(env: &Env, fleet: &Fleet, rules: &Rules, level: Level) -> Task<Shot> {
    let (fleet, announce, opponent) =
        (fleet.clone(), rules.announces_length(), Opponent { level, seed: rand::random() });
    Task::streaming(&env.around.wake, move |progress| {
        let mut known = Knowledge::new(fleet.setup());
        while let Some(shot) = opponent.attack_once(&fleet, announce, &mut known).filter(|_| !progress.is_cancelled()) {
            progress.send(shot);
        }
    })
}

impl Watch {
    pub fn new(env: &Env, fleet: Fleet, rules: Rules) -> Self {
        let level = Level::Captain;
        Self {
            planning: plan_attack(env, &fleet, &rules, level),
            planned: VecDeque::new(),
            known: Knowledge::new(fleet.setup()),
            paused: false,
            step_due: false,
            shots_a_second: 2,
            last_shot_at: f64::MIN,
            fleet,
            rules,
            level,
        }
    }

    fn restart(&mut self, env: &Env) {
        (self.planning, self.known) =
            (plan_attack(env, &self.fleet, &self.rules, self.level), Knowledge::new(self.fleet.setup()));
        self.planned.clear();
    }

    fn step(&mut self, ui: &Ui) {
        if self.planned.pop_front().is_some_and(|shot| self.known.record(shot).is_ok()) {
            (self.last_shot_at, self.step_due) = (ui.input(|input| input.time), false);
            ui.ctx().request_repaint();
        }
    }

    fn controls(&mut self, ui: &mut Ui, env: &Env) {
        let (language, going) = (env.language, !self.known.all_sunk());
        words::subtitle(ui, env, &tr!(language, "new-level"));
        if chips(ui, env, &mut self.level, Level::ALL.iter().map(|&level| (level, language.level(level)))) {
            self.restart(env);
        }
        ui.add_space(GAP);
        words::subtitle(ui, env, &tr!(language, "watch-speed"));
        chips(
            ui,
            env,
            &mut self.shots_a_second,
            [(1, tr!(language, "watch-slow")), (2, tr!(language, "watch-normal")), (8, tr!(language, "watch-fast"))],
        );
        ui.add_space(GAP * 2.0);
        ui.horizontal_wrapped(|ui| {
            self.paused ^= main_button(
                ui,
                env,
                &if self.paused { tr!(language, "watch-play") } else { tr!(language, "watch-pause") },
                going,
            );
            let by_key = ui.memory(|memory| memory.focused().is_none()) && pressed(ui, Key::ArrowRight);
            if button_if(ui, env, &tr!(language, "watch-step"), going) || by_key {
                (self.paused, self.step_due) = (true, true);
                ui.ctx().request_repaint();
            }
            if button(ui, env, &tr!(language, "watch-again")) {
                self.restart(env);
            }
        });
        ui.add_space(GAP * 2.0);
        if let Some(&last) = self.known.shots().last() {
            let shots = self.known.shots().len();
            let text = if going {
                tr!(language, "watch-shot", number = shots, shot = language.shot(last, self.rules.notation()))
            } else {
                tr!(language, "ending-sunk", shots = shots)
            };
            words::subtitle(ui, env, &text);
            words::say(ui, env, &language.score(&self.known), Tone::Aside);
        }
    }
}

impl View for Watch {
    fn show(&mut self, ui: &mut Ui, env: &Env, requests: &mut Requests) {
        let language = env.language;
        self.planned.extend(std::iter::from_fn(|| self.planning.take()));
        let since_shot = |watch: &Self| ui.input(|input| input.time) - watch.last_shot_at;
        let wait = 1.0 / f64::from(self.shots_a_second) - since_shot(self);
        match (!self.paused || self.step_due) && !self.planned.is_empty() {
            true if wait <= 0.0 || self.step_due => self.step(ui),
            true => ui.ctx().request_repaint_after(Duration::from_secs_f64(wait)),
            false => {}
        }
        let page = page::heading(ui, env, requests, &tr!(language, "watch-title"), page::WIDTH_WITH_BOARD);
        let (left, right) = page::columns(page, page.width() * 0.54);
        let grid = board::fit(ui, left.with_min_y(left.top() + TITLE_HEIGHT), self.rules.size());
        let board =
            Board { id: "watched", name: &tr!(language, "board-my-ships"), grid, notation: self.rules.notation() };
        board.show_title(ui, env);
        board.show_shots(ui, env, self.fleet.ships(), &self.known);
        page::scrolling(ui, right, "controls", |ui| self.controls(ui, env));
    }
}
