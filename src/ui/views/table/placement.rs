//! The placement view, before a battle or for practice.

use super::rating::RatingPanel;
use crate::game::{Mode, Placement, Side};
use crate::rules::Draft;
use crate::session::Session;
use crate::text::tr;
use crate::ui::parts::controls::{button, main_button};
use crate::ui::parts::editor::Editor;
use crate::ui::parts::page;
use crate::ui::parts::words::{self, Tone};
use crate::ui::screen::Screen;
use crate::ui::shell::{Action, Shell};
use crate::ui::theme::GAP;
use crate::ui::views::{Drills, MyLayouts, NewGameView};
use egui::{Rect, Ui};

pub struct Placing {
    pub side: Side,
    pub editor: Editor,
    rating: RatingPanel,
}

impl Placing {
    pub fn new(side: Side, draft: Draft, mode: Mode) -> Self {
        let mut editor = Editor::new(draft);
        editor.may_copy = mode != Mode::OneScreen;
        Self { side, editor, rating: RatingPanel::default() }
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, mut rect: Rect, session: &mut Session) {
        let (language, game) = (shell.language, session.game());
        let (rules, practice) = (game.rules().clone(), game.mode() == Mode::Practice);
        let title = match game.mode() {
            Mode::Practice => tr!(language, "mode-practice"),
            Mode::OneScreen => tr!(language, "place-title-for", name = language.player(game, self.side)),
            _ => tr!(language, "place-title"),
        };
        let heading = page::cut_top(&mut rect, page::HEADING_HEIGHT);
        page::within(ui, heading, "heading", |ui| words::announce(&words::title(ui, shell, &title)));

        let shown = self.editor.show_board(ui, shell, rect, &tr!(language, "board-my-ships"), rules.notation());
        let fleet = self.editor.draft().to_fleet().ok();
        let mut ready = false;
        if practice {
            self.rating.follow(shell, fleet.as_ref(), &rules);
            if !self.editor.is_holding() {
                self.rating.mark_board(ui, shell, shown.grid);
            }
        }
        // In practice there are buttons in the heading to keep clear of.
        let side = shown.side.with_min_y(shown.side.top() + if practice { GAP / 2.0 } else { 0.0 });
        page::scrolling(ui, side, "fleet", |ui| {
            let tray = |editor: &mut Editor, ui: &mut Ui, shell: &Shell| {
                editor.show_tray(ui, shell, rules.setup().roster(), shown.grid.cell * 0.9, shown.side.height() * 0.45);
                ui.add_space(GAP);
            };
            if !practice {
                tray(&mut self.editor, ui, shell);
            }
            self.editor.show_buttons(ui, shell, true, |ui, shell| {
                if button(ui, shell, &tr!(language, "layouts-title")) {
                    let layouts = MyLayouts::new(shell, Some(rules.clone()));
                    shell.ask(Action::Show(Screen::Layouts(layouts.into())));
                }
            });
            ui.add_space(GAP / 2.0);
            if practice {
                // The rating takes the tray's room once every ship is placed, and no button moves.
                if fleet.is_none() {
                    tray(&mut self.editor, ui, shell);
                }
                self.rating
                    .show(ui, shell, &rules)
                    .into_iter()
                    .for_each(|improved| self.editor.set(improved.as_draft().clone()));
            } else {
                ui.add_space(GAP * 2.0);
                let label = if game.mode() == Mode::OneScreen && self.side == Side::One {
                    tr!(language, "place-done")
                } else {
                    tr!(language, "place-to-battle")
                };
                ready = main_button(ui, shell, &label, fleet.is_some() && !self.editor.is_holding());
                if fleet.is_none() {
                    words::say(
                        ui,
                        shell,
                        &tr!(language, "place-ships-left", ships = self.editor.draft().remaining().ships()),
                        Tone::Aside,
                    );
                }
            }
        });
        if practice {
            page::from_right(ui, page::beside_title(heading), "more", |ui| {
                if button(ui, shell, &tr!(language, "drills-title")) {
                    shell.ask(Action::Show(Screen::Drills(Drills::new().into())));
                }
                if button(ui, shell, &tr!(language, "practice-rules")) {
                    shell.ask(Action::Show(Screen::NewGame(NewGameView::new(shell, Some(Mode::Practice)).into())));
                }
            });
        }
        if !matches!(session.game().placement(self.side), Placement::Draft(saved) if saved == self.editor.draft()) {
            session.set_draft(self.editor.draft().clone());
            ui.ctx().request_repaint();
        }
        if ready && let Err(error) = session.ready() {
            shell.warn(language.fleet_error(error, rules.notation()));
        }
    }
}
