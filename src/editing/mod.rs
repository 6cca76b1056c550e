//! The model of a text field: its text, caret, selection, composing syllable and history.

mod hangul;
mod history;
mod motion;
mod rules;
#[cfg(test)]
mod tests;

use std::ops::Range;

pub use motion::Motion;
pub use rules::Rules;

use hangul::Syllable;
use history::{Edit, History, Origin};
use motion::{boundary_after, boundary_before, word_at};
use rules::MAX_BYTES;

/// The text of a field, and everything that a player can do to it. Offsets are in bytes.
///
/// A syllable is part of the text from its first key, so nothing that interrupts it can lose or
/// repeat it. There is no `Debug`, since the text may be a password.
#[derive(Default)]
pub struct Editor {
    /// What the field accepts.
    pub rules: Rules,
    text: String,
    selection: Selection,
    composing: Option<Composing>,
    history: History,
    revision: u64,
}

/// Two grapheme boundaries: where a selection began, and where the caret is.
#[derive(Clone, Copy, Default)]
struct Selection {
    anchor: usize,
    caret: usize,
}

#[derive(Clone, Copy)]
struct Composing {
    start: usize,
    syllable: Syllable,
}

impl Editor {
    /// Everything that the field shows, with the composing syllable in its place.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The part of the text that is still composing; empty, at the caret, if none is.
    pub fn preedit(&self) -> Range<usize> {
        match self.composing {
            Some(Composing { start, syllable }) => start..start + syllable.character().len_utf8(),
            None => self.caret()..self.caret(),
        }
    }

    /// Where the caret is: always a grapheme boundary, and one end of the selection.
    pub fn caret(&self) -> usize {
        self.selection.caret
    }

    /// The selected part of the text; empty, at the caret, if none is.
    pub fn selection(&self) -> Range<usize> {
        let Selection { anchor, caret } = self.selection;
        anchor.min(caret)..anchor.max(caret)
    }

    /// The selected text.
    pub fn selected(&self) -> &str {
        &self.text[self.selection()]
    }

    /// A number that changes whenever the text does.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Replaces the text on the program's behalf, and forgets the history.
    ///
    /// The text is cleaned like a paste, but not cut to `max_length`.
    pub fn set_text(&mut self, text: &str) {
        let text = self.rules.clean(text, MAX_BYTES);
        let revision = self.revision + u64::from(text != self.text);
        let selection = Selection { anchor: text.len(), caret: text.len() };
        *self = Self { rules: self.rules, text, selection, revision, ..Self::default() };
    }

    /// Commits any syllable, then types `character` over the selection if the rules allow.
    ///
    /// A control character other than `'\n'` does nothing at all, since some systems send one
    /// along with Backspace.
    pub fn type_char(&mut self, character: char) {
        if character.is_control() && character != '\n' {
            return;
        }
        self.commit();
        if self.rules.accepts(character) {
            self.type_over(self.selection(), character.encode_utf8(&mut [0; 4]));
        }
    }

    /// Presses a key of a US keyboard in Hangul mode. Upper case means that Shift is held, and
    /// anything but a letter types itself.
    ///
    /// A key that finds no room commits the last syllable as it stands, so that the keys after it
    /// can't reshape it.
    pub fn type_hangul(&mut self, key: char) {
        let Some(jamo) = hangul::jamo(key) else {
            return self.type_char(key);
        };
        let (range, (finished, syllable)) = match self.composing {
            Some(composing) => (self.preedit(), composing.syllable.push(jamo)),
            None => (self.selection(), (None, Syllable::start(jamo))),
        };
        let start = range.start + finished.map_or(0, char::len_utf8);
        let typed: String = finished.into_iter().chain([syllable.character()]).collect();
        let is_typed = self.rules.accepts(jamo) && self.type_over(range, &typed);
        self.composing = is_typed.then_some(Composing { start, syllable });
    }

    /// Replaces the selection with as much of `text` as fits, in NFC and without control or
    /// direction characters. Tabs become spaces, and so do line breaks in a one-line field.
    pub fn paste(&mut self, text: &str) {
        self.interrupt();
        let pasted = self.rules.fit(&self.text, self.selection(), text);
        if !pasted.is_empty() {
            self.replace(self.selection(), &pasted, Origin::Command);
        }
    }

