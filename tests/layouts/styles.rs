//! Styles, classes, variables and state prefixes, and which of them wins.

use crate::support::{Probe, open, open_with};
use crate::{blank, color, fill, text};

#[test]
fn each_layer_wins_over_those_below_it() {
    let mut harness = open(
        "<style name='class' fill='#002'/>
         <style for='panel' fill='#001' radius='9'/>
         <panel name='Themed'/>
         <panel name='Classed' class='class'/>
         <panel name='Own' class='class' fill='#003'>
           <state name='on'><set fill='#004'/></state>
         </panel>",
    );
    for (path, expected) in [("Themed", "#001"), ("Classed", "#002"), ("Own", "#003")] {
        assert_eq!(fill(&harness, path), color(expected));
        assert_eq!(harness.style(harness.at(path)).radius, 9);
    }
    let own = harness.at("Own");
    harness.set_state(own, "on", true).unwrap();
    harness.settle();
    assert_eq!(fill(&harness, "Own"), color("#004"));
    harness.steps("set Own fill #005");
    for on in [false, true] {
        harness.set_state(own, "on", on).unwrap();
        harness.settle();
        assert_eq!(fill(&harness, "Own"), color("#005"));
    }
}

#[test]
fn the_later_class_wins() {
    let harness = open(
        "<style name='a' fill='#00a' radius='3'/><style name='b' fill='#00b'/>
         <group name='AB' class='a b'/><group name='BA' class=' b   a '/>",
    );
    assert_eq!([fill(&harness, "AB"), fill(&harness, "BA")], ["#00b", "#00a"].map(color));
    assert_eq!(harness.style(harness.at("AB")).radius, 3);
}

#[test]
fn a_file_wins_over_what_it_uses_and_a_later_use_over_an_earlier() {
    let theme = |value: &str| {
        let inside = format!(
            "<var name='tone' value='{value}'/><style name='a' fill='{value}'/>
             <style name='b' fill='{value}'/><style name='c' fill='${{own}}'/>
             <var name='own' value='#fff'/>"
        );
        format!("<layout>{inside}</layout>").into_bytes()
    };
    let harness = open_with(
        "<style name='b' fill='#003'/><var name='own' value='#004'/>
         <use src='one.xml'/><use src='themes/two.xml'/>
         <group name='A' class='a'/><group name='B' class='b'/><group name='C' class='c'/>
         <group name='D' fill='${tone}'/>",
        &[("one.xml", theme("#001")), ("themes/two.xml", theme("#002"))],
    );
    let fills = ["A", "B", "C", "D"].map(|path| fill(&harness, path));
    assert_eq!(fills, ["#002", "#003", "#004", "#002"].map(color));
}

#[test]
fn a_variable_recolours_the_built_in_theme() {
    let harness = open("<var name='surface' value='#123'/><panel name='A'/>");
    assert_eq!(fill(&harness, "A"), color("#123"));
}

#[test]
fn a_layout_can_use_the_built_in_themes_variables() {
    let harness = open("<var name='mine' value='${Accent}'/><panel name='A' fill='${mine}'/>");
    assert_eq!(fill(&harness, "A"), color("#e8a33d"));
}

#[test]
fn variables_nest_join_and_can_be_escaped() {
    let mut harness = open(
        "<var name='b' value='${a}${a}'/><var name='a' value='2'/>
         <label name='A' width='${b}0' text='$5 ${b} $${a}'/>",
    );
    assert_eq!(harness.widget("A").rect[2], 220);
    assert_eq!(text(&mut harness, "A"), "$5 22 ${a}");
}

#[test]
fn a_file_name_is_relative_to_the_file_that_it_is_written_in() {
    let theme = "<layout><var name='art' value='a.png'/><style name='art' skin='a.png'/>
        <component name='Own'><image src='a.png'/></component>
        <component name='Given'><param name='art'/><image src='${art}'/></component></layout>";
    let mut harness = open_with(
        "<use src='t/theme.xml'/><image name='A' src='${art}'/><group name='B' class='art'/>
         <instance of='Own' name='C'/><instance of='Given' name='D' art='a.png'/>
         <instance of='Own' name='E' src='a.png'/>",
        &[("t/theme.xml", theme.into()), ("t/a.png", blank(3, 3)), ("a.png", blank(7, 7))],
    );
    assert_eq!(["A", "B", "C", "D", "E"].map(|path| harness.widget(path).rect[2]), [3, 3, 3, 7, 7]);
}

#[test]
fn far_into_a_large_file_the_same_text_still_means_what_it_does_where_it_stands() {
    let filler = String::from_iter((0..3000).map(|n| format!("<group x='{n}'/>")));
    let theme =
        format!("<layout>{filler}<component name='Own'><image src='a.png'/></component></layout>");
    let twice = |body: &str| body.replace('#', "1") + &body.replace('#', "2");
    let widgets = "<instance of='Own' name='A#'/><image name='B#' src='a.png'/>
        <label name='C#' width='5' text='5'/>";
    let mut harness = open_with(
        &format!("<use src='t/theme.xml'/>{filler}{}", twice(widgets)),
        &[("t/theme.xml", theme.into()), ("t/a.png", blank(3, 3)), ("a.png", blank(7, 7))],
    );
    let widths = ["A1", "B1", "C1", "A2", "B2", "C2"].map(|path| harness.widget(path).rect[2]);
    assert_eq!((widths, text(&mut harness, "C2")), ([3, 7, 5, 3, 7, 5], "5".into()));
}

#[test]
fn state_prefixes_follow_the_pointer_and_the_focus() {
    let mut harness = open(
        "<button name='A' text='A' disabled-fill='#005' pressed-fill='#004' hover-fill='#003'
                 focused-fill='#002' fill='#001'/>
         <checkbox name='B' y='50' fill='#001' checked-fill='#006'/>",
    );
    let steps = [
        ("wait 0", "A", "#001"),
        ("key tab", "A", "#002"),
        ("move A", "A", "#003"),
        ("down A", "A", "#004"),
        ("up A", "A", "#003"),
        ("set A enabled false", "A", "#005"),
        ("move 700,500\nset A enabled true", "A", "#001"),
        ("click B", "B", "#006"),
        ("click B", "B", "#001"),
    ];
    for (step, path, expected) in steps {
        harness.steps(step);
        assert_eq!(fill(&harness, path), color(expected), "after {step}");
    }
}

#[test]
fn a_skin_replaces_the_themes_look_in_every_state() {
    let mut harness =
        open_with("<button name='A' class='primary' skin='a.png'/>", &[("a.png", blank(30, 9))]);
    let mut plain = open_with("<button name='A' skin='a.png'/>", &[("a.png", blank(30, 9))]);
    for step in ["wait 0", "key tab", "move A", "down A", "set A enabled false"] {
        plain.steps(step);
        let style = plain.style(plain.at("A"));
        assert_eq!((style.fill, style.border), (dotori::Color::CLEAR, 0), "after {step}");
    }
    assert_eq!(harness.widget("A").rect, [0, 0, 30, 9]);
}

#[test]
fn children_inherit_the_font_and_being_disabled() {
    let mut harness = open(
        "<font name='big' size='24'/><label name='Small' text='가'/>
         <group font='big' enabled='false'><group><label name='Big' text='가'/></group></group>",
    );
    let (small, big) = (harness.widget("Small"), harness.widget("Big"));
    assert_eq!((big.rect[2], big.enabled), (2 * small.rect[2], false));
}
