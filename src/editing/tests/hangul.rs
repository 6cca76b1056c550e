//! Typing Hangul.

use super::{Editor, Motion, holding, limited, press};

#[test]
fn keys_compose_as_they_do_in_libhangul() {
    let table = include_str!("../../../tests/data/dubeolsik.tsv");
    assert_eq!(table.lines().count(), 623);
    for line in table.lines().skip(1) {
        let [keys, committed, preedit] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line:?} is not three fields");
        };
        let mut editor = Editor::default();
        press(&mut editor, keys);
        assert_eq!(editor.text().split_at(editor.preedit().start), (committed, preedit), "{keys}");
    }
}

#[test]
fn every_step_shows_in_place() {
    let mut editor = holding("[]");
    editor.move_caret(Motion::Left, false);
    for (key, shown) in "gksrmf".chars().zip(["[ㅎ]", "[하]", "[한]", "[한ㄱ]", "[한그]", "[한글]"])
    {
        editor.type_hangul(key);
        assert_eq!((editor.text(), editor.caret()), (shown, shown.len() - 1));
    }
}

#[test]
fn backspace_acts_once_even_with_its_control_character() {
    let mut editor = holding("가");
    press(&mut editor, "gks\u{8}<");
    assert_eq!(editor.text(), "가하");
}

#[test]
fn an_interruption_neither_loses_nor_repeats_a_syllable() {
    let interruptions: [fn(&mut Editor); 7] = [
        Editor::commit,
        Editor::redo,
        |editor| editor.type_char('\n'),
        |editor| editor.paste(""),
        |editor| editor.delete(Motion::Right),
        |editor| editor.move_caret(Motion::End, false),
        |editor| editor.place_caret(6, true),
    ];
    for interrupt in interruptions {
        let mut editor = Editor::default();
        press(&mut editor, "dkssud");
        interrupt(&mut editor);
        assert_eq!((editor.text(), editor.preedit()), ("안녕", 6..6));
        press(&mut editor, "k");
        assert_eq!(editor.text(), "안녕ㅏ");
    }
}

#[test]
fn a_full_field_finishes_its_last_syllable_and_keeps_it() {
    for (keys, expected) in
        [("dkaekfr", "암닭"), ("gksrmfk", "한글"), ("gksrmfkr", "한글"), ("rkskEs", "가나")]
    {
        let mut editor = limited(2);
        press(&mut editor, keys);
        assert_eq!(editor.text(), expected, "{keys}");
    }
}

#[test]
fn an_erased_syllable_leaves_nothing_to_undo() {
    let mut editor = Editor::default();
    editor.paste("a");
    press(&mut editor, "rk<<");
    editor.undo();
    assert_eq!(editor.text(), "");
}
