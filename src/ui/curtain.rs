//! A change of screen behind a wipe.

use std::time::Duration;

use crate::error::Error;
use crate::tree::{Handle, Stage};
use crate::ui::Ui;
use crate::widgets::Wipe;

/// A frame that took longer was loading, and the wipe goes on from where the player last saw it.
const LONGEST_STEP: Duration = Duration::from_millis(100);

pub(super) struct Curtain {
    popup: Handle,
    wipe: Handle<Wipe>,
    /// Whether the game asked for it in the last frame.
    is_wanted: bool,
    /// Whether a frame has been drawn with all of the screen covered.
    is_down: bool,
}

impl Ui {
    /// Covers the screen with the component `Curtain`, and says whether it is covered yet.
    ///
    /// Call it in every frame for as long as the screen should be covered, and swap or load
    /// screens once it gives `true`. When the calls stop, it uncovers. Input is held back
    /// throughout.
    ///
    /// ```
    /// # fn frame(ui: &mut dotori::Ui, leaving: &mut bool, title: dotori::Handle) -> Result<(), dotori::Error> {
    /// if *leaving && ui.cover()? {
    ///     ui.close_layout(title);
    ///     ui.open_layout("ui_layouts/town.xml")?;
    ///     *leaving = false;
    /// }
    /// # Ok(()) }
    /// ```
    pub fn cover(&mut self) -> Result<bool, Error> {
        self.curtain().map(|curtain| curtain.is_down)
    }

    /// Like [`Ui::cover`], with a wipe of the game's choosing in place of the theme's.
    pub fn cover_with(&mut self, wipe: &Wipe) -> Result<bool, Error> {
        let (handle, is_down) = self.curtain().map(|curtain| (curtain.wipe, curtain.is_down))?;
        self.restyle();
        self.edit(handle).update(|own| *own = Wipe { progress: own.progress, ..wipe.clone() });
        Ok(is_down)
    }

    fn curtain(&mut self) -> Result<&Curtain, Error> {
        let curtain = match self.curtain.take() {
            Some(curtain) => curtain,
            None => {
                let popup = self.summon("Curtain", None)?;
                let wipe =
                    self.find_from(popup, "**/Wipe").inspect_err(|_| self.close_layout(popup))?;
                let stage = self.parent(popup).unwrap_or_default();
                self.edit(stage.cast::<Stage>()).set(Stage::SIZE, None);
                Curtain { popup, wipe, is_wanted: true, is_down: false }
            }
        };
        Ok(self.curtain.insert(Curtain { is_wanted: true, ..curtain }))
    }

    pub(super) fn advance_curtain(&mut self, elapsed: Duration) {
        let Some(curtain) = &mut self.curtain else { return };
        let (is_wanted, progress) =
            (std::mem::take(&mut curtain.is_wanted), self.tree[curtain.wipe].progress);
        curtain.is_down = is_wanted && progress >= 1.0;
        let duration = self.tree.style(curtain.wipe).transition.max(Duration::from_micros(1));
        let step = elapsed.min(LONGEST_STEP).div_duration_f32(duration);
        self.tree
            .edit(curtain.wipe)
            .set(Wipe::PROGRESS, if is_wanted { progress + step } else { progress - step });
        if !is_wanted && progress <= step {
            let popup = curtain.popup;
            self.curtain = None;
            self.close_layout(popup);
        }
    }
}
