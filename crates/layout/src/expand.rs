//! Replaces `${variables}` with their values and `<instance>`s with their components.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use smol_str::{SmolStr, SmolStrBuilder, StrExt};

use crate::diagnostic::Report;
use crate::element::{Attribute, Element};
use crate::source::Span;
use crate::spelling::{did_you_mean, nearest};
use crate::theme;

/// The deepest that widgets may nest.
pub const MAX_DEPTH: usize = 64;
/// The most widgets in a layout, once its components are expanded.
pub const MAX_WIDGETS: usize = 200_000;
/// The most bytes that components and variables may add to a layout.
const MAX_GROWTH: usize = 192 << 20;

pub(crate) const TOO_DEEP: &str = "widgets are nested deeper than the limit of 64 levels";
const TOO_MANY: &str = "the layout has more than the limit of 200,000 widgets";

/// The variables and components of a layout. A later file's replace an earlier one's.
#[derive(Default)]
pub(crate) struct Definitions {
    variables: FxHashMap<SmolStr, Attribute>,
    components: FxHashMap<SmolStr, Rc<Component>>,
}

pub(crate) struct Component {
    name: SmolStr,
    /// Each parameter's name, in lower case like an attribute's, and its default.
    parameters: BTreeMap<SmolStr, Option<Attribute>>,
    body: Element,
}

impl Definitions {
    /// The game's component of that name, or else the built-in one.
    pub(crate) fn component(&self, name: &str) -> Option<Rc<Component>> {
        self.components.get(name).cloned().or_else(|| {
            let mut alone = Self::default();
            alone.add_component(theme::find("component", "name", name)?, &mut Report::default());
            alone.components.remove(name)
        })
    }

    pub(crate) fn add_variable(&mut self, element: &Element, report: &mut Report) {
        element.allow_attributes(&["name", "value"], report);
        element.allow_no_children(report);
        let (name, value) = (element.require("name", report), element.require("value", report));
        let (Some(name), Some(value)) = (name, value) else { return };
        let earlier = self.variables.insert(name.value.to_ascii_lowercase_smolstr(), value.clone());
        report_twice(earlier.map(|earlier| earlier.name_span), name, report);
    }

    pub(crate) fn add_component(&mut self, mut element: Element, report: &mut Report) {
        element.allow_attributes(&["name"], report);
        let mut parameters = BTreeMap::new();
        for parameter in element.children.extract_if(.., |child| child.tag == "param") {
            parameter.allow_attributes(&["name", "default"], report);
            parameter.allow_no_children(report);
            if let Some(name) = parameter.require("name", report) {
                let default = parameter.attribute("default").cloned();
                let earlier = parameters.insert(name.value.to_ascii_lowercase_smolstr(), default);
                report_twice(earlier.map(|_| name.name_span), name, report);
            }
        }
        for extra in places_for_children(&element).into_iter().skip(1) {
            report.error(extra, "a <component> has at most one <children/>");
        }
        let body = element.children.pop().filter(|_| element.children.is_empty());
        let Some(name) = element.require("name", report) else { return };
        let Some(body) = body else {
            let message = "a <component> holds exactly one widget; put several in a <group>";
            return report.error(element.span, message);
        };
        let component = Component { name: name.value.clone(), parameters, body };
        let earlier = self.components.insert(name.value.clone(), component.into());
        report_twice(earlier.map(|earlier| earlier.body.span), name, report);
    }
}

fn places_for_children(element: &Element) -> Vec<Span> {
    match element.tag.as_str() {
        "children" => vec![element.span],
        _ => element.children.iter().flat_map(places_for_children).collect(),
    }
}

/// A later file's definition replaces an earlier one's. In one file, that is a slip.
pub(crate) fn report_twice(earlier: Option<Span>, name: &Attribute, report: &mut Report) {
    if earlier.is_some_and(|earlier| earlier.file == name.name_span.file) {
        report.error(name.value_span, format!("`{}` is defined twice in this file", name.value));
    }
}

/// One instance of a component, while its body is expanded.
struct Scope<'a> {
    component: &'a Component,
    arguments: Vec<Attribute>,
    /// What goes where the body says `<children/>`.
    children: Cell<Vec<Element>>,
    caller: Option<&'a Scope<'a>>,
}

/// Every method returns `None` once a limit is passed, having reported it.
pub(crate) struct Expander<'a> {
    definitions: &'a Definitions,
    report: &'a mut Report,
    widgets: usize,
    growth: usize,
    /// How many instances and variables are being expanded inside each other.
    nesting: usize,
    /// The variables whose own variables have been filled in.
    resolved: FxHashMap<SmolStr, Attribute>,
}

impl<'a> Expander<'a> {
    pub(crate) fn new(definitions: &'a Definitions, report: &'a mut Report) -> Self {
        Self {
            definitions,
            report,
            widgets: 0,
            growth: 0,
            nesting: 0,
            resolved: FxHashMap::default(),
        }
    }

