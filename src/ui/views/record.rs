use crate::game::Name;
use crate::store::{Records, Standing};
use crate::text::tr;
use crate::ui::env::Env;
use crate::ui::parts::buttons::named_button;
use crate::ui::parts::page;
use crate::ui::parts::words::{self, Tone};
use crate::ui::stored;
use crate::ui::theme::GAP;
use crate::ui::view::{Requests, View};
use egui::{Rect, Ui, vec2};

/// Where each column starts, as a share of the width.
const COLUMNS: [f32; 7] = [0.0, 0.26, 0.6, 0.7, 0.8, 0.9, 1.0];

pub struct Record {
    records: Records,
    resetting: Option<Name>,
}

fn shown_name(env: &Env, name: &Name) -> String {
    if name.is_empty() { tr!(env.language, "record-no-name") } else { name.as_str().to_owned() }
}

impl Record {
    pub fn new(env: &Env, requests: &mut Requests) -> Self {
        Self { records: stored::read(env, requests), resetting: None }
    }
}

impl View for Record {
    fn show(&mut self, ui: &mut Ui, env: &Env, requests: &mut Requests) {
        let language = env.language;
        let page = page::heading(ui, env, requests, &tr!(language, "record-title"), page::WIDTH);
        self.records.standings.sort_by(|one, other| {
            (&one.name, one.against, one.hinted).cmp(&(&other.name, other.against, other.hinted))
        });
        page::scrolling(ui, page, "record", |ui| {
            if self.records.standings.is_empty() {
                page::card(ui, env, |ui| words::say(ui, env, &tr!(language, "record-empty"), Tone::Plain));
            } else {
                words::say(ui, env, &tr!(language, "record-about"), Tone::Aside);
            }
            for standings in self.records.standings.chunk_by(|one, other| one.name == other.name) {
                let name = shown_name(env, &standings[0].name);
                ui.add_space(GAP);
                ui.horizontal(|ui| {
                    words::subtitle(ui, env, &name);
                    if named_button(
                        ui,
                        env,
                        &tr!(language, "record-reset"),
                        &format!("{}: {name}", tr!(language, "record-reset")),
                        true,
                    ) {
                        self.resetting = Some(standings[0].name.clone());
                    }
                });
                page::card(ui, env, |ui| table(ui, env, standings));
            }
        });
        let Some(name) = &self.resetting else { return };
        let consequence = tr!(language, "record-reset-consequence", name = shown_name(env, name));
        if let Some(agreed) = page::confirm(
            ui.ctx(),
            env,
            &tr!(language, "record-reset-question"),
            &consequence,
            &tr!(language, "record-reset"),
        ) {
            if let Some(records) =
                agreed.then(|| stored::update(env, requests, |records: &mut Records| records.reset(name))).flatten()
            {
                self.records = records;
            }
            self.resetting = None;
        }
    }
}

fn table(ui: &mut Ui, env: &Env, standings: &[Standing]) {
    let language = env.language;
    let heads = [
        tr!(language, "player-opponent"),
        tr!(language, "new-rules"),
        tr!(language, "record-games"),
        tr!(language, "record-wins"),
        tr!(language, "record-best"),
        tr!(language, "record-average"),
    ];
    let rows = standings.iter().map(|standing| {
        let against = standing.against.map_or_else(|| tr!(language, "record-person"), |level| language.level(level));
        [
            if standing.hinted { tr!(language, "record-hinted", against = against) } else { against },
            language.rules_name(&standing.rules),
            standing.games.to_string(),
            standing.wins.to_string(),
            standing.best().map_or("—".to_owned(), |shots| shots.to_string()),
            standing.average().map_or("—".to_owned(), |shots| language.decimal(shots, 1)),
        ]
    });
    for (number, row) in std::iter::once(heads).chain(rows).enumerate() {
        let line = ui.available_rect_before_wrap();
        let mut height: f32 = 0.0;
        for (column, text) in row.iter().enumerate() {
            let at = |share: f32| line.left() + share * line.width();
            let cell = Rect::from_x_y_ranges(
                at(COLUMNS[column])..=at(COLUMNS[column + 1]) - if column < 2 { GAP * 2.0 } else { GAP / 2.0 },
                line.y_range(),
            );
            let tone = if number == 0 { Tone::Aside } else { Tone::Plain };
            height = height
                .max(page::within(ui, cell, (number, column), |ui| words::say(ui, env, text, tone)).rect.height());
        }
        ui.allocate_space(vec2(line.width(), height));
    }
}
