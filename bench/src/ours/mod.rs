//! dotori's side: layout files and the public API, as a game would use them.

mod game;
mod layouts;

use dotori::Renderer;
use dotori::files::Embedded;

pub use self::game::Files as Dotori;
use self::game::{Game, SIZE};
use crate::library::{Library, Screen};
use crate::scene::Scene;
use crate::target::Target;

/// The built-in font. Link-time optimisation makes this and the toolkit's copy one.
const FONT: &[u8] = include_bytes!("../../../fonts/Galmuri11Bitmap-Regular.ttf");

/// Reads the font through, as the peers' font has been before any clock starts.
pub fn read_font() {
    std::hint::black_box(std::hint::black_box(FONT).iter().max());
}

impl Library for Dotori {
    fn name(&self) -> &'static str {
        "dotori"
    }

    fn font_bytes(&self) -> usize {
        FONT.len()
    }

    fn open(&self, scene: Scene) -> Box<dyn Screen> {
        Box::new((Dotori::open(self, scene), Renderer::default()))
    }

    fn notes(&self) -> &'static [&'static str] {
        &["it reads Galmuri11 as a 0.8 MB bitmap strike, which helps its startup and its memory."]
    }
}

impl Screen for (Game, Renderer) {
    fn update(&mut self, frame: u32) {
        self.0.play(frame);
        self.0.ui.paint();
    }

    fn draw(&mut self, frame: u32, target: &mut Target) {
        let (game, renderer) = self;
        game.play(frame);
        let into = dotori::Target::scaled(Some(target.pass()), SIZE, 1);
        renderer.draw(target.gl(), &mut game.ui, into);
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
        let files = Embedded::default().with("scene.xml", self.layout.as_bytes());
        Box::new((Game::new(files, scene), Renderer::default()))
    }

    fn notes(&self) -> &'static [&'static str] {
        &[]
    }
}
