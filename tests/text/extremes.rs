//! Text that nobody means well by: control characters, heaps of marks and a megabyte.

use dotori::{Label, Rect};

use crate::field::{Typing, field};
use crate::ink::*;
use crate::support::Probe;

#[test]
fn control_and_direction_characters_draw_nothing_and_take_no_room() {
    let mut ui = label("");
    let expected = ui.show("가나");
    let text = "가\0\u{7}\u{8}\u{1b}\u{7f}\u{9f}\u{61c}\u{200b}\u{200f}\u{202e}\u{2066}\u{feff}나";
    assert_same(&ui.show(text), &expected, "control characters");
}

#[test]
fn a_thousand_combining_marks_stay_on_their_line() {
    let text = format!("x{}가", "\u{301}\u{323}".repeat(500));
    let mut ui = label(r#"y="16""#);
    let inked = bounds(&ui.show(&text), WHITE).unwrap();
    assert!(Rect::new(0, 16, 160, 16).encloses(inked), "{inked:?}");

    let mut ui = field(r#"max-length="2""#);
    ui.paste(&text);
    ui.act("key left;key backspace");
    assert_eq!(ui.held(), "가");
}

/// A little over a megabyte that starts with 처음 and ends with 마지막.
fn megabyte() -> String {
    format!("처음 {} 마지막", "다람쥐 헌 쳇바퀴에 타고파 ".repeat(28_500))
}

#[test]
fn a_label_draws_the_start_of_a_megabyte() {
    let text = megabyte();
    let start = String::from_iter(text.chars().take(200));
    for attributes in [r#"wrap="word" width="160""#, r#"ellipsis="true" width="160""#] {
        let mut ui = label(attributes);
        let expected = ui.show(&start);
        assert_same(&ui.show(&text), &expected, attributes);
        assert_eq!(ui[ui.at("L").cast::<Label>()].text(), text);
    }
}

#[test]
fn a_field_takes_a_megabyte_shows_its_end_and_gives_it_back() {
    let text = megabyte();
    for attributes in [r#"width="37""#, r#"width="37" lines="1""#] {
        let (mut ui, mut short) = (field(attributes), field(attributes));
        ui.paste(&text);
        short.paste("처음 마지막");
        assert_same(&ui.picture().unwrap(), &short.picture().unwrap(), attributes);
        ui.act("key ctrl+a");
        assert!(ui.copied() == text);
        ui.act("key ctrl+z");
        assert_eq!(ui.held(), "");
    }
}
