//! Typing Hangul into a field: composing, switching and being interrupted.

use dotori::{Harness, Input, InputEvent, Key, KeyPress};

use crate::field::{Typing, field, press};
use crate::ink::{assert_same, crop};
use crate::support::{Probe, open};

fn korean(attributes: &str) -> Harness {
    field(&format!(r#"mode="hangul" {attributes}"#))
}

#[test]
fn every_sequence_of_the_table_composes_as_libhangul_does() {
    let mut ui = korean("");
    let input = ui.at("F").cast::<Input>();
    let rows = Vec::from_iter(include_str!("../data/dubeolsik.tsv").lines().skip(1));
    assert_eq!(rows.len(), 622);
    for row in rows {
        let [keys, text, preedit] = Vec::from_iter(row.split('\t'))[..] else { panic!("{row}") };
        for key in keys.chars() {
            let key = if key == '<' { press("backspace") } else { KeyPress::typing(key).unwrap() };
            ui.input(InputEvent::KeyDown(key));
        }
        assert_eq!(ui.composed(), format!("{text}<{preedit}>"), "{keys}");
        assert_eq!(ui.edit(input).take_text(), format!("{text}{preedit}"), "{keys}");
    }
}

#[test]
fn every_step_of_a_syllable_shows_in_place() {
    let (mut ui, mut pasted) = (field(r#"text="[]""#), field(""));
    ui.act("key left;key hangul");
    for (key, shown) in "gksrmf".chars().zip(["ㅎ", "하", "한", "한ㄱ", "한그", "한글"]) {
        ui.act(&format!("keys {key}"));
        pasted.act(&format!("key ctrl+a;paste [{shown}];key left"));
        // The last row has the composing syllable's underline.
        let above = dotori::Rect::new(0, 0, 120, 15);
        let [found, expected] = [&mut ui, &mut pasted].map(|ui| ui.picture().unwrap());
        assert_same(&crop(&found, above), &crop(&expected, above), shown);
        assert_ne!(found.rgba(), expected.rgba(), "{shown} is underlined");
    }
}

#[test]
fn backspace_takes_back_one_key_and_then_whole_syllables() {
    let mut ui = korean("");
    ui.act("keys rkgks");
    for expected in ["가<하>", "가<ㅎ>", "가<>", "<>", "<>"] {
        ui.act("key backspace");
        assert_eq!(ui.composed(), expected);
    }
}

#[test]
fn enter_sends_the_composing_syllable_once() {
    let mut ui = korean("");
    let (input, mut sent) = (ui.at("F").cast::<Input>(), Vec::new());
    let script = "keys dkssud\nkey enter\nkeys dy".parse().unwrap();
    ui.play(script, |ui| {
        if ui.submitted(input).is_some() {
            sent.push(ui.edit(input).take_text());
        }
    })
    .unwrap();
    assert_eq!(ui.events(), ["F submitted 안녕"]);
    assert_eq!((sent, ui.composed()), (vec!["안녕".to_owned()], "<요>".into()));
}

#[test]
fn whatever_interrupts_a_syllable_neither_loses_nor_repeats_it() {
    for (steps, expected) in [
        ("click 100,8", "한"),
        ("click 0,8", "한"),
        ("click Other", "한"),
        ("click Send", "한"),
        ("click 180,30", "한"),
        ("key tab", "한"),
        ("key shift+tab", "한"),
        ("key enter", "한"),
        ("key escape", "한"),
        ("key left", "한"),
        ("key right", "한"),
        ("key up", "한"),
        ("key down", "한"),
        ("key home", "한"),
        ("key end", "한"),
        ("key delete", "한"),
        ("key ctrl+a", "한"),
        ("key ctrl+c", "한"),
        ("key ctrl+v", "한"),
        ("key ctrl+z;key ctrl+y", "한"),
        ("key hangul;key hangul", "한"),
        ("set F visible false;set F visible true", "한"),
        ("set F enabled false;set F enabled true", "한"),
        ("paste 글", "한글"),
        ("key space", "한 "),
        ("keys 1", "한1"),
    ] {
        let mut ui = korean("");
        ui.act(&format!("keys gks;{steps}"));
        assert_eq!(ui.composed(), format!("{expected}<>"), "{steps}");
        ui.act("wait 500;click 110,8;keys k");
        assert_eq!(ui.composed(), format!("{expected}<ㅏ>"), "{steps}");
    }
}

#[test]
fn losing_the_window_or_a_popup_opening_finishes_the_syllable() {
    let mut ui = open(r#"<input name="F" mode="hangul"/><popup name="P"><button/></popup>"#);
    ui.act("click F;keys gks");
    ui.input(InputEvent::FocusLost);
    assert_eq!(ui.composed(), "한<>");
    ui.act("keys rmf;open P;keys k;close P;wait 600;keys k");
    assert_eq!(ui.composed(), "한글<ㅏ>");
}

#[test]
fn a_syllable_goes_on_through_shift_hovering_restyling_and_being_read() {
    let mut ui = korean(r##"text="가" hover-fill="#111""##);
    ui.act("keys dl;key shift;key caps-lock;move F;move Send;set F color #0f0;wait 1200");
    assert_eq!(ui.held(), "가이");
    ui.act("keys T");
    assert_eq!(ui.composed(), "가<있>");
}

#[test]
fn each_toggle_key_switches_both_ways_and_types_nothing() {
    for key in ["hangul", "right-alt", "shift+space"] {
        let mut ui = field("");
        ui.act(&format!("keys a;key {key};keys rk;key {key};keys a"));
        assert_eq!((ui.events(), ui.held()), (vec![], "a가a"), "{key}");
        ui.hold(key, 3);
        assert_eq!((ui.hangul_mode(), ui.held()), (Some(true), "a가a"), "{key} held");
    }
}

#[test]
fn a_game_can_rebind_the_toggle() {
    let mut ui = field("");
    ui.set_hangul_keys(&[Key::Function(9).into()]);
    ui.act("key hangul;keys a;key right-alt;keys a;key shift+space;keys a;key f9;keys rk");
    assert_eq!(ui.held(), "aa a가");
}

#[test]
fn shift_and_not_caps_lock_doubles_a_consonant() {
    let mut ui = korean("");
    // With Caps Lock on, a system gives capitals without Shift and small letters with it.
    for (key, text) in [("r", 'R'), ("k", 'K'), ("shift+e", 'e'), ("k", 'K')] {
        ui.input(InputEvent::KeyDown(KeyPress { text: Some(text), ..press(key) }));
    }
    assert_eq!((ui.held(), ui.caps_lock()), ("가따", true));
}

#[test]
fn the_layout_gives_the_first_mode_and_then_the_players_choice_holds_everywhere() {
    let mut ui = korean("");
    ui.act("keys rk;click Other;keys rk;key hangul;keys rk;click F;keys sk;key hangul;keys a");
    assert_eq!(ui.held(), "가나a");
    ui.act("click Other;keys a;key escape;key hangul;click Other;key end;keys ek");
    assert_eq!(ui[ui.at("Other").cast::<Input>()].text(), "rk가a다");
}

#[test]
fn the_mark_shows_the_mode_and_a_click_on_it_switches() {
    let mut ui = field(r##"mode-mark="true" placeholder-color="#fff""##);
    let mut expected = crate::ink::label(r#"width="120" align="right""#);
    let mark = dotori::Rect::new(100, 0, 20, 16);
    for (shown, held) in [("A", "rk"), ("가", "rk가"), ("A", "rk가rk")] {
        ui.act("keys rk");
        let expected = crate::ink::Showing::show(&mut expected, shown);
        assert_same(&crop(&ui.picture().unwrap(), mark), &crop(&expected, mark), shown);
        assert_eq!(ui.held(), held);
        ui.act("click 114,8");
    }
}

#[test]
fn the_click_that_focuses_a_field_does_not_hit_its_unseen_mark() {
    let mut ui = field(r#"mode-mark="true""#);
    ui.act("click Other;click 114,8;keys rk");
    assert_eq!(ui.held(), "rk");
}

#[test]
fn passwords_and_digit_fields_take_latin_keys_in_either_mode() {
    let mut ui = korean(r#"password="true""#);
    ui.act("keys gks;key hangul;key hangul;keys Rm!;key shift+space");
    assert_eq!((ui.composed(), ui.held()), ("*******<>".into(), "gksRm! "));
    let mut ui = korean(r#"digits="true""#);
    ui.act("keys 1rk2");
    assert_eq!(ui.composed(), "12<>");
}

#[test]
fn max_length_counts_the_composing_syllable() {
    for (keys, expected) in
        [("gksrmf", "한글"), ("gksrmfdl", "한글"), ("gksrmfk", "한글"), ("rkskek", "가낟")]
    {
        let mut ui = korean(r#"max-length="2""#);
        ui.act(&format!("keys {keys}"));
        assert_eq!(ui.held(), expected, "{keys}");
    }
}

#[test]
fn text_from_a_system_input_method_is_typed_as_it_comes() {
    let mut ui = korean("");
    ui.act("keys rk");
    for character in "日本語é".chars() {
        let typed = KeyPress { text: Some(character), ..dotori::Shortcut::from(Key::Other).into() };
        ui.input(InputEvent::KeyDown(typed));
    }
    assert_eq!(ui.composed(), "가日本語é<>");
}
