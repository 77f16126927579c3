//! Text on the page. The letter of a cell's name is set apart, since З and 3 look alike.

use crate::draw::Weight;
use crate::ui::env::Env;
use crate::ui::theme::{BODY, SMALL, SMALLEST, SUBTITLE, TITLE, font};
use egui::text::{LayoutJob, TextWrapping};
use egui::{Color32, Label, Response, TextFormat, Ui};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Strong,
    Aside,
    Good,
    Bad,
}

/// A line that a view keeps showing until something else happens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    text: String,
    tone: Tone,
}

impl Remark {
    pub fn new(text: &str, tone: Tone) -> Self {
        Self { text: sentence(text), tone }
    }

    pub fn height(&self, ui: &Ui, env: &Env, width: f32) -> f32 {
        height(ui, env, &self.text, self.tone, width)
    }

    pub fn show(&self, ui: &mut Ui, env: &Env) {
        announce(&say(ui, env, &self.text, self.tone));
    }
}

/// Starts with a capital and ends with a stop.
pub fn sentence(text: &str) -> String {
    let stop = if text.ends_with(['.', '!', '?', '…']) { "" } else { "." };
    capitalised(text) + stop
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn styled(text: &str, size: f32, weight: Weight, colour: Color32) -> LayoutJob {
    let mut job = LayoutJob::default();
    let format = |weight| TextFormat::simple(font(size, weight), colour);
    let (mut start, mut before) = (0, ' ');
    for (at, letter) in text.char_indices() {
        let number = at + letter.len_utf8();
        let digits = text[number..].bytes().take_while(u8::is_ascii_digit).count();
        if letter.is_uppercase() && !before.is_alphanumeric() && digits > 0 {
            job.append(&text[start..at], 0.0, format(weight));
            job.append(&text[at..number], 0.0, format(Weight::Bold));
            start = number + digits;
            job.append(&text[number..start], size * 0.11, format(Weight::Regular));
        }
        before = letter;
    }
    job.append(&text[start..], 0.0, format(weight));
    job
}

/// One line that shrinks to fit `width`, and is cut short only when that is not enough.
pub fn fitted(ui: &Ui, text: &str, size: f32, weight: Weight, colour: Color32, width: f32) -> LayoutJob {
    let least = (size * 0.7).max(SMALLEST);
    let mut jobs = (0u8..)
        .map(|step| size - f32::from(step))
        .take_while(|&size| size > least)
        .map(|size| styled(text, size, weight, colour));
    let fitting = jobs.find(|job| ui.painter().layout_job(job.clone()).size().x <= width);
    fitting.unwrap_or_else(|| LayoutJob {
        wrap: TextWrapping::truncate_at_width(width),
        ..styled(text, least, weight, colour)
    })
}

fn lettering(env: &Env, tone: Tone) -> (f32, Weight, Color32) {
    let palette = &env.palette;
    match tone {
        Tone::Plain => (BODY, Weight::Regular, palette.pen),
        Tone::Strong => (BODY, Weight::Bold, palette.pen),
        Tone::Aside => (SMALL, Weight::Regular, palette.pencil),
        Tone::Good => (BODY, Weight::Regular, palette.accent),
        Tone::Bad => (BODY, Weight::Regular, palette.damage),
    }
}

pub fn toned(env: &Env, text: &str, tone: Tone) -> LayoutJob {
    let (size, weight, colour) = lettering(env, tone);
    styled(text, size, weight, colour)
}

pub fn say(ui: &mut Ui, env: &Env, text: &str, tone: Tone) -> Response {
    ui.add(Label::new(toned(env, text, tone)).wrap())
}

/// How tall [`say`] would be in this width.
pub fn height(ui: &Ui, env: &Env, text: &str, tone: Tone, width: f32) -> f32 {
    let mut job = toned(env, text, tone);
    job.wrap.max_width = width;
    ui.painter().layout_job(job).size().y
}

fn one_line(ui: &mut Ui, text: &str, (size, weight, colour): (f32, Weight, Color32)) -> Response {
    let job = fitted(ui, text, size, weight, colour, ui.available_width());
    ui.add(Label::new(job).truncate())
}

pub fn line(ui: &mut Ui, env: &Env, text: &str, tone: Tone) -> Response {
    one_line(ui, text, lettering(env, tone))
}

pub fn title(ui: &mut Ui, env: &Env, text: &str) -> Response {
    one_line(ui, text, (TITLE, Weight::Bold, env.palette.pen))
}

pub fn subtitle(ui: &mut Ui, env: &Env, text: &str) -> Response {
    one_line(ui, text, (SUBTITLE, Weight::Bold, env.palette.pen))
}

/// Has screen readers speak a label whenever it changes.
pub fn announce(label: &Response) {
    label.ctx.accesskit_node_builder(label.id, |node| node.set_live(egui::accesskit::Live::Polite));
}
