//! What a text field accepts, and how much of it.

use std::ops::Range;

use dotori_layout::nfc;
use unicode_segmentation::UnicodeSegmentation;

use super::motion::boundary_before;

/// The most that a field holds, whatever its rules.
pub(super) const MAX_BYTES: usize = 4 << 20;
/// The bytes that each grapheme of `max_length` allows. The longest emoji has 35.
const GRAPHEME_BYTES: usize = 64;

/// What a text field accepts. A change of rules applies to later edits only.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    /// The most graphemes that a player can enter, the composing one included. One can carry any
    /// number of combining marks, so this also limits the text to 64 times as many bytes.
    pub max_length: Option<usize>,
    /// Whether only 0 to 9 are accepted.
    pub digits_only: bool,
    /// Whether line breaks are accepted.
    pub multiline: bool,
}

impl Rules {
    pub(super) fn accepts(&self, character: char) -> bool {
        match character {
            _ if self.digits_only => character.is_ascii_digit(),
            '\n' => self.multiline,
            _ => !is_hidden(character),
        }
    }

    /// Makes outside text fit to be shown, and cuts it to `max_bytes`.
    pub(super) fn clean(&self, text: &str, max_bytes: usize) -> String {
        let line_break = if self.multiline { '\n' } else { ' ' };
        let characters = text
            .char_indices()
            .filter(|&(offset, _)| !text[offset..].starts_with("\r\n"))
            .map(|(_, character)| match character {
                '\t' => ' ',
                '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => line_break,
                _ => character,
            })
            .filter(|&character| self.accepts(character));
        // Composing never makes fewer bytes than half its characters, so no more of them can fit.
        let characters: String = characters.take(2 * max_bytes + GRAPHEME_BYTES).collect();
        cut(nfc(&characters).into_owned(), max_bytes)
    }

    /// As much of `pasted`, cleaned, as can replace `range` of `text`.
    pub(super) fn fit(&self, text: &str, range: Range<usize>, pasted: &str) -> String {
        let room = self.max_bytes().saturating_sub(text.len() - range.len());
        let Some(max_length) = self.max_length else { return self.clean(pasted, room) };
        // A heap of marks is cut down, so that it does not take the room of what follows it.
        let trimmed: String = (self.clean(pasted, MAX_BYTES).graphemes(true).take(max_length))
            .map(|grapheme| &grapheme[..grapheme.floor_char_boundary(GRAPHEME_BYTES)])
            .collect();
        let mut pasted = cut(trimmed, room);
        let kept = length(&text[..range.start]) + length(&text[range.end..]);
        let excess = pasted.grapheme_indices(true).nth(max_length.saturating_sub(kept));
        pasted.truncate(excess.map_or(pasted.len(), |(offset, _)| offset));
        pasted
    }

    /// Whether `typed` can replace `range` of `text`.
    pub(super) fn has_room(&self, text: &str, range: Range<usize>, typed: &str) -> bool {
        let bytes = text.len() - range.len() + typed.len();
        bytes <= self.max_bytes()
            && self.max_length.is_none_or(|max_length| {
                let edited = || [&text[..range.start], typed, &text[range.end..]].concat();
                bytes <= max_length || length(&edited()) <= max_length
            })
    }

    fn max_bytes(&self) -> usize {
        let allowed = self.max_length.map(|length| length.saturating_mul(GRAPHEME_BYTES));
        allowed.unwrap_or(MAX_BYTES).min(MAX_BYTES)
    }
}

/// Its whole graphemes that fit in `max_bytes`.
fn cut(mut text: String, max_bytes: usize) -> String {
    if text.len() > max_bytes {
        text.truncate(boundary_before(&text, max_bytes));
    }
    text
}

fn length(text: &str) -> usize {
    text.graphemes(true).count()
}

/// Control characters, and the invisible marks that reorder or break up text.
fn is_hidden(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{FEFF}')
        || matches!(character, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}
