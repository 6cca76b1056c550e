//! The focus, and which keys are the UI's and which the game's.

use dotori::{Harness, InputEvent, Key, KeyPress};

use crate::field::{Typing, press};
use crate::support::{Probe, open};

fn screen() -> Harness {
    open(
        r#"<group flow="column" width="120">
             <input name="F" submits="Ok" hotkey="t"/>
             <input name="Hidden" visible="false"/>
             <label text="이름"/>
             <group><input name="Second"/></group>
             <button name="Off" enabled="false"/>
             <button name="Ok" hotkey="f2"/>
           </group>
           <popup name="Ask" anchor="center" flow="row">
             <button name="Yes" closes="Ask"/><button name="No"/>
           </popup>"#,
    )
}

fn focus(ui: &Harness) -> String {
    ui.focused().map(|focus| ui.path(focus)).unwrap_or_default()
}

#[test]
fn the_focus_moves_in_the_layouts_order_past_what_cannot_take_it() {
    for (steps, expected) in [
        ("wait 20", ""),
        ("key tab", "F"),
        ("key tab;key tab", "Second"),
        ("key tab;key tab;key tab", "Ok"),
        ("key tab;key tab;key tab;key tab", "F"),
        ("key shift+tab", "Ok"),
        ("click Second;key shift+tab", "F"),
        ("click F;key down", "Second"),
        ("click F;key escape", ""),
        ("click F;click 500,500", ""),
        ("click F;close F", ""),
        ("click F;set F enabled false", ""),
        ("click F;open Ask", "Ask/Yes"),
        ("click F;open Ask;key tab;key tab", "Ask/Yes"),
        ("click F;open Ask;key right", "Ask/No"),
        ("click Second;open Ask;key escape", "Second"),
        ("click Second;open Ask;key enter", "Second"),
    ] {
        let mut ui = screen();
        ui.act(steps);
        assert_eq!(focus(&ui), expected, "{steps}");
    }
}

#[test]
fn keys_go_to_the_focus_then_to_hotkeys_and_then_to_the_game() {
    for (steps, expected) in [
        ("keys w;key enter;key escape", &["- key-down"; 3][..]),
        ("click F;keys wasd;key left;key ctrl+b;key backspace", &[]),
        ("click F;key f1;key f2", &["- key-down", "Ok clicked"]),
        ("click F;keys hi;key enter", &["F submitted hi", "Ok clicked"]),
        ("set Ok enabled false;click F;keys hi;key enter", &["F submitted hi"]),
        ("key shift+tab;key enter;key space;keys w", &["Ok clicked", "Ok clicked", "- key-down"]),
        ("click Ok;key space;key enter", &["Ok clicked", "- key-down", "- key-down"]),
        ("key f2", &["Ok clicked"]),
        ("open Ask;key f2;keys wt", &[]),
    ] {
        let mut ui = screen();
        ui.act(steps);
        assert_eq!(ui.events(), expected, "{steps}");
    }
}

#[test]
fn keys_within_one_frame_keep_their_order_across_a_change_of_focus() {
    let mut ui = screen();
    for key in ["tab", "a", "b", "c", "left", "backspace", "tab", "d"] {
        ui.input(InputEvent::KeyDown(press(key)));
    }
    assert_eq!((ui.widget("Second").own.text.unwrap(), ui.held()), ("d".into(), "ac"));
}

#[test]
fn keys_pressed_before_a_field_had_the_focus_are_not_typed_into_it() {
    let mut ui = screen();
    ui.act("keys wasd;click F");
    assert_eq!(ui.held(), "");

    for (held, steps) in [("w", "click F"), ("t", "wait 20")] {
        let mut ui = screen();
        ui.hold(held, 2);
        ui.act(steps);
        for _ in 0..3 {
            ui.input(InputEvent::KeyDown(KeyPress { repeat: true, ..press(held) }));
        }
        assert_eq!((focus(&ui).as_str(), ui.held()), ("F", ""), "{held}");
        assert!(!ui.is_key_down(press(held).key));
        ui.input(InputEvent::KeyUp(press(held).key));
        ui.hold(held, 1);
        assert_eq!(ui.held(), held.repeat(2));
    }
}

#[test]
fn a_key_that_the_game_holds_comes_up_whoever_has_the_focus_by_then() {
    for ending in [InputEvent::KeyUp(Key::Right), InputEvent::FocusLost] {
        let mut ui = screen();
        ui.hold("right", 0);
        assert!(ui.key_pressed(Key::Right));
        ui.act("click F");
        assert!(ui.is_key_down(Key::Right) && !ui.key_pressed(Key::Right));
        ui.input(ending);
        assert!(!ui.is_key_down(Key::Right));
        assert_eq!(ui.unhandled(), [InputEvent::KeyUp(Key::Right)]);
    }
}

#[test]
fn the_escape_that_leaves_a_field_does_not_reach_the_game() {
    let mut ui = screen();
    ui.act("click F");
    assert!(ui.is_typing());
    ui.hold("escape", 3);
    assert_eq!((ui.is_typing(), ui.events()), (false, vec![]));
}
