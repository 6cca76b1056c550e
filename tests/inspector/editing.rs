//! What a nudge, a drag or a typed value does to the file.

use crate::Desk;
use crate::support::Probe;

#[test]
fn a_nudge_moves_one_widget_by_a_pixel_wherever_its_x_comes_from() {
    let cases = [
        (r#"<button name="A" x="10"/>"#, r#"x="10""#, r#"x="11""#),
        (r#"<button name="A" X = ' 10px ' />"#, "10px", "11px"),
        (r#"<button name='A' />"#, "'A'", "'A' x='1'"),
        (r#"<style for="button" x="7"/><button name="A"/>"#, r#""A""#, r#""A" x="8""#),
        (r#"<var name="v" value="7"/><button name="A" x="${v}"/>"#, "${v}", "8"),
        (r#"<group flow="row"><button/><button name="A"/></group>"#, r#""A""#, r#""A" x="1""#),
        (
            r#"<component name="C"><button x="3"/></component><instance of="C" name="A"/>"#,
            r#""A""#,
            r#""A" x="4""#,
        ),
        (
            r#"<component name="C"><param name="left"/><group><button name="A" x="${left}"/></group></component><instance of="C" left="5"/>"#,
            r#"left="5""#,
            r#"left="6""#,
        ),
    ];
    for (body, before, after) in cases {
        let mut desk = Desk::new(body);
        let x = desk.widget("A").rect[0];
        desk.steps("click A\nkey right");
        assert_eq!((desk.widget("A").rect[0], desk.on_disk().as_str()), (x + 1, body));
        desk.steps("key ctrl+s");
        assert_eq!(desk.on_disk(), body.replace(before, after));
    }
}

#[test]
fn shift_nudges_by_ten_and_ctrl_resizes() {
    let mut desk = Desk::new(r#"<panel name="A" y="20" width="30" height="30"/>"#);
    desk.steps("click A\nkey shift+up\nkey ctrl+left\nkey ctrl+shift+down\nkey ctrl+s");
    assert_eq!(desk.on_disk(), r#"<panel name="A" y="10" width="29" height="40"/>"#);
}

#[test]
fn a_drag_is_one_step_and_writes_only_what_changed() {
    let body = r#"<panel name="A" x="20" width="40" height="40"/>"#;
    let mut desk = Desk::new(body);
    desk.steps("down 30,10\nmove 50,30\nmove 60,50\nup 70,10\nkey ctrl+s");
    assert_eq!(desk.on_disk(), body.replace("20", "60"));
    desk.steps("key ctrl+z\nkey ctrl+s");
    assert_eq!(desk.on_disk(), body);
    desk.steps("key ctrl+y");
    assert_eq!(desk.widget("A").rect, [60, 0, 40, 40]);
}

#[test]
fn a_drag_on_a_zoomed_stage_follows_the_pointer() {
    let layout = r#"<layout size="400x300"><panel name="A" width="40" height="40"/></layout>"#;
    let mut desk = Desk::with(&[("a.xml", layout)]);
    desk.steps("down 10,10\nup 50,30");
    assert_eq!(desk.widget("A").rect, [40, 20, 80, 80]);
}

#[test]
fn a_grip_follows_the_pointer_whatever_the_anchor() {
    for (anchor, size) in [("top-left", [50, 46]), ("center", [60, 52]), ("bottom-left", [50, 34])]
    {
        let mut desk =
            Desk::new(&format!(r#"<panel name="A" anchor="{anchor}" width="40" height="40"/>"#));
        desk.steps("click A");
        let [x, y, ..] = desk.widget("Inspector/Marks/GripBoth").rect;
        desk.steps(&format!("down {},{}\nup {},{}", x + 3, y + 3, x + 13, y + 9));
        assert_eq!(desk.widget("A").rect[2..], size, "{anchor}");
        assert_eq!(desk.widget("Inspector/Marks/GripBoth").rect[..2], [x + 10, y + 6]);
    }
}

#[test]
fn typed_values_are_escaped_and_text_between_tags_stays_there() {
    let cases = [
        (
            r#"<label name="A" text="a"/>"#,
            r#"<"&'>"#,
            r#"<label name="A" text="&lt;&quot;&amp;'>"/>"#,
        ),
        (r#"<label name="A" text='a'/>"#, r#""'"#, r#"<label name="A" text='"&apos;'/>"#),
        (
            "<label name='A'>\r\n a\r\n</label>",
            "가]]>",
            "<label name='A'>\r\n 가]]&gt;\r\n</label>",
        ),
        (
            "<label name='A'>a<!-- c --><![CDATA[b]]></LABEL>",
            "z",
            "<label name='A'>z<!-- c --></LABEL>",
        ),
        ("<label name='A' text='a' x='1'/>", "", "<label name='A' x='1'/>"),
    ];
    for (body, typed, saved) in cases {
        let mut desk = Desk::new(body);
        desk.steps("click A");
        desk.press("Widget/Attributes/text/Value");
        desk.steps(&format!("key ctrl+a\nkey delete\npaste {typed}\nkey enter\nkey ctrl+s"));
        assert_eq!(desk.on_disk(), saved);
        assert_eq!(desk.widget("A").own.text.unwrap(), typed);
    }
}

#[test]
fn a_wrong_value_or_name_is_explained_and_not_kept() {
    let body = r#"<button name="A" text="a"/>"#;
    let mut desk = Desk::new(body);
    desk.steps("click A");
    for (name, value, said) in
        [("opacity", "50", "0 to 1"), ("widht", "5", "`width`"), ("a b", "1", "name")]
    {
        desk.write(name, value);
        assert!(desk.says("Status").contains(said), "{}", desk.says("Status"));
        desk.steps("key ctrl+s");
        assert_eq!((desk.on_disk().as_str(), desk.reload_error()), (body, None));
    }
}

#[test]
fn a_value_that_a_state_gives_is_changed_in_the_state() {
    let body = r#"<button name="A" x="1"><state name="far"><set x="50"/></state></button>"#;
    let mut desk = Desk::new(body);
    let button = desk.at("A");
    desk.set_state(button, "far", true).unwrap();
    desk.steps("click A\nkey right\nkey ctrl+s");
    assert_eq!((desk.widget("A").rect[0], desk.on_disk()), (51, body.replace("50", "51")));
}

#[test]
fn a_position_that_the_game_set_is_not_written_into_the_file() {
    let body = r#"<button name="A"/>"#;
    let mut desk = Desk::new(body);
    desk.steps("set A x 40\nclick A\nkey right\nkey ctrl+s");
    assert_eq!((desk.widget("A").rect[0], desk.on_disk().as_str()), (40, body));
}

#[test]
fn a_widget_inside_a_component_is_changed_in_the_components_file() {
    let parts =
        r#"<layout><component name="C"><group><button name="B"/></group></component></layout>"#;
    let layout = r#"<layout><use src="parts.xml"/><instance of="C" name="One"/><instance of="C" name="Two" y="50"/></layout>"#;
    let mut desk = Desk::with(&[("a.xml", layout), ("parts.xml", parts)]);
    desk.steps("click Two/B\nkey right\nkey ctrl+s");
    assert!(desk.says("Widget/Path").contains("all 2"));
    let saved = std::fs::read_to_string(desk.file("parts.xml")).unwrap();
    assert_eq!(saved, parts.replace(r#""B""#, r#""B" x="1""#));
}

#[test]
fn a_renamed_widget_stays_picked() {
    let mut desk = Desk::new(r#"<button name="A"/>"#);
    desk.steps("click A");
    desk.write("name", "B");
    desk.steps("key right\nkey ctrl+s");
    assert_eq!(desk.on_disk(), r#"<button name="B" x="1"/>"#);
}
