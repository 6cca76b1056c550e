//! `<list>`: any number of items, at the cost of the rows in sight.

use std::any::Any;
use std::marker::PhantomData;

use crate::Attributes;
use crate::draw::Painter;
use crate::geometry::{Point, Size};
use crate::input::{Key, PointerButton};
use crate::tree::{
    Context, Description, Edit, Event, Flow, Handle, Press, Traits, Tree, View, Widget, WidgetType,
};
use crate::widgets::scroll::scroll_children;
use crate::widgets::{Part, Scrollbar, Viewport};

/// The type of a handle to a `<list>` whose rows are the component of `R`.
/// [`Ui::fill`](crate::Ui::fill) gives it its items.
pub struct List<R = ()>(PhantomData<R>);

impl<R: 'static> WidgetType for List<R> {
    type Widget = ListView;
    const TAG_NAME: Option<&'static str> = Some(ListView::TAG);
}

/// Shows the game's items as rows, or as a grid with `flow="grid"`, making only those in sight.
/// The selected row is `checked`. Children in the layout are sample rows, which only `dotori
/// preview` and `dotori render` show.
#[derive(Default, Attributes)]
pub struct ListView {
    /// The strip that the thumb runs along.
    #[attribute(part)]
    track: Part,
    /// The thumb.
    #[attribute(part)]
    thumb: Part,
    selected: Option<usize>,
    /// How far its sample rows are scrolled.
    sample_offset: i32,
    /// Everything that filling it works with.
    pub(crate) rows: Rows,
}

#[derive(Default)]
pub(crate) struct Rows {
    /// The number of items, once it has been filled.
    pub count: Option<usize>,
    /// Its lines are rows, or rows of a grid.
    pub viewport: Viewport,
    pub bar: Scrollbar,
    /// An item to bring into sight.
    pub wanted: Option<usize>,
    /// Whether `made` is out, being filled.
    pub is_filling: bool,
    /// The items in sight in order, each with its widget and its bound struct.
    pub made: Vec<(usize, Handle, Box<dyn Any>)>,
}

/// What a [`List`] tells the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListAction {
    /// The player selected this item.
    Selected(usize),
    /// The player double-clicked this item, or pressed Enter on it.
    Activated(usize),
}

impl ListView {
    /// The selected item.
    pub fn selected(&self) -> Option<usize> {
        self.selected.filter(|selected| self.rows.count.is_none_or(|count| *selected < count))
    }

    /// The items in one line of a list.
    pub(crate) fn columns(list: Handle, tree: &Tree) -> usize {
        let style = tree.style(list);
        if style.flow == Flow::Grid { style.columns as usize } else { 1 }
    }

    /// The item that a widget is, or is inside of.
    pub(crate) fn item_of(&self, widget: Handle, list: Handle, tree: &Tree) -> Option<usize> {
        let row = std::iter::successors(Some(widget), |widget| tree.parent(*widget))
            .find(|row| tree.parent(*row) == Some(list))?;
        match self.rows.count {
            Some(_) => {
                self.rows.made.iter().find(|(_, made, _)| *made == row).map(|(item, ..)| *item)
            }
            None => tree.children(list).iter().position(|sample| *sample == row),
        }
    }

    fn select(&mut self, item: usize, cx: &mut Context<'_, Self>) {
        self.rows.wanted = Some(item);
        if self.selected.replace(item) != Some(item) {
            cx.emit(ListAction::Selected(item));
            cx.request_update();
        }
    }

    /// The item that a key moves the selection to.
    fn stepped(&self, key: Key, cx: &Context<'_, Self>) -> Option<usize> {
        let last = self.rows.count.unwrap_or(cx.children(cx.handle()).len()).checked_sub(1)?;
        let columns = Self::columns(cx.handle().any(), cx) as isize;
        let step = match key {
            Key::Up => -columns,
            Key::Down => columns,
            Key::Left if columns > 1 => -1,
            Key::Right if columns > 1 => 1,
            Key::Home => return Some(0),
            Key::End => return Some(last),
            _ => return None,
        };
        let from_the_top = (self.rows.viewport.first.saturating_mul(columns as usize)).min(last);
        Some(self.selected().map_or(from_the_top, |item| {
            item.checked_add_signed(step).filter(|to| *to <= last).unwrap_or(item)
        }))
    }
}

impl Widget for ListView {
    const TAG: &'static str = "list";
    const TRAITS: Traits =
        Traits { scrolls: true, sizes_itself: true, watches_size: true, ..Traits::CONTROL };
    type Action = ListAction;

