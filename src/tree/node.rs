//! Everything that the tree keeps for one widget.

use std::any::Any;
use std::ops::{Index, IndexMut};
use std::rc::Rc;
use std::time::Duration;

use dotori_layout::Span;
use smol_str::SmolStr;

use crate::assets::Picture;
use crate::draw::ChunkId;
use crate::geometry::{Affine, Edges, Point, Rect, Size};
use crate::text::Lettering;
use crate::tree::blueprint::Library;
use crate::tree::children::Children;
use crate::tree::handle::Handle;
use crate::tree::motion::Motion;
use crate::tree::overlays::Overlay;
use crate::tree::rules::{Cascade, NamedState, Slots};
use crate::tree::style::Style;
use crate::tree::widget::{Erased, Tag};

pub(crate) struct Node {
    generation: u32,
    pub tag: &'static Tag,
    /// Taken out while the widget runs, so that it can have the tree to itself.
    pub widget: Option<Box<dyn Erased>>,
    pub name: Option<SmolStr>,
    /// `None` at the top.
    pub parent: Option<Handle>,
    /// The nearest named ancestor or the screen; `None` for a screen.
    pub scope: Option<Handle>,
    pub children: Children,
    /// Higher than that of every sibling before it.
    pub rank: u64,
    pub depth: u8,
    /// Where its tag, or the `<instance>` that made it, is written.
    pub span: Span,

    pub style: Style,
    pub cascade: Cascade,
    /// The attributes that the game set, which no rule may change.
    pub pinned: Slots,
    pub lettering: Lettering,
    pub geometry: Geometry,
    pub presence: Presence,
    pub queued: Queued,
    /// Taken out while its tweens are applied.
    pub motion: Option<Box<Motion>>,

    /// The nearest node at or above this one that is painted into a chunk of its own.
    pub layer: Handle,
    pub chunk: Option<ChunkId>,
    /// Whether a game holds a handle to it, so that a reload must keep it.
    pub bound: bool,
    /// Whether its widget asked for the pointer, as a label with links does.
    pub wants_pointer: bool,
    /// Whether it asked for the focus, as a scroll view with something to scroll does.
    pub wants_focus: bool,
    /// Whether a floating widget has been built somewhere inside it.
    pub holds_floats: bool,
    /// Whether it holds nothing for a tooltip to be about.
    pub is_empty: bool,
    pub rare: Option<Box<Rare>>,
}

/// What few widgets have.
#[derive(Default)]
pub(crate) struct Rare {
    /// The component that it was made from while the game ran.
    pub component: Option<SmolStr>,
    pub states: Rc<[NamedState]>,
    pub active_states: Vec<SmolStr>,
    pub overlay: Overlay,
    /// A screen's layout.
    pub library: Option<Rc<dyn Library>>,
    /// The size of a screen that has a fixed one.
    pub stage: Option<Size>,
    pub wake_at: Option<Duration>,
    /// What the player can drag out of it.
    pub payload: Option<Rc<dyn Any>>,
    /// The name that the next child added without one gets.
    pub next_number: u32,
    /// The rank that it was built with, if it has been moved among its siblings since.
    pub first_rank: Option<u64>,
}

#[derive(Default)]
pub(crate) struct Geometry {
    /// Relative to the parent's top left corner, before the parent scrolls.
    pub rect: Rect,
    /// Relative to its own top left corner: itself and whatever of its children it does not clip.
    pub bounds: Rect,
    /// The width that its content wants, until something inside changes.
    pub content_width: Option<i32>,
    /// A width, and the height that its content wants at that width.
    pub content_height: Option<(i32, i32)>,
    /// Whether it holds text that wraps, so that it can be narrower than it wants.
    pub shrinks: bool,
    /// Across and down, whether its size is the same whatever it holds.
    pub definite: [bool; 2],
    /// Whether its children are where they belong.
    pub arranged: bool,
    /// How far its children reach, padding included.
    pub extent: Size,
    pub scroll: Point,
    /// Its widget's own room around the padding, such as a title bar.
    pub inset: Edges,
    pub wraps: bool,
    /// The picture that is its content.
    pub picture: Option<Picture>,
    /// A screen's whole-number scale, less one.
    pub extra_zoom: u8,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Presence {
    /// It is meant to show.
    pub open: bool,
    /// It is drawn: open, or still closing.
    pub shown: bool,
    /// It and all its ancestors are shown.
    pub on_screen: bool,
    /// It and all its ancestors are open.
    pub live: bool,
    /// It and all its ancestors are enabled.
    pub enabled: bool,
    /// It has been through a frame, so that changes are animated from here on.
    pub settled: bool,
}

/// Which lists of work it is on.
#[derive(Clone, Copy, Default)]
pub(crate) struct Queued {
    pub restyle: bool,
    pub inherit: bool,
    pub update: bool,
    pub paint: bool,
    pub hotkey: bool,
    pub in_sight: bool,
}

impl Node {
    pub fn new(tag: &'static Tag) -> Self {
        Self {
            generation: 0,
            tag,
            widget: Some((tag.create)()),
            name: None,
            parent: None,
            scope: None,
            children: Children::default(),
            rank: 0,
            depth: 0,
            span: Span::default(),
            style: Style::default(),
            cascade: Cascade::default(),
            pinned: Slots::default(),
            lettering: Lettering::default(),
            geometry: Geometry::default(),
            presence: Presence::default(),
            queued: Queued::default(),
            motion: None,
            layer: Handle::default(),
            chunk: None,
            bound: false,
            wants_pointer: false,
            wants_focus: false,
            holds_floats: false,
            is_empty: false,
            rare: None,
        }
    }

