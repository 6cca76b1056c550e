//! `dotori schema`: an XML Schema, from the tables that loading uses.

use std::collections::BTreeMap;

use dotori::attribute::{Attribute, Attributes, STATE_PREFIXES, Syntax, Table, Value};
use dotori::widget::{Registry, Tag};
use dotori::{Ease, Stage, Style};

use crate::reference::syntax;

pub fn write(registry: &Registry) -> String {
    let tags = || registry.tags().iter();
    let widget = |tag: &&Tag| {
        let table = (tag.table)();
        format!(
            "  <xs:element name=\"{}\">{}\n    <xs:complexType mixed=\"true\"><xs:complexContent><xs:extension base=\"widget\">\n\
             {}    </xs:extension></xs:complexContent></xs:complexType>\n  </xs:element>\n",
            tag.name,
            annotation(table.doc),
            attributes(table),
        )
    };
    // A style, an instance or a state may be about any tag, so it takes every tag's attributes.
    let mut of_any: BTreeMap<String, &Attribute> = BTreeMap::new();
    for attribute in tags().chain([&Tag::of::<Stage>()]).flat_map(|tag| &(tag.table)().attributes) {
        of_any.extend(names(attribute).map(|name| (name, attribute)));
    }
    let loose = |(name, _): (&String, _)| format!("    <xs:attribute name=\"{name}\"/>\n");
    let names: Vec<_> = tags().map(|tag| tag.name).collect();
    let references: String =
        names.iter().map(|name| format!("      <xs:element ref=\"{name}\"/>\n")).collect();
    include_str!("schema.xsd")
        .replace("<!--common-->\n", &attributes(Style::table()))
        .replace("<!--of any tag-->\n", &of_any.iter().map(loose).collect::<String>())
        .replace("<!--references-->\n", &references)
        .replace("<!--stage-->\n", &attributes(Stage::table()))
        .replace("<!--tags-->", &enumeration(&names))
        .replace("<!--ease-->", &restriction(Ease::SYNTAX))
        .replace("<!--widgets-->\n", &tags().map(widget).collect::<String>())
}

fn names(attribute: &Attribute) -> impl Iterator<Item = String> {
    let prefixes = STATE_PREFIXES.into_iter().filter(|_| attribute.is_look);
    [""].into_iter().chain(prefixes).map(|prefix| format!("{prefix}{}", attribute.name))
}

fn attributes(table: &Table) -> String {
    let declare = |attribute: &Attribute| -> String {
        let inside = annotation(&format!("{} Takes {}.", attribute.doc, syntax(attribute)))
            + &restriction(attribute.syntax);
        names(attribute)
            .map(|name| format!("    <xs:attribute name=\"{name}\">{inside}</xs:attribute>\n"))
            .collect()
    };
    table.attributes.iter().map(declare).collect()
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
