//! Finds where a widget's attributes are written, and where a change to one belongs.

use std::collections::BTreeMap;
use std::rc::Rc;

use dotori_layout::{Element, FileId, Location, Span, rewrite};

use crate::tree::{Handle, Layer, Library, Setting, Tree, When};

/// An attribute of a tag in a file, whether it is written there yet or not.
#[derive(Clone)]
pub(super) struct Target {
    pub path: String,
    /// The tag's number in the file.
    pub tag: usize,
    pub attribute: String,
    /// What it says there now.
    pub written: Option<String>,
}

/// Where something is written, as the panel says it.
pub(super) struct Place {
    pub file: String,
    /// `:12`, or nothing for a place that is no file.
    pub line: String,
}

impl Place {
    fn outside_files(name: &str) -> Self {
        Self { file: name.into(), line: String::new() }
    }
}

/// One attribute of a widget, as the panel lists it.
pub(super) struct Listed {
    pub name: String,
    pub value: String,
    pub place: Place,
    /// Whether it is the widget's own, and no style's.
    pub is_own: bool,
}

/// The files that a widget was made from.
pub(super) struct Origin<'a> {
    tree: &'a Tree,
    widget: Handle,
    library: Rc<dyn Library>,
    /// The tags of each file that says something of it.
    tags: BTreeMap<FileId, Vec<Element>>,
}

/// The name of a setting as it is written: `hover-fill`.
fn name_of(setting: &Setting) -> String {
    let prefix = When::prefixed().find(|(_, when)| Some(*when) == setting.when);
    format!("{}{}", prefix.map_or("", |(prefix, _)| prefix), setting.attribute.name)
}

pub(super) fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

impl<'a> Origin<'a> {
    pub fn of(tree: &'a Tree, widget: Handle) -> Option<Self> {
        let (library, mut tags) = (tree.library_of(widget)?, BTreeMap::new());
        let node = &tree.nodes[widget];
        for Span { file, .. } in node.cascade.settings().map(|s| s.span).chain([node.span]) {
            tags.entry(file).or_insert_with(|| rewrite::tags(library.sources().text(file), file));
        }
        Some(Self { tree, widget, library, tags })
    }

    /// Where the widget's tag is.
    pub fn place(&self) -> Place {
        self.place_of(self.tree.nodes[self.widget].span)
    }

    /// What applies to the widget, its own attributes first.
    pub fn attributes(&self) -> Vec<Listed> {
        let mut listed: Vec<Listed> = Vec::new();
        for name in ["name", "class"] {
            listed.extend(self.own_tag().and_then(|(_, tag)| tag.attribute(name)).map(|written| {
                let (value, place) = (written.value.to_string(), self.place_of(written.value_span));
                Listed { name: name.into(), value, place, is_own: true }
            }));
        }
        let mut settings: Vec<_> = self.settings().collect();
        settings.sort_by_key(|setting| (std::cmp::Reverse(setting.layer), setting.when));
        for name in settings.into_iter().map(name_of) {
            let Some(setting) = self.strongest(&name) else { continue };
            if listed.iter().any(|earlier| earlier.name == name) {
                continue;
            }
            let defined = || Some(self.holder(setting.span)?.2.value.to_string());
            let value = self.target(&name).ok().and_then(|target| target.written).or_else(defined);
            let place = if self.is_the_games(&name) {
                Place::outside_files("overruled by the game")
            } else {
                self.place_of(setting.span)
            };
            let is_own = setting.layer >= Layer::Element;
            listed.push(Listed { name, value: value.unwrap_or_default(), place, is_own });
        }
        listed
    }

    /// Whether the game's code, or the player, has overruled whatever files say of an attribute.
    pub fn is_the_games(&self, name: &str) -> bool {
        let node = &self.tree.nodes[self.widget];
        crate::load::attribute(Some(node.tag), name)
            .is_ok_and(|(attribute, when)| when.is_none() && node.pinned.contains(attribute))
            || node.cascade.late.iter().any(|s| s.layer == Layer::Game && name_of(s) == name)
    }

    /// Where to write an attribute so that as few other widgets change as can be: in the argument
    /// or the state that gives it its value, or else on the widget's own tag. A style or a variable
    /// is never changed.
    pub fn target(&self, name: &str) -> Result<Target, String> {
        let own = self.own_tag().ok_or("This widget is not written in any file.")?;
        let given = self.strongest(name).and_then(|setting| self.holder(setting.span));
        let given = given.filter(|(_, tag, _)| match tag.tag.as_str() {
            "instance" | "set" => true,
            "param" => own.1.tag != "instance",
            _ => false,
        });
        let (number, tag, attribute) =
            given.map_or((own.0, own.1, name), |(number, tag, a)| (number, tag, a.name.as_str()));
        let (sources, file) = (self.library.sources(), tag.span.file);
        if file == FileId::THEME {
            return Err("This is part of the built-in theme, which has no file to change.".into());
        }
        let path = sources.path(file).to_string();
        let now = self.tree.assets.files.read(&path).map_err(|error| format!("{path}: {error}"))?;
        if encoding_rs::UTF_8.decode(&now).0 != sources.text(file) {
            return Err(format!("{} has changed since this was made from it.", file_name(&path)));
        }
        let written = tag.attribute(attribute).map(|written| written.value.to_string());
        Ok(Target { path, tag: number, attribute: attribute.to_owned(), written })
    }

    /// What files say of the widget, less the look that a skin replaces, the weakest first.
    fn settings(&self) -> impl DoubleEndedIterator<Item = &'a Setting> + use<'a> {
        let cascade = &self.tree.nodes[self.widget].cascade;
        cascade.settings().filter(|setting| {
            let is_look = setting.attribute.is_surface || setting.when.is_some();
            setting.layer != Layer::Game && (setting.layer >= cascade.floor || !is_look)
        })
    }

    fn strongest(&self, name: &str) -> Option<&'a Setting> {
        self.settings().rfind(|setting| name_of(setting) == name)
    }

    fn own_tag(&self) -> Option<(usize, &Element)> {
        let span = self.tree.nodes[self.widget].span;
        self.tags.get(&span.file)?.iter().enumerate().find(|(_, tag)| tag.span == span)
    }

    /// The tag, with its number, and the attribute whose value is at `span`.
    fn holder(&self, span: Span) -> Option<(usize, &Element, &dotori_layout::Attribute)> {
        self.tags.get(&span.file)?.iter().enumerate().find_map(|(number, tag)| {
            Some((number, tag, tag.attributes.iter().find(|a| a.value_span == span)?))
        })
    }

    fn place_of(&self, span: Span) -> Place {
        if span.file == FileId::THEME {
            return Place::outside_files("built-in theme");
        }
        let Location { file, line, .. } = Location::of(span, self.library.sources());
        Place { file: file_name(&file).into(), line: format!(":{line}") }
    }
}
