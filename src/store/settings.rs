use super::{Shelved, document::Document};
use crate::game::{Mode, Name, PerSide, Side};
use crate::language::Language;
use crate::rules::{Level, RulesForm};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    Paper,
    Blueprint,
}

/// The choices of the new-game screen, as last used.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct NewGame {
    pub mode: Mode,
    pub level: Level,
    pub rules: RulesForm,
    /// Until a lettering is chosen, it follows the language.
    pub lettering_chosen: bool,
    pub custom_rules: Option<RulesForm>,
    pub names: PerSide<Name>,
    pub starter: Option<Side>,
}

impl NewGame {
    pub fn rules_in(&self, language: Language) -> RulesForm {
        let letters = if self.lettering_chosen { self.rules.letters.clone() } else { language.lettering() };
        RulesForm { letters, ..self.rules.clone() }
    }
}

impl Default for NewGame {
    fn default() -> Self {
        Self {
            mode: Mode::Computer(Level::Sailor),
            level: Level::Sailor,
            rules: RulesForm::default(),
            lettering_chosen: false,
            custom_rules: None,
            names: PerSide::default(),
            starter: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system, here and in `theme`.
    pub language: Option<Language>,
    pub theme: Option<Theme>,
    pub zoom_percent: u16,
    /// Width and height in points, at a zoom of 100%.
    pub window: (u16, u16),
    pub maximized: bool,
    pub rings: bool,
    pub animation: bool,
    pub muted: bool,
    pub volume_percent: u8,
    pub new_game: NewGame,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: None,
            zoom_percent: 100,
            // With its title bar, it fits above the taskbar of a 1366×768 laptop.
            window: (1024, 660),
            maximized: false,
            rings: true,
            animation: true,
            muted: false,
            volume_percent: 50,
            new_game: NewGame::default(),
        }
    }
}

impl Document for Settings {
    const FORMAT: &'static str = "seabattle-settings";
    const VERSION: u64 = 1;
}

impl Shelved for Settings {
    const FILE: &'static str = "settings.ron";
}
