//! Draws a UI into a picture instead of a window.

use macroquad::miniquad::{PassAction, RenderPass, RenderingBackend, TextureParams};

use crate::Ui;
use crate::art::Pixels;
use crate::geometry::Size;
use crate::render::{Renderer, Stats, Target};

/// There is no GL to draw with.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "cannot draw without a window here ({0}); on Debian and Ubuntu, install libegl1 and libgl1-mesa-dri"
)]
pub struct NoGl(String);

/// Draws a [`Ui`] into a picture, with the renderer and the shaders that a window uses.
pub struct Offscreen {
    renderer: Renderer,
    surface: Option<(RenderPass, Size)>,
    context: Context,
}

enum Context {
    #[cfg(target_os = "linux")]
    Own(Box<super::egl::Context>),
    Window,
}

impl Context {
    fn backend(&mut self) -> &mut dyn RenderingBackend {
        match self {
            #[cfg(target_os = "linux")]
            Self::Own(context) => context.current(),
            Self::Window => super::window_gl().quad_context,
        }
    }
}

impl Offscreen {
    /// With a GL context of its own, which needs no display. Only Linux has these.
    pub fn new() -> Result<Self, NoGl> {
        #[cfg(target_os = "linux")]
        return Ok(Self::with(Context::Own(Box::new(super::egl::Context::new().map_err(NoGl)?))));
        #[cfg(not(target_os = "linux"))]
        Err(NoGl("this system has no surfaceless EGL".into()))
    }

    /// With the GL context of the macroquad window that is open.
    pub fn in_window() -> Self {
        Self::with(Context::Window)
    }

    fn with(context: Context) -> Self {
        Self { renderer: Renderer::default(), surface: None, context }
    }

    /// Draws the UI on black at its own scale, and reads the picture back.
    pub fn picture(&mut self, ui: &mut Ui) -> Pixels {
        self.picture_with(ui, Renderer::draw)
    }

    /// Like [`Offscreen::picture`], for whatever `draw` has the renderer do.
    pub fn picture_with(
        &mut self,
        ui: &mut Ui,
        draw: impl FnOnce(&mut Renderer, &mut dyn RenderingBackend, &mut Ui, Target),
    ) -> Pixels {
        let (gl, scale) = (self.context.backend(), ui.scale().unwrap_or(1));
        let scaled = |side: i32| (side * scale as i32).clamp(1, Size::MAX_SIDE);
        let size = Size::new(scaled(ui.screen_size().width), scaled(ui.screen_size().height));
        let (width, height) = (size.width as u32, size.height as u32);
        if let Some((pass, _)) = self.surface.take_if(|(_, old)| *old != size) {
            gl.commit_frame();
            gl.delete_render_pass(pass);
        }
        let (pass, _) = *self.surface.get_or_insert_with(|| {
            let texture =
                gl.new_render_texture(TextureParams { width, height, ..TextureParams::default() });
            (gl.new_render_pass(texture, None), size)
        });
        gl.begin_pass(Some(pass), PassAction::clear_color(0.0, 0.0, 0.0, 1.0));
        gl.end_render_pass();
        draw(&mut self.renderer, gl, ui, Target::scaled(Some(pass), size, scale));
        let mut bytes = vec![0; width as usize * height as usize * 4];
        gl.texture_read_pixels(gl.render_pass_texture(pass), &mut bytes);
        upright(width, height, &bytes)
    }

    /// What the renderer did for the last picture.
    pub fn stats(&self) -> Stats {
        self.renderer.stats()
    }
}

/// An opaque picture from RGBA rows as GL gives them, bottom first.
pub(crate) fn upright(width: u32, height: u32, bytes: &[u8]) -> Pixels {
    let texels = bytes.as_chunks::<4>().0;
    Pixels::from_fn(width, height, |x, y| {
        let [red, green, blue, _] = texels[(height - 1 - y) as usize * width as usize + x as usize];
        [red, green, blue, 255]
    })
}
