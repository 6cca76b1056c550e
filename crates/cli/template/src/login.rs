//! The login screen.

use dotori::prelude::*;

#[derive(Bind)]
#[bind(layout = "ui_layouts/login.xml", init = Self::ready)]
pub struct Login {
    #[bind("Login/Id")]
    id: Handle<Input>,
    #[bind("Login/Password")]
    password: Handle<Input>,
    #[bind("Login/Enter")]
    enter: Handle<Button>,
    #[bind("Notice")]
    notice: Handle<Popup>,
    #[bind("Notice/Message")]
    message: Handle<Label>,
}

impl Login {
    fn ready(&mut self, ui: &mut Ui) {
        ui.focus(self.id);
    }

    pub fn update(&self, ui: &mut Ui) {
        if ui.clicked(self.enter) {
            let (id, password) = (ui[self.id].text(), ui[self.password].text());
            let message = if id.is_empty() || password.is_empty() {
                "아이디와 비밀번호를 입력하세요.".to_owned()
            } else {
                format!("{id}님, 어서 오세요!")
            };
            ui.edit(self.message).set_text(message);
            ui.edit(self.notice).open();
        }
    }
}
