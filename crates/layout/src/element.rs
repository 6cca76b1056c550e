//! A tag and its attributes, tidied: lower-case names, trimmed and composed values.

use smol_str::SmolStr;

use crate::diagnostic::Report;
use crate::source::Span;
use crate::spelling::did_you_mean;

/// One `name="value"`.
#[derive(Clone, Debug)]
pub struct Attribute {
    /// The name, in lower case.
    pub name: SmolStr,
    /// The value, trimmed and in NFC.
    pub value: SmolStr,
    /// Where the name is.
    pub name_span: Span,
    /// Where the value was written, which for a variable or a parameter is its definition.
    pub value_span: Span,
}

/// One tag.
#[derive(Clone, Debug, Default)]
pub struct Element {
    /// The tag's name, in lower case.
    pub tag: SmolStr,
    /// Where the tag's name is.
    pub span: Span,
    /// Its attributes, in file order. Text between the tags is here as `text`.
    pub attributes: Vec<Attribute>,
    /// The tags inside it.
    pub children: Vec<Element>,
    /// The components that it is an instance of, innermost first.
    pub components: Vec<SmolStr>,
    /// Where the outermost `<instance>` that it stands for is.
    pub instance: Option<Span>,
}

impl Element {
    /// The attribute of that name.
    pub fn attribute(&self, name: &str) -> Option<&Attribute> {
        self.attributes.iter().find(|attribute| attribute.name == name)
    }

    /// The value of its `name` attribute.
    pub fn name(&self) -> Option<&SmolStr> {
        self.attribute("name").map(|attribute| &attribute.value)
    }

    /// The attribute of that name, or else an error in `report`.
    pub fn require(&self, name: &str, report: &mut Report) -> Option<&Attribute> {
        let attribute = self.attribute(name);
        if attribute.is_none() {
            report.error(self.span, format!("<{}> needs the attribute `{name}`", self.tag));
        }
        attribute
    }

    /// Reports every attribute that is not among `known`.
    pub fn allow_attributes(&self, known: &[&str], report: &mut Report) {
        for attribute in self.attributes.iter().filter(|a| !known.contains(&a.name.as_str())) {
            let (name, hint) = (&attribute.name, did_you_mean(&attribute.name, known));
            report.error(attribute.name_span, format!("<{}> has no `{name}`{hint}", self.tag));
        }
    }

    /// Reports every tag inside one that takes none.
    pub fn allow_no_children(&self, report: &mut Report) {
        for child in &self.children {
            report.error(child.span, format!("<{}> takes no tags inside it", self.tag));
        }
    }
}

/// Whether `text` can be a widget's or a style's name.
pub fn is_name(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || matches!(c, '_' | '-'))
}
