//! Scripts: one step a line, each becoming the input events that a window would produce.

mod harness;
mod player;
mod step;

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::str::FromStr;

use dotori_layout::MAX_FILE_BYTES;

pub use self::harness::Harness;
pub(crate) use self::player::{Player, Turn};
pub use self::step::{Step, Where};

/// Steps to play, one a frame.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script {
    /// What errors call it.
    name: String,
    /// Each with its line number.
    steps: Vec<(usize, Step)>,
}

/// A step that cannot be read or done.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {message}")]
pub struct ScriptError {
    /// The script's name and the step's line.
    pub place: String,
    /// What is wrong.
    pub message: String,
}

/// `unwrap` and `main` print with `Debug`, and their readers want the same text.
impl std::fmt::Debug for ScriptError {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::fmt::Display::fmt(self, formatter)
    }
}

impl Script {
    /// Reads a script from a file.
    pub fn read(path: &Path) -> Result<Self, ScriptError> {
        let name = path.display().to_string();
        let error = |message: String| ScriptError { place: name.clone(), message };
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(|cause| error(format!("cannot read it: {cause}")))?;
        if bytes.len() > MAX_FILE_BYTES {
            return Err(error("the file is over the limit of 16 MiB".into()));
        }
        match encoding_rs::UTF_8.decode(&bytes) {
            (_, _, true) => Err(error("this is not UTF-8; save it as UTF-8".into())),
            (text, ..) => Self::parse(name, &text),
        }
    }

    /// Its steps, in order.
    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.steps.iter().map(|(_, step)| step)
    }

    fn parse(name: String, text: &str) -> Result<Self, ScriptError> {
        let mut script = Self { name, steps: Vec::new() };
        for (text, line) in text.lines().map(str::trim_start).zip(1..) {
            if !text.is_empty() && !text.starts_with('#') {
                let step = text.parse().map_err(|message| script.error(line, message))?;
                script.steps.push((line, step));
            }
        }
        Ok(script)
    }

    fn error(&self, line: usize, message: String) -> ScriptError {
        ScriptError { place: format!("{}:{line}", self.name), message }
    }
}

impl FromStr for Script {
    type Err = ScriptError;

    fn from_str(text: &str) -> Result<Self, ScriptError> {
        Self::parse("script".into(), text)
    }
}

impl FromIterator<Step> for Script {
    fn from_iter<I: IntoIterator<Item = Step>>(steps: I) -> Self {
        Self { name: "script".into(), steps: (1..).zip(steps).collect() }
    }
}
