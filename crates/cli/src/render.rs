//! `dotori render`: a layout off screen.

use std::path::PathBuf;

use anyhow::Context;
use clap::Args;
use dotori::{Harness, Offscreen, Script, Size, Step};

use crate::project::layout_path;
use crate::showing::{Showing, in_window};

#[derive(Args)]
pub struct Render {
    #[command(flatten)]
    showing: Showing,
    /// Where to write a picture, after the script
    #[arg(short, long, value_name = "PNG")]
    output: Option<PathBuf>,
}

impl Render {
    pub fn run(self) -> anyhow::Result<()> {
        self.showing.refuse_if_too_large();
        let script = self.showing.script()?.unwrap_or_default();
        let needs_gl =
            self.output.is_some() || script.steps().any(|step| matches!(step, Step::Shot(_)));
        if cfg!(target_os = "linux") || !needs_gl {
            return self.render(script, None);
        }
        // Other systems give GL only to a window.
        in_window("dotori render", Size::new(160, 40), async move {
            self.render(script, Some(Offscreen::in_window()))
        })
    }

    fn render(&self, script: Script, offscreen: Option<Offscreen>) -> anyhow::Result<()> {
        let mut harness = Harness::new(self.showing.ui());
        if let Some(offscreen) = offscreen {
            harness = harness.drawing_with(offscreen);
        }
        harness.open_layout(&layout_path(&self.showing.file))?;
        self.showing.dress(&mut harness)?;
        harness.play(script, |_| {})?;
        let Some(output) = &self.output else { return Ok(()) };
        std::fs::write(output, harness.picture()?.to_png())
            .with_context(|| format!("cannot write {}", output.display()))
    }
}
