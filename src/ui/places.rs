//! Remembers where the player put each window, between runs.

use std::collections::BTreeMap;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::geometry::{Point, Size};
use crate::tree::Handle;
use crate::ui::Ui;
use crate::widgets::{Window, WindowAction};

const VERSION: u32 = 1;

pub(super) struct Places {
    file: PathBuf,
    stored: Stored,
    /// Why the file could not be written the last time, until the game asks.
    error: Option<Error>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    /// By the layout's file name and the window's path: `town.xml#Canvas/Bag`.
    windows: BTreeMap<String, Place>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Place {
    x: i32,
    y: i32,
    /// Only for a window that the player can resize.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    size: Option<[i32; 2]>,
}

fn failure(file: &Path, what: impl std::fmt::Display) -> Error {
    Error::Invalid(format!("{}: {what}", file.display()))
}

/// Renames a damaged file to `NAME.damaged`, or else to `NAME.2.damaged` and so on.
fn set_aside(file: &Path) -> std::io::Result<PathBuf> {
    let (mut aside, mut number) = (file.with_added_extension("damaged"), 1);
    while aside.exists() {
        number += 1;
        aside = file.with_added_extension(format!("{number}.damaged"));
    }
    std::fs::rename(file, &aside).map(|()| aside)
}

impl Stored {
    /// A damaged file is set aside and reads as empty, with an error that says so.
    fn read(file: &Path) -> Result<(Self, Option<Error>), Error> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }

        let empty = Self { version: VERSION, windows: BTreeMap::new() };
        let bytes = match std::fs::read(file) {
            Ok(bytes) => bytes,
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok((empty, None)),
            Err(error) => return Err(failure(file, error)),
        };
        let text = encoding_rs::UTF_8.decode(&bytes).0;
        if serde_json::from_str(&text).is_ok_and(|Versioned { version }| version > VERSION) {
            return Err(failure(file, "a newer version of the game wrote this"));
        }
        match serde_json::from_str(&text) {
            Ok(stored) => Ok((stored, None)),
            Err(cause) => {
                let aside = set_aside(file).map_err(|error| failure(file, error))?;
                let what = format!("it was damaged ({cause}), and is now {}", aside.display());
                Ok((empty, Some(failure(file, what))))
            }
        }
    }
}

impl Places {
    /// The file is replaced in one step, so a crash leaves either the old one or the new.
    #[cold]
    fn save(&self) -> std::io::Result<()> {
        self.file.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        let draft = self.file.with_added_extension(format!("{}.new", std::process::id()));
        let mut file = std::fs::File::create(&draft)?;
        file.write_all(&serde_json::to_vec_pretty(&self.stored)?)
            .and_then(|()| file.sync_all())
            .and_then(|()| std::fs::rename(&draft, &self.file))
            .inspect_err(|_| drop(std::fs::remove_file(&draft)))
    }
}

impl Ui {
    /// Puts windows where `file` says, now and as screens open, and saves it whenever the player
    /// has moved one.
    ///
    /// A damaged file is renamed to end in `.damaged`, and that is the error; places are
    /// remembered afresh all the same. A file that cannot be read, or that a newer version wrote,
    /// is left alone, and then nothing is remembered.
    pub fn remember_windows(&mut self, file: impl Into<PathBuf>) -> Result<(), Error> {
        let file = file.into();
        let (stored, damage) = Stored::read(&file)?;
        self.places = Some(Places { file, stored, error: None });
        self.restore_places(self.top);
        damage.map_or(Ok(()), Err)
    }

    /// Why the windows' places could not be saved, once for each failure.
    pub fn take_places_error(&mut self) -> Option<Error> {
        self.places.as_mut()?.error.take()
    }

    #[cold]
    fn place_key(&self, window: Handle) -> Option<String> {
        let screen =
            self.screens.iter().find(|screen| Some(screen.root) == self.screen_of(window))?;
        self.nodes[window].name.as_ref()?;
        Some(format!("{}#{}", screen.path.rsplit('/').next()?, self.path(window)))
    }

    pub(super) fn restore_places(&mut self, under: Handle) {
        let Some(places) = &self.places else { return };
        let windows =
            self.nodes.subtree(under).filter(|handle| self.get(handle.cast::<Window>()).is_some());
        let known = windows.filter_map(|window| {
            Some((window.cast::<Window>(), *places.stored.windows.get(&self.place_key(window)?)?))
        });
        for (window, Place { x, y, size }) in known.collect::<Vec<_>>() {
            self.edit(window).place_at(Point::new(x, y));
            if let Some([width, height]) = size.filter(|_| self[window].is_resizable()) {
                let least = Window::SMALLEST;
                self.edit(window)
                    .set_size(Size::new(width.max(least.width), height.max(least.height)));
            }
        }
    }

    pub(super) fn save_places(&mut self) {
        if self.places.is_none() {
            return;
        }
        let placed = self
            .actions
            .iter()
            .filter(|(_, action)| action.downcast_ref() == Some(&WindowAction::Placed));
        let place_of = |window: Handle| {
            let (Point { x, y }, size) = (self.position(window), self.nodes.get(window)?.size());
            let size =
                self[window.cast::<Window>()].is_resizable().then_some([size.width, size.height]);
            Some((self.place_key(window)?, Place { x, y, size }))
        };
        let moved: Vec<_> = placed.filter_map(|(window, _)| place_of(*window)).collect();
        if let Some(places) = self
            .places
            .as_mut()
            .filter(|p| moved.iter().any(|(key, place)| p.stored.windows.get(key) != Some(place)))
        {
            places.stored.windows.extend(moved);
            places.error = places.save().err().map(|error| failure(&places.file, error));
        }
    }
}
