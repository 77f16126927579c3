//! In practice: how good the fleet on the board is, measured while the player watches.

use crate::coach::{Advice, Improvement, Rater, Rating, Sample, advise, improve};
use crate::draw::{Align, Grid, Ink, Picture, Shape, Weight};
use crate::game::Name;
use crate::rules::{Fleet, Rules};
use crate::session::Task;
use crate::store::{KeptLayout, Layouts};
use crate::text::tr;
use crate::ui::env::Env;
use crate::ui::parts::buttons::{button, button_if, main_button};
use crate::ui::parts::controls::{entered, name_field, progress};
use crate::ui::parts::page;
use crate::ui::parts::paint::paint;
use crate::ui::parts::words::{self, Tone};
use crate::ui::stored;
use crate::ui::view::Requests;
use crate::ui::views::Watch;
use egui::{Rect, Sense, Stroke, Ui, pos2, vec2};

const BATCH: usize = 16;
/// The ships that are numbered on the board.
const FIRST_FOUND: usize = 3;

#[derive(Default)]
pub struct RatingPanel {
    subject: Option<Subject>,
    /// The name being typed for a layout to keep.
    naming: Option<String>,
}

struct Subject {
    fleet: Fleet,
    rating: Option<(Rating, Vec<Advice>)>,
    rater: Task<(Rating, Vec<Advice>)>,
    improving: Improving,
}

enum Improving {
    NotAsked,
    Searching(Task<Option<Improvement>>),
    Found(Improvement),
    NoneFound,
}

impl RatingPanel {
    /// Starts over whenever the fleet is not the one being rated.
    pub fn follow(&mut self, env: &Env, fleet: Option<&Fleet>, rules: &Rules) {
        self.subject.take_if(|subject| Some(&subject.fleet) != fleet);
        let Some(fleet) = fleet else { return };
        let subject = self.subject.get_or_insert_with(|| {
            let (mut rater, rated) = (Rater::new(fleet, rules.announces_length(), 0), fleet.clone());
            let rater = Task::streaming(&env.around.wake, move |progress| {
                while rater.rating().games() < Rater::FULL_GAMES && !progress.is_cancelled() {
                    let played = rater.rating().games();
                    let rating = rater.play(played.clamp(Rater::FIRST_GAMES, BATCH));
                    progress.send((rating.clone(), advise(&rated, rating)));
                }
            });
            Subject { fleet: fleet.clone(), rating: None, rater, improving: Improving::NotAsked }
        });
        subject.rating = subject.rater.latest().or(subject.rating.take());
        if let Improving::Searching(search) = &mut subject.improving
            && let Some(found) = search.take()
        {
            subject.improving = found.map_or(Improving::NoneFound, Improving::Found);
        }
    }

    /// Numbers the ships that are found first, and outlines a proposed move.
    pub fn mark_board(&self, ui: &Ui, env: &Env, grid: Grid) {
        let Some(subject) = &self.subject else { return };
        let mut picture = Picture::default();
        if let Improving::Found(better) = &subject.improving {
            grid.ship(&mut picture, better.to, Ink::Accent);
            picture.add(Shape::Dashes(
                grid.ship_area(better.from).centre(),
                grid.ship_area(better.to).centre(),
                grid.pen().stroke(Ink::Accent),
            ));
        }
        let found = subject.rating.as_ref().map_or(&[][..], |(rating, _)| &rating.found_at);
        for (ship, sample) in found {
            // Ships whose order is within the noise share a number.
            let place =
                1 + found.iter().filter(|other| sample.lead_over(&other.1).is_some_and(|lead| lead > 0.0)).count();
            let is_early = found.iter().any(|other| other.1.lead_over(sample).is_some_and(|lead| lead > 0.0));
            if place <= FIRST_FOUND && is_early {
                let centre = grid.ship_area(*ship).centre();
                picture.add(Shape::Disc { centre, radius: grid.cell * 0.3, ink: Ink::Damage });
                picture.write(place.to_string(), centre, Align::Centre, grid.cell * 0.44, Weight::Bold, Ink::Water);
            }
        }
        paint(ui.painter(), &env.palette, &picture);
    }

    /// Returns the improved fleet, when the player takes it.
    pub fn show(&mut self, ui: &mut Ui, env: &Env, requests: &mut Requests, rules: &Rules) -> Option<Fleet> {
        let language = env.language;
        let Some(subject) = &mut self.subject else {
            words::say(ui, env, &tr!(language, "rating-place-first"), Tone::Aside);
            return None;
        };
        // The buttons come first, since the text under them changes height as the rating is refined.
        ui.horizontal_wrapped(|ui| {
            if button_if(
                ui,
                env,
                &tr!(language, "rating-improve"),
                !matches!(subject.improving, Improving::Searching(_)),
            ) {
                let (fleet, announce) = (subject.fleet.clone(), rules.announces_length());
                let search = Task::streaming(&env.around.wake, move |progress| {
                    progress.send(improve(&fleet, announce, rand::random(), || progress.is_cancelled()))
                });
                subject.improving = Improving::Searching(search);
            }
            if button(ui, env, &tr!(language, "rating-watch")) {
                requests.open(Watch::new(env, subject.fleet.clone(), rules.clone()));
            }
            if button(ui, env, &tr!(language, "rating-keep")) {
                self.naming = Some(String::new());
            }
        });
        let improved = subject.improvement(ui, env, rules);
        page::card(ui, env, |ui| subject.figures(ui, env, rules));
        self.ask_for_name(ui, env, requests);
        improved
    }

