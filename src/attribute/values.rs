//! How the ordinary types are written in a layout.

use std::time::Duration;

use smol_str::SmolStr;

use crate::assets::{Font, Picture};
use crate::attribute::value::{Lanes, Reading, Syntax, Value, keyword};
use crate::color::Color;
use crate::draw::Dye;
use crate::geometry::{Edges, Size};
use crate::text::Text;

/// No number in a layout is further from 0 than this.
const LIMIT: f32 = 1_000_000.0;

/// A width or a height.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Length {
    /// As the content needs.
    #[default]
    Auto,
    /// In UI pixels.
    Pixels(i32),
    /// In hundredths of the parent's box inside its padding.
    Percent(f32),
}

impl From<i32> for Length {
    fn from(pixels: i32) -> Self {
        Self::Pixels(pixels)
    }
}

/// The room between children.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gap {
    /// Between one row and the next.
    pub rows: i32,
    /// Between one column and the next.
    pub columns: i32,
}

fn without_suffix<'a>(text: &'a str, suffix: &str) -> Option<&'a str> {
    let (number, end) = text.split_at_checked(text.len().checked_sub(suffix.len())?)?;
    end.eq_ignore_ascii_case(suffix).then_some(number.trim_end())
}

fn number(text: &str) -> Result<f32, String> {
    let number = without_suffix(text, "px").unwrap_or(text).parse::<f32>();
    match number.ok().filter(|number| number.is_finite()) {
        Some(number) if number.abs() <= LIMIT => Ok(number),
        Some(_) => Err("expected a number no larger than 1,000,000".into()),
        None => Err("expected a number".into()),
    }
}

fn whole(text: &str) -> Result<i32, String> {
    match number(text) {
        Ok(number) if number as i32 as f32 == number => Ok(number as i32),
        Ok(_) => Err("expected a whole number".into()),
        Err(error) => Err(error.replacen("a number", "a whole number", 1)),
    }
}

/// Numbers with spaces or commas between them.
fn list<T>(text: &str, parse: fn(&str) -> Result<T, String>) -> Result<Vec<T>, String> {
    let parts = text.split(|character: char| character.is_whitespace() || character == ',');
    parts.filter(|part| !part.is_empty() && !part.eq_ignore_ascii_case("px")).map(parse).collect()
}

fn tame(lane: f32) -> f32 {
    if lane.is_nan() { 0.0 } else { lane.clamp(-LIMIT, LIMIT) }
}

fn round(lane: f32) -> i32 {
    (tame(lane) + 0.5).floor() as i32
}

impl Value for bool {
    const SYNTAX: Syntax = Syntax::Keywords(&["true", "false"]);

    fn parse(text: &str, _: &mut Reading<'_>) -> Result<Self, String> {
        keyword(text, &[("true", true), ("false", false)])
    }
}

impl Value for i32 {
    const SYNTAX: Syntax = Syntax::Form("a whole number");

    fn parse(text: &str, _: &mut Reading<'_>) -> Result<Self, String> {
        whole(text)
    }

    fn lanes(&self) -> Option<Lanes> {
        Some([*self as f32; 4])
    }

    fn from_lanes(lanes: Lanes) -> Option<Self> {
        Some(round(lanes[0]))
    }
}

impl Value for f32 {
    const SYNTAX: Syntax = Syntax::Form("a number");

    fn parse(text: &str, _: &mut Reading<'_>) -> Result<Self, String> {
        number(text)
    }

    fn lanes(&self) -> Option<Lanes> {
        Some([*self; 4])
    }

    fn from_lanes(lanes: Lanes) -> Option<Self> {
        Some(tame(lanes[0]))
    }
}

/// An amount that may pass a million, such as hit points or money.
impl Value for f64 {
    const SYNTAX: Syntax = Syntax::Form("a number");

    fn parse(text: &str, _: &mut Reading<'_>) -> Result<Self, String> {
        text.parse().ok().filter(|n: &Self| n.is_finite()).ok_or_else(|| "expected a number".into())
    }

    fn lanes(&self) -> Option<Lanes> {
        // The second lane holds what the first rounds away.
        Some([*self as f32, (*self - Self::from(*self as f32)) as f32, 0.0, 0.0])
    }

