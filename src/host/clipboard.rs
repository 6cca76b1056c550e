//! The system's clipboard.

use crate::input::Clipboard;

/// On X11, miniquad's own throws away queued input and can wait for ever.
#[cfg(target_os = "linux")]
#[derive(Default)]
pub(super) struct System(Option<arboard::Clipboard>);

#[cfg(target_os = "linux")]
impl System {
    /// Connects at the first use. The connection has to stay, as it serves what was copied.
    fn connected(&mut self) -> Option<&mut arboard::Clipboard> {
        self.0 = self.0.take().or_else(|| arboard::Clipboard::new().ok());
        self.0.as_mut()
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
pub(super) struct System(());

#[cfg(not(target_os = "linux"))]
impl Clipboard for System {
    fn read(&mut self) -> Option<String> {
        macroquad::miniquad::window::clipboard_get()
    }

    fn write(&mut self, text: &str) {
        macroquad::miniquad::window::clipboard_set(text);
    }
}
