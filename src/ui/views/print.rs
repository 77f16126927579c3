//! Choosing a sheet, with a preview drawn from the same shapes as the PDF.

use super::practice::usual_rules;
use crate::game::{Game, Phase, Side};
use crate::print::{Fleets, Page, Paper, PerPage, SheetError, SheetOptions, Sheets, record_pages};
use crate::rules::{Setup, Ship};
use crate::session::Task;
use crate::text::{Language, tr};
use crate::ui::env::Env;
use crate::ui::parts::buttons::{button, button_if, main_button};
use crate::ui::parts::controls::{checkbox, chips};
use crate::ui::parts::page;
use crate::ui::parts::paint::paint_scaled;
use crate::ui::parts::rules_form::RulesEditor;
use crate::ui::parts::words::{self, Remark, Tone};
use crate::ui::theme::{CONTROL_HEIGHT, GAP};
use crate::ui::view::{PageSource, Request, Requests, View};
use egui::emath::TSTransform;
use egui::{Color32, DragValue, Rect, Role, Sense, Stroke, Ui, WidgetInfo, vec2};
use std::rc::Rc;

#[derive(Clone, Copy, PartialEq)]
enum Content {
    Blank,
    Random,
    Edited,
    Record,
}

/// The first page, and the side of its cells in millimetres.
type Drawn = Result<(Page, f32), SheetError>;

pub struct Print {
    content: Content,
    paper: Paper,
    per_page: PerPage,
    pages: usize,
    language: Language,
    rules: RulesEditor,
    rules_line: bool,
    legend: bool,
    seed: u64,
    /// The layout being edited, unless it is a secret.
    edited: Option<(Setup, Vec<Ship>)>,
    finished: Option<Game>,
    /// The finished game's pages, and the language and paper that they are for.
    record: Option<(Language, Paper, Rc<[Page]>)>,
    /// The first page, which stays up while the next one is drawn.
    preview: Option<Page>,
    drawing: Option<(SheetOptions, Task<Drawn>)>,
    /// The side of a cell in millimetres, or why the sheets do not fit.
    fit: Option<Result<f32, SheetError>>,
}

impl Print {
    pub fn new(env: &Env, game: Option<&Game>) -> Self {
        let rules = game.map_or_else(|| usual_rules(env), |game| game.rules().clone());
        let placing =
            game.filter(|game| game.phase() == Phase::Placing(Side::One) && !game.open_ships(Side::One).is_empty());
        let finished = game.filter(|game| game.outcome().is_some()).cloned();
        let lettering_chosen = *rules.notation().lettering() != env.language.lettering();
        Self {
            content: if finished.is_some() { Content::Record } else { Content::Blank },
            paper: Paper::of_system(),
            per_page: PerPage::USUAL,
            pages: 1,
            language: env.language,
            rules: RulesEditor::new((&rules).into(), env.settings.new_game.custom_rules.clone(), lettering_chosen),
            rules_line: true,
            legend: true,
            seed: rand::random(),
            edited: placing.map(|game| (rules.setup(), game.open_ships(Side::One).to_vec())),
            finished,
            record: None,
            preview: None,
            drawing: None,
            fit: None,
        }
    }

    fn record(&mut self) -> Option<Rc<[Page]>> {
        let game = self.finished.as_ref().filter(|_| self.content == Content::Record)?;
        let (language, paper) = (self.language, self.paper);
        self.record.take_if(|record| (record.0, record.1) != (language, paper));
        Some(self.record.get_or_insert_with(|| (language, paper, record_pages(game, language, paper).into())).2.clone())
    }

    /// Says how the sheets stand, and returns their options if they can be printed.
    fn options(&mut self, ui: &mut Ui, env: &Env) -> Option<SheetOptions> {
        let language = env.language;
        let rules = self
            .rules
            .rules(env)?
            .inspect_err(|error| Remark::new(&language.rules_error(error), Tone::Bad).show(ui, env))
            .ok()?;
        let fleets = match (self.content, &self.edited) {
            (Content::Random, _) => Fleets::Random { seed: self.seed },
            (Content::Edited, Some((setup, ships))) if *setup == rules.setup() => Fleets::Given(ships.clone()),
            (Content::Edited, _) => {
                Remark::new(&tr!(language, "print-other-board"), Tone::Bad).show(ui, env);
                return None;
            }
            _ => Fleets::Blank,
        };
        let Self { language: printed_in, paper, per_page, pages, rules_line, legend, .. } = *self;
        let options = SheetOptions { rules, language: printed_in, paper, per_page, pages, rules_line, legend, fleets };
        self.drawing.take_if(|drawing| drawing.0 != options);
        let (_, drawing) = self.drawing.get_or_insert_with(|| {
            let wanted = options.clone();
            (
                options.clone(),
                env.spawn(move || Sheets::new(wanted).map(|sheets| (sheets.page(0), sheets.cell_millimetres()))),
            )
        });
        if let Some(drawn) = drawing.take() {
            self.fit = Some(drawn.as_ref().map(|drawn| drawn.1).map_err(|&error| error));
            self.preview = drawn.ok().map(|drawn| drawn.0).or(self.preview.take());
        }
        let cell = self.fit?.inspect_err(|error| Remark::new(&error.worded(language), Tone::Bad).show(ui, env)).ok()?;
        let note = if self.content == Content::Blank {
            tr!(language, "print-two-sheets")
        } else {
            tr!(language, "print-page-each")
        };
        words::say(
            ui,
            env,
            &tr!(language, "print-cell", size = language.decimal(cell.into(), 1), note = note),
            Tone::Aside,
        );
        Some(options)
    }

