//! `<label>`: text, plain or rich, shown at once or letter by letter.

use std::hash::BuildHasher;
use std::time::Duration;

use smol_str::SmolStr;

use crate::draw::Painter;
use crate::geometry::{Point, Rect, Size};
use crate::text::{IntoText, Placement, Text, TextBlock, Wrap};
use crate::tree::{Context, Description, Edit, Event, View, Widget};
use crate::widgets::links::{LabelAction, Links};
use crate::{Attributes, Keyword};

/// Where text goes down a box that is taller than it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Keyword)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum VerticalAlign {
    Top,
    Middle,
    Bottom,
}

/// Shows text.
#[derive(Default, Attributes)]
pub struct Label {
    /// What it says.
    #[attribute]
    text: Text,
    /// How text that is too wide goes on.
    #[attribute]
    wrap: Wrap,
    /// Whether text from the layout or a message may have markup. Strings from the game never do.
    #[attribute]
    markup: bool,
    /// Whether text that does not fit ends in `…`.
    #[attribute]
    ellipsis: bool,
    /// Where text goes down its box: at the top if it wraps, and otherwise in the middle.
    #[attribute(paint)]
    valign: Option<VerticalAlign>,
    /// Shows new text letter by letter, so many a second; 0 for all at once.
    #[attribute(range(0, 1e6))]
    reveal: f32,
    block: TextBlock,
    typewriter: Option<Box<Typewriter>>,
    links: Option<Box<Links>>,
}

#[derive(Default)]
struct Typewriter {
    /// Of the text being revealed.
    hash: u64,
    /// When it was first painted.
    started: Option<Duration>,
    is_done: bool,
    /// Whether the game has been told so.
    is_reported: bool,
}

impl Label {
    /// What it says, without markup.
    pub fn text(&self) -> &str {
        self.text.as_str()
    }

    /// Whether all of its text shows.
    pub fn is_revealed(&self) -> bool {
        self.typewriter.as_ref().is_none_or(|typewriter| typewriter.is_done)
    }

    /// The box of the text itself.
    fn text_box(&mut self, view: &View<'_>) -> Rect {
        let content = view.content();
        let slack = content.height - self.block.fit(Some(content.width)).height;
        let usual =
            if self.wrap == Wrap::None { VerticalAlign::Middle } else { VerticalAlign::Top };
        let down = [0, slack >> 1, slack][self.valign.unwrap_or(usual) as usize];
        content.moved(Point::new(
            0,
            if self.ellipsis && slack < -self.block.line_pitch() / 2 { 0 } else { down },
        ))
    }

    fn link_at(&mut self, point: Point, view: &View<'_>) -> Option<SmolStr> {
        let rect = self.text_box(view);
        let (point, align) = (point - rect.origin(), view.lettering().align);
        let shows = self.block.letter_at(point, rect.width, align)? < self.revealed(view.time());
        self.block.link_at(point, rect.width, align).filter(|_| shows).map(SmolStr::from)
    }

    fn unreported(&mut self) -> Option<&mut Typewriter> {
        self.typewriter.as_deref_mut().filter(|typewriter| !typewriter.is_reported)
    }

    fn revealed(&self, now: Duration) -> usize {
        match self.typewriter.as_deref() {
            Some(Typewriter { is_done: false, started, .. }) => {
                ((now - started.unwrap_or(now)).as_secs_f64() * f64::from(self.reveal)) as usize
            }
            _ => usize::MAX,
        }
    }
}

impl Widget for Label {
    const TAG: &'static str = "label";
    type Action = LabelAction;

    fn update(&mut self, cx: &mut Context<'_, Self>) {
        cx.resolve(&mut self.text, self.markup, "text");
        cx.set_text(&mut self.block, &self.text, self.wrap, "text");
        cx.set_wraps(self.wrap != Wrap::None || self.ellipsis);
        cx.set_takes_pointer(self.text.has_links());
        let hash =
            (self.reveal > 0.0).then(|| rustc_hash::FxBuildHasher.hash_one(self.text.as_str()));
        if hash != self.typewriter.as_ref().map(|typewriter| typewriter.hash) {
            self.typewriter =
                hash.map(|hash| Box::new(Typewriter { hash, ..Typewriter::default() }));
        }
    }

    fn event(&mut self, event: &Event, cx: &mut Context<'_, Self>) -> bool {
        if *event == Event::Wake
            && self.revealed(cx.time()) >= self.block.length()
            && let Some(typewriter) = self.unreported()
        {
            (typewriter.is_done, typewriter.is_reported) = (true, true);
            cx.emit(LabelAction::Revealed);
        }
        let link = event.point().and_then(|point| self.link_at(point, &cx.view()));
        self.text.has_links() && self.links.get_or_insert_default().event(event, link, cx)
    }

    fn measure(&mut self, width: Option<i32>, _: &View<'_>) -> Size {
        let size = self.block.fit(width);
        Size::new(
            width.filter(|_| self.ellipsis).map_or(size.width, |width| size.width.min(width)),
            size.height,
        )
    }

    fn paint(&mut self, painter: &mut Painter<'_>, view: &View<'_>) {
        if let Some(typewriter) = self.unreported() {
            typewriter.started.get_or_insert(view.time());
            view.repaint_after(Duration::ZERO);
        }
        let at = Placement {
            rect: self.text_box(view),
            revealed: self.revealed(view.time()),
            ellipsis: self.ellipsis,
        };
        self.block.paint(painter, at, view.lettering(), view.assets());
    }

    fn describe(&self) -> Description {
        Description::text(self.text())
    }

    fn describe_action(&self, action: &LabelAction) -> Option<(&'static str, Option<String>)> {
        action.describe()
    }
}

impl Edit<'_, Label> {
    /// Sets what it says. A string is shown as it is, never read as markup.
    #[inline]
    pub fn set_text(&mut self, text: impl IntoText) {
        self.change(Label::TEXT, |own| text.write_to(own));
    }

    /// Shows the rest of a text that is appearing letter by letter.
    pub fn reveal_all(&mut self) {
        self.update(|label| {
            label.typewriter.iter_mut().for_each(|typewriter| typewriter.is_done = true)
        });
    }
}
