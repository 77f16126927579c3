//! Buttons and fields in the game's own style.

use super::words::{self, Tone};
use crate::draw::{Ink, Weight};
use crate::game::Name;
use crate::text::tr;
use crate::ui::env::Env;
use crate::ui::theme::{BODY, CONTROL_HEIGHT, RADIUS, SMALL, SUBTITLE, font};
use egui::{
    Atom, Button, Color32, ComboBox, Id, Key, Margin, Rect, Response, RichText, Role, Sense, Stroke, StrokeKind,
    TextEdit, Ui, Vec2, WidgetInfo, vec2,
};
use std::ops::RangeInclusive;

/// Whether a control was clicked. The second half of a double click does not count if the first
/// half was on something else, which it has replaced.
pub fn activated(response: &Response) -> bool {
    let last_clicked = Id::unique("last clicked");
    let here = (response.id, response.rect);
    let stray = follows_a_click(response) && response.ctx.data(|data| data.get_temp(last_clicked)) != Some(here);
    if response.clicked() {
        response.ctx.data_mut(|data| data.insert_temp(last_clicked, here));
        response.ctx.request_repaint();
    }
    response.clicked() && !stray
}

pub fn follows_a_click(response: &Response) -> bool {
    response.double_clicked() || response.triple_clicked()
}

/// Rings a control that has the keyboard, and keeps it in sight.
pub fn show_focus(ui: &Ui, env: &Env, response: &Response) {
    if response.has_focus() {
        ui.painter().rect_stroke(
            response.rect.expand(1.0),
            RADIUS + 1,
            Stroke::new(2.0, env.palette.accent),
            StrokeKind::Outside,
        );
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}

/// Gives a control the keyboard if nothing else has it.
pub fn focus_by_default(ui: &Ui, env: &Env, control: Id) {
    if env.by_keyboard && super::keys_are_spare(ui) {
        ui.memory_mut(|memory| memory.request_focus(control));
        ui.ctx().request_repaint();
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Look {
    Plain,
    Filled,
    Disabled,
}

impl Look {
    fn when(self, enabled: bool) -> Self {
        if enabled { self } else { Self::Disabled }
    }
}

fn add(ui: &mut Ui, env: &Env, label: RichText, look: Look, least: Vec2) -> Response {
    let palette = &env.palette;
    let lettered = |colour| Button::new((Atom::grow(), label.color(colour), Atom::grow()));
    let button = match look {
        Look::Plain => lettered(palette.pen),
        Look::Filled => lettered(palette.page).fill(palette.pen),
        Look::Disabled => lettered(palette.idle).fill(Color32::TRANSPARENT).stroke((1.0, palette.ink(Ink::Faded))),
    };
    let button = button.gap(0.0).min_size(least).wrap_mode(egui::TextWrapMode::Extend);
    let response = ui.add_enabled(look != Look::Disabled, button);
    show_focus(ui, env, &response);
    response
}

pub fn button(ui: &mut Ui, env: &Env, label: &str) -> bool {
    button_if(ui, env, label, true)
}

pub fn button_if(ui: &mut Ui, env: &Env, label: &str, enabled: bool) -> bool {
    activated(&add(ui, env, label.into(), Look::Plain.when(enabled), vec2(0.0, CONTROL_HEIGHT)))
}

/// A short button whose label alone would not tell a screen reader what it acts on.
pub fn named_button(ui: &mut Ui, env: &Env, label: &str, name: &str, enabled: bool) -> bool {
    let label = RichText::new(label).size(if label.chars().count() == 1 { BODY } else { SMALL + 0.5 });
    activated(&add(ui, env, label, Look::Plain.when(enabled), Vec2::splat(26.0)).accessible_name(name))
}

/// The one thing that a view expects next. Enter presses it unless something else has the keys.
pub fn main_button(ui: &mut Ui, env: &Env, label: &str, enabled: bool) -> bool {
    let label = RichText::new(label).font(font(BODY, Weight::Bold));
    let response = add(ui, env, label, Look::Filled.when(enabled), vec2(110.0, CONTROL_HEIGHT));
    let entered = enabled && take_spare_enter(ui);
    if response.enabled() && ui.layer_id() != egui::LayerId::background() {
        focus_by_default(ui, env, response.id);
    }
    activated(&response) || entered
}

/// Takes a press of Enter that no control has a claim to.
pub fn take_spare_enter(ui: &Ui) -> bool {
    let taken = super::keys_are_spare(ui) && fresh_enter(ui);
    if taken {
        ui.ctx().request_repaint();
    }
    taken
}

/// Takes a press of Enter that is not a held key repeating.
fn fresh_enter(ui: &Ui) -> bool {
    let is_fresh =
        |event: &egui::Event| matches!(event, egui::Event::Key { key: Key::Enter, pressed: true, repeat: false, .. });
    let used_already = ui
        .ctx()
        .output(|output| output.events.iter().any(|event| matches!(event, egui::output::OutputEvent::Clicked(_))));
    !used_already && ui.input(|input| input.events.iter().any(is_fresh)) && super::take_key(ui, Key::Enter)
}

/// A row of choices, of which one is chosen. Returns whether that changed.
pub fn chips<T: PartialEq>(
    ui: &mut Ui,
    env: &Env,
    chosen: &mut T,
    choices: impl IntoIterator<Item = (T, String)>,
) -> bool {
    let mut changed = false;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        for (choice, label) in choices {
            let is_chosen = *chosen == choice;
            let look = if is_chosen { Look::Filled } else { Look::Plain };
            let response = add(ui, env, label.as_str().into(), look, vec2(0.0, CONTROL_HEIGHT));
            response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, &label));
            if activated(&response) && !is_chosen {
                (*chosen, changed) = (choice, true);
            }
        }
    });
    changed
}

