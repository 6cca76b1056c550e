//! Finds the widget that the eye sees at a point, whether or not it takes the pointer.

use crate::geometry::Point;
use crate::tree::{Handle, Tree};

/// Every widget but those on the inspector's `own` screens, in file order.
pub(super) fn inspected(tree: &Tree, own: [Handle; 2]) -> impl Iterator<Item = Handle> {
    let screens = tree.children(tree.top).iter().filter(move |screen| !own.contains(screen));
    screens.flat_map(|screen| tree.nodes.subtree(*screen))
}

/// Whether a widget draws anything itself.
pub(super) fn draws(tree: &Tree, widget: Handle) -> bool {
    let holds_only = ["layout", "group", "world", "wipe"].contains(&tree.tag(widget));
    tree.is_visible(widget) && (!holds_only || tree.style(widget).has_look())
}

/// The topmost widget that draws at a point, or else the innermost group there.
pub(super) fn widget_at(tree: &Tree, own: [Handle; 2], point: Point) -> Option<Handle> {
    let is_unclipped = |above: Handle| {
        tree.nodes[above].clip().is_none_or(|clip| clip.contains(tree.to_local(above, point)))
    };
    let is_there = |widget: &Handle| {
        tree.is_visible(*widget)
            && tree.rect(*widget).contains(point)
            && tree.bubbling(*widget).skip(1).all(is_unclipped)
    };
    let height = |widget: &Handle| {
        let floating = tree.bubbling(*widget).last();
        (draws(tree, *widget), tree.overlays.iter().position(|o| Some(o.handle) == floating))
    };
    inspected(tree, own).filter(is_there).max_by_key(height)
}
