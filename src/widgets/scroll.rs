//! `<scroll>`: a view onto children that are taller than it.

use crate::Attributes;
use crate::draw::Painter;
use crate::geometry::{Edges, Point, Rect};
use crate::tree::{Context, Description, Edit, Event, Traits, View, Widget};
use crate::widgets::{Part, Scrollbar, Scrolled};

/// Shows children that are taller than it, with a bar, the wheel and the keys to scroll them.
#[derive(Default, Attributes)]
pub struct Scroll {
    /// How many pixels of its content are above the view.
    #[attribute(range(0, 1e6))]
    offset: i32,
    /// The strip that the thumb runs along.
    #[attribute(part)]
    track: Part,
    /// The thumb.
    #[attribute(part)]
    thumb: Part,
    bar: Scrollbar,
}

impl Scroll {
    /// How many pixels of its content are above the view.
    pub fn offset(&self) -> i32 {
        self.offset
    }
}

/// Scrolls a widget's real children for an event, and says whether it took it.
pub(super) fn scroll_children<W: Widget>(
    event: &Event,
    offset: &mut i32,
    bar: &mut Scrollbar,
    thumb: &Part,
    cx: &mut Context<'_, W>,
) -> bool {
    let view = cx.view();
    let (height, extent) = (view.bounds().height, view.extent().height);
    let reach = (extent - height).max(0);
    let scrolled = bar.event(event, thumb, &view);
    *offset = match (scrolled, event) {
        (Some(Scrolled::By(pixels)), _) => offset.saturating_add(pixels),
        (Some(Scrolled::To(share)), _) => (share * reach as f32).round() as i32,
        (None, Event::Reveal(rect)) => {
            *offset + rect.y - rect.kept_in(Rect { width: rect.right(), ..view.bounds() }).y
        }
        (None, Event::Resized) => *offset,
        _ => return false,
    };
    *offset = (*offset).clamp(0, reach);
    let span = (reach > 0).then(|| [*offset as f32 / reach as f32, height as f32 / extent as f32]);
    if std::mem::replace(&mut bar.span, span) != span {
        cx.repaint();
    }
    cx.scroll_to(Point::new(0, *offset));
    cx.set_inset(if reach > 0 { Scrollbar::inset(thumb) } else { Edges::ZERO });
    scrolled.is_some()
}

impl Widget for Scroll {
    const TAG: &'static str = "scroll";
    const TRAITS: Traits =
        Traits { takes_pointer: true, scrolls: true, watches_size: true, ..Traits::NONE };
    type Action = ();

    fn update(&mut self, cx: &mut Context<'_, Self>) {
        cx.request_layout();
    }

    fn event(&mut self, event: &Event, cx: &mut Context<'_, Self>) -> bool {
        let taken = scroll_children(event, &mut self.offset, &mut self.bar, &self.thumb, cx);
        cx.set_takes_focus(self.bar.span.is_some());
        taken
    }

    fn paint(&mut self, painter: &mut Painter<'_>, view: &View<'_>) {
        self.bar.paint(&self.track, &self.thumb, painter, view);
    }

    fn describe(&self) -> Description {
        Description::value(self.offset)
    }
}

impl Edit<'_, Scroll> {
    /// Scrolls so that this many pixels are above the view, or as near as it can.
    pub fn scroll_to(&mut self, offset: i32) {
        self.update(|scroll| scroll.offset = offset);
    }
}
