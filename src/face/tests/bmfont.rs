//! BMFont in its three forms.

use super::description::{TEXT, forms};
use super::{Face, FaceError, assert_enlarged, ink, open};
use crate::art::Pixels;

const GOLD: [u8; 4] = [250, 200, 40, 255];

/// A gold bar, two rows high, that starts one pixel from the top left.
pub fn page() -> Pixels {
    Pixels::from_fn(8, 4, |x, y| if x > 0 && (1..3).contains(&y) { GOLD } else { [0; 4] })
}

fn with_page(page: Result<Pixels, String>) -> Result<Face, FaceError> {
    Face::open(TEXT.as_bytes().into(), None, 0, &mut |_| page.clone())
}

#[test]
fn every_form_gives_trimmed_glyphs_in_their_own_colours() {
    let from_notepad = format!("\u{FEFF}{}", TEXT.replace('\n', "\r\n")).into_bytes();
    for bytes in forms(TEXT).into_iter().chain([from_notepad]) {
        let face = open(&bytes, None, 0).unwrap();
        let bitmap = ink(&face, 'A');
        assert_eq!((face.ascent(), face.descent()), (6, 2));
        assert_eq!((bitmap.advance, bitmap.left, bitmap.top), (5, 2, 3));
        assert_eq!(bitmap.pixels, Pixels::from_fn(3, 2, |_, _| GOLD));
        assert_eq!((face.has_kerning(), face.kerning('A', 'B'), face.glyph('C')), (true, -1, None));
    }
}

#[test]
fn one_channel_or_a_grey_page_is_coverage() {
    assert_eq!(ink(&with_page(Ok(page())).unwrap(), 'B').pixels.at(0, 0)[3], GOLD[1]);
    let grey =
        Pixels::from_fn(8, 4, |x, _| if x == 2 { [90, 90, 90, 255] } else { [0, 0, 0, 255] });
    let expected = Pixels::from_fn(1, 4, |_, _| [90; 4]);
    assert_eq!(ink(&with_page(Ok(grey)).unwrap(), 'A').pixels, expected);
}

#[test]
fn only_multiples_of_its_size_open() {
    let at = |size| open(TEXT.as_bytes(), Some(size), 0);
    assert_enlarged(&at(6).unwrap(), &at(12).unwrap(), 2, "AB");
    assert_eq!(at(12).unwrap().kerning('A', 'B'), -2);
    assert_eq!(at(8).unwrap_err(), FaceError::NoSuchSize { size: 8, designs: vec![6] });
}

#[test]
fn a_missing_small_or_blank_page_is_refused() {
    let message = with_page(Err("no such file".into())).unwrap_err().to_string();
    assert_eq!(message, "the font's page `damage.png` didn't load: no such file");
    let small = with_page(Ok(Pixels::from_fn(4, 4, |_, _| GOLD))).unwrap_err();
    assert_eq!(small, FaceError::damaged("character 66 is off its page"));
    assert_eq!(with_page(Ok(Pixels::from_fn(8, 4, |_, _| [0; 4]))).unwrap_err(), FaceError::Blank);
}

#[test]
fn a_cut_off_miscounted_or_deeply_nested_description_is_refused() {
    let cut_off = TEXT[..TEXT.find("char id=66").unwrap()].to_owned();
    let counts = ["='4000000000'", "\n='4000000000'", "='4&#48;00000000'"];
    let counts = counts.map(|count| format!("<font><chars count{count}/></font>"));
    let nests = ["<a>", "<a>/>", "<a b='/>'>", "<a><!-- </a> -->"].map(|tag| tag.repeat(100_000));
    let texts = [cut_off, TEXT.replace("count=2", "count=4000000000")];
    for text in texts.into_iter().chain(counts).chain(nests) {
        assert!(matches!(open(text.as_bytes(), None, 0), Err(FaceError::Damaged(_))));
    }
}

#[test]
fn pages_over_the_limit_are_refused_before_the_rest_are_read() {
    let pages: String = (0..256).map(|id| format!("page id={id} file=\"a.png\"\n")).collect();
    let text = format!("info size=6\ncommon lineHeight=8 base=6 pages=256\n{pages}");
    let mut read = 0;
    let opened = Face::open(text.into_bytes().into(), None, 0, &mut |_| {
        read += 1;
        Ok(Pixels::new(4096, 4096, vec![0; 64 << 20]).unwrap())
    });
    assert_eq!((opened.unwrap_err(), read), (FaceError::TooLarge, 5));
}
