//! The [`Ui`]: screens, and the frame that ties the passes together.

pub mod bind;
mod check;
mod curtain;
mod dialogs;
mod dump;
mod fill;
#[cfg(feature = "inspector")]
mod inspector;
mod places;
mod reload;
mod screens;
mod set;
mod spares;
mod toasts;
mod tooltip;
#[cfg(not(target_family = "wasm"))]
mod watcher;

use std::ops::{Deref, DerefMut};
use std::time::Duration;

use dotori_layout::Files;

use self::curtain::Curtain;
use self::dialogs::Dialogs;
pub use self::dialogs::{Answer, Dialog};
pub use self::dump::{Dump, DumpedEvent, DumpedWidget};
use self::screens::OpenScreen;
use self::toasts::Toasts;
pub use self::tooltip::Targets;
use self::tooltip::Tooltip;
use crate::art::Pixels;
use crate::assets::{Assets, Content, Picture};
use crate::draw::{ChunkId, DrawList, Painter};
use crate::geometry::Size;
use crate::input::InputEvent;
use crate::load::Registry;
use crate::tree::{Job, Tag, Tree, Widget};
use crate::widgets::{BUILT_IN, Group};

/// A game's whole user interface. It dereferences to the [`Tree`] of its widgets.
///
/// A frame is [`advance`](Self::advance), any [`input`](Self::input), the game's own code and
/// then drawing. A [`Host`](crate::Host) does all but the game's part.
pub struct Ui {
    tree: Tree,
    pub(crate) list: DrawList,
    registry: Registry,
    screens: Vec<OpenScreen>,
    scale: Option<u32>,
    dialogs: Dialogs,
    toasts: Toasts,
    tooltip: Tooltip,
    curtain: Option<Curtain>,
    places: Option<places::Places>,
    /// The items that the list being filled has been shown, with their rows' heights.
    fresh_rows: Vec<(usize, i32)>,
    /// What happened since the last dump, if dumps are wanted.
    log: Option<dump::Log>,
    /// The chunk for what the game draws in its own world.
    sketch: Option<ChunkId>,
    #[cfg(feature = "inspector")]
    inspector: Option<Box<inspector::Inspector>>,
    #[cfg(not(target_family = "wasm"))]
    watcher: Option<watcher::Watcher>,
}

impl Ui {
    /// A UI with no screens, 800×600, that reads from `files`: usually [`files!`](crate::files!).
    pub fn new(files: impl Files + 'static) -> Self {
        Self {
            tree: Tree::new(Assets::new(Box::new(files)), Size::new(800, 600)),
            list: DrawList::default(),
            registry: Registry::new(BUILT_IN),
            screens: Vec::new(),
            scale: None,
            dialogs: Dialogs::default(),
            toasts: Toasts::default(),
            tooltip: Tooltip::default(),
            curtain: None,
            places: None,
            fresh_rows: Vec::new(),
            log: None,
            sketch: None,
            #[cfg(feature = "inspector")]
            inspector: None,
            #[cfg(not(target_family = "wasm"))]
            watcher: None,
        }
    }

    /// Lets layouts that are opened from now on use a widget of the game's own.
    pub fn register<W: Widget>(&mut self) {
        self.registry.add(Tag::of::<W>());
    }

    /// Makes it a tool's UI, which lacks the game's code: lists show their sample rows, and the
    /// tags that a layout's `<widget>` vouches for are built as plain groups.
    #[doc(hidden)]
    pub fn act_as_preview(&mut self) {
        self.tree.is_preview = true;
        self.registry.stand_in = Some(Tag::of::<Group>());
    }

    /// The kinds of widget that it knows.
    #[doc(hidden)]
    pub fn registry(&self) -> &Registry {
        &self.registry
    }

    /// Makes `pixels` the picture that layouts call `game:name`, wherever that shows already too.
    /// What lies past 8,192 pixels on a side is cut off.
    pub fn register_pixels(&mut self, name: &str, mut pixels: Pixels) -> Picture {
        let sides = [pixels.width(), pixels.height()];
        let [width, height] = sides.map(|side| side.min(Size::MAX_SIDE as u32));
        if [width, height] != sides {
            pixels = Pixels::from_fn(width, height, |x, y| pixels.at(x, y));
        }
        self.register_content(name, pixels.into())
    }

    pub(crate) fn register_content(&mut self, name: &str, content: Content) -> Picture {
        let picture = self.tree.assets.registered(name);
        let former_size = picture.size();
        picture.album.replace(content);
        // The assets and `picture` hold it. Any other holder may be a widget.
        if std::rc::Rc::strong_count(&picture.album) > 2 {
            self.tree.dirty.everything |= picture.size() != former_size;
            self.tree.dirty.hover = true;
            self.tree.dirty.pixels = true;
        }
        self.tree.dirty.textures = true;
        picture
    }

