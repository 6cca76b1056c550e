//! The `dotori` commands, run as a designer runs them.

mod bind;
mod check;
mod limits;
mod manual;
mod render;
mod schema;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

const DOTORI: &str = env!("CARGO_BIN_EXE_dotori");

/// A folder to run commands in.
struct Project(tempfile::TempDir);

impl Project {
    fn new(files: &[(&str, &str)]) -> Self {
        let project = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| project.write(name, text));
        project
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    /// Runs `dotori`, which must end with `status`, and gives all that it printed.
    #[track_caller]
    fn run(&self, arguments: &str, status: i32) -> String {
        self.finish(Command::new(DOTORI).args(arguments.split_whitespace()), status)
    }

    #[track_caller]
    fn finish(&self, command: &mut Command, status: i32) -> String {
        let output = command.current_dir(self.0.path()).env_remove("DISPLAY").output().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(output.status.code(), Some(status), "{command:?}: {printed}");
        printed
    }
}

#[track_caller]
fn assert_says(printed: &str, expected: &[&str]) {
    for expected in expected {
        assert!(printed.contains(expected), "`{expected}` is not in:\n{printed}");
    }
}

#[test]
fn a_wrong_command_line_ends_with_status_2() {
    let project = Project::new(&[("a.xml", "<layout/>")]);
    let lines = [
        "",
        "chek a.xml",
        "check",
        "render",
        "render a.xml --size 800",
        "render a.xml --size 0x600",
        "render a.xml --size 8193x600",
        "render a.xml --scale 0",
        "render a.xml --size 5000x600 --scale 2",
        "bind",
    ];
    for line in lines {
        assert_ne!(project.run(line, 2), "");
    }
}
