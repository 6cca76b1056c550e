//! The off-screen picture that every library draws into.
#![expect(unsafe_code, reason = "macroquad's GL context and glFinish have no safe form")]

use macroquad::math::{Mat4, vec3};
use macroquad::miniquad::{PassAction, RenderPass, RenderingBackend, TextureParams, gl};
use macroquad::texture::Image;
use macroquad::window::{get_internal_gl, next_frame, screen_height, screen_width};

use crate::scene::{SCREEN, color};

/// A render pass of the scenes' size. Draw into it as into a window: GL's top is the top.
pub struct Target {
    pass: RenderPass,
    lent_to_macroquad: bool,
}

impl Target {
    /// Call this once, inside macroquad's window.
    pub fn new() -> Self {
        // SAFETY: this is macroquad's thread, and the borrow ends before macroquad is used again.
        let gl = unsafe { get_internal_gl() }.quad_context;
        let [width, height] = SCREEN.map(|side| side as u32);
        let texture = gl.new_render_texture(TextureParams { width, height, ..Default::default() });
        Self { pass: gl.new_render_pass(texture, None), lent_to_macroquad: false }
    }

    pub fn pass(&self) -> RenderPass {
        self.pass
    }

    /// miniquad's context. Don't call macroquad while holding it.
    pub fn gl(&mut self) -> &mut dyn RenderingBackend {
        // SAFETY: there is one target, and it stays borrowed for as long as the context does.
        unsafe { get_internal_gl() }.quad_context
    }

    /// Sends here what macroquad draws when its frame ends, which `finish` then waits for.
    pub fn lend_to_macroquad(&mut self) {
        // SAFETY: as in `new`.
        let batcher = unsafe { get_internal_gl() }.quad_gl;
        batcher.render_pass(Some(self.pass));
        // macroquad projects for its window, which is tiny so that showing it costs next to nothing.
        let [width, height] = SCREEN.map(|side| side as f32);
        let scale = vec3(screen_width() / width, screen_height() / height, 1.0);
        batcher.push_model_matrix(Mat4::from_scale(scale));
        self.lent_to_macroquad = true;
    }

    /// Starts a frame by filling the picture with the world's colour.
    pub fn clear(&mut self) {
        let [red, green, blue] = color::WORLD.map(|channel| f32::from(channel) / 255.0);
        let pass = self.pass;
        let gl = self.gl();
        gl.begin_pass(Some(pass), PassAction::clear_color(red, green, blue, 1.0));
        gl.end_render_pass();
    }

    /// Ends a frame, once GL has drawn all of it.
    pub async fn finish(&mut self) {
        if std::mem::take(&mut self.lent_to_macroquad) {
            next_frame().await;
        }
        self.gl().commit_frame();
        // SAFETY: macroquad has loaded GL, and its context is current on this thread.
        unsafe { gl::glFinish() };
    }

    /// The picture, opaque, with its bottom row first.
    pub fn picture(&mut self) -> Image {
        let mut image = Image::gen_image_color(SCREEN[0] as u16, SCREEN[1] as u16, [0; 4].into());
        let pass = self.pass;
        let gl = self.gl();
        gl.texture_read_pixels(gl.render_pass_texture(pass), &mut image.bytes);
        for [.., alpha] in image.get_image_data_mut() {
            *alpha = u8::MAX;
        }
        image
    }

    /// GL's name for what does the drawing.
    pub fn renderer(&self) -> String {
        const GL_RENDERER: u32 = 0x1F01;
        // SAFETY: with a context current, GL answers with a static C string.
        let name = unsafe { std::ffi::CStr::from_ptr(gl::glGetString(GL_RENDERER).cast()) };
        name.to_string_lossy().into_owned()
    }
}