    /// Expands a tag that stands in no component.
    pub(crate) fn expand_top(&mut self, element: &mut Element) -> Option<()> {
        self.widgets = 0;
        self.substitute_all(element, None)?;
        self.expand_all(&mut element.children, None, 1)
    }

    /// Reports the mistakes in variables, used or not.
    pub(crate) fn check_variables(&mut self) -> Option<()> {
        let all = self.definitions.variables.values();
        let mut nested = Vec::from_iter(all.filter(|variable| has_variables(variable)));
        nested.sort_unstable_by_key(|variable| variable.name_span);
        nested.into_iter().try_for_each(|variable| self.substitute(&mut variable.clone(), None))
    }

    /// Expands each component that needs no arguments.
    pub(crate) fn expand_components(&mut self) -> Option<FxHashMap<SmolStr, Element>> {
        let mut expanded = FxHashMap::default();
        for (name, component) in &self.definitions.components {
            if component.parameters.values().all(Option::is_some) {
                expanded
                    .extend(self.expand_component(component)?.map(|widget| (name.clone(), widget)));
            }
        }
        Some(expanded)
    }

    pub(crate) fn expand_component(&mut self, component: &Component) -> Option<Option<Element>> {
        self.widgets = 0;
        let instance = Element { span: component.body.span, ..Element::default() };
        Some(self.instantiate(component, instance, None, 1)?.pop())
    }

    fn refuse<T>(&mut self, span: Span, message: &str) -> Option<T> {
        self.report.error(span, message);
        None
    }

    fn grow(&mut self, bytes: usize, span: Span) -> Option<()> {
        self.growth += bytes;
        if self.growth > MAX_GROWTH {
            return self.refuse(span, "components and variables make this layout far too large");
        }
        Some(())
    }

    /// Expands some siblings where they stand.
    fn expand_all(
        &mut self,
        elements: &mut Vec<Element>,
        scope: Option<&Scope<'_>>,
        depth: usize,
    ) -> Option<()> {
        let gives_way = |element: &Element| {
            element.tag == "instance" || element.tag == "children" && scope.is_some()
        };
        let first = elements.iter().position(gives_way).unwrap_or(elements.len());
        let rest = elements.split_off(first);
        elements.iter_mut().try_for_each(|widget| self.expand_widget(widget, scope, depth))?;
        for mut element in rest {
            if gives_way(&element) {
                elements.append(&mut self.replace(element, scope, depth)?);
            } else {
                self.expand_widget(&mut element, scope, depth)?;
                elements.push(element);
            }
        }
        Some(())
    }

    fn expand_widget(
        &mut self,
        widget: &mut Element,
        scope: Option<&Scope<'_>>,
        depth: usize,
    ) -> Option<()> {
        self.substitute_all(widget, scope)?;
        if depth > MAX_DEPTH {
            return self.refuse(widget.span, TOO_DEEP);
        } else if self.widgets == MAX_WIDGETS {
            return self.refuse(widget.span, TOO_MANY);
        }
        self.widgets += 1;
        self.expand_all(&mut widget.children, scope, depth + 1)
    }

    /// The widgets that an `<instance>` or a `<children/>` stands for.
    fn replace(
        &mut self,
        mut element: Element,
        scope: Option<&Scope<'_>>,
        depth: usize,
    ) -> Option<Vec<Element>> {
        self.substitute_all(&mut element, scope)?;
        if let Some(scope) = scope.filter(|_| element.tag == "children") {
            element.allow_attributes(&[], self.report);
            element.allow_no_children(self.report);
            let mut given = scope.children.take();
            return self.expand_all(&mut given, scope.caller, depth).map(|()| given);
        }
        match self.component_of(&mut element) {
            Some(component) => self.instantiate(&component, element, scope, depth),
            None => Some(Vec::new()),
        }
    }

    /// Takes the `of` from an `<instance>`, and finds what it names.
    fn component_of(&mut self, instance: &mut Element) -> Option<Rc<Component>> {
        let of = instance.require("of", self.report)?.clone();
        instance.attributes.retain(|attribute| attribute.name != "of");
        let component = self.definitions.component(&of.value);
        if component.is_none() && !self.report.is_full() {
            let own = self.definitions.components.keys().map(SmolStr::as_str);
            let hint = did_you_mean(&of.value, own.chain(theme::names("component")));
            self.report.error(of.value_span, format!("there is no component `{}`{hint}", of.value));
        }
        component
    }

