//! Sets an attribute from text, and takes that back if the widget finds it wrong.

use std::time::Duration;

use dotori_layout::Severity;

use crate::attribute::Change;
use crate::error::Error;
use crate::tree::{Handle, Layer, Problem, Setting, Tree};
use crate::ui::Ui;

impl Ui {
    /// Sets an attribute from text, as a layout would give it. Files are relative to the layout's.
    pub fn set<W>(&mut self, widget: Handle<W>, attribute: &str, value: &str) -> Result<(), Error> {
        let (tree, handle) = (&mut self.tree, widget.any());
        let library = tree.library_of(handle).ok_or(Error::Gone)?;
        let setting = library
            .setting(tree.nodes[handle].tag, attribute, value, &mut tree.assets)
            .map_err(Error::Invalid)?;
        // What the game has put out of range is no fault of this value.
        let known = tree.errors_of(handle);
        let before = (tree.nodes[handle].cascade.late.clone(), tree.nodes[handle].pinned);
        let former = tree.field(handle, setting.attribute).map(|field| field.duplicate());

        let is_replaced = |old: &&Setting| {
            old.layer == Layer::Game
                && old.attribute.is(setting.attribute)
                && old.when == setting.when
        };
        let mut late: Vec<_> =
            before.0.iter().filter(|old| !is_replaced(old)).chain([&setting]).cloned().collect();
        late.sort_by_key(|late| (late.layer, late.when.filter(|_| late.layer == Layer::Game)));
        tree.queue_restyle(handle, Duration::ZERO);
        tree.nodes[handle].cascade.late = late.into();
        tree.nodes[handle].pinned.remove(setting.attribute);
        tree.restyle();
        // The player or the game may have moved the value on since the rules last set it.
        if let Some(winner) =
            tree.nodes[handle].cascade.winner(setting.attribute).map(|s| s.value.clone())
        {
            tree.write(handle, setting.attribute, |field| field.assign(&*winner));
        }

        let is_new = |problem: &Problem| {
            problem.attribute == setting.attribute.name
                || known.iter().all(|known| known.attribute != problem.attribute)
        };
        let Some(Problem { message, .. }) = tree.errors_of(handle).into_iter().find(is_new) else {
            return Ok(());
        };
        tree.queue_restyle(handle, Duration::ZERO);
        (tree.nodes[handle].cascade.late, tree.nodes[handle].pinned) = before;
        tree.restyle();
        if let Some(former) = former {
            tree.write(handle, setting.attribute, |field| field.assign(&*former));
        }
        Err(Error::Invalid(message))
    }
}

impl Tree {
    /// Updates a widget, and gives the errors that it reports.
    fn errors_of(&mut self, handle: Handle) -> Vec<Problem> {
        self.problems.clear();
        self.changed(handle, Change::Size);
        self.settle();
        let is_its_error =
            |problem: &mut Problem| problem.handle == handle && problem.severity == Severity::Error;
        self.problems.extract_if(.., is_its_error).collect()
    }
}
