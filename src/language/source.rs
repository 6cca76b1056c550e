//! Parses a Fluent file, and finds where its mistakes are.

use fluent_bundle::FluentResource;
use fluent_syntax::ast::Entry;
use rustc_hash::FxHashSet;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::CatalogError;

/// Fluent's parser recurses without a limit, once for each open bracket.
const MAX_DEPTH: usize = 32;

/// Returns whatever could be read, and the mistakes in order.
pub(super) fn parse(source: &str) -> (Option<FluentResource>, Vec<CatalogError>) {
    let body = source.trim_start_matches('\u{FEFF}');
    let clean: String = body.replace("\r\n", "\n").replace('\r', "\n").nfc().collect();
    let (resource, mut errors) = match excess_nesting(&clean) {
        Some(error) => (None, vec![error]),
        None => {
            let (resource, errors) = parse_clean(clean.clone());
            (Some(resource), errors)
        }
    };
    errors.sort_by_key(|error| error.offset);
    // Cleaning changes the length of a grapheme, but not how many there are.
    let mut places = clean.grapheme_indices(true).zip(body.grapheme_indices(true)).peekable();
    for error in &mut errors {
        while places.next_if(|((offset, _), _)| *offset < error.offset).is_some() {}
        let in_body = places.peek().map_or(body.len(), |(_, (offset, _))| *offset);
        error.offset = source.len() - body.len() + in_body;
    }
    (resource, errors)
}

/// The ids of the messages and terms. Fluent keeps both under one set of names.
pub(super) fn names(resource: &FluentResource) -> impl Iterator<Item = &str> {
    resource.entries().filter_map(|entry| match entry {
        Entry::Message(message) => Some(message.id.name),
        Entry::Term(term) => Some(term.id.name),
        _ => None,
    })
}

fn parse_clean(source: String) -> (FluentResource, Vec<CatalogError>) {
    let (resource, mistakes) = match FluentResource::try_new(source) {
        Ok(resource) => (resource, Vec::new()),
        Err(partial) => partial,
    };
    let syntax = mistakes
        .iter()
        .map(|mistake| CatalogError { offset: mistake.pos.start, message: mistake.to_string() });
    let mut seen = FxHashSet::default();
    let repeats = names(&resource).filter(|name| !seen.insert(*name)).map(|name| CatalogError {
        // The parser's names are slices of its source.
        offset: name.as_ptr().addr() - resource.source().as_ptr().addr(),
        message: format!("`{name}` is defined twice; rename or remove one"),
    });
    let errors = syntax.chain(repeats).collect();
    (resource, errors)
}

fn excess_nesting(source: &str) -> Option<CatalogError> {
    let is_name =
        |text: &str| text.bytes().all(|b| b.is_ascii_alphanumeric() || b"-_".contains(&b));
    let (mut line_start, mut depths) = (0, [0_usize; 2]);
    for line in source.split_inclusive('\n') {
        if line.split_once('=').is_some_and(|(name, _)| is_name(name.trim_end())) {
            depths = [0; 2];
        }
        // Between quotes, a bracket closes only what was opened between them.
        let (mut outside, mut is_escaped) = (None, false);
        for (column, byte) in line.bytes().enumerate().filter(|_| !line.starts_with('#')) {
            let kind = usize::from(matches!(byte, b'(' | b')'));
            match byte {
                b'"' if !is_escaped => outside = outside.xor(Some(depths)),
                b'{' | b'(' => depths[kind] += 1,
                b'}' | b')' if depths[kind] > outside.unwrap_or_default()[kind] => {
                    depths[kind] -= 1
                }
                _ => {}
            }
            is_escaped = byte == b'\\' && !is_escaped;
            if depths[0] + depths[1] > MAX_DEPTH {
                let message = format!("brackets nest over {MAX_DEPTH} deep; split the message up");
                return Some(CatalogError { offset: line_start + column, message });
            }
        }
        line_start += line.len();
    }
    None
}
