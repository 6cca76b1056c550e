//! Edits as a player makes them.

mod hangul;
mod properties;

use super::history::MAX_EDITS;
use super::{Editor, MAX_BYTES, Motion, Rules};

const FAMILY: &str = "👨‍👩‍👧";

fn holding(text: &str) -> Editor {
    let rules = Rules { multiline: true, ..Rules::default() };
    let mut editor = Editor { rules, ..Editor::default() };
    editor.set_text(text);
    editor
}

fn limited(max_length: usize) -> Editor {
    Editor {
        rules: Rules { max_length: Some(max_length), ..Rules::default() },
        ..Editor::default()
    }
}

/// Presses keys in Hangul mode, with `<` for Backspace.
fn press(editor: &mut Editor, keys: &str) {
    for key in keys.chars() {
        if key == '<' { editor.delete(Motion::Left) } else { editor.type_hangul(key) }
    }
}

/// The text before the caret after each of `count` motions.
fn stops(editor: &mut Editor, motion: Motion, count: usize) -> Vec<String> {
    let step = |_| {
        editor.move_caret(motion, false);
        editor.text()[..editor.caret()].to_owned()
    };
    (0..count).map(step).collect()
}

#[test]
fn the_caret_and_backspace_take_whole_graphemes() {
    let mut editor = holding(&format!("a{FAMILY}🇰🇷"));
    assert_eq!(stops(&mut editor, Motion::Left, 4), [&format!("a{FAMILY}"), "a", "", ""]);
    editor.place_caret(7, false);
    assert_eq!(editor.caret(), 1);
    editor.delete(Motion::Right);
    editor.place_caret(usize::MAX, false);
    editor.delete(Motion::Left);
    assert_eq!(editor.text(), "a");
}

#[test]
fn word_motions_stop_where_words_start() {
    let mut editor = holding("빨간  포션, 100개");
    let back = stops(&mut editor, Motion::WordLeft, 4);
    assert_eq!(back, ["빨간  포션, ", "빨간  포션", "빨간  ", ""]);
    assert_eq!(stops(&mut editor, Motion::WordRight, 3), ["빨간  ", "빨간  포션", "빨간  포션, "]);
    editor.delete(Motion::WordRight);
    assert_eq!(editor.text(), "빨간  포션, ");
}

#[test]
fn a_double_click_selects_a_word() {
    let mut editor = holding("파티 구해요\n\nlv_30!");
    for (offset, word) in
        [(1, "파티"), (6, " "), (16, "구해요"), (17, ""), (19, "lv_30"), (99, "!")]
    {
        editor.select_word(offset);
        assert_eq!(editor.selected(), word);
    }
}

#[test]
fn an_arrow_collapses_a_selection_to_its_side() {
    for (motion, caret) in [(Motion::Left, 1), (Motion::Right, 3)] {
        let mut editor = holding("abcd");
        editor.place_caret(3, false);
        editor.place_caret(1, true);
        editor.move_caret(motion, false);
        assert_eq!(editor.selection(), caret..caret);
    }
}

#[test]
fn a_paste_is_normalised_and_cleaned() {
    let dirty = "\u{1112}\0\u{1161}\u{11AB}\r\nㅋㅏ\t\u{202E}b\u{1B}\rc";
    let mut editor = Editor::default();
    editor.paste(dirty);
    assert_eq!(editor.text(), "한 ㅋㅏ b c");
    assert_eq!(holding(dirty).text(), "한\nㅋㅏ b\nc");
}

#[test]
fn a_paste_is_cut_between_graphemes_but_set_text_is_not() {
    let mut editor = limited(3);
    editor.paste("a");
    editor.paste(&FAMILY.repeat(5));
    assert_eq!(editor.text(), format!("a{FAMILY}{FAMILY}"));
    editor.set_text("abcde");
    editor.type_char('f');
    editor.undo();
    assert_eq!((editor.text(), editor.caret()), ("abcde", 5));
}

#[test]
fn a_digits_field_takes_nothing_else_and_keeps_its_selection() {
    let mut editor = Editor::default();
    editor.rules.digits_only = true;
    editor.paste("1,000 메소");
    press(&mut editor, "r5-");
    editor.select_all();
    press(&mut editor, "k.");
    editor.paste("none");
    assert_eq!(editor.selected(), "10005");
}

#[test]
fn only_a_multiline_field_takes_a_typed_line_break() {
    for (mut editor, expected) in [(Editor::default(), "ab"), (holding(""), "a\nb")] {
        "a\n\u{7F}\u{202E}b".chars().for_each(|character| editor.type_char(character));
        assert_eq!(editor.text(), expected);
    }
}

#[test]
fn undo_takes_back_a_word_at_a_time() {
    let mut editor = Editor::default();
    press(&mut editor, "Qkfrks vhtus 100ro");
    for expected in ["빨간 포션 ", "빨간 ", "", ""] {
        editor.undo();
        assert_eq!(editor.text(), expected);
    }
    editor.redo();
    editor.type_char('!');
    editor.redo();
    assert_eq!(editor.text(), "빨간 !");
}

#[test]
fn undo_brings_back_a_selection_that_was_typed_over() {
    let mut editor = holding("old");
    editor.select_all();
    press(&mut editor, "to");
    assert_eq!(editor.text(), "새");
    editor.undo();
    assert_eq!(editor.selected(), "old");
}

#[test]
fn history_forgets_its_oldest_edits() {
    let mut editor = Editor::default();
    (0..MAX_EDITS + 5).for_each(|_| editor.paste("a"));
    (0..MAX_EDITS + 5).for_each(|_| editor.undo());
    assert_eq!(editor.text(), "aaaaa");
}

#[test]
fn a_field_holds_four_mebibytes() {
    let mut editor = holding("abc");
    editor.paste(&"😀".repeat(MAX_BYTES / 4));
    press(&mut editor, "r12");
    assert_eq!(editor.text().len(), MAX_BYTES);
    assert!(editor.text().ends_with("😀1"));
}

#[test]
fn a_heap_of_combining_marks_is_one_grapheme() {
    let mut editor = Editor::default();
    editor.paste(&format!("q{}x", "\u{301}\u{316}".repeat(20_000)));
    editor.place_caret(40_001, false);
    assert_eq!(editor.caret(), 0);
    editor.delete(Motion::Right);
    assert_eq!(editor.text(), "x");
}

#[test]
fn max_length_bounds_the_bytes_however_the_marks_come() {
    let mut editor = limited(2);
    editor.paste(&format!("q{}xy", "\u{301}".repeat(100_000)));
    assert_eq!(editor.text(), format!("q{}x", "\u{301}".repeat(31)));

    let ways: [fn(&mut Editor); 2] =
        [|editor| editor.type_char('\u{301}'), |editor| editor.paste("\u{301}")];
    for add_a_mark in ways {
        let mut editor = limited(2);
        editor.type_char('q');
        (0..1000).for_each(|_| add_a_mark(&mut editor));
        assert_eq!(editor.text().len(), 127);
    }
}
