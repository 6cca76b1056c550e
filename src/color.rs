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
        let [red, green, blue, alpha] = self.0;
        let times_alpha = |channel| ((u16::from(channel) * u16::from(alpha) + 127) / 255) as u8;
        match alpha {
            0 => [0; 4],
            255 => self.0,
            _ => [times_alpha(red), times_alpha(green), times_alpha(blue), alpha],
        }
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
