//! Handles that are stale, default, or of the wrong type.

use std::time::Duration;

use dotori::prelude::*;
use dotori::{Error, Harness, Point, Rect, Size, When};

use crate::support::Probe;
use crate::{SCRIPT, each, meddle, specimen};

/// Makes every call that depends on a widget's type.
fn call_as_each_type(ui: &mut Harness, handle: Handle) {
    ui.edit(handle.cast::<Label>()).set_text("x");
    ui.edit(handle.cast::<Label>()).reveal_all();
    ui.edit(handle.cast::<Button>()).set_text("x");
    ui.edit(handle.cast::<Input>()).set_text("x");
    assert_eq!(ui.edit(handle.cast::<Input>()).take_text(), "");
    ui.edit(handle.cast::<Checkbox>()).set_checked(true);
    ui.edit(handle.cast::<Radio>()).set_checked(true);
    ui.edit(handle.cast::<Dropdown>()).set_options(["x"]);
    ui.edit(handle.cast::<Tabs>()).select(1);
    ui.edit(handle.cast::<Chat>()).push("", "x");
    ui.edit(handle.cast::<Image>()).set_frame("0");
    ui.edit(handle.cast::<Sprite>()).play("x");
    ui.edit(handle.cast::<Slot>()).start_cooldown(Duration::from_secs(1));
    ui.edit(handle.cast::<Slider>()).set_value(1.0);
    ui.edit(handle.cast::<Stepper>()).set_value(1, 0..=2);
    ui.edit(handle.cast::<Gauge>()).set_amount(1, 2);
    ui.edit(handle.cast::<Scroll>()).scroll_to(9);
    ui.edit(handle.cast::<Window>()).set_title("x");
    ui.edit(handle.cast::<World>()).set_camera([1.0; 2], 2.0);
    ui.edit(handle.cast::<Pin>()).set_point([1.0; 2]);
    assert!(ui.get(handle.cast::<Label>()).is_none() && !ui.clicked(handle.cast()));
}

#[test]
fn a_handle_to_nothing_reads_as_nothing_and_changes_nothing() {
    let mut ui = specimen();
    let paths = ui.dump().widgets.into_keys();
    let stale: Vec<_> = paths.map(|path| ui.at(&path)).chain([Handle::default()]).collect();
    ui.close_layout(stale[0]);
    // The new screen takes the old one's places in the arena.
    ui.open_layout("test.xml").unwrap();
    let (before, panel) = (ui.dump().widgets, ui.at("A"));
    for handle in stale {
        call_as_each_type(&mut ui, handle);
        ui.edit(handle).set_size(Size::new(1, 1));
        ui.edit(handle).set_payload(Some(1));
        ui.edit(handle).set_tooltip("x");
        ui.edit(handle.cast::<Window>()).place_at(Point::ZERO);
        ui.pose(handle, When::Hover, true);
        ui.show_checked(handle, true);
        ui.focus(handle);
        ui.raise(handle);
        ui.order_children(handle, [panel].into_iter());
        ui.order_children(panel, [handle].into_iter());
        let playing = ui.animate(handle, Tween::to(Style::X, 9, 9, Ease::Linear));
        ui.reverse(playing);
        ui.cancel(playing);
        ui.remove(handle);
        ui.close_layout(handle);

        assert_eq!([ui.rect(handle), ui.content(handle)], [Rect::default(); 2]);
        assert_eq!([ui.position(handle), ui.scroll_of(handle)], [Point::ZERO; 2]);
        assert!(ui.parent(handle).is_none() && ui.children(handle).is_empty());
        assert!(!ui.is_visible(handle) && !ui.is_open(handle) && !ui.activate(handle));
        assert!(!ui.is_hovered(handle) && !ui.is_pressed(handle) && !ui.has(handle, "A"));
        assert!(ui.path(handle).is_empty() && ui.find_from::<Label>(handle, "Label").is_err());
        assert_eq!(ui.add_component(handle, "Row"), Err(Error::Gone));
        assert_eq!(ui.in_state(handle, "on"), Err(Error::Gone));
        assert_eq!(ui.to_local(handle, ui.screen_area(handle).origin()), Point::ZERO);
    }
    assert_eq!(ui.dump().widgets, before);
}

#[test]
fn a_handle_of_the_wrong_type_changes_nothing() {
    let mut ui = specimen();
    let (before, panel) = (ui.dump().widgets, ui.at("A"));
    call_as_each_type(&mut ui, panel);
    assert_eq!(ui.dump().widgets, before);
}

#[test]
fn a_widget_can_be_removed_at_any_point_of_its_use() {
    let (steps, mut random) = (Vec::from_iter(SCRIPT.lines()), fastrand::Rng::with_seed(1));
    let paths = specimen().dump().widgets.into_keys();
    each(paths.map(|path| (path, random.usize(..steps.len()))), |(path, step)| {
        let mut ui = specimen();
        let widget = ui.at(path);
        ui.steps(&steps[..*step].join("\n"));
        ui.focus(widget);
        ui.animate(widget, Tween::to(Style::OPACITY, 0.5, 99, Ease::Linear));
        drop(ui.run(&format!("down {path}")));
        ui.remove(widget);
        meddle(&mut ui);
        assert!(!ui.dump().widgets.contains_key(path));
        assert!(![ui.focused(), ui.hovered(), ui.held()].contains(&Some(widget)));
    });
}
