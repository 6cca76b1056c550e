//! The inspector, worked by scripts as a designer works it, on files in a real folder.

mod editing;
mod looking;
mod mistakes;
mod picking;
mod property;
mod saving;
#[path = "../support/mod.rs"]
mod support;

use std::fs;
use std::ops::{Deref, DerefMut};
use std::path::PathBuf;

use dotori::files::Folder;
use dotori::{Harness, Ui};

use self::support::Probe;

const BODY: &str = "Inspector/Panel/Body";

/// A folder whose `a.xml` is open, with the inspector over it.
struct Desk {
    folder: tempfile::TempDir,
    harness: Harness,
}

impl Desk {
    /// With a layout of which `body` is the inside.
    fn new(body: &str) -> Self {
        Self::with(&[("a.xml", format!("<layout>{body}</layout>"))])
    }

    fn with(files: &[(&str, impl AsRef<[u8]>)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, bytes) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
        Self::in_folder(folder)
    }

    fn in_folder(folder: tempfile::TempDir) -> Self {
        let mut harness = Harness::new(Ui::new(Folder::new(folder.path())));
        harness.open_layout("a.xml").unwrap();
        harness.steps("key f12");
        Self { folder, harness }
    }

    fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The inside of `a.xml` on disk.
    fn on_disk(&self) -> String {
        let text = fs::read_to_string(self.file("a.xml")).unwrap();
        text.trim_start_matches("<layout>").trim_end_matches("</layout>").into()
    }

    /// The text of a widget in the panel's body.
    #[track_caller]
    fn says(&mut self, path: &str) -> String {
        self.widget(&format!("{BODY}/{path}")).own.text.unwrap_or_default()
    }

    #[track_caller]
    fn press(&mut self, path: &str) {
        self.steps(&format!("click {BODY}/{path}"));
    }

    /// Types an attribute of the picked widget into the row for new ones.
    #[track_caller]
    fn write(&mut self, name: &str, value: &str) {
        for (field, text) in [("NewName", name), ("NewValue", value)] {
            self.press(&format!("Widget/{field}"));
            self.steps(&format!("key ctrl+a\nkey delete\npaste {text}"));
        }
        self.steps("key enter");
    }
}

impl Deref for Desk {
    type Target = Harness;

    fn deref(&self) -> &Harness {
        &self.harness
    }
}

impl DerefMut for Desk {
    fn deref_mut(&mut self) -> &mut Harness {
        &mut self.harness
    }
}
