//! Turns each system's way of reporting input into the same ordered events.

use macroquad::input::is_mouse_button_down;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

use crate::geometry::Point;
use crate::host::keys::key;
use crate::input::{InputEvent, Key, KeyPress, Modifiers, PointerButton};

/// X11 reports a key's character before the key, and the others after it.
const CHARACTER_COMES_FIRST: bool = cfg!(target_os = "linux");
/// What a notch of the wheel reports.
const NOTCH: f32 = if cfg!(windows) {
    120.0
} else if cfg!(target_family = "wasm") {
    100.0
} else if cfg!(target_os = "macos") {
    10.0
} else {
    1.0
};

#[derive(Default)]
pub(super) struct Events {
    pub scale: f32,
    /// Whether Windows' input method may be composing.
    pub has_input_method: bool,
    events: Vec<InputEvent>,
    /// Whether the last event is a character that lacks its key, or a key that lacks its character.
    is_half: bool,
    /// What was held with the last key.
    held: KeyMods,
}

fn modifiers(held: KeyMods) -> Modifiers {
    Modifiers {
        shift: held.shift,
        control: held.ctrl || held.logo && cfg!(target_os = "macos"),
        alt: held.alt,
    }
}

impl Events {
    pub fn drain(&mut self) -> impl Iterator<Item = InputEvent> {
        // On X11, coming back into the window during a drag reports a release that never was.
        let is_left = |event: &InputEvent| {
            matches!(
                event,
                InputEvent::PointerDown(PointerButton::Left, _)
                    | InputEvent::PointerUp(PointerButton::Left, _)
            )
        };
        while let Some(last) = self.events.iter().rposition(is_left)
            && matches!(self.events[last], InputEvent::PointerUp(..))
            && is_mouse_button_down(MouseButton::Left)
        {
            self.events.remove(last);
        }
        self.is_half = false;
        self.events.drain(..)
    }

    fn push(&mut self, event: InputEvent) {
        self.is_half = false;
        self.events.push(event);
    }

    fn point(&self, x: f32, y: f32) -> Point {
        Point::new((x / self.scale).floor() as i32, (y / self.scale).floor() as i32)
    }

    fn button(
        &mut self,
        event: fn(PointerButton, Point) -> InputEvent,
        button: MouseButton,
        x: f32,
        y: f32,
    ) {
        let button = match button {
            MouseButton::Left => PointerButton::Left,
            MouseButton::Right => PointerButton::Right,
            MouseButton::Middle => PointerButton::Middle,
            MouseButton::Unknown => return,
        };
        self.push(event(button, self.point(x, y)));
    }

    /// Adds a key or a character, joining it to the other if that has just come.
    fn half(&mut self, half: KeyPress, comes_first: bool) {
        match self.events.last_mut() {
            Some(InputEvent::KeyDown(first)) if self.is_half && !comes_first => {
                let (key, text) = if CHARACTER_COMES_FIRST {
                    (half.key, first.text)
                } else {
                    (first.key, half.text)
                };
                let key = if key == Key::Hangul { Key::Other } else { key };
                (*first, self.is_half) = (KeyPress { key, text, ..*first }, false);
            }
            _ => {
                self.push(InputEvent::KeyDown(half));
                self.is_half = comes_first;
            }
        }
    }
}

impl EventHandler for Events {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        let event = InputEvent::PointerMove(self.point(x, y));
        // A fast mouse reports many moves a frame, and only the last of a run matters.
        self.events.pop_if(|last| matches!(last, InputEvent::PointerMove(_)));
        self.push(event);
    }

    fn mouse_wheel_event(&mut self, _: f32, up: f32) {
        if up != 0.0 {
            self.push(InputEvent::Wheel(-up / NOTCH));
        }
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.button(InputEvent::PointerDown, button, x, y);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.button(InputEvent::PointerUp, button, x, y);
    }

    /// macroquad reports touches as the mouse already.
    fn touch_event(&mut self, _: TouchPhase, _: u64, _: f32, _: f32) {}

    fn char_event(&mut self, character: char, held: KeyMods, repeat: bool) {
        // A browser's characters have no modifiers, and can come a frame after their keys.
        let held = if cfg!(target_family = "wasm") { self.held } else { held };
        let press =
            KeyPress { key: Key::Other, modifiers: modifiers(held), text: Some(character), repeat };
        match character {
            // While the input method composes, these keys arrive without their characters.
            '\u{8}' | '\r' if self.has_input_method => {
                let key = if character == '\r' { Key::Enter } else { Key::Backspace };
                self.push(InputEvent::KeyDown(KeyPress { key, text: None, ..press }));
            }
            // macOS sends its arrows and function keys as private characters.
            _ if character.is_control() || ('\u{f700}'..='\u{f8ff}').contains(&character) => {}
            _ => self.half(press, CHARACTER_COMES_FIRST),
        }
    }

    fn key_down_event(&mut self, code: KeyCode, held: KeyMods, repeat: bool) {
        self.held = held;
        let press = KeyPress { key: key(code), modifiers: modifiers(held), text: None, repeat };
        if !(self.has_input_method && matches!(press.key, Key::Enter | Key::Backspace)) {
            self.half(press, !CHARACTER_COMES_FIRST);
        }
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.push(InputEvent::KeyUp(key(code)));
        if key(code) == Key::Hangul {
            self.push(InputEvent::KeyUp(Key::Other));
        }
    }

    fn window_minimized_event(&mut self) {
        self.push(InputEvent::FocusLost);
    }
}
