//! Shows dotori's effects and widgets: `cargo run --release --example gallery`.
//!
//! A page is a component in `layouts/`, and a struct here that is bound to it. The buttons that
//! switch pages need no code: each enters a state of `layouts/gallery.xml`.

mod blur;
mod dye;
mod knob;
mod light;
mod popups;
mod tweens;
mod widgets;
mod wipes;

use std::error::Error;
use std::process::exit;

use dotori::Script;
use dotori::prelude::*;
use macroquad::prelude::{BLACK, Conf, clear_background, next_frame};

#[derive(Bind)]
#[bind(layout = "examples/gallery/layouts/gallery.xml", root = "Gallery", init = Self::ready)]
struct Gallery {
    #[bind("Tabs/Blur")]
    first_tab: Handle<Button>,
    #[bind("Blur")]
    blur: blur::Page,
    #[bind("Wipes")]
    wipes: wipes::Page,
    #[bind("Dye")]
    dye: dye::Page,
    #[bind("Light")]
    light: light::Page,
    #[bind("Tweens")]
    tweens: tweens::Page,
    #[bind("Popups")]
    popups: popups::Page,
    #[bind("Widgets")]
    widgets: widgets::Page,
}

impl Gallery {
    fn ready(&mut self, ui: &mut Ui) {
        ui.activate(self.first_tab);
    }

    fn update(&mut self, ui: &mut Ui, host: &mut Host) -> Result<(), dotori::Error> {
        self.blur.update(ui);
        self.wipes.update(ui)?;
        self.dye.update(ui);
        self.light.update(ui);
        self.tweens.update(ui);
        self.popups.update(ui)?;
        self.widgets.update(ui, host)
    }
}

async fn run(script: Option<Script>) -> Result<(), Box<dyn Error>> {
    let mut ui = Ui::new(dotori::files!("examples/gallery/layouts", "assets"));
    let mut gallery: Gallery = ui.open()?;
    ui.set_language("en");
    let mut host = Host::new();
    host.limit_frame_rate(60);
    if let Some(script) = script {
        host.play(script);
    }
    loop {
        host.feed(&mut ui);
        gallery.update(&mut ui, &mut host)?;
        clear_background(BLACK);
        host.draw(&mut ui);
        if let Some(outcome) = host.script_outcome() {
            return Ok(outcome?);
        }
        next_frame().await;
    }
}

fn main() {
    let script = match &std::env::args_os().skip(1).collect::<Vec<_>>()[..] {
        [] => None,
        [flag, path] if flag == "--play" => {
            Some(Script::read(path.as_ref()).unwrap_or_else(|error| fail(1, error)))
        }
        _ => fail(2, "usage: gallery [--play SCRIPT]"),
    };
    if !Host::has_display() {
        fail(1, "there is no display to open a window on; try `xvfb-run -a` with --play");
    }
    let conf = Conf {
        window_title: "dotori gallery".into(),
        window_width: 1280,
        window_height: 720,
        ..Conf::default()
    };
    macroquad::Window::from_config(conf, async {
        run(script).await.unwrap_or_else(|error| fail(1, error));
    });
}

fn fail(status: i32, message: impl std::fmt::Display) -> ! {
    eprintln!("{message}");
    exit(status)
}
