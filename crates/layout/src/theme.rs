//! The built-in theme, which `build.rs` has parsed. Its variables, styles and components are read
//! only when they are wanted, as a screen uses few of them.

use smol_str::SmolStr;

use crate::element::{Attribute, Element};
use crate::source::{FileId, Span};

pub(crate) const TEXT: &str = include_str!("theme.xml");
static LAYOUT: Written = include!(concat!(env!("OUT_DIR"), "/theme.rs"));

/// A piece of [`TEXT`], and where it starts.
type Word = (&'static str, usize);

struct Written {
    tag: Word,
    /// Each a name and a value. The first is what the tag is found by.
    attributes: &'static [[Word; 2]],
    children: &'static [Written],
}

impl Written {
    fn to_element(&self) -> Element {
        Element {
            tag: SmolStr::new_static(self.tag.0),
            span: span(self.tag),
            attributes: self.attributes.iter().map(attribute).collect(),
            children: self.children.iter().map(Self::to_element).collect(),
            ..Element::default()
        }
    }
}

fn attribute(&[name, value]: &[Word; 2]) -> Attribute {
    Attribute {
        name: SmolStr::new_static(name.0),
        value: SmolStr::new_static(value.0),
        name_span: span(name),
        value_span: span(value),
    }
}

fn span((text, start): Word) -> Span {
    FileId::THEME.span(start..start + text.len())
}

/// Its tags that start `<tag attribute=`, each with that attribute's value.
fn keyed(tag: &str, attribute: &str) -> impl Iterator<Item = (&'static str, &'static Written)> {
    LAYOUT.children.iter().filter_map(move |child| {
        let [(name, _), (value, _)] = *child.attributes.first()?;
        (child.tag.0 == tag && name == attribute).then_some((value, child))
    })
}

/// The `value` of one of its variables.
pub(crate) fn variable(name: &str) -> Option<Attribute> {
    let (_, variable) = keyed("var", "name").find(|(key, _)| *key == name)?;
    variable.attributes.last().map(attribute)
}

/// The tag that starts `<tag attribute="value"`.
pub(crate) fn find(tag: &str, attribute: &str, value: &str) -> Option<Element> {
    keyed(tag, attribute).find(|(key, _)| *key == value).map(|(_, found)| found.to_element())
}

/// The names of its tags of one kind.
pub(crate) fn names(tag: &str) -> Vec<&'static str> {
    keyed(tag, "name").map(|(name, _)| name).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_has_only_what_is_looked_for_in_it() {
        for child in LAYOUT.children {
            assert!(["var", "style", "component"].contains(&child.tag.0), "{}", child.tag.0);
        }
        for name in names("var") {
            let variable = variable(name).unwrap();
            assert!(variable.name == "value" && !variable.value.contains('$'), "{name}");
        }
    }

    #[test]
    fn it_reads_as_it_would_if_it_were_a_games_file() {
        let parsed = crate::xml::parse(TEXT, FileId::THEME, &mut Default::default());
        assert_eq!(format!("{:#?}", LAYOUT.to_element()), format!("{:#?}", parsed.unwrap()));
    }
}
