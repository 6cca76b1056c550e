//! Gauges with their trail, and slots with their count, sweep and clicks.

use std::time::Duration;

use dotori::Harness;
use dotori::prelude::*;

use crate::stage::*;

/// How many pixels of a gauge are bar, and how many are trail.
fn lengths(ui: &mut Harness) -> [usize; 2] {
    let picture = ui.shot(120, 20);
    [RED, GREEN].map(|color| (0..120).filter(|x| picture.at(*x, 4) == color).count())
}

#[test]
fn a_loss_leaves_a_trail_that_catches_up_and_a_gain_leaves_none() {
    let mut ui = open(
        r##"<gauge name="G" width="100" height="9" padding="0" value="80" max="100" bar-fill="#f00" trail-fill="#0f0"/>"##,
    );
    let gauge = ui.the::<Gauge>("G");
    assert_eq!(lengths(&mut ui), [80, 0]);
    ui.edit(gauge).set_amount(30, 100);
    assert_eq!(lengths(&mut ui), [30, 50]);
    ui.act("wait 550");
    assert!((1..50).contains(&lengths(&mut ui)[1]));
    ui.act("wait 1000");
    assert_eq!(lengths(&mut ui), [30, 0]);
    ui.edit(gauge).set_amount(6e9, 1e10);
    assert_eq!(lengths(&mut ui), [60, 0]);
    ui.edit(gauge).set_amount(1, 1_000_000);
    assert_eq!(lengths(&mut ui)[0], 1, "the last hit point still shows");
}

#[test]
fn a_slot_tells_its_clicks_apart() {
    let cases: &[(&str, &[&str])] = &[
        ("click S; wait 600; click S", &["S clicked", "S clicked"]),
        ("click S; click S", &["S clicked", "S used"]),
        ("click S; click S right", &["S clicked", "S right-clicked"]),
        ("click S; key 1", &["S clicked", "S used"]),
        ("key tab; key enter", &["S used"]),
    ];
    for (steps, expected) in cases {
        let mut ui = open(r#"<slot name="S" icon="red.png" hotkey="1"/>"#);
        ui.act(steps);
        assert_eq!(ui.events(), *expected, "{steps}");
    }
}

#[test]
fn a_slot_shows_its_icon_and_a_count_from_two_up() {
    let mut ui = open(r##"<slot name="S" color="#0f0"/>"##);
    let (slot, icon) = (ui.the::<Slot>("S"), ui.load_picture("red.png").unwrap());
    for (icon, count, expected) in
        [(Some(&icon), 1, [true, false]), (Some(&icon), 25, [true, true]), (None, 25, [false; 2])]
    {
        ui.edit(slot).set_item(icon, count);
        let picture = ui.shot(32, 32);
        let has = |color| (0..32 * 32).any(|at| picture.at(at % 32, at / 32) == color);
        assert_eq!([has(RED), has(GREEN)], expected, "{count}");
    }
}

#[test]
fn the_sweep_clears_clockwise_from_the_top() {
    let mut ui = open(r##"<slot name="S" icon="red.png" cooldown-color="#00f"/>"##);
    let slot = ui.the::<Slot>("S");
    ui.edit(slot).start_cooldown(Duration::from_secs(1));
    for cleared in 0..=4 {
        let picture = ui.shot(32, 32);
        let quarters = [(20, 11), (20, 20), (11, 20), (11, 11)].map(|(x, y)| picture.at(x, y));
        assert_eq!(quarters, [0, 1, 2, 3].map(|at| if at < cleared { RED } else { BLUE }));
        assert_eq!(ui[slot].is_cooling(), cleared < 4);
        ui.act("wait 260");
    }
}
