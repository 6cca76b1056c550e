//! `dotori render` and `dotori preview`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::Args;
use dotori::{Harness, Host, Offscreen, Script, Size, Step};
use macroquad::prelude::{
    BLACK, Conf, clear_background, is_quit_requested, next_frame, prevent_quit,
};

use crate::{layout_path, status, tool_ui};

/// The command line, with `preview` put before a layout that stands first. That is what a program
/// gets when a file is dropped on it.
pub fn arguments() -> Vec<OsString> {
    let mut arguments: Vec<_> = std::env::args_os().collect();
    // No command and no option has a dot in it.
    if arguments.get(1).is_some_and(|first| Path::new(first).extension().is_some()) {
        arguments.insert(1, "preview".into());
    }
    arguments
}

/// What both commands take.
#[derive(Args)]
struct Showing {
    /// The layout
    file: PathBuf,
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

#[derive(Args)]
pub struct Render {
    #[command(flatten)]
    showing: Showing,
    /// Where to write a picture, after the script
    #[arg(short, long, value_name = "PNG")]
    output: Option<PathBuf>,
}

#[derive(Args)]
pub struct Preview {
    #[command(flatten)]
    showing: Showing,
}

impl Showing {
    fn script(&self) -> anyhow::Result<Option<Script>> {
        Ok(self.play.as_deref().map(Script::read).transpose()?)
    }

    /// The size in the screen's own pixels.
    fn pixels(&self) -> Size {
        let scale = self.scale.unwrap_or(1) as i32;
        let size = Size::new(self.size.width * scale, self.size.height * scale);
        if size.width.max(size.height) > Size::MAX_SIDE {
            let message =
                "at this scale, the screen would be over the limit of 8,192 pixels a side\n";
            clap::Error::raw(clap::error::ErrorKind::ValueValidation, message).exit();
        }
        size
    }

    fn ui(&self) -> dotori::Ui {
        let mut ui = tool_ui();
        ui.set_scale(self.scale);
        ui.resize(self.size);
        ui
    }

    /// Applies the options that need the layout to be open.
    fn dress(&self, ui: &mut dotori::Ui) -> anyhow::Result<()> {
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

impl Render {
    pub fn run(self) -> anyhow::Result<()> {
        self.showing.pixels();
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

impl Preview {
    pub fn run(self) -> anyhow::Result<()> {
        let Self { showing } = self;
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
            script.into_iter().for_each(|script| host.play(script));
            prevent_quit();
            while !(is_quit_requested() && ui.may_quit()) {
                host.feed(&mut ui);
                if ui.reload_error() != reported.as_ref() {
                    reported = ui.reload_error().cloned();
                    reported.iter().for_each(|error| eprintln!("{error}"));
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

/// Runs `frames` in a window. The process ends with it, as some systems never return from one.
fn in_window(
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
