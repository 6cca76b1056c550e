//! Plays a script in the window.

use std::path::PathBuf;

use macroquad::miniquad::{date, window};

use crate::Ui;
use crate::art::Pixels;
use crate::geometry::Size;
use crate::host::{Host, window_size};
use crate::render::upright;
use crate::script::{Player, Script, ScriptError, Turn};

/// Real seconds that a script waits for the window to take a new size.
const RESIZE_PATIENCE: f64 = 2.0;

pub(super) struct Playback {
    player: Player,
    shot: Option<PathBuf>,
    /// The size that was asked for, and when.
    resizing: Option<(Size, f64)>,
}

impl Host {
    /// Plays a script, a step a frame, with frames of exactly 1/60 s.
    pub fn play(&mut self, script: Script) {
        self.playback = Some(Playback { player: Player::new(script), shot: None, resizing: None });
        self.limit_frame_rate(60);
    }

    /// How the script ended, once it has. A program given `--play` exits then.
    pub fn script_outcome(&mut self) -> Option<Result<(), ScriptError>> {
        self.outcome.take()
    }

    /// Says whether a script began this frame.
    pub(super) fn play_a_step(&mut self, ui: &mut Ui) -> bool {
        let Some(playback) = &mut self.playback else { return false };
        playback.resizing.take_if(|(size, since)| {
            window_size() == *size || date::now() - *since > RESIZE_PATIENCE
        });
        if playback.resizing.is_some() {
            return false;
        }
        match playback.player.turn(ui) {
            Ok(Turn::Nothing | Turn::Waiting) => {}
            Ok(Turn::Shot(path)) => playback.shot = Some(path),
            Ok(Turn::Resize(size)) => {
                let size =
                    Size::new(size.width * self.scale as i32, size.height * self.scale as i32);
                window::set_window_size(size.width as u32, size.height as u32);
                playback.resizing = Some((size, date::now()));
            }
            Err(error) => (self.playback, self.outcome) = (None, Some(Err(error))),
        }
        true
    }

    /// Takes the picture that the step asked for, now that its frame is drawn.
    pub(super) fn finish_a_step(&mut self) {
        let Some(playback) = &mut self.playback else { return };
        let saved = playback
            .shot
            .take()
            .map_or(Ok(()), |path| playback.player.save(&path, Ok(read_window())));
        if saved.is_err() || playback.player.is_done() {
            (self.playback, self.outcome) = (None, Some(saved));
        }
    }
}

#[expect(
    unsafe_code,
    reason = "miniquad reads only textures, and macroquad's way leaves its cache stale"
)]
fn read_window() -> Pixels {
    use macroquad::miniquad::gl;

    let Size { width, height } = window_size();
    let mut bytes = vec![0_u8; width as usize * height as usize * 4];
    // SAFETY: the window's framebuffer is bound between passes, and `bytes` has room for all of it.
    unsafe {
        gl::glReadPixels(
            0,
            0,
            width,
            height,
            gl::GL_RGBA,
            gl::GL_UNSIGNED_BYTE,
            bytes.as_mut_ptr().cast(),
        )
    };
    upright(width as u32, height as u32, &bytes)
}
