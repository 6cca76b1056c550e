//! A layout file with everything that it `use`s.

use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;

use crate::diagnostic::{Diagnostics, Report};
use crate::element::Element;
use crate::expand::{Definitions, Expander, MAX_DEPTH, report_twice};
use crate::files::{Bytes, Files, join};
use crate::outline::Outline;
use crate::source::{FileId, Sources, Span};
use crate::{theme, xml};

/// The tags at the top of a file that the toolkit reads from [`Document::declarations`].
pub const DECLARATIONS: [&str; 5] = ["font", "style", "animation", "messages", "widget"];

/// A layout, with its includes read and its variables and components expanded.
#[derive(Default)]
pub struct Document {
    /// Every file that was read.
    pub sources: Sources,
    /// The `<layout>` tag, with only widgets left inside it.
    pub root: Element,
    /// The [`DECLARATIONS`] in the order that they were read.
    pub declarations: Vec<Element>,
    /// The widget of each of the game's components, as it is with no arguments. One that needs some
    /// is left out.
    pub components: FxHashMap<SmolStr, Element>,
    /// The built-in theme's styles and components.
    pub built_in: BuiltIn,
    /// What is wrong so far. The toolkit adds its own findings, so that one run reports all.
    pub report: Report,
}

/// The built-in theme's styles and components, with a layout's variables in them.
#[derive(Default)]
pub struct BuiltIn(Definitions);

impl BuiltIn {
    /// The style for every widget of a tag.
    pub fn style_for(&self, tag: &str) -> Option<Element> {
        self.style(theme::find("style", "for", tag)?)
    }

    /// The style of a class.
    pub fn class(&self, name: &str) -> Option<Element> {
        self.style(theme::find("style", "name", name)?)
    }

    /// A component's widget.
    pub fn component(&self, name: &str) -> Option<Element> {
        let component =
            self.0.component(name).filter(|_| theme::names("component").contains(&name))?;
        Expander::new(&self.0, &mut Report::default()).expand_component(&component)?
    }

    /// The names of its `style`s or of its `component`s.
    pub fn names(tag: &str) -> Vec<&'static str> {
        theme::names(tag)
    }

    fn style(&self, mut style: Element) -> Option<Element> {
        Expander::new(&self.0, &mut Report::default()).expand_top(&mut style).map(|()| style)
    }
}

impl Document {
    /// Reads the layout at `path`. It fails only when nothing more can be learnt from the file;
    /// lesser errors are in [`Document::report`].
    pub fn read(files: &dyn Files, path: &str) -> Result<Self, Diagnostics> {
        let path = join("", path);
        let bytes = files
            .read(&path)
            .map_err(|error| Diagnostics::error(format!("cannot read `{path}`: {error}")))?;
        let mut reader = Reader {
            files,
            document: Self::default(),
            definitions: Definitions::default(),
            open: Vec::new(),
            used: FxHashSet::default(),
        };
        let root = reader.read_file(&path, &bytes);
        let Reader { mut document, definitions, .. } = reader;
        match root.and_then(|root| document.expand(root, &definitions)) {
            Some(()) => Ok(Self { built_in: BuiltIn(definitions), ..document }),
            None => Err(document.report.finish(&document.sources)),
        }
    }

    fn expand(&mut self, mut root: Element, definitions: &Definitions) -> Option<()> {
        self.report_names_used_twice();
        let mut expander = Expander::new(definitions, &mut self.report);
        expander.check_variables()?;
        for declaration in &mut self.declarations {
            expander.expand_top(declaration)?;
        }
        expander.expand_top(&mut root)?;
        self.root = root;
        self.components = expander.expand_components()?;
        for widget in std::iter::once(&self.root).chain(self.components.values()) {
            Outline::new(widget, &mut self.report);
        }
        Some(())
    }

    fn report_names_used_twice(&mut self) {
        let mut seen = FxHashMap::default();
        for element in &self.declarations {
            if let ("font" | "animation", Some(name)) = (&*element.tag, element.attribute("name")) {
                let earlier = seen.insert((&element.tag, &name.value), element.span);
                report_twice(earlier, name, &mut self.report);
            }
        }
    }
}

struct Reader<'a> {
    files: &'a dyn Files,
    document: Document,
    definitions: Definitions,
    /// The chain of files being read, outermost first.
    open: Vec<String>,
    used: FxHashSet<String>,
}

impl Reader<'_> {
    fn error(&mut self, span: Span, message: impl Into<String>) {
        self.document.report.error(span, message);
    }

    fn read_file(&mut self, path: &str, bytes: &Bytes) -> Option<Element> {
        let file = self.document.sources.add(path, bytes);
        let file = file.map_err(|(span, message)| self.error(span, message)).ok()?;
        self.open.push(path.to_owned());
        let layout = self.read_layout(file);
        self.open.pop();
        layout
    }

    fn read_layout(&mut self, file: FileId) -> Option<Element> {
        let Document { sources, report, .. } = &mut self.document;
        let layout = xml::parse(sources.text(file), file, report)?;
        if layout.tag != "layout" {
            self.error(layout.span, format!("expected <layout>, found <{}>", layout.tag));
            return None;
        }
        Some(self.take_declarations(layout))
    }

    /// Gives a `<layout>` back with only its widgets.
    fn take_declarations(&mut self, mut layout: Element) -> Element {
        // What a file says itself wins over what it uses, wherever the `use` stands.
        for element in layout.children.extract_if(.., |child| child.tag == "use") {
            self.read_use(&element);
        }
        let children = layout.children.into_iter().filter_map(|child| self.declare(child));
        Element { children: children.collect(), ..layout }
    }

    /// Keeps a declaration, and gives anything else back.
    fn declare(&mut self, element: Element) -> Option<Element> {
        let report = &mut self.document.report;
        match element.tag.as_str() {
            "var" => self.definitions.add_variable(&element, report),
            "component" => self.definitions.add_component(element, report),
            tag if DECLARATIONS.contains(&tag) => self.document.declarations.push(element),
            _ => return Some(element),
        }
        None
    }

    fn read_use(&mut self, element: &Element) {
        let Document { sources, report, .. } = &mut self.document;
        element.allow_attributes(&["src"], report);
        element.allow_no_children(report);
        let Some(src) = element.require("src", report) else { return };
        let path = join(sources.path(element.span.file), &src.value);
        if let Some(first) = self.open.iter().position(|open| *open == path) {
            let chain = self.open[first..].join(" → ");
            self.error(src.value_span, format!("a cycle of `use`: {chain} → {path}"));
        } else if self.open.len() > MAX_DEPTH {
            self.error(src.value_span, "`use` is nested more than 64 levels deep");
        } else if self.used.insert(path.clone()) {
            match self.files.read(&path) {
                Ok(bytes) => drop(self.read_file(&path, &bytes)),
                Err(error) => self.error(src.value_span, format!("cannot read `{path}`: {error}")),
            }
        }
    }
}
