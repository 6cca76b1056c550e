//! The text of every file that a layout read, and places in it.

use std::ops::Range;

use smol_str::SmolStr;

use crate::files::Bytes;

/// The largest layout or message file.
pub const MAX_FILE_BYTES: usize = 16 << 20;

/// The name under which the built-in theme appears in messages.
pub const BUILT_IN_THEME: &str = "<built-in theme>";

/// One of the files in [`Sources`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FileId(u32);

impl FileId {
    /// The built-in theme, which every layout reads first.
    pub const THEME: Self = Self(0);

    /// A range of bytes in this file.
    pub fn span(self, bytes: Range<usize>) -> Span {
        Span { file: self, start: bytes.start as u32, end: bytes.end as u32 }
    }
}

/// A range of bytes in a file's decoded text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    /// The file.
    pub file: FileId,
    /// The first byte.
    pub start: u32,
    /// One past the last byte.
    pub end: u32,
}

/// The files that a layout read.
#[derive(Clone, Debug)]
pub struct Sources(Vec<(SmolStr, std::borrow::Cow<'static, str>)>);

impl Default for Sources {
    fn default() -> Self {
        Self(vec![(BUILT_IN_THEME.into(), crate::theme::TEXT.into())])
    }
}

impl Sources {
    /// Decodes a file and keeps its text. An error is the place and cause of what is wrong.
    pub fn add(&mut self, path: &str, bytes: &Bytes) -> Result<FileId, (Span, &'static str)> {
        let file = FileId(self.0.len() as u32);
        if bytes.len() > MAX_FILE_BYTES {
            self.0.push((path.into(), "".into()));
            return Err((file.span(0..0), "the file is over the limit of 16 MiB"));
        }
        let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
        let wrong = if malformed { text.find('\u{fffd}') } else { text.find('\0') };
        self.0.push((path.into(), text.into_owned().into()));
        match wrong {
            Some(at) => Err((
                file.span(at..at),
                "this is not UTF-8; the file may be in CP949 (ANSI, EUC-KR): save it as UTF-8",
            )),
            None => Ok(file),
        }
    }

    /// A file's path.
    pub fn path(&self, file: FileId) -> &SmolStr {
        &self.0[file.0 as usize].0
    }

    /// A file's text.
    pub fn text(&self, file: FileId) -> &str {
        &self.0[file.0 as usize].1
    }

    /// The paths of all files but the built-in theme.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.0[1..].iter().map(|(path, _)| path.as_str())
    }
}
