//! Reading the tree: widgets by handle and by path, their places, and what they did.

use std::any::{Any, TypeId};
use std::cell::RefCell;
use std::ops::Index;
use std::time::Duration;

use dotori_layout::Severity;
use dotori_layout::path::{self, Names};
use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use crate::assets::{Assets, Picture};
use crate::error::Error;
use crate::geometry::{Affine, Point, Rect, Size};
use crate::text::Text;
use crate::tree::rules::When;
use crate::tree::{Handle, Style, Tree, Widget, WidgetType};

impl Tree {
    /// A widget, unless it is gone.
    pub fn get<W: WidgetType>(&self, handle: Handle<W>) -> Option<&W::Widget> {
        (self.nodes.get(handle)?.widget.as_deref()? as &dyn Any).downcast_ref()
    }

    /// Whether a widget still exists.
    pub fn contains<W>(&self, handle: Handle<W>) -> bool {
        self.nodes.contains(handle)
    }

    /// A widget's tag; empty if it is gone.
    pub fn tag<W>(&self, handle: Handle<W>) -> &'static str {
        self.nodes.get(handle).map_or("", |node| node.tag.name)
    }

    /// The attributes that a widget has in common with all others.
    pub fn style<W>(&self, handle: Handle<W>) -> &Style {
        self.nodes.get(handle).map_or_else(|| default_of(), |node| &node.style)
    }

    /// The widget at a path from the top of the newest screen that has one.
    pub fn find<W: WidgetType>(&self, path: &str) -> Result<Handle<W>, Error> {
        // The mistake is explained against the newest screen that is the game's own.
        let mut screens = self.nodes[self.top].children.iter().rev();
        let is_own = |screen: &&Handle| {
            self.children(**screen).iter().all(|child| self.added_component(*child).is_none())
        };
        let screen = self.screen_with(path).or_else(|| screens.find(is_own).copied());
        self.find_from(screen.unwrap_or_default(), path)
    }

    pub(crate) fn screen_with(&self, path: &str) -> Option<Handle> {
        self.nodes[self.top].children.iter().copied().rfind(|screen| self.has(*screen, path))
    }

    /// The component that a widget was made from while the game ran.
    pub(crate) fn added_component(&self, handle: Handle) -> Option<&SmolStr> {
        self.nodes[handle].rare.as_ref()?.component.as_ref()
    }

    /// Whether a path leads anywhere from a widget. It is quicker to say no than a search is.
    pub fn has<F>(&self, from: Handle<F>, path: &str) -> bool {
        self.nearest_named(from.any())
            .is_some_and(|from| !path::matches(self, from, path).is_empty())
    }

    /// The widget at a path from another.
    pub fn find_from<W: WidgetType>(
        &self,
        from: Handle<impl Sized>,
        path: &str,
    ) -> Result<Handle<W>, Error> {
        self.typed(path::find(self, self.nearest_named(from.any()).ok_or(Error::Gone)?, path)?)
    }

    /// Every widget that a path with wildcards leads to from another, in order.
    pub fn find_all<W: WidgetType>(
        &self,
        from: Handle<impl Sized>,
        path: &str,
    ) -> Result<Vec<Handle<W>>, Error> {
        let found = path::find_all(self, self.nearest_named(from.any()).ok_or(Error::Gone)?, path)?;
        found.into_iter().map(|handle| self.typed(handle)).collect()
    }

    pub(crate) fn follow_path(
        &mut self,
        from: Handle,
        path: &str,
        attribute: &'static str,
    ) -> Option<Handle> {
        // Each suggestion searches the screen, and past a screenful nobody reads them.
        let suggest = self.problems.len() < 50;
        let found = path::find_nearby(
            self,
            self.nearest_named(from).filter(|_| !path.is_empty())?,
            path,
            suggest,
        );
        found.map_err(|error| self.report(Severity::Error, from, attribute, error.to_string())).ok()
    }

    pub(crate) fn typed<W: WidgetType>(&self, handle: Handle) -> Result<Handle<W>, Error> {
        let found = self.nodes.get(handle).ok_or(Error::Gone)?.tag.name;
        match W::TAG_NAME.filter(|expected| *expected != found) {
            Some(expected) => Err(Error::WrongType { path: self.path(handle), found, expected }),
            None => Ok(handle.cast()),
        }
    }

    /// A widget's path from the top of its screen; for one with no name, its named ancestor's.
    pub fn path<W>(&self, handle: Handle<W>) -> String {
        self.nearest_named(handle.any()).map(|named| path::path_of(self, named)).unwrap_or_default()
    }

    /// The widget that a widget is in.
    pub fn parent<W>(&self, handle: Handle<W>) -> Option<Handle> {
        self.nodes.get(handle)?.parent.filter(|parent| *parent != self.top)
    }

    /// A widget's children, named or not, in drawing order.
    pub fn children<W>(&self, handle: Handle<W>) -> &[Handle] {
        self.nodes.get(handle).map_or(&[], |node| &node.children)
    }

    /// Where a widget is on the screen, as of the last layout.
    pub fn rect<W>(&self, handle: Handle<W>) -> Rect {
        let size = self.nodes.get(handle).map(|node| node.size()).unwrap_or_default();
        self.to_screen(handle.any()).bounds(size.into())
    }

    /// A widget's box inside its padding, relative to its own top left corner.
    pub fn content<W>(&self, handle: Handle<W>) -> Rect {
        self.nodes
            .get(handle)
            .map(|node| Rect::from(node.size()).inset(node.frame()))
            .unwrap_or_default()
    }

    /// How far a widget's children are scrolled.
    pub fn scroll_of<W>(&self, handle: Handle<W>) -> Point {
        self.nodes.get(handle).map(|node| node.geometry.scroll).unwrap_or_default()
    }

    /// The `x` and `y` that would put a widget where it is, were it anchored at the top left.
    pub fn position<W>(&self, handle: Handle<W>) -> Point {
        let origin = self.nodes.get(handle).map(|node| node.geometry.rect.origin());
        origin.unwrap_or_default() - self.content(self.parent(handle).unwrap_or_default()).origin()
    }

    /// The screen, or the stage, that a widget is on, relative to the widget's top left corner.
    pub fn screen_area<W>(&self, handle: Handle<W>) -> Rect {
        let screen = self.rect(self.screen_of(handle.any()).unwrap_or_default());
        let [start, end] = [screen.origin(), Point::new(screen.right(), screen.bottom())]
            .map(|corner| self.to_local(handle, corner));
        Rect::between(start.x, start.y, end.x, end.y)
    }

    /// Whether this is `dotori preview` or another tool, and not the game.
    pub fn is_preview(&self) -> bool {
        self.is_preview
    }

    /// From a widget's own coordinates to the screen's.
    pub(crate) fn to_screen(&self, handle: Handle) -> Affine {
        self.nodes.ancestry(handle).fold(Affine::IDENTITY, |inner, handle| {
            let node = &self.nodes[handle];
            let scroll = node.parent.map(|parent| self.nodes[parent].geometry.scroll);
            Affine::translate(Point::ZERO - scroll.unwrap_or_default()) * node.transform() * inner
        })
    }

    /// A point of the screen, relative to a widget's top left corner.
    pub fn to_local<W>(&self, handle: Handle<W>, point: Point) -> Point {
        self.to_screen(handle.any()).source_of(point).unwrap_or_default()
    }

    /// Whether a widget and all its ancestors show, as of the last frame. One that is still
    /// closing does.
    pub fn is_visible<W>(&self, handle: Handle<W>) -> bool {
        self.nodes.get(handle).is_some_and(|node| node.presence.on_screen)
    }

    /// Whether a widget itself is meant to show.
    pub fn is_open<W>(&self, handle: Handle<W>) -> bool {
        self.nodes.get(handle).is_some_and(|node| node.style.visible)
    }

    /// Whether the pointer is over a widget or one of its children.
    pub fn is_hovered<W>(&self, handle: Handle<W>) -> bool {
        self.nodes.get(handle).is_some_and(|node| node.cascade.states.has(When::Hover))
    }

    /// Whether a press is holding a widget down.
    pub fn is_pressed<W>(&self, handle: Handle<W>) -> bool {
        self.nodes.get(handle).is_some_and(|node| node.cascade.states.has(When::Pressed))
    }

    /// What a widget did in this frame, in order.
    pub fn actions<W: WidgetType<Widget: Widget>>(
        &self,
        handle: Handle<W>,
    ) -> impl Iterator<Item = &<W::Widget as Widget>::Action> {
        let own = self.actions.iter().filter(move |(source, _)| *source == handle);
        own.filter_map(|(_, action)| action.downcast_ref())
    }

    /// The sound cues of this frame, by the names that layouts give them.
    pub fn sounds(&self) -> impl Iterator<Item = &str> {
        self.sounds.iter().map(|cue| cue.as_str())
    }

    /// The size of the screen in UI pixels.
    pub fn screen_size(&self) -> Size {
        self.size
    }

    /// The time that has been passed in so far.
    pub fn time(&self) -> Duration {
        self.time
    }

    /// Fonts, pictures and translations, as text needs them.
    pub fn assets(&self) -> &Assets {
        &self.assets
    }

    /// What a message says in the language being shown, as for an argument of another.
    pub fn translate(&mut self, mut text: Text) -> String {
        self.resolve_text(&mut text, false);
        text.as_str().to_owned()
    }

    /// Makes the letters of markup or of a message. `markup` says whether a message may have any.
    pub(crate) fn resolve_text(&mut self, text: &mut Text, markup: bool) {
        // Broken markup shows as it is written.
        text.resolve(&mut self.assets, markup).unwrap_or_default();
    }

    /// Reads a picture, or finds it among those read. `src` is as in a layout, but relative to
    /// the root of the game's files: `assets/items.json#apple`.
    pub fn load_picture(&mut self, src: &str) -> Result<Picture, Error> {
        self.assets.picture("", src).map_err(Error::Invalid)
    }
}