/// Returns whether it was switched.
pub fn checkbox(ui: &mut Ui, env: &Env, on: &mut bool, label: String) -> bool {
    let response = ui.checkbox(on, label);
    show_focus(ui, env, &response);
    response.changed()
}

pub fn drop_down<T: PartialEq>(ui: &mut Ui, env: &Env, name: &str, chosen: &mut T, choices: Vec<(T, String)>) -> bool {
    let shown = choices.iter().find(|choice| choice.0 == *chosen).map(|choice| choice.1.clone()).unwrap_or_default();
    let list =
        ComboBox::from_id_salt(name).selected_text(shown).width(ui.available_width().min(230.0)).show_ui(ui, |ui| {
            super::popup::keep_keys(ui, env);
            let mut picked = None;
            for (choice, label) in choices {
                let item = ui.selectable_label(choice == *chosen, label);
                if choice == *chosen {
                    focus_by_default(ui, env, item.id);
                }
                show_focus(ui, env, &item);
                if item.clicked() {
                    picked = Some(choice);
                    ui.close();
                }
            }
            picked
        });
    let field = list.response.accessible_name(name);
    // The keyboard comes back to the field once the list has let go of it.
    let lent = field.id.with("lent");
    if list.inner.is_some() {
        ui.data_mut(|data| data.insert_temp(lent, ()));
    } else if super::has_keys(ui) && ui.data_mut(|data| data.remove_temp::<()>(lent)).is_some() {
        focus_by_default(ui, env, field.id);
    }
    show_focus(ui, env, &field);
    list.inner.flatten().map(|picked| *chosen = picked).is_some()
}

/// A number between a minus and a plus.
pub fn stepper(ui: &mut Ui, env: &Env, name: &str, value: &mut usize, range: RangeInclusive<usize>) -> bool {
    let before = *value;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 4.0;
        if named_button(ui, env, "−", &tr!(env.language, "fewer", what = name), before > *range.start()) {
            *value -= 1;
        }
        ui.add_sized([26.0, 26.0], egui::Label::new(words::toned(env, &before.to_string(), Tone::Strong)));
        if named_button(ui, env, "+", &tr!(env.language, "more", what = name), before < *range.end()) {
            *value += 1;
        }
        ui.add_space(10.0);
    });
    *value != before
}

pub fn field<'a>(text: &'a mut String, hint: &str, longest: usize) -> TextEdit<'a> {
    TextEdit::singleline(text).hint_text(hint.to_owned()).char_limit(longest).margin(Margin::symmetric(8, 5))
}

pub fn name_field(ui: &mut Ui, text: &mut String, hint: &str, width: f32) -> Response {
    ui.add(field(text, hint, Name::MAX_CHARS).desired_width(width)).accessible_name(hint)
}

/// Whether Enter was pressed in a text field.
pub fn entered(ui: &Ui, field: &Response) -> bool {
    field.lost_focus() && super::take_key(ui, Key::Enter)
}

/// A large button with a line of explanation.
pub fn tile(ui: &mut Ui, env: &Env, size: Vec2, title: &str, detail: &str, main: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), title));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(detail));
    let palette = &env.palette;
    let (fill, title_colour, detail_colour) = match (main, response.hovered()) {
        (true, hovered) => {
            (palette.pen.lerp_to_gamma(palette.page, if hovered { 0.1 } else { 0.0 }), palette.page, palette.page)
        }
        (false, hovered) => (if hovered { palette.shade } else { palette.water }, palette.pen, palette.pencil),
    };
    ui.painter().rect(rect, RADIUS, fill, Stroke::new(1.0, palette.pen), StrokeKind::Inside);
    let inside = rect.shrink2(vec2(12.0, 0.0));
    let title_size = if main { SUBTITLE } else { BODY + 0.5 };
    let lines = [(title, title_size, Weight::Bold, title_colour), (detail, SMALL, Weight::Regular, detail_colour)].map(
        |(text, size, weight, colour)| {
            ui.painter().layout_job(words::fitted(ui, text, size, weight, colour, inside.width()))
        },
    );
    let mut y = inside.center().y - (lines[0].size().y + lines[1].size().y) / 2.0;
    for galley in lines {
        let height = galley.size().y;
        ui.painter().galley(egui::pos2(inside.left(), y), galley, Color32::PLACEHOLDER);
        y += height;
    }
    show_focus(ui, env, &response);
    response.on_hover_cursor(egui::CursorIcon::PointingHand)
}

/// A thin bar for work in the background, with `done` from 0 to 1.
pub fn progress(ui: &mut Ui, env: &Env, name: &str, done: f32) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 4.0), Sense::hover());
    if done < 1.0 {
        response.widget_info(|| WidgetInfo::labeled(Role::ProgressIndicator, true, name));
        ui.painter().rect_filled(rect, 2.0, env.palette.ruling);
        ui.painter().rect_filled(
            Rect::from_min_size(rect.min, vec2(rect.width() * done, 4.0)),
            2.0,
            env.palette.accent,
        );
    }
}
