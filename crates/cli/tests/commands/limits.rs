//! Each limit is refused with a message, in a process that has 1 GiB of memory.

#![cfg(target_os = "linux")]

use std::fs::File;
use std::process::Command;

use dotori::art::Pixels;

use crate::{DOTORI, Project, assert_says};

#[track_caller]
fn run_capped(project: &Project, arguments: &str, status: i32) -> String {
    let capped = format!("ulimit -v 1048576 && exec \"$0\" {arguments}");
    project.finish(Command::new("sh").args(["-c", &capped, DOTORI]), status)
}

#[track_caller]
fn check(project: &Project, status: i32) -> String {
    run_capped(project, "check a.xml", status)
}

#[track_caller]
fn assert_refused(body: &str, saying: &str) {
    let project = Project::new(&[("a.xml", &format!("<layout>{body}</layout>"))]);
    assert_says(&check(&project, 1), &["a.xml:", saying]);
}

/// Thirty definitions, each of which uses the one before it.
fn chain(link: fn(usize, usize) -> String) -> String {
    (1..=30).map(|level| link(level, level - 1)).collect()
}

#[test]
fn a_file_over_16_mib() {
    assert_refused(&" ".repeat(16 << 20), "16 MiB");
}

#[test]
fn a_file_larger_than_the_memory() {
    for tag in ["<use src='b'/>", "<messages lang='ko' src='b'/>", "<image src='b'/>"] {
        let project = Project::new(&[("a.xml", &format!("<layout>{tag}</layout>"))]);
        File::create(project.path("b")).unwrap().set_len(2 << 30).unwrap();
        assert_says(&check(&project, 1), &["`b`", "MiB"]);
    }
    let project = Project::new(&[("a.xml", "<layout/>")]);
    File::create(project.path("b")).unwrap().set_len(2 << 30).unwrap();
    assert_says(&run_capped(&project, "render a.xml --play b", 1), &["b: ", "MiB"]);
}

#[test]
fn nesting_over_64_levels() {
    for depth in [65, 60_000, 100_000] {
        assert_refused(&("<group>".repeat(depth) + &"</group>".repeat(depth)), "64 levels");
    }
    assert_refused(&"<group>".repeat(60_000), "expected </group>");
    assert_refused(&"<group>".repeat(100_000), "64 levels");
    let link = |level, below| {
        let inside =
            format!("<group><group><group><instance of='C{below}'/></group></group></group>");
        format!("<component name='C{level}'>{inside}</component>")
    };
    assert_refused(&(chain(link) + "<component name='C0'><group/></component>"), "64 levels");
}

#[test]
fn over_200_000_widgets() {
    for count in [200_001, 1_500_000, 2_000_000] {
        assert_refused(&"<group/>".repeat(count), "200,000");
    }
}

#[test]
fn over_1000_states_on_a_widget_or_styles_of_a_name() {
    let states = |count| String::from_iter((0..count).map(|n| format!("<state name='s{n}'/>")));
    let styles = |count| "<style for='group' x='1'/>".repeat(count);
    let most = format!("<layout>{}<group>{}</group></layout>", styles(1000), states(1000));
    check(&Project::new(&[("a.xml", &most)]), 0);
    assert_refused(&format!("<group>{}</group>", states(1001)), "1,000 states");
    assert_refused(&styles(1001), "1,000 styles");
    assert_refused(&"<style name='a'/>".repeat(1001), "1,000 styles");
}

#[test]
fn attributes_and_namespaces_past_all_need() {
    let many = |name: &str, count| String::from_iter((0..count).map(|n| format!(" {name}{n}='u'")));
    assert_refused(&format!("<group{}/>", many("a", 257)), "256 attributes");
    // Each of the inner tags would get a copy of all the outer one's.
    let inner = "<group xmlns:z='u'/>".repeat(190_000);
    assert_refused(&format!("<group{}>{inner}</group>", many("xmlns:a", 4000)), "`xmlns`");
}

#[test]
fn quotes_in_a_long_text_are_not_attributes() {
    let story = "그는 \"안녕\" 하고 말했다. ".repeat(5000);
    let layout = format!("<layout><scroll><label wrap='word'>{story}</label></scroll></layout>");
    check(&Project::new(&[("a.xml", &layout)]), 0);
}

#[test]
fn components_that_multiply() {
    let link = |level, below| {
        let inside = format!("<instance of='C{below}'/>").repeat(10);
        format!("<component name='C{level}'><group>{inside}</group></component>")
    };
    let start = "<component name='C0'><group/></component><instance of='C30'/>";
    assert_refused(&(chain(link) + start), "200,000");
}

#[test]
fn variables_that_multiply() {
    let link = |level, below| format!("<var name='v{level}' value='${{v{below}}}${{v{below}}}'/>");
    assert_refused(
        &(chain(link) + "<var name='v0' value='ha'/><label text='${v30}'/>"),
        "too large",
    );
}

#[test]
fn a_stage_or_an_image_over_8192_pixels() {
    assert_says(&check(&Project::new(&[("a.xml", "<layout size='8193x9'/>")]), 1), &["8,192"]);
    let project = Project::new(&[("a.xml", "<layout><image src='a.png'/></layout>")]);
    project.write("a.png", Pixels::from_fn(8192, 1, |_, _| [255; 4]).to_png());
    check(&project, 0);
    project.write("a.png", Pixels::from_fn(8193, 1, |_, _| [255; 4]).to_png());
    assert_says(&check(&project, 1), &["a.png", "192"]);
}

#[test]
fn a_screen_over_8192_pixels() {
    let project = Project::new(&[("a.xml", "<layout/>"), ("b.txt", "resize 8193x8193")]);
    for (options, status) in
        [("--size 8193x8193", 2), ("--size 8192x8192 --scale 2", 2), ("--play b.txt", 1)]
    {
        let printed = run_capped(&project, &format!("render a.xml -o a.png {options}"), status);
        assert_says(&printed, &["8,192"]);
    }
}

#[test]
fn a_sheet_whose_frames_multiply() {
    let frame =
        r#"{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "sourceSize": {"w": 8192, "h": 8192}}"#;
    let sheet = format!(r#"{{"frames": [{}]}}"#, [frame; 99].join(","));
    let layout = "<layout><image src='a.json'/></layout>";
    let project = Project::new(&[("a.xml", layout), ("a.json", &sheet)]);
    assert_says(&check(&project, 1), &["a.json", "pixels in all frames"]);
}

#[test]
fn a_dtd() {
    for dtd in ["<!DOCTYPE layout>", "<!DOCTYPE layout [<!ENTITY a 'b'>]>"] {
        assert_says(&check(&Project::new(&[("a.xml", &format!("{dtd}<layout/>"))]), 1), &["DTD"]);
    }
}

#[test]
fn a_cycle() {
    assert_refused("<use src='ui/../a.xml'/>", "a cycle of `use`");
    assert_refused("<component name='A'><instance of='A'/></component>", "a cycle of components");
    assert_refused("<font name='a' fallback='a'/>", "a cycle of");
}
