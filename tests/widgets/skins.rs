//! Every part takes a skin, and then nothing of the theme shows.

use std::collections::BTreeSet;

use dotori::prelude::*;
use dotori::{InputEvent, Point, When};

use crate::stage::*;

#[test]
fn skinned_widgets_show_only_their_skins_in_every_state() {
    // The tag, its two or three skins, and the rest of it.
    let cases: &[(&str, &[&str], &str)] = &[
        ("window", &["bar-", "close-", "grip-"], r#"resizable="true" closable="true">"#),
        ("scroll", &["track-", "thumb-"], r#"><group height="400"/>"#),
        ("list", &["track-", "thumb-"], ">"),
        ("chat", &["track-", "thumb-"], ">"),
        ("tabs", &["tab-", "current-"], "><tab/><tab/>"),
        ("checkbox", &["mark-"], r#"checked="true">"#),
        ("radio", &["mark-"], r#"checked="true">"#),
        ("slider", &["track-", "bar-", "thumb-"], r#"value="0.5">"#),
        ("stepper", &["less-", "more-"], ">"),
        ("dropdown", &["arrow-"], ">"),
        ("gauge", &["bar-"], r#"value="0.5">"#),
        ("slot", &[], r#"count="5">"#),
        ("menu", &[], r#"visible="true">"#),
    ];
    let skins = [("red.png", RED), ("green.png", GREEN), ("blue.png", BLUE), ("red.png", RED)];
    for (tag, parts, rest) in cases {
        let attributes = [""].iter().chain(*parts).zip(skins);
        let attributes: String =
            attributes.map(|(part, (skin, _))| format!(r#"{part}skin="{skin}" "#)).collect();
        let mut ui = open(&format!(
            r#"<{tag} name="W" width="120" height="70" color="none" {attributes} {rest}</{tag}>"#
        ));
        let expected: BTreeSet<_> = skins[..=parts.len()].iter().map(|(_, color)| *color).collect();
        let (list, chat) = (ui.at("W").cast::<List<Row>>(), ui.at("W").cast::<Chat>());
        (0..30).for_each(|_| ui.edit(chat).push("", "a"));
        for step in ["wait 1", "key tab", "move 60,40", "down 60,40", "set W enabled false"] {
            ui.act_with(step, |ui| {
                let hide = |ui: &mut Ui, row: &Row, _| {
                    ui.edit(row.root).set(Style::OPACITY, 0.0);
                };
                ui.fill_indexed(list, 30, hide).unwrap();
            });
            let picture = ui.shot(120, 70);
            let found: BTreeSet<_> =
                (0..120 * 70).map(|at| picture.at(at % 120, at / 120)).collect();
            assert_eq!(found, expected, "<{tag}> after {step}");
        }
    }
}

#[test]
fn a_parts_skin_follows_the_state_and_gives_it_its_size() {
    let mut ui = open(
        r#"<checkbox name="W" mark-skin="red.png" hover-mark-skin="green.png" checked-mark-skin="blue.png"/>"#,
    );
    for (step, color) in [("wait 1", RED), ("move W", GREEN), ("click W", BLUE)] {
        ui.act(step);
        let picture = ui.shot(40, 40);
        assert_eq!([0, 15, 16].map(|at| picture.at(at, at)), [color, color, BLACK], "{step}");
    }
}

#[test]
fn a_gauges_trail_takes_a_skin() {
    let mut ui = open(
        r#"<gauge name="W" width="100" value="1" bar-skin="red.png" trail-skin="green.png"/>"#,
    );
    ui.act("wait 1; set W value 0.5");
    let picture = ui.shot(100, 20);
    assert_eq!([picture.at(25, 8), picture.at(75, 8)], [RED, GREEN]);
}

#[test]
fn a_state_that_comes_and_goes_within_one_frame_leaves_no_trace() {
    let mut ui = open(
        r##"<button name="B" width="40" height="40" fill="#f00" hover-fill="#0f0" transition="100"/>"##,
    );
    ui.act("wait 1");
    for x in [20, 90] {
        ui.input(InputEvent::PointerMove(Point::new(x, 20)));
    }
    ui.act("wait 300");
    assert_eq!(ui.shot(99, 99).at(20, 20), RED);
    let button = ui.at("B");
    ui.pose(button, When::Hover, true);
    ui.act("wait 300");
    assert_eq!(ui.shot(99, 99).at(20, 20), GREEN);
}
