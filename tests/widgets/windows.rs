//! Windows: dragged, raised, closed, resized, and never lost.

use dotori::prelude::*;
use dotori::{Point, WindowAction};

use crate::stage::*;

fn window(attributes: &str, inside: &str) -> dotori::Harness {
    open(&format!(
        r#"<window name="W" title="가방" x="100" y="100" width="200" height="100" {attributes}>{inside}</window>"#
    ))
}

#[test]
fn the_title_bar_drags_it_and_the_edges_catch_it() {
    for (from, to, corner) in [
        ("150,106", "250,156", [200, 150]),
        ("150,170", "250,220", [100, 100]),
        ("150,106", "55,11", [0, 0]),
        ("150,106", "645,501", [600, 500]),
        ("150,106", "70,26", [20, 20]),
        ("290,101", "0,0", [0, 0]),
        ("102,102", "799,599", [600, 500]),
    ] {
        let mut ui = window(r#"closable="false""#, "");
        ui.act(&format!("down {from}; move {to}; up {to}; move 400,300"));
        assert_eq!(ui.events(), [""; 0], "the game got the drag");
        assert_eq!(ui.place("W")[..2], corner, "from {from} to {to}");
    }
}

#[test]
fn it_does_not_jump_whatever_its_anchor_or_parent() {
    for body in [
        r#"<window name="W" anchor="bottom-right" x="-90" margin="60" width="99" height="51"/>"#,
        r#"<group x="70" y="50" padding="9"><window name="W" width="99" height="51"/></group>"#,
        r#"<group anchor="center"><window name="W" width="99" height="51"/></group>"#,
    ] {
        let mut ui = open(body);
        let [x, y, width, height] = ui.place("W");
        let at = |by: i32| format!("{},{}", x + 10 + by, y + 5 + by);
        ui.act(&format!("down {}; move {}; move {}; up {}", at(0), at(7), at(30), at(30)));
        assert_eq!(ui.place("W"), [x + 30, y + 30, width, height], "{body}");
    }
}

#[test]
fn a_press_anywhere_in_it_raises_it_and_so_does_opening_it() {
    let mut ui = open(
        r#"<window name="A" width="200" height="200"><button name="In" text="a"/></window>
        <window name="B" x="100" y="100" width="200" height="200"/>"#,
    );
    for (steps, front) in
        [("wait 1", "B"), ("click A/In", "A"), ("click 250,250", "B"), ("close A; open A", "A")]
    {
        ui.act(steps);
        assert_eq!(ui.widget_at(Point::new(150, 150)), Some(ui.at(front)), "{steps}");
    }
}

#[test]
fn the_cross_and_escape_close_it_unless_it_is_not_closable() {
    for (attributes, steps, stays) in [
        ("", "click 289,110", false),
        ("", "key escape", false),
        ("", "down 289,110; up 200,170", true),
        ("", "click 289,110 right", true),
        (r#"closable="false""#, "click 289,110; key escape", true),
    ] {
        let mut ui = window(attributes, "");
        let (handle, mut closings) = (ui.the::<Window>("W"), 0);
        ui.act_with(&format!("{steps}; wait 50"), |ui| {
            closings += ui.actions(handle).filter(|it| **it == WindowAction::Closed).count();
        });
        assert_eq!((ui.widget("W").visible, closings), (stays, usize::from(!stays)), "{steps}");
    }
}

#[test]
fn escape_closes_windows_from_the_front_and_then_is_the_games() {
    let mut ui = open(r#"<window name="A" width="99"/><window name="B" x="200" width="99"/>"#);
    ui.act("click 10,10; key escape; key escape; key escape");
    assert_eq!(ui.events(), ["A closed", "B closed", "- key-down"]);
}

#[test]
fn the_grip_resizes_it_within_its_limits_and_the_screen() {
    for (attributes, to, size) in [
        ("", "346,226", [200, 100]),
        (r#"resizable="true""#, "346,226", [250, 130]),
        (r#"resizable="true""#, "799,599", [700, 500]),
        (r#"resizable="true" min-width="150" min-height="80""#, "0,0", [150, 80]),
        (r#"resizable="true" max-width="220" max-height="110""#, "500,500", [220, 110]),
    ] {
        let mut ui = window(attributes, "");
        ui.act(&format!("down 296,196; move {to}; up {to}"));
        assert_eq!(ui.place("W"), [100, 100, size[0], size[1]], "{attributes} to {to}");
    }
}

#[test]
fn it_stays_on_a_screen_that_shrinks_and_goes_back_when_that_grows() {
    let mut ui = window(r#"resizable="true""#, "");
    ui.act("resize 240x120");
    assert_eq!(ui.place("W"), [40, 20, 200, 100]);
    ui.act("resize 800x600; down 296,196; move 799,599; up 799,599; resize 400x300");
    assert_eq!(ui.place("W"), [0, 0, 400, 300], "its cross and its grip have to be in reach");
    ui.act("resize 800x600");
    assert_eq!(ui.place("W"), [100, 100, 700, 500]);
}

#[test]
fn alt_and_the_arrows_move_and_resize_it_whatever_has_the_focus() {
    for inside in [
        "<button/>",
        r#"<stepper value="5"/>"#,
        "<slider/>",
        "<input/>",
        r#"<scroll height="40"><group height="400"/></scroll>"#,
        r#"<list name="L" height="40" flow="grid" columns="2"/>"#,
    ] {
        let mut ui = window(r#"resizable="true""#, inside);
        let list = ui.find::<List<Row>>("W/L").unwrap_or_default();
        ui.act_with("key tab; key alt+right; key alt+down; key alt+shift+down", |ui| {
            ui.fill_indexed(list, 50, |_, _, _| ()).unwrap();
        });
        assert_eq!(ui.place("W"), [116, 116, 200, 116], "{inside}");
    }
}
