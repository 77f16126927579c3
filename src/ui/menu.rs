use super::commands::Command;
use super::parts::controls::{checkbox, show_focus};
use super::parts::{has_keys, popup, take_key};
use super::platform::Sound;
use super::shell::Shell;
use super::theme::GAP;
use crate::store::{Settings, Theme};
use crate::text::{Language, tr};
use egui::{Button, FocusDirection, Frame, Key, Margin, MenuBar, Panel, Popup, Response, RichText, Slider, Ui};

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
            move_between(ui, shell, &menus);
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

/// Not egui's own menu button, with which a resting pointer takes the menu away from the keyboard.
fn menu(ui: &mut Ui, shell: &mut Shell, title: String, contents: impl FnOnce(&mut Ui, &mut Shell)) -> Response {
    let opener = ui.button(title);
    show_focus(ui, shell, &opener);
    let shown = Popup::menu(&opener).show(|ui| {
        popup::keep_keys(ui, shell);
        contents(ui, shell);
    });
    if shown.is_some() {
        ui.painter().hline(opener.rect.x_range().shrink(GAP), opener.rect.bottom() - 2.0, (2.0, shell.palette.accent));
    }
    opener
}

/// F10 opens the first menu. Left, Right and the pointer go from one to another.
fn move_between(ui: &Ui, shell: &Shell, openers: &[Response]) {
    let open = openers.iter().position(|opener| Popup::is_id_open(ui.ctx(), Popup::default_response_id(opener)));
    let next = match (open, openers.iter().position(Response::hovered)) {
        (None, _) if has_keys(ui) && take_key(ui, Key::F10) => 0,
        (Some(open), _) if take_key(ui, Key::ArrowRight) => open + 1,
        (Some(open), _) if take_key(ui, Key::ArrowLeft) => open + openers.len() - 1,
        (Some(open), Some(hovered)) if hovered != open && !shell.by_keyboard => hovered,
        _ => return,
    };
    Popup::open_id(ui.ctx(), Popup::default_response_id(&openers[next % openers.len()]));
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
            let item = ui.add_enabled(enabled, button);
            show_focus(ui, shell, &item);
            if item.clicked() {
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
    if checkbox(ui, shell, &mut on, label) {
        shell.set(|settings| *setting(settings) = on);
    }
}

fn radio(ui: &mut Ui, shell: &Shell, chosen: bool, label: String) -> bool {
    let response = ui.radio(chosen, label);
    show_focus(ui, shell, &response);
    response.clicked()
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
            if radio(ui, shell, shell.settings.theme == theme, label) {
                shell.set(|settings| settings.theme = theme);
            }
        }
        ui.separator();
        for choice in [None].into_iter().chain(Language::ALL.map(Some)) {
            let label = choice.map_or_else(|| tr!(language, "language-system"), Language::own_name);
            if radio(ui, shell, shell.settings.language == choice, label) {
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
    show_focus(ui, shell, &slider);
    if slider.has_focus() {
        // They have moved the slider, and must not go on to the next menu.
        take_key(ui, Key::ArrowLeft);
        take_key(ui, Key::ArrowRight);
    }
    if slider.drag_stopped() || (slider.changed() && !slider.dragged()) {
        let volume = shell.settings.volume_percent;
        shell.set(|settings| (settings.volume_percent, settings.muted) = (volume, false));
        shell.play(Sound::Hit);
    }
}
