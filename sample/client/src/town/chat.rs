//! Chat through the server, with channels and item links.

use dotori::prelude::*;
use dotori::{Color, Emphasis, Error, LabelAction};
use dotori_server::{ChatLine, Connection};

use crate::town::things::{ITEMS, Thing};

/// What each tab shows.
const CHANNELS: [&str; 3] = ["", "players", "system"];
const NAME_COLOR: Color = Color::hex(0x8ed4f0);
const LINK_COLOR: Color = Color::hex(0xa4d868);

#[derive(Bind)]
#[bind(layout = "../../ui_layouts/town/chat.xml", component = "ChatBox")]
pub struct ChatBox {
    #[bind("Channels")]
    channels: Handle<Tabs>,
    #[bind("Log")]
    log: Handle<Chat>,
    #[bind("Line")]
    line: Handle<Input>,
}

impl ChatBox {
    pub fn frame(&self, ui: &mut Ui, server: &mut Connection) -> Result<(), Error> {
        if ui.submitted(self.line).is_some() {
            server.say(&ui.edit(self.line).take_text());
            ui.clear_focus();
        }
        let tab = ui[self.channels].selected();
        ui.edit(self.log).show(CHANNELS.get(tab).unwrap_or(&""));
        let is_clicked = |item: &&Thing| {
            ui.actions(self.log).any(|action| *action == LabelAction::LinkClicked(item.id.into()))
        };
        if let Some(item) = ITEMS.iter().find(is_clicked) {
            ui.alert(item.about())?;
        }
        Ok(())
    }

    pub fn announce(&self, ui: &mut Ui, news: Text) {
        ui.edit(self.log).push("system", news);
    }

    /// Adds an item to what the player is typing. It travels as `{red_potion}`.
    pub fn link(&self, ui: &mut Ui, item: &Thing) {
        let line = format!("{}{{{}}}", ui[self.line].text(), item.id);
        ui.edit(self.line).set_text(&line);
        ui.focus(self.line);
    }

    /// Logs a line, and gives it without its sender.
    pub fn hear(&self, ui: &mut Ui, ChatLine { sender, text }: &ChatLine) -> Text {
        let mut logged = Text::default();
        logged.push(
            &format!("{sender}: "),
            Emphasis { color: Some(NAME_COLOR), ..Emphasis::default() },
        );
        let logged = with_links(logged, text, ui);
        ui.edit(self.log).push("players", logged);
        with_links(Text::default(), text, ui).as_str().into()
    }
}

/// Appends what a player wrote. It is never markup: only the ids of items become links.
fn with_links(mut text: Text, mut written: &str, ui: &mut Ui) -> Text {
    let first_link = |written: &str| {
        ITEMS
            .iter()
            .filter_map(|item| Some((written.find(&format!("{{{}}}", item.id))?, item)))
            .min_by_key(|(at, _)| *at)
    };
    while let Some((at, item)) = first_link(written) {
        text.push(&written[..at], Emphasis::default());
        let link = Emphasis { color: Some(LINK_COLOR), link: Some(item.id.into()), bold: false };
        text.push(&format!("[{}]", item.spoken(ui)), link);
        written = &written[at + item.id.len() + 2..];
    }
    text.push(written, Emphasis::default());
    text
}
