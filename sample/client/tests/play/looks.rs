//! Both themes on every screen: no warnings, nothing in another's way, and a focus that shows.

use std::time::Duration;

use dotori::{InputEvent, Key, Rect, Shortcut};

use crate::headless::{Headless, THEMES, themed};
use crate::{NAME, TO_TOWN, expand, log_in};

const OPEN_ALL: &str = "open ~Town/Shop\nopen ~Town/Talk\nkey i\nkey e\nkey o\nwait 4000";

#[test]
fn both_themes_pass_the_check_on_every_screen() {
    for theme in THEMES {
        for screen in ["login", "character", "town"] {
            let diagnostics = themed(theme).check(&format!("../../ui_layouts/{screen}.xml"));
            assert_eq!(diagnostics.to_string(), "", "{screen} in {theme}");
        }
    }
}

#[test]
fn the_whole_hud_fits_with_nothing_overlapping() {
    for theme in THEMES {
        let mut game = Headless::at_the_title(theme);
        game.play(&(log_in(NAME) + TO_TOWN + OPEN_ALL));
        let sizes = [(800, 540), (800, 600), (960, 540), (1366, 768), (1920, 1080)];
        for ((width, height), language) in
            sizes.iter().flat_map(|size| [(*size, "ko"), (*size, "en")])
        {
            game.ui.set_language(language);
            game.play(&format!("resize {width}x{height}"));
            let ui = &game.ui;
            let town: dotori::Handle = ui.find(&expand("~Town")).unwrap();
            let parts: Vec<_> =
                ui.children(town).iter().map(|c| (ui.path(*c), ui.rect(*c))).collect();
            for (index, (path, rect)) in parts.iter().enumerate() {
                let place = format!("{path} {rect:?}, {theme} in {language} at {width}×{height}");
                assert!(Rect::new(0, 0, width, height).encloses(*rect), "cut off: {place}");
                for (other, its_rect) in &parts[..index] {
                    assert!(rect.intersection(*its_rect).is_empty(), "{other} is under {place}");
                }
            }
        }
    }
}

#[test]
fn every_control_that_tab_reaches_shows_the_focus() {
    for theme in THEMES {
        let mut game = Headless::at_the_title(theme);
        for steps in ["wait 1".to_owned(), log_in(NAME), format!("{TO_TOWN}{OPEN_ALL}")] {
            game.play(&steps);
            let (ui, mut stops) = (&mut game.ui, Vec::new());
            ui.clear_focus();
            loop {
                // No time passes, so only the focus can change the picture.
                ui.advance(Duration::ZERO);
                ui.input(InputEvent::KeyDown(Shortcut::from(Key::Tab).into()));
                ui.input(InputEvent::KeyUp(Key::Tab));
                let Some(stop) = ui.focused().filter(|stop| !stops.contains(stop)) else { break };
                // A row's other slots or swatches look as its first two do.
                let number = ui.path(stop).rsplit('/').next().and_then(|name| name.parse().ok());
                stops.push(stop);
                if number > Some(1_u32) {
                    continue;
                }
                ui.settle();
                game.game.frame(ui).unwrap();
                let picture = ui.picture().unwrap();
                ui.clear_focus();
                let unfocused = ui.picture().unwrap();
                ui.focus(stop);
                let Rect { x, y, width, height } = ui.rect(stop);
                let pixels =
                    (y..y + height).flat_map(|y| (x..x + width).map(move |x| (x as u32, y as u32)));
                let changed =
                    pixels.filter(|&(x, y)| picture.at(x, y) != unfocused.at(x, y)).count();
                assert!(changed >= 20, "{} in {theme}: {changed} pixels", ui.path(stop));
            }
            assert!(stops.len() >= 6, "Tab reached only {}", stops.len());
        }
    }
}
