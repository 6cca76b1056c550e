//! Korean particles (조사), whose form follows the last sound of the word before them.

use unicode_normalization::UnicodeNormalization;

/// Each particle after a consonant, after a vowel, and when the sound is unknown.
const PARTICLES: [[&str; 3]; 6] = [
    ["은", "는", "은(는)"],
    ["이", "가", "이(가)"],
    ["을", "를", "을(를)"],
    ["과", "와", "과(와)"],
    ["으로", "로", "(으)로"],
    ["아", "야", "아(야)"],
];

/// The last sound of a word as it is read in Korean.
#[derive(Clone, Copy)]
enum Ending {
    Vowel,
    /// ㄹ, which takes 로 as a vowel does.
    Rieul,
    Consonant,
}

/// The form of a particle that follows `word`, or `None` unless `pair` is 은/는, 이/가, 을/를,
/// 과/와, 으로/로 or 아/야, in either order.
///
/// Symbols and a remark in parentheses at the end are skipped. Digits are read Sino-Korean, and
/// Latin letters as English would be, which is a guess. After any other script, or no word at
/// all, the result has both forms, as in 을(를).
///
/// ```
/// use dotori::particle;
/// assert_eq!(particle("[빨간 포션]", "을/를"), Some("을"));
/// assert_eq!(particle("레벨 7", "으로/로"), Some("로"));
/// ```
pub fn particle(word: &str, pair: &str) -> Option<&'static str> {
    let (first, second) = pair.split_once('/')?;
    let &[after_consonant, after_vowel, both] = PARTICLES
        .iter()
        .find(|forms| forms[..2] == [first, second] || forms[..2] == [second, first])?;
    Some(match ending(&word.nfc().collect::<String>()) {
        Some(Ending::Vowel) => after_vowel,
        Some(Ending::Rieul) if after_vowel == "로" => after_vowel,
        Some(Ending::Rieul | Ending::Consonant) => after_consonant,
        None => both,
    })
}

fn ending(word: &str) -> Option<Ending> {
    let word = spoken_part(word);
    Some(match word.chars().next_back()? {
        syllable @ '가'..='힣' => match (syllable as u32 - '가' as u32) % 28 {
            0 => Ending::Vowel,
            8 => Ending::Rieul,
            _ => Ending::Consonant,
        },
        // A lone jamo is read by its name: 리을, 키읔, 유.
        'ㄹ' => Ending::Rieul,
        'ㄱ'..='ㅎ' => Ending::Consonant,
        'ㅏ'..='ㅣ' => Ending::Vowel,
        '0'..='9' => number_ending(word),
        'a'..='z' | 'A'..='Z' => latin_ending(word),
        _ => return None,
    })
}

/// The word up to its last letter or digit outside parentheses, or inside them if it has no other.
fn spoken_part(word: &str) -> &str {
    let mut depth = 0_usize;
    let outside = word.char_indices().rev().find(|&(_, character)| {
        match character {
            ')' | '）' => depth += 1,
            '(' | '（' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0 && character.is_alphanumeric()
    });
    match outside {
        Some((offset, last)) => &word[..offset + last.len_utf8()],
        None => word.trim_end_matches(|character: char| !character.is_alphanumeric()),
    }
}

fn number_ending(word: &str) -> Ending {
    let before = word.trim_end_matches(|last: char| last.is_ascii_digit() || last == ',');
    let is_fraction =
        before.strip_suffix('.').is_some_and(|whole| whole.ends_with(|c: char| c.is_ascii_digit()));
    let digits = word[before.len()..].replace(',', "");
    let significant = digits.trim_end_matches('0');
    match (digits.len() - significant.len(), significant.chars().next_back()) {
        (0, Some('1' | '7' | '8')) => Ending::Rieul,
        (0, Some('2' | '4' | '5' | '9')) => Ending::Vowel,
        // 조, 해 and 자. Every other unit, and 영, ends in a consonant.
        (12..=15 | 20..=27, Some(_)) if !is_fraction => Ending::Vowel,
        _ => Ending::Consonant,
    }
}

fn latin_ending(text: &str) -> Ending {
    let word = &text[text.trim_end_matches(|last: char| last.is_ascii_alphabetic()).len()..];
    let is_initials = word.len() <= 3 && word.bytes().all(|letter| letter.is_ascii_uppercase());
    let is_vowel = |letter: &u8| b"aeiou".contains(letter);
    let letters = word.to_ascii_lowercase().into_bytes();
    if is_initials || !letters.iter().any(is_vowel) || letters.len() == 1 {
        // Spelt out: 엘, 알, 엠, 엔.
        return match letters[..] {
            [.., b'l' | b'r'] => Ending::Rieul,
            [.., b'm' | b'n'] => Ending::Consonant,
            _ => Ending::Vowel,
        };
    }
    match &letters[..] {
        // 스킬, 메이플
        [.., b'l'] | [.., b'l', b'e'] => Ending::Rieul,
        // 아이템, 슬라임, 킹, 블랙, 북
        [.., b'm' | b'n'] | [.., b'm' | b'n', b'e'] | [.., b'n', b'g'] => Ending::Consonant,
        [.., b'c' | b'o', b'k'] => Ending::Consonant,
        // A stop closes the syllable after a short vowel (맵, 펫), but not after a long one (보트).
        [.., before, vowel, b'b' | b'c' | b'k' | b'p' | b't']
            if is_vowel(vowel) && !is_vowel(before) =>
        {
            Ending::Consonant
        }
        _ => Ending::Vowel,
    }
}
