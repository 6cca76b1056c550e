//! Changes attributes in drafts of the files, with undo. A change that breaks a layout is not kept.

use std::collections::{BTreeMap, VecDeque};

use dotori_layout::{Embedded, Files, rewrite};

use crate::Ui;
use crate::ui::inspector::drafts::Drafts;
use crate::ui::inspector::origin::{Target, file_name};

/// How many steps can be undone.
const HISTORY: usize = 500;

/// What the designer is told: what was done, or why it was not.
pub(super) type Outcome = Result<String, String>;

/// For each file that one step changed, its bytes before and after.
#[derive(Default)]
struct Step(BTreeMap<String, [Vec<u8>; 2]>);

impl Step {
    fn reversed(mut self) -> Self {
        self.0.values_mut().for_each(|versions| versions.reverse());
        self
    }
}

pub(super) struct Editor {
    pub drafts: Drafts,
    done: VecDeque<Step>,
    undone: Vec<Step>,
    /// Whether the last step is part of a drag that still goes on.
    is_amending: bool,
}

impl Editor {
    /// Makes the UI read through drafts from now on.
    pub fn new(ui: &mut Ui) -> Self {
        let files = &mut ui.assets.files;
        let drafts = Drafts::over(std::mem::replace(files, Box::new(Embedded::default())));
        *files = Box::new(drafts.clone());
        Self { drafts, done: VecDeque::new(), undone: Vec::new(), is_amending: false }
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Sets or removes attributes, in place of whatever was written since the last
    /// [`finish`](Self::finish). So a whole drag is one step.
    pub fn write(
        &mut self,
        ui: &mut Ui,
        changes: &[(Target, Option<String>)],
    ) -> Result<(), String> {
        let mut touched = Vec::new();
        if std::mem::take(&mut self.is_amending)
            && let Some(step) = self.done.pop_back()
        {
            touched = self.apply(&step.reversed())?;
        }
        let step = self.plan(changes).and_then(|step| {
            touched.extend(self.apply(&step)?);
            Ok(step)
        });
        let broken = reload(ui, &touched);
        let step = step?;
        if let Err(error) = broken {
            ui.reload(&self.apply(&step.reversed())?);
            return Err(error);
        }
        if !step.0.is_empty() {
            self.done.push_back(step);
            self.done.drain(..self.done.len().saturating_sub(HISTORY));
            self.undone.clear();
            self.is_amending = true;
        }
        Ok(())
    }

    /// Ends a step.
    pub fn finish(&mut self) {
        self.is_amending = false;
    }

    pub fn undo(&mut self, ui: &mut Ui) -> Outcome {
        let step = self.done.pop_back().ok_or("There is nothing to undo.")?.reversed();
        ui.reload(&self.apply(&step)?);
        self.undone.push(step.reversed());
        Ok("Undone.".into())
    }

    pub fn redo(&mut self, ui: &mut Ui) -> Outcome {
        let step = self.undone.pop().ok_or("There is nothing to redo.")?;
        ui.reload(&self.apply(&step)?);
        self.done.push_back(step);
        Ok("Redone.".into())
    }

    pub fn save(&mut self) -> Outcome {
        let paths = self.drafts.paths();
        for path in &paths {
            self.drafts.save(path).map_err(|error| error.to_string())?;
        }
        let names: Vec<_> = paths.iter().map(|path| file_name(path)).collect();
        Ok(format!("Saved {}.", if names.is_empty() { "already".into() } else { names.join(", ") }))
    }

    /// Puts the edits of a file that was changed elsewhere in a file of their own.
    pub fn save_copy(&mut self, ui: &mut Ui) -> Outcome {
        let path = self.drafts.conflict().ok_or("No file was changed elsewhere.")?;
        let copy = self.drafts.save_copy(&path).map_err(|error| error.to_string())?;
        ui.reload(&[path]);
        Ok(format!("Your edits are in {}.", copy.file_name().unwrap_or_default().display()))
    }

    /// Goes back to the files as they are on disk. It is a step, and can be undone.
    pub fn discard(&mut self, ui: &mut Ui) -> Outcome {
        let (paths, mut step) = (self.drafts.paths(), Step::default());
        for path in &paths {
            let before = self.read(path)?;
            self.drafts.discard(path);
            step.0.insert(path.clone(), [before, self.read(path).unwrap_or_default()]);
        }
        self.done.push_back(step);
        self.undone.clear();
        ui.reload(&paths);
        Ok("Discarded. Undo brings the edits back.".into())
    }

    fn read(&self, path: &str) -> Result<Vec<u8>, String> {
        self.drafts.read(path).map(Vec::from).map_err(|error| format!("{path}: {error}"))
    }

    fn plan(&self, changes: &[(Target, Option<String>)]) -> Result<Step, String> {
        let mut step = Step::default();
        for (Target { path, tag, attribute, .. }, value) in changes {
            let now = self.read(path)?;
            let [_, after] = step.0.entry(path.clone()).or_insert_with(|| [now.clone(), now]);
            *after = rewrite::set_attribute(after, *tag, attribute, value.as_deref())
                .map_err(|error| error.to_string())?;
        }
        step.0.retain(|_, [before, after]| before != after);
        Ok(step)
    }

    /// Gives the files that it changed. A step that would bury an edit made elsewhere is refused,
    /// and the history is forgotten with it.
    fn apply(&mut self, step: &Step) -> Result<Vec<String>, String> {
        for (path, [before, _]) in &step.0 {
            if self.read(path)? != *before {
                self.done.clear();
                self.undone.clear();
                let name = file_name(path);
                return Err(format!("{name} was changed elsewhere since, so it is left alone."));
            }
        }
        for (path, [before, after]) in &step.0 {
            self.drafts.replace(path, before, after);
        }
        Ok(step.0.keys().cloned().collect())
    }
}

/// Reloads, and gives the first thing that is wrong then.
pub(super) fn reload(ui: &mut Ui, changed: &[String]) -> Result<(), String> {
    ui.reload(changed);
    let first = ui.reload_error().and_then(|errors| errors.0.first());
    first.map_or(Ok(()), |error| Err(error.message.clone()))
}
