//! What a field shows: its caret, selection, placeholder and mask, and how it scrolls.

use dotori::{Harness, Input, Rect};

use crate::field::{Typing, field};
use crate::ink::*;
use crate::support::Probe;

/// The box around what is drawn in one colour, above the other widgets.
fn drawn(ui: &mut Harness, color: [u8; 4]) -> Option<Rect> {
    bounds(&crop(&ui.picture().unwrap(), Rect::new(0, 0, 200, 64)), color)
}

/// The places of the field's letters.
fn letters(ui: &mut Harness) -> Vec<(i32, i32)> {
    places(&crop(&ui.picture().unwrap(), Rect::new(0, 0, 200, 64)), |color| color == WHITE)
}

fn caret(ui: &mut Harness) -> Option<(i32, i32)> {
    drawn(ui, RED).map(|caret| (caret.x, caret.y / 16))
}

#[test]
fn the_caret_blinks_restarts_on_a_key_and_goes_with_the_focus() {
    let mut ui = field(r#"text="가나""#);
    for (steps, expected) in [
        ("wait 100", Some((24, 0))),
        ("wait 600", None),
        ("key left", Some((12, 0))),
        ("wait 1100", Some((12, 0))),
        ("key tab", None),
    ] {
        ui.act(steps);
        assert_eq!(caret(&mut ui), expected, "{steps}");
    }
}

#[test]
fn the_selection_lies_behind_its_letters() {
    let mut ui = field(r#"text="가나다라""#);
    ui.act("key left;key shift+left;key shift+left");
    assert_eq!(drawn(&mut ui, BLUE), Some(Rect::new(12, 0, 24, 16)));
    ui.act("set F caret-color none");
    assert_eq!(letters(&mut ui), ink(&label("").show("가나다라")));
}

#[test]
fn the_placeholder_shows_only_while_the_field_is_empty() {
    let mut ui = field(r##"placeholder="아이디" placeholder-color="#0f0" mode="hangul""##);
    for (steps, shows) in [("wait 20", true), ("keys r", false), ("key backspace", true)] {
        ui.act(steps);
        assert_eq!(drawn(&mut ui, GREEN).is_some(), shows, "{steps}");
    }
}

#[test]
fn a_password_is_drawn_as_one_star_a_character() {
    let (mut ui, mut stars) = (field(r#"password="true""#), field(""));
    ui.act("paste 한🇰🇷 a;key left;key shift+left");
    stars.act("paste ****;key left;key shift+left");
    assert_same(&ui.picture().unwrap(), &stars.picture().unwrap(), "the mask");
}

#[test]
fn a_narrow_field_scrolls_to_its_caret_and_draws_nothing_outside() {
    let mut ui = field(r#"width="37""#);
    ui.act("paste 가나다라마바사");
    let mut plain = label("");
    for (steps, shown, x) in [
        ("key end", "마바사", 36),
        ("key left", "마바사", 24),
        ("click 12,8", "마바사", 12),
        ("key end;key backspace", "라마바", 36),
        ("key ctrl+a;paste 가나", "가나", 24),
    ] {
        ui.act(steps);
        let mut expected = ink(&plain.show(shown));
        let caret = drawn(&mut ui, RED).unwrap();
        expected.retain(|(x, y)| !caret.contains(dotori::Point::new(*x, *y)));
        assert_eq!((caret.x, letters(&mut ui)), (x, expected), "{steps}");
    }
    ui.act("paste 다라마바사;key home");
    assert_eq!(caret(&mut ui), Some((0, 0)));
    assert!(drawn(&mut ui, WHITE).unwrap().right() <= 37);
}

#[test]
fn dragging_past_the_edge_selects_what_was_scrolled_away() {
    let mut ui = field(r#"width="37" text="가나다라마바사""#);
    ui.act("key home;down 1,8;move 60,8;move 90,8;up 90,8");
    assert_eq!(ui.copied(), "가나다라마바사");
}

#[test]
fn text_that_the_game_sets_in_a_focused_field_shows_its_caret() {
    let mut ui = field(r#"width="37""#);
    let input = ui.at("F").cast::<Input>();
    ui.act("wait 20");
    ui.edit(input).set_text("가나다라마바사");
    assert_eq!(caret(&mut ui), Some((36, 0)));
}

#[test]
fn the_caret_follows_alignment() {
    for (align, x) in [("right", 119), ("center", 71)] {
        let mut ui = field(&format!(r#"align="{align}" text="가나""#));
        ui.act("wait 20");
        assert_eq!(caret(&mut ui), Some((x, 0)), "{align}");
    }
}

#[test]
fn several_lines_scroll_with_the_caret_and_by_the_wheel() {
    let mut ui = field(r#"lines="2" caret-color="none""#);
    ui.paste("가\n나\n다\n라");
    let mut plain = label("");
    for (steps, shown) in [
        ("key up", "다\n라"),
        ("key up", "나\n다"),
        ("move F;wheel -9", "가\n나"),
        ("wheel 9", "다\n라"),
        ("key ctrl+home", "가\n나"),
    ] {
        ui.act(steps);
        assert_eq!(letters(&mut ui), ink(&plain.show(shown)), "{steps}");
    }
}

#[test]
fn the_caret_stays_in_sight_among_spaces_that_hang_past_a_line() {
    let mut ui = field(r#"lines="2" width="40""#);
    ui.act("paste 가나다;keys      ");
    assert_eq!(caret(&mut ui), Some((39, 0)));
    assert_eq!(letters(&mut ui), ink(&label("").show("가나다")));
}
