//! Alert, confirm and prompt, on components that a theme can replace.

use crate::error::Error;
use crate::text::IntoText;
use crate::tree::Handle;
use crate::ui::Ui;
use crate::ui::bind::Field;
use crate::widgets::{Button, Input, Label};

/// A question that was put to the player. Ask [`Ui::answer`] for the answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Dialog(Handle);

/// How the player closed a [`Dialog`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// With its `Ok` button, and this text in a prompt's field.
    Accepted(String),
    /// In any other way.
    Cancelled,
}

#[derive(Default)]
pub(super) struct Dialogs {
    open: Vec<Open>,
    answers: Vec<(Dialog, Answer)>,
    /// Those that came after the game had its turn, and so are told in the next frame.
    late: Vec<(Dialog, Answer)>,
}

struct Open {
    popup: Handle,
    ok: Handle<Button>,
    cancel: Handle<Button>,
    field: Handle<Input>,
    is_answered: bool,
}

impl Dialogs {
    pub fn start_frame(&mut self) {
        self.answers.clear();
        self.answers.append(&mut self.late);
    }
}

impl Dialog {
    /// Its popup, to find more widgets in or to close it by.
    pub fn popup(self) -> Handle {
        self.0
    }
}

impl Ui {
    /// Tells the player something, in the component `Alert`.
    pub fn alert(&mut self, message: impl IntoText) -> Result<Dialog, Error> {
        self.ask("Alert", message)
    }

    /// Asks yes or no, in the component `Confirm`.
    pub fn confirm(&mut self, message: impl IntoText) -> Result<Dialog, Error> {
        self.ask("Confirm", message)
    }

    /// Asks for a line of text, in the component `Prompt`.
    pub fn prompt(&mut self, message: impl IntoText) -> Result<Dialog, Error> {
        self.ask("Prompt", message)
    }

    /// Asks in any component that has a label `Message` and a button `Ok`, and perhaps a button
    /// `Cancel` and an input `Field`.
    pub fn ask(&mut self, component: &str, message: impl IntoText) -> Result<Dialog, Error> {
        let popup = self.summon_with_message(component, None, message)?;
        let ok = self.find_from(popup, "**/Ok").inspect_err(|_| self.close_layout(popup))?;
        let cancel = Option::find(self, popup, "**/Cancel").ok().flatten().unwrap_or_default();
        let field = Option::find(self, popup, "**/Field").ok().flatten().unwrap_or_default();
        self.dialogs.open.push(Open { popup, ok, cancel, field, is_answered: false });
        Ok(Dialog(popup))
    }

    /// How the player closed a dialog, in the frame that they did.
    pub fn answer(&self, dialog: Dialog) -> Option<&Answer> {
        self.dialogs.answers.iter().find(|(asked, _)| *asked == dialog).map(|(_, answer)| answer)
    }

    /// Whether the player accepted a dialog in this frame.
    pub fn accepted(&self, dialog: Dialog) -> bool {
        matches!(self.answer(dialog), Some(Answer::Accepted(_)))
    }

    pub(super) fn summon_with_message(
        &mut self,
        component: &str,
        near: Option<Handle>,
        message: impl IntoText,
    ) -> Result<Handle, Error> {
        let popup = self.summon(component, near)?;
        let label = self
            .find_from::<Label>(popup, "**/Message")
            .inspect_err(|_| self.close_layout(popup))?;
        self.edit(label).set_text(message);
        Ok(popup)
    }

    pub(super) fn collect_late_answers(&mut self) {
        let told = self.dialogs.answers.len();
        self.collect_answers();
        self.dialogs.late.extend(self.dialogs.answers.drain(told..));
    }

    pub(super) fn collect_answers(&mut self) {
        if self.dialogs.open.is_empty() {
            return;
        }
        let mut open = std::mem::take(&mut self.dialogs.open);
        open.retain_mut(|dialog| {
            let answer = match self.clicked(dialog.ok) {
                true => Some(Answer::Accepted(self[dialog.field].text().to_owned())),
                false => (self.clicked(dialog.cancel) || !self.is_open(dialog.popup))
                    .then_some(Answer::Cancelled),
            };
            if let Some(answer) = answer.filter(|_| !dialog.is_answered) {
                dialog.is_answered = true;
                self.dialogs.answers.push((Dialog(dialog.popup), answer));
                self.edit(dialog.popup).close();
                return true;
            }
            !self.dismiss_if_closed(dialog.popup)
        });
        self.dialogs.open = open;
    }
}
