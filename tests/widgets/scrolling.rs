//! Scroll views.

use dotori::prelude::*;

use crate::stage::*;

const TALL: &str = r##"<scroll name="S" width="100" height="100"><group name="In" height="500" fill="#f00"/></scroll>"##;

#[test]
fn the_wheel_the_bar_and_the_keys_scroll_and_stop_at_the_ends() {
    for (steps, offset) in [
        ("move S; wheel 1", 48),
        ("move S; wheel 99", 400),
        ("move S; wheel 2; wheel -9", 0),
        ("down 96,5; move 96,45; up 96,45; move 96,90", 200),
        ("down 96,5; move 500,590", 400),
        ("click 96,90", 84),
        ("down 40,10; move 40,90", 0),
        ("key tab; key down; key down; key up", 16),
        ("key tab; key end", 400),
        ("key tab; key end; key home; key pagedown", 84),
    ] {
        let mut ui = open(TALL);
        ui.act(steps);
        assert_eq!(ui.events(), [""; 0], "{steps}");
        assert_eq!(ui.place("S/In")[1], -offset, "{steps}");
    }
}

#[test]
fn content_is_clipped_and_the_bar_goes_when_it_fits() {
    let mut ui = open(TALL);
    let (scroll, picture) = (ui.the::<Scroll>("S"), ui.shot(200, 200));
    assert_eq!([picture.at(5, 99), picture.at(5, 100)], [RED, BLACK]);
    assert!(ui.place("S/In")[2] < 100);
    ui.edit(scroll).scroll_to(300);
    assert_eq!(ui.place("S/In")[1], -300);
    ui.act("set S/In height 60");
    assert_eq!((ui.place("S/In"), ui[scroll].offset()), ([0, 0, 100, 60], 0));
}

#[test]
fn the_focus_is_scrolled_into_sight() {
    let buttons: String = (0..9).map(|n| format!(r#"<button name="B{n}" height="30"/>"#)).collect();
    let mut ui = open(&format!(r#"<scroll name="S" width="99" height="70">{buttons}</scroll>"#));
    ui.act("key tab");
    for number in 0..9 {
        ui.act("key tab");
        let [_, y, _, height] = ui.place(&format!("S/B{number}"));
        assert_eq!(ui.focus_path(), format!("S/B{number}"));
        assert!(y >= 0 && y + height <= 70, "B{number} is at {y}");
    }
}
