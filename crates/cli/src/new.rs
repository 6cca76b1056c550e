//! `dotori new`. It writes the files in `template/`, which the tutorial arrives at too.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use clap::Args;
use toml_writer::ToTomlValue;

const FILES: [(&str, &str); 5] = [
    (".gitignore", "/target\n"),
    ("src/main.rs", include_str!("../template/src/main.rs")),
    ("src/login.rs", include_str!("../template/src/login.rs")),
    ("src/tests.rs", include_str!("../template/src/tests.rs")),
    ("ui_layouts/login.xml", include_str!("../template/ui_layouts/login.xml")),
];

/// The game's own dependencies, and the folders that cargo makes beside a program.
const TAKEN_NAMES: [&str; 6] = ["dotori", "macroquad", "build", "deps", "examples", "incremental"];

#[derive(Args)]
pub struct New {
    /// The name of the game's package and of its new folder
    #[arg(value_parser = package_name)]
    name: String,
    /// Take dotori from this git repository instead of the registry
    #[arg(long, value_name = "URL")]
    git: Option<String>,
    /// Take dotori from this checkout instead of the registry
    #[arg(long, value_name = "DIR", conflicts_with = "git")]
    path: Option<PathBuf>,
}

impl New {
    pub fn run(self) -> anyhow::Result<()> {
        let (name, manifest) = (&self.name, self.manifest()?);
        let folder = Path::new(name);
        ensure!(!folder.exists(), "`{name}` is there already; choose another name");
        for (file, text) in [("Cargo.toml", manifest.as_str())].into_iter().chain(FILES) {
            let file = folder.join(file);
            fs::create_dir_all(file.parent().unwrap_or(folder))
                .and_then(|()| fs::write(&file, text))
                .with_context(|| format!("cannot write {}", file.display()))?;
        }
        println!("Made {name}. Start it with `cd {name}` and `cargo run`.");
        println!("Edit ui_layouts/login.xml while it runs, and it reloads.");
        if self.git.is_none() && self.path.is_none() {
            println!("It takes dotori from the registry. For a checkout, use --path or --git.");
        }
        Ok(())
    }

    fn manifest(&self) -> anyhow::Result<String> {
        let source = match (&self.git, &self.path) {
            (Some(url), _) => format!("{{ git = {} }}", url.to_toml_value()),
            (_, Some(path)) => format!("{{ path = {} }}", checkout(path)?.to_toml_value()),
            _ => env!("CARGO_PKG_VERSION").to_toml_value(),
        };
        Ok(format!(include_str!("../template/manifest.toml"), name = self.name, source = source))
    }
}

fn package_name(name: &str) -> anyhow::Result<String> {
    let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
    if !name.starts_with(|first: char| first.is_ascii_alphabetic()) || !name.chars().all(is_allowed)
    {
        bail!("start with a Latin letter, and go on with those, digits, `-` and `_`");
    }
    ensure!(!TAKEN_NAMES.contains(&name), "cargo needs that name for something else");
    Ok(name.to_owned())
}

/// The whole path of a checkout, as the game's manifest is in another folder.
fn checkout(path: &Path) -> anyhow::Result<String> {
    ensure!(
        path.join("Cargo.toml").is_file(),
        "{} has no Cargo.toml; --path takes the top folder of a checkout of dotori",
        path.display()
    );
    Ok(std::path::absolute(path)?.to_string_lossy().into_owned())
}
