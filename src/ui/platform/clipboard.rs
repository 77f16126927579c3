//! The keys that cut, copy and paste.
//!
//! eframe's own handling knows Shift+Insert on Windows only, and drops a paste of anything but text
//! or a picture. Here every paste ends in one [`Event::Paste`], which is empty if there was no text.

use egui::{Context, Event, Key, Modifiers, ViewportCommand};

/// eframe answers a request two frames later, and not at all if it has nothing to paste.
const FRAMES_TO_ANSWER: u8 = 3;

#[derive(Default)]
pub struct Clipboard {
    paste: Paste,
    /// What was typed after the paste, which must not overtake it.
    held_back: Vec<Event>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Paste {
    #[default]
    None,
    Wanted,
    Requested {
        frames_left: u8,
    },
}

enum Shortcut {
    Cut,
    Copy,
    Paste,
}

impl Shortcut {
    fn of(event: &Event) -> Option<Self> {
        let &Event::Key { key, pressed: true, modifiers, .. } = event else { return None };
        let command = modifiers.command_only();
        let shift = modifiers == Modifiers::SHIFT;
        match key {
            Key::Cut => Some(Self::Cut),
            Key::Copy => Some(Self::Copy),
            Key::Paste => Some(Self::Paste),
            Key::X if command => Some(Self::Cut),
            Key::C | Key::Insert if command => Some(Self::Copy),
            Key::V if command => Some(Self::Paste),
            Key::Delete if shift => Some(Self::Cut),
            Key::Insert if shift => Some(Self::Paste),
            _ => None,
        }
    }
}

impl Clipboard {
    /// Turns the keys in a frame's input into clipboard events.
    pub fn before_frame(&mut self, events: &mut Vec<Event>) {
        let mut incoming = std::mem::take(&mut self.held_back);
        incoming.append(events);
        if let Paste::Requested { frames_left } = self.paste {
            let answer = take_answer(&mut incoming);
            if answer.is_none() && frames_left > 1 {
                self.paste = Paste::Requested { frames_left: frames_left - 1 };
            } else {
                self.paste = Paste::None;
                events.push(Event::Paste(answer.unwrap_or_default()));
            }
        }
        for event in incoming {
            if self.paste != Paste::None {
                self.held_back.push(event);
                continue;
            }
            match Shortcut::of(&event) {
                Some(Shortcut::Cut) => events.push(Event::Cut),
                Some(Shortcut::Copy) => events.push(Event::Copy),
                Some(Shortcut::Paste) => self.paste = Paste::Wanted,
                None => events.push(event),
            }
        }
    }

    /// Asks for the clipboard if a key wanted it, and notes whether a view has.
    pub fn after_frame(&mut self, context: &Context) {
        if self.paste == Paste::Wanted {
            context.send_viewport_cmd(ViewportCommand::RequestPaste);
        }
        if context.viewport(|viewport| viewport.commands.contains(&ViewportCommand::RequestPaste)) {
            self.paste = Paste::Requested { frames_left: FRAMES_TO_ANSWER };
        }
        if self.paste != Paste::None {
            context.request_repaint();
        }
    }
}

fn take_answer(events: &mut Vec<Event>) -> Option<String> {
    let index = events.iter().position(|event| matches!(event, Event::Paste(_) | Event::PasteImage(_)))?;
    match events.remove(index) {
        Event::Paste(text) => Some(text),
        _ => Some(String::new()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use egui::{ColorImage, RawInput, ViewportId};

    fn key(modifiers: Modifiers, key: Key) -> Event {
        Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }
    }

    fn paste(text: &str) -> Event {
        Event::Paste(text.to_owned())
    }

    /// What the views get, when requests are answered with `content` as eframe answers them.
    fn delivered(typed: Vec<Event>, content: Option<Event>, from_menu: bool) -> Vec<Event> {
        let context = Context::default();
        let mut clipboard = Clipboard::default();
        let mut input = vec![Vec::new(); 10];
        input[0] = typed;
        let mut seen = Vec::new();
        for frame in 0..8 {
            let mut events = std::mem::take(&mut input[frame]);
            clipboard.before_frame(&mut events);
            seen.append(&mut events);
            let mut output = context.run_ui(RawInput::default(), |ui| {
                if from_menu && frame == 0 {
                    ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste);
                }
                clipboard.after_frame(ui.ctx());
            });
            output.textures_delta.clear();
            if output.viewport_output[&ViewportId::ROOT].commands.contains(&ViewportCommand::RequestPaste) {
                input[frame + 2].extend(content.clone());
            }
        }
        seen
    }

    #[test]
    fn both_shortcuts_paste_once_and_ahead_of_what_is_typed_next() {
        let enter = key(Modifiers::NONE, Key::Enter);
        for shortcut in [key(Modifiers::COMMAND, Key::V), key(Modifiers::SHIFT, Key::Insert)] {
            let seen = delivered(vec![shortcut, enter.clone()], Some(paste("a1")), false);
            assert_eq!(seen, [paste("a1"), enter.clone()]);
        }
    }

    #[test]
    fn a_paste_of_anything_but_text_arrives_empty() {
        let picture = Event::PasteImage(ColorImage::example().into());
        for content in [Some(picture), None] {
            assert_eq!(delivered(vec![key(Modifiers::COMMAND, Key::V)], content.clone(), false), [paste("")]);
            assert_eq!(delivered(Vec::new(), content, true), [paste("")]);
        }
    }

    #[test]
    fn cut_and_copy_have_both_their_shortcuts() {
        let copies = vec![key(Modifiers::COMMAND, Key::C), key(Modifiers::COMMAND, Key::Insert)];
        assert_eq!(delivered(copies, None, false), [Event::Copy, Event::Copy]);
        let cuts = vec![key(Modifiers::COMMAND, Key::X), key(Modifiers::SHIFT, Key::Delete)];
        assert_eq!(delivered(cuts, None, false), [Event::Cut, Event::Cut]);
    }
}
