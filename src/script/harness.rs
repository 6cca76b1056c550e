//! Drives a UI in a test, with no window.

use std::ops::{Deref, DerefMut};
use std::time::Duration;

use crate::Ui;
use crate::art::Pixels;
use crate::geometry::Size;
use crate::render::{NoGl, Offscreen};
use crate::script::{Player, Script, ScriptError, Turn};

/// Plays scripts into a [`Ui`], which it dereferences to. Only pictures need GL.
///
/// ```
/// use dotori::files::Embedded;
/// use dotori::prelude::*;
///
/// let layout = r#"<layout><input name="Chat"/></layout>"#;
/// let mut harness = dotori::Harness::new(Ui::new(Embedded::default().with("chat.xml", layout.as_bytes())));
/// harness.open_layout("chat.xml")?;
/// harness.run("click Chat\nkey hangul\nkeys gksrmf\nkey enter")?;
/// assert_eq!(harness.submitted(harness.find("Chat")?), Some("한글"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Harness {
    ui: Ui,
    offscreen: Option<Offscreen>,
}

impl Harness {
    /// Takes over a UI.
    pub fn new(mut ui: Ui) -> Self {
        ui.record_events();
        Self { ui, offscreen: None }
    }

    /// Draws with this, in place of a GL context of its own.
    #[must_use]
    pub fn drawing_with(self, offscreen: Offscreen) -> Self {
        Self { offscreen: Some(offscreen), ..self }
    }

    /// Plays the lines of a script. The last step's actions can still be read afterwards.
    pub fn run(&mut self, script: &str) -> Result<(), ScriptError> {
        self.play(script.parse()?, |_| {})
    }

    /// Plays a script, running the game's own code for each frame after that frame's step.
    pub fn play(
        &mut self,
        script: Script,
        mut game: impl FnMut(&mut Ui),
    ) -> Result<(), ScriptError> {
        let mut player = Player::new(script);
        while !player.is_done() {
            let turn = player.turn(&mut self.ui)?;
            if let Turn::Resize(size) = turn {
                if size.width.max(size.height)
                    > Size::MAX_SIDE / self.ui.scale().unwrap_or(1) as i32
                {
                    return Err(
                        player.fail("at this scale, that is over 8,192 pixels a side".into())
                    );
                }
                self.ui.resize(size);
            }
            game(&mut self.ui);
            self.ui.paint();
            match turn {
                Turn::Shot(path) => {
                    player.save(&path, self.picture().map_err(|error| error.to_string()))?
                }
                Turn::Waiting => std::thread::sleep(Duration::from_millis(1)),
                Turn::Nothing | Turn::Resize(_) => {}
            }
        }
        Ok(())
    }

    /// Draws the UI on black with real GL, at its scale, and reads the picture back.
    pub fn picture(&mut self) -> Result<Pixels, NoGl> {
        let (offscreen, ui) = self.offscreen()?;
        Ok(offscreen.picture(ui))
    }

    /// What pictures are drawn with, and the UI to draw.
    pub fn offscreen(&mut self) -> Result<(&mut Offscreen, &mut Ui), NoGl> {
        let offscreen = self.offscreen.take().map_or_else(Offscreen::new, Ok)?;
        Ok((self.offscreen.insert(offscreen), &mut self.ui))
    }
}

impl Deref for Harness {
    type Target = Ui;

    fn deref(&self) -> &Ui {
        &self.ui
    }
}

impl DerefMut for Harness {
    fn deref_mut(&mut self) -> &mut Ui {
        &mut self.ui
    }
}
