//! `dotori reference`: every tag and attribute, from the tables that loading uses.

use dotori::attribute::{Attribute, Attributes, Syntax, Table};
use dotori::tools::{Registry, Tag};
use dotori::{Stage, Style};

const INTRODUCTION: &str = "\
# Layout reference

<!-- Written by `dotori reference`. Edit the doc comments in the source, not this file. -->

[Layouts](layouts.md) explains how these fit together, and the tags that are not widgets. An \
attribute marked † also takes the prefixes `hover-`, `pressed-`, `focused-`, `disabled-` and \
`checked-`. `none` takes back a colour, an image, an animation or another value that a style gave.

## Every widget

Besides `name` and `class`:
";

pub fn write(registry: &Registry) -> String {
    let mut text = INTRODUCTION.to_owned() + &rows(Style::table());
    for tag in [Tag::of::<Stage>()].iter().chain(registry.tags()) {
        let table = (tag.table)();
        text += &format!("\n## `<{}>`\n\n{}\n{}", tag.name, table.doc, rows(table));
    }
    text
}

/// How an attribute's value is written.
pub fn syntax(attribute: &Attribute) -> String {
    let form = match attribute.syntax {
        Syntax::Keywords(words) => format!("`{}`", words.join("`, `")),
        Syntax::Form(form) => form.to_owned(),
    };
    match attribute.range {
        Some([low, high]) if high >= 1e6 => format!("{form}, {low} or more"),
        Some([low, high]) => format!("{form}, from {low} to {high}"),
        None => form,
    }
}

fn rows(table: &Table) -> String {
    let row = |attribute: &Attribute| {
        let mark = if attribute.is_look { " †" } else { "" };
        format!("| `{}`{mark} | {} | {} |\n", attribute.name, syntax(attribute), attribute.doc())
    };
    let rows: String = table.attributes().iter().map(row).collect();
    if rows.is_empty() { rows } else { format!("\n| Attribute | Value | |\n|---|---|---|\n{rows}") }
}
