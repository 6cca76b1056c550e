//! The atlas: what a new glyph costs, and how large it grows.

use dotori::{Harness, Label, Size};

use crate::ink::{Showing, assert_same, file, label};
use crate::support::{Probe, open_with};

const PAGE: usize = 16 << 20;

fn uploaded(ui: &mut Harness, text: &str) -> usize {
    ui.show(text);
    ui.offscreen().unwrap().0.stats().texture_bytes
}

#[test]
fn a_new_syllable_uploads_only_its_own_pixels() {
    let mut ui = label("");
    ui.show("가나다");
    let bytes = uploaded(&mut ui, "가나다묭");
    assert!((9 * 9 * 4..=14 * 14 * 4).contains(&bytes), "{bytes} bytes");
    assert_eq!(uploaded(&mut ui, "묭다나가"), 0);
}

/// The syllables, 480 at a time.
fn pages() -> Vec<String> {
    Vec::from_iter('가'..='힣').chunks(480).map(String::from_iter).collect()
}

#[test]
fn every_syllable_of_the_built_in_font_fits_in_one_page() {
    let mut ui = label(r#"wrap="char" width="400""#);
    ui.resize(Size::new(400, 300));
    let label = ui.at("L").cast::<Label>();
    for page in pages() {
        ui.edit(label).set_text(page);
        assert_eq!(ui.texture_bytes(), PAGE);
    }
}

#[test]
fn every_syllable_in_three_fonts_stays_in_budget_and_is_drawn_right() {
    let files = [file("fonts/Galmuri14Bitmap-Regular.ttf"), file("fonts/Galmuri11-Bold.ttf")];
    let open = || {
        let mut ui = open_with(
            r##"<font name="large" src="Galmuri14Bitmap-Regular.ttf"/>
                <font name="bold" src="Galmuri11-Bold.ttf"/>
                <label text="그대로 있는 글" outline="#00f"/>
                <label name="Away" x="200" text="숨었던 글"/>
                <group name="Pages" y="20" width="400" flow="column">
                  <label wrap="char"/><label wrap="char" font="large"/><label wrap="char" font="bold"/>
                </group>"##,
            &files,
        );
        ui.resize(Size::new(400, 900));
        ui
    };
    let show = |ui: &mut Harness, page: &str| {
        for label in ui.children(ui.at("Pages")).to_vec() {
            ui.edit(label.cast::<Label>()).set_text(page);
        }
        ui.texture_bytes()
    };
    let (mut ui, mut before, mut evictions) = (open(), PAGE, 0);
    for page in pages() {
        // One label is hidden whenever the atlas starts over.
        let away = ui.at("Away");
        ui.edit(away).close();
        let bytes = show(&mut ui, &page);
        ui.edit(away).open();
        assert!(bytes <= 2 * PAGE, "{bytes} bytes");
        evictions += usize::from(bytes < before);
        // Drawing ends a frame of its own, so the frame that overflows is only painted.
        if bytes < before || page.ends_with('힣') {
            let mut fresh = open();
            show(&mut fresh, &page);
            assert_same(&ui.picture().unwrap(), &fresh.picture().unwrap(), "after an eviction");
        } else if bytes == PAGE {
            ui.picture().unwrap();
        }
        before = bytes;
    }
    assert!(evictions > 0, "three fonts should overflow a page");
}

#[test]
fn a_screen_that_needs_several_pages_is_drawn_whole_and_then_rests() {
    let open = || {
        let mut ui = crate::ink::label_with(r#"<font name="f" size="240"/>"#, r#"font="f""#, &[]);
        ui.resize(Size::new(240, 320));
        ui
    };
    // All lines but the last are moved off the top, where they are still painted.
    let text = Vec::from_iter(('가'..).take(120).map(String::from)).join("\n");
    let mut ui = open();
    ui.steps(&format!("set L y {}", -119 * 320));
    let first = ui.show(&text);
    assert!(ui.texture_bytes() > PAGE);
    assert_same(&first, &open().show(text.lines().last().unwrap()), "the last line");
    assert_same(&ui.show(&text), &first, "the next frame");
    assert_eq!(uploaded(&mut ui, &text), 0);
}
