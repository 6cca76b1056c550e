//! The two-set (두벌식) keyboard: builds one syllable from its keys.

/// What the keys A to Z type.
const KEYS: &str = "ㅁㅠㅊㅇㄷㄹㅎㅗㅑㅓㅏㅣㅡㅜㅐㅔㅂㄱㄴㅅㅕㅍㅈㅌㅛㅋ";
/// What they type with Shift.
const SHIFTED_KEYS: &str = "ㅁㅠㅊㅇㄸㄹㅎㅗㅑㅓㅏㅣㅡㅜㅒㅖㅃㄲㄴㅆㅕㅍㅉㅌㅛㅋ";
/// The consonants that start a syllable, in Unicode's order.
const INITIALS: &str = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
/// The consonants that end one (받침), in Unicode's order.
const FINALS: &str = "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";
/// The jamo that take two keys. A doubled consonant takes Shift instead, so it isn't one.
#[rustfmt::skip]
const COMPOUNDS: [(char, char, char); 18] = [
    ('ㅗ', 'ㅏ', 'ㅘ'), ('ㅗ', 'ㅐ', 'ㅙ'), ('ㅗ', 'ㅣ', 'ㅚ'), ('ㅜ', 'ㅓ', 'ㅝ'),
    ('ㅜ', 'ㅔ', 'ㅞ'), ('ㅜ', 'ㅣ', 'ㅟ'), ('ㅡ', 'ㅣ', 'ㅢ'),
    ('ㄱ', 'ㅅ', 'ㄳ'), ('ㄴ', 'ㅈ', 'ㄵ'), ('ㄴ', 'ㅎ', 'ㄶ'), ('ㄹ', 'ㄱ', 'ㄺ'),
    ('ㄹ', 'ㅁ', 'ㄻ'), ('ㄹ', 'ㅂ', 'ㄼ'), ('ㄹ', 'ㅅ', 'ㄽ'), ('ㄹ', 'ㅌ', 'ㄾ'),
    ('ㄹ', 'ㅍ', 'ㄿ'), ('ㄹ', 'ㅎ', 'ㅀ'), ('ㅂ', 'ㅅ', 'ㅄ'),
];

/// The jamo on a letter key of a US keyboard. Upper case means that Shift is held.
pub(super) fn jamo(key: char) -> Option<char> {
    match key {
        'a'..='z' => KEYS.chars().nth(key as usize - 'a' as usize),
        'A'..='Z' => SHIFTED_KEYS.chars().nth(key as usize - 'A' as usize),
        _ => None,
    }
}

/// A syllable as far as it has been typed.
#[derive(Clone, Copy)]
pub(super) enum Syllable {
    Consonant(char),
    Vowel(char),
    Open { initial: char, vowel: char },
    Closed { initial: char, vowel: char, last: char },
}

impl Syllable {
    pub fn start(jamo: char) -> Self {
        if is_vowel(jamo) { Self::Vowel(jamo) } else { Self::Consonant(jamo) }
    }

    /// Adds a jamo. Returns the character that this finishes, if any, and what is composing next.
    pub fn push(self, jamo: char) -> (Option<char>, Self) {
        if let Some(longer) = self.with(jamo) {
            return (None, longer);
        }
        // A vowel takes the consonant typed just before it: 닭 and ㅏ make 달가.
        match (self, self.pop()) {
            (Self::Consonant(last) | Self::Closed { last, .. }, rest) if is_vowel(jamo) => {
                let initial = split(last).map_or(last, |(_, second)| second);
                (rest.map(Self::character), Self::Open { initial, vowel: jamo })
            }
            _ => (Some(self.character()), Self::start(jamo)),
        }
    }

    /// The syllable with `jamo` added to its end, if it can stand there.
    fn with(self, jamo: char) -> Option<Self> {
        Some(match self {
            Self::Consonant(first) => Self::Consonant(join(first, jamo)?),
            Self::Vowel(first) => Self::Vowel(join(first, jamo)?),
            Self::Open { initial, vowel } if FINALS.contains(jamo) => {
                Self::Closed { initial, vowel, last: jamo }
            }
            Self::Open { initial, vowel } => Self::Open { initial, vowel: join(vowel, jamo)? },
            Self::Closed { initial, vowel, last } => {
                Self::Closed { initial, vowel, last: join(last, jamo)? }
            }
        })
    }

    /// The syllable without its last key, or `None` if that was the only one.
    pub fn pop(self) -> Option<Self> {
        let first_half = |jamo| split(jamo).map(|(first, _)| first);
        match self {
            Self::Consonant(jamo) | Self::Vowel(jamo) => first_half(jamo).map(Self::start),
            Self::Open { initial, vowel } => Some(match first_half(vowel) {
                Some(vowel) => Self::Open { initial, vowel },
                None => Self::Consonant(initial),
            }),
            Self::Closed { initial, vowel, last } => Some(match first_half(last) {
                Some(last) => Self::Closed { initial, vowel, last },
                None => Self::Open { initial, vowel },
            }),
        }
    }

    pub fn character(self) -> char {
        let rank =
            |list: &str, jamo| list.chars().take_while(|&other| other != jamo).count() as u32;
        let (initial, vowel, ending) = match self {
            Self::Consonant(jamo) | Self::Vowel(jamo) => return jamo,
            Self::Open { initial, vowel } => (initial, vowel, 0),
            Self::Closed { initial, vowel, last } => (initial, vowel, rank(FINALS, last) + 1),
        };
        let open = rank(INITIALS, initial) * 21 + (vowel as u32 - 'ㅏ' as u32);
        char::from_u32('가' as u32 + open * 28 + ending).expect("every syllable is a character")
    }
}

fn is_vowel(jamo: char) -> bool {
    ('ㅏ'..='ㅣ').contains(&jamo)
}

fn join(first: char, second: char) -> Option<char> {
    COMPOUNDS.iter().find(|entry| (entry.0, entry.1) == (first, second)).map(|entry| entry.2)
}

fn split(compound: char) -> Option<(char, char)> {
    COMPOUNDS.iter().find(|entry| entry.2 == compound).map(|entry| (entry.0, entry.1))
}
