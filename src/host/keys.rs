//! miniquad's key codes as the UI's keys.

use macroquad::miniquad::KeyCode;

use crate::input::Key;

pub(super) fn key(code: KeyCode) -> Key {
    // The codes are X11's key symbols, which run in order and are ASCII where they can be.
    let from = |first: KeyCode| (code as u32).wrapping_sub(first as u32);
    match code {
        KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
        KeyCode::Tab => Key::Tab,
        KeyCode::Escape => Key::Escape,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Insert => Key::Insert,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::CapsLock => Key::CapsLock,
        KeyCode::LeftShift | KeyCode::RightShift => Key::Shift,
        KeyCode::LeftControl | KeyCode::RightControl => Key::Control,
        KeyCode::LeftSuper | KeyCode::RightSuper if cfg!(target_os = "macos") => Key::Control,
        KeyCode::LeftAlt => Key::Alt,
        KeyCode::RightAlt => Key::RightAlt,
        // 한/영 has no code of its own. A key with no code that types something is told apart later.
        KeyCode::Unknown => Key::Hangul,
        _ if from(KeyCode::F1) < 25 => Key::Function(from(KeyCode::F1) as u8 + 1),
        _ if from(KeyCode::Kp0) < 10 => Key::Char(char::from(b'0' + from(KeyCode::Kp0) as u8)),
        _ => u8::try_from(code as u32)
            .map_or(Key::Other, |ascii| Key::Char(char::from(ascii).to_ascii_lowercase())),
    }
}
