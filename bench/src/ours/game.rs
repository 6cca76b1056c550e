//! Plays a scene through the public API, as a game would.

use std::time::Duration;

use dotori::files::Embedded;
use dotori::prelude::*;
use dotori::{Point, Size};

use super::layouts;
use crate::scene::{BACKLOG, SCREEN, Scene, message};

pub const SIZE: Size = Size::new(SCREEN[0], SCREEN[1]);
const FRAME: Duration = Duration::from_micros(16_667);
const SCENES: [Scene; 6] =
    [Scene::Login, Scene::Idle, Scene::Busy, Scene::Drag, Scene::Reflow, Scene::Chat];

/// Holds the bytes of every file, as a game's executable does.
pub struct Files {
    layouts: [&'static [u8]; SCENES.len()],
    icons: [&'static [u8]; 2],
}

impl Files {
    pub fn new() -> Self {
        Self {
            layouts: SCENES.map(|scene| layouts::layout(scene).leak().as_bytes()),
            icons: layouts::icon_sheet().map(|file| &*file.leak()),
        }
    }

    pub fn open(&self, scene: Scene) -> Game {
        let index = SCENES.iter().position(|known| *known == scene).expect("every scene is listed");
        let mut files = Embedded::default().with("scene.xml", self.layouts[index]);
        if scene.has_icons() {
            files = files.with("icons.png", self.icons[0]).with("icons.json", self.icons[1]);
        }
        Game::new(files, scene)
    }
}

pub struct Game {
    pub ui: Ui,
    scene: Scene,
    numbers: Vec<Handle<Label>>,
    gauges: Vec<Handle<Gauge>>,
    dragged: Handle<Panel>,
    chat: Handle<Chat>,
}

impl Game {
    /// Opens `scene.xml`.
    pub fn new(files: Embedded, scene: Scene) -> Self {
        let mut ui = Ui::new(files);
        ui.resize(SIZE);
        ui.open_layout("scene.xml").expect("the scene's layout is right");
        let (mut numbers, mut gauges, mut dragged, mut chat): (Vec<_>, Vec<_>, _, _) =
            Default::default();
        match scene {
            Scene::Busy | Scene::Reflow => {
                numbers.extend((0..).map_while(|index| ui.find(&format!("*/Number{index}")).ok()));
                gauges.extend((0..).map_while(|index| ui.find(&format!("*/Gauge{index}")).ok()));
                assert_eq!(numbers.len() + gauges.len(), 50);
            }
            Scene::Drag => dragged = ui.find("Window0").expect("the HUD has windows"),
            Scene::Chat => {
                chat = ui.find::<Chat>("Window0/Chat").expect("the scene has a chat");
                (0..BACKLOG).for_each(|index| ui.edit(chat).push("general", message(index)));
            }
            Scene::Login | Scene::Idle => {}
        }
        Self { ui, scene, numbers, gauges, dragged, chat }
    }

    /// The time passing, and the game's edits.
    pub fn play(&mut self, frame: u32) {
        let Self { ui, scene, .. } = self;
        ui.advance(FRAME);
        for (number, index) in self.numbers.iter().zip(0..) {
            ui.edit(*number).set_text(format_args!("{}", scene.number(index, frame)));
        }
        for (gauge, index) in self.gauges.iter().zip(0..) {
            ui.edit(*gauge).set_amount(scene.gauge(index, frame), 100);
        }
        match scene {
            Scene::Drag => {
                let rect = scene.window_rect(0, frame);
                ui.edit(self.dragged).set_position(Point::new(rect.x, rect.y));
            }
            Scene::Chat => ui.edit(self.chat).push("general", message(BACKLOG + frame)),
            _ => {}
        }
    }
}
