//! What a designer is told about a mistake.

use dotori::{Error, Harness};

use crate::blank;
use crate::support::{Probe, error_of, ui_with};

/// A mistake, in which `^` marks the place, and something that its message has to say.
const MISTAKES: &[(&str, &str)] = &[
    ("<^buton/>", "did you mean `button`"),
    ("<group ^widht='3'/>", "did you mean `width`"),
    ("<button ^hover-fil='#fff'/>", "did you mean `hover-fill`"),
    ("<button ^hover-width='3'/>", "look"),
    ("<group anchor='^centre'/>", "`center`"),
    ("<group visible='^yes'/>", "true"),
    ("<group opacity='^50'/>", "0 to 1"),
    ("<group opacity='^NaN'/>", "number"),
    ("<group width='^-4'/>", "negative"),
    ("<group width='^12.5'/>", "whole"),
    ("<group width='^'/>", "expected"),
    ("<group x='^1e30'/>", "1,000,000"),
    ("<group padding='^1 2 3 4 5'/>", "one to four"),
    ("<group gap='^-1'/>", "0 or more"),
    ("<group columns='^0'/>", "1 or more"),
    ("<wipe cells='^0'/>", "expected"),
    ("<group fill='^#12345'/>", "#rrggbb"),
    ("<group name='^a b'/>", "letters"),
    ("<group name='^a/b'/>", "letters"),
    ("<group name='A'/><group><group name='^A'/></group>", "two widgets have the path `A`"),
    ("<group x='1' ^X='2'/>", "twice"),
    ("<label text='a'>^b</label>", "twice"),
    ("<group>^words</group>", "<label>"),
    ("<label text='a ^& b'/>", "&amp;"),
    ("<label>a ^& b</label>", "&amp;"),
    ("<label text='^&nbsp;'/>", "nbsp"),
    ("^<!---- rule ---->", "may not have `--`"),
    ("^<?xml version='1.0'?>", "very first"),
    ("<group>^</panel>", "</group>"),
    ("<button class='^primray'/>", "did you mean `primary`"),
    ("<style name='a' for='label'/><group class='^a'/>", "not for a <group>"),
    ("<style name='a' ^text='b'/>", "`for`"),
    ("<style for='^buton'/>", "did you mean `button`"),
    ("<style name='unused' fill='^redd'/>", "#rrggbb"),
    ("<label font='^defualt'/>", "did you mean `default`"),
    ("<font name='a' src='^no.ttf'/>", "no.ttf"),
    ("<font name='a' src='^art.png'/>", "art.png"),
    ("<font name='a' fallback='^b'/>", "no font `b`"),
    ("<group fill='^${acent}'/>", "did you mean `accent`"),
    ("<var name='a' value='^${b}'/>", "no variable `b`"),
    ("<var name='a' value='1'/><var name='^a' value='2'/>", "twice"),
    ("<font name='a'/><font name='^a' size='24'/>", "twice"),
    ("<animation name='a'/><animation name='^a'/>", "twice"),
    ("<image src='^atr.png'/>", "did you mean `art.png`"),
    ("<image src='^Art.png'/>", "letter case"),
    ("<image src='^cut.png'/>", "cut.png"),
    ("<image src='art.png' frame='^3'/>", "frame"),
    ("<sprite src='art.png' normal-map='^small.png'/>", "2×2"),
    ("<panel skin='art.png' slice='^5'/>", "slice"),
    ("<label text='^@{nothing}'/>", "nothing"),
    ("<use src='^no.xml'/>", "no.xml"),
    ("<group><^use src='a.xml'/></group>", "directly inside <layout>"),
    ("<popup name='Notice'/><button opens='^Notce'/>", "Notice"),
    ("<popup name='Notice'><button closes='^Notce'/></popup>", "Notice"),
    ("<state name='waiting'/><button enters='^wating'/>", "did you mean `waiting`"),
    ("<state name='a'><set path='^Bt' x='1'/></state><group name='Btn'/>", "`Btn`"),
    ("<state name='a'><set path='A' ^text='1'/></state><group name='A'/>", "text"),
    ("<state name='a'><set path='A' opens='^B'/></state><button name='A'/>", "`B`"),
    ("<state name='a'><set ^class='primary'/></state>", "fixed where the widget is written"),
    ("<state name='a' duration='^soon'/>", "time"),
    ("<state name='a'/><^state name='a'/>", "two states"),
    ("<^set x='1'/>", "inside a <state>"),
    ("<^children/>", "inside a <component>"),
    ("<instance of='^Alret'/>", "did you mean `Alert`"),
    ("<^Alert/>", "<instance of=\"Alert\">"),
    ("<^component name='A'><group/><group/></component>", "exactly one"),
    ("<component name='A'><group ^widht='1'/></component>", "`width`"),
    ("<component name='A'><param name='p'/><group/></component><^instance of='A'/>", "needs `p`"),
    ("<component name='A'><param name='p'/><param name='^p'/><group/></component>", "twice"),
    (
        "<component name='A'><group/></component><instance of='A'><^label/></instance>",
        "<children/>",
    ),
    ("<component name='A'><group><children/><^children/></group></component>", "one <children/>"),
];

