//! Choices, numbers and text fields in the game's own style.

use super::buttons::{Button, activated, focus_by_default, named_button, show_focus};
use super::words::{self, Tone};
use crate::game::Name;
use crate::text::tr;
use crate::ui::env::Env;
use egui::{ComboBox, Key, Margin, Rect, Response, Role, Sense, TextEdit, Ui, WidgetInfo, vec2};
use std::ops::RangeInclusive;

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
            let response = Button::new(&label).small().height(30.0).chosen(is_chosen).response(ui, env);
            response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, &label));
            if activated(&response) && !is_chosen {
                *chosen = choice;
                changed = true;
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
    let Some(picked) = list.inner.flatten() else { return false };
    *chosen = picked;
    true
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
    TextEdit::singleline(text)
        .hint_text(hint.to_owned())
        .char_limit(longest)
        .align(egui::Align2::LEFT_CENTER)
        .margin(Margin::symmetric(8, 5))
}

pub fn name_field(ui: &mut Ui, text: &mut String, hint: &str, width: f32) -> Response {
    ui.add(field(text, hint, Name::MAX_CHARS).desired_width(width)).accessible_name(hint)
}

/// Whether Enter was pressed in a text field.
pub fn entered(ui: &Ui, field: &Response) -> bool {
    field.lost_focus() && super::take_key(ui, Key::Enter)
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
