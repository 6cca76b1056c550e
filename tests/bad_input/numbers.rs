//! Numbers from the game's code and from the window: NaN, negative, infinite and enormous ones.

use std::time::Duration;

use dotori::art::Pixels;
use dotori::attribute::{Property, Value};
use dotori::prelude::*;
use dotori::{
    Color, Edges, Harness, InputEvent, Length, Point, PointerButton, Rect, Script, Size, Step,
    Where,
};

use crate::support::{Probe, open};
use crate::{FLOATS, INTEGERS, SCRIPT, each, meddle, pairs, specimen};

/// Gives every widget a value for each property, in each of the ways that code can.
fn give<T: Value>(properties: &[Property<Style, T>], value: T) {
    each(["set", "change", "animate"], |&way| {
        let mut ui = specimen();
        for path in ui.dump().widgets.into_keys() {
            for &property in properties {
                let (widget, value) = (ui.at(&path), value.clone());
                match way {
                    "set" => ui.edit(widget).set(property, value),
                    "change" => ui.edit(widget).change(property, |field| {
                        *field = value;
                        true
                    }),
                    _ => drop(ui.animate(widget, Tween::to(property, value, 50, Ease::BackOut))),
                }
            }
        }
        meddle(&mut ui);
        let style = ui.style(ui.at("A"));
        assert!(style.x.abs() <= 1_000_000 && style.radius >= 0 && style.padding.top >= 0);
        assert!((0.0..=1.0).contains(&style.opacity) && style.rotation.is_finite());
    });
}

#[test]
fn a_style_takes_the_nearest_value_in_range() {
    each([i32::MIN, i32::MAX], |&number| {
        give(&[Style::X, Style::SHIFT_Y, Style::COLUMNS, Style::RADIUS, Style::BORDER], number);
        give(&[Style::WIDTH, Style::MIN_HEIGHT], Length::Pixels(number));
        give(&[Style::PADDING, Style::MARGIN], Edges::all(number));
        give(&[Style::LINE_SPACING], Some(number));
    });
    each(&FLOATS[..3], |&&number| {
        give(&[Style::GROW, Style::BLUR, Style::OPACITY, Style::SCALE, Style::ROTATION], number);
        give(&[Style::HEIGHT, Style::MAX_WIDTH], Length::Percent(number));
    });
}

#[test]
fn the_pointer_may_go_anywhere_and_the_wheel_turn_any_amount() {
    let paths: Vec<_> = specimen().dump().widgets.into_keys().collect();
    each(&paths, |path| {
        let mut ui = specimen();
        let (widget, left) = (ui.at(path), PointerButton::Left);
        let chat = ui.find::<Chat>("A/Chat").unwrap();
        (0..20).for_each(|_| ui.edit(chat).push("", "말"));
        ui.paint();
        let Rect { x, y, width, height } = ui.rect(widget);
        // Thumbs, title bars and grips are at the edges.
        for start in
            [(width / 2, 4), (width - 3, 4), (width - 3, height - 3), (width / 2, height / 2)]
        {
            let start = Point::new(x + start.0, y + start.1);
            ui.input(InputEvent::PointerMove(start));
            FLOATS.into_iter().for_each(|notches| ui.input(InputEvent::Wheel(notches)));
            ui.input(InputEvent::PointerDown(left, start));
            for (x, y) in pairs(&[i32::MIN, i32::MAX], &[i32::MIN, i32::MAX]) {
                ui.input(InputEvent::PointerMove(Point::new(x, y)));
                ui.paint();
            }
            let far = Point::new(i32::MIN, i32::MAX);
            ui.input(InputEvent::PointerUp(left, far));
            ui.input(InputEvent::PointerDown(PointerButton::Right, far));
            ui.input(InputEvent::PointerUp(PointerButton::Right, far));
            ui.steps("key escape");
        }
        assert!((0.0..=1.0).contains(&ui.widget("A/Slider").own.value.unwrap()));
    });
}

#[test]
fn a_frame_may_take_no_time_or_for_ever() {
    each([Duration::ZERO, Duration::from_secs(1 << 40), Duration::MAX], |&elapsed| {
        let mut ui = specimen();
        let (slot, panel) = (ui.find::<Slot>("A/Slot").unwrap(), ui.at("A"));
        let long = Tween::to(Style::X, 9, u32::MAX, Ease::Linear).after(u32::MAX).repeat(u32::MAX);
        for _ in 0..3 {
            ui.edit(slot).start_cooldown(Duration::MAX);
            ui.animate(panel, long.clone().yoyo().forever());
            ui.toast("알림");
            ui.advance(elapsed);
            ui.steps("move A/Slot\nclick A/Input");
        }
        ui.steps(SCRIPT);
    });
}

