//! Wipes, as a widget and as the curtain of a change of screen.

use std::collections::HashSet;

use dotori::{Harness, Pattern, Size, Wipe};

use crate::check::*;
use crate::support::{Probe, error_of, open, open_with, png};

const PATTERNS: [&str; 6] = ["squares", "dots", "diamonds", "blinds", "crosses", "sparkles"];
const ORDERS: [&str; 6] = ["inwards", "outwards", "across", "down", "diagonal", "scattered"];

/// A wipe of the default colour, over white.
fn wipe(attributes: &str) -> Harness {
    open(&format!(
        r##"<group anchor="fill" fill="#fff"/><wipe name="W" anchor="fill" {attributes}/>"##
    ))
}

/// A pixel's depth in its square, and its ring.
fn square_at([width, height]: [f64; 2], cells: f64, angle: f64, x: u32, y: u32) -> (f64, f64) {
    let (px, py) = (f64::from(x) + 0.5 - width / 2.0, f64::from(y) + 0.5 - height / 2.0);
    let ((sin, cos), side) = (angle.to_radians().sin_cos(), width.max(height) / cells);
    let u = [px * cos - py * sin, px * sin + py * cos].map(|along| along / side + 0.5);
    let [fx, fy] = u.map(|u| u - u.floor());
    (2.0 * fx.min(1.0 - fx).min(fy).min(1.0 - fy), u[0].floor().abs().max(u[1].floor().abs()))
}

