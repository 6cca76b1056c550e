//! The game's tests. They need no window.

use std::error::Error;

use dotori::Harness;
use dotori::prelude::*;

use crate::login::Login;
use crate::new_ui;

#[test]
fn the_layout_has_no_errors_or_warnings() {
    let found = new_ui().check("ui_layouts/login.xml").to_string();
    assert!(found.is_empty(), "{found}");
}

#[test]
fn logging_in_greets_the_player() -> Result<(), Box<dyn Error>> {
    let mut harness = Harness::new(new_ui());
    let login: Login = harness.open()?;
    let script = "
        key hangul
        keys ekfkawnl
        key tab
        keys acorns
        click Login/Enter
        wait-for Notice
    ";
    harness.play(script.parse()?, |ui| login.update(ui))?;

    let message: Handle<Label> = harness.find("Notice/Message")?;
    assert_eq!(harness[message].text(), "다람쥐님, 어서 오세요!");
    Ok(())
}