#[test]
fn a_screen_with_no_size_or_too_much_comes_back_as_it_was() {
    let mut ui = specimen();
    let before = ui.shot(700, 400);
    for (width, height) in [(0, 0), (0, 99), (99, 0), (-5, i32::MIN), (i32::MAX, 1), (1, 1)] {
        let picture = ui.shot(width, height);
        let expected = [width, height].map(|side| side.clamp(1, 8192) as u32);
        assert_eq!([picture.width(), picture.height()], expected);
    }
    assert_eq!(ui.shot(700, 400), before);
}

#[test]
fn a_screen_with_no_size_still_takes_input_and_opens_things() {
    for stage in ["none", "800x600"] {
        let mut ui = specimen();
        let root = ui.parent(ui.at("A")).unwrap();
        ui.set(root, "size", stage).unwrap();
        ui.resize(Size::ZERO);
        ui.toast("알림");
        ui.steps("open Menu\nclose Menu\nmove A/Slot\nwait 1600\nopen Popup");
        meddle(&mut ui);
        let dialog = ui.alert("알림").unwrap();
        ui.steps("wait 300\nkey enter");
        assert!(ui.accepted(dialog));
        ui.cover().unwrap();
        ui.steps("wait 50");
        assert_eq!(ui.picture().unwrap().rgba().len(), 1);
    }
}

#[test]
fn a_scale_is_kept_from_1_to_16() {
    let mut ui = open("");
    for (scale, kept) in [(0, 1), (u32::MAX, 16)] {
        ui.set_scale(Some(scale));
        assert_eq!(ui.shot(2, 2).width(), 2 * kept);
    }
}

#[test]
fn steps_made_in_code_are_played_or_refused() {
    let mut ui = specimen();
    ui.set_scale(Some(2));
    let mut play = |step| ui.play(Script::from_iter([step]), |_| {});
    play(Step::Click(Where::Point(Point::new(i32::MIN, i32::MAX)), PointerButton::Left)).unwrap();
    play(Step::Wheel(f32::NAN)).unwrap();
    play(Step::Resize(Size::new(i32::MIN, i32::MIN))).unwrap();
    assert!(play(Step::Resize(Size::new(i32::MAX, 1))).unwrap_err().message.contains("8,192"));
}

#[test]
fn the_games_own_picture_may_be_empty_or_too_wide() {
    let mut ui = open(
        "<image src='game:a'/><panel skin='game:a' slice='2' mask='game:a' blur='2' y='4' width='9' height='9'/>
        <sprite src='game:a' dye='1:#f00' y='4'><light direction='0 0 1'/></sprite>",
    );
    for (width, height) in [(0, 0), (0, 9), (40_000, 1), (1, 1)] {
        let picture = ui.register_pixels("a", Pixels::from_fn(width, height, |_, _| [255; 4]));
        assert!(picture.size().width <= 8192);
        let shown = if width == 0 { [0, 0, 0, 255] } else { [255; 4] };
        assert_eq!(ui.shot(20, 20).at(0, 0), shown, "{width}x{height}");
    }
}

#[test]
fn a_curtain_of_any_numbers_comes_down() {
    let mut ui: Harness = open("");
    ui.resize(Size::new(20, 20));
    for number in FLOATS {
        let mut wipe = Wipe::default();
        (wipe.cells, wipe.angle, wipe.progress) = (number as i32, number, number);
        let mut is_down = || {
            ui.advance(Duration::from_secs(1));
            let is_down = ui.cover_with(&wipe).unwrap();
            ui.picture().unwrap();
            is_down
        };
        assert!((0..99).any(|_| is_down()), "{number}");
        ui.steps("wait 2000");
    }
}

#[test]
fn geometry_never_overflows() {
    let rects = pairs(&INTEGERS, &INTEGERS).into_iter();
    let rects: Vec<_> = rects.map(|(at, side)| Rect::new(at, at, side, side)).collect();
    for (a, b) in pairs(&rects, &rects) {
        let edges = Edges::all(b.x) + Edges::all(b.width);
        assert_eq!(edges.across(), edges.down());
        assert!(a.inset(edges).width >= 0 && a.intersection(b).width >= 0 && a.union(b).width >= 0);
        for moved in [a.kept_in(b), a.moved(b.center()), b.centered(a.size())] {
            assert_eq!(moved.size(), a.size());
        }
    }
}

#[test]
fn any_number_can_be_written_eased_or_faded_by() {
    let mut ui = open("<label name='L'/>");
    let label = ui.find::<Label>("L").unwrap();
    for (number, written) in [(f64::NAN, "NaN"), (f64::NEG_INFINITY, "-inf"), (-1e-300, "0")] {
        ui.edit(label).set_text(Text::markup("{n}").arg("n", number));
        ui.paint();
        assert_eq!(ui[label].text(), written);
    }
    assert_eq!(dotori::thousands(i64::MIN), "-9,223,372,036,854,775,808");
    for number in FLOATS {
        assert!(Ease::ElasticInOut.at(number).is_finite(), "{number}");
        assert_eq!(Color::WHITE.faded(number).alpha(), if number > 1.0 { 255 } else { 0 });
    }
}
