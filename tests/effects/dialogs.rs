//! Alerts, confirmations, prompts, toasts and tooltips.

use dotori::{Answer, Dialog, Error, Harness, Label, Rect, Ui};

use crate::check::*;
use crate::support::{Probe, open};

/// Every answer that the game hears while a script plays and the dialog closes.
fn answers(ui: &mut Harness, dialog: Dialog, script: &str) -> Vec<Answer> {
    let mut heard = Vec::new();
    let script = format!("wait 500\n{script}\nwait 500").parse().unwrap();
    ui.play(script, |ui| heard.extend(ui.answer(dialog).cloned())).unwrap();
    heard
}

fn message(ui: &Ui, component: &str) -> Option<String> {
    Some(ui[ui.find::<Label>(&format!("{component}/Message")).ok()?].text().to_owned())
}

#[test]
fn each_dialog_answers_once_and_leaves_nothing_behind() {
    type Ask = fn(&mut Ui, &'static str) -> Result<Dialog, Error>;
    let accepted = |text: &str| Answer::Accepted(text.into());
    let cases: [(Ask, _, _); 9] = [
        (Ui::alert, "click Alert/Ok", accepted("")),
        (Ui::alert, "key enter", accepted("")),
        (Ui::alert, "key escape", Answer::Cancelled),
        (Ui::confirm, "click Confirm/Ok", accepted("")),
        (Ui::confirm, "click Confirm/Cancel", Answer::Cancelled),
        (Ui::confirm, "close Confirm", Answer::Cancelled),
        (Ui::prompt, "keys abc\nclick Prompt/Ok", accepted("abc")),
        (Ui::prompt, "key hangul\nkeys gksrmf\nkey enter", accepted("한글")),
        (Ui::prompt, "keys abc\nkey escape", Answer::Cancelled),
    ];
    for (ask, script, expected) in cases {
        let mut ui = open(r#"<button name="Under" text="under"/>"#);
        ui.steps("key tab");
        let before = ui.shot(300, 200);
        let dialog = ask(&mut ui, "Really?").unwrap();
        assert_eq!(answers(&mut ui, dialog, script), [expected], "{script}");
        assert!(!ui.contains(dialog.popup()), "{script}");
        assert_eq!(ui.focused(), Some(ui.at("Under")), "{script}");
        assert_same(script, &ui.shot(300, 200), &before);
    }
}

#[test]
fn a_double_click_on_a_dialogs_button_leaves_the_focus_where_it_went_back_to() {
    let mut ui = open(r#"<input name="Under"/>"#);
    ui.steps("key tab");
    ui.alert("Really?").unwrap();
    ui.steps("wait 500\nclick Alert/Ok\nclick Alert/Ok\nwait 500");
    assert_eq!(ui.focused(), Some(ui.at("Under")));
}

#[test]
fn a_message_is_plain_text_and_a_long_one_leaves_the_button_on_the_screen() {
    let mut ui = open("");
    let text = "[b]@{x} ${y} ".repeat(400);
    let dialog = ui.alert(text.as_str()).unwrap();
    ui.steps("wait 500");
    assert_eq!(message(&ui, "Alert"), Some(text));
    assert!(Rect::new(0, 0, 800, 600).encloses(ui.rect(ui.at("Alert/Ok"))));
    assert_eq!(answers(&mut ui, dialog, "click Alert/Ok").len(), 1);
}

#[test]
fn a_double_click_answers_once_and_does_not_reach_the_game() {
    let mut ui = open("");
    let dialog = ui.confirm("Really?").unwrap();
    assert_eq!(answers(&mut ui, dialog, "click Confirm/Ok\nclick Confirm/Ok").len(), 1);
    assert_eq!(ui.events(), ["Confirm/Ok clicked"]);
}

#[test]
fn stacked_dialogs_are_answered_from_the_top() {
    let mut ui = open("");
    let [first, second] = ["first", "second"].map(|text| ui.confirm(text).unwrap());
    assert_eq!(answers(&mut ui, second, "key escape"), [Answer::Cancelled]);
    assert_eq!(message(&ui, "Confirm").as_deref(), Some("first"));
    assert_eq!(answers(&mut ui, first, "key enter"), [Answer::Accepted(String::new())]);
}

#[test]
fn a_layout_replaces_a_dialog_with_its_own_component() {
    let mut ui = open(
        r##"<component name="Alert">
          <popup width="40" height="30" padding="0" fill="#f00" border="0" radius="0">
            <group name="Body"><label name="Message"/><button name="Ok" opacity="0"/></group>
          </popup>
        </component>
        <component name="Confirm"><popup><label name="Message"/></popup></component>"##,
    );
    let dialog = ui.alert("").unwrap();
    ui.steps("wait 500");
    assert_eq!(count(&ui.shot(60, 60), RED), 40 * 30);
    assert_eq!(answers(&mut ui, dialog, "click Alert/Body/Ok").len(), 1);
    assert!(ui.confirm("").unwrap_err().to_string().contains("Ok"));
    assert_eq!(count(&ui.shot(60, 60), BLACK), 60 * 60);
}

#[test]
fn toasts_show_one_at_a_time_in_order_and_go_away() {
    let mut ui = open("");
    ["하나", "둘", "셋"].into_iter().for_each(|text| ui.toast(text));
    let mut seen = Vec::new();
    ui.play("wait 10000".parse().unwrap(), |ui| seen.extend(message(ui, "Toast"))).unwrap();
    seen.dedup();
    assert_eq!(seen, ["하나", "둘", "셋"]);
    assert_eq!(count(&ui.shot(200, 200), BLACK), 200 * 200);
}

#[test]
fn a_toast_takes_neither_the_pointer_nor_the_keyboard() {
    let mut ui = open(r#"<input name="Chat"/>"#);
    ui.steps("click Chat");
    ui.toast("hello");
    ui.steps("wait 500\nkeys a");
    assert_eq!(ui.widget("Chat").own.text.as_deref(), Some("a"));
    ui.steps("click Toast");
    assert!(ui.events().contains(&"- pointer-down".into()));
}

#[test]
fn a_tooltip_is_wholly_on_the_screen_and_not_under_the_pointer() {
    let mut ui = open(
        r##"<component name="Tooltip">
          <popup width="200" height="100" fill="#f00" border="0" radius="0" modal="false" hit="ghost">
            <label name="Message" color="#f00"/>
          </popup>
        </component>
        <group anchor="fill" hit="box" tooltip="tip"/>"##,
    );
    for (x, y) in [(795, 595), (0, 0), (799, 0), (0, 599)] {
        ui.steps(&format!("move {x},{y}\nwait 1500"));
        let picture = ui.shot(800, 600);
        assert_eq!(count(&picture, RED), 200 * 100, "at {x}, {y}");
        assert_eq!(rgb(picture.at(x, y)), BLACK);
    }
}

#[test]
fn a_tooltip_waits_and_goes_on_a_press_or_with_its_widget() {
    for ending in ["move 300,300", "down B", "set B visible false", "open Modal"] {
        let mut ui = open(r#"<button name="B" text="b" tooltip="도움말"/><popup name="Modal"/>"#);
        ui.steps("move B\nwait 100");
        assert_eq!(message(&ui, "Tooltip"), None);
        ui.steps("wait 1400");
        assert_eq!(message(&ui, "Tooltip").as_deref(), Some("도움말"));
        ui.steps(&format!("{ending}\nwait 50"));
        assert_eq!(message(&ui, "Tooltip"), None, "{ending}");
    }
}
