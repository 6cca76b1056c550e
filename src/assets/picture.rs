//! A frame of an image file, shared by every widget that shows it.

use std::cell::{OnceCell, Ref, RefCell};
use std::rc::Rc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use crate::art::{Encoding, Frame, Pixels, Sheet};
use crate::assets::no_such;
use crate::color::Color;
use crate::geometry::{Edges, Point, Rect, Size};

/// An image file. Its content is replaced when the file changes.
pub(crate) struct Album {
    pub path: String,
    content: RefCell<Content>,
}

pub(crate) struct Content {
    /// Unique to this content, so that copies on the GPU are keyed by it.
    pub id: u32,
    pub sheet: Sheet,
    /// Set when the pixels are in a texture of the game's, and not in `sheet`.
    pub texture: Option<Size>,
    /// The frame that each name stands for, and whether that is only the stem of a frame's name.
    names: OnceCell<FxHashMap<SmolStr, (usize, bool)>>,
}

impl Content {
    pub fn empty() -> Self {
        Pixels::from_fn(0, 0, |_, _| [0; 4]).into()
    }

    pub fn game_texture(size: Size) -> Self {
        Self { texture: Some(size), ..Self::empty() }
    }

    /// A frame by its name, a tag's, its number or its name without the extension, in that order.
    fn find(&self, name: &str) -> Option<usize> {
        let Sheet { frames, tags, .. } = &self.sheet;
        let names = self.names.get_or_init(|| {
            let whole = || frames.iter().map(|frame| frame.name.as_str()).enumerate();
            let stems = whole().filter_map(|(at, name)| Some((at, name.rsplit_once('.')?.0, true)));
            let tags = tags.iter().filter_map(|tag| Some((*tag.frames.first()?, &*tag.name)));
            let all = whole().chain(tags).map(|(at, name)| (at, name, false)).chain(stems);
            // Of two with one name, the one put in last stays.
            all.rev().map(|(at, name, is_stem)| (name.into(), (at, is_stem))).collect()
        });
        let number = || name.parse().ok().filter(|number| *number < frames.len());
        match names.get(name).copied() {
            Some((frame, false)) => Some(frame),
            stem => number().or(stem.map(|(frame, _)| frame)),
        }
    }

    pub fn pixels(&self, frame: usize) -> &Pixels {
        // A reload can leave a picture that the game holds past the last frame.
        &self.sheet.frames.get(frame).unwrap_or(&self.sheet.frames[0]).pixels
    }
}

impl From<Sheet> for Content {
    fn from(sheet: Sheet) -> Self {
        static NEXT_ID: AtomicU32 = AtomicU32::new(0);
        let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
        Self { id, sheet, texture: None, names: OnceCell::new() }
    }
}

impl From<Pixels> for Content {
    fn from(pixels: Pixels) -> Self {
        let frames = vec![Frame { name: String::new(), pixels, duration: Duration::ZERO }];
        Sheet { frames, tags: Vec::new(), slices: Vec::new(), encoding: None }.into()
    }
}

impl Album {
    pub fn new(path: String, content: Content) -> Self {
        Self { path, content: content.into() }
    }

    pub fn content(&self) -> Ref<'_, Content> {
        self.content.borrow()
    }

    pub fn replace(&self, content: Content) {
        self.content.replace(content);
    }
}

/// What a picture's pixels are taken to mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Reading {
    Colors,
    /// White, as opaque as the picture is, or as bright as it is if it is opaque throughout.
    Mask,
}

/// One frame of an image file or of pixels that the game registered. Cloning it is cheap.
#[derive(Clone)]
pub struct Picture {
    pub(crate) album: Rc<Album>,
    pub(crate) frame: usize,
}

impl Picture {
    pub(crate) fn new(album: Rc<Album>) -> Self {
        Self { album, frame: 0 }
    }

    /// Its size in pixels.
    pub fn size(&self) -> Size {
        let content = self.album.content();
        let pixels = content.pixels(self.frame);
        content.texture.unwrap_or(Size::new(pixels.width() as i32, pixels.height() as i32))
    }

