//! A wrong number in a layout is an error; from the game, it does no harm.

use std::time::Duration;

use dotori::prelude::*;
use dotori::{Point, Size};

use crate::stage::*;
use crate::support::ui_with;

#[test]
fn a_value_out_of_range_in_a_layout_is_an_error_at_its_place() {
    let mut accepted = Vec::new();
    for body in [
        r#"<gauge max="0"/>"#,
        r#"<gauge max="-5"/>"#,
        r#"<gauge value="-1"/>"#,
        r#"<gauge value="11" max="10"/>"#,
        r#"<gauge value="NaN"/>"#,
        r#"<slider min="1" max="1"/>"#,
        r#"<slider value="2"/>"#,
        r#"<slider min="1" max="5" value="0"/>"#,
        r#"<slider step="-1"/>"#,
        r#"<stepper min="5" max="4"/>"#,
        r#"<stepper min="1" value="0"/>"#,
        r#"<stepper step="0"/>"#,
        r#"<tabs selected="1"><tab/></tabs>"#,
        r#"<dropdown selected="1"><option/></dropdown>"#,
        r#"<radio checked="true"/><radio checked="true"/>"#,
        r#"<slot count="-1"/>"#,
        r#"<slot cooldown="2"/>"#,
        r#"<slot menu="Nowhere"/>"#,
        r#"<chat history="0"/>"#,
        r#"<chat channel-colors="system"/>"#,
        r#"<list columns="0"/>"#,
        r#"<scroll offset="-1"/>"#,
        r#"<world zoom="0"/>"#,
        r#"<world><pin lifetime="-1"/></world>"#,
        r#"<button hotkey="ctrl+"/>"#,
        "<tab/>",
        "<option/>",
    ] {
        match ui_with(&format!("<layout>\n{body}</layout>"), &[]).open_layout("test.xml") {
            Ok(_) => accepted.push(body),
            Err(error) => assert!(error.to_string().contains("test.xml:2:"), "{error}"),
        }
    }
    assert_eq!(accepted, [""; 0]);
}

#[test]
fn a_number_that_is_not_given_starts_at_the_least() {
    let mut ui = open(r#"<slider name="A" min="2" max="5"/><stepper name="B" min="3"/>"#);
    assert_eq!([ui.number("A"), ui.number("B")], [Some(2.0), Some(3.0)]);
}

#[test]
fn set_refuses_its_own_wrong_value_and_not_the_games() {
    let mut ui = open(r#"<gauge name="G"/><slider name="S"/>"#);
    let (gauge, slider) = (ui.the::<Gauge>("G"), ui.the::<Slider>("S"));
    assert!(ui.set(gauge, "max", "0").is_err() && ui.set(slider, "value", "7").is_err());
    ui.edit(gauge).set_amount(5, 0);
    ui.edit(slider).set_value(7.0);
    ui.act("set G width 50; set S width 50");
}

#[test]
fn the_games_calls_take_any_number_and_any_handle() {
    let body = r#"<window name="Window" resizable="true"/><scroll name="Scroll" height="9"><group height="99"/></scroll>
        <list name="List" x="300" flow="grid" columns="3"/><tabs name="Tabs"><tab/><tab/></tabs>
        <slider name="Slider"/><stepper name="Stepper"/><gauge name="Gauge"/><slot name="Slot"/>
        <dropdown name="Drop"><option/></dropdown><chat name="Chat"/>
        <world name="World"><pin name="Pin"><label text="a"/></pin></world>"#;
    let numbers = [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, -1.0, 0.0, 1e-40, 3e9, 1e300];
    for (number, is_stale) in numbers.into_iter().flat_map(|n| [(n, false), (n, true)]) {
        let mut ui = open(body);
        let (float, whole, index) = (number as f32, number as i32, number as usize);
        let (window, scroll) = (ui.the::<Window>("Window"), ui.the::<Scroll>("Scroll"));
        let (list, tabs) = (ui.the::<List<Row>>("List"), ui.the::<Tabs>("Tabs"));
        let (slider, stepper) = (ui.the::<Slider>("Slider"), ui.the::<Stepper>("Stepper"));
        let (gauge, slot) = (ui.the::<Gauge>("Gauge"), ui.the::<Slot>("Slot"));
        let (dropdown, chat) = (ui.the::<Dropdown>("Drop"), ui.the::<Chat>("Chat"));
        let (world, pin) = (ui.the::<World>("World"), ui.the::<Pin>("World/Pin"));
        let icon = ui.load_picture("red.png").unwrap();
        if is_stale {
            ui.close_layout(window);
        }
        ui.edit(window).place_at(Point::new(whole, whole));
        ui.edit(window).set_size(Size::new(whole, whole));
        ui.edit(scroll).scroll_to(whole);
        ui.edit(list).select(Some(index));
        ui.edit(tabs).select(index);
        ui.edit(slider).set_value(float);
        ui.edit(stepper).set_value(whole, whole..=0);
        ui.edit(gauge).set_amount(number, number);
        ui.edit(slot).set_item(Some(&icon), number as u32);
        ui.edit(slot).set_payload(Some(float));
        ui.edit(slot).start_cooldown(Duration::from_secs(number as u64));
        ui.edit(dropdown).select(index);
        ui.edit(chat).push("", "");
        ui.edit(chat).set_size(Size::new(whole, whole));
        ui.edit(world).set_camera([float, -float], float);
        ui.edit(pin).set_point([-float, float]);
        let keys = "key tab; key end; key right; key down; key pagedown; ".repeat(8);
        ui.act_with(
            &format!("down 456,5; move 456,60; up 456,60; wheel 999; {keys}wait 1"),
            |ui| {
                ui.fill_indexed(list, index, |_, _, _| ()).unwrap();
            },
        );
        assert!((0.0..=1.0).contains(&ui[slider].value()), "{number}");
        assert!((0.0..=1.0).contains(&ui[gauge].share()), "{number}");
        assert!((0..=90).contains(&ui[scroll].offset()), "{number}");
        assert!(ui[tabs].selected() < 2 && ui[dropdown].selected() == 0, "{number}");
        assert!(ui[list].selected().is_none_or(|item| item < index), "{number}");
    }
}
