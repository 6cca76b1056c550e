//! `<chat>`: a log of messages, of which only those in sight are ever set in lines.

use std::collections::VecDeque;

use smol_str::SmolStr;

use crate::Attributes;
use crate::attribute::{Reading, Syntax, Value};
use crate::color::Color;
use crate::draw::Painter;
use crate::geometry::{Edges, Point, Rect, Size};
use crate::text::{Lettering, Text, TextBlock, Wrap};
use crate::tree::{Context, Description, Edit, Event, Traits, View, Widget};
use crate::widgets::links::{LabelAction, Links};
use crate::widgets::{Part, Scrollbar, Viewport};

/// What a message is cut to, so that no one sender can fill the memory.
const LONGEST_MESSAGE: usize = 4096;

/// A log that follows new messages unless the player has scrolled up. It reports links as a label
/// does.
#[derive(Attributes)]
pub struct Chat {
    /// How many messages it keeps.
    #[attribute(range(1, 1e6))]
    history: i32,
    /// The channels that it shows, with spaces between; all of them if none is given.
    #[attribute]
    show: SmolStr,
    /// The colour of each channel's text.
    #[attribute(paint)]
    channel_colors: ChannelColors,
    /// The strip that the thumb runs along.
    #[attribute(part)]
    track: Part,
    /// The thumb.
    #[attribute(part)]
    thumb: Part,
    messages: VecDeque<(SmolStr, Text)>,
    /// The number of the oldest message; each that ever comes has the next.
    oldest: u64,
    /// The numbers of the messages that show, which are the viewport's lines.
    shown: VecDeque<u64>,
    /// What `shown` and `blocks` were made for: the filter, the lettering and the language.
    made_for: Option<(SmolStr, Lettering, u32)>,
    /// The messages that were last in sight, set in lines.
    blocks: Vec<(u64, TextBlock)>,
    spare_block: TextBlock,
    viewport: Viewport,
    is_following: bool,
    bar: Scrollbar,
    links: Links,
}

/// The value of a chat's `channel-colors`.
#[derive(Clone, Default, PartialEq)]
pub struct ChannelColors(Vec<(SmolStr, Color)>);

impl Value for ChannelColors {
    const SYNTAX: Syntax = Syntax::Form("channels and colours: `system:#ffd460 party:#8ed4f0`");

    fn parse(text: &str, _: &mut Reading<'_>) -> Result<Self, String> {
        let entry = |entry: &str| {
            let (channel, color) = entry
                .split_once(':')
                .ok_or("expected channels and colours, like `system:#ffd460`")?;
            Ok((channel.into(), color.parse()?))
        };
        text.split_whitespace().map(entry).collect::<Result<_, String>>().map(Self)
    }
}

impl Default for Chat {
    fn default() -> Self {
        Self {
            history: 1000,
            show: SmolStr::default(),
            channel_colors: ChannelColors::default(),
            track: Part::default(),
            thumb: Part::default(),
            messages: VecDeque::new(),
            oldest: 0,
            shown: VecDeque::new(),
            made_for: None,
            blocks: Vec::new(),
            spare_block: TextBlock::default(),
            viewport: Viewport::default(),
            is_following: true,
            bar: Scrollbar::default(),
            links: Links::default(),
        }
    }
}

impl Chat {
    /// The messages that it shows, oldest first, without their markup.
    pub fn messages(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.shown.iter().map(|number| self.message(*number).1.as_str())
    }

    /// Whether it is at the bottom, and so follows new messages.
    pub fn is_following(&self) -> bool {
        self.is_following
    }

    fn message(&self, number: u64) -> &(SmolStr, Text) {
        &self.messages[(number - self.oldest) as usize]
    }

    fn shows(&self, channel: &str) -> bool {
        self.show.is_empty() || self.show.split_whitespace().any(|shown| shown == channel)
    }

    fn forget_old_messages(&mut self) {
        while self.messages.len() > self.history as usize {
            self.messages.pop_front();
            if self.shown.pop_front_if(|number| *number == self.oldest).is_some() {
                self.viewport.first = self.viewport.first.saturating_sub(1);
            }
            self.oldest += 1;
        }
    }

    /// Settles the viewport, and leaves in `blocks` the messages in sight, in order.
    fn settle(&mut self, view: &View<'_>) {
        let (content, spacing) = (view.content(), view.lettering().line_spacing);
        let mut viewport = if self.is_following { Viewport::END } else { self.viewport };
        self.bar.span = viewport.settle(self.shown.len(), content.height + spacing, |line| {
            let number = self.shown[line];
            let place = self
                .blocks
                .binary_search_by_key(&number, |(known, _)| *known)
                .unwrap_or_else(|place| {
                    let mut block = std::mem::take(&mut self.spare_block);
                    block.set(&self.message(number).1, view.lettering(), Wrap::Word, view.assets());
                    self.blocks.insert(place, (number, block));
                    place
                });
            self.blocks[place].1.fit(Some(content.width)).height + spacing
        });
        let in_sight = self.shown.range(viewport.first..viewport.first + viewport.shown);
        let (first, last) = (in_sight.clone().next().copied(), in_sight.last().copied());
        for (_, block) in
            self.blocks.extract_if(.., |(number, _)| Some(*number) < first || Some(*number) > last)
        {
            self.spare_block = block;
        }
        self.viewport = viewport;
        self.is_following = self.bar.span.is_none_or(|[position, _]| position >= 1.0);
    }

