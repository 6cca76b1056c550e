//! The lines that a text field has submitted, for Up and Down to bring back.

use std::collections::VecDeque;

#[derive(Default)]
pub(super) struct History {
    /// The newest first.
    lines: VecDeque<String>,
    /// Which of them the field shows, and what it held before the player went back.
    browsing: Option<(usize, String)>,
}

impl History {
    pub fn record(&mut self, line: &str, limit: usize) {
        if !line.is_empty() && self.lines.front().is_none_or(|last| last != line) {
            self.lines.push_front(line.to_owned());
        }
        self.lines.truncate(limit);
        self.browsing = None;
    }

    /// The line before the one that shows.
    pub fn older(&mut self, current: &str) -> Option<String> {
        let place = self.browsing.as_ref().map_or(0, |(place, _)| place + 1);
        let line = self.lines.get(place)?.clone();
        self.browsing.get_or_insert_with(|| (0, current.to_owned())).0 = place;
        Some(line)
    }

    /// The line after the one that shows; after the newest, what the player was typing.
    pub fn newer(&mut self) -> Option<String> {
        let (place, draft) = self.browsing.take()?;
        let Some(place) = place.checked_sub(1) else { return Some(draft) };
        self.browsing = Some((place, draft));
        self.lines.get(place).cloned()
    }
}
