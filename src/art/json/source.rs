//! The text of a JSON sheet, and errors that point into it.

use std::borrow::Cow;

use serde_json::value::RawValue;

use super::schema::{Document, Entries};
use crate::art::ArtError;

pub(super) struct Source<'a>(Cow<'a, str>);

impl<'a> Source<'a> {
    pub fn decode(bytes: &'a [u8]) -> Result<Self, ArtError> {
        let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
        let source = Self(text);
        let start = source.0.trim_start();
        if !start.starts_with('{') && !is_comment(start) {
            return Err(ArtError::Unknown);
        }
        if malformed {
            let offset = source.0.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
            return Err(source.error_at(offset, "this isn't Unicode; save it as UTF-8".into()));
        }
        Ok(source)
    }

    pub fn parse(&self) -> Result<Document, ArtError> {
        serde_json::from_str(&self.0).map_err(|error| {
            // serde_json counts columns in bytes, and ends its message with them.
            let (line, column) = (error.line(), error.column());
            let lines_above = self.0.split_inclusive('\n').take(line.saturating_sub(1));
            let offset = lines_above.map(str::len).sum::<usize>() + column.max(1) - 1;
            let message = match self.0.get(offset..).is_some_and(is_comment) {
                true => "JSON has no comments; remove this one".into(),
                false => error.to_string().replace(&format!(" at line {line} column {column}"), ""),
            };
            self.error_at(offset, message)
        })
    }

    /// An error at entry `index` of the map or list that the keys of `path` lead to.
    pub fn blame(&self, path: &[&str], index: usize, message: String) -> ArtError {
        let parent = path.iter().fold(&*self.0, |text, step| {
            entries(text).find(|(key, _)| key == step).map_or(text, |(_, value)| value)
        });
        let culprit = entries(parent).nth(index).map_or(parent, |(_, value)| value);
        self.error_at(culprit.as_ptr().addr() - self.0.as_ptr().addr(), message)
    }

    fn error_at(&self, offset: usize, message: String) -> ArtError {
        let before = &self.0[..self.0.floor_char_boundary(offset)];
        let line = before.matches('\n').count() + 1;
        let column = before.chars().rev().take_while(|&character| character != '\n').count() + 1;
        ArtError::Json { line, column, message }
    }
}

fn is_comment(text: &str) -> bool {
    text.starts_with("//") || text.starts_with("/*")
}

/// The keys of a map or list, each with the stretch of `text` that holds its value.
fn entries(text: &str) -> impl Iterator<Item = (String, &str)> {
    let entries = serde_json::from_str::<Entries<&RawValue>>(text).map(|entries| entries.0);
    entries.into_iter().flatten().map(|(key, value)| (key, value.get()))
}
