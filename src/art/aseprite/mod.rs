//! Reads Aseprite files. `asefile` draws them, after [`screen`] has made sure that it can.

mod bytes;
#[cfg(test)]
pub(super) mod fixture;
mod screen;
#[cfg(test)]
pub(super) mod tests;

use std::time::Duration;

use asefile::{AsepriteFile, AsepriteParseError, BlendMode, Layer};

use super::encoding::BLANK;
use super::marks::{self, Area, KeyedSlice, SliceKey, Span};
use super::sheet::{DEFAULT_DURATION, composed};
use super::{ArtError, Frame, Pixels, Sheet};

/// An Aseprite file with its layers still apart.
pub(super) struct Drawing {
    file: AsepriteFile,
    pub spans: Vec<Span>,
}

impl Drawing {
    pub fn read(bytes: &[u8]) -> Result<Self, ArtError> {
        let (screened, spans) = screen::screen(bytes)?;
        let file = AsepriteFile::read(&screened[..]).map_err(|error| match error {
            AsepriteParseError::UnsupportedFeature(feature) => ArtError::Unsupported(feature),
            other => ArtError::Damaged(other.to_string()),
        })?;
        Ok(Self { file, spans })
    }

    pub fn sheet(&self) -> Result<Sheet, ArtError> {
        let count = self.file.num_frames();
        let tags = marks::unroll(&self.spans, count as usize, |_, why| ArtError::Damaged(why))?;
        let frames: Vec<_> = (0..count).map(|index| self.frame(index)).collect();
        Ok(Sheet { slices: marks::cut(&self.slices(), &frames), frames, tags, encoding: None })
    }

    fn frame(&self, index: u32) -> Frame {
        let frame = self.file.frame(index);
        let image = frame.image();
        let pixels = Pixels::from_fn(image.width(), image.height(), |x, y| match image[(x, y)].0 {
            [.., 0] => BLANK,
            painted => painted,
        });
        let duration = match frame.duration() {
            0 => DEFAULT_DURATION,
            milliseconds => Duration::from_millis(milliseconds.into()),
        };
        Frame { name: index.to_string(), pixels, duration }
    }

    pub fn slices(&self) -> Vec<KeyedSlice> {
        let area = |(x, y), (width, height)| Area { x, y, width, height };
        let key = |key: &asefile::SliceKey| SliceKey {
            frame: key.from_frame,
            bounds: area(key.origin, key.size),
            center: key.slice9.as_ref().map(|nine| {
                area((nine.center_x, nine.center_y), (nine.center_width, nine.center_height))
            }),
        };
        let slice = |slice: &asefile::Slice| KeyedSlice {
            name: slice.name.clone(),
            keys: slice.keys.iter().map(key).collect(),
        };
        self.file.slices().iter().map(slice).collect()
    }

    /// The names of the visible layers and groups, from the bottom.
    pub fn layer_names(&self) -> Vec<String> {
        self.file.layers().filter(Layer::is_visible).map(|layer| composed(layer.name())).collect()
    }

    /// For each pixel of a frame, the topmost of the layers or groups in `names` that can be seen
    /// there. Other layers hide it where they are opaque, but not where they only shade it.
    pub fn owners(&self, frame: u32, names: &[String]) -> Vec<Option<usize>> {
        let mut owners = vec![None; self.file.width() * self.file.height()];
        for layer in self.file.layers().filter(Layer::is_visible) {
            let cel = layer.frame(frame);
            if cel.is_empty() {
                continue;
            }
            let named = nearest_named(&layer, names);
            let covers = layer.blend_mode() == BlendMode::Normal;
            for (owner, pixel) in owners.iter_mut().zip(cel.image().pixels()) {
                if (named.is_some() && pixel[3] > 0) || (covers && pixel[3] == 255) {
                    *owner = named;
                }
            }
        }
        owners
    }
}

/// Where in `names` the layer is, or else the closest group around it.
fn nearest_named(layer: &Layer<'_>, names: &[String]) -> Option<usize> {
    let own = composed(layer.name());
    names.iter().position(|name| *name == own).or_else(|| nearest_named(&layer.parent()?, names))
}