#[test]
fn each_mistake_is_one_located_error_that_says_what_to_do() {
    let others = [
        ("art.png", blank(8, 8)),
        ("small.png", blank(2, 2)),
        ("cut.png", blank(8, 8)[..40].into()),
    ];
    let mut wrong = Vec::new();
    for (marked, advice) in MISTAKES {
        let line = marked.replace('^', "");
        let result = ui_with(&format!("<layout>\n{line}\n</layout>"), &others).check("test.xml");
        let (error, column) = (result.to_string(), marked.find('^').unwrap() + 1);
        let first = error.lines().next().unwrap_or("");
        let is_right = first.starts_with(&format!("test.xml:2:{column}: error: "))
            && first.contains(advice)
            && error.contains(&line)
            && result.0.len() == 1;
        wrong.extend((!is_right).then(|| format!("{marked}\n{error}\n")));
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn one_run_reports_every_error_in_order_and_opens_nothing() {
    let layout = "<layout>\r\n<use src='theme.xml'/>\r\n<label text='한글' colr='#fff' x='a'/>\r\n\
        <pannel>\r\n<button opens='No' class='no'/></pannel>\r\n<button opens='No' name='A'/>\r\n\
        <instance of='No'/></layout>";
    let theme = ("theme.xml", "<layout>\n<style name='a' fill='?'/></layout>".into());
    let mut ui = ui_with(layout, &[theme]);
    let Err(Error::Layout(errors)) = ui.open_layout("test.xml") else { panic!("it opened") };
    let places: Vec<_> =
        errors.0.iter().map(|e| e.location.as_ref().unwrap().to_string()).collect();
    let expected =
        ["3:18", "3:33", "4:2", "5:27", "6:16", "7:15"].map(|at| format!("test.xml:{at}"));
    assert_eq!(places[..places.len() - 1], expected, "{errors}");
    assert_eq!(places.last().unwrap(), "theme.xml:2:23");
    assert!(ui.dump().widgets.is_empty());
}

#[test]
fn a_cycle_is_refused_and_named() {
    let other = [("other.xml", "<layout><use src='./test.xml'/></layout>".into())];
    let cycles = [
        "<use src='other.xml'/>",
        "<component name='A'><group><instance of='B'/></group></component>
         <component name='B'><instance of='A'/></component>",
        "<font name='a' fallback='b'/><font name='b' fallback='a'/>",
        "<var name='a' value='${b}'/><var name='b' value='${a}'/><group x='${a}'/>",
    ];
    for cycle in cycles {
        let error = error_of(cycle, &other);
        assert!(error.contains("a cycle of"), "{error}");
    }
}

#[test]
fn a_wrong_value_from_the_game_changes_nothing() {
    let mut harness = crate::support::open("<button name='A' width='30'/>");
    let button = harness.at("A");
    for (name, value) in [("width", "-1"), ("widht", "1"), ("opens", "No"), ("skin", "no.png")] {
        assert!(harness.set(button, name, value).is_err(), "{name}");
    }
    harness.steps("click A");
    assert_eq!(harness.events(), ["A clicked"]);
    assert_eq!(harness.widget("A").rect[2], 30);
}

#[test]
fn the_deepest_layout_loads_paints_and_reloads_on_a_small_stack() {
    let plain = |flow: &str, depth: usize| {
        let open = format!("<panel name='A' flow='{flow}' clip='true'>").repeat(depth - 1);
        format!("{open}<button name='A' text='가'/>{}", "</panel>".repeat(depth - 1))
    };
    let link = |level: usize| {
        let inside = format!("<instance of='C{}' name='A'/>", level - 1);
        format!("<component name='C{level}'><panel flow='row'>{inside}</panel></component>")
    };
    let chain = format!(
        "<component name='C1'><button text='가'/></component>{}<instance of='C64' name='A'/>",
        (2..=64).map(link).collect::<String>()
    );
    assert!(error_of(&plain("free", 65), &[]).contains("64 levels"));
    let run = move || {
        for body in
            ["free", "column", "grid"].map(|flow| plain(flow, 64)).into_iter().chain([chain])
        {
            let mut harness = Harness::new(ui_with(&format!("<layout>{body}</layout>"), &[]));
            assert_eq!(harness.check("test.xml").to_string(), "");
            let screen = harness.open_layout("test.xml").unwrap();
            let path = ["A"; 64].join("/");
            harness.steps(&format!("set {path} text 나\nresize 300x200"));
            harness.reload(&["test.xml".into()]);
            harness.steps(&format!("key tab\nclick {path}"));
            assert_eq!(harness.events(), [format!("{path} clicked")]);
            harness.close_layout(screen);
        }
    };
    std::thread::Builder::new().stack_size(1 << 20).spawn(run).unwrap().join().unwrap();
}

#[test]
fn text_that_overflows_is_found_in_each_of_very_many_hidden_widgets() {
    let pages = "<label visible='false' width='9' text='도토리'/>\n".repeat(200);
    let found = ui_with(&format!("<layout>{pages}</layout>"), &[]).check("test.xml");
    assert_eq!(found.0.iter().filter(|each| each.message.contains("too wide")).count(), 200);
}
