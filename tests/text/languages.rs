//! Layout text from Fluent files.

use dotori::{Harness, Text};

use crate::field::Typing;
use crate::ink::*;
use crate::rich::{TRICKS, shown};
use crate::support::{Probe, error_of, open_with, ui_with};

const MESSAGES: &str = r#"<messages lang="ko" src="ko.ftl"/><messages lang="en" src="en.ftl"/>"#;
const KOREAN: &str = r#"
hello = 안녕
loud = [color=#f00]안녕[/color]
odd = 가
picked = { $item }{ JOSA($item, "을/를") } { $count }개 주웠다
particle = { JOSA($word, $pair) }
only-korean = 한국어만
bare = { $name }
channel = [{ $name }]
nested = [{ bare }]
number = [{ NUMBER($name) }]
chosen = { $name ->
   *[other] [{ $name }]
  }
"#;
const ENGLISH: &str = r#"
hello = Hello there
loud = [color=#f00]Hello[/color]
odd = 𐍈
picked = Picked up { $count ->
    [one] one { $item }
   *[other] { $count } { $item }s
  }
"#;

fn files() -> [(&'static str, Vec<u8>); 2] {
    [("ko.ftl", KOREAN.into()), ("en.ftl", ENGLISH.into())]
}

fn translated(attributes: &str) -> Harness {
    label_with(MESSAGES, attributes, &files())
}

fn says(ui: &mut Harness, text: Text) -> String {
    let label = ui.at("L").cast::<dotori::Label>();
    ui.edit(label).set_text(text);
    ui.letters()
}

#[test]
fn switching_language_redraws_every_kind_of_text_and_keeps_what_was_typed() {
    let screen = |text: &str| {
        let body = format!(
            r#"{MESSAGES}<group flow="column" width="120">
                 <group flow="row"><label text="{text}"/><button text="{text}"/></group>
                 <checkbox name="Tip" text="{text}" tooltip="{text}"/>
                 <input placeholder="{text}"/><input name="F"/>
               </group>
               <popup name="Later" modal="false" dim="none" y="110"><label text="{text}"/></popup>"#
        );
        let mut ui = open_with(&body, &files());
        ui.act("click F;key hangul;keys gksrm;move Tip;wait 1600");
        ui
    };
    let mut ui = screen("@{hello}");
    assert_eq!((ui.language(), Vec::from_iter(ui.languages())), ("ko", vec!["ko", "en"]));
    assert_same(&ui.shot(200, 160), &screen("안녕").shot(200, 160), "Korean");
    ui.set_language("en");
    let [found, expected] = [&mut ui, &mut screen("Hello there")].map(|ui| {
        ui.act("open Later;wait 600");
        ui.shot(200, 160)
    });
    assert_same(&found, &expected, "English");
    assert_eq!(ui.composed(), "한<그>");
}

#[test]
fn a_message_set_from_code_keeps_its_arguments_in_every_language() {
    let mut ui = translated("");
    let picked = |item, count| Text::message("picked").arg("item", item).arg("count", count);
    assert_eq!(says(&mut ui, picked("사과", 1200)), "사과를 1,200개 주웠다");
    assert_eq!(says(&mut ui, picked("[포션]", 1)), "[포션]을 1개 주웠다");
    ui.set_language("en");
    assert_eq!(ui.letters(), "Picked up one [포션]");
    assert_eq!(says(&mut ui, picked("acorn", 1_234_567)), "Picked up 1,234,567 acorns");
}

#[test]
fn every_particle_of_the_table_is_right() {
    let mut ui = translated("");
    let rows = Vec::from_iter(include_str!("../data/josa.tsv").lines().skip(1));
    assert_eq!(rows.len(), 82);
    for row in rows {
        let [word, pair, expected, _] = Vec::from_iter(row.split('\t'))[..] else {
            panic!("{row}")
        };
        let text = Text::message("particle").arg("word", word).arg("pair", pair);
        assert_eq!(says(&mut ui, text), expected, "{row}");
    }
}

#[test]
fn a_message_is_markup_only_in_a_label_that_allows_it() {
    assert_eq!(translated(r#"text="@{loud}""#).letters(), "[color=#f00]안녕[/color]");
    let mut ui = translated(r#"text="@{loud}" markup="true""#);
    ui.set_language("en");
    assert_eq!((ui.letters(), colors(&ui.picture().unwrap())), ("Hello".into(), vec![BLACK, RED]));
}

#[test]
fn an_argument_of_a_message_is_never_markup() {
    let mut ui = translated(r#"markup="true""#);
    for trick in TRICKS {
        assert_eq!(says(&mut ui, Text::message("bare").arg("name", trick)), shown(trick));
        for id in ["channel", "nested", "number", "chosen"] {
            let found = says(&mut ui, Text::message(id).arg("name", trick));
            assert_eq!(found, format!("[{}]", shown(trick)), "{id}");
        }
    }
}

#[test]
fn a_message_that_a_language_lacks_comes_from_another_or_shows_its_id() {
    let mut ui = translated("");
    ui.set_language("en");
    assert_eq!(says(&mut ui, Text::message("only-korean")), "한국어만");
    assert_eq!(says(&mut ui, Text::message("nowhere")), "nowhere");
}

#[test]
fn a_layout_is_refused_for_a_message_that_any_language_lacks() {
    for (id, expected) in [("helo", "`hello`"), ("only-korean", "`en`")] {
        let error = error_of(&format!(r#"{MESSAGES}<label text="@{{{id}}}"/>"#), &files());
        assert!(error.contains(expected), "{error}");
    }
    let broken = [("ko.ftl", "a = 가\nb = { 나\n".into())];
    let error = error_of(r#"<messages lang="ko" src="ko.ftl"/>"#, &broken);
    assert!(error.contains("ko.ftl:2:"), "{error}");
}

#[test]
fn check_reads_the_text_of_every_language() {
    let body = r#"<label text="@{odd}"/><label y="20" width="30" text="@{hello}"/>"#;
    let mut ui = ui_with(&format!("<layout>{MESSAGES}{body}</layout>"), &files());
    let found = ui.check("test.xml").to_string();
    assert!(found.contains("U+10348") && found.contains("too wide for its box in `en`"), "{found}");
    assert_eq!(ui.language(), "ko");
}
