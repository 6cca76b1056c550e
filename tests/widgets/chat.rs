//! The chat log, and an input's history.

use std::ops::Range;

use dotori::Harness;
use dotori::prelude::*;

use crate::stage::*;
use crate::support::heap::growth_during;

fn chat(attributes: &str) -> (Harness, Handle<Chat>) {
    let ui = open(&format!(
        r##"<chat name="C" width="200" height="80" padding="0" fill="#000" {attributes}/>"##
    ));
    let chat = ui.the("C");
    (ui, chat)
}

fn say(ui: &mut Harness, chat: Handle<Chat>, numbers: Range<usize>) {
    numbers
        .for_each(|number| ui.edit(chat).push("all", format!("다람쥐: 도토리 {number}개 팝니다")));
    ui.act("wait 1");
}

/// The pixels of the text, without the scroll bar.
fn text(ui: &mut Harness) -> Vec<[u8; 4]> {
    let picture = ui.shot(200, 80);
    (0..180 * 80).map(|at| picture.at(at % 180, at / 180)).collect()
}

#[test]
fn it_follows_new_messages() {
    let ((mut long, first), (mut short, second)) = (chat(""), chat(""));
    say(&mut long, first, 0..50);
    say(&mut long, first, 50..100);
    say(&mut short, second, 90..100);
    assert!(text(&mut long) == text(&mut short) && text(&mut long).iter().any(|at| *at != BLACK));
}

#[test]
fn scrolled_up_it_keeps_still_even_as_old_messages_go() {
    for (up, down) in [
        ("move C; wheel -2", "wheel 99"),
        ("key tab; key pageup", "key end"),
        ("down 196,75; move 196,60; up 196,60", "click 196,79; wheel 99"),
    ] {
        let (mut ui, chat) = chat(r#"history="100""#);
        say(&mut ui, chat, 0..100);
        ui.act(up);
        let before = text(&mut ui);
        say(&mut ui, chat, 100..130);
        assert!(text(&mut ui) == before && !ui[chat].is_following(), "{up}");
        ui.act(down);
        let bottom = text(&mut ui);
        say(&mut ui, chat, 130..131);
        assert!(text(&mut ui) != bottom && ui[chat].is_following(), "{down}");
    }
}

#[test]
fn its_history_is_bounded_and_so_is_its_memory() {
    let (mut ui, chat) = chat(r#"history="10000""#);
    let full = growth_during(|| (0..100).for_each(|n| say(&mut ui, chat, n * 100..n * 100 + 100)));
    assert!((400_000..4 << 20).contains(&full), "10,000 messages take {full} bytes");
    let more = growth_during(|| say(&mut ui, chat, 10_000..30_000));
    assert!(more < full / 10, "it grew by {more} bytes past its history");
    assert_eq!(ui[chat].messages().count(), 10_000);
    assert!(ui[chat].messages().next().unwrap().contains(" 20000개"));
}

#[test]
fn a_huge_message_is_cut_and_its_memory_freed() {
    let (mut ui, chat) = chat("");
    let growth = growth_during(|| ui.edit(chat).push("all", "가".repeat(1_000_000)));
    assert!(growth < 100_000, "{growth} bytes");
    assert!(ui[chat].messages().next().unwrap().len() <= 4096);
}

#[test]
fn channels_are_coloured_and_filtered() {
    let (mut ui, chat) = chat(r##"channel-colors="party:#0f0 system:#f00""##);
    for channel in ["party", "system", "all"] {
        ui.edit(chat).push(channel, channel);
    }
    for (show, expected) in
        [("party all", &["party", "all"][..]), ("guild", &[]), ("", &["party", "system", "all"])]
    {
        ui.edit(chat).show(show);
        let pixels = text(&mut ui);
        assert_eq!(ui[chat].messages().collect::<Vec<_>>(), expected);
        assert_eq!(pixels.contains(&GREEN), expected.contains(&"party"));
        assert_eq!(pixels.contains(&RED), expected.contains(&"system"));
    }
}

#[test]
fn the_games_links_are_clicked_and_a_players_text_is_never_one() {
    let (mut ui, chat) = chat("");
    ui.edit(chat).push("all", Text::markup("[link=sword]나무 검[/link] 팝니다"));
    ui.act("click 10,73; click 150,73");
    assert_eq!(ui.events(), ["C link-hovered sword", "C link-clicked sword"]);
    ui.edit(chat).push("all", "[link=scam]나무 검[/link]");
    ui.act("click 10,73");
    assert_eq!(ui.events(), [""; 0]);
    assert_eq!(ui[chat].messages().last(), Some("[link=scam]나무 검[/link]"));
}

#[test]
fn up_and_down_bring_back_the_last_lines_and_the_draft() {
    let mut ui = open(r#"<input name="I" history="2"/>"#);
    let input = ui.the::<Input>("I");
    ui.act_with("click I; keys a; key enter; keys b; key enter; keys c; key enter; keys d", |ui| {
        if ui.submitted(input).is_some() {
            ui.edit(input).take_text();
        }
    });
    for (key, line) in [("up", "c"), ("up", "b"), ("up", "b"), ("down", "c"), ("down", "d")] {
        ui.act(&format!("key {key}"));
        assert_eq!(ui[input].text(), line);
    }
}
