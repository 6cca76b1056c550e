//! What the screens share, and where each can send the player.

use dotori_server::{Connection, Failure, Look};

use crate::settings::Settings;

/// What every screen can use.
pub struct Context {
    pub server: Connection,
    pub settings: Settings,
    pub name: String,
    pub look: Look,
}

/// The screen to go to.
#[derive(Clone, Copy)]
pub enum Next {
    /// With why the session ended, unless the player ended it.
    Login(Option<Failure>),
    Character,
    Town,
}
