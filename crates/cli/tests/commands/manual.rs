//! The manual's samples are checked, its links lead somewhere, and its reference is current.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::Project;

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn files(folder: &str) -> impl Iterator<Item = PathBuf> {
    let entries = WalkDir::new(root().join(folder)).into_iter().map(Result::unwrap);
    entries.filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path())
}

fn pages() -> impl Iterator<Item = (PathBuf, String)> {
    let pages = files("docs").filter(|path| path.extension().is_some_and(|end| end == "md"));
    pages.chain([root().join("README.md")]).map(|path| {
        let text = fs::read_to_string(&path).unwrap();
        (path, text)
    })
}

/// The parts of `text` from each `start` to the next `end`.
fn between<'a>(text: &'a str, start: &'a str, end: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(start).skip(1).filter_map(move |rest| Some(rest.split_once(end)?.0))
}

#[test]
fn every_layout_in_it_passes_check_beside_the_samples() {
    let project = Project::new(&[]);
    for path in ["ui_layouts", "assets", "fonts"].into_iter().flat_map(files) {
        let name = path.strip_prefix(root()).unwrap().to_str().unwrap();
        project.write(name, fs::read(&path).unwrap());
    }
    let mut names = Vec::new();
    for (path, text) in pages() {
        for (index, layout) in between(&text, "```xml\n", "```").enumerate() {
            let name = format!("ui_layouts/{}-{index}.xml", path.file_name().unwrap().display());
            project.write(&name, layout);
            names.push(name);
        }
    }
    assert!(names.len() > 20, "{names:?}");
    project.run(&format!("check {}", names.join(" ")), 0);
}

#[test]
fn every_link_in_it_leads_to_a_file() {
    for (path, text) in pages() {
        for link in between(&text, "](", ")").filter(|link| !link.contains("://")) {
            let file = link.split('#').next().unwrap();
            assert!(path.with_file_name(file).exists(), "{link} in {}", path.display());
        }
    }
}

#[test]
fn its_reference_page_is_what_the_command_prints() {
    let page = fs::read_to_string(root().join("docs/reference.md")).unwrap();
    let is_current = page == Project::new(&[]).run("reference", 0);
    assert!(is_current, "run `cargo run -p dotori-cli -- reference > docs/reference.md`");
}

#[test]
fn the_readmes_program_is_the_hello_example() {
    let readme = fs::read_to_string(root().join("README.md")).unwrap();
    for (file, start) in [("hello.xml", "```xml\n"), ("main.rs", "```rust,no_run\n")] {
        let example = fs::read_to_string(root().join("examples/hello").join(file)).unwrap();
        assert!(example.ends_with(between(&readme, start, "```").next().unwrap()), "{file}");
    }
}

#[test]
fn every_page_with_rust_in_it_is_compiled() {
    let compilers = ["src/manual.rs", "sample/server/src/lib.rs", "crates/cli/tests/new.rs"];
    let compilers = compilers.map(|file| fs::read_to_string(root().join(file)).unwrap()).concat();
    for (path, text) in pages().filter(|(_, text)| text.contains("```rust")) {
        let name = path.file_name().unwrap().display();
        assert!(compilers.contains(&format!("/{name}\"")), "add {name} to src/manual.rs");
        let is_compiled = |tags| ["", ",no_run"].contains(&tags);
        assert!(between(&text, "```rust", "\n").all(is_compiled), "{name} opts a sample out");
    }
}
