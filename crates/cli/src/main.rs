//! The designer's commands for dotori layouts.

mod bind;
mod check;
mod dye;
mod new;
mod output;
mod preview;
mod project;
mod reference;
mod render;
mod schema;
mod showing;
mod sources;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;

use crate::output::{print, status};
use crate::project::tool_ui;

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
    Render(render::Render),
    /// Runs a layout in a window, and reloads it whenever it is saved; F12 opens the inspector
    Preview(preview::Preview),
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
    ExitCode::from(status(match Command::parse_from(arguments()) {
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

/// The command line, with `preview` put before a layout that stands first. That is what a program
/// gets when a file is dropped on it.
fn arguments() -> Vec<OsString> {
    let mut arguments: Vec<_> = std::env::args_os().collect();
    // No command and no option has a dot in it.
    if arguments.get(1).is_some_and(|first| Path::new(first).extension().is_some()) {
        arguments.insert(1, "preview".into());
    }
    arguments
}
