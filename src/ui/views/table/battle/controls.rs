//! The buttons and remarks under the boards.

use super::Battle;
use crate::game::{Mode, Phase, Seat, Side, Stop, Verdict};
use crate::rules::Cell;
use crate::session::{Prompt, Session};
use crate::text::tr;
use crate::ui::commands::Command;
use crate::ui::env::Env;
use crate::ui::parts::buttons::{button, button_if, main_button};
use crate::ui::parts::page;
use crate::ui::parts::words::{self, Remark, Tone};
use crate::ui::theme::CONTROL_HEIGHT;
use crate::ui::view::Requests;
use crate::ui::views::Review;
use crate::ui::views::table::aiming::Hint;
use crate::ui::views::table::curtain::Peek;
use egui::Ui;

impl Battle {
    pub fn commands(&self, session: &Session) -> Vec<Command> {
        if self.peek.is_some() {
            return Vec::new();
        }
        if let Some(editor) = &self.paper.revealing {
            return editor.commands();
        }
        let (game, prompt) = (session.game(), session.prompt());
        let offers = [
            (Command::Hint, matches!(game.mode(), Mode::Computer(_)) && prompt == Prompt::Shoot(Side::One)),
            (Command::Resign, !matches!(prompt, Prompt::Over | Prompt::Answer(_))),
            (Command::Undo, game.mode().is_on_paper() && !game.moves().is_empty()),
        ];
        offers.into_iter().filter(|&(_, possible)| possible).map(|(command, _)| command).collect()
    }

    pub fn run(&mut self, command: Command, context: &egui::Context, env: &Env, session: &mut Session) {
        if let Some(editor) = &mut self.paper.revealing {
            return editor.run(command, context, env, session.game().rules().notation());
        }
        match command {
            Command::Hint => self.toggle_hint(env, session),
            Command::Resign => self.resigning = true,
            Command::Undo => self.paper.mend_last_move(session.game()),
            _ => {}
        }
    }

    fn toggle_hint(&mut self, env: &Env, session: &mut Session) {
        if self.hint.take().is_none() && session.take_hint() {
            self.hint = Some(Hint::new(env, session.game().known(Side::One)));
            self.remark = None;
        }
    }

    /// Returns a typed cell, or why the text is not one.
    pub(super) fn controls(
        &mut self,
        ui: &mut Ui,
        env: &Env,
        requests: &mut Requests,
        session: &mut Session,
    ) -> Option<Result<Cell, Remark>> {
        let (language, prompt, notation) = (env.language, session.prompt(), session.game().rules().notation().clone());
        let mut typed = None;
        ui.spacing_mut().interact_size.y = CONTROL_HEIGHT;
        ui.horizontal_wrapped(|ui| {
            match prompt {
                Prompt::Over => return self.after_the_end(ui, env, requests, session),
                Prompt::Answer(_) => self.remark = self.paper.answer_buttons(ui, env, session).or(self.remark.take()),
                Prompt::Shoot(Side::Two) if session.game().mode() == Mode::Paper => {
                    typed = self.typed.show(ui, env, &tr!(language, "battle-their-call"), &notation)
                }
                _ => typed = self.typed.show(ui, env, &tr!(language, "battle-shot"), &notation),
            }
            if !matches!(prompt, Prompt::Answer(_)) {
                self.buttons(ui, env, requests, session);
            }
        });
        let game = session.game();
        let standing = match game.verdict() {
            Some(Verdict::NotRevealed) if game.mode().is_on_paper() => None,
            Some(verdict) => Some(Remark::new(
                &language.verdict(game, verdict),
                if verdict == Verdict::Verified { Tone::Good } else { Tone::Bad },
            )),
            None => self.hint.as_ref().map(|hint| hint.remark(env, &notation)),
        };
        match self.remark.clone().or(standing) {
            Some(remark) => remark.show(ui, env),
            None if game.mode().is_on_paper() => self.paper.guide(ui, env, game, prompt),
            None if game.moves().len() < 4 && matches!(prompt, Prompt::Shoot(_)) => {
                drop(words::say(ui, env, &tr!(language, "battle-help"), Tone::Aside))
            }
            None => {}
        }
        typed
    }

    fn buttons(&mut self, ui: &mut Ui, env: &Env, requests: &mut Requests, session: &mut Session) {
        let (language, mode) = (env.language, session.game().mode());
        let may_hint = matches!(mode, Mode::Computer(_)) && session.prompt() == Prompt::Shoot(Side::One);
        let pressed = matches!(mode, Mode::Computer(_)) && button_if(ui, env, &Command::Hint.label(language), may_hint);
        if pressed {
            requests.command(Command::Hint);
        }
        if let (Mode::OneScreen, Phase::Turn(side)) = (mode, session.game().phase())
            && button(ui, env, &tr!(language, "battle-peek"))
        {
            self.peek = Some(Peek { side, unveiled: false });
        }
        if mode.is_on_paper() {
            self.paper.buttons(ui, env, session.game());
        }
        self.resigning |= button(ui, env, &Command::Resign.label(language));
    }

    fn after_the_end(&mut self, ui: &mut Ui, env: &Env, requests: &mut Requests, session: &mut Session) {
        let (language, game) = (env.language, session.game());
        let asked = game.pact.as_ref().is_some_and(|pact| pact.wants_rematch);
        let label = match (asked, session.wire().is_some_and(|wire| wire.peer_wants_rematch)) {
            (true, _) => tr!(language, "end-rematch-asked"),
            (false, true) => tr!(language, "end-rematch-accept"),
            (false, false) => tr!(language, "end-rematch"),
        };
        // Someone firing by Enter must not start the next game before seeing how this one ended.
        let rematch = match env.by_keyboard {
            true => button_if(ui, env, &label, !asked),
            false => main_button(ui, env, &label, !asked),
        };
        if button_if(ui, env, &tr!(language, "review-title"), !game.moves().is_empty()) {
            requests.open(Review::new(env, game.clone()));
        }
        if button(ui, env, &tr!(language, "end-print")) {
            requests.command(Command::Print);
        }
        if game.seat(Side::Two) == Seat::Paper && button(ui, env, &tr!(language, "paper-check")) {
            self.paper.begin_reveal(game);
        }
        if rematch {
            session.rematch();
        }
    }

    pub(super) fn confirm_resigning(&mut self, ui: &Ui, env: &Env, session: &mut Session) {
        let (language, game) = (env.language, session.game());
        let loser = match game.phase() {
            Phase::Over(_) => None,
            Phase::Turn(side) => Some(game.mode().you().unwrap_or(side)),
            _ => game.mode().you(),
        };
        let Some(loser) = loser.filter(|_| self.resigning) else {
            self.resigning = false;
            return;
        };
        let consequence = tr!(language, "resign-consequence", name = language.player(game, loser.other()));
        if let Some(agreed) =
            page::confirm(ui.ctx(), env, &tr!(language, "resign-question"), &consequence, &tr!(language, "resign-yes"))
        {
            self.resigning = false;
            agreed.then(|| session.end(Stop::Resigned(loser)));
        }
    }
}
