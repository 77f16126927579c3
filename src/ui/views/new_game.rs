use crate::game::{Mode, Name, PerSide, Plan, Side};
use crate::rules::{Level, Rules};
use crate::store::NewGame;
use crate::text::{Language, tr};
use crate::ui::env::Env;
use crate::ui::parts::buttons::main_button;
use crate::ui::parts::controls::{chips, name_field};
use crate::ui::parts::page;
use crate::ui::parts::rules_form::RulesEditor;
use crate::ui::parts::words::{self, Remark, Tone};
use crate::ui::theme::GAP;
use crate::ui::view::{Request, Requests, View};
use egui::Ui;

pub struct NewGameView {
    mode: Mode,
    level: Level,
    names: PerSide<String>,
    starter: Option<Side>,
    rules: RulesEditor,
}

pub(super) fn mode_name(language: Language, mode: Mode) -> String {
    match mode {
        Mode::Computer(level) => tr!(language, "mode-against", level = language.level(level)),
        Mode::ComputerOnPaper(level) => tr!(language, "title-on-paper", players = language.level(level)),
        Mode::OneScreen => tr!(language, "mode-one-screen"),
        Mode::Paper => tr!(language, "mode-paper"),
        Mode::Network => tr!(language, "mode-network"),
        Mode::Practice => tr!(language, "mode-practice"),
    }
}

/// In the settings, side one is the person who set the game up.
pub(super) fn plan(choices: &NewGame, rules: Rules) -> Plan {
    let NewGame { mode, starter, ref names, .. } = *choices;
    let you = mode.you().unwrap_or(Side::One);
    let names_other = matches!(mode, Mode::OneScreen | Mode::Paper);
    Plan {
        names: PerSide::from_fn(|side| {
            if side == you {
                names.one.clone()
            } else {
                Some(names.two.clone()).filter(|_| names_other).unwrap_or_default()
            }
        }),
        starter: starter
            .map(|starter| if starter == Side::One { you } else { you.other() })
            .filter(|_| mode != Mode::Network),
        ..Plan::new(mode, rules)
    }
}

impl NewGameView {
    pub fn for_practice(env: &Env) -> Self {
        Self::new(env, Some(Mode::Practice))
    }

    pub fn new(env: &Env, mode: Option<Mode>) -> Self {
        let last = &env.settings.new_game;
        Self {
            mode: mode.unwrap_or(last.mode),
            level: last.level,
            names: PerSide::from_fn(|side| last.names[side].as_str().to_owned()),
            starter: last.starter,
            rules: RulesEditor::new(last.rules_in(env.language), last.custom_rules.clone(), last.lettering_chosen),
        }
    }

    fn start(&self, env: &Env, requests: &mut Requests, rules: Rules) {
        let choices = NewGame {
            mode: self.mode,
            level: self.level,
            rules: self.rules.form.clone(),
            lettering_chosen: self.rules.lettering_chosen,
            custom_rules: self.rules.custom.clone(),
            names: PerSide::from_fn(|side| Name::clipped(&self.names[side])),
            starter: self.starter,
        };
        // Practice has a button of its own, so New game goes on meaning a game.
        let mode = if self.mode == Mode::Practice { env.settings.new_game.mode } else { self.mode };
        let kept = NewGame { mode, ..choices.clone() };
        requests.change_settings(move |settings| settings.new_game = kept.clone());
        requests.push(match self.mode {
            Mode::Practice => Request::Practise(rules),
            _ => Request::Start(plan(&choices, rules)),
        });
    }

