use super::parts::{has_keys, take_key};
use super::shell::{Action, Shell};
use super::views::*;
use egui::{Key, Ui};

/// One view with its state. Screens lie in a stack, and the top one is shown.
pub enum Screen {
    Start(Start),
    NewGame(Box<NewGameView>),
    Join(Box<Join>),
    Table(Box<Table>),
    Watch(Box<Watch>),
    Drills(Box<Drills>),
    Layouts(Box<MyLayouts>),
    Review(Box<Review>),
    Record(Record),
    Print(Box<Print>),
    HowToPlay,
    Keys,
    About,
}

impl Screen {
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        match self {
            Self::Start(view) => return view.show(ui, shell),
            Self::Table(view) => return view.show(ui, shell),
            Self::NewGame(view) => view.show(ui, shell),
            Self::Join(view) => view.show(ui, shell),
            Self::Watch(view) => view.show(ui, shell),
            Self::Drills(view) => view.show(ui, shell),
            Self::Layouts(view) => view.show(ui, shell),
            Self::Review(view) => view.show(ui, shell),
            Self::Record(view) => view.show(ui, shell),
            Self::Print(view) => view.show(ui, shell),
            Self::HowToPlay => help::how_to_play(ui, shell),
            Self::Keys => help::keys(ui, shell),
            Self::About => help::about(ui, shell),
        }
        if has_keys(ui) && take_key(ui, Key::Escape) {
            shell.ask(Action::Back);
        }
    }
}