    fn from_lanes([rough, rest, ..]: Lanes) -> Option<Self> {
        Some(Some(Self::from(rough) + Self::from(rest)).filter(|n| n.is_finite()).unwrap_or(0.0))
    }
}

impl Value for [f32; 3] {
    const SYNTAX: Syntax = Syntax::Form("three numbers: x, y and z");

    fn parse(text: &str, _: &mut Reading<'_>) -> Result<Self, String> {
        list(text, number)?.try_into().map_err(|_| "expected three numbers: x, y and z".into())
    }

    fn lanes(&self) -> Option<Lanes> {
        Some([self[0], self[1], self[2], 0.0])
    }

    fn from_lanes([x, y, z, _]: Lanes) -> Option<Self> {
        Some([x, y, z].map(tame))
    }
}

impl Value for Duration {
    const SYNTAX: Syntax = Syntax::Form("a time: `150ms` or `1.5s`");

    fn parse(text: &str, _: &mut Reading<'_>) -> Result<Self, String> {
        let millis = match (without_suffix(text, "ms"), without_suffix(text, "s")) {
            (None, Some(seconds)) => number(seconds).map(|seconds| seconds * 1000.0),
            (millis, _) => number(millis.unwrap_or(text)),
        };
        let millis = millis.ok().filter(|millis| *millis >= 0.0);
        let micros = millis.ok_or("expected a time, such as `150ms` or `1.5s`")? * 1000.0;
        Ok(Self::from_micros(micros.round() as u64))
    }
}

impl Value for Length {
    const SYNTAX: Syntax = Syntax::Form("`120`, `50%` or `auto`");

    fn parse(text: &str, _: &mut Reading<'_>) -> Result<Self, String> {
        let length = match without_suffix(text, "%") {
            _ if text.eq_ignore_ascii_case("auto") => return Ok(Self::Auto),
            Some(percent) => number(percent).map(Self::Percent),
            None => whole(text).map(Self::Pixels),
        };
        match length {
            Ok(Self::Pixels(..0)) => Err("a size cannot be negative".into()),
            Ok(Self::Percent(percent)) if percent < 0.0 => Err("a size cannot be negative".into()),
            Ok(length) => Ok(length),
            Err(_) => Err(format!(
                "expected whole pixels up to 1,000,000, like `120`, or `50%` or `auto`{}",
                dotori_layout::did_you_mean(text, ["auto"])
            )),
        }
    }

    fn lanes(&self) -> Option<Lanes> {
        match *self {
            Self::Auto => None,
            Self::Pixels(pixels) => Some([pixels as f32, 0.0, 0.0, 0.0]),
            Self::Percent(percent) => Some([percent, 1.0, 0.0, 0.0]),
        }
    }

    fn from_lanes([amount, is_percent, ..]: Lanes) -> Option<Self> {
        let amount = tame(amount).max(0.0);
        Some(if is_percent > 0.5 { Self::Percent(amount) } else { Self::Pixels(round(amount)) })
    }
}

impl Value for Edges {
    const SYNTAX: Syntax = Syntax::Form("one to four whole numbers, clockwise from the top");

    fn parse(text: &str, _: &mut Reading<'_>) -> Result<Self, String> {
        match list(text, whole)?[..] {
            [all] => Ok(Self::all(all)),
            [down, across] => Ok([down, across, down, across].into()),
            [top, across, bottom] => Ok([top, across, bottom, across].into()),
            [top, right, bottom, left] => Ok([top, right, bottom, left].into()),
            _ => Err("expected one to four whole numbers, clockwise from the top".into()),
        }
    }

    fn lanes(&self) -> Option<Lanes> {
        Some([self.top, self.right, self.bottom, self.left].map(|edge| edge as f32))
    }

    fn from_lanes(lanes: Lanes) -> Option<Self> {
        Some(lanes.map(round).into())
    }
}

impl Value for Gap {
    const SYNTAX: Syntax = Syntax::Form("a whole number, or two: between rows, then columns");

