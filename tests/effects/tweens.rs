//! Tweens from Rust, and `<animation>` and `transition` from a layout.

use dotori::{Color, Ease, Gauge, Handle, Harness, Label, Length, Slider, Style, Tween};

use crate::check::*;
use crate::support::{Probe, error_of, open};

/// A white dot, whose place can be read from a picture.
fn dot() -> (Harness, Handle) {
    let ui = open(r##"<group name="Dot" width="1" height="1" fill="#fff"/>"##);
    let dot = ui.at("Dot");
    (ui, dot)
}

/// The first pixel that is not black.
fn place(ui: &mut Harness) -> (u32, u32) {
    let picture = ui.shot(128, 24);
    places(&picture).find(|&(x, y)| rgb(picture.at(x, y)) != BLACK).expect("nothing shows")
}

fn right(to: i32, millis: u32) -> Tween {
    Tween::to(Style::X, to, millis, Ease::Linear)
}

#[test]
fn steps_combine_in_time() {
    let down = || Tween::to(Style::SHIFT_Y, 20, 400, Ease::Linear);
    let same_row = |columns: [u32; 6]| columns.map(|x| (x, 0));
    for (what, tween, every_100_ms) in [
        ("plain", right(100, 400), same_row([0, 25, 50, 75, 100, 100])),
        ("eased", Tween::to(Style::X, 96, 400, Ease::QuadIn), same_row([0, 6, 24, 54, 96, 96])),
        ("from", Tween::from(Style::X, 80, 400, Ease::Linear), same_row([80, 60, 40, 20, 0, 0])),
        ("delay", right(100, 200).after(200), same_row([0, 0, 0, 50, 100, 100])),
        ("sequence", right(100, 200).then(right(20, 200)), same_row([0, 50, 100, 60, 20, 20])),
        ("yoyo", right(100, 200).yoyo(), same_row([0, 50, 100, 50, 0, 0])),
        ("repeat", right(90, 150).repeat(3), same_row([0, 60, 30, 0, 60, 90])),
        ("forever", right(90, 150).yoyo().forever(), same_row([0, 60, 60, 0, 60, 60])),
        (
            "parallel",
            right(100, 200).with(down()),
            [(0, 0), (50, 5), (100, 10), (100, 15), (100, 20), (100, 20)],
        ),
    ] {
        let (mut ui, dot) = dot();
        ui.animate(dot, tween);
        for (step, expected) in every_100_ms.into_iter().enumerate() {
            // Exactly between two rounds, either end is right.
            if (what, step) != ("repeat", 3) {
                assert_eq!(place(&mut ui), expected, "{what} after {step}00 ms");
            }
            pass(&mut ui, 100);
        }
    }
}

#[test]
fn colour_opacity_size_and_scale_are_tweened() {
    let (mut ui, dot) = dot();
    ui.edit(dot).set_position(dotori::Point::new(8, 8));
    let tween = Tween::to(Style::FILL, Color::hex(0xff0000), 200, Ease::Linear)
        .with(Tween::to(Style::OPACITY, 0.0, 200, Ease::Linear))
        .with(Tween::to(Style::WIDTH, Length::Pixels(7), 200, Ease::Linear))
        .with(Tween::to(Style::SCALE, 5.0, 200, Ease::Linear));
    ui.animate(dot, tween);
    pass(&mut ui, 100);
    assert_pixels("halfway", &ui.shot(24, 16), 1.5, |x, y| {
        if is_inside([4, 7, 12, 3], 0, x, y) { [127.5, 63.75, 63.75] } else { BLACK }
    });
}

#[test]
fn the_frame_rate_makes_no_difference() {
    let places = [1, 7, 30, 210, 630].map(|frame| {
        let (mut ui, dot) = dot();
        let bounce = Tween::to(Style::X, 110, 170, Ease::BounceOut).then(right(10, 55));
        ui.animate(dot, bounce.after(33).yoyo().forever());
        (0..630 / frame).for_each(|_| pass(&mut ui, frame));
        place(&mut ui)
    });
    assert_ne!(places[0], (0, 0));
    assert_eq!(places, [places[0]; 5]);
}

#[test]
fn finishing_is_told_in_one_frame_only() {
    let (mut ui, dot) = dot();
    let playing = ui.animate(dot, right(100, 250));
    let states = [(); 4].map(|()| {
        pass(&mut ui, 100);
        (ui.is_playing(playing), ui.finished(playing))
    });
    assert_eq!(states, [(true, false), (true, false), (false, true), (false, false)]);
}

#[test]
fn a_cancelled_tween_stays_where_it_is_and_never_finishes() {
    let (mut ui, dot) = dot();
    let playing = ui.animate(dot, right(100, 400));
    pass(&mut ui, 100);
    ui.cancel(playing);
    pass(&mut ui, 1000);
    assert_eq!(
        (place(&mut ui), ui.finished(playing), ui.is_playing(playing)),
        ((25, 0), false, false)
    );
}

#[test]
fn a_reversed_tween_goes_back_from_where_it_is() {
    let (mut ui, dot) = dot();
    let playing = ui.animate(dot, right(100, 400));
    pass(&mut ui, 300);
    ui.reverse(playing);
    for x in [75, 50, 25] {
        assert_eq!(place(&mut ui), (x, 0));
        pass(&mut ui, 100);
    }
    assert_eq!((place(&mut ui), ui.finished(playing)), ((0, 0), true));
}

#[test]
fn a_new_tween_takes_over_from_where_the_last_one_is() {
    let (mut ui, dot) = dot();
    ui.animate(dot, right(100, 400));
    pass(&mut ui, 200);
    ui.animate(dot, right(10, 200));
    for x in [50, 30, 10, 10] {
        assert_eq!(place(&mut ui), (x, 0));
        pass(&mut ui, 100);
    }
}

#[test]
fn zero_durations_and_long_stalls_end_at_the_end() {
    for (tween, millis) in [
        (right(40, 0), 0),
        (right(40, 0).forever(), 16),
        (right(9, 0).yoyo().repeat(5).then(right(40, 0)), 16),
        (Tween::to(Style::X, 40, 100, Ease::ElasticOut).repeat(u32::MAX), 1 << 50),
        (right(90, 10).then(right(40, 10)), 86_400_000),
    ] {
        let (mut ui, dot) = dot();
        let playing = ui.animate(dot, tween);
        pass(&mut ui, millis);
        assert_eq!((place(&mut ui), ui.finished(playing)), ((40, 0), true), "after {millis} ms");
    }
}

#[test]
fn numbers_that_are_not_finite_never_reach_a_widget() {
    for value in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX] {
        for property in [Style::OPACITY, Style::SCALE, Style::ROTATION, Style::BLUR] {
            let (mut ui, dot) = dot();
            ui.animate(
                dot,
                Tween::to(property, value, 100, Ease::BackOut).then(Tween::to(
                    property,
                    -value,
                    100,
                    Ease::ElasticIn,
                )),
            );
            for _ in 0..5 {
                pass(&mut ui, 50);
                ui.shot(4, 4);
                let Style { opacity, scale, rotation, blur, .. } = *ui.style(dot);
                assert!(
                    [opacity, scale, rotation, blur].iter().all(|number| number.is_finite()),
                    "{value}"
                );
            }
        }
    }
}

