//! What these tests share: a few components and pictures, and shorthand.

use dotori::Harness;
use dotori::prelude::*;
use dotori::widget::WidgetType;

pub use crate::support::Probe;
use crate::support::{open_with, png};

pub const RED: [u8; 4] = [255, 0, 0, 255];
pub const GREEN: [u8; 4] = [0, 255, 0, 255];
pub const BLUE: [u8; 4] = [0, 0, 255, 255];
pub const BLACK: [u8; 4] = [0, 0, 0, 255];

#[derive(Bind)]
#[bind(layout = "tests/widgets/parts.xml", component = "Row")]
pub struct Row {
    #[bind(".")]
    pub root: Handle<Group>,
    #[bind("Text")]
    pub text: Handle<Label>,
}

#[derive(Bind)]
#[bind(layout = "tests/widgets/parts.xml", component = "Cell")]
pub struct Cell {
    #[bind(".")]
    pub slot: Handle<Slot>,
}

#[derive(Bind, Clone)]
#[bind(layout = "tests/widgets/parts.xml", component = "Tip")]
pub struct Tip {
    #[bind("Text")]
    pub text: Handle<Label>,
}

/// `parts.xml`, and `red.png`, `green.png` and `blue.png` of 16×16.
pub fn files() -> Vec<(&'static str, Vec<u8>)> {
    let colors = [("red.png", RED), ("green.png", GREEN), ("blue.png", BLUE)];
    let pictures = colors.into_iter().map(|(name, color)| (name, png(16, 16, |_, _| color)));
    pictures.chain([("parts.xml", include_bytes!("parts.xml").to_vec())]).collect()
}

/// Opens a layout of which `body` is the inside, with [`files`].
pub fn open(body: &str) -> Harness {
    open_with(&format!(r#"<use src="parts.xml"/>{body}"#), &files())
}

pub trait Stage {
    /// The widget at a path, as its own type.
    fn the<W: WidgetType>(&self, path: &str) -> Handle<W>;
    /// Where the widget at a path is.
    fn place(&mut self, path: &str) -> [i32; 4];
    /// The number that the widget at a path holds.
    fn number(&mut self, path: &str) -> Option<f64>;
    /// The path of the widget that has the focus.
    fn focus_path(&self) -> String;
    /// Plays steps with `; ` between them.
    fn act(&mut self, steps: &str);
    /// Plays them with the game's code, after a frame of that alone.
    fn act_with(&mut self, steps: &str, game: impl FnMut(&mut Ui));
}

impl Stage for Harness {
    #[track_caller]
    fn the<W: WidgetType>(&self, path: &str) -> Handle<W> {
        self.find(path).unwrap()
    }

    #[track_caller]
    fn place(&mut self, path: &str) -> [i32; 4] {
        self.widget(path).rect
    }

    #[track_caller]
    fn number(&mut self, path: &str) -> Option<f64> {
        self.widget(path).own.value
    }

    fn focus_path(&self) -> String {
        self.path(self.focused().unwrap_or_default())
    }

    #[track_caller]
    fn act(&mut self, steps: &str) {
        self.steps(&steps.replace("; ", "\n"));
    }

    #[track_caller]
    fn act_with(&mut self, steps: &str, game: impl FnMut(&mut Ui)) {
        let script = format!("wait 1\n{}", steps.replace("; ", "\n"));
        self.play(script.parse().unwrap(), game).unwrap();
    }
}
