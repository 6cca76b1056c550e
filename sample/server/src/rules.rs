//! What a name, a password and a line of chat may be. The screen and the server share these.
//!
//! Lengths count characters in NFC, so a Hangul syllable is one however it was typed.

use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;

use crate::protocol::Failure;

/// How many characters a name has.
pub const NAME_LENGTH: RangeInclusive<usize> = 2..=12;
/// How many characters a password has.
pub const PASSWORD_LENGTH: RangeInclusive<usize> = 8..=64;
/// The most characters in a line of chat.
pub const MAX_CHAT_LENGTH: usize = 200;

/// Checks that a name is [`NAME_LENGTH`] Hangul syllables, letters from A to Z, or digits.
///
/// Other alphabets are left out because their look-alike letters let one player pose as another.
pub fn check_name(name: &str) -> Result<(), Failure> {
    let allowed = |letter: char| letter.is_ascii_alphanumeric() || ('가'..='힣').contains(&letter);
    let valid = NAME_LENGTH.contains(&name.nfc().count()) && name.nfc().all(allowed);
    valid.then_some(()).ok_or(Failure::BadName)
}

/// Checks that a password is [`PASSWORD_LENGTH`] characters, of any kind.
pub fn check_password(password: &str) -> Result<(), Failure> {
    PASSWORD_LENGTH.contains(&password.nfc().count()).then_some(()).ok_or(Failure::BadPassword)
}

/// A line as it is relayed: trimmed, cut at [`MAX_CHAT_LENGTH`], and without the characters that
/// break a line or reorder it. `None` if nothing is left.
pub fn clean_chat(text: &str) -> Option<String> {
    let steers_layout =
        |letter| matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let line: String = text
        .chars()
        .filter(|&letter| !letter.is_control() && !steers_layout(letter))
        .nfc()
        .skip_while(|letter| letter.is_whitespace())
        .take(MAX_CHAT_LENGTH)
        .collect();
    (!line.is_empty()).then(|| line.trim_end().to_owned())
}

/// The form in which text is sent, stored and hashed.
pub(crate) fn composed(text: &str) -> String {
    text.nfc().collect()
}

/// Two names with the same key are the same account.
pub(crate) fn name_key(name: &str) -> String {
    composed(name).to_ascii_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_two_to_twelve_syllables_letters_or_digits() {
        let decomposed: String = "묭".repeat(12).nfd().collect();
        for name in ["ab", "도토리", "Acorn도토리7", &decomposed] {
            assert_eq!(check_name(name), Ok(()), "{name}");
        }
        for name in ["", "가", "abcdefghijklm", "a b", "ㅋㅋ", "a';--", "\u{430}corn", "ab\n"] {
            assert_eq!(check_name(name), Err(Failure::BadName), "{name}");
        }
    }

    #[test]
    fn passwords_are_counted_in_characters() {
        for (length, valid) in [(7, false), (8, true), (64, true), (65, false)] {
            let decomposed: String = "한".repeat(length).nfd().collect();
            assert_eq!(check_password(&decomposed).is_ok(), valid, "{length}");
        }
    }

    #[test]
    fn chat_is_one_bounded_line_of_plain_text() {
        assert_eq!(clean_chat(" 안\n녕\u{1b}\u{202e} <b> ").unwrap(), "안녕 <b>");
        assert_eq!(clean_chat(&"가".repeat(999)).unwrap(), "가".repeat(MAX_CHAT_LENGTH));
        assert_eq!(clean_chat(" \r\n\u{3000}"), None);
    }
}
