//! What the toolkit's tests share: a layout from a string, and pictures made in code.

#![allow(dead_code, reason = "each test program uses its own few of these")]

pub mod heap;

use dotori::art::Pixels;
use dotori::files::Embedded;
use dotori::{DumpedWidget, Handle, Harness, Size, Ui};

/// A UI of 800×600 whose file `test.xml` is `layout`, beside some other files.
pub fn ui_with(layout: &str, others: &[(&str, Vec<u8>)]) -> Ui {
    let files = Embedded::default().with("test.xml", layout.as_bytes().to_vec());
    Ui::new(others.iter().fold(files, |files, (path, bytes)| files.with(path, bytes.clone())))
}

/// Opens a layout of which `body` is the inside, beside some other files.
pub fn open_with(body: &str, others: &[(&str, Vec<u8>)]) -> Harness {
    let mut harness = Harness::new(ui_with(&format!("<layout>{body}</layout>"), others));
    harness.open_layout("test.xml").unwrap();
    harness
}

/// Opens a layout of which `body` is the inside.
pub fn open(body: &str) -> Harness {
    open_with(body, &[])
}

/// What goes wrong when a layout of which `body` is the inside is opened.
pub fn error_of(body: &str, others: &[(&str, Vec<u8>)]) -> String {
    let result = ui_with(&format!("<layout>{body}</layout>"), others).open_layout("test.xml");
    result.expect_err("the layout should be refused").to_string()
}

/// A PNG file.
pub fn png(width: u32, height: u32, color: impl FnMut(u32, u32) -> [u8; 4]) -> Vec<u8> {
    Pixels::from_fn(width, height, color).to_png()
}

/// Shorthand for what tests ask of a harness.
pub trait Probe {
    /// Plays a script that has to succeed.
    fn steps(&mut self, script: &str);
    /// The widget at a path.
    fn at(&self, path: &str) -> Handle;
    /// What a dump says of the widget at a path. The events so far are used up.
    fn widget(&mut self, path: &str) -> DumpedWidget;
    /// The events since the last dump, each as `path event text`; the game's path is `-`.
    fn events(&mut self) -> Vec<String>;
    /// A picture from real GL, of a screen of this size.
    fn shot(&mut self, width: i32, height: i32) -> Pixels;
}

impl Probe for Harness {
    #[track_caller]
    fn steps(&mut self, script: &str) {
        self.run(script).unwrap();
    }

    #[track_caller]
    fn at(&self, path: &str) -> Handle {
        self.find(path).unwrap()
    }

    #[track_caller]
    fn widget(&mut self, path: &str) -> DumpedWidget {
        self.dump().widgets.remove(path).unwrap_or_else(|| panic!("no widget `{path}`"))
    }

    fn events(&mut self) -> Vec<String> {
        let events = self.dump().events.into_iter().map(|event| {
            let text = event.text.map(|text| format!(" {text}")).unwrap_or_default();
            format!("{} {}{text}", event.path.as_deref().unwrap_or("-"), event.event)
        });
        events.collect()
    }

    fn shot(&mut self, width: i32, height: i32) -> Pixels {
        self.resize(Size::new(width, height));
        self.picture().unwrap()
    }
}
