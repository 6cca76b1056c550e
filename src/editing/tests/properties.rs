//! What holds after any series of edits.

use fastrand::Rng;
use unicode_segmentation::UnicodeSegmentation;

use super::Motion::*;
use super::{Editor, Rules, press};

const STEPS: usize = 60;
/// Characters that join their neighbours into graphemes in every way, and some that are dropped.
const AWKWARD: &str = "ab1 .\n\r\t\0가ㅋ\u{1100}\u{1161}\u{11A8}\u{301}\u{200D}👩🇰🇷\u{600}क\u{94D}";

fn awkward(random: &mut Rng, length: usize) -> String {
    let characters: Vec<_> = AWKWARD.chars().collect();
    (0..length).map(|_| characters[random.usize(..characters.len())]).collect()
}

fn act(editor: &mut Editor, random: &mut Rng) {
    let motions = [Left, Right, WordLeft, WordRight, Start, End];
    let motion = random.choice(motions).unwrap();
    let offset = random.usize(..editor.text().len() + 3);
    match random.u8(..16) {
        0..=5 => {
            press(editor, &random.choice(b"rtfsEkhl <").map(|&k| k as char).unwrap().to_string())
        }
        6 | 7 => awkward(random, 1).chars().for_each(|character| editor.type_char(character)),
        8 => editor.paste(&awkward(random, 6)),
        9 => editor.delete(motion),
        10 => editor.move_caret(motion, random.bool()),
        11 => editor.place_caret(offset, random.bool()),
        12 => editor.select_word(offset),
        13 => editor.undo(),
        14 => editor.redo(),
        _ => editor.commit(),
    }
}

fn assert_sound(editor: &Editor, seed: u64) {
    let text = editor.text();
    let starts: Vec<_> = text.grapheme_indices(true).map(|(offset, _)| offset).collect();
    for offset in [editor.selection().start, editor.selection().end] {
        assert!(offset == text.len() || starts.contains(&offset), "{seed}: {offset} in {text:?}");
    }
    assert!(starts.len() <= editor.rules.max_length.unwrap_or(usize::MAX), "{seed}: {text:?}");
    assert!(text[editor.preedit()].chars().count() <= 1);
}

#[test]
fn any_edits_keep_the_field_sound_and_can_be_undone_and_redone() {
    for seed in 0..1000 {
        let mut random = Rng::with_seed(seed);
        let max_length = random.bool().then(|| random.usize(3..9));
        let rules = Rules { max_length, digits_only: seed % 16 == 0, multiline: random.bool() };
        let mut editor = Editor { rules, ..Editor::default() };
        editor.set_text(&awkward(&mut random, 3));
        let start = editor.text().to_owned();
        for _ in 0..STEPS {
            let (text, revision) = (editor.text().to_owned(), editor.revision());
            act(&mut editor, &mut random);
            assert!(editor.text() == text || editor.revision() != revision, "{seed}");
            assert_sound(&editor, seed);
        }
        (0..STEPS).for_each(|_| editor.redo());
        let end = editor.text().to_owned();
        for (step, expected) in [(Editor::undo as fn(&mut Editor), start), (Editor::redo, end)] {
            for _ in 0..STEPS {
                step(&mut editor);
                assert_sound(&editor, seed);
            }
            assert_eq!(editor.text(), expected, "{seed}");
        }
    }
}

#[test]
fn the_composer_shows_every_key_and_backspace_takes_back_just_the_last() {
    let mut random = Rng::with_seed(1);
    for _ in 0..2000 {
        let keys: String = (0..random.usize(1..12)).map(|_| random.alphabetic()).collect();
        let mut editor = Editor::default();
        for key in keys.chars() {
            let (before, finished) = (editor.text().to_owned(), editor.preedit().start);
            editor.type_hangul(key);
            assert!(editor.text() != before && editor.text().starts_with(&before[..finished]));
            assert_eq!(editor.preedit().end, editor.text().len(), "{keys}");
            // A vowel may have taken a consonant, which stays in the new syllable.
            if editor.preedit().start == finished {
                editor.delete(Left);
                assert_eq!(editor.text(), before, "{keys}");
                editor.type_hangul(key);
            }
        }
        let is_hangul = |letter| matches!(letter, 'ㄱ'..='ㅣ' | '가'..='힣');
        assert!(editor.text().chars().all(is_hangul), "{keys}");
    }
}
