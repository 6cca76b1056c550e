//! The tags that layouts may use, and the attributes that each takes.

use dotori_layout::{DECLARATIONS, Element, Report, did_you_mean};
use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use crate::attribute::{Attribute, Attributes};
use crate::tree::{Style, Tag, When};

/// The kinds of widget that a [`Ui`](crate::Ui) knows.
#[derive(Clone)]
pub struct Registry {
    tags: Vec<&'static Tag>,
    /// What a tag that only a `<widget>` vouches for is built as, in tools that lack the game's code.
    pub(crate) stand_in: Option<&'static Tag>,
}

impl Registry {
    pub(crate) fn new(tags: &[&'static Tag]) -> Self {
        Self { tags: tags.to_vec(), stand_in: None }
    }

    /// Every tag, the built-in ones first.
    pub fn tags(&self) -> &[&'static Tag] {
        &self.tags
    }

    pub(crate) fn add(&mut self, tag: &'static Tag) {
        self.tags.retain(|known| known.name != tag.name);
        self.tags.push(tag);
    }

    pub(super) fn find(&self, name: &str) -> Option<&'static Tag> {
        self.tags.iter().copied().find(|tag| tag.name == name)
    }

    /// Why `name` is no widget's tag.
    pub(super) fn explain(&self, name: &str) -> String {
        let at_the_top = || ["use", "var", "component"].into_iter().chain(DECLARATIONS);
        match name {
            _ if at_the_top().any(|known| known == name) => {
                format!("<{name}> goes directly inside <layout>")
            }
            "layout" => "<layout> is the outermost tag; <use> brings in another file".into(),
            "children" | "param" => format!("<{name}> goes inside a <component>"),
            "set" => "<set> goes inside a <state>".into(),
            _ => {
                let widgets = self.tags.iter().map(|tag| tag.name);
                let hint =
                    did_you_mean(name, widgets.chain(at_the_top()).chain(["instance", "state"]));
                format!("there is no tag <{name}>{hint}")
            }
        }
    }
}

/// The attribute that `name` sets on a widget with this tag, or on any widget, and in what state.
pub(crate) fn attribute(
    tag: Option<&Tag>,
    name: &str,
) -> Result<(&'static Attribute, Option<When>), String> {
    let tables = || std::iter::once(Style::table()).chain(tag.map(|tag| (tag.table)()));
    let find = |name: &str| tables().find_map(|table| table.find(name));
    if let Some(attribute) = find(name) {
        return Ok((attribute, None));
    }
    let prefixed = When::prefixed()
        .find_map(|(prefix, when)| Some((prefix, find(name.strip_prefix(prefix)?)?, when)));
    match prefixed {
        Some((_, attribute, when)) if attribute.is_look => return Ok((attribute, Some(when))),
        Some((prefix, attribute, _)) => {
            return Err(format!(
                "`{prefix}` goes only before attributes of the look, which `{}` is not",
                attribute.name
            ));
        }
        None => {}
    }
    let attributes = || tables().flat_map(|table| table.attributes());
    let prefixes = When::prefixed().map(|(prefix, _)| prefix).filter(|_| name.contains(['-', '_']));
    let prefixed = prefixes.flat_map(|prefix| {
        attributes().filter(|a| a.is_look).map(move |a| format!("{prefix}{}", a.name))
    });
    let known = attributes()
        .map(|a| a.name.to_string())
        .chain(["name".into(), "class".into()])
        .chain(prefixed);
    let hint = did_you_mean(name, known);
    Err(match tag {
        _ if name == "name" || name == "class" => {
            format!("`{name}` is fixed where the widget is written; a <state> can change its look")
        }
        Some(tag) if name == "text" => format!("<{}> takes no text; put it in a <label>", tag.name),
        Some(tag) => format!("<{}> has no attribute `{name}`{hint}", tag.name),
        None => {
            format!("not every widget has `{name}`, so say with `for` which tag this is for{hint}")
        }
    })
}

/// Reads `<widget tag="minimap" attributes="zoom range"/>`.
pub(super) fn stand_ins(
    elements: &[&Element],
    report: &mut Report,
) -> FxHashMap<SmolStr, Vec<SmolStr>> {
    let read = |element: &&Element| {
        element.allow_attributes(&["tag", "attributes"], report);
        element.allow_no_children(report);
        let attributes =
            element.attribute("attributes").map(|a| a.value.to_lowercase()).unwrap_or_default();
        let tag = element.require("tag", report)?.value.to_lowercase().into();
        Some((tag, attributes.split_whitespace().map(SmolStr::from).collect()))
    };
    elements.iter().filter_map(read).collect()
}
