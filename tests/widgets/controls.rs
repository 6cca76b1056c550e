//! Tabs, check boxes, radios, sliders, steppers and drop-downs.

use dotori::prelude::*;

use crate::stage::*;

const TABS: &str = r#"<tabs name="W" width="200" height="99">
    <tab name="A" title="가나"/><tab name="B" title="가나"/><tab name="C" title="가나"/></tabs>"#;
const CHECKBOX: &str = r#"<checkbox name="W" text="소리"/>"#;
const RADIOS: &str = r#"<group flow="column">
    <radio name="A" text="a" checked="true"/><radio name="B" text="b"/><radio name="C" text="c"/>
    </group><group y="99"><radio name="Other" checked="true"/></group>"#;
const SLIDER: &str = r#"<slider name="W" width="108" min="10" max="110" step="5" value="20"/>"#;
const STEPPER: &str = r#"<stepper name="W" width="99" min="1" max="30" value="5"/>"#;
const DROPDOWN: &str = r#"<dropdown name="W"><option text="a"/><option text="b"/><option text="c"/>
    </dropdown>"#;

#[test]
fn the_pointer_and_the_keyboard_each_operate_every_control() {
    let cases: &[(&str, &str, &[&str])] = &[
        (TABS, "click 60,10; click 60,10; click 60,60", &["W selected 1"]),
        (TABS, "key tab; key left; key right", &["W selected 2", "W selected 0"]),
        (CHECKBOX, "click W; click W; click W right", &["W changed true", "W changed false"]),
        (CHECKBOX, "key tab; key space; key enter", &["W changed true", "W changed false"]),
        (CHECKBOX, "down W; up 500,500", &[]),
        (RADIOS, "click A; click C; click C", &["C changed true"]),
        (RADIOS, "key tab; key down; key space", &["B changed true"]),
        (SLIDER, "down 55,7; move 700,90; up 700,90; move W", &["W changed 60", "W changed 110"]),
        (SLIDER, "key tab; key right; key home; key left", &["W changed 25", "W changed 10"]),
        (SLIDER, "down 55,7 right; move 90,7; up 90,7 right", &[]),
        (STEPPER, "click 90,10; click W; click 8,10", &["W changed 6", "W changed 5"]),
        (STEPPER, "move W; wheel -1", &["W changed 6"]),
        (STEPPER, "key tab; key left; key end; key right", &["W changed 4", "W changed 30"]),
        (STEPPER, "key tab; keys 274", &["W changed 2", "W changed 27", "W changed 4"]),
        (DROPDOWN, "click W; wait 200; click W/Menu/Items/2", &["W selected 2"]),
        (DROPDOWN, "click W; wait 200; click 500,500", &[]),
        (DROPDOWN, "key tab; key enter; wait 50; key down; key enter", &["W selected 1"]),
        (DROPDOWN, "key tab; key enter; key escape; key right", &["W selected 1"]),
    ];
    for (body, steps, expected) in cases {
        let mut ui = open(body);
        ui.act(steps);
        let mut events = ui.events();
        events.retain(|event| !event.starts_with("W/Menu"));
        assert_eq!(events, *expected, "{steps} on {body}");

        let mut ui = open(&format!(r#"<group anchor="fill" enabled="false">{body}</group>"#));
        ui.act(&steps.replace("W/Menu/Items/2", "W"));
        assert!(ui.events().iter().all(|event| event.starts_with('-')), "disabled: {body}");
    }
}

#[test]
fn tabs_show_one_page_under_their_headers() {
    let mut ui = open(TABS);
    let tabs = ui.the::<Tabs>("W");
    for (number, shown) in [(1, [false, true, false]), (9, [false, false, true])] {
        ui.edit(tabs).select(number);
        assert_eq!(["W/A", "W/B", "W/C"].map(|page| ui.widget(page).visible), shown);
    }
    assert!(ui[tabs].selected() == 2 && ui.place("W/C")[1] >= 20);
}

#[test]
fn tabs_and_steppers_tell_the_game_in_the_frame_of_the_change() {
    let (mut tabs, mut stepper) = (open(TABS), open(STEPPER));
    for ui in [&mut tabs, &mut stepper] {
        ui.act("key tab; key right");
    }
    assert_eq!(tabs.turned(tabs.the("W")), Some(1));
    assert_eq!(stepper.stepped(stepper.the("W")), Some(6));
    stepper.act("wait 1");
    assert_eq!(stepper.stepped(stepper.the("W")), None);
}

#[test]
fn a_disabled_tab_cannot_be_turned_to() {
    let mut ui = open(&TABS.replace(r#"name="B""#, r#"name="B" enabled="false""#));
    let tabs = ui.the::<Tabs>("W");
    let steps =
        [("key tab\nkey right", 2), ("key left", 0), ("click 60,10", 0), ("click 110,10", 2)];
    for (step, page) in steps {
        ui.steps(step);
        assert_eq!(ui[tabs].selected(), page, "{step}");
    }
}

#[test]
fn the_radio_that_was_checked_last_is_the_only_one_in_its_group() {
    let mut ui = open(RADIOS);
    let radios = ["A", "B", "C", "Other"].map(|path| ui.the::<Radio>(path));
    let checked = |ui: &mut Ui| {
        ui.settle();
        radios.map(|radio| ui[radio].is_checked())
    };
    ui.edit(radios[0]).set_text("changed in the same frame");
    ui.edit(radios[1]).set_checked(true);
    assert_eq!(checked(&mut ui), [false, true, false, true]);
    ui.edit(radios[0]).set_checked(true);
    ui.edit(radios[2]).set_checked(true);
    assert_eq!(checked(&mut ui), [false, false, true, true]);
    ui.act("click A");
    assert_eq!((ui.chosen(&radios), checked(&mut ui)), (Some(0), [true, false, false, true]));
    ui.act("set B checked true");
    assert_eq!(checked(&mut ui), [false, true, false, true]);
}

#[test]
fn a_held_stepper_repeats_until_it_is_let_go() {
    let mut ui = open(STEPPER);
    ui.act("down 90,10; wait 300");
    assert_eq!(ui.number("W"), Some(6.0));
    ui.act("wait 500; up 90,10");
    let reached = ui.number("W");
    ui.act("wait 500");
    assert!(reached > Some(9.0) && ui.number("W") == reached, "{reached:?}");
}

#[test]
fn what_the_game_sets_is_read_back_and_is_no_action() {
    let named = |body: &str, name: &str| body.replace("\"W\"", &format!("\"{name}\""));
    let parts = [(CHECKBOX, "A"), (SLIDER, "B"), (STEPPER, "C"), (DROPDOWN, "D")];
    let mut ui = open(&parts.map(|(body, name)| named(body, name)).concat());
    let (a, b) = (ui.the::<Checkbox>("A"), ui.the::<Slider>("B"));
    let (c, d) = (ui.the::<Stepper>("C"), ui.the::<Dropdown>("D"));
    ui.edit(a).set_checked(true);
    ui.edit(b).set_value(45.0);
    ui.edit(c).set_value(70, 50..=80);
    ui.edit(d).set_options(["서버 1", "서버 2"]);
    ui.edit(d).select(4);
    assert_eq!(ui.events(), [""; 0]);
    assert_eq!((ui[a].is_checked(), ui[b].value(), ui[c].value()), (true, 45.0, 70));
    assert_eq!(ui.widget("D").own.text.unwrap(), "서버 2");
    ui.edit(d).set_options([""; 0]);
    assert_eq!((ui.widget("D").own.text.unwrap(), ui[d].selected()), ("c".into(), 2));
}

#[test]
fn a_long_drop_down_opens_on_the_screen_at_its_choice() {
    let mut ui = open(r#"<dropdown name="W" anchor="bottom-right"/>"#);
    let dropdown = ui.the::<Dropdown>("W");
    ui.act("click W");
    assert!(ui.find::<Menu>("W/Menu").is_err(), "there is nothing to choose");
    ui.edit(dropdown).set_options((0..60).map(|number| format!("채널 {number}")));
    ui.edit(dropdown).select(50);
    ui.act("click W; wait 200");
    let ([x, y, width, height], item) = (ui.place("W/Menu"), ui.place("W/Menu/Items/50"));
    assert!(x + width <= 800 && y + height <= 600 && (y..y + height).contains(&item[1]));
    ui.act("key down; key enter");
    assert_eq!(ui.picked(dropdown), Some(51));
}
