//! The title screen: sign up, and log in.

use dotori::Error;
use dotori::prelude::*;
use dotori_server::Failure;

use crate::context::Context;
use crate::failures::explain;
use crate::settings::Settings;

#[derive(Bind)]
#[bind(layout = "../../ui_layouts/login.xml", root = "Canvas/UICanvas/TitleBg")]
pub struct Login {
    #[bind("IDInput")]
    id: Handle<Input>,
    #[bind("PWInput")]
    password: Handle<Input>,
    #[bind("Remember")]
    remember: Handle<Checkbox>,
    #[bind("CapsLock")]
    caps_lock: Handle<Label>,
    #[bind("LoginBtn")]
    log_in: Handle<Button>,
    #[bind("SignUpBtn")]
    sign_up: Handle<Button>,
    #[bind("Waiting/Cancel")]
    cancel: Handle<Button>,
    #[bind("../Language")]
    language: Handle<Button>,
    #[bind("../Notice")]
    notice: Handle<Popup>,
    #[bind("../Notice/Message")]
    message: Handle<Label>,
}

impl Login {
    pub fn open(ui: &mut Ui, settings: &Settings) -> Result<Self, Error> {
        let login: Self = ui.open()?;
        if let Some(id) = &settings.remembered_id {
            ui.edit(login.id).set_text(id);
            ui.edit(login.remember).set_checked(true);
        }
        ui.focus(if settings.remembered_id.is_some() { login.password } else { login.id });
        Ok(login)
    }

    pub fn frame(
        &self,
        ui: &mut Ui,
        Context { server, settings, .. }: &mut Context,
    ) -> Result<(), Error> {
        let (id, password) = (ui[self.id].text().trim(), ui[self.password].text());
        if ui.clicked(self.log_in) {
            server.log_in(id, password);
        } else if ui.clicked(self.sign_up) {
            server.sign_up(id, password);
        }
        if ui.clicked(self.log_in) || ui.toggled(self.remember).is_some() {
            let kept =
                Some(id.to_owned()).filter(|id| ui[self.remember].is_checked() && !id.is_empty());
            settings.change(|settings| settings.remembered_id = kept);
        }
        if ui.clicked(self.cancel) {
            server.cancel();
        }
        if ui.clicked(self.cancel) || ui.submitted(self.id).is_some() {
            ui.focus(self.password);
        }
        if ui.clicked(self.language) {
            ui.set_language(if ui.language() == "ko" { "en" } else { "ko" });
            settings.change(|settings| settings.language = Some(ui.language().to_owned()));
        }
        let needs_hint = ui.caps_lock() && ui.focused() == Some(self.password.any());
        ui.edit(self.caps_lock).set_visible(needs_hint);
        ui.set_state(self.id, "waiting", server.is_waiting() || server.is_logged_in())
    }

    pub fn welcome(&self, ui: &mut Ui) {
        let name = ui[self.id].text().trim().to_owned();
        self.tell(ui, Text::message("signed-up").arg("name", name), self.password);
    }

    pub fn refuse(&self, ui: &mut Ui, failure: Failure) {
        let is_the_id = matches!(failure, Failure::BadName | Failure::NameTaken)
            || ui[self.id].text().is_empty();
        self.tell(ui, explain(failure), if is_the_id { self.id } else { self.password });
    }

    /// Opens the notice. When it closes, `field` has the focus and typing replaces its text.
    fn tell(&self, ui: &mut Ui, message: Text, field: Handle<Input>) {
        ui.edit(self.message).set_text(message);
        ui.edit(self.notice).open();
        ui.edit(field).select_all();
        ui.focus(field);
    }
}
