//! Keeps Enter and Space in their place among the other keys.
//!
//! A view sees a frame's keys all at once. On a slow machine an arrow or a typed cell can arrive in
//! the same frame as the Enter after it, and the shot would go to the cell that was chosen before.

use egui::{Event, Key};

#[derive(Default)]
pub struct KeyOrder {
    held_back: Vec<Event>,
}

fn confirms(event: &Event) -> bool {
    matches!(event, Event::Key { key: Key::Enter | Key::Space, pressed: true, repeat: false, .. })
}

fn is_typing(event: &Event) -> bool {
    match event {
        Event::Key { pressed, .. } => *pressed,
        // A space's text belongs with its key.
        Event::Text(text) => text != " ",
        Event::Paste(_) => true,
        _ => false,
    }
}

impl KeyOrder {
    /// Gives each press of Enter or Space a frame with no other key. Returns whether any events wait for the next.
    pub fn before_frame(&mut self, events: &mut Vec<Event>) -> bool {
        events.splice(0..0, self.held_back.drain(..));
        let mut typed = events.iter().enumerate().filter(|(_, event)| is_typing(event));
        let Some((_, first)) = typed.next() else { return false };
        let Some((cut, _)) = typed.find(|(_, later)| confirms(first) || confirms(later)) else { return false };
        self.held_back = events.split_off(cut);
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(key: Key) -> Event {
        Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers: Default::default() }
    }

    fn text(text: &str) -> Event {
        Event::Text(text.to_owned())
    }

    fn frames(mut events: Vec<Event>) -> Vec<Vec<Event>> {
        let mut order = KeyOrder::default();
        let mut frames = Vec::new();
        while order.before_frame(&mut events) {
            frames.push(std::mem::take(&mut events));
        }
        frames.push(events);
        frames
    }

    #[test]
    fn enter_comes_after_what_was_typed_before_it_and_before_the_rest() {
        let expected = [
            vec![text("c"), text("3")],
            vec![press(Key::Enter)],
            vec![press(Key::ArrowDown), press(Key::ArrowDown)],
            vec![press(Key::Space), text(" ")],
            vec![press(Key::Enter)],
        ];
        assert_eq!(frames(expected.concat()), expected);
    }

    #[test]
    fn a_frame_with_one_enter_is_left_alone() {
        let events = vec![Event::PointerGone, press(Key::Enter), Event::PointerGone];
        assert_eq!(frames(events.clone()), [events]);
    }
}
