//! `<font name="title" src="Umdot12.otf" size="12" fallback="symbols"/>`.

use std::collections::BTreeMap;
use std::rc::Rc;

use dotori_layout::{Attribute, Element, MAX_DEPTH, join};
use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use crate::assets::{FaceSource, Font, no_such};
use crate::face::{Face, MAX_SIZE};
use crate::load::compile::Compiler;

/// The name of the built-in font, until a layout gives it to another.
const DEFAULT: &str = "default";
/// The size of the built-in font, which ends every chain at the nearest multiple that fits.
const BUILT_IN_SIZE: u16 = 12;

struct Declared<'a> {
    face: Option<(FaceSource, Rc<Face>)>,
    fallback: Option<&'a Attribute>,
}

impl Compiler<'_> {
    /// Opens every font. One that is wrong is reported, and stands as the built-in one.
    pub fn fonts(&mut self, elements: &[&Element]) -> FxHashMap<SmolStr, Font> {
        match elements {
            [] => FxHashMap::from_iter([(DEFAULT.into(), Font::default())]),
            _ => self.open_fonts(elements),
        }
    }

    #[cold]
    fn open_fonts(&mut self, elements: &[&Element]) -> FxHashMap<SmolStr, Font> {
        let built_in = Declared { face: self.face(&Element::default()), fallback: None };
        let mut declared = BTreeMap::from([(DEFAULT.into(), built_in)]);
        for element in elements {
            element.allow_attributes(&["name", "src", "size", "index", "fallback"], self.report);
            element.allow_no_children(self.report);
            let font =
                Declared { face: self.face(element), fallback: element.attribute("fallback") };
            declared.extend(self.name(element).map(|name| (name, font)));
        }
        let chain = |name: &SmolStr| {
            let mut order = Vec::new();
            self.follow_fallbacks(name, &declared, &mut Vec::new(), &mut order);
            let mut faces: Vec<_> =
                order.iter().filter_map(|name| declared[*name].face.clone()).collect();
            let size = faces
                .first()
                .and_then(|(source, _)| source.size)
                .map(|size| size - size % BUILT_IN_SIZE);
            let last = FaceSource {
                path: None,
                size: size.filter(|size| *size > BUILT_IN_SIZE),
                index: 0,
            };
            if faces.iter().all(|(source, _)| source.path.is_some()) {
                faces.extend(self.assets.face(&last).ok().map(|face| (last, face)));
            }
            let (sources, faces) = faces.into_iter().unzip();
            (name.clone(), self.assets.fonts.chain(sources, faces))
        };
        declared.keys().map(chain).collect()
    }

    fn face(&mut self, element: &Element) -> Option<(FaceSource, Rc<Face>)> {
        let src = element.attribute("src");
        let source = FaceSource {
            path: src.map(|src| join(self.layout.sources.path(src.value_span.file), &src.value)),
            size: self.number(element, "size", 1..=MAX_SIZE.into()).map(|size| size as u16),
            index: self.number(element, "index", 0..=255).unwrap_or(0) as u32,
        };
        let size = element.attribute("size");
        if size.is_some() && source.size.is_none() {
            return None;
        }
        let face = self.assets.face(&source);
        let face = face
            .map_err(|error| {
                self.report.error(src.or(size).map_or(element.span, |a| a.value_span), error)
            })
            .ok()?;
        if let (Some(design), Some(size)) = (face.smear(), size) {
            let message = format!(
                "this pixel font is drawn for size {design}, so size {} smears it; use {design} or a multiple",
                size.value
            );
            self.report.warning(size.value_span, message);
        }
        Some((source, face))
    }

    /// Lists a font and then its fallbacks, each followed by its own.
    fn follow_fallbacks<'a>(
        &mut self,
        name: &'a str,
        declared: &BTreeMap<SmolStr, Declared<'a>>,
        open: &mut Vec<&'a str>,
        order: &mut Vec<&'a str>,
    ) {
        order.push(name);
        let Some(fallback) = declared[name].fallback else { return };
        open.push(name);
        for next in fallback.value.split([' ', ',']).filter(|next| !next.is_empty()) {
            if open.contains(&next) {
                self.report.error(
                    fallback.value_span,
                    format!("a cycle of fallbacks: `{next}` leads back to itself"),
                );
            } else if !declared.contains_key(next) {
                self.report.error(fallback.value_span, no_such("font", next, declared.keys()));
            } else if order.len() == MAX_DEPTH {
                self.report.error(fallback.value_span, "a font has at most 64 fallbacks");
            } else if !order.contains(&next) {
                self.follow_fallbacks(next, declared, open, order);
            }
        }
        open.pop();
    }
}
