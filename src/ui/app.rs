//! The stack of screens, and doing what they ask.

use super::commands::Command;
use super::files::{Files, Finished};
use super::screen::Screen;
use super::shell::{Action, Desktop, Shell};
use super::theme::{self, Palette};
use super::views::{NewGameView, Print, Start, Table, practise};
use super::zoom::Zoom;
use super::{menu, parts};
use crate::game::Game;
use crate::session::{OpenError, Session, Surroundings};
use crate::store::{Settings, Theme};
use crate::text::{Language, tr};
use egui::{Event, ThemePreference, Ui, ViewportCommand};
use std::mem::{discriminant, take};
use std::path::PathBuf;
use std::sync::Arc;

pub struct App {
    shell: Shell,
    /// Never empty: the start screen lies at the bottom.
    screens: Vec<Screen>,
    files: Files,
}

impl App {
    /// `language` overrides the settings for this run.
    pub fn new(
        context: &egui::Context,
        mut around: Surroundings,
        language: Option<Language>,
        desktop: Desktop,
    ) -> Self {
        theme::install(context);
        let woken = context.clone();
        around.wake = Arc::new(move || woken.request_repaint());
        let mut shell = Shell::new(around, language, desktop);
        let app = Self { screens: vec![Screen::Start(Start::new(&mut shell))], shell, files: Files::new(desktop) };
        app.follow_settings(context);
        app
    }

    pub fn session(&self) -> Option<&Session> {
        self.screens.iter().find_map(|screen| match screen {
            Screen::Table(table) => Some(&table.session),
            _ => None,
        })
    }

    pub fn game(&self) -> Option<&Game> {
        self.session().map(Session::game)
    }

    pub fn language(&self) -> Language {
        self.shell.language
    }

    pub(super) fn zoom(&self, context: &egui::Context) -> Zoom {
        Zoom::of(context, self.shell.settings.zoom_percent)
    }

    pub(super) fn remember(&mut self, change: impl Fn(&mut Settings)) {
        self.shell.set(change);
    }

    pub fn open_file(&mut self, path: PathBuf) {
        self.files.load(path, &self.shell);
    }

    fn table(&mut self) -> Option<&mut Table> {
        table_in(&mut self.screens)
    }

    /// Everything that must go on even while the window is hidden.
    pub fn advance(&mut self, context: &egui::Context) {
        if let Some(table) = table_in(&mut self.screens) {
            table.advance(context, &mut self.shell);
        }
        let current = table_in(&mut self.screens).map(|table| table.session.game());
        let finished = self.files.poll(&mut self.shell, current);
        self.follow_file(finished);
    }

