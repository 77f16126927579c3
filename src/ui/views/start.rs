use super::practice::usual_rules;
use super::{Drills, Join, MyLayouts, NewGameView, Record, help};
use crate::game::{Game, Mode, Phase};
use crate::session::Session;
use crate::store::{Autosaved, Slot, SlotName};
use crate::text::{Language, tr};
use crate::ui::commands::Command;
use crate::ui::env::Env;
use crate::ui::parts::buttons::{activated, focus_by_default, named_button, take_spare_enter};
use crate::ui::parts::cards::Card;
use crate::ui::parts::page;
use crate::ui::parts::words::{self, styled};
use crate::ui::stored;
use crate::ui::theme::GAP;
use crate::ui::view::{Request, Requests, View};
use egui::{Rect, Ui, vec2};

const TILE_HEIGHT: f32 = 52.0;

/// A title, a line of explanation, and what a click does.
type Tile<'a> = (String, String, &'a dyn Fn(&mut Requests));

pub struct Start {
    games: Vec<Autosaved>,
    deleting: Option<SlotName>,
}

fn tile(ui: &mut Ui, env: &Env, size: egui::Vec2, title: &str, detail: &str, main: bool) -> egui::Response {
    let card = Card::new(title).detail(detail);
    if main { card.fill(env.palette.sunny) } else { card }.show(ui, env, size)
}

fn summary(language: Language, game: &Game) -> String {
    format!("{} · {}", language.game_title(game), language.stage(game))
}

impl Start {
    pub fn new(env: &Env, requests: &mut Requests) -> Self {
        let mut set_aside = Vec::new();
        let games = env.around.store.autosaves(&mut set_aside);
        stored::report(env, requests, &set_aside);
        Self { games, deleting: None }
    }

    fn play_now(&self, ui: &mut Ui, env: &Env, requests: &mut Requests, latest: Option<usize>) {
        let language = env.language;
        let size = vec2(ui.available_width(), 62.0);
        if let Some(saved) = latest.map(|index| &self.games[index]) {
            let resume = tile(ui, env, size, &tr!(language, "start-continue"), &summary(language, &saved.game), true);
            let entered = take_spare_enter(ui);
            focus_by_default(ui, env, resume.id);
            if activated(&resume) || entered {
                requests.push(Request::Play(Session::resume(&saved.name, &env.around).into()));
            }
        }
        let last = &env.settings.new_game;
        let detail = format!(
            "{} · {}",
            super::new_game::mode_name(language, last.mode),
            language.rules_name(&last.rules.unlettered())
        );
        let new_game = tile(ui, env, size, &tr!(language, "start-new-game"), &detail, latest.is_none());
        let entered = take_spare_enter(ui);
        focus_by_default(ui, env, new_game.id);
        if activated(&new_game) || entered {
            let plan = super::new_game::plan(last, usual_rules(env));
            requests.push(Request::Start(plan));
        }
    }

    fn other_ways(ui: &mut Ui, env: &Env, requests: &mut Requests) {
        let language = env.language;
        let set_up = |requests: &mut Requests, mode| requests.open(NewGameView::new(env, Some(mode)));
        let tiles: [Tile<'_>; 10] = [
            (tr!(language, "start-computer"), tr!(language, "start-computer-detail"), &|requests| {
                set_up(requests, Mode::Computer(env.settings.new_game.level))
            }),
            (tr!(language, "mode-one-screen"), tr!(language, "start-one-screen-detail"), &|requests| {
                set_up(requests, Mode::OneScreen)
            }),
            (tr!(language, "start-paper"), tr!(language, "start-paper-detail"), &|requests| {
                set_up(requests, Mode::Paper)
            }),
            (tr!(language, "start-network"), tr!(language, "start-network-detail"), &|requests| {
                requests.open(Join::new(env))
            }),
            (tr!(language, "mode-practice"), tr!(language, "start-practice-detail"), &|requests| {
                requests.push(Request::Practise(usual_rules(env)));
            }),
            (tr!(language, "drills-title"), tr!(language, "start-drills-detail"), &|requests| {
                requests.open(Drills::new())
            }),
            (tr!(language, "layouts-title"), tr!(language, "start-layouts-detail"), &|requests| {
                let layouts = MyLayouts::new(env, requests, None);
                requests.open(layouts);
            }),
            (tr!(language, "print-title"), tr!(language, "start-print-detail"), &|requests| {
                requests.command(Command::Print)
            }),
            (tr!(language, "record-title"), tr!(language, "start-record-detail"), &|requests| {
                let record = Record::new(env, requests);
                requests.open(record);
            }),
            (Command::HowToPlay.label(language), tr!(language, "start-help-detail"), &|requests| {
                requests.command(Command::HowToPlay)
            }),
        ];
        let size = vec2(((ui.available_width() - GAP) / 2.0).floor(), TILE_HEIGHT);
        for pair in tiles.chunks(2) {
            ui.horizontal(|ui| {
                for (title, detail, act) in pair {
                    if activated(&tile(ui, env, size, title, detail, false)) {
                        act(requests);
                    }
                }
            });
        }
    }

