//! How names are compared, and the nearest right spelling of a wrong one.

use std::borrow::Cow;

use smol_str::StrExt;
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

/// Longer words than this are not typing mistakes, and comparing them takes quadratic time.
const LONGEST_WORD: usize = 256;

/// Composes decomposed text, such as the Hangul in file names that macOS writes.
pub fn nfc(text: &str) -> Cow<'_, str> {
    // Korean text is mostly these, and nothing among them composes.
    let is_plain = |character| matches!(character, '\0'..='\x7f' | '가'..='힣');
    if text.is_ascii()
        || text.chars().all(is_plain)
        || is_nfc_quick(text.chars()) == IsNormalized::Yes
    {
        Cow::Borrowed(text)
    } else {
        Cow::Owned(text.nfc().collect())
    }
}

/// How alike two words are, from 0 to 1, whatever their letter case.
pub(crate) fn likeness(left: &str, right: &str) -> f64 {
    if left.len().max(right.len()) > LONGEST_WORD {
        return 0.0;
    }
    let (left, right) = (left.to_lowercase_smolstr(), right.to_lowercase_smolstr());
    let length = left.chars().count().max(right.chars().count()).max(1);
    1.0 - strsim::osa_distance(&left, &right) as f64 / length as f64
}

/// The candidate that `wrong` is most likely a misspelling of.
pub fn nearest<S: AsRef<str>>(wrong: &str, candidates: impl IntoIterator<Item = S>) -> Option<S> {
    candidates
        .into_iter()
        .take(10_000)
        .map(|candidate| (likeness(wrong, candidate.as_ref()), candidate))
        .filter(|(likeness, _)| *likeness >= 0.4)
        .max_by(|left, right| {
            left.0.total_cmp(&right.0).then_with(|| right.1.as_ref().cmp(left.1.as_ref()))
        })
        .map(|(_, candidate)| candidate)
}

/// The end of an error message that suggests the [`nearest`] candidate; empty if none is near.
#[cold]
pub fn did_you_mean<S: AsRef<str>>(wrong: &str, candidates: impl IntoIterator<Item = S>) -> String {
    nearest(wrong, candidates)
        .map(|right| format!("; did you mean `{}`?", right.as_ref()))
        .unwrap_or_default()
}
