//! Connects a UI to a macroquad window.

mod canvas;
mod clipboard;
mod events;
mod keys;
mod playback;

use std::time::Duration;

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{date, window};
use macroquad::texture::{RenderTarget, Texture2D};
use macroquad::window::{screen_height, screen_width};
use rustc_hash::FxHashMap;

use self::events::Events;
use self::playback::Playback;
use crate::Ui;
use crate::assets::{Content, Picture};
use crate::draw::Painter;
use crate::geometry::{Rect, Size};
use crate::render::{Renderer, Stats, Target, window_gl};
use crate::script::ScriptError;
use crate::tree::Handle;
use crate::widgets::{Canvas, Input};

/// Gives a [`Ui`] a macroquad window's input and time, and draws it there.
///
/// Make it inside the window, and in each frame call [`feed`](Self::feed) first and
/// [`draw`](Self::draw) last.
pub struct Host {
    subscriber: usize,
    events: Events,
    clipboard: clipboard::Guarded,
    renderer: Renderer,
    scale: u32,
    /// When the last frame began, once there has been one.
    last_frame: Option<f64>,
    shortest_frame: Option<f64>,
    /// The game's textures by name, with the content that stands for each. This keeps them alive.
    textures: FxHashMap<String, (u32, Texture2D)>,
    canvases: FxHashMap<Handle<Canvas>, RenderTarget>,
    hides_system_cursor: bool,
    /// Whether the system's input method is switched on, once the game has asked for it.
    input_method: Option<bool>,
    playback: Option<Playback>,
    outcome: Option<Result<(), ScriptError>>,
}

impl Default for Host {
    fn default() -> Self {
        Self::new()
    }
}

impl Host {
    /// Starts listening to the window.
    pub fn new() -> Self {
        // Left on, Windows' input method would compose alongside the UI's own composer.
        window::set_ime_enabled(false);
        Self {
            subscriber: register_input_subscriber(),
            events: Events::default(),
            clipboard: clipboard::Guarded::default(),
            renderer: Renderer::default(),
            scale: 1,
            last_frame: None,
            shortest_frame: None,
            textures: FxHashMap::default(),
            canvases: FxHashMap::default(),
            hides_system_cursor: false,
            input_method: None,
            playback: None,
            outcome: None,
        }
    }

    /// Whether there seems to be a display to open a window on. macroquad panics without one.
    pub fn has_display() -> bool {
        !cfg!(target_os = "linux")
            || std::env::var_os("DISPLAY").is_some_and(|name| !name.is_empty())
    }

    /// Starts a frame: gives the UI the window's size, the time, saved files and the input.
    pub fn feed(&mut self, ui: &mut Ui) {
        let elapsed = self.pace(ui);
        self.clipboard.mend();
        self.scale = ui.scale().unwrap_or_else(Self::automatic_scale);
        #[cfg(feature = "inspector")]
        if let Some(size) = ui.take_window_size() {
            window::set_window_size(
                size.width as u32 * self.scale,
                size.height as u32 * self.scale,
            );
        }
        let (size, scale) = (window_size(), self.scale as i32);
        ui.resize(Size::new((size.width + scale - 1) / scale, (size.height + scale - 1) / scale));
        if !self.play_a_step(ui) {
            ui.advance(elapsed);
        }
        (self.events.scale, self.events.has_input_method) =
            (self.scale as f32, self.input_method == Some(true));
        repeat_all_miniquad_input(&mut self.events, self.subscriber);
        self.events.drain().for_each(|event| ui.input(event));
    }

    /// Ends a frame: draws the UI over all that the game has drawn. The game can go on drawing.
    pub fn draw(&mut self, ui: &mut Ui) {
        let mut gl = window_gl();
        gl.flush();
        self.renderer.draw(gl.quad_context, ui, Target::scaled(None, window_size(), self.scale));
        self.follow_focus_with_input_method(ui);
        if std::mem::replace(&mut self.hides_system_cursor, ui.draws_cursor()) != ui.draws_cursor()
        {
            window::show_mouse(!ui.draws_cursor());
        }
        self.finish_a_step();
    }

