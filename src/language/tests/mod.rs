//! Particles and numbers.

#[cfg(feature = "fluent")]
mod catalog;

use super::{particle, thousands};

#[test]
fn particles_match_the_table_with_the_pair_in_either_order() {
    let table = include_str!("../../../tests/data/josa.tsv");
    assert_eq!(table.lines().count(), 83);
    for line in table.lines().skip(1) {
        let [word, pair, expected, _] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line:?} is not four fields");
        };
        let (first, second) = pair.split_once('/').unwrap();
        assert_eq!(particle(word, pair), Some(expected), "{word}");
        assert_eq!(particle(word, &format!("{second}/{first}")), Some(expected), "{word}");
    }
}

#[test]
fn latin_words_are_read_as_english_and_initials_are_spelt_out() {
    for (words, subject, direction) in [
        ("HP NPC dotori Knight Player boat x", "가", "로"),
        ("GM Slime item King Black map Pet book", "이", "으로"),
        ("URL VR Maple skill", "이", "로"),
    ] {
        for word in words.split(' ') {
            let forms = (particle(word, "이/가"), particle(word, "으로/로"));
            assert_eq!(forms, (Some(subject), Some(direction)), "{word}");
        }
    }
}

#[test]
fn decomposed_hangul_and_stacked_remarks_are_read_through() {
    for word in ["\u{1100}\u{1165}\u{11B7}", "검(+2)(귀속(나))!", "검 :)", "2.50"] {
        assert_eq!(particle(word, "을/를"), Some("을"), "{word}");
    }
}

#[test]
fn an_unreadable_word_gets_both_forms_and_an_unknown_pair_none() {
    assert_eq!(particle("★", "을/를"), Some("을(를)"));
    assert_eq!(particle("勇者", "로/으로"), Some("(으)로"));
    assert_eq!(particle("검", "은/가"), None);
}

#[test]
fn thousands_are_separated() {
    let written = [0, 999, -999, 1000, -100_000, i64::MIN].map(thousands);
    assert_eq!(written, ["0", "999", "-999", "1,000", "-100,000", "-9,223,372,036,854,775,808"]);
}
