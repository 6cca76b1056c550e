//! Finds what is wrong with a layout without showing it.

use dotori_layout::{Diagnostics, Embedded, Report, Severity};

use crate::assets::Assets;
use crate::geometry::Size;
use crate::load::{Layout, Loaded};
use crate::text::{TextBlock, Wrap};
use crate::tree::{Handle, Tree, View};
use crate::ui::Ui;

/// Each turn lays out the parent afresh, so very many hidden children share their turns.
const MAX_TURNS: usize = 64;

impl Ui {
    /// Everything that `dotori check` would say of a layout, with the game's own widgets known.
    /// Call it in a game's tests. In a named state, widgets are updated but not laid out.
    pub fn check(&mut self, path: &str) -> Diagnostics {
        let Loaded { layout, screen, mut report } =
            match Layout::load(None, path, &self.registry, &mut self.tree.assets) {
                Ok(loaded) => loaded,
                Err(diagnostics) => return diagnostics,
            };
        let chosen = self.language().to_owned();
        self.on_a_trial_tree(|tree| {
            let root = tree.add_screen(&screen, &layout);
            tree.locate_problems(&mut report);
            tree.try_states(root, &mut report);
            for component in layout.own_components() {
                // Alone, a component cannot reach the paths and states around its instances.
                drop(tree.add_component(root, component));
                tree.settle();
                tree.problems.retain(|problem| !problem.is_about_surroundings());
                tree.locate_problems(&mut report);
            }
            let mut languages: Vec<_> =
                tree.assets.languages.declared().map(str::to_owned).collect();
            let is_translated = !languages.is_empty();
            languages.resize(languages.len().max(1), chosen.clone());
            for language in languages {
                tree.assets.languages.choose(&language);
                tree.dirty.everything = true;
                tree.edit(root).open();
                tree.check_tooltips(root);
                tree.find_overflows(
                    root,
                    &if is_translated { format!(" in `{language}`") } else { String::new() },
                );
                tree.problems.retain(|problem| !problem.is_about_surroundings());
                tree.locate_problems(&mut report);
            }
            if is_translated {
                tree.assets.languages.choose(&chosen);
            }
        });
        report.finish(&layout.sources)
    }

    /// Lends the assets to an empty tree, so that building in it disturbs no open screen.
    pub(super) fn on_a_trial_tree<R>(&mut self, run: impl FnOnce(&mut Tree) -> R) -> R {
        let mut trial = Tree::new(Assets::new(Box::new(Embedded::default())), self.size);
        std::mem::swap(&mut trial.assets, &mut self.tree.assets);
        trial.is_preview = true;
        let result = run(&mut trial);
        std::mem::swap(&mut trial.assets, &mut self.tree.assets);
        result
    }
}

impl Tree {
    /// Enters each named state for its turn, as what it sets may not go with the rest. Nothing is
    /// laid out, or each state of each row would cost as much as its whole column.
    fn try_states(&mut self, root: Handle, report: &mut Report) {
        for holder in self.nodes.subtree(root).collect::<Vec<_>>() {
            let rare = self.nodes.get(holder).and_then(|node| node.rare.as_ref());
            for state in rare.map(|rare| rare.states.clone()).unwrap_or_default().iter() {
                for on in [true, false] {
                    drop(self.set_state(holder, &state.name, on));
                    self.settle_widgets();
                    self.locate_problems(report);
                }
            }
        }
    }

    /// Warns of a character in a tooltip that the screen's font lacks.
    fn check_tooltips(&mut self, root: Handle) {
        let (lettering, mut block) = (self.nodes[root].lettering, TextBlock::default());
        for handle in Vec::from_iter(self.nodes.subtree(root)) {
            let mut tooltip = self.nodes[handle].style.tooltip.clone();
            if !tooltip.is_empty() && tooltip.resolve(&mut self.assets, false).is_ok() {
                block.set(&tooltip, &lettering, Wrap::None, &self.assets);
                if let Some(warning) = block.warning() {
                    self.report(Severity::Warning, handle, "tooltip", warning);
                }
            }
        }
    }

    /// Warns of text that is too large for its box. Each hidden child is opened for its turn.
    fn find_overflows(&mut self, handle: Handle, language: &str) {
        self.settle();
        if let Some(excess) = self.overflow(handle) {
            let message = format!("this text is {excess} for its box{language}");
            self.report(Severity::Warning, handle, "text", message);
        }
        let (open, hidden): (Vec<_>, Vec<_>) =
            self.children(handle).iter().partition(|child| self.is_open(**child));
        open.into_iter().for_each(|child| self.find_overflows(child, language));
        for turn in hidden.chunks(hidden.len().div_ceil(MAX_TURNS).max(1)) {
            turn.iter().for_each(|child: &Handle| self.edit(*child).open());
            turn.iter().for_each(|child| self.find_overflows(*child, language));
            turn.iter().for_each(|child| self.edit(*child).close());
        }
    }

    fn overflow(&mut self, handle: Handle) -> Option<String> {
        let node = &self.nodes[handle];
        let says_something =
            node.widget.as_ref()?.describe().text.is_some_and(|text| !text.is_empty());
        if !says_something || node.tag.traits.takes_text || node.tag.traits.scrolls {
            return None;
        }
        let (size, width) = (node.size(), Some(node.size().width - node.frame().across()));
        let wanted: Size = self
            .with_widget(handle, |widget, tree| widget.measure(width, &View::new(tree, handle)))?;
        let line = self.assets.fonts.cache().face(self.nodes[handle].lettering.font).ascent();
        // A label that is as wide as its text can still stick out of the panel that it is on.
        let frames =
            self.nodes.ancestry(handle).skip(1).take_while(|a| !self.nodes[*a].tag.traits.scrolls);
        let frame = frames
            .into_iter()
            .find(|a| self.nodes[*a].style.has_look() || self.nodes[*a].style.clip);
        let outside = frame.map_or(0, |frame| {
            let (own, frame) = (self.rect(handle), self.rect(frame));
            let starts_inside =
                (frame.x..frame.right()).contains(&own.x) || own.width > frame.width;
            if starts_inside { own.right() - frame.right() } else { 0 }
        });
        match ((wanted.width - size.width).max(outside), wanted.height - size.height) {
            (across @ 1.., _) => Some(format!("{across} px too wide")),
            // A line has room above its letters, so a box may be a little lower than that.
            (_, down) if down > line / 2 => Some(format!("{down} px too tall")),
            _ => None,
        }
    }
}