    fn update(&mut self, cx: &mut Context<'_, Self>) {
        if self.rows.is_filling {
            return;
        }
        let own = cx.handle().any();
        for child in cx.children(own).to_vec() {
            match self
                .item_of(child, own, cx)
                .filter(|_| self.rows.count.is_some() || cx.is_preview())
            {
                Some(item) => cx.show_checked(child, self.selected == Some(item)),
                None => cx.remove(child),
            }
        }
    }

    fn event(&mut self, event: &Event, cx: &mut Context<'_, Self>) -> bool {
        let own = cx.handle().any();
        match *event {
            Event::Key(press)
                if cx.view().has_focus()
                    && !press.modifiers.alt
                    && let Some(item) = self.stepped(press.key, cx) =>
            {
                self.select(item, cx)
            }
            Event::Key(press)
                if cx.view().has_focus()
                    && press.is(Key::Enter)
                    && let Some(item) = self.selected() =>
            {
                cx.emit(ListAction::Activated(item));
            }
            Event::Press(Press { button, count, .. })
                if let Some(item) = cx.hovered().and_then(|hit| self.item_of(hit, own, cx)) =>
            {
                self.select(item, cx);
                if (button, count) == (PointerButton::Left, 2) {
                    cx.emit(ListAction::Activated(item));
                }
            }
            // A slot or a button keeps its presses to itself.
            Event::Activated(inside) if let Some(item) = self.item_of(inside, own, cx) => {
                self.select(item, cx)
            }
            Event::Reveal(_) if self.rows.count.is_some() => {
                self.rows.wanted = cx.focused().and_then(|focus| self.item_of(focus, own, cx));
            }
            _ => {
                let Rows { count, viewport, bar, .. } = &mut self.rows;
                let Some(count) = count else {
                    return scroll_children(event, &mut self.sample_offset, bar, &self.thumb, cx);
                };
                let Some(scrolled) = bar.event(event, &self.thumb, &cx.view()) else {
                    return false;
                };
                viewport.scroll(
                    scrolled,
                    count.div_ceil(Self::columns(own, cx)),
                    cx.view().content().height,
                );
            }
        }
        true
    }

    fn measure(&mut self, _: Option<i32>, _: &View<'_>) -> Size {
        Size::new(160, 120)
    }

    fn paint(&mut self, painter: &mut Painter<'_>, view: &View<'_>) {
        self.rows.bar.paint(&self.track, &self.thumb, painter, view);
    }

    fn describe(&self) -> Description {
        self.selected().map(|item| Description::value(item as f64)).unwrap_or_default()
    }

    fn describe_action(&self, action: &ListAction) -> Option<(&'static str, Option<String>)> {
        match action {
            ListAction::Selected(item) => Some(("selected", Some(item.to_string()))),
            ListAction::Activated(item) => Some(("activated", Some(item.to_string()))),
        }
    }
}

impl ListView {
    /// Takes note of the number of items. One that is gone is no longer selected.
    pub(crate) fn start_filling(&mut self, count: usize) {
        let before = self.rows.count.replace(count).unwrap_or(0);
        self.selected = self.selected.filter(|item| !(count..before).contains(item));
        self.rows.is_filling = true;
    }

    /// Shows the rows that filling has made, scrolled to the viewport.
    pub(crate) fn show_rows(&mut self, span: Option<[f32; 2]>, cx: &mut Context<'_, Self>) {
        let own = cx.handle();
        self.rows.is_filling = false;
        cx.order_children(own, self.rows.made.iter().map(|(_, row, _)| *row));
        for (item, row, _) in &self.rows.made {
            cx.show_checked(*row, self.selected == Some(*item));
        }
        cx.scroll_to(Point::new(0, self.rows.viewport.offset));
        cx.set_inset(span.map(|_| Scrollbar::inset(&self.thumb)).unwrap_or_default());
        if std::mem::replace(&mut self.rows.bar.span, span) != span {
            cx.repaint();
        }
    }
}

impl<R: 'static> Edit<'_, List<R>> {
    /// Selects an item and brings it into sight, or selects none.
    pub fn select(&mut self, item: Option<usize>) {
        self.update(|list| (list.selected, list.rows.wanted) = (item, item));
    }

    /// Brings an item into sight.
    pub fn scroll_to(&mut self, item: usize) {
        self.update(|list| list.rows.wanted = Some(item));
    }
}

impl Tree {
    /// The item of a list that the player double-clicked or pressed Enter on in this frame.
    pub fn activated<R: 'static>(&self, list: Handle<List<R>>) -> Option<usize> {
        self.actions(list).find_map(|action| match action {
            ListAction::Activated(item) => Some(*item),
            ListAction::Selected(_) => None,
        })
    }
}
