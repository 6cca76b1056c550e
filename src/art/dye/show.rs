//! Makes a texture's parts visible.

use std::collections::BTreeMap;

use super::Texture;
use crate::art::{Pixels, Texel};

/// How many texels of each kind a texture has.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Census {
    /// The count for each part that appears.
    pub parts: BTreeMap<u8, usize>,
    /// Visible texels of no part.
    pub undyed: usize,
    /// Transparent texels.
    pub transparent: usize,
}

/// Counts the texels of each part.
pub fn census(texture: &Texture) -> Census {
    let mut census = Census::default();
    for texel in texture.texels() {
        match texel {
            Texel { opacity: 0, .. } => census.transparent += 1,
            Texel { part: 0, .. } => census.undyed += 1,
            Texel { part, .. } => *census.parts.entry(part).or_default() += 1,
        }
    }
    census
}

/// An ordinary picture with each part in its [`part_color`], and the rest in grey.
pub fn show(texture: &Texture) -> Pixels {
    Pixels::from_fn(texture.pixels.width(), texture.pixels.height(), |x, y| {
        match texture.encoding.decode(texture.pixels.at(x, y)) {
            Texel { opacity: 0, .. } => [0; 4],
            Texel { part: 0, rgb, opacity } => {
                let grey = 48 + rgb.map(|channel| channel / 5).iter().sum::<u8>();
                [grey, grey, grey, opacity]
            }
            Texel { part, opacity, .. } => {
                let [red, green, blue] = part_color(part);
                [red, green, blue, opacity]
            }
        }
    })
}

/// A vivid colour that no other part has, far in hue from those of the next numbers.
pub fn part_color(part: u8) -> [u8; 3] {
    // 97 is odd, so it visits all 256 hues, and 97 / 256 of a turn is close to the golden angle.
    let hue = f32::from(part.wrapping_sub(1).wrapping_mul(97)) / 256.0 * 6.0;
    [0.0, 4.0, 2.0].map(|phase: f32| {
        let level = (((hue + phase) % 6.0 - 3.0).abs() - 1.0).clamp(0.0, 1.0);
        (32.0 + 208.0 * level) as u8
    })
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    #[test]
    fn every_part_has_its_own_colour_and_none_is_grey() {
        let colors: BTreeSet<_> = (1..=255).map(super::part_color).collect();
        assert_eq!(colors.len(), 255);
        assert!(colors.iter().all(|[red, green, blue]| red != green || green != blue));
    }
}
