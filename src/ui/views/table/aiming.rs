//! Choosing a cell to fire at: the typed name, the hint, and why a cell is refused.

use crate::rules::{Cell, Knowledge, Notation};
use crate::session::{Session, Task};
use crate::solver::{self, Effort, Odds};
use crate::text::tr;
use crate::ui::env::Env;
use crate::ui::parts::controls::{entered, field};
use crate::ui::parts::has_keys;
use crate::ui::parts::words::{self, Remark, Tone};
use egui::{Event, Id, Key, Ui};

/// A cell's name, typed from anywhere in the view.
#[derive(Default)]
pub struct TypedCell {
    text: String,
}

impl TypedCell {
    fn id() -> Id {
        Id::unique("typed cell")
    }

    pub fn cell(&self, notation: &Notation) -> Option<Cell> {
        notation.read(&self.text).ok()
    }

    pub fn clear(&mut self) {
        self.text.clear();
    }

    /// Arrows belong to the board, unless they can move along some typed text.
    pub fn yield_to_arrows(&mut self, ui: &Ui) {
        let arrow = |key| ui.input(|input| input.key_pressed(key));
        let leaves = arrow(Key::ArrowUp)
            || arrow(Key::ArrowDown)
            || (self.text.is_empty() && (arrow(Key::ArrowLeft) || arrow(Key::ArrowRight)));
        if leaves && ui.memory(|memory| memory.has_focus(Self::id())) {
            ui.memory_mut(|memory| memory.surrender_focus(Self::id()));
            self.clear();
        }
    }

    /// The field. Once Enter is pressed, returns the cell or why the text is not one.
    pub fn show(&mut self, ui: &mut Ui, env: &Env, label: &str, notation: &Notation) -> Option<Result<Cell, Remark>> {
        let types = |event: &Event| matches!(event, Event::Text(text) if text.chars().any(char::is_alphanumeric));
        if has_keys(ui) && !ui.ctx().text_edit_focused() && ui.input(|input| input.events.iter().any(types)) {
            self.clear();
            ui.memory_mut(|memory| memory.request_focus(Self::id()));
        }
        let label = words::line(ui, env, label, Tone::Plain);
        let response = ui.add(field(&mut self.text, "", 12).id(Self::id()).desired_width(58.0)).labelled_by(label.id);
        if response.changed() {
            ui.ctx().request_repaint();
        }
        if response.lost_focus() && ui.input(|input| input.key_pressed(Key::Escape)) {
            self.clear();
        }
        entered(ui, &response).then(|| {
            ui.ctx().request_repaint();
            let read = notation.read(&std::mem::take(&mut self.text));
            read.map_err(|error| Remark::new(&env.language.cell_error(&error, notation), Tone::Bad))
        })
    }
}

/// The odds for one shot, asked for by the player.
pub struct Hint {
    working: Task<Option<Odds>>,
    odds: Option<Odds>,
}

impl Hint {
    pub fn new(env: &Env, known: &Knowledge) -> Self {
        let known = known.clone();
        Self { working: env.spawn(move || solver::odds_within(&known, Effort::NORMAL).ok()), odds: None }
    }

    pub fn poll(&mut self) {
        self.odds = self.working.take().flatten().or(self.odds.take());
    }

    pub fn odds(&self) -> Option<&Odds> {
        self.odds.as_ref()
    }

    pub fn remark(&self, env: &Env, notation: &Notation) -> Remark {
        let language = env.language;
        let text = match self.odds().and_then(|odds| Some((odds, odds.best()?))) {
            Some((odds, best)) if odds.is_exact() => {
                tr!(language, "hint-best", cell = notation.name(best), odds = language.percent(odds.at(best)))
            }
            Some((odds, best)) => {
                tr!(language, "hint-estimate", cell = notation.name(best), odds = language.percent(odds.at(best)))
            }
            None => tr!(language, "hint-thinking"),
        };
        Remark::new(&text, Tone::Good)
    }
}

/// Fires, or says why the cell costs no turn.
pub fn fire(session: &mut Session, env: &Env, cell: Cell) -> Result<(), Remark> {
    let (language, notation) = (env.language, session.game().rules().notation().clone());
    let refused = |cause: String| Remark::new(&tr!(language, "shot-refused", cause = cause), Tone::Bad);
    if session.is_ringed(cell) && env.settings.rings {
        return Err(refused(tr!(language, "shot-ringed", cell = notation.name(cell))));
    }
    session.shoot(cell).map_err(|error| refused(language.move_error(&error, &notation)))
}
