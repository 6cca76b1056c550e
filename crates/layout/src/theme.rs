//! The built-in theme. Its styles and components are read only when they are wanted, as reading
//! them all would take longer than loading a login screen does.

use crate::diagnostic::Report;
use crate::element::Element;
use crate::source::FileId;
use crate::xml;

/// Each tag at the top starts a line, indented by two spaces, with its key as its first attribute.
pub(crate) const TEXT: &str = include_str!("theme.xml");

/// Its `<layout>` with what comes before the first style: variables and a font.
pub(crate) fn head() -> Element {
    let head = TEXT.split("<style ").next().unwrap_or(TEXT).to_owned() + "</layout>";
    parse(&head, 0)
}

/// The tag that starts `<tag attribute="value"`.
pub(crate) fn find(tag: &str, attribute: &str, value: &str) -> Option<Element> {
    let opening = format!("\n  <{tag} {attribute}=\"{value}\"");
    let start = memchr::memmem::find(TEXT.as_bytes(), opening.as_bytes())? + "\n  ".len();
    let closing = if tag == "component" { "</component>" } else { "/>" };
    let length = TEXT[start..].find(closing)? + closing.len();
    Some(parse(&TEXT[start..start + length], start))
}

/// The names of its tags of one kind.
pub(crate) fn names(tag: &str) -> Vec<&'static str> {
    let opening = format!("\n  <{tag} name=\"");
    TEXT.split(&opening).skip(1).filter_map(|rest| rest.split('"').next()).collect()
}

fn parse(text: &str, offset: usize) -> Element {
    xml::parse(text, FileId::THEME, offset, &mut Report::default())
        .expect("the built-in theme is well formed")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reading_on_demand_finds_all_that_reading_it_whole_does() {
        let (whole, head) = (parse(TEXT, 0), head());
        let found = whole.children[head.children.len()..].iter().map(|element| {
            let key = &element.attributes[0];
            find(&element.tag, &key.name, &key.value).expect("it starts a line")
        });
        let pieces: Vec<_> = head.children.iter().cloned().chain(found).collect();
        assert_eq!(format!("{pieces:#?}"), format!("{:#?}", whole.children));
    }
}
