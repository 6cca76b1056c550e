//! The game on a harness, with a real server and no window.

use std::time::Duration;

use dotori::files::{Bytes, FileError, Files, Folder};
use dotori::{DumpedWidget, Harness, Ui};
use dotori_client::{Game, Settings};
use dotori_server::Server;
use tempfile::TempDir;

use crate::{NAME, TO_TOWN, expand, log_in, server_with};

pub const THEMES: [&str; 2] = ["acorn", "midnight"];

/// The game's files, with the one word of `theme.xml` changed that chooses the theme.
struct Themed(Folder, &'static str);

impl Files for Themed {
    fn read(&self, path: &str) -> Result<Bytes, FileError> {
        let bytes = self.0.read(path)?;
        if !path.ends_with("ui_layouts/theme.xml") {
            return Ok(bytes);
        }
        let text = str::from_utf8(&bytes).unwrap();
        assert!(text.contains("themes/acorn.xml"));
        Ok(text.replace("themes/acorn.xml", &format!("themes/{}.xml", self.1)).into_bytes().into())
    }
}

pub fn themed(theme: &'static str) -> Ui {
    Ui::new(Themed(Folder::new(env!("CARGO_MANIFEST_DIR")), theme))
}

pub struct Headless {
    pub ui: Harness,
    pub game: Game,
    pub server: Option<Server>,
    _data: TempDir,
}

impl Headless {
    /// At the title, in English. The server is given up on after `timeout`.
    pub fn new(mut ui: Ui, timeout: Duration) -> Self {
        let data = TempDir::new().unwrap();
        let server = server_with(data.path(), &[NAME]);
        let connection = server.connect().unwrap().with_timeout(timeout);
        let game = Game::new(&mut ui, connection, Settings::load(data.path().join("client")));
        ui.set_language("en");
        Self { game: game.unwrap(), ui: Harness::new(ui), server: Some(server), _data: data }
    }

    pub fn at_the_title(theme: &'static str) -> Self {
        Self::new(themed(theme), Duration::from_secs(8))
    }

    pub fn in_town() -> Self {
        let mut game = Self::at_the_title("acorn");
        game.play(&(log_in(NAME) + TO_TOWN));
        game
    }

    #[track_caller]
    pub fn play(&mut self, script: &str) {
        let script = expand(script).parse().unwrap();
        self.ui.play(script, |ui| self.game.frame(ui).unwrap()).unwrap();
    }

    #[track_caller]
    pub fn at(&mut self, path: &str) -> DumpedWidget {
        self.ui.dump().widgets.remove(&expand(path)).unwrap_or_else(|| panic!("no `{path}`"))
    }

    #[track_caller]
    pub fn text(&mut self, path: &str) -> String {
        self.at(path).own.text.unwrap()
    }
}
