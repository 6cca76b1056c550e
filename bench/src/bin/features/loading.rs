//! Loading, checking and reloading layouts.

use dotori::Ui;

use crate::{Case, MESSAGES, files, open, repeat, window, windows};

const SIZES: &[usize] = &[100, 1000, 10_000, 100_000];

pub const CASES: &[Case] = &[
    ("load: a label alone", &[1], |_| load(r#"<label text="도토리"/>"#.into())),
    ("load: windows", SIZES, |size| load(windows(size))),
    ("load: one wide column", SIZES, |size| load(wide(size))),
    ("load: chains 50 deep", SIZES, |size| load(deep(size))),
    ("load: instances of a component", SIZES, |size| load(instances(size))),
    ("load: open popups", &[100, 1000, 10_000], |size| {
        load("<popup visible='true'/>".repeat(size))
    }),
    ("load: buttons with hot keys", SIZES, |size| load("<button hotkey='f1'/>".repeat(size))),
    ("load: images, each its own frame", &[100, 1000, 10_000], frames_of_a_sheet),
    ("check: windows", SIZES, |size| check(windows(size))),
    ("check: one wide column", SIZES, |size| check(wide(size))),
    ("check: hidden labels in a column", SIZES, |size| {
        check(format!("<scroll>{}</scroll>", "<label text='가' visible='false'/>".repeat(size)))
    }),
    ("check: labels with a state, in a column", &[100, 1000, 10_000], |size| {
        let label = "<label text='가'><state name='long'><set text='가나'/></state></label>";
        check(format!("<scroll>{}</scroll>", label.repeat(size)))
    }),
    ("reload, as a new theme does: windows", SIZES, |size| reload(&windows(size))),
    ("reload: one wide column", SIZES, |size| reload(&wide(size))),
    ("reload: chains 50 deep", SIZES, |size| reload(&deep(size))),
    ("reload: instances of a component", SIZES, |size| reload(&instances(size))),
];

fn wide(widgets: usize) -> String {
    format!(
        r#"<scroll anchor="fill">{}</scroll>"#,
        repeat(widgets, |n| format!(r#"<label name="Line{n}" text="줄 {n}"/>"#))
    )
}

fn deep(widgets: usize) -> String {
    let level = |n: usize| {
        format!(
            r#"<group name="Level{n}" flow="{}" padding="1">"#,
            ["row", "column", "grid"][n % 3]
        )
    };
    let chain = repeat(48, level)
        + r#"<label text="깊은 곳에 있는 글" wrap="word"/>"#
        + &"</group>".repeat(48);
    repeat(widgets / 50, |n| format!(r#"<group name="Chain{n}">{chain}</group>"#))
}

fn instances(widgets: usize) -> String {
    let each = repeat(widgets / 100, |n| format!(r#"<instance of="Box" name="Box{n}"/>"#));
    format!(r#"{MESSAGES}<component name="Box">{}</component>{each}"#, window(0))
}

/// From bytes to vertices, and freeing it all again.
fn load(body: String) -> Box<dyn FnMut(usize)> {
    Box::new(move |_| drop(open(&body)))
}

fn frames_of_a_sheet(count: usize) -> Box<dyn FnMut(usize)> {
    let frame = |n| format!(r#""icon{n}":{{"frame":{{"x":0,"y":0,"w":4,"h":4}}}},"#);
    let sheet = format!(r#"{{"frames":{{{}}}}}"#, repeat(count, frame).trim_end_matches(','));
    let images = repeat(count, |n| format!(r#"<image src="items.json#icon{n}"/>"#));
    let files = files(&format!("<layout>{images}</layout>")).with("items.json", sheet.into_bytes());
    Box::new(move |_| {
        let mut ui = Ui::new(files.clone());
        ui.open_layout("bench.xml").expect("the layout is right");
        ui.paint();
    })
}

fn check(body: String) -> Box<dyn FnMut(usize)> {
    let files = files(&format!("<layout>{body}</layout>"));
    Box::new(move |_| assert!(!Ui::new(files.clone()).check("bench.xml").has_errors()))
}

fn reload(body: &str) -> Box<dyn FnMut(usize)> {
    let mut ui = open(body);
    Box::new(move |_| {
        ui.reload(&["bench.xml".into()]);
        assert_eq!(ui.reload_error(), None);
        ui.paint();
    })
}
