//! Measures and places widgets, in whole pixels.
//!
//! Widths come first, from the content up and then from the parent down; heights follow, as
//! wrapped text needs. Each measurement is kept until something inside the widget changes.

use crate::attribute::Length;
use crate::geometry::{Edges, MAX_EXTENT, Point, Rect, Size};
use crate::tree::{Anchor, Flow, Handle, Job, Style, Tree, View};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Axis {
    Across,
    Down,
}

impl Axis {
    pub fn of(self, size: Size) -> i32 {
        if self == Self::Across { size.width } else { size.height }
    }

    /// The edges before and after.
    pub fn sides(self, edges: Edges) -> [i32; 2] {
        if self == Self::Across { [edges.left, edges.right] } else { [edges.top, edges.bottom] }
    }

    pub fn both(self, edges: Edges) -> i32 {
        self.sides(edges).iter().sum()
    }

    /// The length, its least and its greatest.
    pub fn lengths(self, style: &Style) -> [Length; 3] {
        match self {
            Self::Across => [style.width, style.min_width, style.max_width],
            Self::Down => [style.height, style.min_height, style.max_height],
        }
    }

    /// Where an anchor is along this axis: at the start, in the middle or at the end.
    pub fn spot(self, anchor: Anchor) -> Spot {
        let index = if anchor == Anchor::Fill { 0 } else { anchor as usize };
        [Spot::Start, Spot::Middle, Spot::End]
            [if self == Self::Across { index % 3 } else { index / 3 }]
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spot {
    Start,
    Middle,
    End,
}

impl Spot {
    /// How far in something of `length` with `margin` starts, in `room`.
    pub fn offset(self, room: i32, length: i32, margin: [i32; 2]) -> i32 {
        let slack = room - length - margin[0] - margin[1];
        margin[0] + [0, slack >> 1, slack][self as usize]
    }
}

/// What a parent offers a child along one axis.
#[derive(Clone, Copy, Default)]
pub(super) struct Offer {
    /// The parent's box inside its padding, which percentages are of; unknown while measuring.
    pub whole: Option<i32>,
    /// The room for this child, its margin included.
    pub slot: Option<i32>,
    /// Whether a child with no length of its own fills its slot.
    pub stretch: bool,
}

impl Offer {
    pub fn all(room: i32, stretch: bool) -> Self {
        Self { whole: Some(room), slot: Some(room), stretch }
    }

    fn pixels(self, length: Length) -> Option<i32> {
        match length {
            Length::Auto => None,
            Length::Pixels(pixels) => Some(pixels),
            Length::Percent(percent) => {
                Some((f64::from(self.whole?) * f64::from(percent) / 100.0 + 1e-3) as i32)
            }
        }
    }

    /// Keeps a length between its least and its greatest.
    pub fn limit(self, length: i32, [_, least, greatest]: [Length; 3]) -> i32 {
        let length = self.pixels(greatest).map_or(length, |greatest| length.min(greatest));
        length.max(self.pixels(least).unwrap_or(0)).min(MAX_EXTENT)
    }
}

impl Tree {
    pub(super) fn lay_out(&mut self) {
        if self.dirty.layout.is_empty() {
            return;
        }
        let mut jobs = std::mem::take(&mut self.dirty.layout);
        let handle_of = |(Job::Arrange(handle) | Job::Place(handle)): Job| handle;
        jobs.retain(|job| self.contains(handle_of(*job)));
        // A parent's job often does its children's too.
        jobs.sort_unstable_by_key(|job| self.nodes[handle_of(*job)].depth);
        for job in jobs.drain(..) {
            match job {
                Job::Arrange(handle) if self.nodes[handle].geometry.arranged => continue,
                Job::Arrange(handle) => self.arrange(handle),
                Job::Place(handle) => self.place_alone(handle),
            }
            self.grow_bounds(handle_of(job));
        }
        jobs.shrink_to(1024);
        self.dirty.layout = jobs;
        self.dirty.hover = true;
    }

    /// Measures a widget's content again, and lays out around it only if that has changed.
    pub(super) fn remeasure(&mut self, handle: Handle) {
        let geometry = &mut self.nodes[handle].geometry;
        let (width, height) = (geometry.content_width.take(), geometry.content_height.take());
        let is_same = width.is_none_or(|width| self.content_width(handle) == width)
            && height.is_none_or(|(width, height)| self.content_height(handle, width) == height);
        if !is_same {
            self.replace(handle);
        }
    }

    /// The height that a widget would have in a column of `width`, with its margin.
    pub(crate) fn height_at<W>(&mut self, handle: Handle<W>, width: i32) -> i32 {
        self.settle_widgets();
        let Some(margin) = self.nodes.get(handle).map(|node| node.style.margin) else { return 0 };
        let width = self.length(handle.any(), Axis::Across, Offer::all(width, true), 0);
        self.length(handle.any(), Axis::Down, Offer::default(), width) + margin.down()
    }

    /// A widget's length along an axis. Its height depends on its `width`.
    pub(super) fn length(&mut self, handle: Handle, axis: Axis, offer: Offer, width: i32) -> i32 {
        let style = &self.nodes[handle].style;
        let lengths = axis.lengths(style);
        let slot = offer.slot.map(|slot| slot - axis.both(style.margin));
        let length = match offer.pixels(lengths[0]).or(slot.filter(|_| offer.stretch)) {
            Some(length) => length,
            None if axis == Axis::Down => self.content_height(handle, width),
            None => {
                let wanted = self.content_width(handle);
                // A parent with no width at all is only a point to hang from.
                slot.filter(|slot| *slot > 0 && self.nodes[handle].geometry.shrinks)
                    .map_or(wanted, |slot| wanted.min(slot))
            }
        };
        offer.limit(length, lengths)
    }

    fn content_width(&mut self, handle: Handle) -> i32 {
        if let Some(width) = self.nodes[handle].geometry.content_width {
            return width;
        }
        let width = self.measure(handle, Axis::Across, None);
        let node = &self.nodes[handle];
        let can_shrink = |child: &Handle| {
            let child = &self.nodes[*child];
            child.geometry.shrinks
                && child.presence.shown
                && !matches!(child.style.width, Length::Pixels(_))
        };
        let shrinks = (node.geometry.wraps
            || node.tag.traits.scrolls
            || node.children.iter().any(can_shrink))
            && node.style.skin_size().is_none();
        let geometry = &mut self.nodes[handle].geometry;
        (geometry.content_width, geometry.shrinks) = (Some(width), shrinks);
        width
    }

    fn content_height(&mut self, handle: Handle, width: i32) -> i32 {
        match self.nodes[handle].geometry.content_height {
            Some((known, height)) if known == width => height,
            _ => {
                let height = self.measure(handle, Axis::Down, Some(width));
                self.nodes[handle].geometry.content_height = Some((width, height));
                height
            }
        }
    }

    /// The length that a widget's skin, content and children want.
    fn measure(&mut self, handle: Handle, axis: Axis, width: Option<i32>) -> i32 {
        let node = &self.nodes[handle];
        if let Some(size) = node.style.skin_size() {
            return axis.of(size);
        }
        let frame = node.frame();
        let least =
            node.style.skin.as_ref().map_or(0, |skin| axis.both(node.style.stretch(skin).slice));
        let picture = node.geometry.picture.as_ref().map_or(0, |picture| axis.of(picture.size()));
        let inner_width = width.map(|width| (width - frame.across()).max(0));
        let own = self.with_widget(handle, |widget, tree| {
            widget.measure(inner_width, &View::new(tree, handle))
        });
        let sizes_itself = self.nodes[handle].tag.traits.sizes_itself;
        let children = if sizes_itself { 0 } else { self.measure_children(handle, inner_width) };
        let content = axis.of(own.unwrap_or_default()).max(picture).max(children).min(MAX_EXTENT);
        (content + axis.both(frame)).max(least)
    }

    /// Sizes and places a screen, a floating widget or a child of a free flow.
    fn place_alone(&mut self, handle: Handle) {
        let node = &self.nodes[handle];
        let Some(parent) = node.parent.filter(|_| node.presence.shown) else { return };
        if parent == self.top {
            return self.place_screen(handle);
        }
        let holder = &self.nodes[parent];
        // Otherwise the parent has yet to be laid out, and this comes with it.
        if holder.geometry.arranged {
            let inner = Rect::from(holder.size()).inset(holder.frame());
            self.place_anchored(handle, inner, holder.geometry.definite);
        }
    }

    fn place_screen(&mut self, handle: Handle) {
        let stage =
            self.nodes[handle].rare.as_ref().and_then(|rare| rare.stage).unwrap_or(self.size);
        let fits = |axis: Axis| axis.of(self.size) / axis.of(stage).max(1);
        let zoom = fits(Axis::Across).min(fits(Axis::Down)).clamp(1, 256);
        let shown =
            Rect::from(self.size).centered(Size::new(stage.width * zoom, stage.height * zoom));
        self.nodes[handle].geometry.extra_zoom = (zoom - 1) as u8;
        self.moved(handle);
        self.place(handle, Rect::at(shown.origin(), stage), [true; 2]);
    }

    /// A window that was resized on a larger screen has to keep its grip and its cross in reach.
    fn largest_in_sight(&self, handle: Handle) -> Option<Size> {
        let node = &self.nodes[handle];
        let is_bound =
            node.tag.traits.stays_in_sight && node.pinned.contains(Style::WIDTH.attribute());
        node.parent.filter(|_| is_bound).map(|parent| self.screen_area(parent).size())
    }

    pub(super) fn place_anchored(&mut self, handle: Handle, inner: Rect, definite: [bool; 2]) {
        let Style { anchor, margin, .. } = self.nodes[handle].style;
        let stretch = anchor == Anchor::Fill;
        let most = self.largest_in_sight(handle).unwrap_or(Size::new(MAX_EXTENT, MAX_EXTENT));
        let width = self.length(handle, Axis::Across, Offer::all(inner.width, stretch), 0);
        let width = width.min(most.width);
        let height = self.length(handle, Axis::Down, Offer::all(inner.height, stretch), width);
        let height = height.min(most.height);
        let x = Axis::Across.spot(anchor).offset(inner.width, width, Axis::Across.sides(margin));
        let y = Axis::Down.spot(anchor).offset(inner.height, height, Axis::Down.sides(margin));
        let mut rect = Rect::new(inner.x + x, inner.y + y, width, height);
        let node = &self.nodes[handle];
        if let (true, Some(parent)) = (node.tag.traits.stays_in_sight, node.parent) {
            let offset = Point::new(node.style.x, node.style.y);
            let screen =
                self.screen_area(parent).moved(self.nodes[parent].geometry.scroll - offset);
            rect = rect.kept_in(screen);
        }
        self.place_child(handle, rect, definite, [stretch; 2]);
    }

    /// Puts a child at `rect` plus its own `x` and `y`, given where its parent's size is definite
    /// and where that size was stretched over it.
    pub(super) fn place_child(
        &mut self,
        handle: Handle,
        rect: Rect,
        parent: [bool; 2],
        stretched: [bool; 2],
    ) {
        let style = &self.nodes[handle].style;
        let is_definite = |axis: Axis| match axis.lengths(style)[0] {
            Length::Pixels(_) => true,
            Length::Percent(_) => parent[axis as usize],
            Length::Auto => parent[axis as usize] && stretched[axis as usize],
        };
        let origin = Point::new(rect.x + style.x, rect.y + style.y).tamed();
        self.place(
            handle,
            Rect::at(origin, rect.size()),
            [Axis::Across, Axis::Down].map(is_definite),
        );
    }

    fn place(&mut self, handle: Handle, rect: Rect, definite: [bool; 2]) {
        let geometry = &mut self.nodes[handle].geometry;
        let old = std::mem::replace(&mut geometry.rect, rect);
        let was_definite = std::mem::replace(&mut geometry.definite, definite);
        let needs_arranging =
            !geometry.arranged || old.size() != rect.size() || was_definite != definite;
        if old != rect {
            self.moved(handle);
        }
        if old.size() != rect.size() {
            self.repaint(handle);
        }
        if needs_arranging {
            self.arrange(handle);
        }
    }

    /// Lays out the children of a widget whose size is settled.
    fn arrange(&mut self, handle: Handle) {
        let node = &mut self.nodes[handle];
        node.geometry.arranged = true;
        let (own, definite) = (Rect::from(node.size()), node.geometry.definite);
        let (inner, padding) = (own.inset(node.frame()), node.style.padding);
        let (flow, watches_size, clips) =
            (node.style.flow, node.tag.traits.watches_size, node.clip().is_some());
        if flow != Flow::Free {
            self.arrange_flow(handle, inner);
        }
        let (mut bounds, mut reach) = (own, inner.origin());
        for index in 0..self.nodes[handle].children.len() {
            let child = self.nodes[handle].children[index];
            let (shown, floats) =
                (self.nodes[child].presence.shown, self.nodes[child].tag.traits.floats);
            if shown && (floats || flow == Flow::Free) {
                self.place_anchored(child, inner, definite);
            }
            if shown && !floats {
                let child = &self.nodes[child];
                let (rect, margin) = (child.geometry.rect, child.style.margin);
                bounds = bounds.union(child.outer_bounds());
                reach = Point::new(
                    reach.x.max(rect.right() + margin.right),
                    reach.y.max(rect.bottom() + margin.bottom),
                );
            }
        }
        let geometry = &mut self.nodes[handle].geometry;
        geometry.bounds = if clips { own } else { bounds };
        let reach = reach - inner.origin();
        geometry.extent = Size::new(reach.x + padding.across(), reach.y + padding.down());
        self.dirty.resized.extend(watches_size.then_some(handle));
    }
}
