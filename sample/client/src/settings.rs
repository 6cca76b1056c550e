//! What the player has chosen, kept between runs. It never holds a password.

use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

const FILE: &str = "settings.json";

/// What the player has chosen.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub(crate) remembered_id: Option<String>,
    pub(crate) language: Option<String>,
    pub(crate) scale: Option<u32>,
    /// What a later version of the game has added, which this one leaves as it is.
    #[serde(flatten)]
    others: serde_json::Map<String, serde_json::Value>,
    #[serde(skip)]
    folder: PathBuf,
}

impl Settings {
    /// Reads the settings in `folder`. A damaged file is set aside, and the defaults are used.
    pub fn load(folder: PathBuf) -> Self {
        let file = folder.join(FILE);
        let text = std::fs::read_to_string(&file);
        let read =
            text.and_then(|text| Ok(serde_json::from_str(text.trim_start_matches('\u{feff}'))?));
        let settings = read.unwrap_or_else(|error| {
            if error.kind() != ErrorKind::NotFound {
                let fate = match set_aside(&file) {
                    Ok(aside) => format!("and are now {}", aside.display()),
                    Err(cause) => format!("or set aside ({cause})"),
                };
                eprintln!("the settings could not be read ({error}), {fate}");
            }
            Self::default()
        });
        Self { folder, ..settings }
    }

    pub(crate) fn windows_file(&self) -> PathBuf {
        self.folder.join("windows.json")
    }

    /// Changes them, and replaces their file in one step.
    pub(crate) fn change(&mut self, change: impl FnOnce(&mut Self)) {
        change(self);
        let save = || -> std::io::Result<()> {
            std::fs::create_dir_all(&self.folder)?;
            let mut draft = tempfile::NamedTempFile::new_in(&self.folder)?;
            draft.write_all(&serde_json::to_vec_pretty(self)?)?;
            draft.as_file().sync_all()?;
            draft.persist(self.folder.join(FILE))?;
            Ok(())
        };
        save().unwrap_or_else(|error| eprintln!("cannot save the settings: {error}"));
    }
}

/// Renames a file to `NAME.damaged`, or else to `NAME.2.damaged` and so on.
fn set_aside(file: &Path) -> std::io::Result<PathBuf> {
    let later = (2..).map(|number| format!("{number}.damaged"));
    let mut names =
        std::iter::once("damaged".into()).chain(later).map(|end| file.with_added_extension(end));
    let aside = names.find(|name| !name.exists()).ok_or(ErrorKind::AlreadyExists)?;
    std::fs::rename(file, &aside).map(|()| aside)
}
