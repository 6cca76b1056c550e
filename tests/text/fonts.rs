//! A game's own fonts, their fallbacks, and what is said of those that will not do.

#[path = "../../src/face/tests/specimen.rs"]
mod specimen;

use dotori::art::Pixels;
use dotori::{Rect, Severity};

use crate::ink::*;
use crate::support::{error_of, png, ui_with};

/// A BMFont with one character, a block of 4×6 that stands on a baseline 14 px down.
fn block_font(character: char, page: &str) -> Vec<u8> {
    let code = u32::from(character);
    format!(
        "info face=\"block\" size=12 unicode=1\n\
         common lineHeight=16 base=14 scaleW=4 scaleH=6 pages=1\n\
         page id=0 file=\"{page}\"\n\
         chars count=1\n\
         char id={code} x=0 y=0 width=4 height=6 xoffset=0 yoffset=8 xadvance=5 page=0 chnl=15\n"
    )
    .into()
}

fn files() -> Vec<(&'static str, Vec<u8>)> {
    vec![
        ("a.fnt", block_font('A', "red.png")),
        ("b.fnt", block_font('B', "blue.png")),
        ("also-a.fnt", block_font('A', "blue.png")),
        ("clear.fnt", block_font('A', "clear.png")),
        ("lost.fnt", block_font('A', "lost.png")),
        ("red.png", png(4, 6, |_, _| RED)),
        ("blue.png", png(4, 6, |_, _| BLUE)),
        ("clear.png", png(4, 6, |_, _| [0; 4])),
        ("smooth.ttf", specimen::font(&["EBDT", "EBLC"])),
        ("both.ttf", specimen::font(&[])),
        ("blank.ttf", specimen::font(&["EBDT", "EBLC", "glyf", "loca"])),
        ("cut.ttf", specimen::font(&[])[..100].to_vec()),
        file("fonts/Galmuri11-Bold.ttf"),
        file("fonts/Galmuri14Bitmap-Regular.ttf"),
    ]
}

fn warnings(body: &str) -> Vec<String> {
    let found = ui_with(&format!("<layout>{body}</layout>"), &files()).check("test.xml").0;
    assert!(found.iter().all(|one| one.severity == Severity::Warning && one.location.is_some()));
    found.into_iter().map(|warning| warning.message).collect()
}

