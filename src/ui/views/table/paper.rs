//! What the battle view gains against someone on paper: entering answers, and mending mistakes.

use crate::game::{Game, Mode, MoveError, Seat, Side, Stop};
use crate::rules::{Answer, CellSet, Draft, Rules};
use crate::session::{Prompt, Session};
use crate::text::{Language, tr};
use crate::ui::env::Env;
use crate::ui::parts::buttons::{button, button_if, main_button};
use crate::ui::parts::editor::Editor;
use crate::ui::parts::words::{self, Remark, Tone, capitalised};
use crate::ui::parts::{digit_key, page, pressed};
use crate::ui::theme::GAP;
use crate::ui::view::Requests;
use egui::{Event, Rect, Ui};

const SECONDS_TO_TYPE_A_CELL: f64 = 2.0;
const ROOM_FOR_BUTTONS: f32 = 240.0;

#[derive(Default)]
pub struct PaperTools {
    /// So that the screen can be turned to the opponent.
    pub hides_ships: bool,
    /// The cells that the last refused answer conflicts with, and the moves made by then.
    conflicts: (CellSet, usize),
    dialog: Option<Dialog>,
    pub revealing: Option<Editor>,
    /// When a letter was last typed while an answer was due.
    letter_typed_at: Option<f64>,
}

enum Dialog {
    /// Going back to a move, or correcting its answer.
    Move(usize, Option<Remark>),
    /// A correction that would drop later moves.
    Shorten(Box<Game>),
    Void,
}

fn possible_answers(rules: &Rules) -> Vec<Answer> {
    let sunk: Vec<_> = match rules.announces_length() {
        true => rules.setup().roster().kinds().rev().map(|length| Answer::Sunk(Some(length))).collect(),
        false => vec![Answer::Sunk(None)],
    };
    [Answer::Miss, Answer::Hit].into_iter().chain(sunk).collect()
}

fn refusal(language: Language, error: &MoveError, rules: &Rules) -> Remark {
    Remark::new(&language.move_error(error, rules.notation()), Tone::Bad)
}

impl PaperTools {
    pub fn conflicts(&self, game: &Game) -> CellSet {
        if self.conflicts.1 == game.moves().len() { self.conflicts.0 } else { CellSet::EMPTY }
    }

    pub fn mend_last_move(&mut self, game: &Game) {
        self.dialog = game.moves().len().checked_sub(1).map(|at| Dialog::Move(at, None));
    }

    /// One button and one key for each answer. Returns why an answer is refused.
    pub fn answer_buttons(&mut self, ui: &mut Ui, env: &Env, session: &mut Session) -> Option<Remark> {
        let (language, rules) = (env.language, session.game().rules().clone());
        words::line(ui, env, &tr!(language, "paper-answer"), Tone::Plain);
        // Someone who types the next call too soon must not have its number taken for an answer.
        let is_letter = |event: &Event| matches!(event, Event::Text(text) if text.contains(char::is_alphabetic));
        let (now, typed_letter) = ui.input(|input| (input.time, input.events.iter().any(is_letter)));
        self.letter_typed_at =
            typed_letter.then_some(now).or(self.letter_typed_at.filter(|&at| now - at < SECONDS_TO_TYPE_A_CELL));
        let mut given = None;
        for (number, answer) in (1..).zip(possible_answers(&rules)) {
            let label = format!("{number} · {}", capitalised(&language.answer(answer)));
            if button(ui, env, &label)
                | digit_key(number).is_some_and(|key| self.letter_typed_at.is_none() && pressed(ui, key))
            {
                given = Some(answer);
            }
        }
        // The other buttons keep together, apart from the answers.
        if session.game().mode() == Mode::Paper {
            page::keep_together(ui, ROOM_FOR_BUTTONS);
        }
        self.buttons(ui, env, session.game());
        if typed_letter {
            return Some(Remark::new(&tr!(language, "paper-answer-first"), Tone::Bad));
        }
        let error = session.answer(given?).err()?;
        if let MoveError::Impossible(contradiction) = &error {
            self.conflicts =
                (contradiction.against.iter().map(|shot| shot.cell).collect(), session.game().moves().len());
        }
        ui.ctx().request_repaint();
        Some(refusal(language, &error, &rules))
    }

    pub fn buttons(&mut self, ui: &mut Ui, env: &Env, game: &Game) {
        let language = env.language;
        if game.mode() == Mode::Paper {
            let label =
                if self.hides_ships { tr!(language, "paper-show-ships") } else { tr!(language, "paper-hide-ships") };
            self.hides_ships ^= button(ui, env, &label);
        }
        if button(ui, env, &tr!(language, "paper-void")) {
            self.dialog = Some(Dialog::Void);
        }
    }

    /// What to say or do next.
    pub fn guide(&self, ui: &mut Ui, env: &Env, game: &Game, prompt: Prompt) {
        let (language, as_sheet) = (env.language, game.seat(Side::One) == Seat::Person);
        if let Some(last) =
            game.moves().last().filter(|last| last.by == Side::Two && as_sheet && !matches!(prompt, Prompt::Answer(_)))
        {
            let text = tr!(
                language,
                "paper-say",
                cell = game.rules().notation().name(last.shot.cell),
                answer = capitalised(&language.answer(last.shot.answer))
            );
            words::announce(&words::subtitle(ui, env, &text));
        }
        let next = match prompt {
            Prompt::Shoot(Side::Two) if as_sheet => tr!(language, "paper-enter-call"),
            Prompt::Shoot(_) => tr!(language, "paper-pick-shot"),
            Prompt::Answer(_) if as_sheet => tr!(language, "paper-enter-answer"),
            Prompt::Answer(_) => tr!(language, "paper-look-at-sheet"),
            _ => tr!(language, "paper-mend"),
        };
        words::say(ui, env, &next, Tone::Aside);
    }

