//! The system's clipboard.

use std::cell::{LazyCell, RefCell};
use std::rc::Rc;

use macroquad::input::{KeyCode, is_key_down, is_key_pressed};

use crate::input::Clipboard;

/// macroquad's own UI, which cannot be switched off, empties the clipboard in every frame that has
/// Ctrl+C or Ctrl+X down. This puts the text back once the keys are up.
#[derive(Clone, Default)]
pub(super) struct Guarded(Rc<RefCell<Guard>>);

#[derive(Default)]
struct Guard {
    system: System,
    /// What the clipboard should hold, for as long as Ctrl is down.
    kept: Option<LazyCell<String, Pending>>,
    is_emptied: bool,
}

/// Gives the text that the clipboard held, and may have to wait for it.
type Pending = Box<dyn FnOnce() -> String>;

impl Guarded {
    /// Call it in each frame, before the UI gets the input.
    pub fn mend(&self) {
        let Guard { system, kept, is_emptied } = &mut *self.0.borrow_mut();
        let control = [KeyCode::LeftControl, KeyCode::RightControl].into_iter().any(is_key_down);
        let is_down = |key| is_key_down(key) || is_key_pressed(key);
        if control && [KeyCode::C, KeyCode::X].into_iter().any(is_down) {
            *is_emptied = true;
        } else if std::mem::take(is_emptied) {
            system.write(kept.as_ref().map_or("", |kept| kept));
        } else if !control {
            *kept = None;
        } else if kept.is_none() {
            *kept = Some(LazyCell::new(system.start_reading()));
        }
    }
}

impl Clipboard for Guarded {
    fn read(&mut self) -> Option<String> {
        let guard = &mut *self.0.borrow_mut();
        if guard.is_emptied { guard.kept.as_deref().cloned() } else { guard.system.read() }
    }

    fn write(&mut self, text: &str) {
        let guard = &mut *self.0.borrow_mut();
        let kept = text.to_owned();
        guard.kept = Some(LazyCell::new(Box::new(|| kept)));
        guard.system.write(text);
    }
}

/// On X11, miniquad's own throws away queued input and can wait for ever.
#[cfg(target_os = "linux")]
#[derive(Default)]
struct System(Option<arboard::Clipboard>);

#[cfg(target_os = "linux")]
impl System {
    /// Connects at the first use. The connection has to stay, as it serves what was copied.
    fn connected(&mut self) -> Option<&mut arboard::Clipboard> {
        self.0 = self.0.take().or_else(|| arboard::Clipboard::new().ok());
        self.0.as_mut()
    }

    /// Ctrl is often the attack key, and another program can be slow to hand its text over.
    fn start_reading(&mut self) -> Pending {
        self.connected();
        let reader = std::thread::spawn(|| Self::default().read());
        Box::new(|| reader.join().ok().flatten().unwrap_or_default())
    }
}

#[cfg(target_os = "linux")]
impl Clipboard for System {
    fn read(&mut self) -> Option<String> {
        self.connected()?.get_text().ok()
    }

    fn write(&mut self, text: &str) {
        // A copy that fails leaves the clipboard as it was, as in any other program.
        self.connected().map(|clipboard| clipboard.set_text(text));
    }
}

#[cfg(not(target_os = "linux"))]
#[derive(Default)]
struct System(());

#[cfg(not(target_os = "linux"))]
impl System {
    fn start_reading(&mut self) -> Pending {
        let text = self.read().unwrap_or_default();
        Box::new(|| text)
    }
}

#[cfg(not(target_os = "linux"))]
impl Clipboard for System {
    fn read(&mut self) -> Option<String> {
        macroquad::miniquad::window::clipboard_get()
    }

    fn write(&mut self, text: &str) {
        macroquad::miniquad::window::clipboard_set(text);
    }
}