#[test]
fn a_smooth_font_has_soft_edges_and_kerns() {
    let font = r#"<font name="f" src="smooth.ttf" size="40"/>"#;
    let mut ui = label_with(font, r#"font="f""#, &files());
    let picture = ui.show("A");
    assert!(colors(&picture).len() > 8);
    let area = picture.rgba().iter().map(|color| f32::from(color[0]) / 255.0).sum::<f32>();
    let triangle = 0.71 * 40.0 * 0.73 * 40.0 / 2.0;
    assert!((area - triangle).abs() < 4.0, "{area} px of ink for a triangle of {triangle}");
    assert_eq!(["BA", "AB"].map(|text| (ui.show(text), ui.extent()).1), [[60, 40], [56, 40]]);
}

#[test]
fn a_strike_is_drawn_in_place_of_outlines_with_its_composites() {
    let mut ui =
        label_with(r#"<font name="f" src="both.ttf" size="12"/>"#, r#"font="f""#, &files());
    assert_eq!(ink(&ui.show("A")), [(0, 8), (1, 8), (0, 9), (1, 9)]);
    assert_eq!(ink(&ui.show("B")).len(), 8);
}

#[test]
fn each_character_comes_from_the_first_font_of_the_chain_that_has_it() {
    let fonts = r#"<font name="f" src="a.fnt" fallback="second"/>
                   <font name="second" src="also-a.fnt" fallback="third"/>
                   <font name="third" src="b.fnt"/>"#;
    let picture = label_with(fonts, r#"font="f""#, &files()).show("AB가");
    assert_eq!(bounds(&picture, RED), Some(Rect::new(0, 8, 4, 6)));
    assert_eq!(bounds(&picture, BLUE), Some(Rect::new(5, 8, 4, 6)));
    let built_in = label(r#"x="10""#).show("가");
    assert_eq!(places(&picture, |color| color == WHITE), ink(&built_in));
}

#[test]
fn the_built_in_font_can_stand_anywhere_among_fallbacks() {
    let fonts = r#"<font name="f" src="a.fnt" fallback="default last"/>
                   <font name="last" src="b.fnt"/>"#;
    assert_eq!(colors(&label_with(fonts, r#"font="f""#, &files()).show("B")), [BLACK, WHITE]);
}

#[test]
fn a_font_named_default_replaces_the_built_in_one() {
    let picture = label_with(r#"<font name="default" src="a.fnt"/>"#, "", &files()).show("A");
    assert_eq!(colors(&picture), [BLACK, RED]);
}

#[test]
fn a_fallback_stands_on_the_first_fonts_baseline() {
    let fonts = r#"<font name="f" src="smooth.ttf" size="20"/>"#;
    let picture = label_with(fonts, r#"font="f""#, &files()).show("H");
    assert_eq!(bounds(&picture, WHITE).unwrap().bottom(), 16);
}

#[test]
fn a_character_that_no_font_has_draws_a_hollow_box() {
    let mut ui = label("");
    let picture = ui.show("\u{10348}");
    let frame = bounds(&picture, WHITE).unwrap();
    let (width, height) = (frame.width as u32, frame.height as u32);
    let is_edge = |x, y| x == 0 || y == 0 || x == width - 1 || y == height - 1;
    let hollow = Pixels::from_fn(width, height, |x, y| if is_edge(x, y) { WHITE } else { BLACK });
    assert_same(&crop(&picture, frame), &hollow, "the box");
    assert!(width >= 5 && height >= 7 && frame.right() < ui.extent()[0]);
}

#[test]
fn check_warns_of_a_missing_character_wherever_a_layout_has_text() {
    for body in [
        r#"<label text="가𐍈"/>"#,
        r#"<label markup="true" text="[b]𐍈[/b]"/>"#,
        r#"<button text="𐍈"/>"#,
        r#"<checkbox text="𐍈"/>"#,
        r#"<input placeholder="𐍈"/>"#,
        r#"<input text="𐍈"/>"#,
        r#"<button text="가" tooltip="𐍈"/>"#,
        r#"<popup><label text="𐍈"/></popup>"#,
    ] {
        let found = warnings(body);
        assert!(matches!(&found[..], [only] if only.contains("U+10348")), "{body}: {found:?}");
    }
    assert_eq!(warnings("<label text='묭 ₩\u{a0}\u{3000}\u{200b}…'/>"), [""; 0]);
}

#[test]
fn check_warns_of_a_size_that_smears_a_pixel_font() {
    let at =
        |size| warnings(&format!(r#"<font name="f" src="Galmuri11-Bold.ttf" size="{size}"/>"#));
    assert!(matches!(&at(14)[..], [only] if only.contains("smears") && only.contains("12")));
    assert_eq!(at(24), [""; 0]);
    assert_eq!(warnings(r#"<font name="f" src="smooth.ttf" size="17"/>"#), [""; 0]);
}

#[test]
fn a_font_that_will_not_do_is_a_located_error() {
    for (attributes, expected) in [
        (r#"src="blank.ttf" size="12""#, "draw nothing"),
        (r#"src="clear.fnt""#, "draw nothing"),
        (r#"src="lost.fnt""#, "lost.png"),
        (r#"src="cut.ttf" size="12""#, "damaged"),
        (r#"src="red.png""#, "not a font"),
        (r#"src="smoth.ttf""#, "smoth.ttf"),
        (r#"src="smooth.ttf""#, "set `size`"),
        (r#"src="smooth.ttf" size="0""#, "512"),
        (r#"src="smooth.ttf" size="12" index="1""#, "no face 1"),
        (r#"src="Galmuri14Bitmap-Regular.ttf" size="14""#, "15, 30"),
        (r#"fallback="f""#, "cycle"),
        (r#"fallback="defualt""#, "`default`"),
    ] {
        let error = error_of(&format!(r#"<font name="f" {attributes}/>"#), &files());
        assert!(error.contains(expected) && error.contains("test.xml:1:"), "{attributes}: {error}");
    }
}