    fn instantiate(
        &mut self,
        component: &Component,
        instance: Element,
        caller: Option<&Scope<'_>>,
        depth: usize,
    ) -> Option<Vec<Element>> {
        let name = &component.name;
        if std::iter::successors(caller, |scope| scope.caller).any(|s| s.component.name == *name) {
            let message = format!("a cycle of components: `{name}` contains itself");
            return self.refuse(instance.span, &message);
        }
        if self.nesting == MAX_DEPTH {
            return self.refuse(instance.span, TOO_DEEP);
        }
        self.grow(weight(&component.body), instance.span)?;
        let is_parameter = |given: &Attribute| component.parameters.contains_key(&given.name);
        let (mut arguments, overrides): (Vec<_>, Vec<_>) =
            instance.attributes.into_iter().partition(is_parameter);
        for (parameter, default) in &component.parameters {
            if arguments.iter().any(|argument| argument.name == *parameter) {
                continue;
            }
            let Some(mut default) = default.clone() else {
                let slip = nearest(parameter, overrides.iter().map(|given| &given.name));
                let hint =
                    slip.map(|slip| format!("; is `{slip}` a slip for it?")).unwrap_or_default();
                self.report.error(instance.span, format!("`{name}` needs `{parameter}`{hint}"));
                return Some(Vec::new());
            };
            self.substitute(&mut default, None)?;
            arguments.push(Attribute { name: parameter.clone(), ..default });
        }

        let scope = Scope { component, arguments, children: instance.children.into(), caller };
        let mut output = vec![component.body.clone()];
        self.nesting += 1;
        self.expand_all(&mut output, Some(&scope), depth)?;
        self.nesting -= 1;
        if let Some(child) = scope.children.take().first() {
            let message = format!("`{name}` has no <children/> to say where this goes");
            self.report.error(child.span, message);
        }
        if let Some(widget) = output.first_mut() {
            widget.components.push(name.clone());
            widget.instance = Some(instance.span);
            for given in overrides {
                widget.attributes.retain(|attribute| attribute.name != given.name);
                widget.attributes.push(given);
            }
        }
        Some(output)
    }

    fn substitute_all(&mut self, element: &mut Element, scope: Option<&Scope<'_>>) -> Option<()> {
        element.attributes.iter_mut().try_for_each(|attribute| self.substitute(attribute, scope))
    }

    fn substitute(&mut self, attribute: &mut Attribute, scope: Option<&Scope<'_>>) -> Option<()> {
        if !has_variables(attribute) {
            return Some(());
        }
        let written = std::mem::take(&mut attribute.value);
        let (mut value, mut rest) = (SmolStrBuilder::new(), written.as_str());
        while let Some(start) = variable_in(rest) {
            let (before, after) = (&rest[..start], &rest[start + "${".len()..]);
            value.push_str(before);
            if before.ends_with('$') {
                value.push('{');
                rest = after;
                continue;
            }
            let Some((name, after)) = after.split_once('}') else {
                return self.refuse(attribute.value_span, "`${` needs a `}`; or write it as `$${`");
            };
            let found = self.look_up(name, attribute.value_span, scope)?;
            self.grow(found.value.len() + size_of::<Attribute>(), attribute.value_span)?;
            value.push_str(&found.value);
            // A file name is relative to the file that it is written in.
            if written.len() == name.len() + 3 {
                attribute.value_span = found.value_span;
            }
            rest = after;
        }
        value.push_str(rest);
        attribute.value = value.finish();
        Some(())
    }

    fn look_up(&mut self, name: &str, span: Span, scope: Option<&Scope<'_>>) -> Option<Attribute> {
        let name = name.trim().to_ascii_lowercase_smolstr();
        let arguments = scope.map_or(&[][..], |scope| &scope.arguments);
        let argument = arguments.iter().find(|argument| argument.name == name);
        let variables = &self.definitions.variables;
        let plain = || variables.get(&name).filter(|variable| !has_variables(variable));
        if let Some(known) = argument.or_else(plain).or_else(|| self.resolved.get(&name)) {
            return Some(known.clone());
        }
        let Some(mut variable) = variables.get(&name).cloned() else {
            let own = variables.keys().chain(arguments.iter().map(|argument| &argument.name));
            return theme::variable(&name).or_else(|| Some(self.unknown(&name, span, own)));
        };
        if self.nesting >= 2 * MAX_DEPTH {
            return self.refuse(span, &format!("a cycle of variables: `{name}` uses itself"));
        }
        self.nesting += 1;
        self.substitute(&mut variable, None)?;
        self.nesting -= 1;
        self.resolved.insert(name, variable.clone());
        Some(variable)
    }

    /// Reports a variable that does not exist, and gives something to stand in for it.
    fn unknown<'n>(
        &mut self,
        name: &str,
        span: Span,
        known: impl Iterator<Item = &'n SmolStr>,
    ) -> Attribute {
        if !self.report.is_full() {
            let hint = did_you_mean(name, known.map(SmolStr::as_str).chain(theme::names("var")));
            self.report.error(span, format!("there is no variable `{name}`{hint}"));
        }
        Attribute { name: "".into(), value: "".into(), name_span: span, value_span: span }
    }
}

/// Where the first `${` is.
fn variable_in(text: &str) -> Option<usize> {
    text.as_bytes().windows(2).position(|pair| pair == b"${")
}

fn has_variables(attribute: &Attribute) -> bool {
    variable_in(&attribute.value).is_some()
}

/// The bytes that a copy of `element` takes.
fn weight(element: &Element) -> usize {
    size_of::<Element>()
        + element.attributes.len() * size_of::<Attribute>()
        + element.children.iter().map(weight).sum::<usize>()
}
