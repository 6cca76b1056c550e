//! `<tabs>` and the `<tab>` pages inside it.

use crate::Attributes;
use crate::draw::Painter;
use crate::geometry::{Edges, Point, Rect, Size};
use crate::input::{Key, PointerButton};
use crate::text::{Align, Lettering, Text, TextBlock, Wrap};
use crate::tree::{Context, Description, Edit, Event, Handle, Press, Traits, Tree, View, Widget};
use crate::widgets::Part;

const HEADER: Size = Size::new(0, 20);
const SIDE: i32 = 10;

/// Shows one of its `<tab>`s at a time, under a strip of their titles. Left and Right turn them.
#[derive(Default, Attributes)]
pub struct Tabs {
    /// The number of the page that shows, from 0.
    #[attribute(range(0, 1e6))]
    selected: i32,
    /// The header of each page.
    #[attribute(part)]
    tab: Part,
    /// The header of the page that shows.
    #[attribute(part)]
    current: Part,
    pages: usize,
}

/// One page of a `<tabs>`.
#[derive(Default, Attributes)]
pub struct Tab {
    /// What its header says.
    #[attribute]
    title: Text,
    block: TextBlock,
}

impl Tabs {
    /// The number of the page that shows.
    pub fn selected(&self) -> usize {
        (self.selected as usize).min(self.pages.saturating_sub(1))
    }

    /// Each page, with where its header is.
    fn headers<'a>(
        &self,
        view: &'a View<'_>,
    ) -> impl Iterator<Item = (Handle<Tab>, &'a Tab, Rect)> + use<'a> {
        let (height, tree): (i32, &'a Tree) = (self.tab.size_or(HEADER).height, view);
        let pages = tree
            .children(view.handle())
            .iter()
            .filter_map(|page| Some((page.cast(), tree.get(page.cast::<Tab>())?)));
        pages.scan(0, move |x, (handle, page)| {
            let header = Rect::new(*x, 0, page.block.size().width + 2 * SIDE, height);
            *x = header.right() + 1;
            Some((handle, page, header))
        })
    }
}

impl Widget for Tabs {
    const TAG: &'static str = "tabs";
    const TRAITS: Traits = Traits::CONTROL;
    /// The number of the page that the player turned to.
    type Action = usize;

    fn update(&mut self, cx: &mut Context<'_, Self>) {
        let pages: Vec<_> = self.headers(&cx.view()).map(|(page, ..)| page).collect();
        self.pages = pages.len();
        if self.selected as usize != self.selected() {
            cx.problem(
                "selected",
                format!("there are only {} <tab>s, numbered from 0", pages.len()),
            );
        }
        for (number, page) in pages.into_iter().enumerate() {
            cx.edit(page).set_visible(number == self.selected());
        }
        cx.set_inset(Edges { top: self.tab.size_or(HEADER).height, ..Edges::ZERO });
    }

    fn event(&mut self, event: &Event, cx: &mut Context<'_, Self>) -> bool {
        let view = cx.view();
        let enabled = || {
            let headers = self.headers(&view).enumerate();
            headers.filter(|(_, (page, ..))| Tree::style(&view, *page).enabled)
        };
        let (numbers, now) = (|| enabled().map(|(number, _)| number), self.selected());
        let turned = match *event {
            Event::Press(Press { at, button: PointerButton::Left, .. }) => {
                enabled().find(|(_, (.., header))| header.contains(at)).map(|(number, _)| number)
            }
            Event::Key(press) if view.has_focus() && press.is(Key::Left) => {
                numbers().take_while(|number| *number < now).last().or(numbers().last())
            }
            Event::Key(press) if view.has_focus() && press.is(Key::Right) => {
                numbers().find(|number| *number > now).or(numbers().next())
            }
            _ => None,
        };
        if let Some(number) = turned.filter(|number| *number != self.selected()) {
            self.selected = number as i32;
            cx.emit(number);
            cx.request_update();
        }
        turned.is_some()
    }

    fn measure(&mut self, _: Option<i32>, view: &View<'_>) -> Size {
        Size::new(self.headers(view).last().map_or(0, |(.., header)| header.right()), 0)
    }

    fn paint(&mut self, painter: &mut Painter<'_>, view: &View<'_>) {
        for (number, (handle, page, header)) in self.headers(view).enumerate() {
            let is_current = number == self.selected();
            if is_current { &self.current } else { &self.tab }.paint(painter, header);
            let resting = if Tree::style(view, handle).enabled { 0.65 } else { 0.3 };
            let color = view.lettering().color.faded(if is_current { 1.0 } else { resting });
            let line = header.centered(page.block.size()).moved(Point::new(0, -1));
            page.block.paint(
                painter,
                line,
                &Lettering { color, align: Align::Left, ..*view.lettering() },
                view.assets(),
            );
        }
    }

    fn describe(&self) -> Description {
        Description::value(self.selected() as f64)
    }

    fn describe_action(&self, number: &usize) -> Option<(&'static str, Option<String>)> {
        Some(("selected", Some(number.to_string())))
    }
}

impl Edit<'_, Tabs> {
    /// Turns to a page.
    pub fn select(&mut self, number: usize) {
        self.set(Tabs::SELECTED, number.try_into().unwrap_or(i32::MAX));
    }
}

impl Tree {
    /// The page that the player turned to in this frame.
    pub fn turned(&self, tabs: Handle<Tabs>) -> Option<usize> {
        self.actions(tabs).last().copied()
    }
}

impl Widget for Tab {
    const TAG: &'static str = "tab";
    type Action = ();

    fn update(&mut self, cx: &mut Context<'_, Self>) {
        cx.resolve(&mut self.title, false, "title");
        cx.set_text(&mut self.block, &self.title, Wrap::None, "title");
        self.block.fit(None);
        cx.update_parent::<Tabs>();
    }
}
