//! Text on the page. The letter of a cell's name is set apart, since З and 3 look alike.

use crate::draw::Weight;
use crate::ui::shell::Shell;
use crate::ui::theme::{BODY, SMALL, SUBTITLE, TITLE, font};
use egui::text::LayoutJob;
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

    pub fn show(&self, ui: &mut Ui, shell: &Shell) {
        announce(&say(ui, shell, &self.text, self.tone));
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
    let (mut start, mut before, mut gap) = (0, ' ', 0.0);
    for (at, letter) in text.char_indices() {
        let end = at + letter.len_utf8();
        if letter.is_uppercase() && !before.is_alphanumeric() && text[end..].starts_with(|c: char| c.is_ascii_digit()) {
            job.append(&text[start..at], gap, format(weight));
            job.append(&text[at..end], 0.0, format(Weight::Bold));
            (start, gap) = (end, size * if weight == Weight::Bold { 0.14 } else { 0.11 });
        }
        before = letter;
    }
    job.append(&text[start..], gap, format(weight));
    job
}

pub fn toned(shell: &Shell, text: &str, tone: Tone) -> LayoutJob {
    let palette = &shell.palette;
    match tone {
        Tone::Plain => styled(text, BODY, Weight::Regular, palette.pen),
        Tone::Strong => styled(text, BODY, Weight::Bold, palette.pen),
        Tone::Aside => styled(text, SMALL, Weight::Regular, palette.pencil),
        Tone::Good => styled(text, BODY, Weight::Regular, palette.accent),
        Tone::Bad => styled(text, BODY, Weight::Regular, palette.damage),
    }
}

pub fn say(ui: &mut Ui, shell: &Shell, text: &str, tone: Tone) -> Response {
    ui.add(Label::new(toned(shell, text, tone)).wrap())
}

/// One line, cut short if it must be.
pub fn line(ui: &mut Ui, shell: &Shell, text: &str, tone: Tone) -> Response {
    ui.add(Label::new(toned(shell, text, tone)).truncate())
}

pub fn title(ui: &mut Ui, shell: &Shell, text: &str) -> Response {
    ui.add(Label::new(styled(text, TITLE, Weight::Bold, shell.palette.pen)).truncate())
}

pub fn subtitle(ui: &mut Ui, shell: &Shell, text: &str) -> Response {
    ui.add(Label::new(styled(text, SUBTITLE, Weight::Bold, shell.palette.pen)).truncate())
}

/// Has screen readers speak a label whenever it changes.
pub fn announce(label: &Response) {
    label.ctx.accesskit_node_builder(label.id, |node| node.set_live(egui::accesskit::Live::Polite));
}
