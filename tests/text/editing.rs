//! Editing in a field: the caret, selection, history, the clipboard and what a field accepts.

use dotori::{Input, InputAction, InputEvent};
use unicode_segmentation::UnicodeSegmentation;

use crate::field::{Typing, field, press};
use crate::support::Probe;

/// Each case gives the text after some steps, with `|` typed over the selection.
fn assert_edits(attributes: &str, text: &str, cases: &[(&str, &str)]) {
    for (steps, expected) in cases {
        let mut ui = field(attributes);
        ui.paste(text);
        ui.act(&format!("{steps};keys |"));
        assert_eq!(ui.held(), *expected, "{steps}");
    }
}

#[test]
fn keys_move_select_and_delete_by_letter_and_by_word() {
    assert_edits(
        "",
        "하나 두울 셋",
        &[
            ("key left", "하나 두울 |셋"),
            ("key right", "하나 두울 셋|"),
            ("key home;key left;key right", "하|나 두울 셋"),
            ("key home;key end", "하나 두울 셋|"),
            ("key ctrl+left;key ctrl+left", "하나 |두울 셋"),
            ("key home;key ctrl+right", "하나 |두울 셋"),
            ("key shift+left;key shift+left;key shift+right", "하나 두울 |"),
            ("key left;key ctrl+shift+left", "하나 |셋"),
            ("key left;key shift+home", "|셋"),
            ("key home;key right;key shift+end", "하|"),
            ("key ctrl+a", "|"),
            ("key ctrl+a;key left", "|하나 두울 셋"),
            ("key backspace", "하나 두울 |"),
            ("key home;key delete", "|나 두울 셋"),
            ("key left;key ctrl+backspace", "하나 |셋"),
            ("key home;key ctrl+delete", "|두울 셋"),
        ],
    );
}

#[test]
fn a_grapheme_is_one_step() {
    assert_edits(
        "",
        "x\u{301}👨‍👩‍👧🇰🇷",
        &[
            ("key backspace;key backspace", "x\u{301}|"),
            ("key left", "x\u{301}👨‍👩‍👧|🇰🇷"),
            ("key home;key delete;key right", "👨‍👩‍👧|🇰🇷"),
        ],
    );
}

#[test]
fn the_mouse_places_the_caret_and_selects() {
    // The syllables are 12 px wide and the spaces 5.
    assert_edits(
        "",
        "하나 두울 셋",
        &[
            ("click 5,8", "|하나 두울 셋"),
            ("click 7,8", "하|나 두울 셋"),
            ("click 110,8", "하나 두울 셋|"),
            ("down 12,8;move 41,8;up 41,8;move 0,8", "하|울 셋"),
            ("down 41,8;move -50,90;up -50,90", "|울 셋"),
            ("click 31,8;click 31,8", "하나 | 셋"),
            ("click 51,8;click 51,8", "하나 | 셋"),
            ("click 110,8;click 110,8", "하나 두울 |"),
            ("click 31,8;click 31,8;click 31,8", "|"),
            ("click 31,8;wait 600;click 31,8", "하나 |두울 셋"),
            ("click 5,8 right", "하나 두울 셋|"),
        ],
    );
}

