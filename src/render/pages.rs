//! The textures that still windows share.
//!
//! Sharing spares a game the making of a render pass for each window. Software GL also reads a wide
//! texture faster, as each of its rows is on a page of memory of its own.

use etagere::{AllocId, AtlasAllocator, size2};
use macroquad::miniquad::{FilterMode, RenderPass, RenderingBackend, TextureParams, TextureWrap};

use crate::geometry::{Rect, Size};

/// A page takes 8 MiB.
pub(super) const PAGE: Size = Size::new(2048, 1024);
const MAX_PAGES: usize = 4;

#[derive(Default)]
pub(super) struct Pages(Vec<(RenderPass, AtlasAllocator)>);

/// Room on a page.
#[derive(Clone, Copy)]
pub(super) struct Plot {
    pub pass: RenderPass,
    /// From the page's top left corner, as it is drawn into.
    pub rect: Rect,
    id: AllocId,
}

impl Pages {
    /// Room for something no larger than a [`PAGE`], unless all are full.
    pub fn take(&mut self, gl: &mut dyn RenderingBackend, size: Size) -> Option<Plot> {
        (0..MAX_PAGES).find_map(|index| {
            if index == self.0.len() {
                self.0.push((new_pass(gl), AtlasAllocator::new(size2(PAGE.width, PAGE.height))));
            }
            let (pass, room) = &mut self.0[index];
            let found = room.allocate(size2(size.width, size.height))?;
            let corner = found.rectangle.min;
            let rect = Rect::new(corner.x, corner.y, size.width, size.height);
            Some(Plot { pass: *pass, rect, id: found.id })
        })
    }

    pub fn give_back(&mut self, plot: Plot) {
        let page = self.0.iter_mut().filter(|(pass, _)| *pass == plot.pass);
        page.for_each(|(_, room)| room.deallocate(plot.id));
    }

    /// Frees the pages that hold nothing, but for the first, which would soon be made again.
    pub fn sweep(&mut self, gl: &mut dyn RenderingBackend) {
        let first = self.0.len().min(1);
        for (pass, _) in self.0.extract_if(first.., |(_, room)| room.is_empty()) {
            // This empties miniquad's cache of bindings, which may hold the texture.
            gl.commit_frame();
            gl.delete_render_pass(pass);
        }
    }

    /// A texture and a pass for each.
    pub fn object_count(&self) -> usize {
        2 * self.0.len()
    }
}

fn new_pass(gl: &mut dyn RenderingBackend) -> RenderPass {
    let texture = gl.new_render_texture(TextureParams {
        width: PAGE.width as u32,
        height: PAGE.height as u32,
        min_filter: FilterMode::Nearest,
        mag_filter: FilterMode::Nearest,
        // Nothing is read past an edge, and this takes less work than clamping.
        wrap: TextureWrap::Repeat,
        ..TextureParams::default()
    });
    gl.new_render_pass(texture, None)
}
