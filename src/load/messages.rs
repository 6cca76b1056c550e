//! `<messages lang="ko" src="ko.ftl"/>`.

use dotori_layout::{Element, Report, Sources, join};

use crate::assets::Assets;

/// Adds a Fluent file's messages to its language, unless they are there.
pub(super) fn declare(
    element: &Element,
    sources: &mut Sources,
    assets: &mut Assets,
    report: &mut Report,
) {
    element.allow_attributes(&["lang", "src"], report);
    element.allow_no_children(report);
    let (Some(language), Some(src)) =
        (element.require("lang", report), element.require("src", report))
    else {
        return;
    };
    let path = join(sources.path(src.value_span.file), &src.value);
    if assets.languages.has_loaded(&language.value, &path) {
        return;
    }
    if let Err(error) = crate::language::Catalog::new(&language.value) {
        return report.error(language.value_span, error.message);
    }
    let bytes = match assets.read_for(&path, &path) {
        Ok(bytes) => bytes,
        Err(error) => return report.error(src.value_span, error),
    };
    match sources.add(&path, &bytes) {
        Ok(file) => {
            for error in assets
                .languages
                .add(&language.value, &path, sources.text(file))
                .err()
                .into_iter()
                .flatten()
            {
                report.error(file.span(error.offset..error.offset + 1), error.message);
            }
        }
        Err((span, message)) => report.error(span, message),
    }
}
