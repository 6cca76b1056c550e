//! The pictures, fonts and translations that layouts name, each read once.

mod fonts;
mod languages;
mod picture;

use std::cell::RefCell;
use std::rc::Rc;

use dotori_layout::{Bytes, FileError, Files, did_you_mean, join};
use rustc_hash::FxHashMap;

pub use self::fonts::Font;
pub(crate) use self::fonts::{FaceSource, Fonts, GlyphCache, GlyphId};
pub(crate) use self::languages::Languages;
pub use self::picture::Picture;
pub(crate) use self::picture::{Album, Content, Reading};
use crate::art::{Pixels, Sheet};
use crate::face::{self, Face};

/// A picture whose name starts with this is one that the game registers.
pub(crate) const GAME_PREFIX: &str = "game:";

/// Everything that a [`Ui`](crate::Ui) has read from its files.
pub struct Assets {
    pub(crate) files: Box<dyn Files>,
    pub(crate) fonts: Fonts,
    pub(crate) languages: Languages,
    albums: FxHashMap<String, Rc<Album>>,
    /// Why each picture that once read no longer does.
    broken: FxHashMap<String, String>,
    /// Each file that was asked for, readable or not, and the asset that it is a part of.
    wanted: RefCell<FxHashMap<String, String>>,
}

impl Assets {
    pub(crate) fn new(files: Box<dyn Files>) -> Self {
        Self {
            files,
            fonts: Fonts::default(),
            languages: Languages::default(),
            albums: FxHashMap::default(),
            broken: FxHashMap::default(),
            wanted: RefCell::default(),
        }
    }

    /// Changes whenever text might read or look different: a new language, or a file read again.
    pub fn revision(&self) -> u32 {
        self.languages.revision
    }

    /// Reads the file at `path` on behalf of the asset at `asset`.
    pub(crate) fn read_for(&self, path: &str, asset: &str) -> Result<Bytes, String> {
        self.wanted.borrow_mut().insert(path.to_owned(), asset.to_owned());
        self.files.read(path).map_err(|error| format!("cannot read `{path}`: {error}"))
    }

    /// The picture that `src` names in the file `written_in`.
    pub(crate) fn picture(&mut self, written_in: &str, src: &str) -> Result<Picture, String> {
        let (file, frame) = match src.rsplit_once('#') {
            // `#` is a legal part of a file's name.
            Some((file, frame)) if file.contains(['.', ':']) => (file, Some(frame)),
            _ => (src, None),
        };
        if file.is_empty() {
            return Err("expected the name of an image file".into());
        }
        let path = if file.starts_with(GAME_PREFIX) { file.into() } else { join(written_in, file) };
        let album = self.album(path).map_err(|error| error + &self.hint_above(written_in, file));
        let picture = Picture::new(album?);
        frame.map_or(Ok(picture.clone()), |frame| picture.frame(frame))
    }

    /// For a `src` that was written from the project's folder, and not from its own file's.
    fn hint_above(&self, written_in: &str, src: &str) -> String {
        let is_there = |src: &String| self.files.read(&join(written_in, src)).is_ok();
        let nearest = (0..=3).map(|levels| "../".repeat(levels) + src).find(is_there);
        let hint = |src| format!("; it starts from this file's folder, so did you mean `{src}`?");
        nearest.filter(|nearest| nearest != src).map(hint).unwrap_or_default()
    }

    fn album(&mut self, path: String) -> Result<Rc<Album>, String> {
        if let Some(album) = self.albums.get(&path) {
            return Ok(album.clone());
        }
        let content =
            if path.starts_with(GAME_PREFIX) { Content::empty() } else { self.decode(&path)? };
        let album = Rc::new(Album::new(path.clone(), content));
        self.albums.insert(path, album.clone());
        Ok(album)
    }

    fn decode(&mut self, path: &str) -> Result<Content, String> {
        let bytes = self.read_for(path, path)?;
        let mut sibling = |name: &str| Ok(self.read_for(&join(path, name), path)?.into_owned());
        let name = path.rsplit('/').next().unwrap_or(path);
        let sheet = Sheet::read(name, &bytes, &mut sibling);
        sheet.map(Content::from).map_err(|error| format!("cannot use `{path}`: {error}"))
    }

    /// The picture `game:name`, which is empty until the game gives it content.
    pub(crate) fn registered(&mut self, name: &str) -> Picture {
        let path = format!("{GAME_PREFIX}{}", dotori_layout::nfc(name));
        let new = || Rc::new(Album::new(path.clone(), Content::empty()));
        Picture::new(self.albums.entry(path.clone()).or_insert_with(new).clone())
    }

    pub(crate) fn unregister(&mut self, name: &str) {
        self.albums.remove(&format!("{GAME_PREFIX}{name}"));
    }

    /// Opens one face of a font, unless it is open.
    pub(crate) fn face(&mut self, source: &FaceSource) -> Result<Rc<Face>, String> {
        if let Some((_, face)) = self.fonts.faces.iter().find(|(open, _)| open == source) {
            return Ok(face.clone());
        }
        let path = source.path.as_deref().unwrap_or("the built-in font");
        let bytes = match source.path {
            Some(_) => self.read_for(path, path)?,
            None => face::BUILT_IN.into(),
        };
        let mut page = |name: &str| {
            Pixels::from_png(&self.read_for(&join(path, name), path)?).map_err(|e| e.to_string())
        };
        let face = Face::open(bytes, source.size, source.index, &mut page);
        let face = Rc::new(face.map_err(|error| format!("cannot use `{path}`: {error}"))?);
        self.fonts.faces.push((source.clone(), face.clone()));
        Ok(face)
    }

    /// Every file that was asked for.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn paths(&self) -> Vec<String> {
        self.wanted.borrow().keys().cloned().collect()
    }

    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn path_count(&self) -> usize {
        self.wanted.borrow().len()
    }

    /// Takes note that a file changed. A picture that no longer reads keeps its pixels.
    pub(crate) fn refresh(&mut self, path: &str) {
        let Some(asset) = self.wanted.get_mut().get(path).cloned() else { return };
        self.fonts.faces.retain(|(source, _)| source.path.as_ref() != Some(&asset));
        self.languages.forget(&asset);
        self.languages.revision += 1;
        if let Some(album) = self.albums.get(&asset).cloned() {
            self.broken.remove(&asset);
            match self.decode(&asset) {
                Ok(content) => album.replace(content),
                Err(error) => drop(self.broken.insert(asset, error)),
            }
        }
    }

    /// Why a picture that is in use no longer reads, if one does not.
    pub(crate) fn broken_picture(&mut self) -> Option<&String> {
        self.forget_unused();
        self.broken.retain(|path, _| self.albums.contains_key(path));
        self.broken.values().next()
    }

    /// Frees the pictures from files that nothing shows any more.
    pub(crate) fn forget_unused(&mut self) {
        self.albums
            .retain(|path, album| Rc::strong_count(album) > 1 || path.starts_with(GAME_PREFIX));
    }
}

/// Layouts are read through here too, so that live reload knows of every file.
impl Files for Assets {
    fn read(&self, path: &str) -> Result<Bytes, FileError> {
        self.wanted.borrow_mut().insert(path.to_owned(), path.to_owned());
        self.files.read(path)
    }
}

/// The message for a `kind` of thing that has no such `name`.
pub(crate) fn no_such<S: AsRef<str>>(
    kind: &str,
    name: &str,
    known: impl IntoIterator<Item = S>,
) -> String {
    format!("there is no {kind} `{name}`{}", did_you_mean(name, known))
}
