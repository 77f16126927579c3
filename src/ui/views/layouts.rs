//! Fleets kept by name.

use super::practice::rules_for;
use crate::coach::Rater;
use crate::game::Name;
use crate::rules::{Fleet, Rules, Symmetry, write_layout};
use crate::session::Task;
use crate::store::{KeptLayout, Layouts};
use crate::text::tr;
use crate::ui::commands::Command;
use crate::ui::env::Env;
use crate::ui::parts::board::thumbnail;
use crate::ui::parts::buttons::{button, named_button};
use crate::ui::parts::controls::name_field;
use crate::ui::parts::page;
use crate::ui::parts::words::{self, Tone};
use crate::ui::stored;
use crate::ui::view::{Request, Requests, View};
use egui::Ui;

const CARD_HEIGHT: f32 = 126.0;

pub struct MyLayouts {
    /// Each with its name as it stands in the text field.
    kept: Vec<(KeptLayout, String)>,
    /// The rules of the fleet being placed, if the list was opened from there.
    placing: Option<Rules>,
    deleted: Vec<(usize, KeptLayout)>,
    rating: Task<(Fleet, f64)>,
}

impl MyLayouts {
    pub fn new(env: &Env, requests: &mut Requests, placing: Option<Rules>) -> Self {
        let stored: Layouts = stored::read(env, requests);
        let unrated: Vec<Fleet> =
            stored.layouts.iter().filter(|kept| kept.rating.is_none()).map(|kept| kept.fleet.clone()).collect();
        let rating = Task::streaming(&env.around.wake, move |progress| {
            for fleet in unrated {
                let mut rater = Rater::new(&fleet, false, 0);
                while rater.play(Rater::FIRST_GAMES).games() < Rater::FULL_GAMES {
                    if progress.is_cancelled() {
                        return;
                    }
                }
                progress.send((fleet, rater.rating().judged().mean()));
            }
        });
        let mut view = Self { kept: Vec::new(), placing, deleted: Vec::new(), rating };
        view.take(stored);
        view
    }

    fn take(&mut self, stored: Layouts) {
        self.kept = stored.layouts.into_iter().map(|kept| (kept.clone(), kept.name.into())).collect();
    }

    fn change(&mut self, env: &Env, requests: &mut Requests, change: impl FnOnce(&mut Vec<KeptLayout>)) -> bool {
        stored::update(env, requests, |stored: &mut Layouts| change(&mut stored.layouts))
            .map(|stored| self.take(stored))
            .is_some()
    }

    /// `None` deletes it.
    fn replace(&mut self, env: &Env, requests: &mut Requests, old: &KeptLayout, new: Option<KeptLayout>) -> bool {
        self.change(env, requests, |all| {
            // Another window may have changed the order.
            if let Some(index) = all.iter().position(|kept| kept.name == old.name && kept.fleet == old.fleet) {
                all.splice(index..=index, new);
            }
        })
    }

