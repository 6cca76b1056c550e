//! The sample game, tested as it is played: in a real window, and without one on a harness.

mod desktop;
mod headless;

mod command;
mod keeping;
mod looks;
mod messages;
mod network;
mod random;
mod title;
mod town;
mod typing;

use std::path::Path;

use dotori_server::{Limits, Server};

/// The account that tests log in to.
const NAME: &str = "darami";
const PASSWORD: &str = "acorns-1004";

/// Starts a server on a free port of loopback, with these accounts.
fn server_with(data: &Path, names: &[&str]) -> Server {
    names.iter().for_each(|name| dotori_server::add_user(data, name, PASSWORD).unwrap());
    Server::start(([127, 0, 0, 1], 0).into(), data, Limits::default()).unwrap()
}

/// Writes out `~Name`, which stands for `Canvas/UICanvas/Name`.
fn expand(text: &str) -> String {
    text.replace('~', "Canvas/UICanvas/")
}

/// The steps from the title to the character screen.
fn log_in(name: &str) -> String {
    format!(
        "click ~TitleBg/IDInput\nkey ctrl+a\nkeys {name}\nkey tab\nkeys {PASSWORD}\nkey enter
        wait-for ~Character\nwait-gone Curtain\n"
    )
}

/// The steps from the character screen to the town.
const TO_TOWN: &str = "click ~Character/Start\nwait-for ~Town\nwait-gone Curtain\n";
