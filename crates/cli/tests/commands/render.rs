//! `dotori render`, and the steps of its scripts.

use std::fs;

use dotori::art::Pixels;
use serde_json::{Value, json};

use crate::{Project, assert_says};

const LAYOUT: &str = "<layout>
  <group name='Box' flow='column' width='100' x='10' y='10'>
    <input name='Id' height='20'/>
    <group><input name='Secret' password='true' width='100' height='20'/></group>
    <button name='Go' text='가기' height='20'/>
  </group>
  <group name='Corner' anchor='bottom-right' width='2' height='1' fill='#f00'/>
  <popup name='Notice' anchor='center'><label name='Message' text='알림'/></popup>
</layout>";

fn project(script: &str) -> Project {
    Project::new(&[("ui/a.xml", LAYOUT), ("steps.txt", script)])
}

fn json_of(project: &Project, name: &str) -> Value {
    serde_json::from_slice(&fs::read(project.path(name)).unwrap()).unwrap()
}

fn tree_after(script: &str) -> Value {
    let project = project(&format!("{script}\ntree tree.json"));
    project.run("render ui/a.xml --play steps.txt", 0);
    json_of(&project, "tree.json")
}

#[test]
fn the_tree_has_each_named_widget_and_the_events_since_the_last() {
    let project = project(
        "\u{feff}# comment\r\n\r\nclick Box/Id\r\nkey hangul\r\nkeys gksrmf\r\ntree one.json\r\n\
         key enter\r\nclick Box/Go\r\nclick 500,500\r\ntree two.json\r\ntree three.json\r\n",
    );
    project.run("render ui/a.xml --play steps.txt", 0);
    let [one, two, three] =
        ["one.json", "two.json", "three.json"].map(|name| json_of(&project, name));
    let paths: Vec<_> = one["widgets"].as_object().unwrap().keys().collect();
    assert_eq!(
        paths,
        ["Box", "Box/Go", "Box/Id", "Box/Secret", "Corner", "Notice", "Notice/Message"]
    );
    let input = json!({
        "kind": "input", "rect": [10, 10, 100, 20], "visible": true, "enabled": true,
        "focused": true, "hovered": true, "text": "한", "preedit": "글",
    });
    assert_eq!(one["widgets"]["Box/Id"], input);
    assert_eq!(one["widgets"]["Notice/Message"]["visible"], false);
    let events =
        two["events"].as_array().unwrap().iter().filter(|event| event["event"] != "changed");
    let expected = [
        json!({"path": "Box/Id", "event": "submitted", "text": "한글"}),
        json!({"path": "Box/Go", "event": "clicked"}),
        json!({"path": null, "event": "pointer-down"}),
    ];
    assert_eq!(events.cloned().collect::<Vec<_>>(), expected);
    assert_eq!(three["events"], json!([]));
}

#[test]
fn each_step_does_what_it_says() {
    let left_to_the_game = |event| json!([{"path": null, "event": event}]);
    let steps = [
        ("move Box/Go", "/widgets/Box~1Go/hovered", json!(true)),
        ("move 109,69", "/widgets/Box~1Go/hovered", json!(true)),
        ("move 110,69", "/widgets/Box~1Go/hovered", json!(false)),
        ("down Box/Go\nup Box/Go", "/events/0/event", json!("clicked")),
        ("down Box/Go\nup 500,500", "/events", json!([])),
        ("click Box/Go right", "/events", json!([])),
        ("click 500,500 right", "/events", left_to_the_game("pointer-down")),
        ("move 500,500\nwheel -2", "/events", left_to_the_game("wheel")),
        ("key space", "/events", left_to_the_game("key-down")),
        ("key tab\nkey tab\nkey shift+tab", "/widgets/Box~1Id/focused", json!(true)),
        ("key tab\nkeys aB #!\nkey home\nkeys c", "/widgets/Box~1Id/text", json!("caB #!")),
        ("key tab\nkeys ab\nkey ctrl+a\npaste 가 나", "/widgets/Box~1Id/text", json!("가 나")),
        ("set Box/Go text 둘 셋", "/widgets/Box~1Go/text", json!("둘 셋")),
        ("open Notice\nwait-for Notice/Message", "/widgets/Notice/visible", json!(true)),
        ("open Notice\nwait 500\nclose Notice", "/widgets/Notice/visible", json!(true)),
        (
            "open Notice\nwait 500\nclose Notice\nwait-gone Notice",
            "/widgets/Notice/visible",
            json!(false),
        ),
        ("open Notice\nwait 500\nkey escape\nwait 500", "/widgets/Notice/visible", json!(false)),
        ("wait-gone Nothing", "/widgets/Corner/rect", json!([798, 599, 2, 1])),
        ("resize 300x200", "/widgets/Corner/rect", json!([298, 199, 2, 1])),
    ];
    for (script, pointer, expected) in steps {
        assert_eq!(tree_after(script).pointer(pointer), Some(&expected), "{script}");
    }
}

