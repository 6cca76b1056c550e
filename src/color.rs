//! Colours.

use std::str::FromStr;

/// An sRGB colour whose alpha is not premultiplied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Color(pub [u8; 4]);

impl Color {
    /// Nothing at all.
    pub const CLEAR: Self = Self([0; 4]);
    /// Opaque white.
    pub const WHITE: Self = Self::hex(0xff_ffff);
    /// Opaque black.
    pub const BLACK: Self = Self::hex(0);

    /// An opaque colour from `0xrrggbb`.
    pub const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xff).to_be_bytes())
    }

    /// Its opacity, from 0 to 255.
    pub const fn alpha(self) -> u8 {
        self.0[3]
    }

    /// The same colour with its opacity multiplied by `opacity`.
    #[must_use]
    pub fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (f32::from(alpha) * opacity + 0.5) as u8])
    }

    /// Its channels from 0 to 1.
    pub(crate) fn fractions(self) -> [f32; 4] {
        self.0.map(|channel| f32::from(channel) / 255.0)
    }

    /// Its channels multiplied by its alpha, as the renderer blends them.
    #[inline]
    pub(crate) fn premultiplied(self) -> [u8; 4] {
        // Two channels at a time, each rounded to the nearest 255th with no division.
        const PAIR: u32 = 0x00ff_00ff;
        let (bits, alpha) = (u32::from_le_bytes(self.0), u32::from(self.0[3]));
        let times_alpha = |pair: u32| {
            let product = (pair & PAIR) * alpha + 0x0080_0080;
            (product + (product >> 8 & PAIR)) >> 8 & PAIR
        };
        (times_alpha(bits) | times_alpha(bits >> 8 | 0x00ff_0000) << 8).to_le_bytes()
    }

    /// How bright it looks, from 0 to 1.
    pub(crate) fn grey(self) -> f32 {
        let [red, green, blue, _] = self.fractions();
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
}

impl FromStr for Color {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let is_hex = |digits: &str| digits.bytes().all(|byte| byte.is_ascii_hexdigit());
        let digits = text.strip_prefix('#').filter(|digits| is_hex(digits)).unwrap_or("");
        match (digits.len(), u32::from_str_radix(digits, 16)) {
            (3, Ok(rgb)) => {
                Ok(Self::hex(((rgb & 0xf00) << 8 | (rgb & 0xf0) << 4 | rgb & 0xf) * 17))
            }
            (6, Ok(rgb)) => Ok(Self::hex(rgb)),
            (8, Ok(rgba)) => Ok(Self(rgba.to_be_bytes())),
            _ if is_hex(text) && matches!(text.len(), 3 | 6 | 8) => {
                Err(format!("a colour starts with `#`; did you mean `#{text}`?"))
            }
            _ => Err("expected a colour: `#rgb`, `#rrggbb` or `#rrggbbaa`".into()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn premultiplying_rounds_every_product_to_the_nearest() {
        for (value, alpha) in (0..=255).flat_map(|value| (0..=255).map(move |alpha| (value, alpha)))
        {
            let exact = |channel| (f32::from(channel) * f32::from(alpha) / 255.0).round() as u8;
            let expected = [exact(value), exact(!value), exact(value / 2), alpha];
            assert_eq!(Color([value, !value, value / 2, alpha]).premultiplied(), expected);
        }
    }
}
