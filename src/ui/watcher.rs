//! Notices when the files that the UI has read are saved.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant, SystemTime};

use notify::{RecommendedWatcher, RecursiveMode, Watcher as _};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::assets::Assets;
use crate::error::Error;
use crate::ui::Ui;

/// An editor empties a file and writes it, or deletes it and makes it. This waits for it to finish.
const QUIET: Duration = Duration::from_millis(15);

/// When some files were written, made or removed.
type Touch = (Instant, Vec<PathBuf>);

pub(super) struct Watcher {
    /// Made once there is a file on disk to watch.
    system: Option<(RecommendedWatcher, Receiver<Touch>)>,
    /// Folders are watched and not files, as a file that is replaced is a new one.
    folders: FxHashSet<PathBuf>,
    stamps: FxHashMap<String, Option<(SystemTime, u64)>>,
    touched: Vec<PathBuf>,
    last_event: Option<Instant>,
}

fn stamp(file: &Path) -> Option<(SystemTime, u64)> {
    let metadata = file.metadata().ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

impl Watcher {
    /// Watches every file that has been asked for, and gives those that differ from last time.
    #[cold]
    fn survey(&mut self, assets: &Assets) -> notify::Result<Vec<String>> {
        let mut changed = Vec::new();
        for path in assets.paths() {
            let file = assets.files.on_disk(&path);
            if let Some(folder) =
                file.iter().flat_map(|file| file.ancestors().skip(1)).find(|folder| folder.is_dir())
            {
                self.watch(folder)?;
            }
            // Where a link leads is where the editor saves.
            if let Some(target) = file
                .as_ref()
                .filter(|file| file.is_symlink())
                .and_then(|link| link.canonicalize().ok())
            {
                self.watch(target.parent().unwrap_or(&target))?;
            }
            let now = file.as_deref().and_then(stamp);
            let is_touched = file.is_some_and(|file| {
                self.touched.iter().any(|touched| touched.file_name() == file.file_name())
            });
            if self
                .stamps
                .insert(path.clone(), now)
                .is_some_and(|before| before != now || is_touched)
            {
                changed.push(path);
            }
        }
        self.touched.clear();
        Ok(changed)
    }

    fn watch(&mut self, folder: &Path) -> notify::Result<()> {
        if self.system.is_none() {
            let (sender, receiver) = channel();
            let watcher =
                notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
                    if let Some(event) = event.ok().filter(|event| !event.kind.is_access()) {
                        // The receiver goes only with the watcher itself.
                        drop(sender.send((Instant::now(), event.paths)));
                    }
                })?;
            self.system = Some((watcher, receiver));
        }
        match &mut self.system {
            Some((watcher, _)) if self.folders.insert(folder.to_owned()) => {
                watcher.watch(folder, RecursiveMode::NonRecursive)
            }
            _ => Ok(()),
        }
    }

    fn poll(&mut self, assets: &Assets) -> notify::Result<Vec<String>> {
        for (time, paths) in self.system.iter().flat_map(|(_, events)| events.try_iter()) {
            // A log that a game writes beside its layouts must not put a reload off for ever.
            let is_ours = |touched: &PathBuf| {
                self.stamps.keys().any(|path| Path::new(path).file_name() == touched.file_name())
            };
            if self.last_event.is_none() || paths.iter().any(is_ours) {
                self.last_event = Some(time);
            }
            // A folder that was removed has taken its watch with it.
            self.folders.retain(|folder| !paths.contains(folder));
            self.touched.extend(paths);
        }
        let is_due = match self.last_event {
            Some(_) => self.last_event.take_if(|time| time.elapsed() >= QUIET).is_some(),
            None => assets.path_count() != self.stamps.len(),
        };
        if is_due { self.survey(assets) } else { Ok(Vec::new()) }
    }
}

impl Ui {
    /// [Reloads](Ui::reload) from now on whenever a file on disk that it has read is saved.
    /// A [`Host`](crate::Host) turns this on. Embedded files cost nothing.
    pub fn watch(&mut self) -> Result<(), Error> {
        if self.watcher.is_none() {
            let (folders, stamps, touched) = Default::default();
            let watcher = self.watcher.insert(Watcher {
                system: None,
                folders,
                stamps,
                touched,
                last_event: None,
            });
            watcher
                .survey(&self.tree.assets)
                .map_err(|error| Error::Invalid(format!("cannot watch files: {error}")))?;
        }
        Ok(())
    }

    pub(super) fn reload_what_changed(&mut self) {
        let Some(watcher) = &mut self.watcher else { return };
        // A folder that cannot be watched is only not reloaded from.
        let changed = watcher.poll(&self.tree.assets).unwrap_or_default();
        if !changed.is_empty() {
            self.reload(&changed);
        }
    }
}