/// A default value that lives as long as the thread, for handles that are stale.
fn default_of<T: Any + Default>() -> &'static T {
    thread_local! {
        static DEFAULTS: RefCell<FxHashMap<TypeId, &'static dyn Any>> = RefCell::default();
    }
    let known = DEFAULTS.with_borrow(|defaults| defaults.get(&TypeId::of::<T>())?.downcast_ref());
    known.unwrap_or_else(|| {
        let value: &'static T = Box::leak(Box::default());
        DEFAULTS.with_borrow_mut(|defaults| defaults.insert(TypeId::of::<T>(), value));
        value
    })
}

impl<W: WidgetType> Index<Handle<W>> for Tree {
    type Output = W::Widget;

    fn index(&self, handle: Handle<W>) -> &W::Widget {
        self.get(handle).unwrap_or_else(|| default_of())
    }
}

impl Names for Tree {
    type Node = Handle;

    fn name(&self, node: Handle) -> &str {
        self.nodes[node].name.as_deref().unwrap_or("")
    }

    fn parent(&self, node: Handle) -> Option<Handle> {
        self.nodes[node].scope
    }

    fn child(&self, node: Handle, name: &str) -> Option<Handle> {
        self.names.get(&(node, name.into())).copied()
    }

    fn children(&self, node: Handle) -> Vec<Handle> {
        let mut named = Vec::new();
        for child in self.children(node) {
            match self.nodes[*child].name {
                Some(_) => named.push(*child),
                None => named.extend(Names::children(self, *child)),
            }
        }
        named
    }
}
