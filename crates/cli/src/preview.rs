//! `dotori preview`: a layout in a window, with live reload.

use clap::Args;
use dotori::Host;
use macroquad::prelude::{BLACK, clear_background, is_quit_requested, next_frame, prevent_quit};

use crate::project::layout_path;
use crate::showing::{Showing, in_window};

#[derive(Args)]
pub struct Preview {
    #[command(flatten)]
    showing: Showing,
}

impl Preview {
    pub fn run(self) -> anyhow::Result<()> {
        let Self { showing } = self;
        showing.refuse_if_too_large();
        let (size, script) = (showing.pixels(), showing.script()?);
        anyhow::ensure!(showing.file.is_file(), "there is no file {}", showing.file.display());
        anyhow::ensure!(
            Host::has_display(),
            "there is no display to open a window on; `dotori render` needs none"
        );
        let mut ui = showing.ui();
        ui.preview(&layout_path(&showing.file))?;
        ui.watch()?;
        showing.dress(&mut ui)?;
        in_window(&format!("{} - dotori", showing.file.display()), size, async move {
            let (mut host, mut reported) = (Host::new(), None);
            host.limit_frame_rate(60);
            if let Some(script) = script {
                host.play(script);
            }
            prevent_quit();
            while !(is_quit_requested() && ui.may_quit()) {
                host.feed(&mut ui);
                if ui.reload_error() != reported.as_ref() {
                    reported = ui.reload_error().cloned();
                    if let Some(error) = &reported {
                        eprintln!("{error}");
                    }
                }
                clear_background(BLACK);
                host.draw(&mut ui);
                if let Some(outcome) = host.script_outcome() {
                    return Ok(outcome?);
                }
                next_frame().await;
            }
            Ok(())
        })
    }
}
