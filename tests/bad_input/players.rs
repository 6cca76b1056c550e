//! Another player's text, in every place where a game might show it.

use dotori::prelude::*;
use dotori::{Harness, Size};

use crate::support::heap::growth_during;
use crate::support::{Probe, open_with, png};
use crate::{each, pairs};

/// All the text is green, so that any other colour in a picture came from markup.
const BODY: &str = "<messages lang='ko' src='ko.ftl'/>
    <group color='#0f0' flow='column' width='150'>
        <label name='Label' markup='true'/>
        <label name='Wrapped' markup='true' wrap='word' max-height='32' ellipsis='true'/>
        <chat name='Chat' height='48' fill='none' border='0' track-fill='none' thumb-fill='none'/>
    </group>
    <world name='World'><pin name='Pin' x='80' y='90'>
        <label name='Tag' markup='true' anchor='bottom' color='#0f0' outline='#000'/>
    </pin></world>
    <group x='400' flow='column'>
        <input name='Input'/><input name='Short' max-length='12' password='true'/>
        <button name='Button' text='b'/><dropdown name='Dropdown'/>
    </group>
    <window name='Window' x='600'/>";
const MESSAGES: &str = r#"said = { $name }{ JOSA($name, "이/가") } 말했다"#;

const PLACES: [&str; 12] = [
    "label", "wrapped", "name tag", "chat", "markup", "message", "tooltip", "input", "button",
    "title", "option", "dialog",
];

const TRICKS: [&str; 7] = [
    "[color=#f00]a[/color][link=x]b[/link][icon=red.png][/b][[",
    "\u{2069}[color=#f00]a[/color]\u{2068}",
    "\u{fdd0}[icon=red.png]\u{fffc}",
    "@{said} ${x} {name} { $name } <label/> &amp; %s",
    "a\0\u{7}\u{8}\u{1b}[31m\u{7f}\u{85}\r\n\tb\u{2028}",
    "\u{202e}a\u{2066}\u{200f}\u{61c}b\u{feff}\u{ffff}\u{10ffff}",
    "\u{301}\u{200d}\u{1100}\u{1100}\u{11a8}👩‍👧🇰",
];

fn town() -> Harness {
    let red = png(8, 8, |_, _| [255, 0, 0, 255]);
    open_with(BODY, &[("ko.ftl", MESSAGES.into()), ("red.png", red)])
}

/// Shows `text` in a place, works the widget, and gives what the widget says.
fn show(ui: &mut Harness, place: &str, text: &str) -> String {
    let label = |ui: &mut Harness, path: &str, text: Text| {
        let label = ui.find::<Label>(path).unwrap();
        ui.edit(label).set_text(text);
        ui.steps("click 9,9");
        ui[label].text().to_owned()
    };
    let [chat, input, short, button, window, dropdown] =
        ["Chat", "Input", "Short", "Button", "Window", "Dropdown"].map(|path| ui.at(path));
    match place {
        "label" => label(ui, "Label", text.into()),
        "wrapped" => label(ui, "Wrapped", text.into()),
        "name tag" => label(ui, "World/Pin/Tag", text.into()),
        "markup" => label(ui, "Label", Text::markup("[b]{name}[/b]").arg("name", text)),
        "message" => label(ui, "Wrapped", Text::message("said").arg("name", text)),
        "chat" => {
            ui.edit(chat.cast::<Chat>()).push(text, text);
            ui.steps("move Chat\nwheel -3\nclick Chat");
            ui[chat.cast::<Chat>()].messages().collect()
        }
        "input" => {
            ui.clipboard().write(text);
            ui.steps("click Short\nkey ctrl+v\nclick Input\nkey ctrl+v\nkey ctrl+left");
            assert!(ui[short.cast::<Input>()].text().len() <= 12 * 64);
            ui[input.cast::<Input>()].text().to_owned()
        }
        "tooltip" => {
            ui.edit(button).set_tooltip(text);
            ui.steps("move Button\nwait 700");
            ui.widget("Tooltip/Message").own.text.unwrap()
        }
        "button" => {
            ui.edit(button.cast::<Button>()).set_text(text);
            ui.steps("click 405,50");
            ui[button.cast::<Button>()].text().to_owned()
        }
        "title" => {
            ui.edit(window.cast::<Window>()).set_title(text);
            ui.steps("down Window\nup 9,300");
            ui.widget("Window").own.text.unwrap()
        }
        "option" => {
            ui.edit(dropdown.cast::<Dropdown>()).set_options([text]);
            ui.activate(dropdown);
            ui.steps("wait 50");
            ui.widget("Dropdown").own.text.unwrap()
        }
        "dialog" => {
            ui.toast(text);
            let dialog = ui.confirm(text).unwrap();
            ui.steps("wait 50");
            ui[ui.find_from::<Label>(dialog.popup(), "**/Message").unwrap()].text().to_owned()
        }
        _ => unreachable!("{place}"),
    }
}

#[test]
fn its_letters_show_as_they_were_sent_and_are_never_a_link() {
    let visible = |text: &str| text.replace(|c: char| !c.is_ascii_graphic(), "");
    each(pairs(&PLACES, &TRICKS), |(place, trick)| {
        let mut ui = town();
        let said = show(&mut ui, place, trick);
        assert!(visible(&said).starts_with(&visible(trick)), "{said:?}");
        assert!(ui.events().iter().all(|event| !event.contains("link")));
    });
}

#[test]
fn it_never_changes_colour_or_brings_in_an_icon() {
    let mut ui = town();
    ui.steps("close Window\nwait 500");
    ui.resize(Size::new(160, 120));
    for (place, trick) in pairs(&PLACES[..6], &TRICKS) {
        show(&mut ui, place, trick);
        let picture = ui.picture().unwrap();
        assert!(picture.rgba().iter().all(|pixel| pixel[0] == 0), "{place}: {trick:?}");
        assert!(picture.rgba().contains(&[0, 255, 0, 255]));
    }
}

/// Shows `unit`, repeated to so many bytes, in no more memory than its length calls for.
fn flood(place: &str, unit: &str, bytes: usize) {
    let (mut ui, text) = (town(), unit.repeat(bytes / unit.len()));
    let mut said = String::new();
    let held = growth_during(|| said = show(&mut ui, place, &text));
    assert!(held < 128 * bytes as isize + (16 << 20), "{held}");
    assert!(said.len() >= if place == "chat" { 4000 } else { text.len() }, "{}", said.len());
}

#[test]
fn thousands_of_marks_flags_brackets_or_line_breaks_go_anywhere() {
    let units = ["\u{301}\u{323}", "🇰", "[b]", "a\n", " "];
    each(pairs(&PLACES, &units), |(place, unit)| flood(place, unit, 12_000));
}

#[test]
fn a_megabyte_goes_anywhere() {
    each(PLACES, |place| flood(place, "다람쥐 쳇바퀴", 1 << 20));
}
