//! One line of a script.

use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use dotori_layout::did_you_mean;

use crate::geometry::{Point, Size};
use crate::input::{KeyPress, PointerButton, Shortcut};

const VERBS: [&str; 17] = [
    "move",
    "down",
    "up",
    "click",
    "wheel",
    "key",
    "keys",
    "paste",
    "set",
    "open",
    "close",
    "wait",
    "wait-for",
    "wait-gone",
    "resize",
    "shot",
    "tree",
];
const LONGEST_WAIT: Duration = Duration::from_secs(3600);

/// Where the pointer goes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Where {
    /// To the middle of the widget with this path.
    Path(String),
    /// To this UI pixel.
    Point(Point),
}

/// One step of a [`Script`](super::Script).
#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    /// `move TARGET`
    Move(Where),
    /// `down TARGET [right]`
    Down(Where, PointerButton),
    /// `up TARGET [right]`
    Up(Where, PointerButton),
    /// `click TARGET [right]`
    Click(Where, PointerButton),
    /// `wheel N`, in notches downwards
    Wheel(f32),
    /// `key NAME` and `keys TEXT`, all in one frame
    Keys(Vec<KeyPress>),
    /// `paste TEXT`
    Paste(String),
    /// `set PATH ATTRIBUTE VALUE`
    Set(String, String, String),
    /// `open PATH`
    Open(String),
    /// `close PATH`
    Close(String),
    /// `wait MS`
    Wait(Duration),
    /// `wait-for PATH`
    WaitFor(String),
    /// `wait-gone PATH`
    WaitGone(String),
    /// `resize WxH`
    Resize(Size),
    /// `shot FILE`
    Shot(PathBuf),
    /// `tree FILE`
    Tree(PathBuf),
}

/// The first word, and what follows the one space after it.
fn word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_once([' ', '\t']).unwrap_or((text, ""))
}

fn pointer(text: &str) -> Result<(Where, PointerButton), String> {
    let mut words: Vec<_> = text.split_whitespace().collect();
    let is_right = |word: &&str| word.eq_ignore_ascii_case("right");
    let right = words
        .iter()
        .rposition(is_right)
        .filter(|_| words.len() > 1)
        .map(|index| words.remove(index));
    let button = if right.is_some() { PointerButton::Right } else { PointerButton::Left };
    let target = words.concat();
    let pixel = |number: &str| {
        number.parse::<f32>().ok().filter(|n| n.abs() <= 1e6).map(|n| n.floor() as i32)
    };
    match target.split_once(',').map(|(x, y)| pixel(x).zip(pixel(y))) {
        Some(Some((x, y))) => Ok((Where::Point(Point::new(x, y)), button)),
        None if words.len() == 1 => Ok((Where::Path(target), button)),
        _ => Err("expected a path or `X,Y`, and perhaps `right`".into()),
    }
}

fn notches(text: &str) -> Result<f32, String> {
    let notches = text.parse().ok().filter(|notches: &f32| notches.is_finite());
    notches.ok_or_else(|| "expected a number of notches".into())
}

fn press(key: char) -> Result<KeyPress, String> {
    KeyPress::typing(key).ok_or_else(|| format!("a US keyboard has no `{key}`; use `paste`"))
}

fn setting(text: &str) -> Result<Step, String> {
    let (path, rest) = word(text);
    match word(rest) {
        ("", _) => Err("expected `set PATH ATTRIBUTE VALUE`".into()),
        (attribute, value) => Ok(Step::Set(path.into(), attribute.into(), value.trim().into())),
    }
}

fn time(text: &str) -> Result<Duration, String> {
    let millis = text.strip_suffix("ms").unwrap_or(text).trim_end().parse::<f64>().ok();
    let time = millis.and_then(|millis| Duration::try_from_secs_f64(millis / 1000.0).ok());
    let time = time.filter(|time| *time <= LONGEST_WAIT);
    time.ok_or_else(|| "expected milliseconds, up to an hour's".into())
}

impl FromStr for Step {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        let (verb, rest) = word(line);
        let (verb, argument) = (verb.to_lowercase(), rest.trim());
        let needed = |what: &str| match argument {
            "" => Err(format!("`{verb}` needs {what}")),
            _ => Ok(argument.to_owned()),
        };
        Ok(match verb.as_str() {
            "move" => Self::Move(pointer(rest)?.0),
            "down" => pointer(rest).map(|(to, button)| Self::Down(to, button))?,
            "up" => pointer(rest).map(|(to, button)| Self::Up(to, button))?,
            "click" => pointer(rest).map(|(to, button)| Self::Click(to, button))?,
            "wheel" => Self::Wheel(notches(argument)?),
            "key" => Self::Keys(vec![argument.parse::<Shortcut>()?.into()]),
            "keys" => Self::Keys(rest.chars().map(press).collect::<Result<_, _>>()?),
            "paste" => Self::Paste(rest.to_owned()),
            "set" => setting(rest)?,
            "open" => Self::Open(needed("a path")?),
            "close" => Self::Close(needed("a path")?),
            "wait" => Self::Wait(time(argument)?),
            "wait-for" => Self::WaitFor(needed("a path")?),
            "wait-gone" => Self::WaitGone(needed("a path")?),
            "resize" => Self::Resize(argument.parse()?),
            "shot" => Self::Shot(needed("a file's name")?.into()),
            "tree" => Self::Tree(needed("a file's name")?.into()),
            _ => return Err(format!("there is no step `{verb}`{}", did_you_mean(&verb, VERBS))),
        })
    }
}
