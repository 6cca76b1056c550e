//! Drag and drop, with payloads of the game's own types.

use std::any::Any;
use std::rc::Rc;

use crate::assets::Picture;
use crate::geometry::Point;
use crate::tree::{Edit, Handle, Tree, WidgetType};

/// Something that the player is carrying, or has just let go of.
pub(crate) struct Carried {
    pub source: Handle,
    pub payload: Rc<dyn Any>,
    pub picture: Option<Picture>,
    /// Whether it was picked up with Space, and so goes with the focus.
    pub by_keyboard: bool,
    /// Where it was let go: on what, if not on the game's world, and at which point.
    pub dropped: Option<(Option<Handle>, Point)>,
}

/// A payload that the player let go of.
#[derive(Debug, PartialEq, Eq)]
pub struct Dropped<'a, T> {
    /// What was carried.
    pub payload: &'a T,
    /// The widget that it came from.
    pub source: Handle,
    /// The widget that it landed on, or `None` for the game's world.
    pub target: Option<Handle>,
    /// Where it landed, in UI pixels.
    pub at: Point,
}

impl<W: WidgetType> Edit<'_, W> {
    /// Lets the player drag `payload` out of it, or with `None` stops that. Its picture, if it has
    /// one, goes with the pointer. From the keyboard, Space picks it up and Space drops it.
    pub fn set_payload<T: Any + PartialEq>(&mut self, payload: Option<T>) {
        let handle = self.handle();
        let Some(node) = self.tree().nodes.get_mut(handle) else { return };
        let old = node.rare.as_ref().and_then(|rare| rare.payload.as_deref());
        if old.map(|old| old.downcast_ref()) != payload.as_ref().map(Some) {
            node.rare().payload = payload.map(|payload| Rc::new(payload) as Rc<dyn Any>);
        }
    }
}

impl Tree {
    /// The widget whose payload the player is carrying.
    pub fn dragged(&self) -> Option<Handle> {
        self.input.carried.as_ref().map(|carried| carried.source)
    }

    /// The payload of type `T` that the player let go of in this frame.
    pub fn dropped<T: Any>(&self) -> Option<Dropped<'_, T>> {
        self.input.drops.iter().find_map(|Carried { source, payload, dropped, .. }| {
            let (target, at) = (*dropped)?;
            Some(Dropped { payload: payload.downcast_ref()?, source: *source, target, at })
        })
    }

    /// The payload of type `T` that the player let go of on a widget or its children in this frame.
    pub fn dropped_on<T: Any>(&self, widget: Handle<impl Any>) -> Option<&T> {
        let dropped = self.dropped::<T>()?;
        self.nodes.ancestry(dropped.target?).any(|above| above == widget).then_some(dropped.payload)
    }

    /// Starts to carry the payload of `from`, or of a widget around it. Says whether there is one.
    pub(crate) fn pick_up(&mut self, from: Handle, by_keyboard: bool) -> bool {
        let payload_of =
            |handle: Handle| Some((handle, self.nodes[handle].rare.as_ref()?.payload.clone()?));
        let found = self
            .nodes
            .ancestry(from)
            .find_map(payload_of)
            .filter(|(source, _)| self.nodes[*source].is_active());
        let Some((source, payload)) = found else { return false };
        let picture =
            self.nodes.subtree(source).find_map(|part| self.nodes[part].geometry.picture.clone());
        self.input.carried = Some(Carried { source, payload, picture, by_keyboard, dropped: None });
        self.repaint(source);
        self.repaint(self.top);
        true
    }

    /// Lets go of what is carried, at a place or else nowhere. Says whether anything was.
    pub(crate) fn let_go(&mut self, dropped: Option<(Option<Handle>, Point)>) -> bool {
        let Some(carried) = self.input.carried.take() else { return false };
        if self.contains(carried.source) {
            self.repaint(carried.source);
        }
        self.repaint(self.top);
        self.dirty.hover = true;
        self.input.drops.push(Carried { dropped, ..carried });
        true
    }
}
