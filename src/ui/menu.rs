use super::commands::Command;
use super::parts::controls::show_focus;
use super::parts::{has_keys, popup};
use super::platform::Sound;
use super::shell::Shell;
use crate::store::{Settings, Theme};
use crate::text::{Language, tr};
use egui::{Button, FocusDirection, Frame, Id, Key, Margin, MenuBar, Modifiers, Panel, Popup, RichText, Slider, Ui};

pub fn show(ui: &mut Ui, shell: &mut Shell, offered: &[Command]) {
    use Command::*;
    let language = shell.language;
    let frame = Frame::new().fill(shell.palette.bar).inner_margin(Margin::symmetric(10, 3));
    Panel::top("menu").frame(frame).show_separator_line(false).show(ui, |ui| {
        MenuBar::new().ui(ui, |ui| {
            ui.spacing_mut().button_padding.x = 8.0;
            let menus = [
                menu(ui, shell, tr!(language, "menu-game"), |ui, shell| {
                    items(
                        ui,
                        shell,
                        offered,
                        &[&[NewGame, Open, Save, SaveAs], &[Print], &[Hint, Resign], &[Home, Quit]],
                    );
                }),
                menu(ui, shell, tr!(language, "menu-edit"), |ui, shell| {
                    items(ui, shell, offered, &[&[Undo, Redo], &[CopyLayout, PasteLayout]])
                }),
                menu(ui, shell, tr!(language, "menu-view"), |ui, shell| {
                    appearance(ui, shell);
                    ui.separator();
                    items(ui, shell, offered, &[&[ZoomIn, ZoomOut, ZoomReset]]);
                }),
                menu(ui, shell, tr!(language, "menu-sound"), sound),
                menu(ui, shell, tr!(language, "menu-help"), |ui, shell| {
                    items(ui, shell, offered, &[&[HowToPlay, Keys], &[About]])
                }),
            ];
            open_by_keys(ui, &menus);
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                // In its own tongue and always in sight, for someone who cannot read the rest.
                for other in Language::ALL.into_iter().filter(|&other| other != language) {
                    if ui.button(other.own_name()).clicked() {
                        choose_language(shell, Some(other));
                    }
                }
                if offered.contains(&Home) && ui.button(Home.label(language)).clicked() {
                    shell.commands.push(Home);
                }
            });
        });
    });
}

/// Returns the id of its popup.
fn menu(ui: &mut Ui, shell: &mut Shell, title: String, contents: impl FnOnce(&mut Ui, &mut Shell)) -> Id {
    let opener = ui
        .menu_button(title, |ui| {
            popup::keep_keys(ui, shell);
            contents(ui, shell);
        })
        .response;
    show_focus(ui, shell, &opener);
    Popup::default_response_id(&opener)
}

/// F10 opens the first menu, and Left and Right go from one to the next.
fn open_by_keys(ui: &Ui, menus: &[Id]) {
    let taken = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
    let next = match menus.iter().position(|&menu| Popup::is_id_open(ui.ctx(), menu)) {
        None if has_keys(ui) && taken(Key::F10) => 0,
        Some(open) if taken(Key::ArrowRight) => open + 1,
        Some(open) if taken(Key::ArrowLeft) => open + menus.len() - 1,
        _ => return,
    };
    Popup::open_id(ui.ctx(), menus[next % menus.len()]);
    ui.memory_mut(|memory| {
        memory.move_focus(FocusDirection::None);
        memory.stop_text_input();
    });
    ui.ctx().request_repaint();
}

fn items(ui: &mut Ui, shell: &mut Shell, offered: &[Command], groups: &[&[Command]]) {
    ui.set_min_width(250.0);
    for (index, group) in groups.iter().enumerate() {
        if index > 0 {
            ui.separator();
        }
        for &command in *group {
            let (enabled, palette) = (offered.contains(&command), shell.palette);
            let inked = |text: String, colour| RichText::new(text).color(if enabled { colour } else { palette.idle });
            let button = Button::new(inked(command.label(shell.language), palette.pen))
                .shortcut_text(inked(command.shortcut_text(), palette.pencil));
            if ui.add_enabled(enabled, button).clicked() {
                shell.commands.push(command);
                ui.close();
            }
        }
    }
}

fn choose_language(shell: &mut Shell, language: Option<Language>) {
    shell.set(|settings| settings.language = language);
    shell.language = language.unwrap_or_else(Language::of_system);
}

fn switch(ui: &mut Ui, shell: &mut Shell, label: String, setting: fn(&mut Settings) -> &mut bool) {
    let mut on = *setting(&mut shell.settings);
    if ui.checkbox(&mut on, label).changed() {
        shell.set(|settings| *setting(settings) = on);
    }
}

/// Menus have no frames around their items, but a box to tick needs one.
fn outline_boxes(ui: &mut Ui, shell: &Shell) {
    ui.visuals_mut().widgets.inactive.bg_stroke = egui::Stroke::new(1.0, shell.palette.pen);
}

fn appearance(ui: &mut Ui, shell: &mut Shell) {
    let language = shell.language;
    ui.scope(|ui| {
        outline_boxes(ui, shell);
        switch(ui, shell, tr!(language, "view-rings"), |settings| &mut settings.rings);
        switch(ui, shell, tr!(language, "view-animation"), |settings| &mut settings.animation);
        ui.separator();
        let themes = [
            (None, tr!(language, "theme-system")),
            (Some(Theme::Paper), tr!(language, "theme-paper")),
            (Some(Theme::Blueprint), tr!(language, "theme-blueprint")),
        ];
        for (theme, label) in themes {
            if ui.radio(shell.settings.theme == theme, label).clicked() {
                shell.set(|settings| settings.theme = theme);
            }
        }
        ui.separator();
        for choice in [None].into_iter().chain(Language::ALL.map(Some)) {
            if ui
                .radio(
                    shell.settings.language == choice,
                    choice.map_or_else(|| tr!(language, "language-system"), Language::own_name),
                )
                .clicked()
            {
                choose_language(shell, choice);
            }
        }
    });
}

fn sound(ui: &mut Ui, shell: &mut Shell) {
    outline_boxes(ui, shell);
    switch(ui, shell, tr!(shell.language, "sound-mute"), |settings| &mut settings.muted);
    ui.visuals_mut().widgets.inactive.bg_fill = shell.palette.ruling;
    let slider = Slider::new(&mut shell.settings.volume_percent, 0..=100)
        .step_by(5.0)
        .show_value(false)
        .text(tr!(shell.language, "sound-volume"));
    let slider = ui.add(slider);
    if slider.has_focus() {
        // They have moved the slider, and must not go on to the next menu.
        ui.input_mut(|input| [Key::ArrowLeft, Key::ArrowRight].map(|key| input.consume_key(Modifiers::NONE, key)));
    }
    if slider.drag_stopped() || (slider.changed() && !slider.dragged()) {
        let volume = shell.settings.volume_percent;
        shell.set(|settings| (settings.volume_percent, settings.muted) = (volume, false));
        shell.play(Sound::Hit);
    }
}
