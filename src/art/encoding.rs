//! The two ways in which a dyeable texture keeps a part number in alpha.

/// The colour that stands for "nothing here" in a dyeable texture.
pub(super) const KEY: [u8; 3] = [255, 0, 255];

/// A transparent texel, in either encoding.
pub(super) const BLANK: [u8; 4] = [255, 0, 255, 0];

/// What alpha means in a dyeable texture. In both, RGB (255, 0, 255) is transparent.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Encoding {
    /// Alpha is a part from 1 to 255, or 0 for none, and the texel is opaque.
    Keyed,
    /// Alpha 0 to 127 is the opacity of a texel with no part, and 128 + n is opaque part n.
    Translucent,
}

/// What one texel of a dyeable texture means.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Texel {
    /// The colour as painted.
    pub rgb: [u8; 3],
    /// From 0, transparent, to 255, opaque.
    pub opacity: u8,
    /// The part that the texel belongs to, or 0 for none.
    pub part: u8,
}

impl Encoding {
    /// Reads one texel.
    pub fn decode(self, [red, green, blue, alpha]: [u8; 4]) -> Texel {
        let rgb = [red, green, blue];
        let (opacity, part) = match self {
            _ if rgb == KEY => (0, 0),
            Self::Keyed => (255, alpha),
            Self::Translucent if alpha >= 128 => (255, alpha - 128),
            Self::Translucent => (rescale(alpha, 127, 255), 0),
        };
        Texel { rgb, opacity, part }
    }

    /// Writes one texel, whose part must not be past [`Self::last_part`].
    pub(super) fn encode(self, Texel { rgb, opacity, part }: Texel) -> [u8; 4] {
        let alpha = match self {
            _ if opacity == 0 => return BLANK,
            Self::Keyed => part,
            Self::Translucent if part > 0 => 128 + part,
            Self::Translucent => rescale(opacity, 255, 127),
        };
        // One step away from the key, a magenta glow stays visible and looks the same.
        let [red, green, blue] = if rgb == KEY { [254, 0, 255] } else { rgb };
        [red, green, blue, alpha]
    }

    /// The highest part number that fits.
    pub(super) fn last_part(self) -> u8 {
        match self {
            Self::Keyed => 255,
            Self::Translucent => 127,
        }
    }

    /// The word that marks a PNG as being in this encoding.
    pub fn name(self) -> &'static str {
        match self {
            Self::Keyed => "keyed",
            Self::Translucent => "translucent",
        }
    }
}

fn rescale(value: u8, from: u16, to: u16) -> u8 {
    ((u16::from(value) * to + from / 2) / from) as u8
}

#[cfg(test)]
mod tests {
    use super::*;

    fn meaning(encoding: Encoding, texel: [u8; 4]) -> (u8, u8) {
        let Texel { opacity, part, .. } = encoding.decode(texel);
        (opacity, part)
    }

    #[test]
    fn keyed_alpha_is_a_part_and_only_exact_magenta_is_transparent() {
        assert_eq!(meaning(Encoding::Keyed, [9, 9, 9, 0]), (255, 0));
        assert_eq!(meaning(Encoding::Keyed, [254, 0, 255, 200]), (255, 200));
        assert_eq!(meaning(Encoding::Keyed, [255, 0, 255, 200]), (0, 0));
    }

    #[test]
    fn translucent_alpha_is_opacity_below_128_and_a_part_above() {
        let meanings = [0, 64, 127, 128, 129, 255]
            .map(|alpha| meaning(Encoding::Translucent, [9, 9, 9, alpha]));
        assert_eq!(meanings, [(0, 0), (129, 0), (255, 0), (255, 0), (255, 1), (255, 127)]);
    }

    #[test]
    fn every_opacity_survives_within_one_step_even_in_magenta() {
        for opacity in 0..=255 {
            let texel = Encoding::Translucent.encode(Texel { rgb: KEY, opacity, part: 0 });
            assert!(Encoding::Translucent.decode(texel).opacity.abs_diff(opacity) <= 1);
        }
    }
}
