//! Named states, and buttons that act with no Rust.

use dotori::Harness;

use crate::support::{Probe, open};
use crate::{color, fill, text};

fn shop() -> Harness {
    open(
        "<group name='Shop' flow='column' width='200'>
           <state name='waiting'>
             <set path='*Btn' enabled='false'/><set path='Status' text='wait' fill='#001'/>
           </state>
           <state name='buying' group='mode'><set path='Status' text='buy'/></state>
           <state name='selling' group='mode'><set path='Status' fill='#002'/></state>
           <state name='wide' duration='200ms'><set width='400'/></state>
           <label name='Status' text='idle'/>
           <button name='BuyBtn' enters='buying'/><button name='SellBtn' enters='selling'/>
           <button name='Wait' switches='waiting'/><button name='Done' leaves='buying'/>
           <button name='Widen' switches='wide'/>
         </group>",
    )
}

#[test]
fn a_state_changes_several_widgets_and_leaving_it_changes_them_back() {
    let mut harness = shop();
    let before = harness.dump().widgets;
    let status = harness.at("Shop/Status");
    harness.set_state(status, "waiting", true).unwrap();
    assert_eq!(text(&mut harness, "Shop/Status"), "wait");
    let enabled = ["Shop/BuyBtn", "Shop/SellBtn", "Shop/Wait"].map(|p| harness.widget(p).enabled);
    assert_eq!(enabled, [false, false, true]);
    harness.set_state(status, "waiting", false).unwrap();
    assert_eq!(harness.dump().widgets, before);
}

#[test]
fn entering_a_state_leaves_the_others_of_its_group() {
    let mut harness = shop();
    harness.steps("click Shop/BuyBtn");
    assert_eq!(text(&mut harness, "Shop/Status"), "buy");
    harness.steps("click Shop/SellBtn");
    assert_eq!(text(&mut harness, "Shop/Status"), "idle");
    assert_eq!(fill(&harness, "Shop/Status"), color("#002"));
    assert_eq!(harness.in_state(harness.at("Shop"), "buying"), Ok(false));
}

#[test]
fn the_state_entered_last_wins_until_it_is_left() {
    let mut harness = shop();
    for (button, expected) in
        [("BuyBtn", "buy"), ("Wait", "wait"), ("Wait", "buy"), ("Done", "idle")]
    {
        harness.steps(&format!("click Shop/{button}"));
        assert_eq!(text(&mut harness, "Shop/Status"), expected, "after {button}");
    }
}

#[test]
fn a_state_with_a_duration_is_tweened_both_ways() {
    let mut harness = shop();
    for end in [400, 200] {
        harness.steps("click Shop/Widen\nwait 80");
        let width = harness.widget("Shop").rect[2];
        assert!((201..400).contains(&width), "{width} on the way to {end}");
        harness.steps("wait 150");
        assert_eq!(harness.widget("Shop").rect[2], end);
    }
}

#[test]
fn an_unknown_state_is_an_error_with_the_nearest_name() {
    let mut harness = shop();
    let shop = harness.at("Shop");
    let error = harness.set_state(shop, "wating", true).unwrap_err().to_string();
    assert!(error.contains("did you mean `waiting`"), "{error}");
}

#[test]
fn each_instance_of_a_component_has_states_of_its_own() {
    let mut harness = open(
        "<component name='Item'>
           <group><state name='sold-out'><set path='Buy' text='sold'/></state>
             <button name='Buy' text='buy' enters='sold-out'/></group>
         </component>
         <instance of='Item' name='A'/><instance of='Item' name='B' y='50'/>",
    );
    harness.steps("click B/Buy");
    assert_eq!(["A/Buy", "B/Buy"].map(|path| text(&mut harness, path)), ["buy", "sold"]);
}

#[test]
fn a_state_of_the_whole_screen_can_open_a_popup() {
    let mut harness = open(
        "<state name='asking'><set path='Ask' visible='true'/></state>
         <button name='Go' enters='asking'/>
         <popup name='Ask' anchor='center'><button name='No' leaves='asking'/></popup>",
    );
    harness.steps("click Go\nwait 500\nclick Ask/No\nwait 500");
    assert!(!harness.widget("Ask").visible);
}

#[test]
fn buttons_open_close_and_toggle() {
    let mut harness = open(
        "<button name='Open' opens='Notice'/><button name='Toggle' y='50' toggles='/Bag'/>
         <panel name='Bag' y='100' visible='false'/>
         <popup name='Notice' anchor='center'><button name='Ok' closes='Notice'/></popup>",
    );
    let steps = [
        ("Open", [true, false]),
        ("Notice/Ok", [false, false]),
        ("Toggle", [false, true]),
        ("Toggle", [false, false]),
    ];
    for (button, expected) in steps {
        harness.steps(&format!("click {button}\nwait 500"));
        assert_eq!(["Notice", "Bag"].map(|path| harness.widget(path).visible), expected);
    }
}
