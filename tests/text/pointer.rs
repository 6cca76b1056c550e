//! The pointer: hovers, presses, clicks and what is left to the game.

use dotori::{Harness, InputEvent, Point, PointerButton, Size};

use crate::field::Typing;
use crate::ink::{BLUE, GREEN, RED, WHITE};
use crate::support::{Probe, open, open_with, png};

fn screen() -> Harness {
    let mut ui = open(
        r##"<panel name="Panel" width="100" height="100">
              <button name="Ok" x="10" y="10" width="30" height="20" fill="#f00" hover-fill="#0f0"
                      pressed-fill="#00f" disabled-fill="#fff"/>
              <button name="No" x="50" y="10" width="30" height="20"/>
            </panel>
            <group name="Bare" x="100" width="100" height="50"><label name="Sign" text="간판"/></group>
            <popup name="Ask" x="120" y="60" width="40" height="30" dim="none"/>"##,
    );
    ui.resize(Size::new(200, 100));
    ui
}

#[test]
fn a_button_looks_hovered_pressed_and_disabled() {
    let mut ui = screen();
    for (steps, color) in [
        ("move 90,90", RED),
        ("move Panel/Ok", GREEN),
        ("down Panel/Ok", BLUE),
        ("move 90,90", RED),
        ("move Panel/Ok", BLUE),
        ("up Panel/Ok", GREEN),
        ("open Ask", RED),
        ("close Ask", GREEN),
        ("set Panel enabled false", WHITE),
    ] {
        ui.act(&format!("{steps};wait 600"));
        assert_eq!(ui.picture().unwrap().at(25, 20), color, "{steps}");
    }
}

#[test]
fn a_click_is_a_press_and_a_release_on_the_same_enabled_widget() {
    for (steps, clicks) in [
        ("click Panel/Ok", 1),
        ("click Panel/Ok;click Panel/Ok", 2),
        ("down Panel/Ok;move 150,90;up Panel/Ok", 1),
        ("click Panel/Ok right", 0),
        ("down Panel/Ok;up Panel/No", 0),
        ("down 90,90;up Panel/Ok", 0),
        ("up Panel/Ok", 0),
        ("set Panel/Ok enabled false;click Panel/Ok", 0),
        ("down Panel/Ok;set Panel enabled false;set Panel enabled true;up Panel/Ok", 0),
        ("down Panel/Ok;close Panel;open Panel;up Panel/Ok", 0),
        ("down Panel/Ok;close Panel/Ok;up 25,20;open Panel/Ok;click Panel/Ok", 1),
        ("down Panel/Ok;open Ask;up Panel/Ok", 0),
    ] {
        let mut ui = screen();
        ui.act(steps);
        assert_eq!(ui.events(), vec!["Panel/Ok clicked"; clicks], "{steps}");
    }
}

#[test]
fn the_game_gets_only_what_lands_on_nothing_with_a_look() {
    for (steps, expected) in [
        ("click 90,90;click 90,90 right;wheel 1", &[][..]),
        ("set Panel enabled false;click 90,90", &[]),
        ("click Bare/Sign;wheel 1", &["- pointer-down", "- wheel"]),
        ("click 150,40 right", &["- pointer-down"]),
        ("set Bare fill #111;click 150,40", &[]),
        ("set Bare hit box;click 150,40", &[]),
        ("set Panel hit none;click 90,90;click Panel/Ok", &["- pointer-down", "Panel/Ok clicked"]),
        ("set Panel hit ghost;click Panel/Ok", &["- pointer-down"]),
        ("open Ask;click 190,10;wheel 1;click Panel/Ok;keys w", &[]),
    ] {
        let mut ui = screen();
        ui.act(steps);
        assert_eq!(ui.events(), expected, "{steps}");
    }
}

#[test]
fn a_press_that_the_game_got_is_released_to_it_even_over_a_button() {
    let mut ui = screen();
    ui.act("down 150,90;move Panel/Ok");
    assert_eq!(ui.unhandled(), [InputEvent::PointerMove(Point::new(25, 20))]);
    assert!(!ui.is_hovered(ui.at("Panel/Ok")));
    ui.act("up Panel/Ok");
    assert_eq!(ui.unhandled(), [InputEvent::PointerUp(PointerButton::Left, Point::new(25, 20))]);
    assert_eq!(ui.events(), ["- pointer-down"]);
}

#[test]
fn losing_the_window_cancels_a_press() {
    let mut ui = screen();
    ui.act("down Panel/Ok");
    ui.input(InputEvent::FocusLost);
    assert!(!ui.is_pressed(ui.at("Panel/Ok")));
    ui.act("up Panel/Ok");
    assert_eq!(ui.events(), [""; 0]);
}

#[test]
fn the_hover_follows_widgets_that_move_under_a_still_pointer() {
    let mut ui = screen();
    ui.act("move 25,20;set Panel/No x 10");
    assert_eq!(["Panel/Ok", "Panel/No"].map(|path| ui.widget(path).hovered), [false, true]);
    ui.act("set Panel x 100");
    assert!(!ui.widget("Panel/No").hovered && !ui.has_pointer());
}

#[test]
fn hit_alpha_lets_the_pointer_through_clear_pixels() {
    let art = [("half.png", png(20, 20, |x, _| if x < 10 { RED } else { [0; 4] }))];
    let mut ui = open_with(r#"<button name="Art" skin="half.png" hit="alpha"/>"#, &art);
    ui.act("click 9,5;click 10,5");
    assert_eq!(ui.events(), ["Art clicked", "- pointer-down"]);
}

#[test]
fn a_tooltip_in_the_corner_is_wholly_on_the_screen() {
    let mut ui = open(
        r##"<component name="Tooltip">
              <popup width="200" height="100" fill="#f00" border="0" radius="0" modal="false"
                     dim="none" hit="ghost"><label name="Message"/></popup>
            </component>
            <button anchor="bottom-right" width="20" height="20" tooltip="도움말"/>"##,
    );
    ui.act("move 795,595;wait 2000");
    let tooltip = crate::ink::bounds(&ui.picture().unwrap(), RED).unwrap();
    assert_eq!(tooltip.size(), Size::new(200, 100));
}
