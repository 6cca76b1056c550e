//! Short notices that show one after another and go away by themselves.

use std::collections::VecDeque;
use std::time::Duration;

use crate::text::Text;
use crate::tree::Handle;
use crate::ui::Ui;

const STAY: Duration = Duration::from_millis(2500);
/// Past this many, the oldest waiting toast is stale news and is dropped.
const MAX_WAITING: usize = 64;

#[derive(Default)]
pub(super) struct Toasts {
    waiting: VecDeque<Text>,
    /// With the time that it opened.
    showing: Option<(Handle, Duration)>,
}

impl Ui {
    /// Shows a notice in the component `Toast`, after those that came before it.
    pub fn toast(&mut self, message: impl Into<Text>) {
        if self.toasts.waiting.len() == MAX_WAITING {
            self.toasts.waiting.pop_front();
        }
        self.toasts.waiting.push_back(message.into());
    }

    pub(super) fn show_toasts(&mut self) {
        if let Some((toast, opened)) = self.toasts.showing {
            // They hurry while others wait.
            if self.time() - opened >= if self.toasts.waiting.is_empty() { STAY } else { STAY / 2 }
            {
                self.edit(toast).close();
            }
            if !self.dismiss_if_closed(toast) {
                return;
            }
        }
        let toast = self
            .toasts
            .waiting
            .pop_front()
            .and_then(|text| self.summon_with_message("Toast", None, text).ok());
        self.toasts.showing = toast.map(|toast| (toast, self.time()));
    }
}
