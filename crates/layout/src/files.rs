//! Where a game's files come from: a folder, embedded bytes or its own archive.

use std::borrow::Cow;
use std::fs;
use std::path::{Component, Path, PathBuf};

use crate::spelling::{did_you_mean, likeness, nearest, nfc};

/// The largest file of any kind that is read from a folder.
const MAX_ASSET_BYTES: u64 = 256 << 20;

/// A file's contents.
pub type Bytes = Cow<'static, [u8]>;

/// A source of files. Paths use `/`, are in NFC, and hold `..` only at their start.
pub trait Files {
    /// Reads a whole file.
    fn read(&self, path: &str) -> Result<Bytes, FileError>;

    /// Where the file is on disk, or would be, for sources whose files can change.
    fn on_disk(&self, _path: &str) -> Option<PathBuf> {
        None
    }
}

impl<F: Files + ?Sized> Files for Box<F> {
    fn read(&self, path: &str) -> Result<Bytes, FileError> {
        (**self).read(path)
    }

    fn on_disk(&self, path: &str) -> Option<PathBuf> {
        (**self).on_disk(path)
    }
}

/// Why a file could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    /// There is no such file.
    #[error("there is no such file{hint}")]
    Missing {
        /// A suggestion to append to the message; may be empty.
        hint: String,
    },
    /// The file is there under a name in another letter case, which is given.
    #[error("its name is really `{0}`; a difference in letter case works on Windows alone")]
    WrongCase(String),
    /// Anything else, in the system's words.
    #[error("{0}")]
    Unreadable(String),
}

impl FileError {
    /// The error for `wanted` when only the names in `present` exist.
    pub fn missing<S: AsRef<str>>(wanted: &str, present: &[S]) -> Self {
        let lower = wanted.to_lowercase();
        match present.iter().find(|name| name.as_ref().to_lowercase() == lower) {
            Some(actual) => Self::WrongCase(actual.as_ref().to_owned()),
            None => {
                // Unrelated names share a folder or an extension, so a slip has to be closer.
                let is_close = |name: &&S| likeness(wanted, name.as_ref()) >= 0.6;
                Self::Missing {
                    hint: did_you_mean(wanted, nearest(wanted, present).filter(is_close)),
                }
            }
        }
    }
}

impl From<std::io::Error> for FileError {
    fn from(error: std::io::Error) -> Self {
        Self::Unreadable(error.to_string())
    }
}

/// The path of `src` as it is written inside the file `written_in`.
pub fn join(written_in: &str, src: &str) -> String {
    const SEPARATORS: [char; 2] = ['/', '\\'];
    let src = nfc(src);
    let is_absolute = matches!(src.as_bytes(), [b'/' | b'\\', ..] | [_, b':', b'/' | b'\\', ..]);
    let folder = if is_absolute { "" } else { written_in.trim_end_matches(|c| c != '/') };
    let whole = folder.to_owned() + &src;
    let below_root = whole.trim_start_matches(SEPARATORS);
    let mut parts = Vec::new();
    for part in below_root.split(SEPARATORS) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    "/".repeat(whole.len() - below_root.len()) + &parts.join("/")
}

/// Files in a folder on disk.
#[derive(Clone, Debug)]
pub struct Folder(PathBuf);

impl Folder {
    /// Files under `root`. A later change of the working directory has no effect.
    pub fn new(root: impl AsRef<Path>) -> Self {
        let root = root.as_ref();
        Self(std::path::absolute(root).unwrap_or_else(|_| root.to_owned()))
    }

    /// Finds a file the same way on every system: letter case counts, and normal form does not.
    fn locate(&self, path: &str) -> Result<PathBuf, FileError> {
        let direct = self.0.join(path);
        if cfg!(target_os = "linux") && direct.exists() {
            return Ok(direct);
        }
        if direct.canonicalize().is_ok_and(|real| real.ends_with(path.trim_start_matches("../"))) {
            return Ok(direct);
        }
        let mut found = self.0.clone();
        for component in Path::new(path).components() {
            let Component::Normal(wanted) = component else {
                found.push(component);
                continue;
            };
            let entries: Vec<_> = fs::read_dir(&found)?.flatten().map(|e| e.file_name()).collect();
            let names: Vec<_> =
                entries.iter().map(|name| nfc(&name.to_string_lossy()).into_owned()).collect();
            let wanted = wanted.to_string_lossy();
            match names.iter().position(|name| *name == wanted) {
                Some(index) => found.push(&entries[index]),
                None => match FileError::missing(&wanted, &names) {
                    // Windows opens a folder by a short name that it does not list.
                    FileError::Missing { .. } if found.join(&*wanted).exists() => {
                        found.push(&*wanted);
                    }
                    error => return Err(error),
                },
            }
        }
        Ok(found)
    }
}

impl Files for Folder {
    fn read(&self, path: &str) -> Result<Bytes, FileError> {
        let path = self.locate(path)?;
        let metadata = fs::metadata(&path)?;
        if !metadata.is_file() {
            return Err(FileError::Unreadable("it is not a file".into()));
        }
        if metadata.len() > MAX_ASSET_BYTES {
            return Err(FileError::Unreadable("it is far too large (over 256 MiB)".into()));
        }
        Ok(fs::read(path)?.into())
    }

    fn on_disk(&self, path: &str) -> Option<PathBuf> {
        Some(self.locate(path).unwrap_or_else(|_| self.0.join(path)))
    }
}

/// Files held in memory.
#[derive(Clone, Debug, Default)]
pub struct Embedded(rustc_hash::FxHashMap<String, Bytes>);

impl Embedded {
    /// Adds a file.
    #[must_use]
    pub fn with(mut self, path: &str, bytes: impl Into<Bytes>) -> Self {
        self.0.insert(join("", path), bytes.into());
        self
    }
}

impl Files for Embedded {
    fn read(&self, path: &str) -> Result<Bytes, FileError> {
        let missing = || FileError::missing(path, &self.0.keys().collect::<Vec<_>>());
        self.0.get(path).cloned().ok_or_else(missing)
    }
}

#[cfg(test)]
mod tests {
    use super::join;

    #[test]
    fn a_path_starts_from_the_folder_of_the_file_that_names_it() {
        for (written_in, src, expected) in [
            ("", "a.png", "a.png"),
            ("ui/main.xml", r".\art\\a.png", "ui/art/a.png"),
            ("ui/main.xml", "../../../art/../a.png", "../../a.png"),
            ("/main.xml", "a.png", "/a.png"),
            ("ui/main.xml", "/art/a.png", "/art/a.png"),
            ("ui/main.xml", r"C:\art\a.png", "C:/art/a.png"),
            ("ui/main.xml", r"\\share\a.png", "//share/a.png"),
        ] {
            assert_eq!(join(written_in, src), expected, "{src} in {written_in}");
        }
    }
}
