//! Glyphs from the bitmaps embedded in a font (EBLC and EBDT), composite ones included.

use skrifa::GlyphId;
use skrifa::raw::tables::bitmap::{BitmapContent, BitmapDataFormat, BitmapMetrics, BitmapSize};
use skrifa::raw::tables::{ebdt::Ebdt, eblc::Eblc};
use smallvec::{SmallVec, smallvec};

use super::bitmap::{Frame, white};
use super::opentype::FontFile;
use super::{Bitmap, FaceError, Line};

/// How many bitmaps one glyph may be made of. This also ends a composite that contains itself.
const MAX_PARTS: u32 = 64;

/// The most samples that the padding of a last byte can stand for.
const SLACK: usize = 7;

/// One set of bitmaps, with each pixel repeated `scale` times.
#[derive(Clone, Copy)]
pub(super) struct Strike {
    record: BitmapSize,
    scale: u16,
}

impl Strike {
    pub fn first(file: &FontFile) -> Option<Self> {
        Self::all(file).next()
    }

    /// The strike for exactly `size`, or the smallest, with its size. The outlines that it
    /// stands in for vouch for its label.
    pub fn beside_outlines(file: &FontFile, size: Option<u16>) -> Option<(Self, u16)> {
        Self::all(file)
            .map(|strike| (strike, strike.label()))
            .filter(|&(strike, label)| size.is_none_or(|size| size == label) && strike.draws(file))
            .min_by_key(|&(_, label)| label)
    }

    /// The largest strike that divides `size`, or the smallest of all.
    pub fn without_outlines(file: &FontFile, size: Option<u16>) -> Result<Self, FaceError> {
        let mut strikes: Vec<_> = Self::all(file)
            .filter(|strike| strike.draws(file))
            .map(|strike| (strike.design_size(file), strike))
            .collect();
        strikes.sort_by_key(|&(design, _)| design);
        strikes.dedup_by_key(|&mut (design, _)| design);
        let (smallest, _) = *strikes.first().ok_or(FaceError::Blank)?;
        let size = size.unwrap_or(smallest);
        let fitting = strikes.iter().rfind(|&&(design, _)| size.is_multiple_of(design));
        fitting.map(|&(design, strike)| Self { scale: size / design, ..strike }).ok_or_else(|| {
            let designs = strikes.iter().map(|&(design, _)| design).collect();
            FaceError::NoSuchSize { size, designs }
        })
    }

    fn all(file: &FontFile) -> impl Iterator<Item = Self> {
        let records = file.strikes().map(|(table, _)| table.bitmap_sizes()).unwrap_or_default();
        // A label is one byte, so any more would be repeats.
        let strikes = records.iter().take(256).map(|&record| Self { record, scale: 1 });
        strikes.filter(|strike| strike.label() > 0)
    }

    fn label(&self) -> u16 {
        self.record.ppem_y().into()
    }

    fn draws(&self, file: &FontFile) -> bool {
        let mut glyphs = file.specimens().into_iter().filter_map(|glyph| self.glyph(file, glyph));
        glyphs.any(|bitmap| bitmap.has_ink())
    }

    /// Fonts converted from BDF are often labelled with their line height, but a full-width
    /// character is one em wide.
    fn design_size(&self, file: &FontFile) -> u16 {
        let full_width = ['가', '一', 'あ'].into_iter().find_map(|character| {
            self.glyph(file, file.glyph_id(character)?).filter(|bitmap| bitmap.advance > 0)
        });
        full_width.map_or(self.label(), |bitmap| {
            let (width, height) = (bitmap.advance as u16, bitmap.size()[1] as u16);
            // A condensed font is narrower than its em, which is then the ink and a blank row.
            if height > width { height + 1 } else { width }
        })
    }

    pub fn line(&self) -> Line {
        let (metrics, scale) = (self.record.hori(), i32::from(self.scale));
        // Fonts disagree on the descender's sign, and some leave both numbers at zero.
        let descent = i32::from(metrics.descender()).abs();
        let ascent = match metrics.ascender() {
            ..=0 => i32::from(self.label()),
            ascender => i32::from(ascender),
        };
        Line { ascent: ascent * scale, descent: descent * scale }
    }

    pub fn glyph(&self, file: &FontFile, glyph: GlyphId) -> Option<Bitmap> {
        let (locations, data) = file.strikes()?;
        let mut reader = Reader { record: &self.record, locations, data, parts_left: MAX_PARTS };
        let (frame, coverage) = reader.read(glyph)?;
        frame.trim(self.scale, &coverage, white)
    }
}

/// Reads one glyph and the parts that it is made of.
struct Reader<'a> {
    record: &'a BitmapSize,
    locations: &'a Eblc<'a>,
    data: &'a Ebdt<'a>,
    parts_left: u32,
}

