use super::{Drills, Join, MyLayouts, NewGameView, Record, help};
use crate::game::{Game, Mode, PerSide, Phase, Plan};
use crate::rules::{Lettering, Rules, RulesForm, Setup};
use crate::session::{OpenError, Session};
use crate::solver;
use crate::store::{Autosaved, Slot, SlotName};
use crate::text::{Language, tr};
use crate::ui::commands::Command;
use crate::ui::parts::controls::{activated, focus_by_default, named_button, take_spare_enter, tile};
use crate::ui::parts::page;
use crate::ui::parts::words::{self, styled};
use crate::ui::screen::Screen;
use crate::ui::shell::{Action, Shell};
use crate::ui::theme::GAP;
use egui::{Rect, Ui, vec2};

const TILE_HEIGHT: f32 = 52.0;

/// A title, a line of explanation, and what a click does.
type Tile<'a> = (String, String, &'a dyn Fn(&mut Shell));

pub struct Start {
    games: Vec<Autosaved>,
    deleting: Option<SlotName>,
}

/// The last rules used, or the classic ones if the settings hold some that cannot be played.
pub(super) fn usual_rules(shell: &Shell) -> Rules {
    let form = shell.settings.new_game.rules_in(shell.language);
    let classic = RulesForm { letters: shell.language.lettering(), ..RulesForm::default() };
    form.check()
        .ok()
        .filter(|rules| solver::check_playable(rules.setup()).is_ok())
        .or(classic.check().ok())
        .unwrap_or_default()
}

/// The usual rules on another board.
pub(super) fn usual_rules_for(shell: &Shell, setup: Setup) -> Rules {
    let usual = shell.settings.new_game.rules_in(shell.language);
    let letterings = [usual.letters, shell.language.lettering(), Lettering::Latin];
    letterings.into_iter().find_map(|letters| Rules::new(setup, letters, usual.letters_on).ok()).unwrap_or_default()
}

/// Practice goes on with the fleet left last time under these rules, if there is one.
pub fn practise(shell: &Shell, setup: Option<Setup>) -> Result<Session, OpenError> {
    let usual = usual_rules(shell);
    let rules = setup.filter(|&setup| setup != usual.setup()).map_or(usual, |setup| usual_rules_for(shell, setup));
    let left_off =
        |saved: &Autosaved| saved.game.mode() == Mode::Practice && *saved.game.rules() == rules && !saved.in_use;
    match shell.around.store.autosaves(&mut Vec::new()).into_iter().find(left_off) {
        Some(saved) => Session::resume(&saved.name, &shell.around),
        None => Session::start(
            Plan { mode: Mode::Practice, rules, names: PerSide::default(), starter: None },
            &shell.around,
        ),
    }
}

fn summary(language: Language, game: &Game) -> String {
    format!("{} · {}", language.game_title(game), language.stage(game))
}

impl Start {
    pub fn new(shell: &mut Shell) -> Self {
        let mut set_aside = Vec::new();
        let games = shell.around.store.autosaves(&mut set_aside);
        shell.report(set_aside);
        Self { games, deleting: None }
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let language = shell.language;
        let mut page = page::narrowed(ui.max_rect(), page::WIDTH);
        page.min.y += ((page.height() - 540.0) * 0.4).max(0.0);
        let title = page::cut_top(&mut page, 70.0);
        page::within(ui, title, "title", |ui| {
            ui.label(styled(&tr!(language, "app-name"), 44.0, crate::draw::Weight::Bold, shell.palette.pen))
        });
        let (menu, beside) = page::columns(page, (page.width() * 0.56).min(500.0));
        // A game that awaits its next move comes before a practice board.
        let free = (0..self.games.len()).filter(|&index| !self.games[index].in_use);
        let latest = free.min_by_key(|&index| self.games[index].game.mode() == Mode::Practice);
        page::scrolling(ui, menu, "menu", |ui| {
            ui.spacing_mut().item_spacing = vec2(GAP, GAP);
            self.play_now(ui, shell, latest);
            ui.add_space(GAP);
            Self::other_ways(ui, shell);
        });
        if self.games.len() > usize::from(latest.is_some()) {
            self.list(ui, shell, beside);
        } else {
            help::illustration(ui, shell, beside);
        }
        self.confirm_deleting(ui, shell);
    }