    fn list(&mut self, ui: &mut Ui, env: &Env, requests: &mut Requests, mut rect: Rect) {
        let language = env.language;
        let title = page::cut_top(&mut rect, 32.0);
        page::within(ui, title, "unfinished", |ui| words::subtitle(ui, env, &tr!(language, "start-unfinished")));
        page::scrolling(ui, rect, "games", |ui| {
            for saved in &self.games {
                let title = language.game_title(&saved.game);
                let when = jiff::Zoned::try_from(saved.modified)
                    .map(|time| time.strftime(&tr!(language, "start-time-format")).to_string())
                    .unwrap_or_default();
                let detail = if saved.in_use {
                    tr!(language, "start-in-use")
                } else {
                    let stage = match saved.game.phase() {
                        Phase::Turn(_) => tr!(language, "start-shots", shots = saved.game.moves().len()),
                        _ => language.stage(&saved.game),
                    };
                    format!("{when} · {} · {stage}", language.board_size(saved.game.rules().size()))
                };
                ui.horizontal(|ui| {
                    ui.spacing_mut().button_padding.x = 4.0;
                    if activated(&tile(
                        ui,
                        env,
                        vec2(ui.available_width() - 36.0, TILE_HEIGHT - 4.0),
                        &title,
                        &detail,
                        false,
                    )) {
                        requests.push(Request::Play(Session::resume(&saved.name, &env.around).into()));
                    }
                    if named_button(ui, env, "×", &tr!(language, "start-delete", game = &title), !saved.in_use) {
                        self.deleting = Some(saved.name.clone());
                    }
                });
            }
        });
    }

    fn confirm_deleting(&mut self, ui: &Ui, env: &Env, requests: &mut Requests) {
        let language = env.language;
        let Some(saved) = self.games.iter().find(|saved| Some(&saved.name) == self.deleting.as_ref()) else {
            return;
        };
        let Some(agreed) = page::confirm(
            ui.ctx(),
            env,
            &tr!(language, "start-delete-question"),
            &summary(language, &saved.game),
            &tr!(language, "delete"),
        ) else {
            return;
        };
        if agreed && let Err(error) = env.around.store.resume(&saved.name).map(|(slot, _)| slot).and_then(Slot::discard)
        {
            requests.warn(language.store_error(&error));
        }
        *self = Self::new(env, requests);
    }
}

impl View for Start {
    fn show(&mut self, ui: &mut Ui, env: &Env, requests: &mut Requests) {
        let language = env.language;
        let mut page = page::narrowed(ui.max_rect(), page::WIDTH);
        page.min.y += ((page.height() - 540.0) * 0.4).max(0.0);
        let title = page::cut_top(&mut page, 70.0);
        page::within(ui, title, "title", |ui| {
            ui.label(styled(&tr!(language, "app-name"), 44.0, crate::ui::theme::Face::Hand, env.palette.pen))
        });
        let (menu, beside) = page::columns(page, (page.width() * 0.56).min(500.0));
        // A game that awaits its next move comes before a practice board.
        let free = (0..self.games.len()).filter(|&index| !self.games[index].in_use);
        let latest = free.min_by_key(|&index| self.games[index].game.mode() == Mode::Practice);
        page::scrolling(ui, menu, "menu", |ui| {
            ui.spacing_mut().item_spacing = vec2(GAP, GAP);
            self.play_now(ui, env, requests, latest);
            ui.add_space(GAP);
            Self::other_ways(ui, env, requests);
        });
        if self.games.len() > usize::from(latest.is_some()) {
            self.list(ui, env, requests, beside);
        } else {
            help::illustration(ui, env, beside);
        }
        self.confirm_deleting(ui, env, requests);
    }

    fn uncovered(&mut self, env: &Env, requests: &mut Requests) {
        *self = Self::new(env, requests);
    }

    fn closes_on_escape(&self) -> bool {
        false
    }
}
