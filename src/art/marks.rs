//! Tags and slices as Aseprite stores them, in its own files and in JSON alike.

use serde::{Deserialize, Serialize};

use super::number::whole;
use super::sheet::composed;
use super::{ArtError, Frame, Slice, Tag, limits};

/// The most frames in all the tags of a sheet, once unrolled.
const MAX_TAGGED_FRAMES: u64 = 1 << 20;

/// A tag: a run of frames, both ends included, and the way to play it.
#[derive(Debug, Clone, Deserialize, Serialize)]
pub(super) struct Span {
    pub name: String,
    #[serde(deserialize_with = "whole")]
    pub from: u32,
    #[serde(deserialize_with = "whole")]
    pub to: u32,
    #[serde(default)]
    pub direction: Direction,
}

#[derive(Debug, Clone, Copy, Default, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Direction {
    #[default]
    Forward,
    Reverse,
    Pingpong,
    PingpongReverse,
}

/// Unrolls tags over `frame_count` frames. `blame` makes the error for the tag at an index.
pub(super) fn unroll(
    spans: &[Span],
    frame_count: usize,
    blame: impl Fn(usize, String) -> ArtError,
) -> Result<Vec<Tag>, ArtError> {
    let mut tags = Vec::new();
    let mut total = 0;
    for (index, Span { name, from, to, direction }) in spans.iter().enumerate() {
        if from > to || *to as usize >= frame_count {
            let last = frame_count - 1;
            let message =
                format!("tag {name:?} runs from {from} to {to}, but the frames are 0 to {last}");
            return Err(blame(index, message));
        }
        let mut frames: Vec<usize> = (*from as usize..=*to as usize).collect();
        if matches!(direction, Direction::Reverse | Direction::PingpongReverse) {
            frames.reverse();
        }
        if let (Direction::Pingpong | Direction::PingpongReverse, [_, between @ .., _]) =
            (direction, &frames.clone()[..])
        {
            frames.extend(between.iter().rev());
        }
        total += frames.len() as u64;
        limits::check("frames in all tags", total, MAX_TAGGED_FRAMES)?;
        tags.push(Tag { name: composed(name), frames });
    }
    Ok(tags)
}

/// A slice, with a key for each frame at which it changes.
#[derive(Debug, Clone, Deserialize, Serialize)]
pub(super) struct KeyedSlice {
    pub name: String,
    pub keys: Vec<SliceKey>,
}

#[derive(Debug, Clone, Deserialize, Serialize)]
pub(super) struct SliceKey {
    #[serde(deserialize_with = "whole")]
    pub frame: u32,
    pub bounds: Area,
    /// A nine-slice's middle, measured from the corner of `bounds`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub center: Option<Area>,
}

#[derive(Debug, Clone, Copy, Deserialize, Serialize)]
pub(super) struct Area {
    #[serde(deserialize_with = "whole")]
    pub x: i32,
    #[serde(deserialize_with = "whole")]
    pub y: i32,
    #[serde(rename = "w", deserialize_with = "whole")]
    pub width: u32,
    #[serde(rename = "h", deserialize_with = "whole")]
    pub height: u32,
}

impl Area {
    /// The left, top, right and bottom edges, moved by `origin` and kept within those of `outer`.
    fn edges(self, origin: [i32; 2], outer: [u32; 4]) -> [u32; 4] {
        let x = i64::from(self.x) + i64::from(origin[0]);
        let y = i64::from(self.y) + i64::from(origin[1]);
        let across = |x: i64| x.clamp(outer[0].into(), outer[2].into()) as u32;
        let down = |y: i64| y.clamp(outer[1].into(), outer[3].into()) as u32;
        [across(x), down(y), across(x + i64::from(self.width)), down(y + i64::from(self.height))]
    }
}

/// Cuts slices to their frames. Aseprite lets a slice hang off the canvas, and hides one by giving
/// it no size, so a key that holds no pixel is left out.
pub(super) fn cut(slices: &[KeyedSlice], frames: &[Frame]) -> Vec<Slice> {
    let cut_key = |key: &SliceKey| {
        let frame = key.frame as usize;
        let pixels = &frames.get(frame)?.pixels;
        let outer @ [left, top, right, bottom] =
            key.bounds.edges([0, 0], [0, 0, pixels.width(), pixels.height()]);
        let border = key.center.map(|center| {
            let inner = center.edges([key.bounds.x, key.bounds.y], outer);
            [inner[1] - top, right - inner[2], bottom - inner[3], inner[0] - left]
        });
        let bounds = [left, top, right - left, bottom - top];
        (left < right && top < bottom).then_some(Slice { frame, bounds, border })
    };
    slices.iter().flat_map(|slice| &slice.keys).filter_map(cut_key).collect()
}
