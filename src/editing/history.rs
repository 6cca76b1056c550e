//! The edits that undo and redo step through.

use std::collections::VecDeque;
use std::ops::Range;

use super::Selection;
use super::rules::MAX_BYTES;

/// Past either limit, the oldest edits are forgotten.
pub(super) const MAX_EDITS: usize = 1000;
const MAX_HISTORY_BYTES: usize = 4 * MAX_BYTES;

/// One replacement in the text.
pub(super) struct Edit {
    pub start: usize,
    pub removed: String,
    pub inserted: String,
    pub selection_before: Selection,
}

impl Edit {
    pub fn range_before(&self) -> Range<usize> {
        self.start..self.start + self.removed.len()
    }

    pub fn range_after(&self) -> Range<usize> {
        self.start..self.start + self.inserted.len()
    }

    fn bytes(&self) -> usize {
        self.removed.len() + self.inserted.len()
    }

    /// Whether `next` adds to the word that this edit typed, or reshapes its last syllable.
    fn is_continued_by(&self, next: &Self) -> bool {
        let starts_word = self.inserted.ends_with(char::is_whitespace)
            && !next.inserted.starts_with(char::is_whitespace);
        !starts_word
            && next.start >= self.start
            && next.range_before().end == self.range_after().end
    }
}

/// How an edit was made.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    /// By a key that is part of a run of typing.
    Typing,
    /// By a paste or a deletion, which is a step of its own.
    Command,
}

#[derive(Default)]
pub(super) struct History {
    done: VecDeque<Edit>,
    undone: Vec<Edit>,
    /// The bytes of text in `done` and `undone`.
    bytes: usize,
    is_typing: bool,
}

impl History {
    pub fn record(&mut self, mut edit: Edit, origin: Origin) {
        self.bytes -= self.undone.drain(..).map(|edit| edit.bytes()).sum::<usize>();
        let may_merge = self.is_typing && origin == Origin::Typing;
        if let Some(mut run) = self.done.pop_back_if(|run| may_merge && run.is_continued_by(&edit))
        {
            self.bytes -= run.bytes();
            run.inserted.truncate(edit.start - run.start);
            run.inserted.push_str(&edit.inserted);
            edit = run;
        }
        // A syllable that was typed and then erased leaves nothing to undo.
        self.is_typing = origin == Origin::Typing && edit.bytes() > 0;
        if edit.bytes() > 0 {
            self.bytes += edit.bytes();
            self.done.push_back(edit);
        }
        while self.done.len() > MAX_EDITS || self.bytes > MAX_HISTORY_BYTES {
            self.bytes -= self.done.pop_front().map_or(self.bytes, |oldest| oldest.bytes());
        }
    }

    /// Makes whatever is typed next a step of its own.
    pub fn end_run(&mut self) {
        self.is_typing = false;
    }

    /// Steps back, and returns the edit to revert.
    pub fn undo(&mut self) -> Option<&Edit> {
        self.undone.push(self.done.pop_back()?);
        self.undone.last()
    }

    /// Steps on, and returns the edit to make again.
    pub fn redo(&mut self) -> Option<&Edit> {
        self.done.push_back(self.undone.pop()?);
        self.done.back()
    }
}
