//! Tooltips of text, and of a whole component.

use dotori::Harness;
use dotori::prelude::*;

use crate::stage::*;

fn tooltip(ui: &mut Harness) -> Option<String> {
    ui.dump().widgets.remove("Tooltip/Message").filter(|label| label.visible)?.own.text
}

#[test]
fn text_shows_after_a_rest_and_goes_with_the_attention() {
    for (steps, expected) in [
        ("move A; wait 100", None),
        ("move A; wait 1500", Some("[b]사과")),
        ("move Off; wait 1500", Some("품절")),
        ("move A; wait 1500; move 500,500", None),
        ("move A; wait 1500; click A; wait 1500", None),
        ("move A; wait 1500; close A", None),
        ("move A; wait 1500; set A tooltip 배", Some("배")),
        ("key tab; wait 1500", Some("[b]사과")),
    ] {
        let mut ui = open(
            r#"<button name="A" tooltip="[b]사과"/><button name="Off" x="99" enabled="false" tooltip="품절"/>"#,
        );
        ui.act(steps);
        assert_eq!(tooltip(&mut ui).as_deref(), expected, "{steps}");
    }
}

#[test]
fn a_component_is_filled_in_and_wholly_on_the_screen() {
    let mut ui = open(
        r#"<slot name="Empty"/><slot name="A" anchor="bottom-right" icon="red.png"/>
        <slot name="B" anchor="top-right" icon="red.png"/>"#,
    );
    let slots: Vec<Handle<Slot>> = ["Empty", "A", "B"].map(|path| ui.the(path)).into();
    for (pointer, expected) in [("795,595", Some("1")), ("795,2", Some("2")), ("9,9", None)] {
        ui.act_with(&format!("move {pointer}; wait 1500"), |ui| {
            if let Some((index, tip)) = ui.tooltip::<Tip>(&slots) {
                ui.edit(tip.text).set_text(format_args!("{index}"));
            }
        });
        let mut widgets = ui.dump().widgets;
        let text = widgets.remove("Tooltip/0/Text").and_then(|label| label.own.text);
        assert_eq!(text.as_deref(), expected);
        if let Some([x, y, width, height]) = widgets.get("Tooltip").map(|popup| popup.rect) {
            assert!(width >= 200 && height >= 100);
            assert!(x >= 0 && y >= 0 && x + width <= 800 && y + height <= 600, "at {x}, {y}");
        }
    }
}

#[test]
fn a_lists_tooltip_is_about_the_item_and_not_the_row() {
    let mut ui = open(r#"<list name="L" height="100"/>"#);
    let (list, mut about) = (ui.the::<List<Row>>("L"), None);
    ui.edit(list).scroll_to(504);
    ui.act_with("move 50,30; wait 1500", |ui| {
        ui.fill_indexed(list, 1000, |_, _, _| ()).unwrap();
        about = ui.tooltip::<Tip>(list).map(|(item, _)| item);
    });
    assert_eq!(about, Some(501));
}
