//! Turns one file's XML into [`Element`]s.

use std::ops::Range;

use roxmltree::{Document, Error, Node, ParsingOptions};
use smol_str::{SmolStr, StrExt};

use crate::diagnostic::Report;
use crate::element::{Attribute, Element};
use crate::expand::{MAX_DEPTH, MAX_WIDGETS, TOO_DEEP};
use crate::source::FileId;
use crate::spelling::nfc;

/// Editors find the schema through attributes in this namespace.
const SCHEMA_INSTANCE: &str = "http://www.w3.org/2001/XMLSchema-instance";
/// Styles, states and the like are tags too, but never nearly as many as widgets.
const MAX_TAGS: usize = MAX_WIDGETS + MAX_WIDGETS / 20;

/// Reads the outermost tag, or reports why it cannot be read at all.
pub(crate) fn parse(text: &str, file: FileId, report: &mut Report) -> Option<Element> {
    let mut text = std::borrow::Cow::Borrowed(text);
    let mut mended = false;
    loop {
        match document(&text) {
            Ok(document) => {
                let mut reader = Reader { text: &text, file, report, tags: 0 };
                return reader.element(document.root_element(), 0);
            }
            // XML wants `</Panel>` after `<Panel>`; a layout takes either case at either end.
            Err(Error::UnexpectedCloseTag(open, close, _))
                if !mended && open.eq_ignore_ascii_case(&close) =>
            {
                text = lower_case_tags(&text).into();
                mended = true;
            }
            Err(error) => {
                let at = offset_of(&error, &text);
                report.error(file.span(at..at + 1), explain(&error, &text[..at]));
                return None;
            }
        }
    }
}

/// Parses within limits that keep the parser from getting slow or large.
pub(crate) fn document(text: &str) -> Result<Document<'_>, Error> {
    let limits = ParsingOptions {
        // Comments and the spaces between tags are nodes too.
        nodes_limit: 8 * MAX_WIDGETS as u32,
        attributes_limit: 256,
        namespaces_limit: 4096,
        ..ParsingOptions::default()
    };
    Document::parse_with_options(text, limits)
}

#[cold]
pub(crate) fn lower_case_tags(text: &str) -> String {
    let mut in_tag_name = false;
    let lower = |character: char| {
        in_tag_name = character == '<'
            || in_tag_name && (character.is_alphanumeric() || "/-_".contains(character));
        if in_tag_name { character.to_ascii_lowercase() } else { character }
    };
    text.chars().map(lower).collect()
}

#[cold]
fn offset_of(error: &Error, text: &str) -> usize {
    match error {
        Error::DtdDetected => text.find("<!DOCTYPE").unwrap_or(0),
        Error::UnclosedRootNode | Error::UnexpectedEndOfStream => text.trim_end().len(),
        _ => {
            let position = error.pos();
            let lines = text.split_inclusive('\n').take(position.row as usize - 1);
            let line: usize = lines.map(str::len).sum();
            let columns = text[line..].chars().take(position.col as usize - 1);
            line + columns.map(char::len_utf8).sum::<usize>()
        }
    }
}

/// The line of the innermost `<tag>` that `text` leaves open.
fn line_left_open(text: &str, tag: &str) -> Option<usize> {
    let mut closed = 0;
    let (at, _) = text.rmatch_indices('<').find(|(at, _)| {
        let head = text[at + 1..].split(['<', '>']).next().unwrap_or_default();
        let name = head.split_whitespace().next().unwrap_or_default();
        closed += i32::from(name.strip_prefix('/') == Some(tag));
        closed -= i32::from(name == tag && !head.ends_with('/'));
        closed < 0
    })?;
    Some(text[..at].matches('\n').count() + 1)
}