    fn players(&mut self, ui: &mut Ui, env: &Env) {
        let (language, level) = (env.language, self.level);
        words::subtitle(ui, env, &tr!(language, "new-who"));
        let modes = [
            (Mode::Computer(level), tr!(language, "mode-computer"), tr!(language, "about-computer")),
            (Mode::OneScreen, tr!(language, "mode-one-screen"), tr!(language, "about-one-screen")),
            (Mode::Paper, tr!(language, "mode-paper"), tr!(language, "about-paper")),
            (
                Mode::ComputerOnPaper(level),
                tr!(language, "mode-computer-on-paper"),
                tr!(language, "about-computer-on-paper"),
            ),
            (Mode::Network, tr!(language, "mode-network"), tr!(language, "about-network")),
            (Mode::Practice, tr!(language, "mode-practice"), tr!(language, "about-practice")),
        ];
        chips(ui, env, &mut self.mode, modes.iter().map(|(mode, label, _)| (*mode, label.clone())));
        modes
            .iter()
            .filter(|mode| mode.0 == self.mode)
            .for_each(|mode| drop(words::say(ui, env, &mode.2, Tone::Aside)));
        if let Mode::Computer(level) | Mode::ComputerOnPaper(level) = &mut self.mode {
            section(ui, env, &tr!(language, "new-level"));
            chips(ui, env, level, Level::ALL.iter().map(|&level| (level, language.level(level))));
            self.level = *level;
            let about = match self.level {
                Level::Cadet => tr!(language, "about-cadet"),
                Level::Sailor => tr!(language, "about-sailor"),
                Level::Captain => tr!(language, "about-captain"),
                Level::Admiral => tr!(language, "about-admiral"),
            };
            words::say(ui, env, &about, Tone::Aside);
        }
        if self.mode != Mode::Practice {
            self.names_and_starter(ui, env);
        }
    }

    fn names_and_starter(&mut self, ui: &mut Ui, env: &Env) {
        let language = env.language;
        let sides = match self.mode {
            Mode::OneScreen => PerSide {
                one: tr!(language, "player-number", number = 1),
                two: tr!(language, "player-number", number = 2),
            },
            _ => PerSide { one: tr!(language, "player-you"), two: tr!(language, "player-opponent") },
        };

        let named = if matches!(self.mode, Mode::OneScreen | Mode::Paper) { &Side::BOTH[..] } else { &[Side::One] };
        section(ui, env, &if named.len() > 1 { tr!(language, "new-names") } else { tr!(language, "new-your-name") });
        ui.horizontal(|ui| {
            let width = (ui.available_width() - GAP) / 2.0 - 2.0;
            for &side in named {
                let hint = match (self.mode, side) {
                    (Mode::OneScreen, _) => sides[side].clone(),
                    (_, Side::One) => tr!(language, "new-your-name"),
                    (_, Side::Two) => tr!(language, "new-their-name"),
                };
                name_field(ui, &mut self.names[side], &hint, width);
            }
        });
        if self.mode != Mode::Network {
            section(ui, env, &tr!(language, "new-starter"));
            let sides = PerSide::from_fn(|side| match Name::clipped(&self.names[side]) {
                name if self.mode == Mode::OneScreen && !name.is_empty() => name.into(),
                _ => sides[side].clone(),
            });
            chips(
                ui,
                env,
                &mut self.starter,
                [(None, tr!(language, "new-by-lot")), (Some(Side::One), sides.one), (Some(Side::Two), sides.two)],
            );
        }
    }
}

impl View for NewGameView {
    fn show(&mut self, ui: &mut Ui, env: &Env, requests: &mut Requests) {
        let language = env.language;
        self.rules.follow(language);
        let mut page = page::heading(ui, env, requests, &tr!(language, "start-new-game"), page::WIDTH);
        // In a tall window, Start stays near the choices.
        page.max.y = page.bottom().min(page.top() + 520.0);
        let footer = page::cut_bottom(&mut page, 44.0);
        let (left, right) = page::columns(page, page.width() * 0.45);
        page::scrolling(ui, left, "players", |ui| self.players(ui, env));
        page::scrolling(ui, right, "rules", |ui| {
            words::subtitle(ui, env, &tr!(language, "new-rules"));
            self.rules.show(ui, env);
        });

        let rules = self.rules.rules(env);
        page::within(
            ui,
            footer.with_max_x(footer.right() - 140.0).translate(egui::vec2(0.0, GAP * 1.5)),
            "verdict",
            |ui| match &rules {
                Some(Ok(rules)) => drop(words::say(ui, env, &language.rules_line(rules), Tone::Aside)),
                Some(Err(error)) => Remark::new(&language.rules_error(error), Tone::Bad).show(ui, env),
                None => drop(words::say(ui, env, &tr!(language, "new-checking"), Tone::Aside)),
            },
        );
        let playable = rules.and_then(Result::ok);
        let started = page::from_right(ui, footer, "start", |ui| {
            main_button(ui, env, &tr!(language, "new-start"), playable.is_some())
        });
        if let Some(rules) = playable.filter(|_| started) {
            self.start(env, requests, rules);
        }
    }
}

fn section(ui: &mut Ui, env: &Env, title: &str) {
    ui.add_space(GAP / 2.0);
    words::line(ui, env, title, Tone::Strong);
}
