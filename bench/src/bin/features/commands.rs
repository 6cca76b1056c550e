//! The `dotori` command, from its start to its exit.

use std::process::{Command, Stdio};

use crate::{ASSETS, Case, windows};

const SIZES: &[usize] = &[100, 10_000, 100_000];

pub const CASES: &[Case] = &[
    ("dotori check", SIZES, |size| dotori("check bench.xml", size)),
    ("dotori render, with no picture", SIZES, |size| dotori("render bench.xml", size)),
    ("dotori render to a PNG", SIZES, |size| dotori("render bench.xml -o bench.png", size)),
    ("dotori bind", SIZES, |size| dotori("bind bench.xml", size)),
    ("dotori schema", &[1], |_| dotori("schema", 0)),
];

/// Runs the `dotori` that was built beside this program, on windows with so many widgets.
fn dotori(arguments: &str, widgets: usize) -> Box<dyn FnMut(usize)> {
    let folder = tempfile::tempdir().expect("there is a folder for temporary files");
    let layout = format!("<layout>{}</layout>", windows(widgets));
    for (name, bytes) in ASSETS.into_iter().chain([("bench.xml", layout.as_bytes())]) {
        std::fs::write(folder.path().join(name), bytes).expect("it takes files");
    }
    let mut command = Command::new(
        std::env::current_exe().expect("this program has a path").with_file_name("dotori"),
    );
    command.args(arguments.split(' ')).stdout(Stdio::null()).stderr(Stdio::null());
    Box::new(move |_| {
        let status = command.current_dir(&folder).status().expect("`dotori` has been built");
        assert!(status.success(), "{command:?} failed");
    })
}