    fn play_now(&self, ui: &mut Ui, shell: &mut Shell, latest: Option<usize>) {
        let language = shell.language;
        let size = vec2(ui.available_width(), 62.0);
        if let Some(saved) = latest.map(|index| &self.games[index]) {
            let resume = tile(ui, shell, size, &tr!(language, "start-continue"), &summary(language, &saved.game), true);
            let entered = take_spare_enter(ui);
            focus_by_default(ui, shell, resume.id);
            if activated(&resume) || entered {
                shell.ask(Action::Play(Session::resume(&saved.name, &shell.around).into()));
            }
        }
        let last = &shell.settings.new_game;
        let detail = format!(
            "{} · {}",
            super::new_game::mode_name(language, last.mode),
            language.rules_name(&last.rules.unlettered())
        );
        let new_game = tile(ui, shell, size, &tr!(language, "start-new-game"), &detail, latest.is_none());
        let entered = take_spare_enter(ui);
        focus_by_default(ui, shell, new_game.id);
        if activated(&new_game) || entered {
            let plan = super::new_game::plan(last, usual_rules(shell));
            shell.ask(Action::Start(plan));
        }
    }

    fn other_ways(ui: &mut Ui, shell: &mut Shell) {
        let language = shell.language;
        let set_up = |shell: &mut Shell, mode| {
            shell.ask(Action::Show(Screen::NewGame(NewGameView::new(shell, Some(mode)).into())))
        };
        let show = |shell: &mut Shell, screen| shell.ask(Action::Show(screen));
        let tiles: [Tile<'_>; 10] = [
            (tr!(language, "start-computer"), tr!(language, "start-computer-detail"), &|shell| {
                set_up(shell, Mode::Computer(shell.settings.new_game.level))
            }),
            (tr!(language, "mode-one-screen"), tr!(language, "start-one-screen-detail"), &|shell| {
                set_up(shell, Mode::OneScreen)
            }),
            (tr!(language, "start-paper"), tr!(language, "start-paper-detail"), &|shell| set_up(shell, Mode::Paper)),
            (tr!(language, "start-network"), tr!(language, "start-network-detail"), &|shell| {
                show(shell, Screen::Join(Join::new(shell).into()))
            }),
            (tr!(language, "mode-practice"), tr!(language, "start-practice-detail"), &|shell| {
                let opened = practise(shell, None);
                shell.ask(Action::Play(opened.into()));
            }),
            (tr!(language, "drills-title"), tr!(language, "start-drills-detail"), &|shell| {
                show(shell, Screen::Drills(Drills::new().into()))
            }),
            (tr!(language, "layouts-title"), tr!(language, "start-layouts-detail"), &|shell| {
                let layouts = MyLayouts::new(shell, None);
                show(shell, Screen::Layouts(layouts.into()));
            }),
            (tr!(language, "print-title"), tr!(language, "start-print-detail"), &|shell| {
                shell.commands.push(Command::Print)
            }),
            (tr!(language, "record-title"), tr!(language, "start-record-detail"), &|shell| {
                let record = Record::new(shell);
                show(shell, Screen::Record(record));
            }),
            (Command::HowToPlay.label(language), tr!(language, "start-help-detail"), &|shell| {
                shell.commands.push(Command::HowToPlay)
            }),
        ];
        let size = vec2(((ui.available_width() - GAP) / 2.0).floor(), TILE_HEIGHT);
        for pair in tiles.chunks(2) {
            ui.horizontal(|ui| {
                for (title, detail, act) in pair {
                    if activated(&tile(ui, shell, size, title, detail, false)) {
                        act(shell);
                    }
                }
            });
        }
    }

    fn list(&mut self, ui: &mut Ui, shell: &mut Shell, mut rect: Rect) {
        let language = shell.language;
        let title = page::cut_top(&mut rect, 32.0);
        page::within(ui, title, "unfinished", |ui| words::subtitle(ui, shell, &tr!(language, "start-unfinished")));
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
                        shell,
                        vec2(ui.available_width() - 36.0, TILE_HEIGHT - 4.0),
                        &title,
                        &detail,
                        false,
                    )) {
                        shell.ask(Action::Play(Session::resume(&saved.name, &shell.around).into()));
                    }
                    if named_button(ui, shell, "×", &tr!(language, "start-delete", game = &title), !saved.in_use) {
                        self.deleting = Some(saved.name.clone());
                    }
                });
            }
        });
    }

    fn confirm_deleting(&mut self, ui: &Ui, shell: &mut Shell) {
        let language = shell.language;
        let Some(saved) = self.games.iter().find(|saved| Some(&saved.name) == self.deleting.as_ref()) else {
            return;
        };
        let Some(agreed) = page::confirm(
            ui.ctx(),
            shell,
            &tr!(language, "start-delete-question"),
            &summary(language, &saved.game),
            &tr!(language, "delete"),
        ) else {
            return;
        };
        if agreed
            && let Err(error) = shell.around.store.resume(&saved.name).map(|(slot, _)| slot).and_then(Slot::discard)
        {
            shell.warn(language.store_error(&error));
        }
        *self = Self::new(shell);
    }
}
