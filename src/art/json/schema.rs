//! The shape of a JSON sheet. Fields that don't change the picture are ignored.

use std::fmt;
use std::marker::PhantomData;
use std::num::NonZeroU32;

use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::art::marks::{KeyedSlice, Span};
use crate::art::number::{whole, whole_or_null};

#[derive(Deserialize, Serialize)]
pub struct Document {
    pub frames: Entries<FrameEntry>,
    #[serde(default, skip_serializing)]
    pub animations: Entries<Vec<String>>,
    #[serde(default)]
    pub meta: Meta,
}

#[derive(Default, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Meta {
    pub image: Option<String>,
    pub(in crate::art) frame_tags: Vec<Span>,
    pub(in crate::art) slices: Vec<KeyedSlice>,
}

#[derive(Default, Deserialize, Serialize)]
#[serde(rename_all = "camelCase", expecting = "a frame")]
pub struct FrameEntry {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub filename: Option<String>,
    /// Its corner in the image, and its size when upright.
    pub frame: Rectangle,
    #[serde(default)]
    pub rotated: bool,
    /// The part of the full frame that trimming kept.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sprite_source_size: Option<Rectangle>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source_size: Option<Size>,
    /// In milliseconds.
    #[serde(default, deserialize_with = "whole_or_null")]
    pub duration: Option<NonZeroU32>,
}

impl FrameEntry {
    /// The width and height before trimming.
    pub fn full_size(&self) -> (u32, u32) {
        let stored = (self.frame.width, self.frame.height);
        self.source_size.map_or(stored, |size| (size.width, size.height))
    }
}

#[derive(Clone, Copy, Default, Deserialize, Serialize)]
#[serde(expecting = "x, y, w and h")]
pub struct Rectangle {
    #[serde(deserialize_with = "whole")]
    pub x: u32,
    #[serde(deserialize_with = "whole")]
    pub y: u32,
    #[serde(rename = "w", deserialize_with = "whole")]
    pub width: u32,
    #[serde(rename = "h", deserialize_with = "whole")]
    pub height: u32,
}

impl Rectangle {
    pub fn fits(self, width: u32, height: u32) -> bool {
        self.x.saturating_add(self.width) <= width && self.y.saturating_add(self.height) <= height
    }
}

#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(expecting = "w and h")]
pub struct Size {
    #[serde(rename = "w", deserialize_with = "whole")]
    width: u32,
    #[serde(rename = "h", deserialize_with = "whole")]
    height: u32,
}

/// A map in file order, or a list with its indices as keys.
#[derive(Default)]
pub struct Entries<T>(pub Vec<(String, T)>);

impl<T: Serialize> Serialize for Entries<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Entries<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(EntriesVisitor(PhantomData))
    }
}

struct EntriesVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for EntriesVisitor<T> {
    type Value = Entries<T>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a map or a list")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let entries = std::iter::from_fn(|| map.next_entry().transpose());
        entries.collect::<Result<_, _>>().map(Entries)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut entries = Vec::new();
        while let Some(value) = list.next_element()? {
            entries.push((entries.len().to_string(), value));
        }
        Ok(Entries(entries))
    }
}
