//! What every view is handed: the language, the colours, the settings, and a way to ask for things.

use super::commands::Command;
use super::platform::{Sound, Speaker};
use super::screen::Screen;
use super::theme::Palette;
use crate::game::Plan;
use crate::print::Page;
use crate::rules::Fleet;
use crate::session::{OpenError, Session, Surroundings, Task};
use crate::store::{SetAside, Settings, Shelved};
use crate::text::Language;
use std::time::{Duration, Instant};

const GOOD_NEWS_STAYS: Duration = Duration::from_secs(5);

/// Whether the window may use the desktop around it: file dialogs, the PDF viewer and sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Desktop {
    Real,
    Absent,
}

/// What a view asks of the app. It is done after the view has been drawn.
pub enum Action {
    Back,
    Show(Screen),
    Play(Box<Result<Session, OpenError>>),
    Start(Plan),
    UseLayout(Fleet),
    SavePdf(PageSource, Language),
    PrintPdf(PageSource, Language),
}

pub type PageSource = Box<dyn Iterator<Item = Page> + Send>;

pub struct Notice {
    pub text: String,
    /// Trouble has none: it stays until it is closed.
    pub expires: Option<Instant>,
}

pub struct Shell {
    pub language: Language,
    pub palette: Palette,
    pub settings: Settings,
    pub around: Surroundings,
    /// Whether the keyboard was used more lately than the mouse.
    pub by_keyboard: bool,
    pub actions: Vec<Action>,
    pub notices: Vec<Notice>,
    /// Commands given since the last frame.
    pub commands: Vec<Command>,
    /// Those that something could obey in this frame, for the menus of the next.
    pub offered: Vec<Command>,
    speaker: Option<Speaker>,
}

impl Shell {
    pub fn new(around: Surroundings, language: Option<Language>, desktop: Desktop) -> Self {
        let mut set_aside = Vec::new();
        let settings: Settings = around.store.read(&mut set_aside);
        let mut shell = Self {
            language: language.or(settings.language).unwrap_or_else(Language::of_system),
            palette: Palette::of(egui::Theme::Light),
            settings,
            around,
            by_keyboard: false,
            actions: Vec::new(),
            notices: Vec::new(),
            commands: Vec::new(),
            offered: Vec::new(),
            speaker: (desktop == Desktop::Real).then(Speaker::default),
        };
        shell.report(set_aside);
        shell
    }

    pub fn ask(&mut self, action: Action) {
        self.actions.push(action);
    }

    /// Offers a command if `possible`, and tells whether it was given.
    pub fn obeys(&mut self, command: Command, possible: bool) -> bool {
        if possible {
            self.offered.push(command);
        }
        let given = self.commands.contains(&command);
        self.commands.retain(|&other| other != command);
        possible && given
    }

    pub fn tell(&mut self, text: String) {
        self.notices.retain(|notice| notice.expires.is_none());
        self.notices.push(Notice { text, expires: Some(Instant::now() + GOOD_NEWS_STAYS) });
        (self.around.wake)();
    }

    pub fn warn(&mut self, text: String) {
        self.notices.retain(|notice| notice.text != text);
        self.notices.push(Notice { text, expires: None });
        (self.around.wake)();
    }

    pub fn report(&mut self, set_aside: Vec<SetAside>) {
        set_aside.iter().for_each(|file| self.warn(self.language.set_aside(file)));
    }

    pub fn read<T: Shelved>(&mut self) -> T {
        let mut set_aside = Vec::new();
        let stored = self.around.store.read(&mut set_aside);
        self.report(set_aside);
        stored
    }

    /// `None` if it could not be written, which the user is told.
    pub fn update<T: Shelved>(&mut self, change: impl FnOnce(&mut T)) -> Option<T> {
        let mut set_aside = Vec::new();
        let stored = self.around.store.update(&mut set_aside, change);
        self.report(set_aside);
        stored.inspect_err(|error| self.warn(self.language.store_error(error))).ok()
    }

    /// Changes this window's settings and the stored ones, leaving other windows' changes alone.
    pub fn set(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.settings);
        self.update(change);
    }

    pub fn play(&mut self, sound: Sound) {
        if let Some(speaker) = self.speaker.as_mut().filter(|_| !self.settings.muted) {
            speaker.play(sound, f32::from(self.settings.volume_percent.min(100)) / 100.0);
        }
    }

    pub fn spawn<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Task<T> {
        Task::spawn(&self.around.wake, work)
    }
}
