//! Reads widgets, their attributes and their named states.

use std::rc::Rc;

use dotori_layout::path::{self, Names};
use dotori_layout::{Attribute, BuiltIn, Element, FileId, Outline, Report, did_you_mean};
use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use crate::assets::Assets;
use crate::attribute::{self, Attributes, Reading, Stored, Value};
use crate::load::{Layout, registry};
use crate::tree::{
    Blueprint, Layer, NamedState, Setting, Settings, Stage, StateChange, Style, Tag, When,
};

/// A widget with a look and this many widgets in it is painted by itself: a window, in effect.
const WINDOW_WEIGHT: usize = 24;
/// So is any widget with this many in it that no such window holds.
const CROWD_WEIGHT: usize = 512;
/// The most states that a widget has, as entering one goes through them all.
const MAX_STATES: usize = 1000;
/// The values that are kept for sharing: so few that looking among them stays in the processor's cache.
const MAX_VALUES: usize = 1024;
/// Values in so many bytes at the start of a file are not kept, as a small one repeats too little.
const UNSHARED_BYTES: u32 = 4096;

pub(super) struct Compiler<'a> {
    pub layout: &'a Layout,
    pub assets: &'a mut Assets,
    pub report: &'a mut Report,
    /// What was read lately. A large layout says the same few things again and again.
    pub values: FxHashMap<(*const attribute::Attribute, FileId, SmolStr), Rc<dyn Stored>>,
}

/// Where an element stands among the named ones. The outline is made only if a state needs it.
#[derive(Clone, Copy)]
struct Place<'a>(Option<(&'a Outline<'a>, usize)>);

pub(super) fn wrong_value(name: &str, value: &str, error: &str) -> String {
    let shown = &value[..value.floor_char_boundary(80)];
    format!("{name}=\"{shown}{}\": {error}", if shown.len() < value.len() { "…" } else { "" })
}

fn has_states(element: &Element) -> bool {
    element.children.iter().any(|child| child.tag == "state" || has_states(child))
}

