//! Drag and drop.

use dotori::Harness;
use dotori::prelude::*;

use crate::stage::*;

#[derive(Debug, PartialEq)]
struct Item(u32);

fn bag() -> Harness {
    let mut ui = open(
        r#"<group flow="row"><slot name="A" icon="red.png"/><slot name="B"/><slot name="Off" enabled="false"/></group>
        <window name="W" x="200" width="99" height="99"><slot name="C"/></window>
        <popup name="P" anchor="center" width="50" height="50"/>"#,
    );
    let slot = ui.the::<Slot>("A");
    ui.edit(slot).set_payload(Some(Item(7)));
    ui
}

#[test]
fn a_payload_lands_once_where_it_is_let_go() {
    let cases: &[(&str, &[&str])] = &[
        ("down A; move B; up B", &["B"]),
        ("down A; move W/C; up W/C", &["W/C"]),
        ("down A; move 280,80; up 280,80", &["W"]),
        ("down A; move 500,400; up 500,400", &["500,400"]),
        ("down A; move Off; up Off", &[]),
        ("down A; move B; key escape; move W/C; up W/C", &[]),
        ("down A; move B; open P; up 500,400", &[]),
        ("down B; move A; up A", &[]),
        ("down A right; move B; up B right", &[]),
        ("key tab; key space; key right; key space", &["B"]),
        ("key tab; key space; key tab; key tab; key space", &["W/C"]),
        ("key tab; key space; key right; key escape", &[]),
    ];
    for (steps, expected) in cases {
        let (mut ui, mut landings) = (bag(), Vec::new());
        let source = ui.at("A");
        ui.act_with(&format!("{steps}; wait 50"), |ui| {
            assert!(ui.dropped::<u32>().is_none(), "a payload of another type");
            if let Some(dropped) = ui.dropped::<Item>() {
                assert_eq!((dropped.payload, dropped.source), (&Item(7), source));
                let world = format!("{},{}", dropped.at.x, dropped.at.y);
                landings.push(dropped.target.map_or(world, |target| ui.path(target)));
            }
        });
        assert_eq!(landings, *expected, "{steps}");
        assert_eq!((ui.events(), ui.dragged()), (vec![], None), "{steps}");
    }
}

#[test]
fn a_window_hears_of_a_drop_on_its_child() {
    let mut ui = bag();
    ui.act("down A; move W/C; up W/C");
    assert_eq!([ui.at("W"), ui.at("B")].map(|at| ui.dropped_on(at)), [Some(&Item(7)), None]);
}

#[test]
fn a_shaky_click_is_no_drag() {
    let mut ui = bag();
    ui.act("down 16,16; move 18,17; up 18,17");
    assert_eq!(ui.events(), ["A clicked"]);
}

#[test]
fn the_icon_goes_with_the_pointer_even_if_its_slot_is_removed() {
    let mut ui = bag();
    ui.act("down A; move 400,300");
    let slot = ui.at("A");
    ui.remove(slot);
    ui.act("move 500,300");
    let picture = ui.shot(800, 600);
    assert!(picture.at(500, 300)[0] > 128 && picture.at(400, 300) == BLACK);
    ui.act("up 500,300");
    assert_eq!(ui.dropped::<Item>().unwrap().payload, &Item(7));
    assert_eq!(ui.shot(800, 600).at(500, 300), BLACK);
}
