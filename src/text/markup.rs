//! Reads `[b]`, `[color=#f80]`, `[link=id]` and `[icon=items.json#apple]`.
//!
//! Any other bracket is text, as in `[일반]`, and `[[` is a bracket that starts nothing.

use std::borrow::Cow;

use crate::assets::Picture;
use crate::text::content::{Emphasis, Text};

/// What stands between these two is text, whatever it looks like. They are Unicode's isolates.
const START: char = '\u{2068}';
const END: char = '\u{2069}';
const TAGS: [&str; 4] = ["b", "color", "link", "icon"];

/// Marks an argument as text.
pub(super) fn isolate(text: &str) -> Cow<'_, str> {
    format!("{START}{}{END}", unisolate(text)).into()
}

pub(super) fn unisolate(text: &str) -> String {
    text.replace([START, END], "")
}

/// The first `wanted` that is in no argument.
fn find(text: &str, wanted: char) -> Option<usize> {
    let mut isolated = false;
    text.find(|character| {
        isolated = character == START || isolated && character != END;
        character == wanted && !isolated
    })
}

pub(super) fn parse(
    mut source: &str,
    mut picture: impl FnMut(&str) -> Result<Picture, String>,
) -> Result<Text, String> {
    let mut text = Text::default();
    let mut emphasis = Emphasis::default();
    let mut open: Vec<(&str, Emphasis)> = Vec::new();
    while let Some(bracket) = find(source, '[') {
        text.push(&unisolate(&source[..bracket]), emphasis.clone());
        source = &source[bracket + 1..];
        let Some((tag, closes, rest)) = tag_at(source) else {
            text.push("[", emphasis.clone());
            source = source.strip_prefix('[').unwrap_or(source);
            continue;
        };
        let end = find(rest, ']').ok_or_else(|| format!("`[{tag}` needs its `]`"))?;
        let value = unisolate(rest[..end].trim_start_matches('=').trim());
        source = &rest[end + 1..];
        if closes {
            let inner = open.pop().filter(|(inner, _)| *inner == tag);
            emphasis = inner.ok_or_else(|| format!("`[/{tag}]` does not close a `[{tag}]`"))?.1;
        } else if tag == "icon" {
            text.push_icon(picture(&value)?, emphasis.clone());
        } else {
            open.push((tag, emphasis.clone()));
            match tag {
                "color" => emphasis.color = Some(value.parse()?),
                "link" => emphasis.link = Some(value.into()),
                _ => emphasis.bold = true,
            }
        }
    }
    text.push(&unisolate(source), emphasis);
    match open.pop() {
        Some((tag, _)) => Err(format!("`[{tag}]` needs its `[/{tag}]`; `[[` writes a bracket")),
        None => Ok(text),
    }
}

/// The tag that `source` starts with, whether it is a closing one, and what follows its name.
fn tag_at(source: &str) -> Option<(&'static str, bool, &str)> {
    let (closes, source) = source.strip_prefix('/').map_or((false, source), |rest| (true, rest));
    TAGS.into_iter().find_map(|tag| {
        let (name, rest) = source.split_at_checked(tag.len())?;
        let next = if closes || tag == "b" { ']' } else { '=' };
        (name.eq_ignore_ascii_case(tag) && rest.starts_with(next)).then_some((tag, closes, rest))
    })
}
