//! The View page: other ways to look at a screen, none of which changes a file.

use dotori::Size;

use crate::Desk;
use crate::support::{Probe, png};

fn on_view(mut desk: Desk) -> Desk {
    desk.press("ViewTab");
    desk
}

fn choose(desk: &mut Desk, section: &str, choice: &str) {
    desk.press(&format!("View/Options/{section}/Choices/{choice}"));
}

#[test]
fn it_switches_the_size_the_scale_and_a_state() {
    let mut desk =
        on_view(Desk::new(r#"<panel name="A"><state name="far"><set x="50"/></state></panel>"#));
    choose(&mut desk, "Size", "640x480");
    choose(&mut desk, "Scale", "2x");
    choose(&mut desk, "State", "far");
    assert_eq!((desk.screen_size(), desk.scale()), (Size::new(640, 480), Some(2)));
    assert_eq!(desk.widget("A").rect[0], 50);
}

#[test]
fn it_switches_the_language() {
    let layout = r#"<layout><messages lang="ko" src="ko.ftl"/><messages lang="en" src="en.ftl"/>
        <label name="A" text="@{hi}"/></layout>"#;
    let mut desk =
        on_view(Desk::with(&[("a.xml", layout), ("ko.ftl", "hi = 안녕"), ("en.ftl", "hi = Hi")]));
    choose(&mut desk, "Language", "en");
    assert_eq!(desk.widget("A").own.text.unwrap(), "Hi");
}

#[test]
fn it_reads_another_theme_in_place_of_the_used_one_unless_that_breaks_the_screen() {
    let theme = |width: u32| format!(r#"<layout><var name="wide" value="{width}"/></layout>"#);
    let layout = r#"<layout><use src="themes/day.xml"/><panel name="A" width="${wide}"/></layout>"#;
    let mut desk = on_view(Desk::with(&[
        ("a.xml", layout.to_owned()),
        ("themes/day.xml", theme(10)),
        ("themes/night.xml", theme(20)),
        ("themes/odd.xml", theme(30).replace("wide", "other")),
    ]));
    for (name, width) in [("night", 20), ("odd", 20), ("day", 10)] {
        choose(&mut desk, "Theme", name);
        assert_eq!((desk.widget("A").rect[2], desk.reload_error()), (width, None));
    }
}

#[test]
fn it_opens_a_popup_and_replays_its_animation() {
    let mut desk = on_view(Desk::new(r#"<popup name="Ask" width="200" height="100"/>"#));
    choose(&mut desk, "Open", "Ask");
    desk.steps("wait 400");
    assert!(desk.widget("Ask").visible);
    choose(&mut desk, "Replay", "Ask");
    assert!(desk.widget("Ask").rect[2] < 200);
    desk.steps("wait 400");
    assert_eq!(desk.widget("Ask").rect[2], 200);
    choose(&mut desk, "Open", "Ask");
    desk.steps("wait 400");
    assert!(!desk.widget("Ask").visible);
}

#[test]
fn a_mock_up_lies_over_the_screen_at_half_opacity_and_takes_no_input() {
    let layout = br##"<layout><button name="A" anchor="fill" fill="#00f"/></layout>"##;
    let red = png(20, 20, |_, _| [255, 0, 0, 255]);
    let mut desk = on_view(Desk::with(&[("a.xml", layout.to_vec()), ("mock.png", red)]));
    desk.press("View/MockUp");
    desk.steps("paste mock.png\nkey enter\nkey f12\nclick A");
    let dump = desk.dump();
    assert_eq!((dump.widgets.len(), dump.events.len()), (1, 1));
    desk.steps("move -1,-1");
    let [red, green, blue, _] = desk.shot(800, 600).at(400, 300);
    assert!(
        red.abs_diff(128) <= 1 && green == 0 && blue.abs_diff(128) <= 1,
        "{red} {green} {blue}"
    );
}
