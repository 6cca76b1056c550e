//! How text looks. A widget inherits each of these from its parent.

use crate::assets::Font;
use crate::color::Color;

/// Where each line of text goes across its box.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, crate::Keyword)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Align {
    #[default]
    Left,
    Center,
    Right,
}

/// How a widget's text looks, once what it inherits is filled in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lettering {
    /// The font.
    pub font: Font,
    /// The colour.
    pub color: Color,
    /// Where lines go across their box.
    pub align: Align,
    /// Whether it is bold.
    pub bold: bool,
    /// The colour of a one-pixel outline.
    pub outline: Color,
    /// The colour of a shadow, one pixel down and to the right.
    pub shadow: Color,
    /// Extra pixels between lines.
    pub line_spacing: i32,
    /// Whether all digits are as wide as the widest.
    pub even_digits: bool,
}

impl Default for Lettering {
    fn default() -> Self {
        Self {
            font: Font::default(),
            color: Color::WHITE,
            align: Align::Left,
            bold: false,
            outline: Color::CLEAR,
            shadow: Color::CLEAR,
            line_spacing: 0,
            even_digits: false,
        }
    }
}

impl Lettering {
    /// Whether text takes the same room in both.
    pub(crate) fn measures_like(&self, other: &Self) -> bool {
        (self.font, self.bold, self.line_spacing, self.even_digits)
            == (other.font, other.bold, other.line_spacing, other.even_digits)
    }
}