    /// Another frame of the same file: by name, by number from 0, or the first of a tag.
    pub fn frame(&self, name: &str) -> Result<Self, String> {
        let content = self.album.content();
        let Sheet { frames, tags, .. } = &content.sheet;
        let path = &self.album.path;
        match content.find(name) {
            Some(frame) => Ok(Self { album: self.album.clone(), frame }),
            None if name.parse::<f64>().is_ok() => {
                Err(format!("`{path}` has frames 0 to {}, not {name}", frames.len() - 1))
            }
            None => {
                let names = frames.iter().map(|f| &f.name).chain(tags.iter().map(|t| &t.name));
                Err(format!("in `{path}`, {}", no_such("frame", name, names)))
            }
        }
    }

    /// The frame of the looping animation `tag` that shows at `time`, and how much longer it does.
    pub fn animated(&self, tag: &str, time: Duration) -> Result<(Self, Duration), String> {
        let content = self.album.content();
        let Sheet { frames, tags, .. } = &content.sheet;
        let Some(tag) = tags.iter().find(|known| known.name == tag) else {
            let names = tags.iter().map(|tag| &tag.name);
            return Err(format!("in `{}`, {}", self.album.path, no_such("tag", tag, names)));
        };
        let micros = |frame: &usize| frames[*frame].duration.as_micros().max(1000);
        let mut left = time.as_micros() % tag.frames.iter().map(micros).sum::<u128>().max(1);
        for frame in &tag.frames {
            if left < micros(frame) {
                let remaining = Duration::from_micros((micros(frame) - left) as u64);
                return Ok((Self { album: self.album.clone(), frame: *frame }, remaining));
            }
            left -= micros(frame);
        }
        Ok((self.clone(), Duration::MAX))
    }

    /// The nine-slice border that the artist saved in the file, if any.
    pub fn slice(&self) -> Option<Edges> {
        let content = self.album.content();
        let slices = content.sheet.slices.iter().filter(|slice| slice.frame <= self.frame);
        let (bounds, border) = slices.filter_map(|s| Some((s.bounds, s.border?))).next_back()?;
        let ([x, y, width, height], size) = (bounds.map(|value| value as i32), self.size());
        let around = [y, size.width - x - width, size.height - y - height, x].map(|gap| gap.max(0));
        Some(Edges::from(around) + border.map(|width| width as i32).into())
    }

    /// Whether the pixel at `point` shows at all. Under a dye, an unmarked file is keyed.
    pub(crate) fn is_solid_at(&self, point: Point, is_dyed: bool) -> bool {
        if !Rect::from(self.size()).contains(point) {
            return false;
        }
        let content = self.album.content();
        let texel = content.pixels(self.frame).at(point.x as u32, point.y as u32);
        let encoding = content.sheet.encoding.or(is_dyed.then_some(Encoding::Keyed));
        content.texture.is_some() || encoding.map_or(texel[3], |e| e.decode(texel).opacity) > 0
    }

    /// The pixels as they are drawn without dye, premultiplied.
    pub(crate) fn premultiplied(&self, reading: Reading) -> Pixels {
        let content = self.album.content();
        let pixels = content.pixels(self.frame);
        let by_grey = reading == Reading::Mask && pixels.rgba().iter().all(|texel| texel[3] == 255);
        Pixels::from_fn(pixels.width(), pixels.height(), |x, y| {
            let mut texel = pixels.at(x, y);
            if let Some(encoding) = content.sheet.encoding {
                texel[3] = encoding.decode(texel).opacity;
            }
            match reading {
                Reading::Colors => Color(texel).premultiplied(),
                Reading::Mask if by_grey => [(Color(texel).grey() * 255.0).round() as u8; 4],
                Reading::Mask => [texel[3]; 4],
            }
        })
    }
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.album, &other.album) && self.frame == other.frame
    }
}

impl std::fmt::Debug for Picture {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{}#{}", self.album.path, self.frame)
    }
}