impl Compiler<'_> {
    pub fn screen(&mut self, root: &Element) -> Blueprint {
        if let Some(name) = root.attribute("name") {
            self.report.error(name.name_span, "<layout> has no name; paths start inside it");
        }
        self.outlined(root, Tag::of::<Stage>())
    }

    /// Reads a widget that paths start from.
    pub fn top(&mut self, element: &Element) -> Option<Blueprint> {
        let tag = self.tag(&element.tag, element.span)?;
        Some(self.outlined(element, tag))
    }

    fn outlined(&mut self, element: &Element, tag: &'static Tag) -> Blueprint {
        let outline = has_states(element).then(|| Outline::new(element, &mut Report::default()));
        self.widget(element, tag, Place(outline.as_ref().map(|outline| (outline, Outline::TOP)))).0
    }

    pub fn tag(&mut self, name: &str, span: dotori_layout::Span) -> Option<&'static Tag> {
        let Layout { registry, stand_ins, .. } = self.layout;
        let tag =
            registry.find(name).or(registry.stand_in.filter(|_| stand_ins.contains_key(name)));
        if tag.is_none() && !self.report.is_full() {
            let own = self.layout.components.keys().map(SmolStr::as_str);
            let component = (own.chain(BuiltIn::names("component")))
                .find(|known| known.eq_ignore_ascii_case(name));
            let message = match component {
                Some(component) => {
                    format!("`{component}` is a component: write <instance of=\"{component}\">")
                }
                None if stand_ins.contains_key(name) => {
                    format!("the game has not registered <{name}>")
                }
                None => registry.explain(name),
            };
            self.report.error(span, message);
        }
        tag
    }

    /// Gives the blueprint, and how many of its widgets are painted into its parent's chunk.
    fn widget(
        &mut self,
        element: &Element,
        tag: &'static Tag,
        place: Place<'_>,
    ) -> (Blueprint, usize) {
        let shared = self.styles_of(tag, element.attribute("class"));
        let own: Settings = self
            .settings(element, Some(tag), &element.tag, Layer::Element, &["name", "class"])
            .into();
        let (mut children, mut states) = (Vec::with_capacity(element.children.len()), Vec::new());
        let (mut count, mut weight) = (1, 1);
        for child in &element.children {
            if child.tag == "state" {
                let state = self.state(child, (tag, &element.tag), place, &states);
                states.extend(state);
                continue;
            }
            let inner = place.0.map(|(outline, scope)| {
                (outline, child.name().and_then(|name| outline.child(scope, name)).unwrap_or(scope))
            });
            let Some(child_tag) = self.tag(&child.tag, child.span) else {
                // What is inside an unknown tag may have errors of its own.
                let inside = Element { attributes: Vec::new(), ..child.clone() };
                self.widget(&inside, tag, Place(inner));
                continue;
            };
            let (blueprint, child_weight) = self.widget(child, child_tag, Place(inner));
            (count, weight) = (count + blueprint.count, weight + child_weight);
            children.push(blueprint);
        }
        let has_look = || {
            let look = [Style::FILL.attribute(), Style::SKIN.attribute()];
            shared
                .iter()
                .chain(&*own)
                .any(|setting| look.iter().any(|look| look.is(setting.attribute)))
        };
        let is_layer = count >= WINDOW_WEIGHT && has_look()
            || children.iter().filter(|child| !child.is_layer).count() > 1
                && weight >= CROWD_WEIGHT;
        let (name, span) = (element.name().cloned(), element.instance.unwrap_or(element.span));
        let states = (!states.is_empty()).then(|| states.into());
        (
            Blueprint { tag, name, span, shared, own, states, children, count, is_layer },
            if is_layer { 0 } else { weight },
        )
    }

    /// Reads an element's attributes, all but those in `except`, for a widget with this tag.
    pub fn settings(
        &mut self,
        element: &Element,
        tag: Option<&Tag>,
        tag_name: &str,
        layer: Layer,
        except: &[&str],
    ) -> Vec<Setting> {
        let is_stand_in = tag.is_some_and(|tag| tag.name != tag_name);
        let vouched = self.layout.stand_ins.get(tag_name).filter(|_| is_stand_in);
        let mut settings = Vec::with_capacity(element.attributes.len());
        for written in element.attributes.iter().filter(|a| !except.contains(&a.name.as_str())) {
            if self.report.is_full()
                || vouched
                    .is_some_and(|vouched| vouched.iter().any(|own| is_for(&written.name, own)))
            {
                continue;
            }
            match registry::attribute(tag, &written.name) {
                Ok((attribute, when)) => {
                    let value = self.shared_value(attribute, written);
                    settings.extend(value.map(|value| Setting {
                        attribute,
                        when,
                        layer,
                        value,
                        span: written.value_span,
                    }));
                }
                Err(_) if let Some(vouched) = vouched => {
                    let common = Style::table().attributes().iter().map(|a| a.name);
                    let known = vouched.iter().map(SmolStr::as_str).chain(common);
                    let (name, hint) = (&written.name, did_you_mean(&written.name, known));
                    let message = format!("<{tag_name}> has no attribute `{name}`{hint}");
                    self.report.error(written.name_span, message);
                }
                Err(message) => self.report.error(written.name_span, message),
            }
        }
        settings.sort_by_key(|setting| setting.when);
        settings
    }

    fn shared_value(
        &mut self,
        attribute: &'static attribute::Attribute,
        written: &Attribute,
    ) -> Option<Rc<dyn Stored>> {
        let key = (std::ptr::from_ref(attribute), written.value_span.file, written.value.clone());
        if let Some(known) = self.values.get(&key) {
            return Some(known.clone());
        }
        let value = self.read(written, |text, reading| attribute.parse(text, reading))?;
        if self.values.len() == MAX_VALUES {
            self.values.clear();
        }
        if written.value_span.start > UNSHARED_BYTES {
            self.values.insert(key, value.clone());
        }
        Some(value)
    }

    fn read<T>(
        &mut self,
        written: &Attribute,
        parse: impl FnOnce(&str, &mut Reading<'_>) -> Result<T, String>,
    ) -> Option<T> {
        let (declared, file) =
            (&self.layout.declared, self.layout.sources.path(written.value_span.file));
        let parsed = parse(&written.value, &mut Reading { assets: self.assets, declared, file });
        // A variable that does not exist has been reported there already.
        if let (Err(error), false) =
            (&parsed, parsed.is_ok() || self.report.has_error_at(written.value_span))
        {
            self.report
                .error(written.value_span, wrong_value(&written.name, &written.value, error));
        }
        parsed.ok()
    }

    /// The value of one attribute of a tag that is no widget, if it is there and right.
    pub fn value<T: Value>(&mut self, element: &Element, name: &str) -> Option<T> {
        self.read(element.attribute(name)?, T::parse)
    }

    /// Like [`Compiler::value`], for a whole number in a range.
    pub fn number(
        &mut self,
        element: &Element,
        name: &str,
        range: std::ops::RangeInclusive<i32>,
    ) -> Option<i32> {
        self.read(element.attribute(name)?, |text, reading| {
            let number = i32::parse(text, reading).ok().filter(|number| range.contains(number));
            number.ok_or_else(|| {
                format!("expected a whole number from {} to {}", range.start(), range.end())
            })
        })
    }

    /// The `name` that a declaration must have.
    pub fn name(&mut self, element: &Element) -> Option<SmolStr> {
        let written = element.require("name", self.report)?;
        self.read(written, |name, _| match dotori_layout::is_name(name) {
            true => Ok(name.into()),
            false => Err("expected letters, digits, `_` and `-`".into()),
        })
    }

    fn state(
        &mut self,
        element: &Element,
        holder: (&'static Tag, &str),
        place: Place<'_>,
        earlier: &[NamedState],
    ) -> Option<NamedState> {
        if earlier.len() == MAX_STATES {
            self.report.error(element.span, "a widget has at most 1,000 states");
            return None;
        }
        element.allow_attributes(&["name", "group", "duration"], self.report);
        let mut changes = Vec::new();
        for set in &element.children {
            if set.tag != "set" {
                self.report.error(set.span, "expected <set>: a <state> holds nothing else");
                continue;
            }
            set.allow_no_children(self.report);
            let path = set.attribute("path");
            let mut targets = vec![holder];
            if let (Some(path), Some((outline, scope))) = (path, place.0) {
                let found = path::find_all(outline, scope, &path.value);
                let found =
                    found.map_err(|error| self.report.error(path.value_span, error.to_string()));
                let elements = found.into_iter().flatten().map(|node| outline.element(node));
                let tag_of = |element: &Element| match element.tag.as_str() {
                    "layout" => Some(Tag::of::<Stage>()),
                    name => self.layout.registry.find(name).or(self.layout.registry.stand_in),
                };
                targets = elements
                    .filter_map(|element| Some((tag_of(element)?, element.tag.as_str())))
                    .collect();
                targets.sort_by_key(|(_, name)| *name);
                targets.dedup_by_key(|(_, name)| *name);
            }
            for (tag, tag_name) in targets {
                let settings = self.settings(set, Some(tag), tag_name, Layer::State, &["path"]);
                changes.push(StateChange {
                    path: path.map(|path| path.value.clone()),
                    tag: tag.name,
                    settings,
                });
            }
        }
        let (group, duration) = (self.value(element, "group"), self.value(element, "duration"));
        let name = self.name(element)?;
        if earlier.iter().any(|state| state.name == name) {
            self.report.error(element.span, format!("this widget has two states named `{name}`"));
        }
        Some(NamedState { name, group, duration: duration.unwrap_or_default(), changes })
    }
}

/// Whether `written` is the attribute `name`, with or without a state's prefix.
fn is_for(written: &str, name: &str) -> bool {
    let prefix = written.strip_suffix(name);
    prefix.is_some_and(|prefix| prefix.is_empty() || When::prefixed().any(|(own, _)| own == prefix))
}