    fn card(&mut self, ui: &mut Ui, env: &Env, requests: &mut Requests, index: usize) {
        let Some((kept, typed)) = self.kept.get_mut(index) else { return };
        if !ui.is_rect_visible(
            egui::Rect::from_min_size(ui.cursor().min, egui::vec2(1.0, CARD_HEIGHT)).expand(2.0 * CARD_HEIGHT),
        ) {
            return ui.add_space(CARD_HEIGHT + ui.spacing().item_spacing.y);
        }
        let (language, kept, setup) = (env.language, kept.clone(), kept.fleet.setup());
        let rules = self.placing.clone().unwrap_or_else(|| rules_for(env, setup));
        let mapped = |symmetry| Some(Some(KeptLayout { fleet: kept.fleet.mapped(symmetry), ..kept.clone() }));
        let (mut replacement, mut used, mut copied) = (None, false, false);
        page::card(ui, env, |ui| {
            ui.horizontal_top(|ui| {
                ui.set_min_height(CARD_HEIGHT - 22.0);
                thumbnail(ui, env, setup.size(), CARD_HEIGHT - 22.0, |sea| sea.ships(kept.fleet.ships()));
                ui.add_space(6.0);
                ui.vertical(|ui| {
                    if name_field(ui, typed, &tr!(language, "layouts-name"), 320.0).lost_focus()
                        && Name::clipped(typed) != kept.name
                    {
                        replacement = Some(Some(KeptLayout { name: Name::clipped(typed), ..kept.clone() }));
                    }
                    let rating = kept.rating.map_or_else(
                        || tr!(language, "rating-playing"),
                        |shots| tr!(language, "layouts-rating", shots = language.decimal(shots, 1)),
                    );
                    words::line(ui, env, &format!("{rating} · {}", language.board_size(setup.size())), Tone::Plain);
                    ui.add_space(6.0);
                    ui.horizontal(|ui| {
                        let mut action = |label: String| {
                            named_button(ui, env, &label, &format!("{label}: {}", kept.name.as_str()), true)
                        };
                        used = action(if self.placing.is_some() {
                            tr!(language, "layouts-use")
                        } else {
                            tr!(language, "layouts-practise")
                        });
                        let changes = [
                            (tr!(language, "layouts-mirror"), mapped(Symmetry::MIRROR)),
                            (tr!(language, "layouts-turn"), mapped(Symmetry::turn(setup.size()))),
                        ];
                        changes.into_iter().for_each(|(label, change)| {
                            replacement = change.filter(|_| action(label)).or(replacement.take())
                        });
                        copied = action(tr!(language, "copy"));
                        replacement = action(tr!(language, "delete")).then_some(None).or(replacement.take());
                    });
                });
            });
        });
        if copied {
            ui.ctx().copy_text(write_layout(kept.fleet.ships(), rules.notation()));
            requests.tell(tr!(language, "place-copied"));
        }
        if used {
            requests.push(Request::UseLayout(kept.fleet.clone()));
        }
        if let Some(new) = replacement
            && self.replace(env, requests, &kept, new.clone())
            && new.is_none()
        {
            self.deleted.push((index, kept));
        }
    }
}

impl View for MyLayouts {
    fn show(&mut self, ui: &mut Ui, env: &Env, requests: &mut Requests) {
        let language = env.language;
        if let Some((fleet, shots)) = (!ui.ctx().text_edit_focused()).then(|| self.rating.take()).flatten() {
            let is_image = |kept: &&mut KeptLayout| {
                Symmetry::all(fleet.setup().size()).any(|symmetry| fleet.mapped(symmetry) == kept.fleet)
            };
            self.change(env, requests, |all| {
                all.iter_mut().filter(is_image).for_each(|kept| kept.rating = Some(shots))
            });
            ui.ctx().request_repaint();
        }
        let mut page = page::heading(ui, env, requests, &tr!(language, "layouts-title"), page::WIDTH);
        let mut undo = false;
        if let Some((_, last)) = self.deleted.last() {
            let strip = page::cut_bottom(&mut page, 40.0);
            undo |= page::from_right(ui, strip, "deleted", |ui| {
                let undo = button(ui, env, &tr!(language, "layouts-restore"));
                words::announce(&words::line(
                    ui,
                    env,
                    &tr!(language, "layouts-deleted", name = last.name.as_str()),
                    Tone::Plain,
                ));
                undo
            });
        }
        if undo {
            requests.command(Command::Undo);
        }
        page::scrolling(ui, page, "layouts", |ui| {
            let fits =
                |kept: &KeptLayout| self.placing.as_ref().is_none_or(|rules| rules.setup() == kept.fleet.setup());
            let listed: Vec<usize> = (0..self.kept.len()).filter(|&index| fits(&self.kept[index].0)).collect();
            if listed.is_empty() {
                let why = if self.kept.is_empty() {
                    tr!(language, "layouts-none")
                } else {
                    tr!(language, "layouts-none-fit")
                };
                page::card(ui, env, |ui| words::say(ui, env, &why, Tone::Plain));
            }
            for index in listed {
                ui.push_id(index, |ui| self.card(ui, env, requests, index));
            }
        });
    }

    fn commands(&self) -> Vec<Command> {
        if self.deleted.is_empty() { Vec::new() } else { vec![Command::Undo] }
    }

    fn run(&mut self, _: Command, _: &egui::Context, env: &Env, requests: &mut Requests) {
        if let Some((index, kept)) = self.deleted.pop() {
            self.change(env, requests, |all| all.insert(index.min(all.len()), kept));
        }
    }
}
