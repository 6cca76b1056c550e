//! Changes one attribute in a layout file, and no other byte of it.
//!
//! A tag is known by its number in file order, which no change of an attribute alters.

use std::fmt::Write;
use std::ops::Range;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use roxmltree::Node;

use crate::diagnostic::Report;
use crate::element::Element;
use crate::source::FileId;
use crate::xml;

/// Why an attribute cannot be written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RewriteError {
    /// The file is not well-formed, or has no tag of that number.
    #[error("the file has mistakes; mend them first")]
    Unreadable,
    /// The name is not one that an attribute can have.
    #[error("`{0}` cannot be an attribute's name")]
    Name(String),
    /// The value has a character that XML has no way to write.
    #[error("a layout cannot hold the character {0:?}")]
    Character(char),
}

/// Every tag of a file's text as it is written, in file order and without its children.
/// A text that is not well-formed has none.
pub fn tags(text: &str, file: FileId) -> Vec<Element> {
    let mut stack = Vec::from_iter(xml::parse(text, file, &mut Report::default()));
    let next = || {
        let mut tag = stack.pop()?;
        stack.extend(tag.children.drain(..).rev());
        Some(tag)
    };
    std::iter::from_fn(next).collect()
}

/// The file with an attribute of the tag numbered `tag` set, or with no value, removed.
pub fn set_attribute(
    file: &[u8],
    tag: usize,
    name: &str,
    value: Option<&str>,
) -> Result<Vec<u8>, RewriteError> {
    let is_in_name =
        |character: char| character.is_ascii_alphanumeric() || "-_".contains(character);
    if !name.starts_with(char::is_alphabetic) || !name.chars().all(is_in_name) {
        return Err(RewriteError::Name(name.into()));
    }
    let is_barred =
        |c: &char| (*c < ' ' && !"\t\n\r".contains(*c)) || "\u{fffe}\u{ffff}".contains(*c);
    if let Some(character) = value.unwrap_or_default().chars().find(is_barred) {
        return Err(RewriteError::Character(character));
    }
    let (encoding, mark) = Encoding::for_bom(file).unwrap_or((UTF_8, 0));
    let text = encoding.decode_without_bom_handling_and_without_replacement(&file[mark..]);
    let mut text = text.ok_or(RewriteError::Unreadable)?.into_owned();

    // This has the same offsets, and every closing tag in the letter case of its opening one.
    let tidy = xml::lower_case_tags(&text);
    let document = xml::document(&tidy).map_err(|_| RewriteError::Unreadable)?;
    let node = document.descendants().filter(Node::is_element).nth(tag);
    let tag = Tag { text: &text, node: node.ok_or(RewriteError::Unreadable)? };
    for (range, replacement) in tag.changes(name, value).into_iter().rev() {
        text.replace_range(range, &replacement);
    }

    let mut bytes = file[..mark].to_vec();
    match encoding {
        _ if encoding == UTF_16LE => bytes.extend(text.encode_utf16().flat_map(u16::to_le_bytes)),
        _ if encoding == UTF_16BE => bytes.extend(text.encode_utf16().flat_map(u16::to_be_bytes)),
        _ => bytes.extend(text.bytes()),
    }
    Ok(bytes)
}

/// A range of the text, and what goes there.
type Change = (Range<usize>, String);

struct Tag<'a> {
    text: &'a str,
    node: Node<'a, 'a>,
}

impl Tag<'_> {
    /// In file order.
    fn changes(&self, name: &str, value: Option<&str>) -> Vec<Change> {
        let written = self.node.attributes().find(|a| a.name().eq_ignore_ascii_case(name));
        match (written, value) {
            (Some(written), Some(value)) => vec![self.replacement(written.range_value(), value)],
            (Some(written), None) => {
                let Range { start, end } = written.range();
                vec![(self.text[..start].trim_ascii_end().len()..end, String::new())]
            }
            (None, _) if name.eq_ignore_ascii_case("text") => self.text_changes(value),
            (None, _) => Vec::from_iter(value.map(|value| self.addition(name, value))),
        }
    }

    fn replacement(&self, written: Range<usize>, value: &str) -> Change {
        let quote = char::from(self.text.as_bytes()[written.end]);
        // Spaces around a value stay, unless reading would trim the value's own along with them.
        let range = if value.trim() == value { self.trimmed(written) } else { written };
        (range, escape(value, quote))
    }

    /// A new attribute goes after the last, in the same kind of quotes.
    fn addition(&self, name: &str, value: &str) -> Change {
        let head = self.text[..self.head_end()].trim_end_matches('/').trim_ascii_end();
        let quote = if head.ends_with('\'') { '\'' } else { '"' };
        (head.len()..head.len(), format!(" {name}={quote}{}{quote}", escape(value, quote)))
    }

    /// Text that stands between the tags stays there, if it reads the same from there.
    fn text_changes(&self, value: Option<&str>) -> Vec<Change> {
        let mut changes: Vec<_> =
            self.pieces_of_text().into_iter().map(|piece| (piece, String::new())).collect();
        let fits =
            |value: &str| value.split('\n').all(|line| !line.is_empty() && line.trim() == line);
        match (value, changes.first_mut()) {
            (Some(value), Some((_, first))) if fits(value) => *first = escape(value, '>'),
            (Some(value), _) => changes.insert(0, self.addition("text", value)),
            (None, _) => {}
        }
        changes
    }

    /// What stands between its tags, besides other tags and comments.
    fn pieces_of_text(&self) -> Vec<Range<usize>> {
        let mut start = self.head_end() + 1;
        let Some(end) = self.text[..self.node.range().end].rfind('<').filter(|end| *end >= start)
        else {
            return Vec::new();
        };
        let others = self.node.children().filter(|child| !child.is_text()).map(|c| c.range());
        let gaps = others
            .chain(std::iter::once(end..end))
            .map(|other| std::mem::replace(&mut start, other.end)..other.start);
        gaps.map(|gap| self.trimmed(gap)).filter(|piece| !piece.is_empty()).collect()
    }

    /// Where the `>` of the opening tag is.
    fn head_end(&self) -> usize {
        let (start, mut quote) = (self.node.range().start, None);
        let ends = |character: char| {
            match quote {
                None if matches!(character, '"' | '\'') => quote = Some(character),
                Some(open) if open == character => quote = None,
                _ => {}
            }
            quote.is_none() && character == '>'
        };
        start + self.text[start..].find(ends).unwrap_or(0)
    }

    fn trimmed(&self, range: Range<usize>) -> Range<usize> {
        let written = &self.text[range.clone()];
        let start = range.end - written.trim_ascii_start().len();
        start..start + written.trim_ascii().len()
    }
}

/// `value` as it has to be written before the character `end`.
fn escape(value: &str, end: char) -> String {
    let mut written = String::new();
    for (at, character) in value.char_indices() {
        let is_at_an_end = at == 0 || at + character.len_utf8() == value.len();
        match character {
            '&' => written.push_str("&amp;"),
            '<' => written.push_str("&lt;"),
            '>' if end == '>' => written.push_str("&gt;"),
            '"' if end == '"' => written.push_str("&quot;"),
            '\'' if end == '\'' => written.push_str("&apos;"),
            _ if character.is_control() || character.is_whitespace() && is_at_an_end => {
                _ = write!(written, "&#{};", u32::from(character));
            }
            _ => written.push(character),
        }
    }
    written
}
