//! The buttons and remarks under the boards.

use super::Battle;
use crate::game::{Side, Verdict};
use crate::rules::Cell;
use crate::session::{Act, Prompt, Rematch, Session};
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
        let mut commands = self.paper.commands(session);
        if !self.paper.is_checking() {
            let own = [(Command::Hint, Act::Hint), (Command::Resign, Act::Resign)];
            commands.extend(own.into_iter().filter(|&(_, act)| session.allows(act)).map(|(command, _)| command));
        }
        commands
    }

    pub fn run(&mut self, command: Command, context: &egui::Context, env: &Env, session: &mut Session) {
        match command {
            Command::Hint => self.toggle_hint(env, session),
            Command::Resign => self.resigning = true,
            _ => self.paper.run(command, context, env, session),
        }
    }

    fn toggle_hint(&mut self, env: &Env, session: &mut Session) {
        if self.hint.take().is_none()
            && let Ok(side) = session.take_hint()
        {
            self.hint = Some(Hint::new(env, session.game().known(side)));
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
                Prompt::Shoot(Side::Two) if session.offers(Act::HideShips) => {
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
            Some(Verdict::NotRevealed) if session.view().is_on_paper() => None,
            Some(verdict) => Some(Remark::new(
                &language.verdict(game, verdict),
                if verdict == Verdict::Verified { Tone::Good } else { Tone::Bad },
            )),
            None => self.hint.as_ref().map(|hint| hint.remark(env, &notation)),
        };
        match self.remark.clone().or(standing) {
            Some(remark) => remark.show(ui, env),
            None if session.view().is_on_paper() => self.paper.guide(ui, env, session),
            None if game.moves().len() < 4 && matches!(prompt, Prompt::Shoot(_)) => {
                drop(words::say(ui, env, &tr!(language, "battle-help"), Tone::Aside))
            }
            None => {}
        }
        typed
    }

    fn buttons(&mut self, ui: &mut Ui, env: &Env, requests: &mut Requests, session: &mut Session) {
        let language = env.language;
        if session.offers(Act::Hint) && button_if(ui, env, &Command::Hint.label(language), session.allows(Act::Hint)) {
            requests.command(Command::Hint);
        }
        if let Some((side, _)) = session.peek()
            && button(ui, env, &tr!(language, "battle-peek"))
        {
            self.peek = Some(Peek { side, unveiled: false });
        }
        self.paper.buttons(ui, env, session);
        self.resigning |= button(ui, env, &Command::Resign.label(language));
    }

    fn after_the_end(&mut self, ui: &mut Ui, env: &Env, requests: &mut Requests, session: &mut Session) {
        let (language, game) = (env.language, session.game());
        let label = match session.view().rematch {
            Rematch::AskedByUs => tr!(language, "end-rematch-asked"),
            Rematch::AskedByThem => tr!(language, "end-rematch-accept"),
            Rematch::NotAsked => tr!(language, "end-rematch"),
        };
        // Someone firing by Enter must not start the next game before seeing how this one ended.
        let rematch = match env.by_keyboard {
            true => button_if(ui, env, &label, session.allows(Act::Rematch)),
            false => main_button(ui, env, &label, session.allows(Act::Rematch)),
        };
        if button_if(ui, env, &tr!(language, "review-title"), !game.moves().is_empty()) {
            requests.open(Review::new(env, game.clone()));
        }
        if button(ui, env, &tr!(language, "end-print")) {
            requests.command(Command::Print);
        }
        if session.allows(Act::CheckFleet) && button(ui, env, &tr!(language, "paper-check")) {
            self.paper.begin_check(game);
        }
        if rematch {
            session.rematch().ok();
        }
    }

    pub(super) fn confirm_resigning(&mut self, ui: &Ui, env: &Env, session: &mut Session) {
        let (language, game) = (env.language, session.game());
        let Some(loser) = session.resigner().filter(|_| self.resigning) else {
            self.resigning = false;
            return;
        };
        let consequence = tr!(language, "resign-consequence", name = language.player(game, loser.other()));
        if let Some(agreed) =
            page::confirm(ui.ctx(), env, &tr!(language, "resign-question"), &consequence, &tr!(language, "resign-yes"))
        {
            self.resigning = false;
            if agreed {
                session.resign().ok();
            }
        }
    }
}