    fn choices(&mut self, ui: &mut Ui, env: &Env) {
        let language = env.language;
        let contents = [
            Some((Content::Blank, tr!(language, "print-blank"))),
            Some((Content::Random, tr!(language, "print-random"))),
            self.edited.as_ref().map(|_| (Content::Edited, tr!(language, "print-edited"))),
            self.finished.as_ref().map(|_| (Content::Record, tr!(language, "print-record"))),
        ];
        if chips(ui, env, &mut self.content, contents.into_iter().flatten()) && self.content == Content::Random {
            (self.pages, self.seed) = (self.pages.max(2), rand::random());
        }
        ui.add_space(GAP / 2.0);
        let labelled = |ui: &mut Ui, label: String, control: &mut dyn FnMut(&mut Ui)| {
            ui.allocate_ui_with_layout(
                vec2(ui.available_width(), CONTROL_HEIGHT),
                egui::Layout::left_to_right(egui::Align::Center),
                |ui| {
                    ui.spacing_mut().interact_size.y = CONTROL_HEIGHT;
                    ui.allocate_ui_with_layout(
                        vec2(128.0, CONTROL_HEIGHT),
                        egui::Layout::left_to_right(egui::Align::Center),
                        |ui| {
                            ui.set_width(128.0);
                            words::line(ui, env, &label, Tone::Plain)
                        },
                    );
                    control(ui);
                },
            );
        };
        labelled(ui, tr!(language, "print-paper"), &mut |ui| {
            _ = chips(ui, env, &mut self.paper, [(Paper::A4, "A4".to_owned()), (Paper::Letter, "Letter".to_owned())])
        });
        labelled(ui, tr!(language, "print-language"), &mut |ui| {
            _ = chips(ui, env, &mut self.language, Language::ALL.map(|language| (language, language.own_name())))
        });
        if self.content == Content::Record {
            return;
        }
        labelled(ui, tr!(language, "print-per-page"), &mut |ui| {
            _ = chips(ui, env, &mut self.per_page, PerPage::ALL.map(|sheets| (sheets, sheets.get().to_string())))
        });
        labelled(ui, tr!(language, "print-pages"), &mut |ui| {
            ui.add_sized([64.0, 28.0], DragValue::new(&mut self.pages).range(1..=Sheets::MAX_PAGES).speed(0.1))
                .accessible_name(tr!(language, "print-pages"));
        });
        ui.horizontal(|ui| {
            checkbox(ui, env, &mut self.rules_line, tr!(language, "print-rules-line"));
            ui.add_space(GAP);
            checkbox(ui, env, &mut self.legend, tr!(language, "print-legend"));
        });
        ui.add_space(GAP / 2.0);
        words::subtitle(ui, env, &tr!(language, "new-rules"));
        self.rules.follow(self.language);
        self.rules.show(ui, env);
    }
}

impl View for Print {
    fn show(&mut self, ui: &mut Ui, env: &Env, requests: &mut Requests) {
        let language = env.language;
        let page = page::heading(ui, env, requests, &tr!(language, "print-title"), 1200.0);
        let (left, mut right) = page::columns(page, 380.0);
        page::scrolling(ui, left, "choices", |ui| self.choices(ui, env));
        let (buttons, status) = (page::cut_bottom(&mut right, 38.0), page::cut_bottom(&mut right, 44.0));

        let record = self.record();
        let options = record
            .is_none()
            .then(|| {
                page::within(ui, status.translate(vec2(0.0, GAP / 2.0)), "status", |ui| {
                    ui.vertical_centered(|ui| self.options(ui, env)).inner
                })
            })
            .flatten();
        if let Some(first) = record.as_ref().map_or(self.preview.as_ref(), |pages| pages.first()) {
            preview(ui, env, right, first, record.is_some() || options.is_some());
        }
        let ready = record.is_some() || options.is_some();
        let (print, save) = page::from_right(ui, buttons, "buttons", |ui| {
            let pressed = (
                main_button(ui, env, &tr!(language, "print-print"), ready),
                button_if(ui, env, &tr!(language, "print-save"), ready),
            );
            if let (Some(Err(SheetError::TooSmall(fits))), None) = (self.fit, &record)
                && button(ui, env, &tr!(language, "print-take-nearest", sheets = fits.get()))
            {
                self.per_page = fits;
            }
            pressed
        });
        if print || save {
            let sheets = options.and_then(|options| Sheets::new(options).ok());
            let blanks = (0..self.pages).filter_map(move |number| Some(sheets.as_ref()?.page(number)));
            let pages: PageSource =
                Box::new(record.map_or_else(Vec::new, |pages| pages.to_vec()).into_iter().chain(blanks));
            requests.push(if print {
                Request::PrintPdf(pages, self.language)
            } else {
                Request::SavePdf(pages, self.language)
            });
        }
    }
}

/// A page that is not `current` is faded: it shows the last choices that worked.
fn preview(ui: &Ui, env: &Env, room: Rect, page: &Page, current: bool) {
    let scale = (room.size() / vec2(page.width, page.height)).min_elem();
    let sheet = Rect::from_center_size(room.center(), vec2(page.width, page.height) * scale);
    ui.interact(sheet, egui::Id::unique("preview"), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!(env.language, "print-preview")));
    ui.painter().add(ui.visuals().popup_shadow.as_shape(sheet, 0.0));
    ui.painter().rect(sheet, 0.0, Color32::WHITE, Stroke::new(1.0, env.palette.ruling), egui::StrokeKind::Outside);
    let grey = |ink: crate::draw::Ink| Color32::from_gray(if current { ink.grey() } else { ink.grey().max(215) });
    paint_scaled(ui.painter(), &page.picture, TSTransform::new(sheet.min.to_vec2(), scale), grey);
}
