//! The designer's commands for dotori layouts.

mod dye;

use std::process::ExitCode;

use clap::Parser;

/// The designer's commands for dotori layouts.
#[derive(Parser)]
#[command(name = "dotori", version)]
enum Command {
    /// Builds and inspects dyeable textures
    #[command(subcommand)]
    Dye(dye::Dye),
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Dye(dye) => dye.run(),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
