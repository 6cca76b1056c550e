//! The designer's commands for dotori layouts.

mod bind;
mod check;
mod dye;
mod new;
mod reference;
mod schema;
mod show;
mod sources;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use dotori::files::Folder;
use dotori::{Error, Ui};

/// The designer's commands for dotori layouts.
#[derive(Parser)]
#[command(name = "dotori", version, after_help = "`dotori FILE` alone previews a layout.")]
enum Command {
    /// Starts a game, with a layout, a bound screen and its tests
    New(new::New),
    /// Reports what is wrong with layouts, and with the Rust paths that are bound to them
    Check {
        /// Layouts, or folders to search
        #[arg(required = true)]
        paths: Vec<PathBuf>,
    },
    /// Runs a layout off screen, on black
    Render(show::Render),
    /// Runs a layout in a window, and reloads it whenever it is saved; F12 opens the inspector
    Preview(show::Preview),
    /// Prints a Rust struct that is bound to a layout
    Bind {
        /// The layout
        file: PathBuf,
    },
    /// Prints the XML Schema of layout files
    Schema {
        /// Layouts whose <widget> tags it should know as well
        layouts: Vec<PathBuf>,
    },
    /// Prints every tag and attribute, as Markdown
    Reference,
    /// Builds and inspects dyeable textures
    #[command(subcommand)]
    Dye(dye::Dye),
}

fn main() -> ExitCode {
    ExitCode::from(status(match Command::parse_from(show::arguments()) {
        Command::New(new) => new.run(),
        Command::Check { paths } => check::run(&paths),
        Command::Render(render) => render.run(),
        Command::Preview(preview) => preview.run(),
        Command::Bind { file } => bind::write(&file).and_then(print),
        Command::Schema { layouts } => {
            schema::write(tool_ui().registry(), &layouts).and_then(print)
        }
        Command::Reference => print(reference::write(tool_ui().registry())),
        Command::Dye(dye) => dye.run(),
    }))
}

/// Reports how a command went, and gives its exit status.
fn status(outcome: anyhow::Result<()>) -> u8 {
    let Err(error) = outcome else { return 0 };
    match error.downcast_ref() {
        Some(Error::Layout(diagnostics)) => eprintln!("{diagnostics}"),
        _ => eprintln!("error: {error:#}"),
    }
    1
}

fn print(text: String) -> anyhow::Result<()> {
    match std::io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// A UI that reads the paths of the command line, and stands in for a game's own widgets.
fn tool_ui() -> Ui {
    let mut ui = Ui::new(Folder::new("."));
    ui.act_as_preview();
    ui
}

/// A path of the command line, as a UI takes it.
fn layout_path(file: &Path) -> String {
    file.to_string_lossy().into_owned()
}