    fn ask_for_name(&mut self, ui: &Ui, env: &Env, requests: &mut Requests) {
        let language = env.language;
        let (Some(typed), Some(subject)) = (&mut self.naming, &self.subject) else { return };
        let ((kept, cancelled), dismissed) =
            page::dialog(ui.ctx(), env, &tr!(language, "rating-keep-title"), 340.0, |ui| {
                let name = name_field(ui, typed, &tr!(language, "layouts-name"), f32::INFINITY);
                let by_enter = entered(ui, &name);
                if !by_enter && ui.memory(|memory| memory.focused().is_none()) {
                    name.request_focus();
                }
                ui.horizontal(|ui| {
                    (
                        main_button(ui, env, &tr!(language, "rating-keep-it"), true) || by_enter,
                        button(ui, env, &tr!(language, "cancel")),
                    )
                })
                .inner
            });
        if kept {
            let finished = subject.rating.as_ref().filter(|(rating, _)| rating.games() >= Rater::FULL_GAMES);
            let (typed, rating) = (Name::clipped(typed), finished.map(|(rating, _)| rating.judged().mean()));
            let stored = stored::update(env, requests, |all: &mut Layouts| {
                let name = if typed.is_empty() {
                    Name::clipped(&tr!(language, "layouts-default-name", number = all.layouts.len() + 1))
                } else {
                    typed
                };
                all.layouts.insert(0, KeptLayout { name, fleet: subject.fleet.clone(), rating });
            });
            stored.into_iter().for_each(|_| requests.tell(tr!(language, "rating-kept")));
        }
        self.naming.take_if(|_| kept || cancelled || dismissed);
    }
}

impl Subject {
    fn figures(&self, ui: &mut Ui, env: &Env, rules: &Rules) {
        let language = env.language;
        let games = self.rating.as_ref().map_or(0, |(rating, _)| rating.games());
        ui.spacing_mut().item_spacing.y = 3.0;
        words::line(ui, env, &tr!(language, "rating-title"), Tone::Strong);
        progress(ui, env, &tr!(language, "rating-playing"), games as f32 / Rater::FULL_GAMES as f32);
        let Some((rating, advice)) = &self.rating else {
            words::say(ui, env, &tr!(language, "rating-playing"), Tone::Aside);
            return;
        };
        let range = (rules.setup().roster().cells() as f64, rules.size().cells().len() as f64);
        for (level, sample) in &rating.shots {
            let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::hover());
            page::within(ui, row.with_max_x(row.left() + 72.0), ("level", level), |ui| {
                words::line(ui, env, &language.level(*level), Tone::Plain)
            });
            let figure = Rect::from_x_y_ranges(row.left() + 76.0..=row.left() + 156.0, row.y_range());
            page::within(ui, figure, ("shots", level), |ui| {
                words::line(ui, env, &language.mean_and_spread(sample), Tone::Strong)
            });
            histogram(ui, env, row.with_min_x(figure.right()), sample, range);
        }
        words::say(
            ui,
            env,
            &tr!(language, "rating-method", games = games, least = range.0, most = range.1),
            Tone::Aside,
        );
        ui.add_space(3.0);
        words::say(ui, env, &language.standing(rating.standing()), Tone::Strong);
        let sentences: Vec<_> = advice.iter().map(|&advice| language.advice(advice, rules.notation())).collect();
        words::say(ui, env, &sentences.join(" "), Tone::Plain);
    }

    fn improvement(&self, ui: &mut Ui, env: &Env, rules: &Rules) -> Option<Fleet> {
        let (language, notation) = (env.language, rules.notation());
        let (text, tone) = match &self.improving {
            Improving::NotAsked => return None,
            Improving::Searching(_) => (tr!(language, "improve-searching"), Tone::Aside),
            Improving::NoneFound => (tr!(language, "improve-none"), Tone::Plain),
            Improving::Found(better) => {
                let (gain, error) = (language.decimal(better.gain, 1), language.decimal(better.error, 1));
                (
                    tr!(
                        language,
                        "improve-found",
                        from = notation.ship_name(better.from),
                        to = notation.ship_name(better.to),
                        gain = gain,
                        error = error
                    ),
                    Tone::Good,
                )
            }
        };
        words::announce(&words::say(ui, env, &text, tone));
        match &self.improving {
            Improving::Found(better) => button(ui, env, &tr!(language, "improve-take")).then(|| better.fleet.clone()),
            _ => None,
        }
    }
}

fn histogram(ui: &Ui, env: &Env, rect: Rect, sample: &Sample, (low, high): (f64, f64)) {
    // Whole shots to a bar, or some bars would catch more values than their neighbours.
    let per_bar = ((high - low + 1.0) / 28.0).ceil();
    let bars = ((high - low + 1.0) / per_bar).ceil();
    let counts = sample.histogram(low, low + bars * per_bar - 1.0, bars as usize);
    let (tallest, width) =
        (counts.iter().copied().max().unwrap_or(1).max(1) as f32, rect.width() / counts.len() as f32);
    for (index, count) in counts.into_iter().enumerate() {
        let left = rect.left() + index as f32 * width;
        let bar = Rect::from_min_max(
            pos2(left, rect.bottom() - (rect.height() - 2.0) * count as f32 / tallest),
            pos2(left + width - 1.0, rect.bottom()),
        );
        ui.painter().rect_filled(bar, 0.0, env.palette.ink(Ink::Hatch));
    }
    ui.painter().hline(rect.x_range(), rect.bottom(), Stroke::new(1.0, env.palette.ruling));
}
