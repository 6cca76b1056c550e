//! Seeded edits of seeded files: a save changes the edited bytes and no others.

use std::fs;

use fastrand::Rng;

use crate::Desk;
use crate::support::Probe;

/// A file as the bytes around its values, so that what a save must give is known beforehand.
#[derive(Clone)]
struct File {
    head: String,
    labels: Vec<Label>,
    encode: fn(&str) -> Vec<u8>,
}

#[derive(Clone)]
struct Label {
    /// With `{x}` and `{text}` for the values, and `{y}` where a new attribute goes.
    written: String,
    quote: char,
    is_between_tags: bool,
    x: i32,
    y: Option<i32>,
    text: String,
}

const ENCODINGS: [fn(&str) -> Vec<u8>; 4] = [
    |text| text.into(),
    |text| format!("\u{feff}{text}").into(),
    |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
];

fn one_of<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

impl Label {
    fn new(rng: &mut Rng, number: usize) -> Self {
        let (q, is_between_tags) = (one_of(rng, &['"', '\'']), rng.bool());
        let [a, b, c] = [(); 3].map(|()| one_of(rng, &[" ", "\t", "\r\n    ", "\n", "  "]));
        let (pad, unit) = (one_of(rng, &["", " "]), one_of(rng, &["", "px"]));
        let (tag, x) = (one_of(rng, &["label", "Label"]), one_of(rng, &["x=", "X=", "x = "]));
        let comment =
            one_of(rng, &["", "<!-- <label x=\"1\"/> 😀 -->", "<!-- \u{1112}\u{1161}\u{11ab} -->"]);
        let head = format!(
            "{comment}{a}<{tag}{b}tooltip={q}x=&#34;3> 값{q} name={q}L{number}{q}{c}{x}{q}{pad}{{x}}{unit}{pad}{q}"
        );
        let written = match is_between_tags {
            true => format!("{head}{{y}}{pad}>{a}{{text}}{b}{comment}</label>"),
            false => format!("{head} text={q}{{text}}{q}{{y}}{pad}/>"),
        };
        Self { written, quote: q, is_between_tags, x: rng.i32(0..200), y: None, text: "가".into() }
    }

    fn text(&self) -> String {
        let text = self.text.replace('&', "&amp;").replace('<', "&lt;");
        let text = match self.quote {
            _ if self.is_between_tags => text.replace('>', "&gt;"),
            '"' => text.replace('"', "&quot;"),
            _ => text.replace('\'', "&apos;"),
        };
        let y = self.y.map(|y| format!(" y={0}{y}{0}", self.quote)).unwrap_or_default();
        self.written.replace("{x}", &self.x.to_string()).replace("{y}", &y).replace("{text}", &text)
    }
}

impl File {
    fn bytes(&self) -> Vec<u8> {
        let labels: String = self.labels.iter().map(Label::text).collect();
        let column = "<group flow='column' gap='40' padding='40' align-items='start'>";
        (self.encode)(&format!("{}<layout>{column}{labels}</group>\r\n</layout>", self.head))
    }
}

/// Makes one edit in the inspector, and the same in `file`. Says whether that changed anything.
fn edit(rng: &mut Rng, desk: &mut Desk, file: &mut File) -> bool {
    let (before, number) = (file.bytes(), rng.usize(..file.labels.len()));
    let label = &mut file.labels[number];
    desk.steps(&format!("click L{number}"));
    match rng.u8(..3) {
        0 => {
            desk.steps("key shift+right");
            label.x += 10;
        }
        1 => {
            desk.steps("key up");
            label.y = Some(label.y.unwrap_or(0) - 1);
        }
        _ => {
            let pieces = ["&", "<", ">", "\"", "'", "]]>", "&amp;", "a b", "한글", "-->", "="];
            label.text = (0..rng.usize(1..4)).map(|_| one_of(rng, &pieces)).collect();
            desk.write("text", &label.text);
            assert_eq!(desk.widget(&format!("L{number}")).own.text.as_ref(), Some(&label.text));
        }
    }
    file.bytes() != before
}

#[test]
fn a_save_changes_only_the_edited_bytes_and_never_anothers_edit() {
    for seed in 0..48 {
        let rng = &mut Rng::with_seed(seed);
        let mut file = File {
            head: one_of(rng, &["", "<?xml version=\"1.0\"?>\r\n", "<!-- 머리말 -->\n"]).into(),
            labels: (0..3).map(|number| Label::new(rng, number)).collect(),
            encode: ENCODINGS[seed as usize % 4],
        };
        let (mut on_disk, mut history) = (file.bytes(), Vec::new());
        let mut desk = Desk::with(&[("a.xml", &on_disk)]);
        for _ in 0..10 {
            match rng.u8(..5) {
                0 => {
                    desk.steps("key ctrl+z");
                    file = history.pop().unwrap_or(file);
                }
                1 => {
                    desk.steps("key ctrl+s");
                    on_disk = file.bytes();
                }
                _ => {
                    let before = file.clone();
                    history.extend(edit(rng, &mut desk, &mut file).then_some(before));
                }
            }
            assert!(fs::read(desk.file("a.xml")).unwrap() == on_disk, "seed {seed}");
        }
        if seed % 3 == 0 {
            file.head.push_str("<!-- elsewhere -->");
            fs::write(desk.file("a.xml"), file.bytes()).unwrap();
            desk.steps("click L0\nkey right");
        }
        desk.steps("key ctrl+s");
        assert!(fs::read(desk.file("a.xml")).unwrap() == file.bytes(), "seed {seed}");
        assert_eq!(fs::read_dir(desk.folder.path()).unwrap().count(), 1, "seed {seed}");
    }
}
