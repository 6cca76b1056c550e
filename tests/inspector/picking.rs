//! Opening the inspector, picking, and what the panel says.

use dotori::Rect;

use crate::support::{Probe, open};
use crate::{BODY, Desk};

const FORM: &str = r#"<style name="wide" width="90"/>
<panel name="Box" x="100" y="100" padding="10" flow="column">
  <label name="Title" text="Hello"/>
  <button name="OkBtn" class="wide" text="OK" height="20"/>
  <input name="Field"/>
</panel>
<group name="Veil" anchor="fill"/>"#;

#[test]
fn a_closed_inspector_leaves_no_trace_in_dumps_or_pictures() {
    let mut ui = open(FORM);
    ui.steps("click Box/Field\nmove 5,5");
    let (dump, picture) = (ui.dump(), ui.shot(800, 600));
    ui.steps("key f12\nclick Box/OkBtn\nmove 5,5");
    assert!(ui.shot(800, 600) != picture);
    ui.steps("key f12");
    assert_eq!(ui.dump().widgets, dump.widgets);
    assert!(ui.shot(800, 600) == picture);
}

#[test]
fn the_screen_and_the_game_get_no_input_while_it_picks() {
    let mut desk = Desk::new(FORM);
    desk.steps(
        "click Box/OkBtn\nclick Box/Field\nkeys ab\nclick 5,500\nclick 5,500 right\nwheel 1",
    );
    desk.press("TreeTab");
    assert_eq!(desk.events(), [""; 0]);
    assert_eq!(desk.widget("Box/Field").own.text.as_deref(), Some(""));

    desk.press("Picking");
    desk.steps("click Box/OkBtn\nkey left");
    assert_eq!(desk.events(), ["Box/OkBtn clicked", "- key-down"]);
}

#[test]
fn it_shows_a_widgets_path_box_and_attributes_with_their_places() {
    let mut desk = Desk::new(FORM);
    desk.steps("click Box/OkBtn");
    let [x, y, ..] = desk.widget("Box/OkBtn").rect;
    assert_eq!(desk.says("Widget/Path"), "<button> Box/OkBtn");
    assert_eq!(desk.says("Widget/Box"), format!("90x20 at {x},{y}"));
    for (name, value, place) in [
        ("height", "20", "a.xml:4"),
        ("width", "90", "a.xml:1"),
        ("hover-fill", "#5e5145", "built-in theme"),
    ] {
        assert_eq!(desk.says(&format!("Widget/Attributes/{name}/Value")), value);
        let [file, line] =
            ["File", "Line"].map(|part| desk.says(&format!("Widget/Attributes/{name}/{part}")));
        assert_eq!(file + &line, place);
    }
    desk.press("Widget/CopyBind");
    assert_eq!(
        desk.clipboard().read().unwrap(),
        r#"#[bind("/Box/OkBtn")] ok_btn: Handle<Button>,"#
    );
}

#[test]
fn labels_are_picked_through_bare_groups_and_escape_picks_the_parent() {
    let mut desk = Desk::new(FORM);
    desk.steps("click Box/Title");
    assert_eq!(desk.says("Widget/Path"), "<label> Box/Title");
    desk.steps("key escape");
    assert_eq!(desk.says("Widget/Path"), "<panel> Box");
}

#[test]
fn what_is_in_a_modal_popup_can_be_picked() {
    let mut desk = Desk::new(
        r#"<popup name="Ask" anchor="center"><button name="Yes" text="Yes"/></popup><panel anchor="fill"/>"#,
    );
    desk.steps("open Ask\nwait 300\nclick Ask/Yes");
    assert_eq!(desk.says("Widget/Path"), "<button> Ask/Yes");
}

#[test]
fn the_tree_reaches_hidden_widgets() {
    let mut desk = Desk::new(r#"<panel name="Secret" visible="false"/>"#);
    desk.press("TreeTab");
    assert_eq!(desk.says("Tree/1/Name"), "Secret");
    desk.press("Tree/1");
    desk.press("WidgetTab");
    assert_eq!(desk.says("Widget/Path"), "<panel> Secret");
}

#[test]
fn the_panel_keeps_off_the_picked_widget() {
    let anchors = ["top-left", "top-right", "bottom-right", "right", "left", "bottom-left"];
    let buttons = anchors.map(|at| format!(r#"<button name="{at}" anchor="{at}" text="Press"/>"#));
    let mut desk = Desk::new(&buttons.concat());
    for name in anchors {
        desk.steps(&format!("click {name}"));
        assert_eq!(desk.says("Widget/Path"), format!("<button> {name}"));
        let [panel, button]: [Rect; 2] =
            ["Inspector/Panel", name].map(|path| desk.rect(desk.at(path)));
        assert!(panel.intersection(button).is_empty(), "{name}");
    }
}

#[test]
fn the_panel_shortens_to_keep_off_a_widget_as_wide_as_the_screen() {
    let mut desk = Desk::new(r#"<button name="Wide" y="300" width="100%"/>"#);
    desk.steps("click Wide");
    let [panel, wide] = ["Inspector/Panel", "Wide"].map(|path| desk.rect(desk.at(path)));
    assert!(panel.intersection(wide).is_empty());
}

#[test]
fn the_panel_is_dragged_by_its_bar_and_folds() {
    let mut desk = Desk::new("");
    let [x, y, ..] = desk.widget("Inspector/Panel").rect;
    desk.steps(&format!("down {},{}\nup {},{}", x + 20, y + 8, x - 80, y + 58));
    assert_eq!(desk.widget("Inspector/Panel").rect[..2], [x - 100, y + 50]);
    desk.steps("click Inspector/Panel/Bar/Fold");
    assert!(!desk.widget(BODY).visible);
}

#[test]
fn it_shows_the_frame_time_and_the_draw_calls() {
    let mut desk = Desk::new(FORM);
    desk.picture().unwrap();
    let calls = desk.offscreen().unwrap().0.stats().draw_calls;
    desk.steps("wait 600");
    let shown = desk.widget("Inspector/Panel/Bar/Frame").own.text.unwrap();
    assert_eq!(shown, format!("16.7 ms, {calls} draw calls"));
}
