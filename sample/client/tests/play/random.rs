//! Seeded random input, edits, removals and resizes, thrown at the town.

use dotori::Handle;
use fastrand::Rng;

use crate::headless::Headless;

const KEYS: [&str; 18] = [
    "enter",
    "tab",
    "shift+tab",
    "escape",
    "space",
    "backspace",
    "left",
    "right",
    "up",
    "down",
    "hangul",
    "ctrl+a",
    "i",
    "e",
    "o",
    "1",
    "3",
    "4",
];
const EDITS: [(&str, &[&str]); 16] = [
    ("width", &["0", "37", "300", "50%", "auto"]),
    ("height", &["0", "21", "200", "50%", "auto"]),
    ("x", &["-40", "0", "90"]),
    ("y", &["-40", "0", "90"]),
    ("anchor", &["center", "top-left", "bottom-right", "fill"]),
    ("flow", &["free", "row", "column", "grid"]),
    ("padding", &["0", "9"]),
    ("margin", &["0", "5"]),
    ("gap", &["0", "7"]),
    ("grow", &["0", "1"]),
    ("visible", &["true", "false"]),
    ("enabled", &["true", "false"]),
    ("clip", &["true", "false"]),
    ("opacity", &["0", "0.5", "1"]),
    ("color", &["#f00", "#fff"]),
    ("text", &["", "묭", "도토리 마을에 어서 오세요, and stay a good long while"]),
];

/// Edits or removes a widget at once, or gives steps to play.
fn meddle(game: &mut Headless, random: &mut Rng) -> String {
    let ui = &mut game.ui;
    let mut widgets: Vec<Handle> = vec![ui.find("Canvas").unwrap()];
    let mut visited = 0;
    while let Some(&widget) = widgets.get(visited) {
        widgets.extend(ui.children(widget).iter().filter(|child| ui.is_visible(**child)));
        visited += 1;
    }
    // The first few are the screen's frame, without which there is nothing to test.
    let mut pick = || widgets[random.usize(4.min(widgets.len() - 1)..widgets.len())];
    let (widget, other) = (pick(), pick());
    let [here, there] =
        [widget, other].map(|w| ui.rect(w).center()).map(|p| format!("{},{}", p.x, p.y));
    match random.u8(..20) {
        0..3 => format!("click {here}"),
        3 => format!("click {here}\nclick {here}"),
        4 => format!("click {here} right"),
        5..7 => format!("down {here}\nmove {there}\nup {there}"),
        7 => format!("move {here}\nwheel {}", random.i8(-3..4)),
        8..11 => format!("key {}", random.choice(KEYS).unwrap()),
        11 => "keys dkssud".into(),
        12 => format!("move {here}\nwait {}", random.u32(..800)),
        13 => format!("resize {}x{}", random.u32(200..820), random.u32(200..640)),
        14 => {
            ui.set_language(random.choice(["ko", "en"]).unwrap());
            "# another language\nwait 1".into()
        }
        15 => {
            let note = format!("# removed a {} at {}\nwait 1", ui.tag(widget), ui.path(widget));
            ui.remove(widget);
            note
        }
        _ => {
            let (attribute, values) = random.choice(EDITS).unwrap();
            let value = random.choice(values).unwrap();
            // Not every widget has every attribute.
            let outcome = ui.set(widget, attribute, value).is_ok();
            let (tag, path) = (ui.tag(widget), ui.path(widget));
            format!("# {attribute}={value:?} on a {tag} at {path}: {outcome}\nwait 1")
        }
    }
}

#[test]
fn the_town_never_panics_and_always_looks_as_it_would_from_scratch() {
    for seed in 0..4 {
        let (mut game, mut random) = (Headless::in_town(), Rng::with_seed(seed));
        fastrand::seed(seed);
        game.play("open ~Town/Shop\nopen ~Town/Talk\nkey i\nkey e\nkey o");
        for turn in 0..40 {
            for _ in 0..random.u8(1..4) {
                let steps = meddle(&mut game, &mut random);
                println!("seed {seed}, turn {turn}: {steps:?}");
                // The game may report a widget of its own that has gone, but must not panic.
                game.ui.play(steps.parse().unwrap(), |ui| drop(game.game.frame(ui))).unwrap();
            }
            let (kept, places) = (game.ui.picture().unwrap(), game.ui.dump().widgets);
            game.ui.forget_caches();
            let fresh = game.ui.picture().unwrap();
            for (path, widget) in game.ui.dump().widgets.iter().filter(|(_, widget)| widget.visible)
            {
                assert_eq!(places.get(path), Some(widget), "{path}");
            }
            if kept.rgba().as_flattened() != fresh.rgba().as_flattened() {
                let folder = env!("CARGO_TARGET_TMPDIR");
                std::fs::write(format!("{folder}/kept.png"), kept.to_png()).unwrap();
                std::fs::write(format!("{folder}/fresh.png"), fresh.to_png()).unwrap();
                panic!("kept.png and fresh.png in {folder} differ");
            }
        }
    }
}
