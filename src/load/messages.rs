//! `<messages lang="ko" src="ko.ftl"/>`.

use dotori_layout::{Element, Report, Sources, join};

use crate::assets::Assets;

/// Adds a Fluent file's messages to its language, unless they are there. Gives `None`, having
/// reported why, if it cannot.
#[cold]
pub(super) fn declare(
    element: &Element,
    sources: &mut Sources,
    assets: &mut Assets,
    report: &mut Report,
) -> Option<()> {
    element.allow_attributes(&["lang", "src"], report);
    element.allow_no_children(report);
    let (language, src) = element.require("lang", report).zip(element.require("src", report))?;
    let path = join(sources.path(src.value_span.file), &src.value);
    if assets.languages.has_loaded(&language.value, &path) {
        return Some(());
    }
    let catalog = crate::language::Catalog::new(&language.value);
    catalog.map_err(|error| report.error(language.value_span, error.message)).ok()?;
    let bytes = assets.read_for(&path, &path);
    let bytes = bytes.map_err(|error| report.error(src.value_span, error)).ok()?;
    let file = sources.add(&path, &bytes);
    let file = file.map_err(|(span, message)| report.error(span, message)).ok()?;
    let Err(errors) = assets.languages.add(&language.value, &path, sources.text(file)) else {
        return Some(());
    };
    for error in errors {
        report.error(file.span(error.offset..error.offset + 1), error.message);
    }
    None
}
