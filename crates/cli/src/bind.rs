//! `dotori bind`: a struct for a layout.

use std::collections::HashSet;
use std::fmt::Write;
use std::path::Path;

use dotori::files::Folder;
use dotori_layout::path::{self, Names};
use dotori_layout::{Document, Outline, Report, field_name, type_name};
use heck::ToUpperCamelCase;

use crate::project::{layout_path, package_of, tool_ui};

pub fn write(file: &Path) -> anyhow::Result<String> {
    let mut ui = tool_ui();
    ui.open_layout(&layout_path(file))?;
    let document = Document::read(&Folder::new("."), &layout_path(file))?;
    let outline = Outline::new(&document.root, &mut Report::default());
    // Widgets that only wrap one other are the way to the root, and not worth a field.
    let mut root = Outline::TOP;
    while let [only] = outline.children(root)[..]
        && !outline.children(only).is_empty()
        && outline.element(only).tag == "group"
    {
        root = only;
    }

    let whole = std::path::absolute(file)?;
    let layout =
        package_of(&whole).and_then(|package| whole.strip_prefix(package).ok()).unwrap_or(file);
    let name = file.file_stem().unwrap_or_default().to_string_lossy().to_upper_camel_case();
    let name = if name.starts_with(char::is_alphabetic) && !is_taken(&name, &ui) {
        name
    } else {
        format!("Screen{name}")
    };
    let root_path = path::path_of(&outline, root);

    let mut text = format!(
        "use dotori::prelude::*;\n\n#[derive(Bind)]\n#[bind(layout = {:?}",
        layout_path(layout).replace('\\', "/")
    );
    if root != Outline::TOP {
        write!(text, ", root = {root_path:?}")?;
    }
    writeln!(text, ")]\nstruct {name} {{")?;
    let mut taken = HashSet::new();
    for node in path::matches(&outline, root, "**").into_iter().skip(1) {
        let path = path::path_of(&outline, node);
        let path = path[root_path.len()..].trim_start_matches('/');
        let tag = outline.element(node).tag.as_str();
        let is_built_in = ui.registry().tags().iter().any(|known| known.name == tag);
        let ty = if is_built_in { format!("Handle<{}>", type_name(tag)) } else { "Handle".into() };
        let names = [outline.name(node), path]
            .map(field_name)
            .into_iter()
            .chain((2..).map(|n| format!("{}_{n}", field_name(path))));
        let field = names.into_iter().find(|name| taken.insert(name.clone())).unwrap_or_default();
        writeln!(text, "    #[bind({path:?})]\n    {field}: {ty},")?;
    }
    Ok(text + "}\n")
}

/// Whether the prelude has a type of this name.
fn is_taken(name: &str, ui: &dotori::Ui) -> bool {
    let others = ["Bind", "Ease", "Handle", "Host", "Self", "Style", "Text", "Tween", "Ui"];
    others.contains(&name) || ui.registry().tags().iter().any(|tag| type_name(tag.name) == name)
}
