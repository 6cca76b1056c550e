//! dotori's side: layout files and the public API, as a game would use them.

mod layouts;

use std::time::Duration;

use dotori::files::Embedded;
use dotori::prelude::*;
use dotori::{Point, Renderer, Size};

use crate::library::{Library, Screen};
use crate::scene::{BACKLOG, SCREEN, Scene, message};
use crate::target::Target;

const FRAME: Duration = Duration::from_micros(16_667);
const SIZE: Size = Size::new(SCREEN[0], SCREEN[1]);
const SCENES: [Scene; 6] =
    [Scene::Login, Scene::Idle, Scene::Busy, Scene::Drag, Scene::Reflow, Scene::Chat];

/// Holds the bytes of every file, as a game's executable does.
pub struct Dotori {
    layouts: [&'static [u8]; SCENES.len()],
    icons: [&'static [u8]; 2],
}

impl Dotori {
    pub fn new() -> Self {
        Self {
            layouts: SCENES.map(|scene| layouts::layout(scene).leak().as_bytes()),
            icons: layouts::icon_sheet().map(|file| &*file.leak()),
        }
    }

    fn ui(&self, scene: Scene) -> Ui {
        let layout = self.layouts
            [SCENES.iter().position(|known| *known == scene).expect("every scene is listed")];
        let files = Embedded::default()
            .with("scene.xml", layout)
            .with("icons.png", self.icons[0])
            .with("icons.json", self.icons[1]);
        let mut ui = Ui::new(files);
        ui.resize(SIZE);
        ui.open_layout("scene.xml").expect("the scene's layout is right");
        ui
    }
}

impl Library for Dotori {
    fn name(&self) -> &'static str {
        "dotori"
    }

    fn font_bytes(&self) -> usize {
        include_bytes!("../../../fonts/Galmuri11Bitmap-Regular.ttf").len()
    }

    fn open(&self, scene: Scene) -> Box<dyn Screen> {
        let mut screen = Playing::new(self.ui(scene), scene);
        let ui = &mut screen.ui;
        match scene {
            Scene::Busy | Scene::Reflow => {
                screen.numbers =
                    (0..).map_while(|index| ui.find(&format!("*/Number{index}")).ok()).collect();
                screen.gauges =
                    (0..).map_while(|index| ui.find(&format!("*/Gauge{index}")).ok()).collect();
                assert_eq!(screen.numbers.len() + screen.gauges.len(), 50);
            }
            Scene::Drag => screen.dragged = ui.find("Window0").expect("the HUD has windows"),
            Scene::Chat => {
                screen.chat = ui.find("Window0/Chat").expect("the scene has a chat");
                (0..BACKLOG).for_each(|index| ui.edit(screen.chat).push("general", message(index)));
            }
            Scene::Login | Scene::Idle => {}
        }
        Box::new(screen)
    }

    fn notes(&self) -> &'static [&'static str] {
        &["it reads Galmuri11 as a 0.8 MB bitmap strike, which helps its startup and its memory."]
    }
}

struct Playing {
    ui: Ui,
    renderer: Renderer,
    scene: Scene,
    numbers: Vec<Handle<Label>>,
    gauges: Vec<Handle<Gauge>>,
    dragged: Handle<Panel>,
    chat: Handle<Chat>,
}

impl Playing {
    fn new(ui: Ui, scene: Scene) -> Self {
        let (renderer, numbers, gauges, dragged, chat) = Default::default();
        Self { ui, renderer, scene, numbers, gauges, dragged, chat }
    }

    /// The time passing, and the game's edits.
    fn play(&mut self, frame: u32) {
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

impl Screen for Playing {
    fn update(&mut self, frame: u32) {
        self.play(frame);
        self.ui.paint();
    }

    fn draw(&mut self, frame: u32, target: &mut Target) {
        self.play(frame);
        let into = dotori::Target::scaled(Some(target.pass()), SIZE, 1);
        self.renderer.draw(target.gl(), &mut self.ui, into);
    }
}

/// A blur of σ 7 and nothing else.
pub struct Blur {
    name: &'static str,
    layout: &'static str,
}

impl Blur {
    pub const POPUP: Self = Self {
        name: "dotori",
        layout: r#"<layout><group anchor="center" width="400" height="300" radius="6" blur="7"/></layout>"#,
    };
    pub const WHOLE_SCREEN: Self = Self {
        name: "whole screen",
        layout: r#"<layout><group anchor="fill" blur="7"/></layout>"#,
    };
}

impl Library for Blur {
    fn name(&self) -> &'static str {
        self.name
    }

    fn font_bytes(&self) -> usize {
        0
    }

    fn open(&self, scene: Scene) -> Box<dyn Screen> {
        let mut ui = Ui::new(Embedded::default().with("blur.xml", self.layout.as_bytes()));
        ui.resize(SIZE);
        ui.open_layout("blur.xml").expect("the layout is right");
        Box::new(Playing::new(ui, scene))
    }

    fn notes(&self) -> &'static [&'static str] {
        &[]
    }
}
