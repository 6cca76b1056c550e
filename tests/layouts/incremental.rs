//! Whatever was edited on the way, a screen is laid out as it would be from scratch.

use std::collections::BTreeMap;

use dotori::{Handle, Harness, Label, Length, Size, Style};
use fastrand::Rng;

use crate::blank;
use crate::support::{Probe, open_with};

const COMPONENTS: &str = "<component name='group'><group/></component>
    <component name='label'><label/></component><component name='button'><button/></component>";
const TAGS: [&str; 5] = ["group", "group", "group", "label", "button"];
const LENGTHS: &[&str] = &["auto", "auto", "0", "31", "90", "250", "40%", "100%"];
const TEXTS: &[&str] =
    &["", "가", "다람쥐 헌 쳇바퀴에 타고파", "a b c d e f g h i j k l m n o p q"];
const ATTRIBUTES: &[(&str, &[&str])] = &[
    ("anchor", &["top-left", "center", "bottom-right", "left", "fill"]),
    ("flow", &["free", "row", "column", "grid"]),
    ("flow", &["row", "column"]),
    ("x", &["0", "7", "-12"]),
    ("y", &["0", "5", "-3"]),
    ("width", LENGTHS),
    ("height", LENGTHS),
    ("min-width", LENGTHS),
    ("max-width", LENGTHS),
    ("min-height", LENGTHS),
    ("max-height", LENGTHS),
    ("gap", &["0", "3", "2 9"]),
    ("padding", &["0", "4", "1 2 3 9"]),
    ("margin", &["0", "2", "5 -2 0 7"]),
    ("columns", &["1", "2", "3"]),
    ("grow", &["0", "1", "2.5"]),
    ("justify", &["start", "center", "end", "space-between"]),
    ("align-items", &["stretch", "center", "end"]),
    ("visible", &["true", "true", "false"]),
    ("skin", &["art.png", "none"]),
    ("slice", &["2", "none"]),
    ("clip", &["true", "false"]),
    ("bold", &["true", "false"]),
    ("line-spacing", &["0", "4"]),
    ("text", TEXTS),
    ("wrap", &["none", "word", "char"]),
];

/// What the screen should hold.
struct Model {
    name: String,
    tag: &'static str,
    attributes: BTreeMap<&'static str, String>,
    children: Vec<Model>,
}

fn pick<T: Copy>(random: &mut Rng, choices: &[T]) -> T {
    choices[random.usize(..choices.len())]
}

impl Model {
    fn new(name: &str, tag: &'static str) -> Self {
        Self { name: name.into(), tag, attributes: BTreeMap::new(), children: Vec::new() }
    }

    fn random(name: &str, depth: u32, random: &mut Rng) -> Self {
        let mut model = Self::new(name, if depth > 1 { "group" } else { pick(random, &TAGS) });
        if model.tag == "label" {
            model.attributes.extend([("text", TEXTS[2].into()), ("wrap", "word".into())]);
        }
        for _ in 0..random.usize(..5) {
            model.change(random);
        }
        for index in 0..if depth > 0 { random.usize(1..4) } else { 0 } {
            model.children.push(Self::random(&format!("N{index}"), depth - 1, random));
        }
        model
    }

    fn change(&mut self, random: &mut Rng) -> (&'static str, &'static str) {
        match (pick(random, ATTRIBUTES), self.tag) {
            (("text", _), "group") | (("wrap", _), "group" | "button") => self.change(random),
            ((name, values), _) => {
                let value = pick(random, values);
                self.attributes.insert(name, value.into());
                (name, value)
            }
        }
    }

    fn xml(&self) -> String {
        let Self { name, tag, attributes, children } = self;
        let attributes: String = attributes.iter().map(|(k, v)| format!(" {k}='{v}'")).collect();
        let children: String = children.iter().map(Self::xml).collect();
        format!("<{tag} name='{name}'{attributes}>{children}</{tag}>")
    }

    /// Does one thing to a widget at or below this one, here and on the screen, and says what.
    fn edit(&mut self, widget: Handle, harness: &mut Harness, random: &mut Rng) -> String {
        let child = (!self.children.is_empty()).then(|| random.usize(..self.children.len()));
        if let Some(index) = child.filter(|_| random.u8(..4) > 0) {
            return self.children[index].edit(harness.children(widget)[index], harness, random);
        }
        let done = match (random.u8(..12), child) {
            (0, Some(index)) => {
                let gone = harness.children(widget)[index];
                harness.remove(gone);
                format!("remove {}", self.children.remove(index).name)
            }
            (1, _) => {
                let tag = pick(random, &TAGS);
                let added = harness.add_component(widget, tag).unwrap();
                self.children.push(Self::new(harness.path(added).rsplit('/').next().unwrap(), tag));
                format!("add {tag}")
            }
            (2, _) => {
                let width = random.i32(0..200);
                harness.edit(widget).set(Style::WIDTH, Length::Pixels(width));
                self.attributes.insert("width", width.to_string());
                format!("edit width {width}")
            }
            (3, _) => {
                let visible = random.u8(..3) > 0;
                harness.edit(widget).set_visible(visible);
                self.attributes.insert("visible", visible.to_string());
                format!("edit visible {visible}")
            }
            (4 | 5, _) if self.tag == "label" => {
                let text = pick(random, TEXTS);
                harness.edit(widget.cast::<Label>()).set_text(text);
                self.attributes.insert("text", text.into());
                format!("edit text {text}")
            }
            _ => {
                let (name, value) = self.change(random);
                harness.set(widget, name, value).unwrap();
                format!("set {name} {value}")
            }
        };
        format!("{}: {done}", harness.path(widget))
    }
}

fn rectangles(harness: &mut Harness) -> BTreeMap<String, Option<[i32; 4]>> {
    let widgets = harness.dump().widgets.into_iter();
    widgets.map(|(path, widget)| (path, widget.visible.then_some(widget.rect))).collect()
}

#[test]
fn an_edited_screen_is_laid_out_like_a_fresh_one() {
    let open = |body: &str| open_with(body, &[("art.png", blank(12, 8))]);
    for seed in 0..80 {
        let random = &mut Rng::with_seed(seed);
        let mut model = Model::random("Top", 1 + seed as u32 % 3, random);
        let mut edited = open(&format!("{COMPONENTS}{}", model.xml()));
        for round in 0..20 {
            let top = edited.at("Top");
            let mut done: Vec<_> =
                (0..random.usize(1..5)).map(|_| model.edit(top, &mut edited, random)).collect();
            if random.u8(..5) == 0 {
                edited.resize(Size::new(random.i32(0..500), random.i32(0..400)));
                done.push("resize".into());
            }
            edited.paint();
            let mut fresh = open(&model.xml());
            fresh.resize(edited.screen_size());
            let (found, expected) = (rectangles(&mut edited), rectangles(&mut fresh));
            let wrong = found.iter().zip(&expected).find(|(found, expected)| found != expected);
            assert_eq!(wrong, None, "seed {seed}, round {round}: {done:?}\n{}", model.xml());
            assert_eq!(found.len(), expected.len());
        }
    }
}
