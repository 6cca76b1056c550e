//! Named states: attributes that several widgets take on together.

use std::rc::Rc;

use dotori_layout::path;

use crate::assets::no_such;
use crate::error::Error;
use crate::tree::{Handle, Layer, NamedState, Setting, Tree};

impl Tree {
    /// Enters or leaves a `<state>` that is declared in a widget, or in any widget around it.
    pub fn set_state<W>(&mut self, at: Handle<W>, name: &str, on: bool) -> Result<(), Error> {
        let (holder, states, index) = self.find_state(at.any(), name)?;
        let state = &states[index];
        for other in states.iter().filter(|other| on && other.name != name) {
            if other.group.is_some() && other.group == state.group {
                self.switch_state(holder, other, false);
            }
        }
        self.switch_state(holder, state, on);
        Ok(())
    }

    /// Whether such a state has been entered.
    pub fn in_state<W>(&self, at: Handle<W>, name: &str) -> Result<bool, Error> {
        let (holder, ..) = self.find_state(at.any(), name)?;
        Ok(self.nodes[holder].rare.iter().flat_map(|rare| &rare.active_states).any(|s| s == name))
    }

    fn find_state(
        &self,
        at: Handle,
        name: &str,
    ) -> Result<(Handle, Rc<[NamedState]>, usize), Error> {
        let holders = || {
            self.nodes.ancestry(at).filter_map(|a| Some((a, &self.nodes[a].rare.as_ref()?.states)))
        };
        let found = holders().find_map(|(holder, states)| {
            Some((holder, states.clone(), states.iter().position(|state| state.name == name)?))
        });
        found.ok_or_else(|| match self.contains(at) {
            true => {
                let known =
                    holders().flat_map(|(_, states)| states.iter().map(|state| &state.name));
                Error::Invalid(no_such("state", name, known))
            }
            false => Error::Gone,
        })
    }

    fn switch_state(&mut self, holder: Handle, state: &NamedState, on: bool) {
        let active = &mut self.nodes[holder].rare().active_states;
        if active.contains(&state.name) == on {
            return;
        }
        active.retain(|name| *name != state.name);
        active.extend(on.then(|| state.name.clone()));

        let scope = self.nearest_named(holder).unwrap_or(holder);
        for change in &state.changes {
            let targets =
                change.path.as_ref().map_or(vec![holder], |to| path::matches(self, scope, to));
            for target in targets {
                if self.nodes[target].tag.name != change.tag {
                    continue;
                }
                self.queue_restyle(target, state.duration);
                let cascade = &mut self.nodes[target].cascade;
                let is_ours = |s: &&Setting| {
                    change.settings.iter().any(|ours| Rc::ptr_eq(&ours.value, &s.value))
                };
                let mut late: Vec<_> =
                    cascade.late.iter().filter(|s| !is_ours(s)).cloned().collect();
                late.extend(change.settings.iter().filter(|_| on).cloned());
                late.sort_by_key(|setting| setting.layer == Layer::Game);
                cascade.late = late.into();
            }
        }
    }
}
