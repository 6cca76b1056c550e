//! `dotori schema`, judged by xmllint.

use std::path::PathBuf;
use std::process::Command;

use walkdir::WalkDir;

use crate::{Project, assert_says};

pub const REPOSITORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

#[track_caller]
fn validate(project: &Project, command: &str, layouts: &[PathBuf], status: i32) -> String {
    project.write("layout.xsd", project.run(command, 0));
    let arguments = ["--noout", "--nonet", "--schema", "layout.xsd"];
    project.finish(Command::new("xmllint").args(arguments).args(layouts), status)
}

#[test]
fn every_layout_in_the_repository_is_valid() {
    let is_searched = |entry: &walkdir::DirEntry| {
        entry.file_name() != "target" && !entry.path().join(".dotoriignore").exists()
    };
    let files = WalkDir::new(REPOSITORY).into_iter().filter_entry(is_searched);
    let layouts: Vec<_> = files
        .map(|entry| entry.unwrap().into_path())
        .filter(|file| file.extension().is_some_and(|extension| extension == "xml"))
        .filter(|file| std::fs::read_to_string(file).unwrap().contains("<layout"))
        .collect();
    let review = include_str!("../../../../examples/own_widget/review.xml");
    let project = Project::new(&[("review.xml", review)]);
    assert_says(&validate(&project, "schema review.xml", &layouts, 0), &["login.xml validates"]);
}

#[test]
fn a_misspelt_tag_attribute_or_keyword_is_not() {
    let mistakes = [
        ("<buton/>", "buton"),
        ("<button widht='3'/>", "widht"),
        ("<group text='3'/>", "text"),
        ("<group anchor='centre'/>", "centre"),
        ("<style name='a' fil='#fff'/>", "fil"),
    ];
    for (mistake, word) in mistakes {
        let project = Project::new(&[("a.xml", &format!("<layout>{mistake}</layout>"))]);
        assert_says(&validate(&project, "schema", &["a.xml".into()], 3), &[&format!("'{word}'")]);
    }
}

#[test]
fn a_games_own_widgets_are_taken_from_the_layouts_given() {
    let theme = "<layout><widget tag='minimap' attributes='zoom'/></layout>";
    let layout = "<layout><style for='minimap' zoom='1'/><minimap zoom='2' x='1'/></layout>";
    let project = Project::new(&[("theme.xml", theme), ("a.xml", layout)]);
    validate(&project, "schema", &["a.xml".into()], 3);
    validate(&project, "schema theme.xml", &["a.xml".into()], 0);
}
