//! Popups: stacking, dimming, focus and their tween.

use dotori::Harness;

use crate::check::*;
use crate::support::{Probe, open};

const TWO: &str = r##"<group anchor="fill" fill="#fff" hit="none"/>
    <button name="Under" y="100" text="under" opens="A"/>
    <popup name="A" x="10" y="10" width="60" height="60" fill="#f00" dim="#00000080" flow="column">
      <button name="One" opens="/B" height="8"/><button name="Two" height="8"/>
    </popup>
    <popup name="B" x="50" y="50" width="60" height="60" fill="#00f" dim="#00000080">
      <button name="Only" height="8"/>
    </popup>"##;

fn focus(ui: &Harness) -> String {
    ui.focused().map(|widget| ui.path(widget)).unwrap_or_default()
}

#[test]
fn the_last_one_opened_is_on_top_and_dims_all_beneath_it() {
    let mut ui = open(TWO);
    // The background, A alone, the two together, and B alone.
    let samples = |ui: &mut Harness| {
        let picture = ui.shot(120, 130);
        [(115, 5), (15, 40), (56, 56), (100, 100)].map(|(x, y)| rgb(picture.at(x, y)))
    };
    let (half, quarter) = ([127.0; 3], [63.0; 3]);
    ui.steps("open A\nwait 500");
    assert_eq!(samples(&mut ui), [half, RED, RED, half]);
    ui.steps("open B\nwait 500");
    assert_eq!(samples(&mut ui), [quarter, [127.0, 0.0, 0.0], BLUE, BLUE]);
    ui.steps("close A\nwait 500\nopen A\nwait 500");
    assert_eq!(samples(&mut ui), [quarter, RED, RED, [0.0, 0.0, 127.0]]);
    ui.steps("close A\nclose B\nwait 500");
    assert_eq!(samples(&mut ui), [WHITE; 4]);
}

#[test]
fn a_popup_draws_above_later_siblings_and_outside_its_parents_clip() {
    let mut ui = open(
        r##"<group width="4" height="4" clip="true">
          <popup visible="true" width="30" height="30" fill="#f00" border="0" radius="0"/>
        </group><group anchor="fill" fill="#00f"/>"##,
    );
    assert_eq!(count(&ui.shot(40, 40), RED), 900);
}

#[test]
fn a_modal_popup_takes_all_input_and_clears_the_hover() {
    let mut ui = open(TWO);
    ui.steps("move Under\nopen A\nwait 500");
    assert!(!ui.widget("Under").hovered);
    ui.steps("click Under\nclick 300,300\nwheel 1\nkeys w");
    assert_eq!(ui.events(), [""; 0]);
}

#[test]
fn one_that_is_not_modal_neither_dims_nor_blocks() {
    let mut ui = open(TWO);
    ui.steps("set B modal false\nopen B\nwait 500");
    assert_eq!(rgb(ui.shot(120, 130).at(115, 5)), WHITE);
    ui.steps("click Under");
    assert!(ui.events().contains(&"Under clicked".into()));
}

#[test]
fn focus_is_trapped_and_escape_hands_it_back_one_popup_at_a_time() {
    let mut ui = open(TWO);
    ui.steps("key tab\nkey enter\nwait 500");
    let visited = ["tab", "tab", "shift+tab", "shift+tab"].map(|key| {
        ui.steps(&format!("key {key}"));
        focus(&ui)
    });
    assert!(
        visited.iter().all(|path| path.starts_with("A/")) && visited[0] != visited[1],
        "{visited:?}"
    );
    ui.steps("click A/One\nwait 500\nkey tab\nkey tab");
    assert_eq!(focus(&ui), "B/Only");
    ui.steps("key escape\nwait 500");
    assert_eq!(
        (ui.widget("A").visible, ui.widget("B").visible, focus(&ui)),
        (true, false, "A/One".into())
    );
    ui.steps("key escape\nwait 500");
    assert_eq!((ui.widget("A").visible, focus(&ui)), (false, "Under".into()));
}

#[test]
fn two_quick_escapes_close_two_popups() {
    let mut ui = open(TWO);
    ui.steps("key tab\nopen A\nopen B\nwait 500\nkey escape\nkey escape\nwait 500");
    assert_eq!(
        (ui.widget("A").visible, ui.widget("B").visible, focus(&ui)),
        (false, false, "Under".into())
    );
}

#[test]
fn closing_the_lower_popup_first_still_returns_the_focus() {
    let mut ui = open(TWO);
    ui.steps("key tab\nopen A\nkey tab\nopen B\nclose A\nwait 500\nclose B\nwait 500");
    assert_eq!(focus(&ui), "Under");
}

#[test]
fn dismiss_says_what_closes_it() {
    for (dismiss, step, stays) in [
        ("escape", "click 300,300", true),
        ("outside", "click 300,300", false),
        ("outside", "click 15,60", true),
        ("never", "key escape", true),
    ] {
        let mut ui = open(TWO);
        ui.steps(&format!("set A dismiss {dismiss}\nopen A\nwait 500\n{step}\nwait 500"));
        assert_eq!(ui.widget("A").visible, stays, "{dismiss}: {step}");
    }
}

const NOTICE: &str =
    r#"<popup name="N" anchor="center" width="91"><label text="다람쥐 Ag"/></popup>"#;

#[test]
fn the_theme_opens_and_closes_in_100_to_500_ms_and_rests_pixel_exact() {
    let at_rest = open(&NOTICE.replace("name", r#"visible="true" name"#)).shot(121, 61);
    let mut ui = open(NOTICE);
    let closed = ui.shot(121, 61);
    for (step, end) in [("open N", &at_rest), ("close N", &closed), ("open N", &at_rest)] {
        ui.steps(step);
        pass(&mut ui, 90);
        let partway = ui.shot(121, 61);
        assert!(partway != at_rest && partway != closed, "{step}");
        pass(&mut ui, 410);
        assert_same(step, &ui.shot(121, 61), end);
    }
}

#[test]
fn it_turns_round_with_no_jump() {
    let fade = r#"<animation name="away"><to opacity="0" shift-y="9" duration="180"/></animation>"#;
    for attributes in ["name", r#"close-animation="away" name"#] {
        let body = format!(
            r##"{fade}<group anchor="fill" fill="#fff"/>{}"##,
            NOTICE.replace("name", attributes)
        );
        let mut ui = open(&body);
        let popup = ui.at("N");
        ui.steps("open N\nwait 500");
        let at_rest = ui.shot(121, 61);
        for (visible, millis) in [(false, 120), (true, 30), (false, 20), (true, 500)] {
            let before = ui.shot(121, 61);
            ui.edit(popup).set_visible(visible);
            assert_same("as it turns", &ui.shot(121, 61), &before);
            pass(&mut ui, millis);
            assert_ne!(ui.shot(121, 61), before);
        }
        assert_same("at rest", &ui.shot(121, 61), &at_rest);
    }
}

#[test]
fn the_dimming_comes_and_goes_with_the_tween() {
    let mut ui = open(TWO);
    ui.steps("open A");
    let greys = [0, 60, 60, 500].map(|millis| {
        pass(&mut ui, millis);
        ui.shot(120, 130).at(115, 5)[0]
    });
    assert!(greys[0] == 255 && greys[3] == 127 && greys.is_sorted_by(|a, b| a > b), "{greys:?}");
}