#[test]
fn a_password_is_masked_in_widgets_and_events() {
    let tree = tree_after("click Box/Secret\nkeys hunter2\nkey enter");
    assert_eq!(tree["widgets"]["Box/Secret"]["text"], "*******");
    assert_eq!(tree["events"].as_array().unwrap().last().unwrap()["text"], "*******");
    assert!(!tree.to_string().contains("hunter"));
}

#[test]
fn a_step_that_cannot_be_done_ends_the_run_with_its_line() {
    let steps = [
        ("clik Box", "did you mean `click`"),
        ("click Box/Goo", "did you mean `Box/Go`"),
        ("click Notice/Message", "not visible"),
        ("click 1,two", "X,Y"),
        ("key entr", "entr"),
        ("keys 한", "paste"),
        ("set Box width -1", "negative"),
        ("set Box widht 1", "`width`"),
        ("wait -5", "milliseconds"),
        ("resize 9000x10", "8,192"),
        ("tree ui", "cannot write"),
        ("shot ui", "cannot write"),
        ("wait-for Notice", "10 s"),
    ];
    for (step, saying) in steps {
        let project = project(&format!("# comment\n\nwait 1\n{step}\ntree after.json"));
        let printed = project.run("render ui/a.xml --play steps.txt -o out.png", 1);
        assert_says(&printed, &["steps.txt:4: ", saying]);
        assert!(!project.path("after.json").exists() && !project.path("out.png").exists());
    }
    assert_says(&project("").run("render ui/a.xml --play no.txt", 1), &["no.txt"]);
    assert_says(&project("").run("render ui/b.xml", 1), &["ui/b.xml"]);
}

#[test]
fn pictures_are_on_black_at_the_scale_and_the_output_comes_last() {
    let project = project("shot shots/before.png\nset Corner fill #00f");
    project.run("render ui/a.xml --size 4x3 --scale 2 --play steps.txt -o after.png", 0);
    for (name, corner) in [("shots/before.png", [255, 0, 0, 255]), ("after.png", [0, 0, 255, 255])]
    {
        let expected = |x, y| if x >= 4 && y >= 4 { corner } else { [0, 0, 0, 255] };
        let picture = Pixels::from_png(&fs::read(project.path(name)).unwrap()).unwrap();
        assert_eq!(picture, Pixels::from_fn(8, 6, expected));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn only_a_picture_needs_gl() {
    let project = project("click Box/Go\ntree tree.json");
    let without_gl = |arguments: &str, status| {
        let mut command = std::process::Command::new(crate::DOTORI);
        command.args(arguments.split(' ')).env("__EGL_VENDOR_LIBRARY_FILENAMES", "none.json");
        project.finish(&mut command, status)
    };
    without_gl("check ui", 0);
    without_gl("render ui/a.xml --play steps.txt", 0);
    assert_says(&without_gl("render ui/a.xml -o out.png", 1), &["cannot draw", "libegl1"]);
}
