//! Reads the JSON sheets that Aseprite and TexturePacker export.

mod schema;
mod source;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::time::Duration;

use rustc_hash::FxHashMap;

pub(super) use self::schema::{Document, Entries, FrameEntry, Meta, Rectangle};
use self::source::Source;
use super::encoding::BLANK;
use super::sheet::{DEFAULT_DURATION, composed};
use super::{ArtError, Frame, Pixels, Sheet, Tag, limits, marks, png_file};

pub(super) fn read(
    name: &str,
    bytes: &[u8],
    sibling: &mut dyn FnMut(&str) -> Result<Vec<u8>, String>,
) -> Result<Sheet, ArtError> {
    let source = Source::decode(bytes)?;
    let Document { frames: Entries(entries), animations, meta } = source.parse()?;
    if entries.is_empty() {
        return Err(source.blame(&["frames"], 0, "the sheet has no frames".into()));
    }
    let mut total = 0;
    for (_, entry) in &entries {
        let (width, height) = entry.full_size();
        limits::check_sides(width, height)?;
        total += u64::from(width) * u64::from(height);
    }
    limits::check_frame_pixels(total)?;

    let image_name = image_name(name, &meta);
    let (image, encoding) = sibling(&image_name)
        .and_then(|bytes| png_file::read(&bytes).map_err(|error| error.to_string()))
        .map_err(|reason| ArtError::Image { name: image_name, reason })?;

    let mut frames = Vec::new();
    for (index, (key, entry)) in entries.iter().enumerate() {
        let name = composed(entry.filename.as_ref().unwrap_or(key));
        let pixels = restore(entry, &image)
            .map_err(|fault| source.blame(&["frames"], index, format!("frame {name:?} {fault}")))?;
        let duration = entry.duration.map(|length| Duration::from_millis(length.get().into()));
        frames.push(Frame { name, pixels, duration: duration.unwrap_or(DEFAULT_DURATION) });
    }

    let mut tags = marks::unroll(&meta.frame_tags, frames.len(), |index, message| {
        source.blame(&["meta", "frameTags"], index, message)
    })?;
    tags.extend(look_up(animations, &frames, &source)?);
    Ok(Sheet { slices: marks::cut(&meta.slices, &frames), frames, tags, encoding })
}

fn image_name(sheet_name: &str, meta: &Meta) -> String {
    composed(&match &meta.image {
        Some(image) => image.replace('\\', "/"),
        None => format!("{}.png", Path::new(sheet_name).file_stem().unwrap_or_default().display()),
    })
}

/// Takes a frame out of the image, turns it upright and puts back what was trimmed away.
fn restore(entry: &FrameEntry, image: &Pixels) -> Result<Pixels, String> {
    let Rectangle { x: left, y: top, width, height } = entry.frame;
    let stored = if entry.rotated {
        Rectangle { width: height, height: width, ..entry.frame }
    } else {
        entry.frame
    };
    if !stored.fits(image.width(), image.height()) {
        return Err(format!("lies outside the {}×{} image", image.width(), image.height()));
    }
    let (full_width, full_height) = entry.full_size();
    if full_width == 0 || full_height == 0 {
        return Err("has no pixels".into());
    }
    let kept = entry.sprite_source_size.unwrap_or(Rectangle { x: 0, y: 0, width, height });
    if (kept.width, kept.height) != (width, height) {
        return Err(
            "differs in size from its spriteSourceSize; export without inner padding".into()
        );
    }
    if !kept.fits(full_width, full_height) {
        return Err(format!("lies outside its sourceSize of {full_width}×{full_height}"));
    }
    Ok(Pixels::from_fn(full_width, full_height, |x, y| {
        let (x, y) = (x.wrapping_sub(kept.x), y.wrapping_sub(kept.y));
        if x >= width || y >= height {
            BLANK
        } else if entry.rotated {
            // It was stored a quarter turn clockwise.
            image.at(left + height - 1 - y, top + x)
        } else {
            image.at(left + x, top + y)
        }
    }))
}

/// Turns TexturePacker's lists of frame names into tags.
fn look_up(
    Entries(animations): Entries<Vec<String>>,
    frames: &[Frame],
    source: &Source<'_>,
) -> Result<Vec<Tag>, ArtError> {
    let indices: FxHashMap<&str, usize> =
        frames.iter().enumerate().map(|(index, frame)| (frame.name.as_str(), index)).collect();
    let mut tags = Vec::new();
    for (index, (name, members)) in animations.iter().enumerate() {
        let blame = |fault: &str| {
            source.blame(&["animations"], index, format!("animation {name:?} {fault}"))
        };
        if members.is_empty() {
            return Err(blame("has no frames"));
        }
        let frames = members.iter().map(|member| {
            let found = indices.get(composed(member).as_str()).copied();
            found.ok_or_else(|| blame(&format!("names {member:?}, which is not a frame")))
        });
        tags.push(Tag { name: composed(name), frames: frames.collect::<Result<_, _>>()? });
    }
    Ok(tags)
}
