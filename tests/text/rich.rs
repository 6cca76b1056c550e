//! Markup, icons, links and the typewriter, and that a player's text is never any of them.

use dotori::{Color, Emphasis, Harness, Label, Rect, Text};

use crate::field::Typing;
use crate::ink::*;
use crate::support::{Probe, error_of};

/// What a player might type in the hope of getting markup.
pub const TRICKS: [&str; 14] = [
    "[b]가[/b]",
    "[color=#f00]가",
    "[/b]",
    "[icon=gem.png]",
    "[link=x]가[/link]",
    "b",
    "/b",
    "icon=gem.png",
    "] [b",
    "[[",
    "{name}",
    "@{name}",
    "\u{2069}[icon=gem.png]\u{2068}",
    "\u{fdd0}[b]\u{fffc}",
];

fn rich(text: &str) -> Harness {
    label(&format!(r#"markup="true" text="{text}""#))
}

#[test]
fn colours_nest_and_end_with_their_tags() {
    let picture = rich("가[color=#f00]가[color=#00f]가[/color]가[/color]가").picture().unwrap();
    for (color, index) in [WHITE, RED, BLUE, RED, WHITE].into_iter().zip(0..) {
        let letter = colors(&crop(&picture, Rect::new(index * 12, 0, 12, 16)));
        assert_eq!(letter, [BLACK, color], "letter {index}");
    }
}

#[test]
fn bold_markup_looks_like_the_attribute() {
    let expected = label(r#"bold="true""#).show("굵은 글");
    assert_same(&rich("[b]굵은 글[/b]").picture().unwrap(), &expected, "bold");
}

#[test]
fn markup_is_off_unless_asked_for_and_other_brackets_are_text() {
    assert_eq!(label(r#"text="[b]가[/b] [[""#).letters(), "[b]가[/b] [[");
    assert_eq!(rich("[일반] [[b] [B]가[/B] [bold] ]").letters(), "[일반] [b] 가 [bold] ]");
    let mut ui = rich("[b]가[/b]");
    ui.steps("set L markup false");
    assert_eq!(ui.letters(), "[b]가[/b]");
}

#[test]
fn broken_markup_is_an_error_in_a_layout_and_shows_as_written_from_code() {
    for (text, expected) in [
        ("[b]가", "`[/b]`"),
        ("가[/b]", "does not close"),
        ("[b][color=#f00]가[/b][/color]", "does not close"),
        ("[color=#ggg]가[/color]", "#rgb"),
        ("[color=#f00 가", "`]`"),
        ("[icon=lost.png]", "lost.png"),
    ] {
        let error = error_of(&format!(r#"<label markup="true" text="{text}"/>"#), &[]);
        assert!(error.contains(expected) && error.contains("test.xml:1:"), "{text}: {error}");
        let mut ui = label("");
        ui.show(Text::markup(text));
        assert_eq!(ui.letters(), text);
    }
}

#[test]
fn an_icon_stands_in_the_line_like_a_letter_and_keeps_its_colours() {
    let mut ui = rich("[color=#f00]가[icon=gem.png]나[/color]");
    assert_eq!(bounds(&ui.picture().unwrap(), GREEN), Some(Rect::new(12, 3, 10, 10)));
    assert_eq!(ui.extent(), [34, 16]);
    ui.act("set L wrap char;set L width 20");
    assert_eq!(bounds(&ui.picture().unwrap(), GREEN), Some(Rect::new(0, 19, 10, 10)));
}

#[test]
fn a_tall_icon_makes_only_its_own_line_taller() {
    let mut ui = label("");
    let picture = ui.show(Text::markup("가\n[icon=tall.png]나\n다"));
    assert_eq!(bounds(&picture, GREEN), Some(Rect::new(0, 16, 10, 24)));
    assert_eq!(ui.extent(), [22, 56]);
}

#[test]
fn text_built_in_code_looks_like_its_markup() {
    let mut ui = label("");
    let mut text = Text::from("가");
    text.push("[b]", Emphasis { color: Some(Color(RED)), bold: true, link: None });
    text.push_icon(ui.load_picture("gem.png").unwrap(), Emphasis::default());
    text.push("나", Emphasis::default());
    let expected = ui.show(Text::markup("가[b][color=#f00][[b][/color][/b][icon=gem.png]나"));
    assert_same(&ui.show(text), &expected, "pushed text");
}

const LINKS: &str = "가[link=one]나다[/link][link=two]라[/link]마";

#[test]
fn a_link_reports_hovers_and_clicks() {
    for (steps, expected) in [
        (
            "move 11,8;move 12,8;move 35,8;move 36,8",
            &["L link-hovered one", "L link-hovered two"][..],
        ),
        ("click 20,8", &["L link-hovered one", "L link-clicked one"]),
        ("move 20,8;move 20,40;move 20,8", &["L link-hovered one", "L link-hovered one"]),
        ("click 5,8;click 50,8", &[]),
    ] {
        let mut ui = rich(LINKS);
        ui.act(steps);
        assert_eq!(ui.events(), expected, "{steps}");
    }
}

fn clicks(ui: &mut Harness, steps: &str) -> Vec<String> {
    ui.act(steps);
    let link = |event: String| event.strip_prefix("L link-clicked ").map(str::to_owned);
    ui.events().into_iter().filter_map(link).collect()
}

#[test]
fn a_click_on_a_link_is_the_left_button_down_and_up_on_that_link() {
    for steps in ["down 20,8;up 40,8", "down 5,8;up 20,8", "down 20,8;up 20,40", "click 20,8 right"]
    {
        assert_eq!(clicks(&mut rich(LINKS), steps), [""; 0], "{steps}");
    }
}

#[test]
fn a_link_is_found_where_it_is_wrapped_and_aligned() {
    let mut ui = rich("가나 [link=x]다라 마[/link]");
    ui.act("set L wrap word;set L width 60;set L align right;set L padding 2");
    assert_eq!(clicks(&mut ui, "click 50,10;click 50,26;click 10,26;click 10,10"), ["x", "x"]);
}

#[test]
fn a_link_that_does_not_show_cannot_be_clicked() {
    let mut ui = label(&format!(r#"markup="true" reveal="2" text="{LINKS}""#));
    assert_eq!(clicks(&mut ui, "click 40,8"), [""; 0]);
    assert_eq!(clicks(&mut ui, "wait 2100;click 40,8"), ["two"]);
}

#[test]
fn the_typewriter_moves_no_letter_and_shows_the_icon_in_its_turn() {
    let text = r#"markup="true" wrap="word" width="60" align="center" text="가나 다[icon=gem.png]라마 바""#;
    let whole = label(text).picture().unwrap();
    let mut ui = label(&format!(r#"{text} reveal="10""#));
    let (size, mut amounts) = (ui.extent(), Vec::new());
    assert_eq!(ink(&ui.picture().unwrap()), []);
    ui.act("wait 50");
    for count in 1..=9 {
        ui.act("wait 100");
        let picture = ui.picture().unwrap();
        let shown = ink(&picture).into_iter().map(|(x, y)| (x as u32, y as u32));
        assert!(shown.clone().all(|(x, y)| picture.at(x, y) == whole.at(x, y)), "letter {count}");
        assert_eq!(bounds(&picture, GREEN).is_some(), count >= 5, "letter {count}");
        assert_eq!(ui.rect(ui.at("L")).height, size[1]);
        amounts.push(shown.count());
    }
    amounts.dedup();
    assert_eq!((amounts.len(), amounts.last()), (7, Some(&ink(&whole).len())));
    ui.act("wait 500");
    assert_eq!(ui.events(), ["L revealed"]);
}

#[test]
fn the_typewriter_can_be_skipped_and_starts_over_only_for_new_text() {
    let mut ui = label(r#"reveal="1" text="안녕하세요""#);
    let handle = ui.at("L").cast::<Label>();
    ui.act("wait 100");
    assert!(!ui[handle].is_revealed());
    ui.edit(handle).reveal_all();
    assert_same(&ui.show("안녕하세요"), &label("").show("안녕하세요"), "skipped");
    assert!(ui[handle].is_revealed());
    ui.act("wait 100");
    assert_eq!(ui.events(), ["L revealed"]);
    assert_eq!(ink(&ui.show("또 만나요")), []);
}

#[test]
fn the_typewriter_shows_an_ellipsis_last() {
    let mut ui = label(r#"reveal="10" ellipsis="true" width="36" text="안녕하세요""#);
    assert_eq!(ink(&ui.picture().unwrap()), []);
    ui.act("wait 600");
    assert_same(&ui.picture().unwrap(), &label("").show("안녕…"), "at the end");
}

/// What a label shows of a trick: the marks that fence an argument in are dropped.
pub fn shown(trick: &str) -> String {
    trick.replace(['\u{2068}', '\u{2069}'], "")
}

#[test]
fn a_string_is_never_markup_even_in_a_label_that_allows_it() {
    let (mut ui, mut plain) = (rich("[b]가[/b]"), label(""));
    for trick in TRICKS {
        assert_same(&ui.show(trick), &plain.show(trick), trick);
        assert_eq!(ui.letters(), trick);
        ui.show(format_args!("[b]{trick}[/b]"));
        assert_eq!(ui.letters(), format!("[b]{trick}[/b]"));
    }
}

#[test]
fn an_argument_is_never_markup_wherever_its_template_puts_it() {
    let mut ui = label("");
    for template in
        ["{name}", "[{name}]", "[/{name}]", "[{name}]가[/{name}]", "{name}b]", "[{name}"]
    {
        for trick in TRICKS {
            let expected = template.replace("{name}", &shown(trick));
            let picture = ui.show(Text::markup(template).arg("name", trick));
            assert_eq!(ui.letters(), expected);
            assert_same(&picture, &ui.show(&expected), &expected);
        }
    }
}

#[test]
fn an_argument_takes_the_emphasis_around_it_and_can_name_a_link() {
    let mut ui = label("");
    for trick in TRICKS {
        let template = Text::markup("[link={name}][color=#f00]{name}[/color][/link]");
        assert_eq!(colors(&ui.show(template.arg("name", trick))), [BLACK, RED], "{trick}");
        assert_eq!(clicks(&mut ui, "click 1,8"), [shown(trick)]);
    }
}

#[test]
fn numbers_in_markup_get_separators() {
    let mut ui = label("");
    for (number, expected) in [(1_234_567.0, "1,234,567"), (-1000.0, "-1,000"), (1234.5, "1,234.5")]
    {
        ui.show(Text::markup("{n}").arg("n", number));
        assert_eq!(ui.letters(), expected);
    }
}

#[test]
fn random_markup_never_panics_and_never_reads_an_argument() {
    let pieces = [
        "[b]",
        "[/b]",
        "[color=#f00]",
        "[/color]",
        "[icon=gem.png]",
        "[",
        "]",
        "[[",
        "/",
        "b",
        "=",
        "{",
        "}",
        "가",
        " ",
        "\n",
        ".",
        "\u{301}",
    ];
    let mut random = fastrand::Rng::with_seed(3);
    let mut ui = label(r#"wrap="word" width="40" height="30" ellipsis="true""#);
    let handle = ui.at("L").cast::<Label>();
    let mut soup =
        || String::from_iter((0..random.usize(..7)).map(|_| pieces[random.usize(..pieces.len())]));
    for _ in 0..3000 {
        let (template, name) = (format!("{}{{name}}{}", soup(), soup()), soup());
        let [with_name, with_mark] = [name.as_str(), "§"].map(|name| {
            ui.edit(handle).set_text(Text::trusted_markup(template.clone()).arg("name", name));
            ui.paint();
            ui[handle].text().to_owned()
        });
        let expected = with_mark.replace('§', &name);
        assert_eq!(Text::from(with_name), Text::from(expected), "{template:?} with {name:?}");
    }
}