    /// Draws in the game's own world, under its camera and in order with its other drawing: the
    /// dyed and lit [`Figure`](crate::Figure)s that a `<sprite>` shows, for instance.
    pub fn draw_in_world(&mut self, ui: &mut Ui, draw: impl FnOnce(&mut Painter<'_>)) {
        let logical = (screen_width() as i32, screen_height() as i32);
        let mut gl = window_gl();
        gl.flush();
        let (pass, view) =
            (gl.quad_gl.get_active_render_pass(), gl.quad_gl.get_projection_matrix());
        let size = pass.map_or_else(window_size, |pass| {
            let (width, height) =
                gl.quad_context.texture_size(gl.quad_context.render_pass_texture(pass));
            Size::new(width as i32, height as i32)
        });
        let mut target = Target { pass, size, view, scissor: size.into() };
        // A camera with no viewport reports the window's logical size, whatever it draws into.
        let (x, y, width, height) = gl.quad_gl.get_viewport();
        if (x, y, width, height) != (0, 0, logical.0, logical.1) {
            target = target.in_viewport(Rect::new(x, y, width, height));
        }
        self.renderer.sketch(gl.quad_context, ui, target, draw);
    }

    /// Makes a texture of the game's the picture that layouts call `game:name`.
    pub fn register_texture(&mut self, ui: &mut Ui, name: &str, texture: &Texture2D) -> Picture {
        let content =
            Content::game_texture(Size::new(texture.width() as i32, texture.height() as i32));
        self.renderer.lend(content.id, Some(texture.raw_miniquad_id()));
        if let Some((replaced, _)) =
            self.textures.insert(name.to_owned(), (content.id, texture.clone()))
        {
            self.renderer.lend(replaced, None);
        }
        ui.register_content(name, content)
    }

    /// The scale that the display's DPI calls for, which is used unless the game sets another.
    pub fn automatic_scale() -> u32 {
        ((window::dpi_scale() + 0.25) as u32).max(1)
    }

    /// The window's pixels to a UI pixel.
    pub fn scale(&self) -> u32 {
        self.scale
    }

    /// What the renderer did for the last thing that it drew.
    pub fn stats(&self) -> Stats {
        self.renderer.stats()
    }

    /// Makes [`Host::feed`] wait so that there are at most so many frames a second. Without
    /// vertical sync, a loop otherwise takes a whole core.
    pub fn limit_frame_rate(&mut self, frames_a_second: u32) {
        self.shortest_frame = Some(1.0 / f64::from(frames_a_second.max(1)));
    }

    /// On Windows, leaves composing to the system's input method, as Japanese and Chinese need.
    /// Other systems give macroquad nothing from theirs, so there this does nothing.
    pub fn use_system_input_method(&mut self, ui: &mut Ui) {
        if cfg!(windows) {
            self.input_method = Some(false);
            ui.set_hangul_mode(false);
            ui.set_hangul_keys(&[]);
        }
    }

    /// Waits out the frame limit, and gives the time since the last frame.
    fn pace(&mut self, ui: &mut Ui) -> Duration {
        let Some(last_frame) = self.last_frame else {
            self.last_frame = Some(date::now());
            ui.set_clipboard(self.clipboard.clone());
            #[cfg(not(target_family = "wasm"))]
            if let Err(error) = ui.watch() {
                eprintln!("live reload is off: {error}");
            }
            return Duration::ZERO;
        };
        let seconds = |seconds: f64| Duration::try_from_secs_f64(seconds).unwrap_or_default();
        // A browser paces frames by itself, and cannot sleep.
        if let Some(shortest) = self.shortest_frame.filter(|_| !cfg!(target_family = "wasm")) {
            std::thread::sleep(seconds((last_frame + shortest - date::now()).min(shortest)));
        }
        seconds(*self.last_frame.insert(date::now()) - last_frame)
    }

    /// The input method is on only in a text field, so that it swallows no keys in the game.
    fn follow_focus_with_input_method(&mut self, ui: &Ui) {
        let Some(is_on) = &mut self.input_method else { return };
        let is_plain_text =
            |focus: &Handle| ui.get(focus.cast::<Input>()).is_none_or(|input| !input.is_password());
        let field = ui.focused().filter(|_| ui.is_typing()).filter(is_plain_text);
        if std::mem::replace(is_on, field.is_some()) != field.is_some() {
            window::set_ime_enabled(field.is_some());
        }
        if let Some(rect) = field.map(|field| ui.rect(field)) {
            window::set_ime_position(rect.x * self.scale as i32, rect.bottom() * self.scale as i32);
        }
    }
}

/// In the window's own pixels, whatever its DPI.
fn window_size() -> Size {
    let (width, height) = window::screen_size();
    Size::new(width as i32, height as i32)
}
