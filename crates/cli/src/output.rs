//! What a command prints, and the status that it ends with.

use std::io::Write;

use dotori::Error;

/// Reports how a command went, and gives its exit status.
pub fn status(outcome: anyhow::Result<()>) -> u8 {
    let Err(error) = outcome else { return 0 };
    match error.downcast_ref() {
        Some(Error::Layout(diagnostics)) => eprintln!("{diagnostics}"),
        _ => eprintln!("error: {error:#}"),
    }
    1
}

/// A reader that has seen enough, such as `head`, is no error.
pub fn print(text: String) -> anyhow::Result<()> {
    match std::io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