    /// Finishes the composing syllable as it stands.
    pub fn commit(&mut self) {
        self.composing = None;
    }

    /// Deletes the selection, or else up to where `motion` leads. While a syllable is composing,
    /// [`Motion::Left`] takes back its last key.
    pub fn delete(&mut self, motion: Motion) {
        if let (Motion::Left, Some(Composing { start, syllable })) = (motion, self.composing) {
            let rest = syllable.pop();
            let shown: String = rest.map(Syllable::character).into_iter().collect();
            self.replace(self.preedit(), &shown, Origin::Typing);
            self.composing = rest.map(|syllable| Composing { start, syllable });
            return;
        }
        self.interrupt();
        let mut range = self.selection();
        if range.is_empty() {
            let target = motion.target(&self.text, range.start);
            range = target.min(range.start)..target.max(range.start);
        }
        if !range.is_empty() {
            self.replace(range, "", Origin::Command);
        }
    }

    /// Moves the caret, and with `extend` selects what it passes.
    pub fn move_caret(&mut self, motion: Motion, extend: bool) {
        let selection = self.selection();
        let collapses = !extend && !selection.is_empty();
        let target = match motion {
            Motion::Left if collapses => selection.start,
            Motion::Right if collapses => selection.end,
            _ => motion.target(&self.text, self.caret()),
        };
        self.place_caret(target, extend);
    }

    /// Puts the caret on the last grapheme boundary at or before `offset`, and with `extend`
    /// selects up to there.
    pub fn place_caret(&mut self, offset: usize, extend: bool) {
        let caret = boundary_before(&self.text, offset);
        self.select(if extend { self.selection.anchor } else { caret }, caret);
    }

    /// Selects the whole text.
    pub fn select_all(&mut self) {
        self.select(0, self.text.len());
    }

    /// Selects the word at `offset`, as a double click does.
    pub fn select_word(&mut self, offset: usize) {
        let word = word_at(&self.text, offset);
        self.select(word.start, word.end);
    }

    /// Takes back the last paste, deletion or typed word. The last 1,000 are remembered.
    pub fn undo(&mut self) {
        self.interrupt();
        if let Some(edit) = self.history.undo() {
            self.text.replace_range(edit.range_after(), &edit.removed);
            self.selection = edit.selection_before;
            self.revision += 1;
        }
    }

    /// Makes the last undone edit again.
    pub fn redo(&mut self) {
        self.interrupt();
        if let Some(edit) = self.history.redo() {
            self.text.replace_range(edit.range_before(), &edit.inserted);
            self.revision += 1;
            let end = edit.range_after().end;
            self.collapse_at(end);
        }
    }

    /// Ends the syllable and the run of typing.
    fn interrupt(&mut self) {
        self.commit();
        self.history.end_run();
    }

    fn select(&mut self, anchor: usize, caret: usize) {
        self.interrupt();
        self.selection = Selection { anchor, caret };
    }

    /// Puts the caret at the end of an edit, which may have joined the grapheme after it.
    fn collapse_at(&mut self, offset: usize) {
        let caret = boundary_after(&self.text, offset);
        self.selection = Selection { anchor: caret, caret };
    }

    /// Replaces `range` with `typed` if there is room, and says whether there was.
    fn type_over(&mut self, range: Range<usize>, typed: &str) -> bool {
        let has_room = self.rules.has_room(&self.text, range.clone(), typed);
        if has_room {
            self.replace(range, typed, Origin::Typing);
        }
        has_room
    }

    fn replace(&mut self, range: Range<usize>, inserted: &str, origin: Origin) {
        let edit = Edit {
            start: range.start,
            removed: self.text[range.clone()].to_owned(),
            inserted: inserted.to_owned(),
            selection_before: self.selection,
        };
        self.text.replace_range(range, inserted);
        self.revision += 1;
        self.collapse_at(edit.range_after().end);
        self.history.record(edit, origin);
    }
}
