//! Reads and writes PNG, with the text chunk that marks a dyeable texture.

use std::io::Cursor;

use png::{ColorType, Transformations};

use super::{ArtError, Encoding, Format, Pixels, limits};

/// The keyword of the text chunk whose value is [`Encoding::name`].
const MARK: &str = "dotori-dye";

impl Pixels {
    /// Reads a PNG of any colour type and depth, keeping the RGB under alpha 0.
    pub fn from_png(bytes: &[u8]) -> Result<Self, ArtError> {
        read(bytes).map(|(pixels, _)| pixels)
    }

    /// Writes an 8-bit RGBA PNG. PNG has no empty picture, so a side of 0 is written as 1.
    pub fn to_png(&self) -> Vec<u8> {
        write(self, None)
    }
}

pub(super) fn read(bytes: &[u8]) -> Result<(Pixels, Option<Encoding>), ArtError> {
    match Format::of(bytes) {
        Some(Format::Png) => {}
        Some(other) => return Err(ArtError::NotPng(other)),
        None => return Err(ArtError::Damaged("it doesn't start like a PNG".into())),
    }
    let damaged = |error: png::DecodingError| ArtError::Damaged(error.to_string());
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    limits::check_sides(width, height)?;

    let mut reader = decoder.read_info().map_err(damaged)?;
    let (color_type, _) = reader.output_color_type();
    let mut samples = vec![0; width as usize * height as usize * color_type.samples()];
    reader.next_frame(&mut samples).map_err(damaged)?;
    // A text chunk may follow the pixels.
    reader.finish().map_err(damaged)?;

    if color_type == ColorType::GrayscaleAlpha {
        let pairs = samples.as_chunks().0.iter();
        samples = pairs.flat_map(|&[grey, alpha]| [grey, grey, grey, alpha]).collect();
    }
    let pixels = Pixels::new(width, height, samples).expect("the decoder adds alpha");
    Ok((pixels, mark(reader.info())?))
}

fn mark(info: &png::Info<'_>) -> Result<Option<Encoding>, ArtError> {
    let Some(chunk) = info.uncompressed_latin1_text.iter().find(|chunk| chunk.keyword == MARK)
    else {
        return Ok(None);
    };
    [Encoding::Keyed, Encoding::Translucent]
        .into_iter()
        .find(|encoding| encoding.name() == chunk.text)
        .map(Some)
        .ok_or_else(|| ArtError::Damaged(format!("{:?} is not a dye encoding", chunk.text)))
}

pub(super) fn write(pixels: &Pixels, encoding: Option<Encoding>) -> Vec<u8> {
    if pixels.rgba().is_empty() {
        let (width, height) = (pixels.width().max(1), pixels.height().max(1));
        return write(&Pixels::from_fn(width, height, |_, _| [0; 4]), encoding);
    }
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixels.width(), pixels.height());
    encoder.set_color(ColorType::Rgba);
    encoding
        .map_or(Ok(()), |encoding| encoder.add_text_chunk(MARK.into(), encoding.name().into()))
        .and_then(|()| encoder.write_header())
        .and_then(|mut writer| {
            writer.write_image_data(pixels.rgba().as_flattened())?;
            writer.finish()
        })
        .expect("a picture with pixels can be written to memory");
    bytes
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use png::BitDepth;

    use super::*;

    /// A PNG of two pixels in a row, from its unfiltered scanlines.
    fn two_pixels(describe: impl FnOnce(&mut png::Info<'_>), scanlines: &[u8]) -> Vec<u8> {
        let mut info = png::Info::with_size(2, 1);
        describe(&mut info);
        let mut zlib = flate2::write::ZlibEncoder::new(Vec::new(), Default::default());
        zlib.write_all(scanlines).unwrap();
        let mut bytes = Vec::new();
        let mut writer = png::Encoder::with_info(&mut bytes, info).unwrap().write_header().unwrap();
        writer.write_chunk(png::chunk::IDAT, &zlib.finish().unwrap()).unwrap();
        drop(writer);
        bytes
    }

    fn decoded(describe: impl FnOnce(&mut png::Info<'_>), scanlines: &[u8]) -> Vec<[u8; 4]> {
        Pixels::from_png(&two_pixels(describe, scanlines)).unwrap().rgba().to_vec()
    }

    #[test]
    fn a_round_trip_keeps_the_mark_and_the_colour_under_alpha_zero() {
        let pixels = Pixels::from_fn(3, 2, |x, y| [x as u8, y as u8, 77, x as u8]);
        for mark in [None, Some(Encoding::Keyed), Some(Encoding::Translucent)] {
            assert_eq!(read(&write(&pixels, mark)), Ok((pixels.clone(), mark)));
        }
    }

    #[test]
    fn a_palette_takes_its_alpha_from_trns() {
        let describe = |info: &mut png::Info<'_>| {
            (info.color_type, info.bit_depth) = (ColorType::Indexed, BitDepth::One);
            info.palette = Some(vec![1, 2, 3, 4, 5, 6].into());
            info.trns = Some(vec![0].into());
        };
        assert_eq!(decoded(describe, &[0, 0b0100_0000]), [[1, 2, 3, 0], [4, 5, 6, 255]]);
    }

    #[test]
    fn grey_of_any_depth_becomes_rgba() {
        let two_bits = decoded(|info| info.bit_depth = BitDepth::Two, &[0, 0b0111_0000]);
        assert_eq!(two_bits, [[85, 85, 85, 255], [255; 4]]);
        let sixteen_bits = |info: &mut png::Info<'_>| {
            info.bit_depth = BitDepth::Sixteen;
            info.trns = Some(vec![7, 7].into());
        };
        assert_eq!(decoded(sixteen_bits, &[0, 7, 7, 9, 9]), [[7, 7, 7, 0], [9, 9, 9, 255]]);
    }

    #[test]
    fn interlaced_rgb_is_put_in_order() {
        let describe =
            |info: &mut png::Info<'_>| (info.color_type, info.interlaced) = (ColorType::Rgb, true);
        assert_eq!(decoded(describe, &[0, 1, 2, 3, 0, 4, 5, 6]), [[1, 2, 3, 255], [4, 5, 6, 255]]);
    }

    #[test]
    fn a_side_over_the_limit_is_refused_from_the_header() {
        let bytes = two_pixels(|info| (info.width, info.height) = (8193, 1 << 30), &[]);
        assert!(matches!(Pixels::from_png(&bytes), Err(ArtError::TooLarge { .. })));
        assert!(Pixels::from_png(&Pixels::from_fn(8192, 1, |_, _| [0; 4]).to_png()).is_ok());
    }

    #[test]
    fn a_file_cut_anywhere_is_an_error() {
        let bytes = Pixels::from_fn(4, 4, |x, y| [x as u8, y as u8, 0, 255]).to_png();
        for length in 0..bytes.len() {
            assert!(Pixels::from_png(&bytes[..length]).is_err(), "{length} bytes");
        }
    }

    #[test]
    fn an_empty_picture_is_written_as_one_clear_pixel() {
        let bytes = Pixels::from_fn(0, 0, |_, _| [9; 4]).to_png();
        assert_eq!(Pixels::from_png(&bytes).unwrap().rgba(), [[0; 4]]);
    }
}