/// `before` is the text up to the error.
#[cold]
fn explain(error: &Error, before: &str) -> String {
    match error {
        Error::InvalidChar2("a quote", ..) => {
            "put the value in straight quotes, as in gap=\"4\"; curly ones will not do".into()
        }
        Error::InvalidChar2("a whitespace", ..) => {
            "expected a space: one is missing between two attributes, or a closing quote is".into()
        }
        Error::MalformedEntityReference(_) => "write a bare `&` as `&amp;`".into(),
        Error::UnknownEntityReference(name, _) => {
            format!("XML has no `&{name};`: type the character itself, or write `&` as `&amp;`")
        }
        Error::InvalidAttributeValue(_) => {
            "write `<` as `&lt;` inside a value, or add the missing closing quote".into()
        }
        Error::InvalidComment(_) => "a comment may not have `--` in it; rule it with `=`".into(),
        Error::UnexpectedDeclaration(_) => {
            "`<?xml` has to be the very first thing in the file; move it up or remove it".into()
        }
        Error::DtdDetected => "a layout may not have a DTD; remove the <!DOCTYPE>".into(),
        Error::NoRootNode => "the file is empty; a layout starts with <layout>".into(),
        Error::UnclosedRootNode | Error::UnexpectedEndOfStream => {
            "the file ends before its tags are closed".into()
        }
        Error::UnexpectedCloseTag(open, close, _) => {
            let still_open = line_left_open(before, open)
                .map(|line| format!(", and the <{open}> of line {line} is still open"));
            format!(
                "expected </{open}>, found </{close}>; a tag with nothing inside ends in `/>`{}",
                still_open.unwrap_or_default()
            )
        }
        Error::NodesLimitReached => {
            "the file has far too many tags or comments, or nests them far too deeply; \
            the limits are 200,000 widgets and 64 levels"
                .into()
        }
        Error::AttributesLimitReached => "a tag has more than the limit of 256 attributes".into(),
        Error::NamespacesLimitReached => "the file has far too many `xmlns`; remove them".into(),
        Error::DuplicatedAttribute(name, _) => format!("`{name}` is given twice"),
        _ => {
            let message = error.to_string();
            let position = format!(" at {}", error.pos());
            format!("this is not well-formed XML: {}", message.replace(&position, ""))
        }
    }
}

struct Reader<'a> {
    text: &'a str,
    file: FileId,
    report: &'a mut Report,
    /// How many have been read.
    tags: usize,
}

impl Reader<'_> {
    fn element(&mut self, node: Node<'_, '_>, depth: usize) -> Option<Element> {
        let tag = node.tag_name().name();
        let start = node.range().start + 1;
        let span = self.file.span(start..start + tag.len());
        self.tags += 1;
        if self.tags > MAX_TAGS {
            self.report.error(span, "a file has at most 210,000 tags, and 200,000 widgets");
            return None;
        }
        // A component's body stands one level lower in its file than it will on the screen.
        if depth > MAX_DEPTH + 1 {
            self.report.error(span, TOO_DEEP);
            return None;
        }
        let mut element =
            Element { tag: tag.to_ascii_lowercase_smolstr(), span, ..Element::default() };
        self.read_attributes(node, &mut element);
        let children = node.children().filter(Node::is_element);
        element.children.reserve_exact(children.clone().count());
        for child in children {
            element.children.push(self.element(child, depth + 1)?);
        }
        self.read_text(node, &mut element);
        Some(element)
    }

    fn read_attributes(&mut self, node: Node<'_, '_>, element: &mut Element) {
        element.attributes.reserve_exact(node.attributes().len());
        for attribute in node.attributes().filter(|a| a.namespace() != Some(SCHEMA_INSTANCE)) {
            let name = attribute.name().to_ascii_lowercase_smolstr();
            let value = self.trim(attribute.value(), attribute.range_value());
            self.add(element, name, value, attribute.range_qname(), attribute.range_value());
        }
    }

    /// Trims the spaces that were typed as spaces; `&#32;` stays.
    fn trim(&self, value: &str, written: Range<usize>) -> SmolStr {
        let written = self.text.get(written).unwrap_or_default();
        let value = if written.starts_with('&') { value } else { value.trim_start() };
        let value = if written.ends_with(';') { value } else { value.trim_end() };
        nfc(value).into()
    }

    fn read_text(&mut self, node: Node<'_, '_>, element: &mut Element) {
        let pieces = || node.children().filter(Node::is_text);
        let is_blank =
            |piece: &Node<'_, '_>| piece.text().is_none_or(|t| t.trim_ascii().is_empty());
        let Some(first) = pieces().find(|piece| !is_blank(piece)) else { return };
        let whole: String = pieces().filter_map(|piece| piece.text()).collect();
        let lines: Vec<_> = whole.trim_ascii().lines().map(str::trim_ascii).collect();
        let written = first.range();
        let written =
            written.end - self.text[written.clone()].trim_ascii_start().len()..written.end;
        self.add(element, "text".into(), nfc(&lines.join("\n")).into(), written.clone(), written);
    }

    fn add(
        &mut self,
        element: &mut Element,
        name: SmolStr,
        value: SmolStr,
        name_at: Range<usize>,
        value_at: Range<usize>,
    ) {
        let (name_span, value_span) = (self.file.span(name_at), self.file.span(value_at));
        if element.attribute(&name).is_some() {
            self.report.error(name_span, format!("`{name}` is given twice"));
        } else {
            element.attributes.push(Attribute { name, value, name_span, value_span });
        }
    }
}
