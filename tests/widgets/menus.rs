//! Context menus.

use dotori::prelude::*;

use crate::stage::*;

const MENU: &str = r#"<menu name="M"><button name="Use" class="item" text="사용"/>
    <button class="item" enabled="false"/><button name="Drop" class="item" text="버리기"/></menu>"#;

fn slot(attributes: &str) -> dotori::Harness {
    open(&format!(r#"<slot name="S" menu="M" {attributes}/>{MENU}"#))
}

#[test]
fn a_right_click_or_shift_f10_opens_it_and_a_choice_closes_it() {
    for steps in
        ["click S right; wait 200; click M/Drop", "key tab; key shift+f10; key down; key enter"]
    {
        let mut ui = slot(r#"icon="red.png""#);
        ui.act(&format!("{steps}; wait 300"));
        assert_eq!(ui.events().last().unwrap(), "M/Drop clicked");
        assert_eq!(ui[ui.the::<Menu>("M")].target(), Some(ui.at("S")));
        assert_eq!((ui.widget("M").visible, ui.focus_path()), (false, "S".into()));
    }
}

#[test]
fn escape_or_a_press_outside_closes_it_and_goes_no_further() {
    for steps in ["key escape", "click 500,500"] {
        let mut ui = slot(r#"icon="red.png""#);
        ui.act(&format!("click S right; wait 200; {steps}; wait 300"));
        assert_eq!((ui.events(), ui.widget("M").visible), (vec!["S right-clicked".into()], false));
    }
}

#[test]
fn an_empty_or_disabled_slot_has_none() {
    for attributes in ["", r#"icon="red.png" enabled="false""#] {
        let mut ui = slot(attributes);
        ui.act("click S right");
        assert!(!ui.widget("M").visible, "{attributes}");
    }
}

#[test]
fn it_opens_at_the_pointer_and_on_the_screen() {
    let mut ui = open(&format!(
        r#"<scroll anchor="fill" padding="9" offset="300"><panel height="2000" menu="M"/>{MENU}</scroll>"#
    ));
    ui.act("click 200,100 right");
    assert_eq!(ui.place("M")[..2], [201, 101]);
    ui.act("key escape; wait 300; click 775,595 right");
    let [x, y, width, height] = ui.place("M");
    assert_eq!([x + width, y + height], [800, 600]);
}