#[test]
fn a_tween_of_a_widget_that_is_gone_does_no_harm() {
    let (mut ui, dot) = dot();
    let before = ui.animate(dot, right(40, 100));
    ui.remove(dot);
    let after = ui.animate(dot, right(40, 100));
    pass(&mut ui, 50);
    assert!(!ui.is_playing(before) && !ui.is_playing(after));
}

#[test]
fn a_tween_of_another_kind_of_widget_leaves_this_ones_attributes_to_its_layout() {
    let mut ui = open(r#"<label name="A"><state name="said"><set text="yes"/></state></label>"#);
    let label = ui.find::<Label>("A").unwrap();
    ui.animate(label, Tween::to(Gauge::VALUE, 1.0, 100, Ease::Linear));
    ui.set_state(label, "said", true).unwrap();
    pass(&mut ui, 200);
    assert_eq!(ui[label].text(), "yes");
}

#[test]
fn a_widgets_tween_of_its_own_attribute_takes_over_from_its_last() {
    let mut ui = open(r#"<slider name="A" max="100"/>"#);
    let slider = ui.find::<Slider>("A").unwrap();
    for (to, millis) in [(100.0, 1000), (20.0, 100)] {
        let tween = Tween::to(Slider::VALUE, to, millis, Ease::Linear);
        ui.with_context(slider, |_, cx| cx.animate(slider, tween));
    }
    for _ in 0..3 {
        pass(&mut ui, 400);
        assert_eq!(ui[slider].value(), 20.0);
    }
}

const ANIMATIONS: &str = r#"
    <animation name="in"><from shift-x="100" duration="400" ease="linear"/></animation>
    <animation name="out"><to shift-y="20" duration="200" ease="linear"/></animation>
    <animation name="rise"><from shift-y="20" duration="200" ease="linear"/></animation>
    <animation name="lean"><to shift-x="8" duration="200" ease="linear"/></animation>
    <animation name="tour" repeat="forever" yoyo="true">
      <together>
        <to shift-x="40" duration="200" ease="linear"/>
        <to shift-y="10" delay="100" duration="0.1s" ease="linear"/>
      </together>
      <wait duration="100"/>
    </animation>"#;

/// Plays each step, and expects the places that follow it, 100 ms apart.
#[track_caller]
fn assert_moves(attributes: &str, steps: &[(&str, &[(u32, u32)])]) {
    let mut ui = open(&format!(
        r#"{ANIMATIONS}<button name="B" width="40" height="20" radius="0" {attributes}/>"#
    ));
    for (step, places) in steps {
        ui.steps(step);
        for (index, expected) in places.iter().enumerate() {
            pass(&mut ui, if index == 0 { 0 } else { 100 });
            assert_eq!(place(&mut ui), *expected, "{index}00 ms after `{step}`");
        }
    }
}

#[test]
fn a_layout_names_the_open_and_close_animations() {
    let opening = ("open B", &[(100, 0), (75, 0), (50, 0), (25, 0), (0, 0)][..]);
    assert_moves(
        r#"visible="false" open-animation="in""#,
        &[opening, ("close B", &[(0, 0), (25, 0), (50, 0)])],
    );
    assert_moves(
        r#"visible="false" open-animation="in" close-animation="out""#,
        &[opening, ("close B", &[(0, 0), (0, 10)]), ("wait 200", &[]), opening],
    );
}

#[test]
fn a_layouts_own_animation_replaces_the_built_in_one_of_that_name() {
    assert_moves(
        r#"visible="false" open-animation="rise""#,
        &[("open B", &[(0, 20), (0, 10), (0, 0)])],
    );
}

#[test]
fn what_is_open_at_load_starts_at_rest() {
    assert_moves(r#"open-animation="in""#, &[("", &[(0, 0), (0, 0)])]);
}

#[test]
fn hover_and_press_animations_hold_overlap_and_leave_no_trace() {
    assert_moves(
        r#"hover-animation="lean" press-animation="out""#,
        &[
            ("move 20,19", &[(0, 0), (4, 0), (8, 0), (8, 0)]),
            ("down 20,19", &[(8, 0), (8, 10)]),
            ("up 20,19\nwait 200", &[(8, 0)]),
            ("move 100,19", &[(8, 0), (4, 0), (0, 0), (0, 0)]),
        ],
    );
}

#[test]
fn an_animation_loops_from_when_its_widget_shows() {
    let round = [(0, 0), (20, 0), (40, 10), (40, 10), (40, 10), (20, 0), (0, 0), (20, 0)];
    assert_moves(r#"animation="tour""#, &[("", &round), ("close B\nwait 130\nopen B", &round)]);
}

#[test]
fn a_transition_blends_the_look_and_turns_round_without_a_jump() {
    let mut ui =
        open(r##"<group width="9" height="9" fill="#00f" hover-fill="#f00" transition="400"/>"##);
    let assert_share = |ui: &mut Harness, share| {
        assert_pixels("blend", &ui.shot(9, 9), 1.5, |_, _| mix(BLUE, RED, share));
    };
    ui.steps("move 4,4");
    assert_share(&mut ui, 0.0);
    pass(&mut ui, 100);
    let red = |ui: &mut Harness| ui.shot(9, 9).at(0, 0)[0];
    let partway = red(&mut ui);
    assert!((30..200).contains(&partway));
    ui.input(dotori::InputEvent::PointerMove(dotori::Point::new(50, 50)));
    assert_share(&mut ui, f64::from(partway) / 255.0);
    pass(&mut ui, 100);
    assert!((1..partway).contains(&red(&mut ui)));
    pass(&mut ui, 300);
    assert_share(&mut ui, 0.0);
}

#[test]
fn animations_that_cannot_play_are_refused() {
    for (body, expected) in [
        (r#"<animation name="a"><to flow="row"/></animation>"#, "can be tweened"),
        (r#"<animation name="a"><to x="1" ease="quad-ot"/></animation>"#, "quad-out"),
        (r#"<animation name="a"><to x="1" duration="-5"/></animation>"#, "test.xml:1:"),
        (r#"<animation name="a"><to opacity="NaN"/></animation>"#, "test.xml:1:"),
        (r#"<popup open-animation="popp"/>"#, "`pop`"),
        (
            r#"<animation name="a" repeat="forever"><to x="1"/></animation><popup open-animation="a"/>"#,
            "never ends",
        ),
    ] {
        let error = error_of(body, &[]);
        assert!(error.contains(expected), "{error}");
    }
}