#[test]
fn shift_and_a_click_extend_the_selection() {
    let mut ui = field(r#"text="하나 두울 셋""#);
    ui.act("click 12,8");
    ui.hold("shift", 0);
    ui.act("click 53,8");
    assert_eq!(ui.copied(), "나 두울");
}

#[test]
fn undo_goes_back_a_word_or_a_command_at_a_time() {
    let mut ui = field(r#"mode="hangul""#);
    ui.act("keys gksrmf dlqfur;paste !!;key backspace");
    for expected in ["한글 입력!!", "한글 입력", "한글 ", "", ""] {
        ui.act("key ctrl+z");
        assert_eq!(ui.held(), expected);
    }
    ui.act("key ctrl+y;key ctrl+shift+z");
    assert_eq!(ui.held(), "한글 입력");
    ui.act("keys ?;key ctrl+y");
    assert_eq!(ui.held(), "한글 입력?");
}

#[test]
fn undo_does_not_bring_back_what_the_game_took() {
    let mut ui = field(r#"password="true""#);
    let input = ui.at("F").cast::<Input>();
    ui.act("keys secret");
    assert_eq!(ui.edit(input).take_text(), "secret");
    ui.act("key ctrl+z");
    assert_eq!(ui.held(), "");
}

#[test]
fn a_held_key_repeats_but_enter_submits_once() {
    let mut ui = field("");
    for (key, repeats) in [("a", 5), ("backspace", 1), ("left", 2), ("b", 0), ("enter", 5)] {
        ui.hold(key, repeats);
    }
    assert_eq!(ui.events(), ["F submitted abaaa"]);
}

#[test]
fn the_clipboard_takes_both_sets_of_shortcuts() {
    assert_edits(
        "",
        "가나",
        &[
            ("key shift+left;key ctrl+c;key home;key ctrl+v", "나|가나"),
            ("key shift+left;key ctrl+insert;key home;key shift+insert", "나|가나"),
            ("key shift+left;key ctrl+x;key home;key ctrl+v", "나|가"),
            ("key shift+left;key shift+delete;key home;key ctrl+v", "나|가"),
            ("key home;key ctrl+x;key ctrl+c;key ctrl+v", "가나|가나"),
        ],
    );
}

#[test]
fn a_password_never_reaches_the_clipboard_a_dump_or_an_event() {
    let mut ui = field(r#"password="true""#);
    ui.act("paste 비밀 pw");
    ui.clipboard().write("before");
    ui.act("key ctrl+a;key ctrl+c;key ctrl+insert;key ctrl+x;key shift+delete;key enter");
    assert_eq!(ui.clipboard().read().unwrap(), "before");
    assert_eq!(ui.submitted(ui.at("F").cast()), Some("비밀 pw"));
    assert_eq!(ui.events(), ["F submitted *****"]);
    assert_eq!(ui.composed(), "*****<>");
}

#[test]
fn a_password_does_not_show_where_its_words_are() {
    let cases = [("key ctrl+left", "|ab cd"), ("click 2,8;click 2,8", "|")];
    assert_edits(r#"password="true""#, "ab cd", &cases);
}

#[test]
fn a_paste_is_cleaned_and_cut_to_what_the_field_accepts() {
    for (attributes, pasted, expected) in [
        ("", "\u{1112}\u{1161}\u{11ab}ㅋㅏ", "한ㅋㅏ"),
        ("", "a\0\u{7}\u{1b}\u{7f}\u{202e}\u{feff}b", "ab"),
        ("", "a\r\nb\tc", "a b c"),
        (r#"lines="3""#, "a\r\nb\rc\nd", "a\nb\nc\nd"),
        (r#"max-length="2""#, "\u{1112}\u{1161}\u{11ab}🇰🇷글", "한🇰🇷"),
        (r#"max-length="3" text="가나""#, "다라", "가나다"),
        (r#"digits="true" max-length="5""#, "-1,234,567원", "12345"),
    ] {
        let mut ui = field(attributes);
        ui.paste(pasted);
        assert_eq!(ui.held(), expected, "{pasted:?}");
    }
}

#[test]
fn a_refused_key_leaves_the_selection_and_a_full_field_can_be_typed_over() {
    let mut ui = field(r#"digits="true" max-length="3""#);
    ui.act("keys 1a-2.34;key ctrl+a;keys x;paste abc");
    assert_eq!(ui.copied(), "123");
    ui.act("keys 9");
    assert_eq!(ui.held(), "9");
}

#[test]
fn several_lines_are_walked_as_they_are_wrapped() {
    // At 60 px, the lines are 가나다, 라마바, 사 and 아자차.
    assert_edits(
        r#"lines="4" width="60""#,
        "가나다 라마바\n사\n아자차",
        &[
            ("key home", "가나다 라마바\n사\n|아자차"),
            ("key up", "가나다 라마바\n사|\n아자차"),
            ("key left;key up;key up", "가나다 라마|바\n사\n아자차"),
            ("key ctrl+home;key end", "가나다| 라마바\n사\n아자차"),
            ("key ctrl+home;key right;key down", "가나다 라|마바\n사\n아자차"),
            ("key ctrl+home;key down;key shift+down", "가나다 |사\n아자차"),
            ("key ctrl+home;key ctrl+end;key enter", "가나다 라마바\n사\n아자차\n|"),
            ("down 12,8;move 12,24;up 12,24", "가|마바\n사\n아자차"),
            ("click 55,40", "가나다 라마바\n사|\n아자차"),
        ],
    );
}

#[test]
fn in_several_lines_enter_breaks_and_ctrl_enter_submits() {
    let mut ui = field(r#"lines="3" mode="hangul""#);
    ui.act("keys rk;key enter;keys sk;key ctrl+enter");
    assert_eq!(ui.events(), ["F submitted 가\n나"]);
    assert_eq!(ui.widget("F").rect, [0, 0, 120, 48]);
}

#[test]
fn changed_is_reported_for_the_players_edits_only() {
    let mut ui = field(r#"max-length="2""#);
    let input = ui.at("F").cast::<Input>();
    for (step, changes) in [
        ("keys a", true),
        ("key left", false),
        ("key backspace", false),
        ("paste b", true),
        ("keys c", false),
        ("key ctrl+z", true),
        ("set F text 가", false),
    ] {
        ui.act(step);
        assert_eq!(
            ui.actions(input).any(|action| *action == InputAction::Changed),
            changes,
            "{step}"
        );
    }
}

#[test]
fn random_input_keeps_a_fields_rules_and_can_all_be_undone() {
    let steps = Vec::from_iter(
        "keys r;keys k;keys s;keys T;keys hk;keys 1;key space;key hangul;key enter;key backspace;\
         key delete;key ctrl+backspace;key ctrl+delete;key left;key right;key up;key shift+down;\
         key shift+left;key ctrl+shift+right;key home;key shift+end;key ctrl+a;key ctrl+x;key ctrl+v;\
         key ctrl+z;key ctrl+y;paste 한 글;paste \u{301};paste 🇰;paste \u{200d}👩\u{7};paste \u{11ab};\
         click 9,8;click 30,8;down 20,8;move 90,30;up 3,3;wheel 1;set F align right;set F align left"
            .split(';'),
    );
    let kinds = ["", r#"lines="2""#, r#"password="true""#, r#"max-length="4""#, r#"digits="true""#];
    for (kind, seed) in kinds.into_iter().cycle().zip(0..30) {
        let (mut random, mut ui) = (fastrand::Rng::with_seed(seed), field(kind));
        ui.act("set F width 40");
        for _ in 0..300 {
            let input = ui.at("F");
            ui.focus(input);
            ui.act(steps[random.usize(..steps.len())]);
            let allows = |character: char| match character {
                _ if kind.contains("digits") => character.is_ascii_digit(),
                '\n' => kind.contains("lines"),
                _ => !character.is_control(),
            };
            assert!(ui.held().chars().all(allows), "seed {seed}: {:?}", ui.held());
            let length = ui.held().graphemes(true).count();
            assert!(!kind.contains("max-length") || length <= 4, "seed {seed}: {:?}", ui.held());
        }
        ui.act("up 3,3;click 3,3");
        (0..1000).for_each(|_| ui.input(InputEvent::KeyDown(press("ctrl+z"))));
        assert_eq!(ui.held(), "", "seed {seed}");
    }
}