    /// Each message in sight, with its box. A log that is not yet full stands on its bottom edge.
    fn placed(&self, view: &View<'_>) -> impl Iterator<Item = (u64, &TextBlock, Rect)> {
        let (content, spacing) = (view.content(), view.lettering().line_spacing);
        let height = move |(_, block): &(u64, TextBlock)| block.size().height + spacing;
        let slack = (content.height + spacing - self.blocks.iter().map(height).sum::<i32>()).max(0);
        self.blocks.iter().scan(content.y + slack - self.viewport.offset, move |y, entry| {
            let rect = Rect { y: *y, height: entry.1.size().height, ..content };
            *y += height(entry);
            Some((entry.0, &entry.1, rect))
        })
    }

    fn link_at(&self, point: Point, view: &View<'_>) -> Option<SmolStr> {
        let (_, block, rect) = self.placed(view).find(|(.., rect)| rect.contains(point))?;
        block.link_at(point - rect.origin(), rect.width, view.lettering().align).map(SmolStr::from)
    }
}

impl Widget for Chat {
    const TAG: &'static str = "chat";
    const TRAITS: Traits = Traits::CONTROL;
    type Action = LabelAction;

    fn update(&mut self, cx: &mut Context<'_, Self>) {
        self.forget_old_messages();
        cx.set_inset(Scrollbar::inset(&self.thumb));
        let wanted = Some((self.show.clone(), *cx.view().lettering(), cx.assets().revision()));
        if self.made_for == wanted {
            return;
        }
        self.is_following |= self.made_for.as_ref().is_none_or(|(show, ..)| *show != self.show);
        self.made_for = wanted;
        self.blocks.clear();
        self.messages.iter_mut().for_each(|(_, text)| cx.resolve(text, true, ""));
        let numbered = (self.oldest..).zip(&self.messages);
        self.shown = numbered
            .filter(|(_, (channel, _))| self.shows(channel))
            .map(|(number, _)| number)
            .collect();
    }

    fn event(&mut self, event: &Event, cx: &mut Context<'_, Self>) -> bool {
        self.settle(&cx.view());
        if let Some(scrolled) = self.bar.event(event, &self.thumb, &cx.view()) {
            self.viewport.scroll(scrolled, self.shown.len(), cx.view().content().height);
            self.is_following = false;
            self.settle(&cx.view());
            cx.repaint();
            return true;
        }
        let link = event.point().and_then(|point| self.link_at(point, &cx.view()));
        self.links.event(event, link, cx)
    }

    fn measure(&mut self, _: Option<i32>, _: &View<'_>) -> Size {
        Size::new(240, 96)
    }

    fn paint(&mut self, painter: &mut Painter<'_>, view: &View<'_>) {
        self.settle(view);
        painter.clipped(view.content().inset(Edges { left: -1, ..Edges::ZERO }), |painter| {
            for (number, block, rect) in self.placed(view) {
                let color = self
                    .channel_colors
                    .0
                    .iter()
                    .find(|(channel, _)| *channel == self.message(number).0);
                let lettering = Lettering {
                    color: color.map_or(view.lettering().color, |(_, color)| *color),
                    ..*view.lettering()
                };
                block.paint(painter, rect, &lettering, view.assets());
            }
        });
        self.bar.paint(&self.track, &self.thumb, painter, view);
    }

    fn describe(&self) -> Description {
        let mut newest: Vec<_> = self.messages().rev().take(20).collect();
        newest.reverse();
        Description {
            value: Some(self.shown.len() as f64),
            ..Description::text(&newest.join("\n"))
        }
    }

    fn describe_action(&self, action: &LabelAction) -> Option<(&'static str, Option<String>)> {
        action.describe()
    }
}

impl Edit<'_, Chat> {
    /// Adds a message on a channel. A string is shown as it is, never read as markup.
    pub fn push(&mut self, channel: &str, message: impl Into<Text>) {
        let mut message = message.into();
        self.tree().resolve_text(&mut message, true);
        message.truncate(LONGEST_MESSAGE);
        self.tree().restyle();
        self.update(|chat| {
            chat.shown
                .extend(chat.shows(channel).then_some(chat.oldest + chat.messages.len() as u64));
            chat.messages.push_back((channel.into(), message));
            chat.forget_old_messages();
        });
    }

    /// Shows only these channels, given with spaces between; all of them if there are none.
    pub fn show(&mut self, channels: &str) {
        self.set(Chat::SHOW, channels.into());
    }
}
