//! Which screen is showing, and what the server's news does to it.

use std::time::{Duration, Instant};

use dotori::prelude::*;
use dotori::{Error, Size};
use dotori_server::{Connection, Event, Look};

use crate::character::Character;
use crate::context::{Context, Next};
use crate::failures::explain;
use crate::login::Login;
use crate::settings::Settings;
use crate::town::Town;

/// The least room that the screens need, in UI pixels.
const SMALLEST_SCREEN: Size = Size::new(800, 540);

/// The whole game, apart from its window.
pub struct Game {
    scene: Scene,
    /// Where the game is going, while the wipe covers the screen.
    next: Option<Next>,
    context: Context,
    /// The last look that the server has yet to confirm.
    unsaved: Option<Look>,
}

enum Scene {
    Login(Login),
    Character(Character),
    Town(Box<Town>),
}

impl Game {
    /// Opens the login screen.
    pub fn new(ui: &mut Ui, server: Connection, settings: Settings) -> Result<Self, Error> {
        if let Err(error) = ui.remember_windows(settings.windows_file()) {
            eprintln!("{error}");
        }
        ui.set_language(settings.language.as_deref().unwrap_or("ko"));
        let scene = Scene::Login(Login::open(ui, &settings)?);
        let context = Context { server, settings, name: String::new(), look: Look::default() };
        Ok(Self { scene, next: None, context, unsaved: None })
    }

    /// Does one frame of the game.
    pub fn frame(&mut self, ui: &mut Ui) -> Result<(), Error> {
        while let Some(event) = self.context.server.poll() {
            self.hear(event, ui)?;
        }
        let look = self.context.look;
        let wanted = match &mut self.scene {
            Scene::Login(login) => {
                login.frame(ui, &mut self.context)?;
                None
            }
            Scene::Character(character) => character.frame(ui, &mut self.context)?,
            Scene::Town(town) => town.frame(ui, &mut self.context)?,
        };
        if self.context.look != look {
            self.save_look();
        }
        self.next = self.next.or(wanted);
        if let Some(next) = self.next
            && ui.cover()?
        {
            self.next = None;
            self.go(next, ui)?;
        }
        if let Some(error) = ui.take_places_error() {
            eprintln!("{error}");
        }
        Ok(())
    }

    pub(crate) fn town(&self) -> Option<&Town> {
        if let Scene::Town(town) = &self.scene { Some(town) } else { None }
    }

    /// The scale that the player chose, or as much of it as a window of this size has room for.
    pub fn scale(&self, window: Size, automatic: u32) -> u32 {
        let fits =
            (window.width / SMALLEST_SCREEN.width).min(window.height / SMALLEST_SCREEN.height);
        self.context.settings.scale.unwrap_or(automatic).min(fits as u32).max(1)
    }

    /// Gives the server a moment to confirm the last change of look.
    pub fn finish(&mut self) {
        let deadline = Instant::now() + Duration::from_secs(2);
        while self.unsaved.is_some()
            && self.context.server.is_logged_in()
            && Instant::now() < deadline
        {
            match self.context.server.poll() {
                Some(Event::LookSaved(look)) => self.confirm_look(look),
                Some(_) => {}
                None => std::thread::sleep(Duration::from_millis(5)),
            }
        }
    }

    fn save_look(&mut self) {
        self.unsaved = Some(self.context.look);
        self.context.server.save_look(self.context.look);
    }

    fn confirm_look(&mut self, saved: Look) {
        self.unsaved.take_if(|unsaved| *unsaved == saved);
    }

    fn hear(&mut self, event: Event, ui: &mut Ui) -> Result<(), Error> {
        match (event, &mut self.scene) {
            (Event::SignedUp, Scene::Login(login)) => login.welcome(ui),
            (Event::Failed(failure), Scene::Login(login)) => login.refuse(ui, failure),
            (Event::Failed(failure), _) => ui.toast(explain(failure)),
            (Event::LoggedIn { name, look }, _) => {
                (self.context.name, self.context.look) = (name, look);
                self.next = Some(Next::Character);
            }
            (Event::LookSaved(look), _) => self.confirm_look(look),
            (Event::Chat(line), Scene::Town(town)) => town.hear(ui, &line, &self.context.name)?,
            (Event::Reconnecting { attempt: 1 }, _) => ui.toast(Text::message("reconnecting")),
            (Event::Reconnected, _) => {
                ui.toast(Text::message("reconnected"));
                if self.unsaved.is_some() {
                    self.save_look();
                }
            }
            (Event::Disconnected(failure), _) => self.next = Some(Next::Login(Some(failure))),
            (Event::SignedUp | Event::Chat(_) | Event::Reconnecting { .. }, _) => {}
        }
        Ok(())
    }

    fn go(&mut self, next: Next, ui: &mut Ui) -> Result<(), Error> {
        let scene = match next {
            Next::Login(_) => Scene::Login(Login::open(ui, &self.context.settings)?),
            Next::Character => Scene::Character(Character::open(ui, &self.context)?),
            Next::Town => Scene::Town(Box::new(Town::open(ui, &self.context)?)),
        };
        match std::mem::replace(&mut self.scene, scene) {
            Scene::Login(login) => ui.close(login),
            Scene::Character(character) => ui.close(character),
            Scene::Town(town) => ui.close(*town),
        }
        if let (Next::Login(failure), Scene::Login(login)) = (next, &self.scene) {
            self.context.server.log_out();
            if let Some(failure) = failure {
                login.refuse(ui, failure);
            }
        }
        Ok(())
    }
}
