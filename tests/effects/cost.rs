//! What effects cost when they do not show, and after they have shown many times.

use dotori::{Harness, Size, Stats};

use crate::check::*;
use crate::support::heap::growth_during;
use crate::support::{Probe, open, open_with};

const EFFECTS: &str = r##"<group width="30" height="30" blur="6" mask="art.png"/>
    <wipe width="30" height="30" progress="0.5"/>
    <sprite src="art.png" dye="255:#f00" animation="spin"><light direction="1 1 1"/></sprite>"##;
const SPIN: &str =
    r#"<animation name="spin" repeat="forever"><to rotation="360" duration="1s"/></animation>"#;

fn next_frame(ui: &mut Harness) -> Stats {
    pass(ui, 16);
    ui.shot(64, 64);
    stats(ui)
}

#[test]
fn effects_that_do_not_show_cost_no_draw_call_upload_or_gl_object() {
    let mut bare = open("<label text='a'/>");
    let expected = [(); 3].map(|()| next_frame(&mut bare));
    for body in [
        format!(r#"<group visible="false">{EFFECTS}</group>"#),
        format!(r#"<group opacity="0">{EFFECTS}</group>"#),
        // A loop that is only clipped away goes on, since it may move into sight.
        format!(r#"<group width="0" clip="true">{}</group>"#, EFFECTS.replace("spin", "none")),
        format!(r#"<popup blur="6">{EFFECTS}</popup>"#),
        r#"<wipe anchor="fill"/><group anchor="fill" blur="0"/>"#.into(),
    ] {
        let mut ui = open_with(&format!("{SPIN}<label text='a'/>{body}"), &[art(8, 8)]);
        assert_eq!([(); 3].map(|()| next_frame(&mut ui)), expected, "{body}");
    }
}

#[test]
fn effects_that_were_closed_cost_no_draw_call_or_upload() {
    let mut ui =
        open_with(&format!(r#"{SPIN}<popup name="P" blur="6">{EFFECTS}</popup>"#), &[art(8, 8)]);
    ui.steps("open P\nwait 500");
    assert!(next_frame(&mut ui).draw_calls > 4);
    ui.steps("close P\nwait 500");
    let stats = next_frame(&mut ui);
    assert_eq!((stats.draw_calls, stats.vertex_bytes, stats.texture_bytes), (0, 0, 0));
}

#[test]
fn a_still_screen_and_a_popups_tween_upload_nothing() {
    let mut ui = open(r#"<popup name="P" blur="4" dim="none"><label text="다람쥐"/></popup>"#);
    ui.steps("open P");
    next_frame(&mut ui);
    for _ in 0..30 {
        let stats = next_frame(&mut ui);
        assert!(stats.draw_calls > 0);
        assert_eq!((stats.vertex_bytes, stats.texture_bytes), (0, 0));
    }
}

/// Repeats `round`, which is told when to draw, and expects no growth after the first 200.
fn assert_flat(body: &str, rounds: usize, round: impl Fn(&mut Harness, bool)) {
    let mut ui = open_with(body, &[art(8, 8)]);
    ui.resize(Size::new(64, 64));
    let mut run = |rounds: usize| {
        (1..=rounds).for_each(|index| round(&mut ui, index % 20 == 0));
        ui.events();
        ui.picture().unwrap();
        stats(&mut ui).gl_objects
    };
    let before = run(200);
    let growth = growth_during(|| assert_eq!(run(rounds), before, "GL objects"));
    assert!(growth <= 0, "the heap grew by {growth} bytes");
}

fn partway(ui: &mut Harness, draws: bool) {
    pass(ui, 90);
    if draws {
        ui.picture().unwrap();
    }
}

#[test]
fn ten_thousand_openings_leave_memory_and_gl_objects_flat() {
    let body = format!(r#"{SPIN}<popup name="P" blur="6"><button text="확인"/>{EFFECTS}</popup>"#);
    assert_flat(&body, 10_000, |ui, draws| {
        let popup = ui.at("P");
        ui.edit(popup).open();
        partway(ui, draws);
        ui.edit(popup).close();
        pass(ui, 500);
    });
}

#[test]
fn dialogs_toasts_and_covers_leave_memory_and_gl_objects_flat() {
    assert_flat(r#"<style for="popup" blur="4"/><button text="a"/>"#, 1_000, |ui, draws| {
        let dialog = ui.prompt("이름").unwrap();
        ui.toast("안녕");
        ui.cover().unwrap();
        partway(ui, draws);
        ui.edit(dialog.popup()).close();
        (0..3).for_each(|_| pass(ui, 3000));
    });
}
