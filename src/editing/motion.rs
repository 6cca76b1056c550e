//! Places in a text: grapheme boundaries, words and lines.

use std::ops::Range;

use unicode_segmentation::{GraphemeCursor, UnicodeSegmentation};

/// A way to move the caret, or how far to delete.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// One grapheme back.
    Left,
    /// One grapheme on.
    Right,
    /// Back to the start of a word.
    WordLeft,
    /// On to the start of the next word.
    WordRight,
    /// To the start of the text.
    Start,
    /// To the end of the text.
    End,
}

impl Motion {
    /// Where the motion leads from the grapheme boundary `from`.
    pub(super) fn target(self, text: &str, from: usize) -> usize {
        let (before, after) = text.split_at(from);
        match self {
            Self::Left => from - before.graphemes(true).next_back().map_or(0, str::len),
            Self::Right => from + after.graphemes(true).next().map_or(0, str::len),
            Self::WordLeft => {
                let end = from - run(before.graphemes(true).rev(), Kind::Space);
                let graphemes = before[..end].graphemes(true).rev();
                end - graphemes.clone().next().map_or(0, |last| run(graphemes, Kind::of(last)))
            }
            Self::WordRight => {
                let graphemes = after.graphemes(true);
                let end = graphemes.clone().next().map_or(0, |next| run(graphemes, Kind::of(next)));
                from + end + run(after[end..].graphemes(true), Kind::Space)
            }
            Self::Start => 0,
            Self::End => text.len(),
        }
    }
}

/// A word is a run of graphemes of one kind.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Letter,
    Symbol,
    Space,
    LineBreak,
}

impl Kind {
    fn of(grapheme: &str) -> Self {
        match grapheme.chars().next() {
            Some('\n') => Self::LineBreak,
            Some(first) if first.is_whitespace() => Self::Space,
            Some(first) if first.is_alphanumeric() || first == '_' => Self::Letter,
            _ => Self::Symbol,
        }
    }
}

/// The bytes that the leading graphemes of `kind` take.
fn run<'a>(graphemes: impl Iterator<Item = &'a str>, kind: Kind) -> usize {
    graphemes.take_while(|grapheme| Kind::of(grapheme) == kind).map(str::len).sum()
}

/// The word at `offset`. At the end of a line, that is the word before it.
pub(super) fn word_at(text: &str, offset: usize) -> Range<usize> {
    let offset = boundary_before(text, offset);
    let (before, after) = text.split_at(offset);
    let (before, after) = (before.graphemes(true).rev(), after.graphemes(true));
    let neighbours = [after.clone().next(), before.clone().next()].into_iter().flatten();
    match neighbours.map(Kind::of).find(|&kind| kind != Kind::LineBreak) {
        Some(kind) => offset - run(before, kind)..offset + run(after, kind),
        None => offset..offset,
    }
}

/// The last grapheme boundary at or before any `offset`.
pub(super) fn boundary_before(text: &str, offset: usize) -> usize {
    let offset = text.floor_char_boundary(offset);
    let cursor = || GraphemeCursor::new(offset, text.len(), true);
    if cursor().is_boundary(text, 0) == Ok(true) {
        return offset;
    }
    cursor().prev_boundary(text, 0).ok().flatten().unwrap_or(0)
}

/// The first grapheme boundary at or after `offset`.
pub(super) fn boundary_after(text: &str, offset: usize) -> usize {
    match boundary_before(text, offset) {
        start if start == offset => offset,
        start => Motion::Right.target(text, start),
    }
}
