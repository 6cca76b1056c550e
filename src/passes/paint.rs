//! Paints the chunks that changed.

use crate::color::Color;
use crate::draw::{ChunkId, DrawList, Painter, Stretch};
use crate::geometry::{Affine, Edges, Point, Rect, Size};
use crate::tree::{Carried, Handle, Node, Tree, View};

/// How far a child of a scrolling view may draw outside its bounds before skipping it would show.
const OVERHANG: i32 = 32;

impl Tree {
    /// Brings the draw list up to date, and gives the chunk that draws all the others.
    pub(crate) fn paint(&mut self, list: &mut DrawList) -> ChunkId {
        for chunk in self.dirty.freed.drain(..) {
            list.remove_chunk(chunk);
        }
        if std::mem::take(&mut self.dirty.textures) {
            self.assets.forget_unused();
            list.sweep();
        }
        let evicting = list.is_over_budget();
        if evicting {
            list.evict();
        }
        if std::mem::take(&mut self.dirty.pixels) || evicting {
            self.repaint_all();
        }
        while let Some(layer) = self.dirty.paint.pop() {
            // One that is hidden stays marked, and is queued again when it shows.
            let Some(node) = self.nodes.get_mut(layer).filter(|node| node.presence.on_screen)
            else {
                continue;
            };
            if std::mem::take(&mut node.queued.paint) && node.layer == layer {
                let chunk = *node.chunk.get_or_insert_with(|| list.add_chunk());
                let painter = &mut Painter::new(list, chunk);
                if layer == self.top {
                    self.paint_top(painter)
                } else {
                    self.paint_widget(layer, painter)
                }
                self.dirty.moved.push(layer);
            }
        }
        for layer in self.dirty.moved.drain(..) {
            if let Some(node @ Node { chunk: Some(chunk), .. }) = self.nodes.get(layer) {
                let chunk = &mut list.chunks[chunk.0];
                (chunk.transform, chunk.opacity) = (node.transform(), node.style.opacity);
            }
        }
        if evicting {
            list.accept_usage();
        }
        *self.nodes[self.top].chunk.get_or_insert_with(|| list.add_chunk())
    }

    pub(crate) fn repaint_all(&mut self) {
        let all: Vec<_> = self.nodes.subtree(self.top).collect();
        all.into_iter().for_each(|handle| self.repaint(handle));
    }

    /// The screens in the order that they were opened, then each floating widget over its dimming.
    fn paint_top(&mut self, painter: &mut Painter<'_>) {
        for index in 0..self.nodes[self.top].children.len() {
            self.paint_child(self.nodes[self.top].children[index], painter);
        }
        for index in 0..self.overlays.len() {
            let handle = self.overlays[index].handle;
            let node = &self.nodes[handle];
            let Some(parent) = node.parent.filter(|_| node.presence.on_screen) else { continue };
            painter.fill(Rect::from(self.size), node.overlay().dim.faded(node.openness()));
            let scroll = Affine::translate(Point::ZERO - self.nodes[parent].geometry.scroll);
            self.paint_layer(handle, self.to_screen(parent) * scroll, painter);
        }
        if let Some(Carried { picture: Some(picture), .. }) = &self.input.carried {
            let at = Rect::at(self.attention().1, Size::ZERO).centered(picture.size());
            painter.picture(picture, at, Stretch::default(), Color::WHITE.faded(0.85));
        }
        if let Some((cursor, point)) = &self.input.cursor {
            painter.picture(
                cursor,
                Rect::at(*point, cursor.size()),
                Stretch::default(),
                Color::WHITE,
            );
        }
    }

    fn paint_layer(&mut self, handle: Handle, transform: Affine, painter: &mut Painter<'_>) {
        let chunk = *self.nodes[handle].chunk.get_or_insert_with(|| painter.add_chunk());
        painter.chunk(chunk, transform);
    }

    fn paint_child(&mut self, handle: Handle, painter: &mut Painter<'_>) {
        let node = &self.nodes[handle];
        if !node.presence.shown || node.tag.traits.floats {
            return;
        }
        if node.layer == handle {
            return self.paint_layer(handle, Affine::IDENTITY, painter);
        }
        if node.style.opacity == 0.0 {
            return;
        }
        let saved = painter.save();
        painter.translate(node.offset());
        painter.fade(node.style.opacity);
        if let Some(warp) = node.warp() {
            painter.transform(warp);
        }
        self.paint_widget(handle, painter);
        painter.restore(saved);
    }

    /// Paints a widget's look, its content and its children, with the origin at its corner.
    fn paint_widget(&mut self, handle: Handle, painter: &mut Painter<'_>) {
        let node = &self.nodes[handle];
        let (style, own) = (&node.style, Rect::from(node.size()));
        if style.has_look() {
            let shape = style.shape(own);
            if style.blur > 0.0 {
                let art = style.skin.as_ref().or(style.mask.as_ref());
                let stretch = art.map_or(Stretch::default(), |art| style.stretch(art));
                painter.blur(shape, style.blur, style.mask.as_ref(), stretch);
            }
            painter.fill(shape, style.fill);
            if let Some(skin) = &style.skin {
                painter.picture(skin, shape, style.stretch(skin), style.tint);
            }
            painter.border(shape, style.border, style.border_color);
        }
        if style.clip {
            painter.clip_to(own);
        }

        let wake = self.with_widget(handle, |widget, tree| {
            let view = View::new(tree, handle);
            widget.paint(painter, &view);
            view.wake.get()
        });
        if let Some(delay) = wake.flatten() {
            self.wake_after(handle, delay);
        }

        let node = &self.nodes[handle];
        if node.children.is_empty() {
            return;
        }
        if let Some(clip) = node.clip() {
            painter.clip_to(clip);
        }
        painter.translate(Point::ZERO - node.geometry.scroll);
        let in_sight =
            node.tag.traits.scrolls.then(|| painter.visible().inset(Edges::all(-OVERHANG)));
        for index in 0..node.children.len() {
            let child = self.nodes[handle].children[index];
            if in_sight.is_none_or(|sight| {
                !sight.intersection(self.nodes[child].outer_bounds()).is_empty()
            }) {
                self.paint_child(child, painter);
            }
        }
    }
}
