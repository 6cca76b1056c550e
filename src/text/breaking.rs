//! Where a line may end.

use unicode_linebreak::BreakClass::{self, *};
use unicode_linebreak::{break_property, linebreaks};

/// How text that is too wide for its box goes on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, crate::Keyword)]
pub enum Wrap {
    /// It stays on its line.
    #[default]
    None,
    /// Between words, Korean ones too. A word that fills a line by itself is broken.
    Word,
    /// Between any two letters.
    Char,
}

/// How good a place is for the end of a line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Break {
    /// Inside a letter, before closing punctuation or after opening punctuation.
    #[default]
    Never,
    /// Inside a word.
    Letter,
    /// Between words.
    Word,
}

/// How good the place before each character of `text` is.
pub(super) fn breaks(text: &str, wrap: Wrap) -> impl Iterator<Item = Break> {
    let mut allowed = linebreaks(text).map(|(offset, _)| offset).peekable();
    let mut before = Space;
    text.char_indices().map(move |(offset, character)| {
        let after = class(character, before);
        let before = std::mem::replace(&mut before, after);
        let is_allowed = allowed.next_if_eq(&offset).is_some();
        if ends_something(after) || matches!(before, OpenPunctuation | ZeroWidthJoiner) {
            Break::Never
        } else if wrap == Wrap::Char || is_allowed && !is_inside_a_korean_word(before, after) {
            Break::Word
        } else {
            Break::Letter
        }
    })
}

fn class(character: char, before: BreakClass) -> BreakClass {
    match character {
        // A straight quote opens where a word starts, and closes anywhere else.
        '"' | '\'' if matches!(before, Space | LineFeed | OpenPunctuation) => OpenPunctuation,
        '"' | '\'' => ClosePunctuation,
        // The standard cannot tell which way a curly quote faces, nor that 안녕~ ends in its tilde.
        '‘' | '“' => OpenPunctuation,
        '’' | '”' | '~' | '～' => ClosePunctuation,
        // Lone jamo, as in ㅋㅋㅋ, are Korean letters and not ideographs.
        'ㄱ'..='ㅣ' => HangulLvSyllable,
        _ => break_property(character as u32),
    }
}

fn ends_something(class: BreakClass) -> bool {
    matches!(
        class,
        ClosePunctuation
            | CloseParenthesis
            | Exclamation
            | InfixSeparator
            | Inseparable
            | NonStarter
            | Postfix
            | CombiningMark
            | ZeroWidthJoiner
            | EmojiModifier
            | HangulVJamo
            | HangulTJamo
            | Space
    )
}

/// The standard breaks Korean between any syllables. This keeps `100개` and `[포션]을` whole.
fn is_inside_a_korean_word(before: BreakClass, after: BreakClass) -> bool {
    let is_korean = |class| matches!(class, HangulLvSyllable | HangulLvtSyllable | HangulLJamo);
    let ends_a_word =
        matches!(before, Space | ZeroWidthSpace | Hyphen | After | Exclamation | InfixSeparator);
    (is_korean(before) || is_korean(after)) && !ends_a_word
}