    /// Returns `Some` when the game has been amended.
    pub fn dialogs(&mut self, ui: &Ui, env: &Env, session: &mut Session, clicked_move: Option<usize>) -> Option<()> {
        let (language, moves) = (env.language, session.game().moves().len());
        self.dialog = clicked_move.map(|at| Dialog::Move(at, None)).or(self.dialog.take());
        let amended = match self.dialog.take()? {
            Dialog::Move(at, remark) => self.mend_move(ui, env, session.game(), at, remark),
            Dialog::Shorten(shorter) => {
                let consequence = tr!(language, "paper-shorten", moves = moves.saturating_sub(shorter.moves().len()));
                match page::confirm(
                    ui.ctx(),
                    env,
                    &tr!(language, "paper-shorten-question"),
                    &consequence,
                    &tr!(language, "paper-shorten-yes"),
                ) {
                    Some(agreed) => agreed.then_some(*shorter),
                    None => self.keep_open(Dialog::Shorten(shorter)),
                }
            }
            Dialog::Void => match page::confirm(
                ui.ctx(),
                env,
                &tr!(language, "paper-void-question"),
                &tr!(language, "paper-void-consequence"),
                &tr!(language, "paper-void-yes"),
            ) {
                Some(agreed) => return agreed.then(|| session.end(Stop::Void)),
                None => self.keep_open(Dialog::Void),
            },
        };
        session.amend(amended?);
        self.conflicts = Default::default();
        ui.ctx().request_repaint();
        Some(())
    }

    fn keep_open(&mut self, dialog: Dialog) -> Option<Game> {
        self.dialog = Some(dialog);
        None
    }

    fn mend_move(&mut self, ui: &Ui, env: &Env, game: &Game, at: usize, remark: Option<Remark>) -> Option<Game> {
        let (language, made) = (env.language, *game.moves().get(at)?);
        let title = format!(
            "{}. {}: {}",
            game.row_number(at),
            language.player(game, made.by),
            language.shot(made.shot, game.rules().notation())
        );
        let (mut corrected, mut went_back, mut cancelled) = (None, false, false);
        let ((), dismissed) = page::dialog(ui.ctx(), env, &title, 440.0, |ui| {
            if made.by == Side::One {
                words::say(ui, env, &tr!(language, "paper-correct"), Tone::Plain);
                ui.horizontal_wrapped(|ui| {
                    for answer in possible_answers(game.rules()) {
                        if button_if(ui, env, &capitalised(&language.answer(answer)), answer != made.shot.answer) {
                            corrected = Some(game.corrected(at, answer));
                        }
                    }
                });
                remark.iter().for_each(|remark| remark.show(ui, env));
            }
            words::say(ui, env, &tr!(language, "paper-go-back-text", moves = game.moves().len() - at), Tone::Plain);
            ui.horizontal(|ui| {
                (went_back, cancelled) = (
                    button(ui, env, &tr!(language, "paper-go-back")),
                    main_button(ui, env, &tr!(language, "cancel"), true),
                )
            });
        });
        match corrected {
            Some(Ok(shorter)) if shorter.moves().len() < game.moves().len() => {
                self.keep_open(Dialog::Shorten(shorter.into()))
            }
            Some(Ok(corrected)) => Some(corrected),
            Some(Err(error)) => self.keep_open(Dialog::Move(at, Some(refusal(language, &error, game.rules())))),
            None if went_back => game.rewound(at),
            None if cancelled || dismissed => None,
            None => self.keep_open(Dialog::Move(at, remark)),
        }
    }

    /// Starts from the fleet entered before, or else from the ships that the answers gave away.
    pub fn begin_reveal(&mut self, game: &Game) {
        let mut draft = Draft::new(game.rules().setup());
        for &ship in game.revealed().unwrap_or(game.known(Side::One).outlines()) {
            draft.place(ship).ok();
        }
        self.revealing = Some(Editor::new(draft));
    }

    /// Returns whether the fleet on paper is being entered, which takes the whole page.
    pub fn show_reveal(
        &mut self,
        ui: &mut Ui,
        env: &Env,
        requests: &mut Requests,
        mut rect: Rect,
        session: &mut Session,
    ) -> bool {
        let Some(editor) = &mut self.revealing else { return false };
        let (language, rules) = (env.language, session.game().rules().clone());
        rect = page::narrowed(rect, page::WIDTH_WITH_BOARD);
        let heading = page::cut_top(&mut rect, page::HEADING_HEIGHT);
        page::within(ui, heading, "heading", |ui| words::title(ui, env, &tr!(language, "reveal-title")));
        let shown =
            editor.show_board(ui, env, requests, rect, &language.fleet_of(session.game(), Side::Two), rules.notation());
        let (checked, cancelled) = page::scrolling(ui, shown.side, "reveal", |ui| {
            editor.show_tray(ui, env, rules.setup().roster(), shown.grid.cell * 0.9, shown.side.height() * 0.4);
            editor.show_buttons(ui, env, false, |_| {});
            ui.add_space(GAP);
            words::say(ui, env, &tr!(language, "reveal-text"), Tone::Plain);
            let whole = editor.draft().remaining().ships() == 0;
            ui.horizontal(|ui| {
                (main_button(ui, env, &tr!(language, "reveal-check"), whole), button(ui, env, &tr!(language, "cancel")))
            })
            .inner
        });
        if checked {
            session.reveal(editor.draft().ships().to_vec());
        }
        self.revealing.take_if(|_| checked || cancelled);
        true
    }
}
