//! `<style for="button">` for every widget of a tag, and `<style name="primary">` for a class.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use dotori_layout::{Attribute, Element, FileId};
use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use crate::assets::no_such;
use crate::load::compile::Compiler;
use crate::tree::{Layer, Setting, Stage, Tag};

#[derive(Default)]
pub(super) struct Styles {
    /// By class, in the order that they were declared. Those of no class are under the empty name.
    rules: FxHashMap<SmolStr, Vec<Rule>>,
    /// What each tag gets with each `class` attribute.
    combined: RefCell<FxHashMap<TagAndClass, Rc<[Setting]>>>,
}

type TagAndClass = (&'static str, SmolStr);

struct Rule {
    tag: Option<&'static Tag>,
    element: Element,
    settings: OnceCell<Vec<Setting>>,
}

impl Compiler<'_> {
    pub fn styles(&mut self, elements: Vec<Element>) -> Styles {
        let mut styles = Styles::default();
        for element in elements {
            element.allow_no_children(self.report);
            let class = element.attribute("name").map(|_| self.name(&element));
            let tag = element.attribute("for").map(|tag| match tag.value.to_lowercase().as_str() {
                "layout" => Some(Tag::of::<Stage>()),
                name => self.tag(name, tag.value_span),
            });
            match (&class, tag) {
                (None, None) => {
                    self.report.error(element.span, "a <style> needs a `name`, a `for` or both")
                }
                (Some(None), _) | (_, Some(None)) => {}
                _ => {
                    let rule = Rule { tag: tag.flatten(), element, settings: OnceCell::new() };
                    // The built-in theme's are known to be right, so they wait until they are wanted.
                    if rule.element.span.file != FileId::THEME {
                        self.settings_of(&rule);
                    }
                    styles.rules.entry(class.flatten().unwrap_or_default()).or_default().push(rule);
                }
            }
        }
        styles
    }

    fn settings_of<'r>(&mut self, rule: &'r Rule) -> &'r [Setting] {
        rule.settings.get_or_init(|| {
            let layer = match rule.element.name() {
                _ if rule.element.span.file == FileId::THEME => Layer::BuiltIn,
                Some(_) => Layer::Class,
                None => Layer::Theme,
            };
            let tag_name = rule.element.attribute("for").map(|tag| tag.value.to_lowercase());
            self.settings(
                &rule.element,
                rule.tag,
                &tag_name.unwrap_or_default(),
                layer,
                &["name", "for"],
            )
        })
    }

    /// What the themes and a `class` attribute give a widget, the weakest first.
    pub fn styles_of(&mut self, tag: &'static Tag, class: Option<&Attribute>) -> Rc<[Setting]> {
        let styles = &self.layout.styles;
        let key = (tag.name, class.map(|class| class.value.clone()).unwrap_or_default());
        if let Some(settings) = styles.combined.borrow().get(&key) {
            return settings.clone();
        }
        let (mut settings, mut is_right) = (Vec::new(), true);
        for name in std::iter::once("").chain(key.1.split_whitespace()) {
            let rules = styles.rules.get(name).map_or(&[][..], Vec::as_slice);
            let fitting =
                || rules.iter().filter(|rule| rule.tag.is_none_or(|only| only.name == tag.name));
            for rule in fitting() {
                settings.extend_from_slice(self.settings_of(rule));
            }
            if let Some(class) = class.filter(|_| !name.is_empty() && fitting().next().is_none()) {
                let message = match rules.is_empty() {
                    true if self.report.is_full() => break,
                    true => no_such("style", name, styles.rules.keys()),
                    false => format!("the style `{name}` is not for a <{}>", tag.name),
                };
                self.report.error(class.value_span, message);
                is_right = false;
            }
        }
        let settings: Rc<[Setting]> = settings.into();
        if is_right {
            styles.combined.borrow_mut().insert(key, settings.clone());
        }
        settings
    }
}
