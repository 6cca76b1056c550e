//! `<style for="button">` for every widget of a tag, and `<style name="primary">` for a class.

use std::cell::RefCell;

use dotori_layout::{Attribute, BuiltIn, Element};
use rustc_hash::FxHashMap;
use smol_str::{SmolStr, StrExt};

use crate::assets::no_such;
use crate::load::compile::Compiler;
use crate::tree::{Layer, Setting, Settings, Stage, Tag};

/// The most styles that share a name, as a widget goes through all that fit it.
const MAX_RULES: usize = 1000;

#[derive(Default)]
pub(super) struct Styles {
    /// The game's, by class, in the order that they were read. Those of no class have the empty name.
    rules: FxHashMap<SmolStr, Vec<Rule>>,
    /// What each tag gets with each `class` attribute.
    combined: RefCell<FxHashMap<TagAndClass, Settings>>,
}

type TagAndClass = (&'static str, SmolStr);

struct Rule {
    tag: Option<&'static Tag>,
    settings: Vec<Setting>,
}

impl Compiler<'_> {
    pub fn styles(&mut self, elements: &[&Element]) -> Styles {
        let mut styles = Styles::default();
        for element in elements {
            let class = element.attribute("name").map(|_| self.name(element));
            if class.is_none() && element.attribute("for").is_none() {
                self.report.error(element.span, "a <style> needs a `name`, a `for` or both");
                continue;
            }
            let rule =
                self.rule(element, if class.is_some() { Layer::Class } else { Layer::Theme });
            let Some(class) = class.unwrap_or(Some(SmolStr::default())) else { continue };
            let rules = styles.rules.entry(class).or_default();
            if rules.len() == MAX_RULES {
                let which = if element.name().is_some() { "this" } else { "no" };
                self.report
                    .error(element.span, format!("more than 1,000 styles have {which} name"));
            } else {
                rules.extend(rule);
            }
        }
        styles
    }

    fn rule(&mut self, element: &Element, layer: Layer) -> Option<Rule> {
        element.allow_no_children(self.report);
        let written = element.attribute("for");
        let name = written.map(|tag| tag.value.to_lowercase_smolstr()).unwrap_or_default();
        let tag = match written {
            Some(_) if name == "layout" => Some(Tag::of::<Stage>()),
            Some(written) => Some(self.tag(&name, written.value_span)?),
            None => None,
        };
        Some(Rule { tag, settings: self.settings(element, tag, &name, layer, &["name", "for"]) })
    }

    /// What the themes and a `class` attribute give a widget, the weakest first.
    pub fn styles_of(&mut self, tag: &'static Tag, class: Option<&Attribute>) -> Settings {
        let (styles, built_in) = (&self.layout.styles, &self.layout.built_in);
        let key = (tag.name, class.map(|class| class.value.clone()).unwrap_or_default());
        if let Some(settings) = styles.combined.borrow().get(&key) {
            return settings.clone();
        }
        let (mut settings, mut is_right) = (Vec::with_capacity(32), true);
        for name in std::iter::once("").chain(key.1.split_whitespace()) {
            let first =
                if name.is_empty() { built_in.style_for(tag.name) } else { built_in.class(name) };
            let first = first.and_then(|element| self.rule(&element, Layer::BuiltIn));
            let rules = || first.iter().chain(styles.rules.get(name).into_iter().flatten());
            let fitting =
                || rules().filter(|rule| rule.tag.is_none_or(|only| only.name == tag.name));
            settings.extend(fitting().flat_map(|rule| &rule.settings).cloned());
            if let Some(class) = class.filter(|_| !name.is_empty() && fitting().next().is_none()) {
                let known = styles.rules.keys().map(SmolStr::as_str).chain(BuiltIn::names("style"));
                let message = match rules().next() {
                    None if self.report.is_full() => break,
                    None => no_such("style", name, known),
                    Some(_) => format!("the style `{name}` is not for a <{}>", tag.name),
                };
                self.report.error(class.value_span, message);
                is_right = false;
            }
        }
        let settings = Settings::from(settings);
        if is_right {
            styles.combined.borrow_mut().insert(key, settings.clone());
        }
        settings
    }
}
