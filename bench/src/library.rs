//! What a UI library implements to take part.

use crate::scene::Scene;
use crate::target::Target;

/// One contender. Making it is never measured, so it holds only what a game ships as files: font
/// bytes and layout text, unparsed.
pub trait Library {
    /// The name in tables and in pictures' file names.
    fn name(&self) -> &'static str;

    /// The size of the font file that it reads, which counts towards its memory.
    fn font_bytes(&self) -> usize;

    /// Starts the library from nothing and loads a scene. `startup` times this and the first
    /// [`Screen::update`], so making shaders and buffers waits for the first [`Screen::draw`].
    /// Few screens are ever drawn, so they need not free what they make in GL.
    fn open(&self, scene: Scene) -> Box<dyn Screen>;

    /// What a reader must know to judge its figures.
    fn notes(&self) -> &'static [&'static str];
}

/// A scene, running in a library. Frames count up from 0, and each goes to one of these methods.
pub trait Screen {
    /// Does all of a frame's work up to the GL calls: input, the game's edits, layout and
    /// vertices. Millions of these may pass with no `draw` between them.
    fn update(&mut self, frame: u32);

    /// Does all of a frame's work, as `update` does, and draws it over what the target holds.
    fn draw(&mut self, frame: u32, target: &mut Target);
}