    pub fn rare(&mut self) -> &mut Rare {
        self.rare.get_or_insert_default()
    }

    pub fn library(&self) -> Option<&Rc<dyn Library>> {
        self.rare.as_ref()?.library.as_ref()
    }

    pub fn first_rank(&self) -> Option<u64> {
        self.rare.as_ref()?.first_rank
    }

    pub fn overlay(&self) -> Overlay {
        self.rare.as_ref().map(|rare| rare.overlay).unwrap_or_default()
    }

    pub fn size(&self) -> Size {
        self.geometry.rect.size()
    }

    /// Whether input can reach it.
    pub fn is_active(&self) -> bool {
        self.presence.live && self.presence.enabled
    }

    /// Its padding and its widget's inset.
    pub fn frame(&self) -> Edges {
        self.style.padding + self.geometry.inset
    }

    /// The area that its children are cut to, if they are.
    pub fn clip(&self) -> Option<Rect> {
        let is_stage = self.rare.as_ref().is_some_and(|rare| rare.stage.is_some());
        let clips = self.style.clip || self.tag.traits.scrolls || is_stage;
        clips.then(|| Rect::from(self.size()).inset(self.geometry.inset))
    }

    /// Where its top left corner is drawn in its parent, before the parent scrolls.
    pub fn offset(&self) -> Point {
        self.geometry.rect.origin() + self.style.shift()
    }

    /// Its scaling and turning, if it has any.
    pub fn warp(&self) -> Option<Affine> {
        match self.geometry.extra_zoom {
            0 => self.style.warp(self.size()),
            extra => Some(Affine::scale(f32::from(extra) + 1.0)),
        }
    }

    /// From its own coordinates to its parent's, before the parent scrolls.
    pub fn transform(&self) -> Affine {
        let offset = Affine::translate(self.offset());
        self.warp().map_or(offset, |warp| offset * warp)
    }

    /// Its bounds in its parent's coordinates.
    pub fn outer_bounds(&self) -> Rect {
        let bounds = self.geometry.bounds;
        self.warp().map_or(bounds, |warp| warp.bounds(bounds)).moved(self.offset())
    }
}

/// A generational arena of nodes.
#[derive(Default)]
pub(crate) struct Nodes {
    nodes: Vec<Node>,
    vacant: Vec<u32>,
    ranks: u64,
}

impl Nodes {
    pub(super) fn next_rank(&mut self) -> u64 {
        self.ranks += 1;
        self.ranks
    }

    pub fn reserve(&mut self, count: usize) {
        self.nodes.reserve(count.saturating_sub(self.vacant.len()));
    }

    pub fn insert(&mut self, mut node: Node) -> Handle {
        let Some(index) = self.vacant.pop() else {
            self.nodes.push(node);
            return Handle::new(self.nodes.len() as u32 - 1, 0);
        };
        let slot = &mut self.nodes[index as usize];
        node.generation = slot.generation;
        *slot = node;
        Handle::new(index, slot.generation)
    }

    /// Takes a node out. Its slot's generation moves on, so that its handles go stale.
    pub fn remove(&mut self, handle: Handle, filler: &'static Tag) -> Node {
        let filler = Node { generation: handle.generation.wrapping_add(1), ..Node::new(filler) };
        self.vacant.push(handle.index);
        std::mem::replace(&mut self[handle], filler)
    }

    #[inline]
    pub fn get<W>(&self, handle: Handle<W>) -> Option<&Node> {
        self.nodes.get(handle.index as usize).filter(|node| node.generation == handle.generation)
    }

    #[inline]
    pub fn get_mut<W>(&mut self, handle: Handle<W>) -> Option<&mut Node> {
        self.nodes
            .get_mut(handle.index as usize)
            .filter(|node| node.generation == handle.generation)
    }

    pub fn contains<W>(&self, handle: Handle<W>) -> bool {
        self.get(handle).is_some()
    }

    /// Adds a node to a list that nothing is taken off, and drops the stale handles from it
    /// whenever it would otherwise grow.
    pub fn enlist(&self, handle: Handle, list: &mut Vec<Handle>) {
        if list.len() == list.capacity() {
            list.retain(|other| self.contains(*other));
            list.reserve(list.len());
        }
        list.push(handle);
    }

    /// A node and each one above it.
    pub fn ancestry(&self, handle: Handle) -> impl Iterator<Item = Handle> {
        let first = self.contains(handle).then_some(handle);
        std::iter::successors(first, |handle| self[*handle].parent)
    }

    /// A node and everything below it, in drawing order.
    pub fn subtree(&self, handle: Handle) -> impl Iterator<Item = Handle> {
        let mut stack = Vec::from_iter(self.contains(handle).then_some(handle));
        std::iter::from_fn(move || {
            let next = stack.pop()?;
            stack.extend(self[next].children.iter().rev());
            Some(next)
        })
    }
}

/// For handles that are known to be live, such as the tree's own links.
impl Index<Handle> for Nodes {
    type Output = Node;

    #[inline]
    fn index(&self, handle: Handle) -> &Node {
        &self.nodes[handle.index as usize]
    }
}

impl IndexMut<Handle> for Nodes {
    #[inline]
    fn index_mut(&mut self, handle: Handle) -> &mut Node {
        &mut self.nodes[handle.index as usize]
    }
}
