//! How the commands find and open a game's files.

use std::path::Path;

use dotori::Ui;
use dotori::files::Folder;

/// A UI that reads the paths of the command line, and stands in for a game's own widgets.
pub fn tool_ui() -> Ui {
    let mut ui = Ui::new(Folder::new("."));
    ui.act_as_preview();
    ui
}

/// A path of the command line, as a UI takes it.
pub fn layout_path(file: &Path) -> String {
    file.to_string_lossy().into_owned()
}

/// The folder of the cargo package that a file is in, given the file's absolute path.
pub fn package_of(file: &Path) -> Option<&Path> {
    file.ancestors().find(|folder| folder.join("Cargo.toml").is_file())
}
