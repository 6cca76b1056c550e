//! The data folder: where it is, and who may read its files.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::ServerError;

/// `dotori` in the user's data folder. The server leaves alone any file there that isn't its own.
pub fn default_data_folder() -> Result<PathBuf, ServerError> {
    dirs::data_local_dir().map(|folder| folder.join("dotori")).ok_or(ServerError::NoDataFolder)
}

/// Who may read a file.
#[derive(Clone, Copy)]
pub enum Readers {
    Owner,
    Everyone,
}

/// A data folder, locked so that two servers that start together don't both set it up.
pub struct Folder {
    path: PathBuf,
    _lock: File,
}

impl Folder {
    /// Makes the folder if need be, and waits for any other server to finish starting.
    pub fn lock(path: &Path) -> Result<Self, ServerError> {
        let lock = || {
            fs::create_dir_all(path)?;
            let name = path.join("server.lock");
            let file = File::options().write(true).create(true).truncate(false).open(&name)?;
            restrict(&name, Readers::Owner)?;
            file.lock()?;
            Ok(file)
        };
        let lock = lock().map_err(|error| ServerError::File(path.into(), error))?;
        Ok(Self { path: path.into(), _lock: lock })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Writes a file that doesn't exist yet: all of it or, after a crash, none.
    pub fn create(&self, name: &str, readers: Readers, contents: &[u8]) -> Result<(), ServerError> {
        let path = self.path.join(name);
        let create = || {
            // A temporary file is its owner's alone from the start.
            let mut file = NamedTempFile::new_in(&self.path)?;
            file.write_all(contents)?;
            file.as_file().sync_all()?;
            restrict(file.path(), readers)?;
            file.persist_noclobber(&path)?;
            Ok(())
        };
        create().map_err(|error| ServerError::File(path, error))
    }

    pub fn has(&self, name: &str) -> bool {
        self.path.join(name).exists()
    }

    pub fn read(&self, name: &str) -> Result<Vec<u8>, ServerError> {
        let path = self.path.join(name);
        fs::read(&path).map_err(|error| ServerError::File(path, error))
    }

    /// Closes a file that was copied in to other users. A link's target is someone else's to mind.
    pub fn make_private(&self, name: &str) {
        let path = self.path.join(name);
        if !path.is_symlink()
            && let Err(error) = restrict(&path, Readers::Owner)
        {
            tracing::warn!(%error, ?path, "can't make this file its owner's alone");
        }
    }
}

#[cfg(unix)]
fn restrict(path: &Path, readers: Readers) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;
    let mode = match readers {
        Readers::Owner => 0o600,
        Readers::Everyone => 0o644,
    };
    fs::set_permissions(path, fs::Permissions::from_mode(mode))
}

/// On Windows a file takes its folder's access list, and a user's data folder is theirs alone.
#[cfg(not(unix))]
fn restrict(_: &Path, _: Readers) -> io::Result<()> {
    Ok(())
}