    fn follow_file(&mut self, finished: Option<Finished>) {
        match finished {
            // A network game that is open already is never behind its own save.
            Some(Finished::Loaded(_, game))
                if game.pact.is_some() && self.game().is_some_and(|open| open.id == game.id) => {}
            Some(Finished::Loaded(path, game)) => self.play(Session::open(*game, &self.shell.around), Some(path)),
            Some(Finished::Saved(path, id)) => {
                self.table().into_iter().for_each(|table| table.saved_as(path.clone(), id))
            }
            None => {}
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        self.shell.palette = Palette::of(ui.ctx().theme());
        self.take_input(ui);
        parts::popup::close_on_escape(ui);
        let offered = take(&mut self.shell.offered);
        menu::show(ui, &mut self.shell, &offered);
        parts::notices::show(ui, &mut self.shell);
        egui::CentralPanel::no_frame().show(ui, |ui| {
            parts::page::squared_paper(ui, &self.shell);
            if let Some(screen) = self.screens.last_mut() {
                let id = discriminant(&*screen);
                parts::page::within(
                    ui,
                    ui.max_rect().shrink2(egui::vec2(theme::MARGIN, theme::GAP * 1.25)),
                    id,
                    |ui| screen.show(ui, &mut self.shell),
                );
            }
            parts::popup::shield_page(ui);
        });
        self.files.show(ui.ctx(), &mut self.shell);
        self.obey_commands(ui.ctx());
        for action in take(&mut self.shell.actions) {
            self.act(action);
            ui.ctx().request_repaint();
        }
        self.follow_settings(ui.ctx());
    }

    /// Between frames, since the window is cleared to the theme's colour before one is built.
    fn follow_settings(&self, context: &egui::Context) {
        context.set_theme(match self.shell.settings.theme {
            None => ThemePreference::System,
            Some(Theme::Paper) => ThemePreference::Light,
            Some(Theme::Blueprint) => ThemePreference::Dark,
        });

        let seconds = if self.shell.settings.animation { 0.1 } else { 0.0 };
        if context.global_style().animation_time != seconds {
            context.all_styles_mut(|style| {
                (style.animation_time, style.scroll_animation) =
                    (seconds, egui::style::ScrollAnimation::duration(seconds))
            });
        }
    }

    fn take_input(&mut self, ui: &Ui) {
        let (typing, free) = (ui.ctx().text_edit_focused(), parts::has_keys(ui));
        let shell = &mut self.shell;
        let dropped = ui.input_mut(|input| {
            for event in &input.events {
                match event {
                    Event::Key { pressed: true, .. } => shell.by_keyboard = true,
                    Event::PointerButton { .. } => shell.by_keyboard = false,
                    Event::PointerMoved(_) if input.pointer.delta().length() > 1.5 => shell.by_keyboard = false,
                    Event::Copy if !typing && free => shell.commands.push(Command::CopyLayout),
                    _ => {}
                }
            }
            // The clipboard's two shortcuts arrive as events of their own.
            let by_keys = |command: &Command| {
                !(matches!(command, Command::CopyLayout | Command::PasteLayout) || (typing && command.edits_text()))
            };
            for command in Command::WITH_SHORTCUTS
                .into_iter()
                .rev()
                .filter(by_keys)
                .filter(|&command| free || command == Command::Quit)
            {
                if command.shortcuts().iter().any(|shortcut| input.consume_shortcut(shortcut)) {
                    shell.commands.push(command);
                }
            }
            input.raw.dropped_files.first().map(|file| file.path().to_owned())
        });
        dropped.into_iter().for_each(|path| self.open_file(path));
    }

    /// The commands that need no particular view.
    fn obey_commands(&mut self, context: &egui::Context) {
        let at_home = self.screens.len() == 1;
        let (shell, files) = (&mut self.shell, &mut self.files);
        let table = table_in(&mut self.screens).map(|table| &*table);
        let (save, save_as) =
            (shell.obeys(Command::Save, table.is_some()), shell.obeys(Command::SaveAs, table.is_some()));
        let saved = table
            .filter(|_| save || save_as)
            .and_then(|table| files.save(table.session.game(), table.file(), save_as, shell));
        if shell.obeys(Command::Open, true) {
            files.open(shell);
        }
        let asked_for = [
            shell.obeys(Command::NewGame, true).then(|| Screen::NewGame(NewGameView::new(shell, None).into())),
            shell
                .obeys(Command::Print, true)
                .then(|| Screen::Print(Print::new(shell, table.map(|table| table.session.game())).into())),
            shell.obeys(Command::HowToPlay, true).then_some(Screen::HowToPlay),
            shell.obeys(Command::Keys, true).then_some(Screen::Keys),
            shell.obeys(Command::About, true).then_some(Screen::About),
        ];
        shell.actions.extend(asked_for.into_iter().flatten().map(Action::Show));
        obey_zoom(shell, context);
        if shell.obeys(Command::Quit, true) {
            context.send_viewport_cmd(ViewportCommand::Close);
        }
        self.follow_file(saved);
        if self.shell.obeys(Command::Home, !at_home) && self.may_leave_game() {
            self.screens.truncate(1);
            self.refresh_top();
            context.request_repaint();
        }
        self.shell.commands.clear();
    }

    /// A game that could not be autosaved is not left without a warning first.
    fn may_leave_game(&mut self) -> bool {
        let at_risk = self.table().is_some_and(Table::warn_before_leaving);
        if at_risk {
            self.shell.warn(tr!(self.shell.language, "leave-unsaved"));
        }
        !at_risk
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Back => {
                self.screens.truncate((self.screens.len() - 1).max(1));
                self.refresh_top();
            }
            Action::Show(screen) => {
                self.table().into_iter().for_each(Table::draw_curtain);
                self.screens.retain(|open| discriminant(open) != discriminant(&screen));
                self.screens.push(screen);
            }
            Action::Play(opened) => self.play(*opened, None),
            Action::Start(plan) => self.play(Session::start(plan, &self.shell.around), None),
            Action::UseLayout(fleet) => {
                if !self.table().is_some_and(|table| table.takes_layout(&fleet)) {
                    self.play(practise(&self.shell, Some(fleet.setup())), None);
                    self.table().map(|table| table.takes_layout(&fleet));
                }
                while self.game().is_some() && !matches!(self.screens.last(), Some(Screen::Table(_))) {
                    self.screens.pop();
                }
            }
            Action::SavePdf(pages, language) => self.files.save_pdf(pages, language, &self.shell),
            Action::PrintPdf(pages, language) => self.files.print_pdf(pages, language, &self.shell),
        }
    }

    fn play(&mut self, opened: Result<Session, OpenError>, file: Option<PathBuf>) {
        match opened {
            Err(error) => self.shell.warn(self.shell.language.open_error(&error)),
            Ok(session) if self.may_leave_game() => {
                self.screens.truncate(1);
                self.screens.push(Screen::Table(Table::new(session, file).into()));
                (self.shell.around.wake)();
            }
            Ok(_) => {}
        }
    }

    fn refresh_top(&mut self) {
        if let Some(Screen::Start(start)) = self.screens.last_mut() {
            *start = Start::new(&mut self.shell);
        }
    }
}

fn obey_zoom(shell: &mut Shell, context: &egui::Context) {
    let zoom = Zoom::of(context, shell.settings.zoom_percent);
    if shell.obeys(Command::ZoomIn, true) {
        match zoom.larger() {
            Some(percent) => shell.set(|settings| settings.zoom_percent = percent),
            None => shell.tell(tr!(shell.language, "zoom-largest")),
        }
    }
    for (command, percent) in [(Command::ZoomOut, zoom.smaller()), (Command::ZoomReset, Some(Zoom::USUAL_PERCENT))] {
        if shell.obeys(command, percent.is_some())
            && let Some(percent) = percent
        {
            shell.set(|settings| settings.zoom_percent = percent);
        }
    }
}

fn table_in(screens: &mut [Screen]) -> Option<&mut Table> {
    screens.iter_mut().find_map(|screen| match screen {
        Screen::Table(table) => Some(&mut **table),
        _ => None,
    })
}