    fn parse(text: &str, _: &mut Reading<'_>) -> Result<Self, String> {
        match list(text, whole)?[..] {
            [both] => Ok(Self { rows: both, columns: both }),
            [rows, columns] => Ok(Self { rows, columns }),
            _ => Err("expected a whole number, or two: between rows, then columns".into()),
        }
    }

    fn lanes(&self) -> Option<Lanes> {
        Some([self.rows, self.columns, self.rows, self.columns].map(|gap| gap as f32))
    }

    fn from_lanes([rows, columns, ..]: Lanes) -> Option<Self> {
        Some(Self { rows: round(rows), columns: round(columns) })
    }
}

impl Size {
    /// The longest side of an image or of the screen.
    pub const MAX_SIDE: i32 = 8192;
}

impl std::str::FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let side =
            |text: &str| whole(text.trim()).ok().filter(|n| (1..=Self::MAX_SIDE).contains(n));
        let tidy = text.to_lowercase().replace("px", "");
        let sides = tidy.split_once(['x', '×']);
        sides
            .and_then(|(width, height)| Some(Self::new(side(width)?, side(height)?)))
            .ok_or_else(|| "expected a size like `800x600`, of 1 to 8,192 pixels a side".into())
    }
}

impl Value for Size {
    const SYNTAX: Syntax = Syntax::Form("a size: `800x600`");

    fn parse(text: &str, _: &mut Reading<'_>) -> Result<Self, String> {
        text.parse()
    }
}

impl Value for Color {
    const SYNTAX: Syntax = Syntax::Form("a colour");

    fn parse(text: &str, _: &mut Reading<'_>) -> Result<Self, String> {
        if text.eq_ignore_ascii_case("none") { Ok(Self::CLEAR) } else { text.parse() }
    }

    /// Premultiplied, so that a colour fades to nothing without passing through black.
    fn lanes(&self) -> Option<Lanes> {
        let [red, green, blue, alpha] = self.0.map(f32::from);
        // A trace of alpha keeps the hue of a colour that is wholly transparent.
        let weight = alpha + 1.0 / 256.0;
        Some([red * weight, green * weight, blue * weight, weight])
    }

    fn from_lanes([red, green, blue, weight]: Lanes) -> Option<Self> {
        Some(Self(
            [red / weight, green / weight, blue / weight, weight].map(|lane| lane.round() as u8),
        ))
    }
}

impl Value for Dye {
    const SYNTAX: Syntax = Syntax::Form("parts and colours: `1:#c04020 2:#402010,#ffe080`");

    fn parse(text: &str, _: &mut Reading<'_>) -> Result<Self, String> {
        text.parse()
    }
}

impl Value for Picture {
    const SYNTAX: Syntax = Syntax::Form("an image");

    fn parse(text: &str, reading: &mut Reading<'_>) -> Result<Self, String> {
        reading.picture(text)
    }
}

impl Value for Font {
    const SYNTAX: Syntax = Syntax::Form("a font's name");

    fn parse(text: &str, reading: &mut Reading<'_>) -> Result<Self, String> {
        reading.declared.font(text)
    }
}

impl Value for Text {
    const SYNTAX: Syntax = Syntax::Form("text, or a message: `@{id}`");

    fn parse(text: &str, reading: &mut Reading<'_>) -> Result<Self, String> {
        Self::written(text, reading.file, reading.assets)
    }
}

/// A name or a path; empty for none.
impl Value for SmolStr {
    const SYNTAX: Syntax = Syntax::Form("a name");

    fn parse(text: &str, _: &mut Reading<'_>) -> Result<Self, String> {
        Ok(text.into())
    }
}

/// `none` takes back what a style gave.
impl<T: Value> Value for Option<T> {
    const SYNTAX: Syntax = T::SYNTAX;

    fn parse(text: &str, reading: &mut Reading<'_>) -> Result<Self, String> {
        match T::parse(text, reading) {
            Err(_) if text.eq_ignore_ascii_case("none") => Ok(None),
            parsed => parsed.map(Some),
        }
    }

    fn lanes(&self) -> Option<Lanes> {
        self.as_ref()?.lanes()
    }

    fn from_lanes(lanes: Lanes) -> Option<Self> {
        T::from_lanes(lanes).map(Some)
    }
}
