//! Hot keys, the arrows, sound cues and the cursor.

use crate::stage::*;

#[test]
fn hot_keys_are_quiet_while_the_player_types() {
    let cases: &[(&str, &[&str])] = &[
        ("key i; key ctrl+i; key f1", &["Bag clicked", "- key-down", "Help clicked"]),
        ("key enter; key i; key f1; key enter", &["Help clicked", "Line submitted i"]),
        ("key enter; key escape; key i", &["Bag clicked"]),
        ("close Bag; key i", &["- key-down"]),
        ("set Bag enabled false; key i", &["- key-down"]),
        ("open P; key i", &[]),
    ];
    for (steps, expected) in cases {
        let mut ui = open(
            r#"<button name="Bag" hotkey="i"/><button name="Help" hotkey="f1"/>
            <input name="Line" hotkey="enter"/><popup name="P"/>"#,
        );
        ui.act(steps);
        let mut events = ui.events();
        events.retain(|event| !event.contains("changed") && !event.starts_with('P'));
        assert_eq!(events, *expected, "{steps}");
    }
}

#[test]
fn the_arrows_move_the_focus_past_what_is_disabled_and_stop_at_the_edge() {
    let slots: String =
        (0..9).map(|n| format!(r#"<slot name="S{n}" enabled="{}"/>"#, n != 4)).collect();
    let mut ui = open(&format!(r#"<group flow="grid" columns="3">{slots}</group>"#));
    ui.act("key right");
    assert_eq!(ui.events(), ["- key-down"], "with no focus, the arrows walk the player");
    for (key, slot) in
        [("tab", 0), ("left", 0), ("right", 1), ("down", 7), ("right", 8), ("up", 5), ("left", 3)]
    {
        ui.act(&format!("key {key}"));
        assert_eq!(ui.focus_path(), format!("S{slot}"), "{key}");
    }
}

#[test]
fn each_cue_sounds_for_one_frame() {
    let mut ui = open(
        r#"<style for="button" sound="click"/>
        <group flow="row"><button name="B" opens="W" hotkey="b"/><button name="Off" enabled="false"/>
        <checkbox name="C" sound="tick"/></group>
        <window name="W" y="99" visible="false" open-sound="creak"/>"#,
    );
    let mut cues = Vec::new();
    ui.act_with("click B; wait 50; click Off; click C; key b; wait 50", |ui| {
        cues.extend(ui.sounds().map(str::to_owned));
    });
    assert_eq!(cues, ["click", "creak", "tick", "click"]);
}

#[test]
fn the_cursor_is_the_nearest_widgets_and_is_over_everything() {
    let mut ui = open(
        r#"<style for="layout" cursor="red.png"/>
        <popup visible="true" modal="false" padding="0">
        <button width="99" height="99" cursor="green.png" pressed-cursor="blue.png"/></popup>"#,
    );
    for (step, at, color) in [("move", 150, RED), ("move", 50, GREEN), ("down", 50, BLUE)] {
        ui.act(&format!("{step} {at},{at}"));
        let picture = ui.shot(200, 200);
        assert_eq!([picture.at(at, at), picture.at(at + 15, at + 15)], [color; 2], "{step} {at}");
        assert!(ui.draws_cursor() && picture.at(at - 1, at - 1) != color);
    }
    let mut plain = open("<button/>");
    plain.act("move 5,5");
    assert!(!plain.draws_cursor());
}
