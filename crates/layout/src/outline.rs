//! The named widgets of an expanded layout, for finding them by path.

use rustc_hash::FxHashMap;

use crate::diagnostic::Report;
use crate::element::{Element, is_name};
use crate::path::{Names, path_of};

/// The named widgets under one element. They are numbered in file order, from [`Outline::TOP`].
pub struct Outline<'a> {
    entries: Vec<Entry<'a>>,
    by_name: FxHashMap<(usize, &'a str), usize>,
}

struct Entry<'a> {
    element: &'a Element,
    name: &'a str,
    parent: Option<usize>,
    children: Vec<usize>,
}

impl<'a> Outline<'a> {
    /// The element that the outline was made of.
    pub const TOP: usize = 0;

    /// Indexes the widgets under `top`, reporting bad names and paths that are used twice.
    pub fn new(top: &'a Element, report: &mut Report) -> Self {
        let entries = vec![Entry { element: top, name: "", parent: None, children: Vec::new() }];
        let mut outline = Self { entries, by_name: FxHashMap::default() };
        outline.add_children(top, Self::TOP, report);
        outline
    }

    /// The element of a node.
    pub fn element(&self, node: usize) -> &'a Element {
        self.entries[node].element
    }

    fn add_children(&mut self, element: &'a Element, parent: usize, report: &mut Report) {
        for child in element.children.iter().filter(|child| child.tag != "state") {
            let Some(name) = child.attribute("name") else {
                self.add_children(child, parent, report);
                continue;
            };
            let node = self.entries.len();
            let (children, text) = (Vec::new(), name.value.as_str());
            self.entries.push(Entry { element: child, name: text, parent: Some(parent), children });
            self.entries[parent].children.push(node);
            if !is_name(text) {
                let expected = "expected letters, digits, `_` and `-`";
                report.error(name.value_span, format!("`{text}` is not a name; {expected}"));
            } else if *self.by_name.entry((parent, text)).or_insert(node) != node {
                let path = path_of(self, node);
                report.error(name.value_span, format!("two widgets have the path `{path}`"));
            }
            self.add_children(child, node, report);
        }
    }
}

impl Names for Outline<'_> {
    type Node = usize;

    fn name(&self, node: usize) -> &str {
        self.entries[node].name
    }

    fn parent(&self, node: usize) -> Option<usize> {
        self.entries[node].parent
    }

    fn child(&self, node: usize, name: &str) -> Option<usize> {
        self.by_name.get(&(node, name)).copied()
    }

    fn children(&self, node: usize) -> Vec<usize> {
        self.entries[node].children.clone()
    }
}
