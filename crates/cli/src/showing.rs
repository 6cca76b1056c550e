//! What `dotori render` and `dotori preview` share: their options, and a window.

use std::path::PathBuf;

use clap::Args;
use dotori::{Script, Size, Ui};
use macroquad::prelude::Conf;

use crate::output::status;
use crate::project::{layout_path, tool_ui};

/// What both commands take.
#[derive(Args)]
pub struct Showing {
    /// The layout
    pub file: PathBuf,
    /// The size of the screen in UI pixels
    #[arg(long, value_name = "WxH", default_value = "800x600")]
    size: Size,
    /// Screen pixels to a UI pixel
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=16))]
    scale: Option<u32>,
    /// The language to show messages in
    #[arg(long, value_name = "LANGUAGE")]
    lang: Option<String>,
    /// A picture to lay over the screen at half opacity
    #[arg(long, value_name = "PNG")]
    mock_up: Option<PathBuf>,
    /// A script to play; the command ends with it
    #[arg(long, value_name = "SCRIPT")]
    play: Option<PathBuf>,
}

impl Showing {
    pub fn script(&self) -> anyhow::Result<Option<Script>> {
        Ok(self.play.as_deref().map(Script::read).transpose()?)
    }

    /// The size in the screen's own pixels.
    pub fn pixels(&self) -> Size {
        let scale = self.scale.unwrap_or(1) as i32;
        Size::new(self.size.width * scale, self.size.height * scale)
    }

    /// Exits as clap does for any other wrong command line.
    pub fn refuse_if_too_large(&self) {
        let size = self.pixels();
        if size.width.max(size.height) > Size::MAX_SIDE {
            let message =
                "at this scale, the screen would be over the limit of 8,192 pixels a side\n";
            clap::Error::raw(clap::error::ErrorKind::ValueValidation, message).exit();
        }
    }

    pub fn ui(&self) -> Ui {
        let mut ui = tool_ui();
        ui.set_scale(self.scale);
        ui.resize(self.size);
        ui
    }

    /// Applies the options that need the layout to be open.
    pub fn dress(&self, ui: &mut Ui) -> anyhow::Result<()> {
        if let Some(file) = &self.mock_up {
            let picture = ui.load_picture(&layout_path(file))?;
            ui.show_mock_up(Some(picture))?;
        }
        let Some(language) = &self.lang else { return Ok(()) };
        let known: Vec<_> = ui.languages().collect();
        anyhow::ensure!(
            known.contains(&language.as_str()),
            "the layout has no messages in `{language}`; it has {known:?}"
        );
        ui.set_language(language);
        Ok(())
    }
}

/// Runs `frames` in a window. The process ends with it, as some systems never return from one.
pub fn in_window(
    title: &str,
    size: Size,
    frames: impl Future<Output = anyhow::Result<()>> + 'static,
) -> anyhow::Result<()> {
    let conf = Conf {
        window_title: title.into(),
        window_width: size.width,
        window_height: size.height,
        ..Conf::default()
    };
    macroquad::Window::from_config(
        conf,
        async move { std::process::exit(status(frames.await).into()) },
    );
    Ok(())
}