    pub(crate) fn forget_picture(&mut self, name: &str) {
        self.tree.assets.unregister(name);
    }

    /// The language that messages are shown in: the first one declared, unless another was set.
    pub fn language(&self) -> &str {
        self.tree.assets.languages.current()
    }

    /// The languages that layouts have declared.
    pub fn languages(&self) -> impl Iterator<Item = &str> {
        self.tree.assets.languages.declared()
    }

    /// Shows every message in another language.
    pub fn set_language(&mut self, language: &str) {
        if self.language() != language {
            self.tree.dirty.everything = true;
        }
        self.tree.assets.languages.choose(language);
    }

    /// The whole number of screen pixels to a UI pixel, if the game has set it.
    pub fn scale(&self) -> Option<u32> {
        self.scale
    }

    /// Sets that number, from 1 to 16. With `None`, the host chooses it from the display's DPI.
    pub fn set_scale(&mut self, scale: Option<u32>) {
        self.scale = scale.map(|scale| scale.clamp(1, 16));
    }

    /// Sets the size of the screen in UI pixels.
    pub fn resize(&mut self, size: Size) {
        let size =
            Size::new(size.width.clamp(0, Size::MAX_SIDE), size.height.clamp(0, Size::MAX_SIDE));
        let tree = &mut self.tree;
        if std::mem::replace(&mut tree.size, size) != size {
            tree.dirty.layout.extend(tree.nodes[tree.top].children.iter().copied().map(Job::Place));
            tree.dirty.layout.extend(tree.kept_in_sight.iter().copied().map(Job::Place));
            tree.repaint(tree.top);
        }
    }

    /// Starts a frame, `elapsed` after the last. That frame's actions are forgotten.
    pub fn advance(&mut self, elapsed: Duration) {
        self.log_events();
        self.log.iter_mut().for_each(dump::Log::start_frame);
        self.dialogs.start_frame();
        self.tree.begin_frame(elapsed);
        self.advance_curtain(elapsed);
        #[cfg(not(target_family = "wasm"))]
        self.reload_what_changed();
    }

    /// Gives it one thing that the player did.
    pub fn input(&mut self, event: InputEvent) {
        self.tooltip.notice(event);
        #[cfg(feature = "inspector")]
        let is_inspected = self.inspect(event);
        #[cfg(not(feature = "inspector"))]
        let is_inspected = false;
        if !is_inspected {
            self.tree.dispatch(event);
        }
        self.tree.settle_states();
        self.collect_answers();
        self.log_events();
    }

    /// Ends a frame: lays out and paints whatever changed. Drawing does this by itself.
    pub fn paint(&mut self) {
        self.paint_chunks();
    }

    /// Ends a frame, and gives the bytes that all its textures take on the GPU.
    pub fn texture_bytes(&mut self) -> usize {
        self.paint();
        self.list.textures.bytes
    }

    /// Ends a frame, and gives the chunk that draws all the others.
    pub(crate) fn paint_chunks(&mut self) -> ChunkId {
        self.tree.settle();
        self.collect_late_answers();
        self.save_places();
        #[cfg(feature = "inspector")]
        self.show_inspector();
        self.show_toasts();
        self.show_tooltip();
        self.tree.settle();
        self.tree.paint(&mut self.list)
    }

    /// Paints something that is in no widget, and gives its chunk.
    pub(crate) fn sketch(&mut self, draw: impl FnOnce(&mut Painter<'_>)) -> ChunkId {
        let chunk = *self.sketch.get_or_insert_with(|| self.list.add_chunk());
        draw(&mut Painter::new(&mut self.list, chunk));
        chunk
    }

    /// Forgets every cached measurement and chunk, so that the next frame lays out and paints
    /// everything from scratch. No game needs this. A test can call it to see that the picture
    /// stays the same, as it does unless a widget fails to report a change.
    pub fn forget_caches(&mut self) {
        let tree = &mut self.tree;
        for handle in tree.nodes.subtree(tree.top).collect::<Vec<_>>() {
            let node = &mut tree.nodes[handle];
            (node.geometry.content_width, node.geometry.content_height) = (None, None);
            (node.geometry.arranged, node.queued.paint) = (false, false);
        }
        tree.dirty.everything = true;
        tree.repaint_all();
    }

    /// Starts over for a renderer that has none of the textures.
    pub(crate) fn forget_textures(&mut self) {
        self.list.forget_textures();
        self.tree.repaint_all();
    }
}

impl Deref for Ui {
    type Target = Tree;

    fn deref(&self) -> &Tree {
        &self.tree
    }
}

impl DerefMut for Ui {
    fn deref_mut(&mut self) -> &mut Tree {
        &mut self.tree
    }
}
