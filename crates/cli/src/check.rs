//! `dotori check`: finds layouts and Rust sources, and reports their mistakes.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::bail;
use dotori::{Diagnostic, Severity};
use walkdir::{DirEntry, WalkDir};

use crate::project::{layout_path, tool_ui};
use crate::sources;

/// A folder that has a file of this name is not searched.
const IGNORE_MARK: &str = ".dotoriignore";

pub fn run(paths: &[PathBuf]) -> anyhow::Result<()> {
    let (mut layouts, mut rust_files) = (Vec::new(), Vec::new());
    for path in paths {
        if !path.is_dir() {
            if has_extension(path, "rs") { &mut rust_files } else { &mut layouts }
                .push(path.clone());
            continue;
        }
        for entry in WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_searched) {
            match entry?.into_path() {
                file if has_extension(&file, "rs") => rust_files.push(file),
                file if has_extension(&file, "xml") && is_another_kind_of_xml(&file) => {
                    eprintln!("{}: skipped, as it has no <layout>", file.display());
                }
                file if has_extension(&file, "xml") => layouts.push(file),
                _ => {}
            }
        }
    }

    let of_layouts = layouts.iter().flat_map(|layout| tool_ui().check(&layout_path(layout)).0);
    let mut found: Vec<_> = of_layouts
        .map(|diagnostic: Diagnostic| (diagnostic.severity, diagnostic.to_string()))
        .collect();
    let mut structs = 0;
    for file in &rust_files {
        let (count, errors) = sources::check(file, tool_ui().registry())?;
        structs += count;
        found.extend(errors.into_iter().map(|error| (Severity::Error, error)));
    }
    // A theme's mistake is found through every layout that uses it.
    let mut seen = HashSet::new();
    found.retain(|(_, text)| seen.insert(text.clone()));
    found.iter().for_each(|(_, text)| eprintln!("{text}"));

    let errors = found.iter().filter(|(severity, _)| *severity == Severity::Error).count();
    let checked =
        format!("{} and {}", count(layouts.len(), "layout"), count(structs, "bound struct"));
    match (errors, found.len() - errors) {
        (0, _) if layouts.is_empty() && structs == 0 => bail!("found no layouts to check"),
        (0, 0) => println!("{checked}: all right"),
        (0, warnings) => println!("{checked}: {}", count(warnings, "warning")),
        _ => bail!("{} in {checked}", count(errors, "mistake")),
    }
    Ok(())
}

fn count(number: usize, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}

fn has_extension(file: &Path, wanted: &str) -> bool {
    file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

fn is_searched(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let is_left_out =
        entry.file_type().is_dir() && (name == "target" || entry.path().join(IGNORE_MARK).exists());
    entry.depth() == 0 || !(name.starts_with('.') || is_left_out)
}

/// Games keep maps and fonts in XML too.
fn is_another_kind_of_xml(file: &Path) -> bool {
    let is_small = file
        .metadata()
        .is_ok_and(|metadata| metadata.len() <= dotori_layout::MAX_FILE_BYTES as u64);
    is_small
        && std::fs::read(file).is_ok_and(|bytes| {
            let text = encoding_rs::UTF_8.decode(&bytes).0.to_lowercase();
            text.contains('<') && !text.contains("layout") && !text.contains('\0')
        })
}
