//! Pictures, sheets and fonts that are cut off, damaged or made to do harm.

#[expect(dead_code, reason = "the toolkit's own tests use the rest")]
#[path = "../../src/art/aseprite/fixture.rs"]
mod aseprite;
#[path = "../../src/face/tests/specimen.rs"]
mod truetype;

use dotori::Harness;

use crate::each;
use crate::support::{Probe, png, ui_with};

const SHEET: &str =
    r#"{"frames": [{"frame": {"x": 0, "y": 0, "w": 4, "h": 4}}], "meta": {"image": "page.png"}}"#;
const BMFONT: &str = r#"info size=6
common lineHeight=8 base=6 pages=1
page id=0 file="page.png"
chars count=1
char id=65 x=0 y=0 width=4 height=4 xadvance=5 page=0 chnl=15"#;

const IMAGE: &str = "<layout><image src='art/file'/></layout>";
const FONT: &str =
    "<layout><font name='f' src='art/file' size='12'/><label font='f' text='ABCD'/></layout>";

fn page() -> Vec<u8> {
    png(8, 8, |x, y| [x as u8, y as u8, 9, 255])
}

/// Shows a layout that uses `file`, which may use `page`.
fn show(layout: &str, file: &[u8], page: &[u8]) -> Result<(), String> {
    let files = [("art/file", file.to_vec()), ("art/page.png", page.to_vec())];
    let mut ui = Harness::new(ui_with(layout, &files));
    ui.open_layout("test.xml").map_err(|error| error.to_string())?;
    ui.steps("wait 1");
    Ok(())
}

fn kinds() -> [(&'static str, Vec<u8>); 5] {
    let layers = vec![aseprite::layer("a", aseprite::PLAIN), aseprite::cel(0, 255, &[[255; 4]])];
    [
        (IMAGE, page()),
        (IMAGE, aseprite::file(1, 32, &[layers])),
        (IMAGE, SHEET.into()),
        (FONT, truetype::font(&[])),
        (FONT, BMFONT.into()),
    ]
}

#[test]
fn a_cut_off_file_is_an_error_that_names_it() {
    for (layout, file) in kinds() {
        show(layout, &file, &page()).unwrap();
        // A BMFont that is cut within its last line may still be whole.
        let whole = file.len() - if file == BMFONT.as_bytes() { 30 } else { 0 };
        for length in (0..whole).step_by(7) {
            let error = show(layout, &file[..length], &page()).unwrap_err();
            assert!(error.starts_with("test.xml:1:") && error.contains("`art/file`"), "{error}");
        }
    }
}

#[test]
fn a_damaged_file_is_shown_or_is_an_error_that_names_it() {
    let mut random = fastrand::Rng::with_seed(1);
    for (layout, file) in kinds() {
        let errors = (0..60).filter_map(|_| {
            let mut damaged = file.clone();
            (0..3).for_each(|_| damaged[random.usize(..file.len())] = random.u8(..));
            show(layout, &damaged, &page()).err()
        });
        let errors: Vec<_> = errors.collect();
        assert!(!errors.is_empty());
        assert!(errors.iter().all(|error| error.contains("`art/file`")), "{errors:?}");
    }
}

#[test]
fn a_cut_off_page_is_named_with_the_file_that_uses_it() {
    each([(IMAGE, SHEET), (FONT, BMFONT)], |(layout, file)| {
        let error = show(layout, file.as_bytes(), &page()[..50]).unwrap_err();
        assert!(error.contains("`art/file`") && error.contains("page.png"), "{error}");
    });
}

#[test]
fn a_font_with_the_widest_letters_sets_a_long_line() {
    let kerned = "\nkernings count=1\nkerning first=65 second=65 amount=32767";
    let font = BMFONT.replace("size=6", "size=1").replace("xadvance=5", "xadvance=32767") + kerned;
    let layout = format!(
        "<layout><font name='f' src='art/file' size='512'/>
        <label font='f' width='99' align='right' ellipsis='true' text='{0}'/>
        <label font='f' width='99' wrap='char' text='{0}'/><input font='f' text='{0}'/></layout>",
        "A".repeat(200)
    );
    show(&layout, font.as_bytes(), &page()).unwrap();
}
