//! Turns a layout file into blueprints, judging every tag and attribute on the way.

mod animations;
mod compile;
mod fonts;
mod messages;
mod registry;
mod styles;

use std::cell::{LazyCell, RefCell};
use std::rc::Rc;

use dotori_layout::{BuiltIn, Diagnostics, Document, Element, Files, Report, Sources};
use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use self::compile::Compiler;
pub use self::registry::Registry;
#[cfg(feature = "inspector")]
pub(crate) use self::registry::attribute;
use self::styles::Styles;
use crate::assets::{Assets, no_such};
use crate::attribute::{Animations, Declared, Reading};
use crate::tree::{Blueprint, Layer, Library, Setting, Tag};

/// What a layout file declares, kept for as long as a screen of it is open.
pub(crate) struct Layout {
    pub path: String,
    pub sources: Sources,
    registry: Registry,
    declared: Declared,
    styles: Styles,
    /// The tags that `<widget>` vouches for, with their attributes.
    stand_ins: FxHashMap<SmolStr, Vec<SmolStr>>,
    components: FxHashMap<SmolStr, Element>,
    built_in: BuiltIn,
    compiled: RefCell<FxHashMap<SmolStr, Rc<Blueprint>>>,
}

/// A layout that could be read, though it may have errors.
pub(crate) struct Loaded {
    pub layout: Rc<Layout>,
    pub screen: Blueprint,
    pub report: Report,
}

impl Layout {
    /// Reads the layout at `path` in `files`, or else in the game's own files.
    pub fn load(
        files: Option<&dyn Files>,
        path: &str,
        registry: &Registry,
        assets: &mut Assets,
    ) -> Result<Loaded, Diagnostics> {
        let Document { mut sources, root, declarations, components, built_in, mut report } =
            Document::read(files.unwrap_or(assets), path)?;
        let all = |tag: &str| Vec::from_iter(declarations.iter().filter(|each| each.tag == tag));

        let declare = |element| messages::declare(element, &mut sources, assets, &mut report);
        let unread = all("messages").into_iter().map(declare).filter(Option::is_none).count();
        assets.languages.is_incomplete = unread > 0;
        let mut layout = Self {
            path: dotori_layout::join("", path),
            sources,
            registry: registry.clone(),
            declared: Declared {
                fonts: FxHashMap::default(),
                animations: Animations::default(),
                built_in_animations: LazyCell::new(animations::built_in),
            },
            styles: Styles::default(),
            stand_ins: registry::stand_ins(&all("widget"), &mut report),
            components,
            built_in,
            compiled: RefCell::default(),
        };
        layout.declared.fonts = layout.compiler(assets, &mut report).fonts(&all("font"));
        for element in all("animation") {
            if let Some((name, tween)) = layout.compiler(assets, &mut report).animation(element) {
                layout.declared.animations.insert(name, Box::new(tween));
            }
        }
        layout.styles = layout.compiler(assets, &mut report).styles(&all("style"));

        let mut compiler = layout.compiler(assets, &mut report);
        let screen = compiler.screen(&root);
        for (name, element) in &layout.components {
            let blueprint =
                compiler.top(element).map(|blueprint| (name.clone(), Rc::new(blueprint)));
            layout.compiled.borrow_mut().extend(blueprint);
        }
        Ok(Loaded { layout: Rc::new(layout), screen, report })
    }

    fn compiler<'a>(&'a self, assets: &'a mut Assets, report: &'a mut Report) -> Compiler<'a> {
        Compiler { layout: self, assets, report, values: FxHashMap::default() }
    }

    /// The components that the game's own files define, and that need no arguments.
    pub fn own_components(&self) -> impl Iterator<Item = &SmolStr> {
        self.components.keys()
    }
}

impl Library for Layout {
    #[cfg(feature = "inspector")]
    fn sources(&self) -> &Sources {
        &self.sources
    }

    fn component(&self, name: &str, assets: &mut Assets) -> Result<Rc<Blueprint>, Diagnostics> {
        if let Some(blueprint) = self.compiled.borrow().get(name) {
            return Ok(blueprint.clone());
        }
        let element = &self.built_in.component(name).ok_or_else(|| {
            let known =
                self.components.keys().map(SmolStr::as_str).chain(BuiltIn::names("component"));
            let message = no_such("component", name, known);
            Diagnostics::error(format!("in {}, {message}", self.path))
        })?;
        let mut report = Report::default();
        let blueprint =
            self.compiler(assets, &mut report).top(element).filter(|_| !report.has_errors());
        let blueprint = Rc::new(blueprint.ok_or_else(|| report.finish(&self.sources))?);
        self.compiled.borrow_mut().insert(name.into(), blueprint.clone());
        Ok(blueprint)
    }

    fn setting(
        &self,
        tag: &'static Tag,
        name: &str,
        value: &str,
        assets: &mut Assets,
    ) -> Result<Setting, String> {
        let (attribute, when) = registry::attribute(Some(tag), &name.to_ascii_lowercase())?;
        let reading = &mut Reading { assets, declared: &self.declared, file: &self.path };
        let value = attribute
            .parse(&dotori_layout::nfc(value), reading)
            .map_err(|error| compile::wrong_value(name, value, &error))?;
        Ok(Setting { attribute, when, layer: Layer::Game, value, span: Default::default() })
    }
}
