//! What is pinned to the game's world.

use dotori::Harness;
use dotori::prelude::*;

use crate::stage::*;

fn pinned(attributes: &str) -> (Harness, Handle<World>, Handle<Pin>) {
    let mut ui = open(&format!(
        r#"<component name="Tag"><pin {attributes}><panel name="Box" anchor="bottom" width="40" height="10"/></pin></component>
        <world name="W"/>"#
    ));
    let world = ui.the::<World>("W");
    let pin = ui.add_component(world, "Tag").unwrap().cast::<Pin>();
    ui.edit(pin).set_point([1100.0, 550.0]);
    ui.edit(world).set_camera([1000.0, 500.0], 2.0);
    (ui, world, pin)
}

#[test]
fn a_pin_follows_its_point_and_the_camera_in_the_same_frame() {
    let (mut ui, world, pin) = pinned("");
    assert_eq!(ui.place("W/0/Box"), [180, 90, 40, 10]);
    ui.edit(pin).set_point([1110.0, 550.0]);
    assert_eq!(ui.place("W/0/Box")[..2], [200, 90]);
    ui.edit(world).set_camera([1000.0, 500.0], 1.0);
    assert_eq!(ui.place("W/0/Box")[..2], [90, 40]);
    ui.edit(world).set_camera([1200.0, 500.0], 1.0);
    assert_eq!(ui.place("W/0/Box")[..2], [-110, 40]);
}

#[test]
fn clicks_go_through_to_the_game() {
    let (mut ui, ..) = pinned("");
    ui.act("wait 1; click W/0/Box");
    assert_eq!(ui.events(), ["- pointer-down"]);
}

#[test]
fn a_pin_removes_itself_on_time_however_it_moves_or_is_reloaded() {
    let (mut ui, _, pin) = pinned(r#"lifetime="1s""#);
    ui.act("wait 500");
    ui.edit(pin).set_point([0.0, 0.0]);
    ui.reload(&["test.xml".into()]);
    ui.act("wait 400");
    assert!(ui.contains(pin));
    ui.act("wait 200");
    assert!(!ui.contains(pin));
}
