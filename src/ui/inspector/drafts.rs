//! Edited files, which stand in for the game's own until they are saved.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use dotori_layout::{Bytes, FileError, Files};

/// Why a draft was not saved. The draft and the file both stay as they were.
#[derive(Debug, thiserror::Error)]
pub(super) enum SaveError {
    #[error(
        "{0} was changed elsewhere, so it is left alone. Save a copy of your edits, or discard them."
    )]
    Conflict(String),
    #[error("{0} is built into the game, so it cannot be saved.")]
    NotOnDisk(String),
    #[error("Cannot save {0}: {1}")]
    Unwritable(String, std::io::Error),
}

struct Draft {
    /// What the file held when editing began.
    base: Vec<u8>,
    edited: Vec<u8>,
}

/// The game's files, with drafts and swapped themes laid over them. Clones share those.
#[derive(Clone)]
pub(super) struct Drafts {
    files: Rc<dyn Files>,
    drafts: Rc<RefCell<BTreeMap<String, Draft>>>,
    /// For a file, the name of one beside it that is read in its place.
    swaps: Rc<RefCell<BTreeMap<String, String>>>,
}

impl Files for Drafts {
    fn read(&self, path: &str) -> Result<Bytes, FileError> {
        if let Some(other) = self.swaps.borrow().get(path) {
            let redirect = b"<layout><use/></layout>";
            let redirect = dotori_layout::rewrite::set_attribute(redirect, 1, "src", Some(other));
            return Ok(redirect.map_err(|error| FileError::Unreadable(error.to_string()))?.into());
        }
        match self.drafts.borrow().get(path) {
            Some(draft) => Ok(draft.edited.clone().into()),
            None => self.files.read(path),
        }
    }

    fn on_disk(&self, path: &str) -> Option<PathBuf> {
        self.files.on_disk(path)
    }
}

impl Drafts {
    pub fn over(files: Box<dyn Files>) -> Self {
        Self { files: files.into(), drafts: Rc::default(), swaps: Rc::default() }
    }

    /// Makes a file that reads as `before` read as `after`.
    pub fn replace(&self, path: &str, before: &[u8], after: &[u8]) {
        let mut drafts = self.drafts.borrow_mut();
        let base = drafts.remove(path).map_or_else(|| before.to_vec(), |draft| draft.base);
        if base != after {
            drafts.insert(path.to_owned(), Draft { base, edited: after.to_vec() });
        }
    }

    pub fn swap(&self, path: &str, other: Option<String>) -> Option<String> {
        let mut swaps = self.swaps.borrow_mut();
        match other {
            Some(other) => swaps.insert(path.to_owned(), other),
            None => swaps.remove(path),
        }
    }

    pub fn swapped(&self, path: &str) -> Option<String> {
        self.swaps.borrow().get(path).cloned()
    }

    /// The files that have unsaved edits.
    pub fn paths(&self) -> Vec<String> {
        self.drafts.borrow().keys().cloned().collect()
    }

    /// The first of those that has been changed elsewhere too.
    pub fn conflict(&self) -> Option<String> {
        let has_changed = |(path, draft): &(&String, &Draft)| {
            !self.files.read(path).is_ok_and(|now| *now == *draft.base)
        };
        self.drafts.borrow().iter().find(has_changed).map(|(path, _)| path.clone())
    }

    pub fn discard(&self, path: &str) {
        self.drafts.borrow_mut().remove(path);
    }

    /// Replaces the file in one step, so that a crash leaves either the old one or the new.
    pub fn save(&self, path: &str) -> Result<(), SaveError> {
        let failed = |error| SaveError::Unwritable(path.to_owned(), error);
        let conflict = || SaveError::Conflict(path.to_owned());
        // Where a link leads is what is replaced, so the link stays one.
        let target = self.place(path)?.canonicalize().map_err(|_| conflict())?;
        let permissions = target.metadata().map_err(failed)?.permissions();
        if permissions.readonly() {
            return Err(failed(std::io::Error::other("it is read-only")));
        }
        let written = self.write_beside(path, &target).map_err(failed)?;
        written.as_file().set_permissions(permissions).map_err(failed)?;
        // Looking last, after the slow write, leaves another program the least time to come between.
        if std::fs::read(&target).map_err(failed)? != self.drafts.borrow()[path].base {
            return Err(conflict());
        }
        written.persist(&target).map_err(|error| failed(error.error))?;
        self.discard(path);
        Ok(())
    }

    /// Writes the draft of `bag.xml` to `bag.edited-1.xml`, or the next such name that is free.
    pub fn save_copy(&self, path: &str) -> Result<PathBuf, SaveError> {
        let (target, mut number) = (self.place(path)?, 1);
        let name = |number: u32| target.with_extension(format!("edited-{number}.xml"));
        while name(number).exists() {
            number += 1;
        }
        let written = std::fs::File::create_new(name(number))
            .and_then(|mut file| file.write_all(&self.drafts.borrow()[path].edited));
        written.map_err(|error| SaveError::Unwritable(path.to_owned(), error))?;
        self.discard(path);
        Ok(name(number))
    }

    fn place(&self, path: &str) -> Result<PathBuf, SaveError> {
        self.files.on_disk(path).ok_or_else(|| SaveError::NotOnDisk(path.to_owned()))
    }

    fn write_beside(&self, path: &str, target: &Path) -> std::io::Result<tempfile::NamedTempFile> {
        let mut file = tempfile::NamedTempFile::new_in(target.parent().unwrap_or(target))?;
        file.write_all(&self.drafts.borrow()[path].edited)?;
        file.as_file().sync_all()?;
        Ok(file)
    }
}