impl Reader<'_> {
    fn read(&mut self, glyph: GlyphId) -> Option<(Frame, SmallVec<[u8; 256]>)> {
        self.parts_left = self.parts_left.checked_sub(1)?;
        let location = self.record.location(self.locations.offset_data(), glyph).ok()?;
        let bitmap = self.data.data(&location).ok()?;
        let frame = frame(&bitmap.metrics);
        let area = (frame.width * frame.height) as usize;
        let mut coverage = smallvec![0; area + SLACK];
        match bitmap.content {
            BitmapContent::Data(format, data) => {
                let is_packed = format == BitmapDataFormat::BitAligned;
                let run = if is_packed { area } else { frame.width as usize };
                let unpack = match location.bit_depth {
                    1 => unpack::<8>,
                    2 => unpack::<4>,
                    4 => unpack::<2>,
                    8 => unpack::<1>,
                    _ => return None,
                };
                unpack(data, run, &mut coverage)?;
            }
            BitmapContent::Composite(components) => {
                for component in components {
                    let (part, ink) = self.read(component.glyph_id().into())?;
                    let corner = (component.x_offset(), component.y_offset());
                    stamp(&mut coverage, frame, &ink, part, corner);
                }
            }
        }
        coverage.truncate(area);
        Some((frame, coverage))
    }
}

/// Gives each sample a byte of `coverage`, which ends in [`SLACK`]. In `data` there are `N` to a
/// byte, and each `run` of them starts on a new one. skrifa does this too, but a bit at a time.
fn unpack<const N: usize>(data: &[u8], run: usize, coverage: &mut [u8]) -> Option<()> {
    let samples_of = &const { samples_of_each_byte::<N>() };
    let mut runs = data.chunks_exact(run.div_ceil(N).max(1));
    for start in (0..coverage.len() - SLACK).step_by(run.max(1)) {
        let (groups, _) = coverage[start..].as_chunks_mut::<N>();
        for (group, byte) in groups.iter_mut().zip(runs.next()?) {
            *group = samples_of[usize::from(*byte)];
        }
    }
    Some(())
}

const fn samples_of_each_byte<const N: usize>() -> [[u8; N]; 256] {
    let (bits, full) = (8 / N, u8::MAX >> (8 - 8 / N));
    let (mut samples, mut index) = ([[0; N]; 256], 0);
    while index < 256 * N {
        let (byte, at) = (index / N, index % N);
        samples[byte][at] = (byte as u8 >> (8 - bits * (at + 1)) & full) * (255 / full);
        index += 1;
    }
    samples
}

fn frame(metrics: &BitmapMetrics) -> Frame {
    let (advance, left, top, width, height) = match metrics {
        BitmapMetrics::Small(small) => {
            (small.advance(), small.bearing_x(), small.bearing_y(), small.width(), small.height())
        }
        BitmapMetrics::Big(big) => {
            let (left, top) = (big.hori_bearing_x(), big.hori_bearing_y());
            (big.hori_advance(), left, top, big.width(), big.height())
        }
    };
    Frame {
        advance: advance.into(),
        left: left.into(),
        top: top.into(),
        width: width.into(),
        height: height.into(),
    }
}

/// Adds a part's ink to the whole, with its top left at `corner`. What sticks out is cut off.
fn stamp(coverage: &mut [u8], whole: Frame, ink: &[u8], part: Frame, corner: (i8, i8)) {
    for (index, &value) in (0u32..).zip(ink) {
        let x = (index % part.width).wrapping_add_signed(corner.0.into());
        let y = (index / part.width).wrapping_add_signed(corner.1.into());
        if x < whole.width && y < whole.height {
            let pixel = &mut coverage[(y * whole.width + x) as usize];
            *pixel = value.max(*pixel);
        }
    }
}

#[cfg(test)]
mod tests {
    use skrifa::bitmap::MaskData;

    use super::*;

    #[test]
    fn every_depth_and_alignment_unpacks_as_skrifa_has_it() {
        let mut random = fastrand::Rng::with_seed(9);
        for _ in 0..2000 {
            let (width, height, is_packed) = (random.u32(..20), random.u32(..6), random.bool());
            let data = &Vec::from_iter((0..random.usize(..100)).map(|_| random.u8(..)));
            let area = (width * height) as usize;
            let run = if is_packed { area } else { width as usize };
            let depths = [unpack::<8>, unpack::<4>, unpack::<2>, unpack::<1>];
            for (bpp, unpack) in [1, 2, 4, 8].into_iter().zip(depths) {
                let (mut ours, mut theirs) = (vec![0; area + SLACK], vec![0; area]);
                // skrifa takes bytes past the last row for more rows.
                let needed = (run * usize::from(bpp)).div_ceil(8) * (area / run.max(1));
                let mask = MaskData { bpp, is_packed, data: &data[..needed.min(data.len())] };
                let expected = mask.decode_to_slice(width, height, &mut theirs).ok();
                let found = unpack(data, run, &mut ours).map(|()| &ours[..area]);
                assert_eq!(found, expected.map(|()| &theirs[..]), "{width}×{height} at {bpp}");
            }
        }
    }
}
