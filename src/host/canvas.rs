//! Lets the game draw into a `<canvas>` with macroquad.

use macroquad::camera::{Camera2D, pop_camera_state, push_camera_state, set_camera};
use macroquad::math::vec2;
use macroquad::texture::{FilterMode, render_target};

use crate::Ui;
use crate::geometry::{Rect, Size};
use crate::host::Host;
use crate::tree::Handle;
use crate::widgets::Canvas;

impl Host {
    /// Runs `draw`, whose macroquad calls land in a canvas, if that shows. It gets the canvas's
    /// size in UI pixels, and draws in those from the top left corner, on a cleared picture.
    pub fn draw_canvas(&mut self, ui: &mut Ui, canvas: Handle<Canvas>, draw: impl FnOnce(Size)) {
        ui.settle();
        let size =
            ui.content(canvas).intersection(Rect::new(0, 0, Size::MAX_SIDE, Size::MAX_SIDE)).size();
        let name = |canvas: &Handle<Canvas>| format!("{canvas:?}");
        let gone: Vec<_> = self.canvases.extract_if(|canvas, _| !ui.contains(*canvas)).collect();
        for (gone, _) in gone {
            self.textures
                .remove(&name(&gone))
                .into_iter()
                .for_each(|(content, _)| self.renderer.lend(content, None));
            ui.forget_picture(&name(&gone));
        }
        if !ui.is_visible(canvas) || Rect::from(size).is_empty() {
            return;
        }
        let pixels = vec2(size.width as f32, size.height as f32);
        if self.canvases.get(&canvas).is_none_or(|target| target.texture.size() != pixels) {
            let target = render_target(size.width as u32, size.height as u32);
            target.texture.set_filter(FilterMode::Nearest);
            let picture = self.register_texture(ui, &name(&canvas), &target.texture);
            ui.edit(canvas).set_picture(picture);
            self.canvases.insert(canvas, target);
        }
        let render_target = self.canvases.get(&canvas).cloned();
        push_camera_state();
        set_camera(&Camera2D {
            target: pixels / 2.0,
            zoom: 2.0 / pixels,
            render_target,
            ..Camera2D::default()
        });
        macroquad::window::clear_background(macroquad::color::BLANK);
        draw(size);
        pop_camera_state();
    }
}
