//! Every ordinary way of writing and saving a layout gives the same screen.

use dotori::files::Embedded;
use dotori::{Dump, Harness, Ui};
use unicode_normalization::UnicodeNormalization;

use crate::blank;

const CLEAN: &str = r##"<layout>
  <style name="강조" for="label" padding="2 4" fill="#aabbcc"/>
  <panel name="창" anchor="center" width="120" flow="column" gap="6" clip="true">
    <label name="인사" class="강조" text="안녕 친구"/>
    <image name="Art" src="art/도토리.png"/>
    <button name="Close" width="50%" closes="창"/>
  </panel>
</layout>
"##;

fn dump(layout: Vec<u8>, image: &str) -> Result<Dump, dotori::Error> {
    let files = Embedded::default().with("test.xml", layout).with(image, blank(9, 5));
    let mut harness = Harness::new(Ui::new(files));
    harness.open_layout("test.xml")?;
    Ok(harness.dump())
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

#[test]
fn each_form_gives_the_same_screen_as_the_clean_file() {
    let with = |from: &str, to: &str| {
        assert!(CLEAN.contains(from), "{from}");
        CLEAN.replace(from, to).into_bytes()
    };
    let declared = |encoding| format!("<?xml version=\"1.0\" encoding=\"{encoding}\"?>\n{CLEAN}");
    let forms = [
        ("a byte-order mark", format!("\u{feff}{CLEAN}").into_bytes()),
        ("UTF-16 LE", utf16(&declared("UTF-16"), u16::to_le_bytes)),
        ("UTF-16 BE", utf16(CLEAN, u16::to_be_bytes)),
        ("a declaration", declared("utf-8").into_bytes()),
        ("CRLF", with("\n", "\r\n")),
        ("tabs", with("  ", "\t")),
        ("single quotes", with("\"", "'")),
        ("comments", with("\n", "<!-- <a> & 주석 -->\n")),
        ("upper-case tags", with("panel", "PANEL")),
        ("tags that end in another case", with("<panel", "<Panel")),
        ("an upper-case root", with("layout", "Layout")),
        ("an upper-case tag in a style", with("for=\"label", "FOR=\"Label")),
        ("upper-case attributes", with("name=", "NAME=")),
        ("upper-case keywords", with("center", "CENTER")),
        ("an upper-case truth", with("true", "True")),
        ("an upper-case colour", with("aabbcc", "AABBCC")),
        ("spaces before values", with("=\"", " = \"  ")),
        ("spaces after values", with("\" ", " \" ")),
        ("a no-break space around a number", with("120", "\u{a0}120\u{3000}")),
        ("px", with("120", "120px")),
        ("px in a list", with("2 4", "2px 4PX")),
        ("a decimal point", with("120", "120.0")),
        ("a space before the percent sign", with("50%", "50.0 %")),
        ("backslashes", with("art/", ".\\art\\")),
        ("decomposed Hangul", CLEAN.nfd().collect::<String>().into_bytes()),
        ("text between the tags", with(" text=\"안녕 친구\"/>", ">\r\n   안녕 친구\r\n  </label>")),
        ("CDATA", with(" text=\"안녕 친구\"/>", "><![CDATA[안녕 친구]]></label>")),
    ];
    let clean = dump(CLEAN.into(), "art/도토리.png");
    assert_eq!(clean.as_ref().unwrap().widgets["창/Art"].rect[2..], [9, 5]);
    let differing = forms.into_iter().map(|(form, bytes)| (form, dump(bytes, "art/도토리.png")));
    assert_eq!(differing.filter(|(_, dump)| *dump != clean).collect::<Vec<_>>(), []);
    assert_eq!(dump(CLEAN.into(), &"art/도토리.png".nfd().collect::<String>()), clean);
}

#[test]
fn a_damaged_letter_is_an_error_at_its_place_but_a_replacement_character_is_text() {
    let layout = "<layout>\n<label name='A' text='가\u{fffd}'/></layout>";
    let damaged = |mut bytes: Vec<u8>, letter: &[u8], damage: &[u8]| {
        let at = bytes.windows(letter.len()).position(|window| window == letter).unwrap();
        bytes.splice(at..at + letter.len(), damage.iter().copied());
        bytes
    };
    for bytes in [
        damaged(layout.into(), b"\xef\xbf\xbd", b"\xb0"),
        damaged(format!("\u{feff}{layout}").into(), b"\xef\xbf\xbd", b"\xb0"),
        damaged(utf16(layout, u16::to_be_bytes), b"\xff\xfd", b"\xd8\x00"),
    ] {
        let error = dump(bytes, "a.png").unwrap_err().to_string();
        assert!(error.starts_with("test.xml:2:24") && error.contains("not UTF-8"), "{error}");
    }
    let shown = dump(layout.into(), "a.png").unwrap();
    assert_eq!(shown.widgets["A"].own.text.as_deref(), Some("가\u{fffd}"));
    assert_eq!(dump(utf16(layout, u16::to_le_bytes), "a.png"), Ok(shown));
}

#[test]
fn a_file_in_another_encoding_is_told_to_be_saved_as_utf8() {
    let cp949 = encoding_rs::EUC_KR.encode(CLEAN).0.into_owned();
    for bytes in [cp949, utf16(CLEAN, u16::to_le_bytes).split_off(2)] {
        let error = dump(bytes, "art/도토리.png").unwrap_err().to_string();
        assert!(error.starts_with("test.xml:") && error.contains("save it as UTF-8"), "{error}");
    }
}
