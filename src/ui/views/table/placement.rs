//! The placement view, before a battle or for practice.

use crate::game::{Mode, Side};
use crate::rules::Draft;
use crate::session::Session;
use crate::text::tr;
use crate::ui::env::Env;
use crate::ui::parts::buttons::{button, main_button};
use crate::ui::parts::editor::Editor;
use crate::ui::parts::page;
use crate::ui::parts::words::{self, Tone};
use crate::ui::theme::GAP;
use crate::ui::view::Requests;
use crate::ui::views::rating::RatingPanel;
use crate::ui::views::{Drills, MyLayouts, NewGameView};
use egui::{Rect, Ui};

pub struct Placing {
    pub side: Side,
    pub editor: Editor,
    pub rating: RatingPanel,
}

impl Placing {
    pub fn new(side: Side, draft: Draft, may_copy: bool) -> Self {
        let mut editor = Editor::new(draft);
        editor.may_copy = may_copy;
        Self { side, editor, rating: RatingPanel::default() }
    }

    pub fn show(&mut self, ui: &mut Ui, env: &Env, requests: &mut Requests, mut rect: Rect, session: &mut Session) {
        let (language, game) = (env.language, session.game());
        let (rules, practice) = (game.rules().clone(), session.view().is_practice);
        let title = match game.you() {
            _ if practice => tr!(language, "mode-practice"),
            None => tr!(language, "place-title-for", name = language.player(game, self.side)),
            Some(_) => tr!(language, "place-title"),
        };
        let heading = page::cut_top(&mut rect, page::HEADING_HEIGHT);
        page::within(ui, heading, "heading", |ui| words::announce(&words::title(ui, env, &title)));

        let shown = self.editor.show_board(ui, env, requests, rect, &tr!(language, "board-my-ships"), rules.notation());
        let fleet = self.editor.draft().to_fleet().ok();
        let mut ready = false;
        if practice {
            self.rating.follow(env, fleet.as_ref(), &rules);
            if !self.editor.is_holding() {
                self.rating.mark_board(ui, env, shown.grid);
            }
        }
        // In practice there are buttons in the heading to keep clear of.
        let side = shown.side.with_min_y(shown.side.top() + if practice { GAP / 2.0 } else { 0.0 });
        page::scrolling(ui, side, "fleet", |ui| {
            let tray = |editor: &mut Editor, ui: &mut Ui, env: &Env| {
                editor.show_tray(ui, env, rules.setup().roster(), shown.grid.cell * 0.9, shown.side.height() * 0.45);
                ui.add_space(GAP);
            };
            if !practice {
                tray(&mut self.editor, ui, env);
            }
            self.editor.show_buttons(ui, env, true, |ui| {
                if button(ui, env, &tr!(language, "layouts-title")) {
                    let layouts = MyLayouts::new(env, requests, Some(rules.clone()));
                    requests.open(layouts);
                }
            });
            ui.add_space(GAP / 2.0);
            if practice {
                // The rating takes the tray's room once every ship is placed, and no button moves.
                if fleet.is_none() {
                    tray(&mut self.editor, ui, env);
                }
                self.rating
                    .show(ui, env, requests, &rules)
                    .into_iter()
                    .for_each(|improved| self.editor.set(improved.as_draft().clone()));
            } else {
                ui.add_space(GAP * 2.0);
                let label = if game.you().is_none() && self.side == Side::One {
                    tr!(language, "place-done")
                } else {
                    tr!(language, "place-to-battle")
                };
                ready = main_button(ui, env, &label, fleet.is_some() && !self.editor.is_holding());
                if fleet.is_none() {
                    words::say(
                        ui,
                        env,
                        &tr!(language, "place-ships-left", ships = self.editor.draft().remaining().ships()),
                        Tone::Aside,
                    );
                }
            }
        });
        if practice {
            page::from_right(ui, page::beside_title(heading), "more", |ui| {
                if button(ui, env, &tr!(language, "drills-title")) {
                    requests.open(Drills::new());
                }
                if button(ui, env, &tr!(language, "practice-rules")) {
                    requests.open(NewGameView::new(env, Some(Mode::Practice)));
                }
            });
        }
        if session.view().draft != Some(self.editor.draft()) && session.set_draft(self.editor.draft().clone()).is_ok() {
            ui.ctx().request_repaint();
        }
        if ready && let Err(error) = session.ready() {
            requests.warn(language.move_error(&error, rules.notation()));
        }
    }
}
