//! Finds widgets by path, in a file and on the screen alike.
//!
//! A path is names joined by `/`. A leading `/` starts at the top, `..` goes up, `*` stands for
//! any part of a name and `**` for any number of levels.

use std::hash::Hash;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::spelling::{likeness, nfc};

/// How many paths are weighed for a suggestion.
const MAX_CANDIDATES: usize = 5000;

/// A tree of named things. Those without a name are not in it.
pub trait Names {
    /// One of the things.
    type Node: Copy + Eq + Hash;

    /// A node's name.
    fn name(&self, node: Self::Node) -> &str;
    /// The nearest named node above, or the top; `None` for the top itself.
    fn parent(&self, node: Self::Node) -> Option<Self::Node>;
    /// The named node directly below that has this name.
    fn child(&self, node: Self::Node, name: &str) -> Option<Self::Node>;
    /// The named nodes directly below, in file order.
    fn children(&self, node: Self::Node) -> Vec<Self::Node>;
}

/// Why a path leads to no one widget.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PathError {
    /// Nothing has this path.
    #[error("no widget has the path `{path}`{}", suggest(nearest.as_deref()))]
    Missing {
        /// The path, from the top.
        path: String,
        /// The most alike path that exists, as it would be written in the same place.
        nearest: Option<String>,
    },
    /// A wildcard matches several widgets where one is wanted.
    #[error("`{path}` matches {count} widgets; name one, or take them all in a `Vec`")]
    Ambiguous {
        /// The path as written.
        path: String,
        /// How many it matches.
        count: usize,
    },
}

fn suggest(nearest: Option<&str>) -> String {
    nearest.map(|path| format!("; did you mean `{path}`?")).unwrap_or_default()
}

/// Every node that `path` leads to from `from`, in file order. None is an error.
pub fn find_all<N: Names>(names: &N, from: N::Node, path: &str) -> Result<Vec<N::Node>, PathError> {
    let found = matches(names, from, path);
    if found.is_empty() { Err(missing(names, from, path)) } else { Ok(found) }
}

/// The one node that `path` leads to from `from`.
pub fn find<N: Names>(names: &N, from: N::Node, path: &str) -> Result<N::Node, PathError> {
    match find_all(names, from, path)?[..] {
        [node] => Ok(node),
        ref all => Err(PathError::Ambiguous { path: path.to_owned(), count: all.len() }),
    }
}

/// Like [`find`], but tries from each level above `from` in turn, as `opens` and `closes` do.
pub fn find_nearby<N: Names>(
    names: &N,
    from: N::Node,
    path: &str,
    suggest: bool,
) -> Result<N::Node, PathError> {
    let level = upwards(names, from).find(|level| !matches(names, *level, path).is_empty());
    if level.is_none() && !suggest {
        return Err(PathError::Missing { path: path.to_owned(), nearest: None });
    }
    find(names, level.unwrap_or_else(|| top(names, from)), path)
}

/// A node's path from the top.
pub fn path_of<N: Names>(names: &N, node: N::Node) -> String {
    let below_top = upwards(names, node).filter(|node| names.parent(*node).is_some());
    let mut parts: Vec<_> = below_top.map(|node| names.name(node)).collect();
    parts.reverse();
    parts.join("/")
}

fn upwards<N: Names>(names: &N, from: N::Node) -> impl Iterator<Item = N::Node> {
    std::iter::successors(Some(from), |node| names.parent(*node))
}

fn top<N: Names>(names: &N, from: N::Node) -> N::Node {
    upwards(names, from).last().unwrap_or(from)
}

/// Every node that `path` leads to from `from`, which may be none.
pub fn matches<N: Names>(names: &N, from: N::Node, path: &str) -> Vec<N::Node> {
    let path = nfc(path.trim());
    let mut nodes = vec![if path.starts_with('/') { top(names, from) } else { from }];
    // After `**` some nodes are inside others, so their children come out of file order.
    let mut order = FxHashMap::default();
    for part in path.split('/').filter(|part| !matches!(*part, "" | ".")) {
        let mut next = Vec::new();
        for node in nodes {
            match part {
                ".." => next.extend(names.parent(node)),
                "**" => descend(names, node, &mut next, usize::MAX),
                _ if part.contains('*') => next.extend(
                    names.children(node).into_iter().filter(|child| fits(part, names.name(*child))),
                ),
                _ => next.extend(names.child(node, part)),
            }
        }
        if next.len() > 1 {
            let mut seen = FxHashSet::default();
            next.retain(|node| seen.insert(*node));
            next.sort_by_key(|node| order.get(node).copied());
        }
        if part == "**" && order.is_empty() {
            order.extend(next.iter().copied().zip(0..));
        }
        nodes = next;
    }
    nodes
}

fn descend<N: Names>(names: &N, node: N::Node, found: &mut Vec<N::Node>, limit: usize) {
    if found.len() < limit {
        found.push(node);
        for child in names.children(node) {
            descend(names, child, found, limit);
        }
    }
}

/// Whether `name` fits a pattern that has at least one `*`.
fn fits(pattern: &str, name: &str) -> bool {
    let mut pieces = pattern.split('*');
    let (first, last) = (pieces.next().unwrap_or(""), pieces.next_back().unwrap_or(""));
    let middle = name.strip_prefix(first).and_then(|rest| rest.strip_suffix(last));
    let skip_to = |rest: &'_ str, piece| Some(rest.find(piece)? + str::len(piece));
    middle.is_some_and(|middle| {
        pieces.try_fold(0, |at, piece| Some(at + skip_to(&middle[at..], piece)?)).is_some()
    })
}

fn missing<N: Names>(names: &N, from: N::Node, path: &str) -> PathError {
    let absolute = path.starts_with('/');
    let base = match path_of(names, from) {
        base if absolute || base.is_empty() => String::new(),
        base => base + "/",
    };
    let wanted = format!("{base}{}", path.trim_start_matches('/'));
    let name = wanted.rsplit('/').next().unwrap_or("");
    let mut nodes = Vec::new();
    descend(names, from, &mut nodes, MAX_CANDIDATES / 2);
    descend(names, top(names, from), &mut nodes, MAX_CANDIDATES);
    // The last name weighs most, so that a widget that was moved is found as well.
    let weigh = |node| {
        let candidate = path_of(names, node);
        (2.0 * likeness(name, names.name(node)) + likeness(&wanted, &candidate), candidate)
    };
    let candidates = nodes.into_iter().filter(|node| names.parent(*node).is_some()).map(weigh);
    // What the path goes through was found, so it is not what was meant.
    let candidates = candidates.filter(|(_, path)| !wanted.starts_with(&format!("{path}/")));
    let nearest = candidates.max_by(|left, right| left.0.total_cmp(&right.0)).map(
        |(_, nearest)| match nearest.strip_prefix(&base) {
            Some(relative) if !absolute => relative.to_owned(),
            _ => format!("/{nearest}"),
        },
    );
    PathError::Missing { path: wanted, nearest }
}
