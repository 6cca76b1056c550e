//! Turns `theme.xml` into static data, so that no game parses it as it starts.

use std::path::Path;

use roxmltree::{Document, Node};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=src/theme.xml");
    let text = std::fs::read_to_string("src/theme.xml")?;
    let layout = written(Document::parse(&text)?.root_element());
    Ok(std::fs::write(Path::new(&std::env::var("OUT_DIR")?).join("theme.rs"), layout)?)
}

/// A tag as an expression of the type `Written`.
fn written(node: Node<'_, '_>) -> String {
    let attribute = |attribute: roxmltree::Attribute<'_, '_>| {
        let name = (attribute.name(), attribute.range_qname().start);
        format!("{:?},", [name, (attribute.value(), attribute.range_value().start)])
    };
    let tag = (node.tag_name().name(), node.range().start + "<".len());
    let attributes: String = node.attributes().map(attribute).collect();
    let children: String =
        node.children().filter(Node::is_element).map(|child| written(child) + ",\n").collect();
    format!("Written {{ tag: {tag:?}, attributes: &[{attributes}], children: &[{children}] }}")
}
