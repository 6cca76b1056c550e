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

impl FromStr for Step {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        let (verb, rest) = word(line);
        let (verb, argument) = (verb.to_lowercase(), rest.trim());
        let needed = |what: &str| {
            Some(argument.to_owned())
                .filter(|a| !a.is_empty())
                .ok_or(format!("`{verb}` needs {what}"))
        };
        Ok(match verb.as_str() {
            "move" => Self::Move(pointer(rest)?.0),
            "down" => pointer(rest).map(|(to, button)| Self::Down(to, button))?,
            "up" => pointer(rest).map(|(to, button)| Self::Up(to, button))?,
            "click" => pointer(rest).map(|(to, button)| Self::Click(to, button))?,
            "wheel" => Self::Wheel(
                argument
                    .parse()
                    .ok()
                    .filter(|n: &f32| n.is_finite())
                    .ok_or("expected a number of notches")?,
            ),
            "key" => Self::Keys(vec![argument.parse::<Shortcut>()?.into()]),
            "keys" => {
                let press = |key| {
                    KeyPress::typing(key)
                        .ok_or(format!("a US keyboard has no `{key}`; use `paste`"))
                };
                Self::Keys(rest.chars().map(press).collect::<Result<_, _>>()?)
            }
            "paste" => Self::Paste(rest.to_owned()),
            "set" => match (word(rest).0, word(word(rest).1)) {
                (_, ("", _)) => return Err("expected `set PATH ATTRIBUTE VALUE`".into()),
                (path, (attribute, value)) => {
                    Self::Set(path.into(), attribute.into(), value.trim().into())
                }
            },
            "open" => Self::Open(needed("a path")?),
            "close" => Self::Close(needed("a path")?),
            "wait" => {
                let millis = argument.trim_end_matches("ms").trim().parse::<f64>().ok();
                let time =
                    millis.and_then(|millis| Duration::try_from_secs_f64(millis / 1000.0).ok());
                Self::Wait(
                    time.filter(|time| *time <= LONGEST_WAIT)
                        .ok_or("expected milliseconds, up to an hour's")?,
                )
            }
            "wait-for" => Self::WaitFor(needed("a path")?),
            "wait-gone" => Self::WaitGone(needed("a path")?),
            "resize" => Self::Resize(argument.parse()?),
            "shot" => Self::Shot(needed("a file's name")?.into()),
            "tree" => Self::Tree(needed("a file's name")?.into()),
            _ => return Err(format!("there is no step `{verb}`{}", did_you_mean(&verb, VERBS))),
        })
    }
}