#[test]
fn squares_follow_the_formula_pixel_for_pixel() {
    for (width, height, cells, angle) in [
        (160, 90, 6, 0.0),
        (161, 91, 6, 45.0),
        (70, 150, 9, -20.0),
        (99, 99, 1, 10.0),
        (128, 64, 14, 200.0),
    ] {
        let mut ui = wipe(&format!(r#"cells="{cells}" angle="{angle}""#));
        let (size, cells) = ([width, height].map(f64::from), f64::from(cells));
        let at = |x, y| square_at(size, cells, angle, x, y);
        let last = places(&ui.shot(width, height)).map(|(x, y)| at(x, y).1).fold(0.0, f64::max);
        for progress in [0.13, 0.37, 0.52, 0.77, 0.98] {
            set(&mut ui, "W", "progress", progress);
            let what = format!("{cells} cells at {angle}°, progress {progress}");
            assert_pixels(&what, &ui.shot(width, height), 0.0, |x, y| {
                let (depth, ring) = at(x, y);
                let lead = depth + ring / cells - (1.0 - progress) * (1.0 + last / cells);
                (lead.abs() > 1e-5 && depth > 1e-5).then_some(if lead > 0.0 {
                    BLACK
                } else {
                    WHITE
                })
            });
        }
    }
}

#[test]
fn the_default_wipe_covers_the_known_shares_of_a_wide_screen() {
    for (attributes, shares) in [("", [3.4, 26.0, 78.4]), (r#"angle="45""#, [4.8, 30.5, 79.9])] {
        let mut ui = wipe(attributes);
        for (progress, share) in [0.25, 0.5, 0.75].into_iter().zip(shares) {
            set(&mut ui, "W", "progress", progress);
            let covered = ui.shot(1366, 768).rgba().iter().filter(|pixel| pixel[0] == 0).count();
            let found = covered as f64 * 100.0 / (1366.0 * 768.0);
            assert!((found - share).abs() <= 0.06, "{attributes} at {progress}: {found:.2}%");
        }
    }
}

#[test]
fn every_pattern_and_order_only_grows_from_nothing_to_everything() {
    let (mut ui, mut halfway) = (wipe(r#"cells="7""#), HashSet::new());
    for (pattern, order, angle) in PATTERNS
        .into_iter()
        .flat_map(|p| ORDERS.into_iter().flat_map(move |o| [(p, o, 0), (p, o, 30)]))
    {
        ui.steps(&format!("set W pattern {pattern}\nset W order {order}\nset W angle {angle}"));
        let stages = [0.0, 0.001, 0.25, 0.5, 0.75, 0.999, 1.0].map(|progress| {
            set(&mut ui, "W", "progress", progress);
            ui.shot(64, 48).rgba().iter().map(|pixel| pixel[0] == 0).collect::<Vec<_>>()
        });
        let what = format!("{pattern} {order} at {angle}°");
        let [none, first, quarter, half, most, last, all] =
            stages.each_ref().map(|stage| stage.iter().filter(|covered| **covered).count());
        assert_eq!((none, all), (0, 64 * 48), "{what}");
        assert!(first < 62 && all - last < 62, "{what} jumps at an end: {first}, {last}");
        assert!(0 < quarter && quarter < half && half < most && most < all, "{what} stalls");
        for [earlier, later] in stages.array_windows() {
            assert!(earlier.iter().zip(later).all(|(was, is)| was <= is), "{what} uncovers");
        }
        // Blinds run all the way across, so some of their orders are alike.
        assert!(halfway.insert(stages[3].clone()) || pattern == "blinds", "{what} is not new");
    }
}

#[test]
fn an_order_says_where_the_cover_is_thickest_at_first() {
    let mut ui = wipe(r#"cells="9" progress="0.5""#);
    for (order, early, late) in [
        ("inwards", [0, 0], [4, 4]),
        ("outwards", [4, 4], [0, 0]),
        ("across", [0, 4], [8, 4]),
        ("down", [4, 0], [4, 8]),
        ("diagonal", [0, 0], [8, 8]),
    ] {
        set(&mut ui, "W", "order", order);
        let picture = ui.shot(90, 90);
        let [early, late] = [early, late].map(|cell| {
            places(&picture)
                .filter(|&(x, y)| [x / 10, y / 10] == cell && picture.at(x, y)[0] == 0)
                .count()
        });
        assert!(early > late + 20, "{order}: {early} and {late}");
    }
}

#[test]
fn a_rule_covers_its_darker_pixels_first() {
    let grey = |x: u32, y: u32| (y * 16 + x) as u8;
    let rule = png(16, 16, |x, y| [grey(x, y), grey(x, y), grey(x, y), 255]);
    let body = r##"<wipe name="W" anchor="fill" rule="rule.png" color="#f00"/>"##;
    let mut ui = open_with(body, &[("rule.png", rule)]);
    for progress in [0.0, 0.01, 0.3, 0.75, 0.999, 1.0] {
        set(&mut ui, "W", "progress", progress);
        assert_pixels(&format!("progress {progress}"), &ui.shot(48, 32), 0.0, |x, y| {
            let is_covered = progress == 1.0 || f64::from(grey(x / 3, y / 2)) / 255.0 < progress;
            if is_covered { RED } else { BLACK }
        });
    }
}

#[test]
fn a_wipe_with_a_picture_covers_the_same_pixels_with_it() {
    let place = r#"x="7" y="3" width="48" height="32" progress="0.6""#;
    let shape = open(&format!(r##"<wipe {place} color="#fff"/>"##)).shot(60, 40);
    let picture =
        open_with(&format!(r#"<wipe {place} src="art.png"/>"#), &[art(16, 16)]).shot(60, 40);
    assert!(count(&shape, WHITE) > 300);
    assert_pixels("picture", &picture, 0.0, |x, y| {
        if rgb(shape.at(x, y)) == WHITE { rgb(texel((x - 7) / 3, (y - 3) / 2)) } else { BLACK }
    });
}

#[test]
fn numbers_out_of_range_are_refused() {
    for attribute in [r#"cells="0""#, r#"progress="1.5""#, r#"angle="NaN""#, r#"pattern="square""#]
    {
        assert!(
            error_of(&format!("<wipe {attribute}/>"), &[]).contains("test.xml:1:"),
            "{attribute}"
        );
    }
}

const SCREEN: &str = r##"<group anchor="fill" fill="#fff"/>
    <button name="Go" text="go" hotkey="f1"/><input name="Chat" y="30"/>"##;

/// Plays a script while the game asks for the cover, and says whether it was down at the end.
fn covering(ui: &mut Harness, script: &str) -> bool {
    let mut is_down = false;
    ui.play(script.parse().unwrap(), |ui| is_down = ui.cover().unwrap()).unwrap();
    is_down
}

#[test]
fn the_cover_comes_down_stays_as_long_as_it_is_wanted_and_lifts() {
    let mut ui = open(SCREEN);
    let before = ui.shot(90, 60);
    assert!(!covering(&mut ui, "wait 250"));
    assert!((500..5000).contains(&count(&ui.shot(90, 60), BLACK)));
    for script in ["wait 400", "wait 5000"] {
        assert!(covering(&mut ui, script));
        assert_eq!(count(&ui.shot(90, 60), BLACK), 90 * 60);
    }
    ui.steps("wait 600");
    assert_same("uncovered", &ui.shot(90, 60), &before);
}

#[test]
fn input_is_held_back_until_the_cover_has_lifted() {
    let mut ui = open(SCREEN);
    let input = "keys abc\nclick Go\nkey f1\nclick 300,300\nwheel 1";
    ui.steps("click Chat");
    covering(&mut ui, "wait 20");
    ui.events();
    covering(&mut ui, &format!("{input}\nkey escape\nwait 600\n{input}"));
    ui.steps(input);
    assert_eq!(ui.events(), [""; 0]);
    ui.steps("wait 600\nkeys z\nclick Go");
    assert_eq!(ui.widget("Chat").own.text.as_deref(), Some("z"));
}

#[test]
fn a_screen_swapped_under_the_cover_stays_hidden_through_a_long_load() {
    let next =
        r##"<layout><group anchor="fill" fill="#f00"/><popup visible="true" width="9"/></layout>"##;
    let mut ui = open_with(SCREEN, &[("next.xml", next.into())]);
    ui.resize(Size::new(90, 60));
    assert!(covering(&mut ui, "wait 700"));
    let old = ui.at("Go");
    ui.close_layout(old);
    ui.open_layout("next.xml").unwrap();
    pass(&mut ui, 3000);
    assert_eq!(count(&ui.shot(90, 60), BLACK), 90 * 60);
    pass(&mut ui, 3000);
    assert!(count(&ui.shot(90, 60), BLACK) > 2700, "the stall skipped the uncovering");
    ui.steps("wait 600");
    assert_eq!(count(&ui.shot(90, 60), BLACK), 0);
}

#[test]
fn the_game_can_choose_the_covers_pattern() {
    let mut ui = open(r##"<group anchor="fill" fill="#fff"/>"##);
    let blinds = Wipe { pattern: Pattern::Blinds, ..Wipe::default() };
    ui.play("wait 250".parse().unwrap(), |ui| assert!(!ui.cover_with(&blinds).unwrap())).unwrap();
    let picture = ui.shot(90, 60);
    assert!((500..5000).contains(&count(&picture, BLACK)));
    assert_pixels("blinds", &picture, 0.0, |_, y| rgb(picture.at(0, y)));
}
