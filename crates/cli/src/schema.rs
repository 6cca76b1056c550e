//! `dotori schema`: an XML Schema, from the tables that loading uses.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use dotori::attribute::{Attribute, Attributes, STATE_PREFIXES, Syntax, Table, Value};
use dotori::files::Folder;
use dotori::tools::{Registry, Tag};
use dotori::{Ease, Stage, Style};
use dotori_layout::Document;

use crate::project::layout_path;
use crate::reference::syntax;

pub fn write(registry: &Registry, layouts: &[PathBuf]) -> anyhow::Result<String> {
    let mut widgets = String::new();
    let mut tags = Vec::new();
    // A style, an instance or a state may be about any tag, so it takes every tag's attributes.
    let mut of_any: BTreeSet<_> = Stage::table().attributes().iter().flat_map(names).collect();
    for Tag { name, table, .. } in registry.tags() {
        widgets += &widget(name, table().doc, &attributes(table()));
        of_any.extend(table().attributes().iter().flat_map(names));
        tags.push(*name);
    }
    let vouched = vouched_for(layouts)?;
    for (name, own) in
        vouched.iter().filter(|(name, _)| !registry.tags().iter().any(|tag| tag.name == *name))
    {
        widgets += &widget(name, "A widget of the game's own.", &loose(own));
        of_any.extend(own.iter().cloned());
        tags.push(name);
    }
    let references: String =
        tags.iter().map(|name| format!("      <xs:element ref=\"{name}\"/>\n")).collect();
    Ok(include_str!("schema.xsd")
        .replace("<!--common-->\n", &attributes(Style::table()))
        .replace("<!--of any tag-->\n", &loose(&of_any))
        .replace("<!--references-->\n", &references)
        .replace("<!--stage-->\n", &attributes(Stage::table()))
        .replace("<!--tags-->", &enumeration(&tags))
        .replace("<!--ease-->", &restriction(Ease::SYNTAX))
        .replace("<!--widgets-->\n", &widgets))
}

/// The tag and attributes of each `<widget>` in these layouts.
fn vouched_for(layouts: &[PathBuf]) -> anyhow::Result<BTreeMap<String, BTreeSet<String>>> {
    let mut tags = BTreeMap::new();
    for layout in layouts {
        let document = Document::read(&Folder::new("."), &layout_path(layout));
        let declarations = document.map_err(dotori::Error::from)?.declarations;
        for widget in declarations.iter().filter(|element| element.tag == "widget") {
            let value = |name| widget.attribute(name).map(|written| written.value.to_lowercase());
            let own = value("attributes").unwrap_or_default();
            let own = own.split_whitespace().flat_map(|name| prefixed(name, true));
            tags.extend(value("tag").map(|tag| (tag, own.collect())));
        }
    }
    Ok(tags)
}

fn widget(name: &str, doc: &str, attributes: &str) -> String {
    format!(
        "  <xs:element name=\"{name}\">{}\n    <xs:complexType mixed=\"true\"><xs:complexContent><xs:extension base=\"widget\">\n\
         {attributes}    </xs:extension></xs:complexContent></xs:complexType>\n  </xs:element>\n",
        annotation(doc),
    )
}

/// Attributes that take any value.
fn loose(names: &BTreeSet<String>) -> String {
    names.iter().map(|name| format!("    <xs:attribute name=\"{name}\"/>\n")).collect()
}

fn names(attribute: &Attribute) -> impl Iterator<Item = String> {
    prefixed(attribute.name, attribute.is_look)
}

fn prefixed(name: &str, is_look: bool) -> impl Iterator<Item = String> {
    let prefixes = STATE_PREFIXES.into_iter().filter(move |_| is_look);
    [""].into_iter().chain(prefixes).map(move |prefix| format!("{prefix}{name}"))
}

fn attributes(table: &Table) -> String {
    let declare = |attribute: &Attribute| -> String {
        let inside = annotation(&format!("{} Takes {}.", attribute.doc(), syntax(attribute)))
            + &restriction(attribute.syntax);
        names(attribute)
            .map(|name| format!("    <xs:attribute name=\"{name}\">{inside}</xs:attribute>\n"))
            .collect()
    };
    table.attributes().iter().map(declare).collect()
}

fn annotation(doc: &str) -> String {
    let escaped = doc.replace('&', "&amp;").replace('<', "&lt;");
    format!("<xs:annotation><xs:documentation>{escaped}</xs:documentation></xs:annotation>")
}

fn enumeration(words: &[&str]) -> String {
    let words: String =
        words.iter().map(|word| format!("<xs:enumeration value=\"{word}\"/>")).collect();
    format!(
        "<xs:simpleType><xs:restriction base=\"xs:token\">{words}</xs:restriction></xs:simpleType>"
    )
}

fn restriction(syntax: Syntax) -> String {
    match syntax {
        Syntax::Keywords(words) => format!(
            "<xs:simpleType><xs:union memberTypes=\"variable\">{}</xs:union></xs:simpleType>",
            enumeration(words)
        ),
        Syntax::Form(_) => String::new(),
    }
}
