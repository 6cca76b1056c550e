//! Every glyph of a font, drawn by labels and read back, against FreeType's table.

#[path = "../../src/face/tests/table.rs"]
mod table;

use dotori::art::Pixels;
use dotori::{Harness, Label, Rect, Size};

use crate::ink::{BLACK, Showing, WHITE, bounds, colors, file, label_with};
use crate::support::{Probe, open_with};

const COLUMNS: i32 = 32;
const CELL: Size = Size::new(15, 17);
/// How far a label stands inside its cell, so that ink left of the pen shows.
const MARGIN: i32 = 1;

/// A screen full of labels, one for each character.
struct Sheet(Harness);

impl Sheet {
    fn new(font: &str, files: &[(&str, Vec<u8>)]) -> Self {
        let labels = (0..COLUMNS * COLUMNS).map(|index| {
            let Rect { x, y, .. } = cell(index);
            format!(r#"<label x="{}" y="{y}"/>"#, x + MARGIN)
        });
        let labels = String::from_iter(labels);
        let body = format!(r##"{font}<group name="Sheet" font="f" color="#fff">{labels}</group>"##);
        let mut ui = open_with(&body, files);
        ui.resize(Size::new(COLUMNS * CELL.width, COLUMNS * CELL.height));
        Self(ui)
    }

    /// The table's rows for some characters, which have to be the same at each scale.
    fn rows(&mut self, characters: &[char], baseline: i32, scales: &[u32]) -> String {
        let ui = &mut self.0;
        let labels = ui.children(ui.at("Sheet")).to_vec();
        let mut rows = String::new();
        for page in characters.chunks(labels.len()) {
            for (label, character) in labels.iter().zip(page) {
                ui.edit(label.cast::<Label>()).set_text(character.to_string());
            }
            ui.set_scale(Some(1));
            let picture = ui.picture().unwrap();
            for ((label, character), index) in labels.iter().zip(page).zip(0..) {
                rows += &row(*character, ui.rect(*label).width, &picture, cell(index), baseline);
            }
            for &scale in scales {
                ui.set_scale(Some(scale));
                let is_crisp = is_enlarged(&ui.picture().unwrap(), &picture, scale as usize);
                assert!(is_crisp, "the page from {} at scale {scale}", page[0]);
            }
        }
        rows
    }
}

fn cell(index: i32) -> Rect {
    Rect::new(index % COLUMNS * CELL.width, index / COLUMNS * CELL.height, CELL.width, CELL.height)
}

fn row(character: char, advance: i32, picture: &Pixels, cell: Rect, baseline: i32) -> String {
    let glyph = crate::ink::crop(picture, cell);
    assert!(
        glyph.rgba().iter().all(|color| matches!(*color, BLACK | WHITE)),
        "{character} is grey"
    );
    let ink = bounds(&glyph, WHITE).unwrap_or(Rect::new(MARGIN, baseline, 0, 0));
    let size = [ink.width as u32, ink.height as u32];
    table::row(character, [advance, ink.x - MARGIN, baseline - ink.y], size, |x, y| {
        glyph.at(ink.x as u32 + x, ink.y as u32 + y) == WHITE
    })
}

fn is_enlarged(large: &Pixels, small: &Pixels, scale: usize) -> bool {
    let mut rows = large.rgba().chunks(large.width() as usize);
    small.rgba().chunks(small.width() as usize).all(|row| {
        let wide = Vec::from_iter(row.iter().flat_map(|color| std::iter::repeat_n(*color, scale)));
        (0..scale).all(|_| rows.next() == Some(&wide))
    })
}

#[test]
fn every_syllable_of_the_built_in_font_equals_the_table_at_scales_1_to_3() {
    let characters = Vec::from_iter(table::characters());
    let rows = Sheet::new(r#"<font name="f"/>"#, &[]).rows(&characters, 14, &[2, 3]);
    for sample in include_str!("../data/Galmuri11-sample.tsv").lines().skip(1) {
        assert_eq!(rows.lines().find(|row| row[..4] == sample[..4]), Some(sample));
    }
    assert_eq!(table::digest(&rows), include_str!("../data/Galmuri11.digest").trim());
}

#[test]
fn a_pixel_font_at_twice_its_size_has_every_pixel_doubled() {
    let fonts = [
        ("fonts/Galmuri11Bitmap-Regular.ttf", 12),
        ("fonts/Galmuri14Bitmap-Regular.ttf", 15),
        ("fonts/Galmuri11-Bold.ttf", 12),
        ("assets/fonts/damage.fnt", 16),
    ];
    for (path, size) in fonts {
        let files = [file(path), file("assets/fonts/damage.png")];
        let [small, large] = [1, 2].map(|times| {
            let font = format!(r#"<font name="f" src="{}" size="{}"/>"#, files[0].0, size * times);
            let mut ui = label_with(&font, r#"font="f""#, &files);
            ui.resize(Size::new(80 * times, 24 * times));
            ui.show("묭뷁 42!")
        });
        assert!(colors(&small).len() > 1 && is_enlarged(&large, &small, 2), "{path}");
    }
}

fn outside(path: &str) -> Vec<u8> {
    let folder = std::env::var("DOTORI_TEST_DATA").expect("DOTORI_TEST_DATA names a folder");
    std::fs::read(format!("{folder}/{path}")).expect(path)
}

/// Compares all `count` rows of a table with what a font draws.
fn assert_draws_its_table(font: &str, name: &str, table: &str, count: usize) {
    let table = String::from_utf8(outside(&format!("fonts/{table}"))).unwrap();
    let expected = Vec::from_iter(table.lines().skip(1));
    let character = |row: &&str| char::from_u32(u32::from_str_radix(&row[..4], 16).ok()?);
    let characters = Vec::from_iter(expected.iter().filter_map(character));
    let mut sheet = Sheet::new(font, &[(name, outside(&format!("fonts/{name}")))]);
    // The table does not say how tall a line is, so 가 tells where the baseline lies.
    let top = |row: &str| row.split('\t').nth(3).unwrap().parse::<i32>().unwrap();
    let first = expected.iter().find(|row| row.starts_with("AC00")).unwrap();
    let baseline = top(first) - top(&sheet.rows(&['가'], 0, &[]));
    let rows = sheet.rows(&characters, baseline, &[2]);
    assert_eq!(rows.lines().count(), count);
    rows.lines().zip(expected).for_each(|(found, expected)| assert_eq!(found, expected));
}

#[test]
#[ignore = "needs DOTORI_TEST_DATA"]
fn outside_umdot_equals_its_table() {
    let font = r#"<font name="f" src="Umdot12.otf" size="12"/>"#;
    assert_draws_its_table(font, "Umdot12.otf", "Umdot12.tsv", 11_361);
}

#[test]
#[ignore = "needs DOTORI_TEST_DATA"]
fn outside_composite_bitmaps_in_a_collection_equal_their_table() {
    let font = r#"<font name="f" src="CompositeStrike.ttc" index="1" size="12"/>"#;
    assert_draws_its_table(font, "CompositeStrike.ttc", "CompositeStrike.tsv", 206);
}

#[test]
#[ignore = "needs DOTORI_TEST_DATA"]
fn outside_umdot_takes_the_won_sign_from_the_built_in_font() {
    let files = [("Umdot12.otf", outside("fonts/Umdot12.otf"))];
    let font = r#"<font name="f" src="Umdot12.otf" size="12"/>"#;
    let [own, built_in] = [r#"font="f""#, ""].map(|attributes| {
        let picture = label_with(font, attributes, &files).show("₩");
        crate::ink::crop(&picture, bounds(&picture, WHITE).unwrap())
    });
    crate::ink::assert_same(&own, &built_in, "₩");
}

#[test]
#[ignore = "needs DOTORI_TEST_DATA"]
fn outside_export_of_bmfont_draws_its_page_and_kerns() {
    let files = ["anton_latin.fnt", "anton_latin_0.png"]
        .map(|name| (name, outside(&format!("art/bmfont/{name}"))));
    let mut ui = label_with(r#"<font name="f" src="anton_latin.fnt"/>"#, r#"font="f""#, &files);
    // The file puts `!` at 60,140 of its grey page, 7×32, and 20 px down a line of 65.
    let picture = ui.show("!");
    let mut page = vec![0; 256 * 256];
    let decoder = png::Decoder::new(std::io::Cursor::new(&files[1].1));
    decoder.read_info().unwrap().next_frame(&mut page).unwrap();
    let expected = Pixels::from_fn(160, 64, |x, y| {
        let is_inside = x < 7 && (20..52).contains(&y);
        let grey = if is_inside { page[((120 + y) * 256 + 60 + x) as usize] } else { 0 };
        [grey, grey, grey, 255]
    });
    crate::ink::assert_same(&picture, &expected, "!");
    assert_eq!(ui.extent(), [8, 65]);
    let [left, right, both] = ["L", "T", "LT"].map(|text| (ui.show(text), ui.extent()[0]).1);
    assert_eq!(both, left + right - 1);
}
