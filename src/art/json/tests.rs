//! JSON sheets over a 4×3 image whose pixels hold their own x and y.

use super::*;
use crate::art::{Encoding, Slice};

const CORNER: &str = r#""frame": {"x": 0, "y": 0, "w": 4, "h": 3}"#;

fn read_with(bytes: &[u8], mark: Option<Encoding>) -> Result<Sheet, ArtError> {
    let image = Pixels::from_fn(4, 3, |x, y| [x as u8, y as u8, 0, 255]);
    Sheet::read("art/hero.json", bytes, &mut |name| match name {
        "hero.png" | "images/용사.png" => Ok(png_file::write(&image, mark)),
        _ => Err("no such file".into()),
    })
}

fn read(text: &str) -> Result<Sheet, ArtError> {
    read_with(text.as_bytes(), None)
}

/// A sheet of four listed frames, with `rest` as its other fields.
fn four_frames(rest: &str) -> String {
    format!("{{\"frames\": [{{{CORNER}}}, {{{CORNER}}}, {{{CORNER}}}, {{{CORNER}}}],\n{rest}}}")
}

fn message(text: &str) -> String {
    read(text).unwrap_err().to_string()
}

#[test]
fn a_map_keeps_file_order_and_reads_like_a_list() {
    let map = format!(r#"{{"frames": {{"z": {{{CORNER}, "duration": 40}}, "a": {{{CORNER}}}}}}}"#);
    let list = format!(
        r#"{{"frames": [{{"filename": "z", {CORNER}, "duration": 40}}, {{"filename": "a", {CORNER}}}]}}"#
    );
    let sheet = read(&map).unwrap();
    let frames = sheet.frames.iter().map(|frame| (&*frame.name, frame.duration.as_millis()));
    assert_eq!(frames.collect::<Vec<_>>(), [("z", 40), ("a", 100)]);
    assert_eq!(read(&list), Ok(sheet));
}

#[test]
fn a_rotated_trimmed_frame_is_restored_and_padded_with_what_no_dye_shows() {
    let text = br#"{"frames": [{"frame": {"x": 1, "y": 1, "w": 2, "h": 3}, "rotated": true,
        "spriteSourceSize": {"x": 1, "y": 0, "w": 2, "h": 3}, "sourceSize": {"w": 3, "h": 4}}]}"#;
    let pad = BLANK;
    for mark in [None, Some(Encoding::Keyed)] {
        let sheet = read_with(text, mark).unwrap();
        let from = |x, y| [x, y, 0, 255];
        let rows = [
            [pad, from(3, 1), from(3, 2)],
            [pad, from(2, 1), from(2, 2)],
            [pad, from(1, 1), from(1, 2)],
            [pad, pad, pad],
        ];
        assert_eq!(sheet.frames[0].pixels.rgba(), rows.as_flattened());
        assert_eq!(sheet.encoding, mark);
    }
}

#[test]
fn tags_are_unrolled_and_animations_looked_up() {
    let sheet = read(&four_frames(
        r#""animations": {"hop": ["3", "0", "3"]}, "meta": {"frameTags": [
            {"name": "a", "from": 1, "to": 3, "direction": "forward"},
            {"name": "b", "from": 1, "to": 3, "direction": "reverse"},
            {"name": "c", "from": 0, "to": 3, "direction": "pingpong"},
            {"name": "d", "from": 0, "to": 2, "direction": "pingpong_reverse"},
            {"name": "e", "from": 2, "to": 2, "direction": "pingpong"}]}"#,
    ));
    let loops: Vec<_> = sheet.unwrap().tags.into_iter().map(|tag| tag.frames).collect();
    let expected: [&[usize]; 6] =
        [&[1, 2, 3], &[3, 2, 1], &[0, 1, 2, 3, 2, 1], &[2, 1, 0, 1], &[2], &[3, 0, 3]];
    assert_eq!(loops, expected);
}

#[test]
fn slices_are_cut_to_the_frame_and_hidden_keys_left_out() {
    let sheet = read(&four_frames(
        r#""meta": {"slices": [{"name": "panel", "keys": [
            {"frame": 1, "bounds": {"x": -1, "y": 0, "w": 9, "h": 3},
                "center": {"x": 2, "y": 0, "w": 1, "h": 1}},
            {"frame": 2, "bounds": {"x": 0, "y": 0, "w": 0, "h": 0}}]}]}"#,
    ));
    let border = Some([0, 2, 2, 1]);
    let panel = Slice { frame: 1, bounds: [0, 0, 4, 3], border };
    assert_eq!(sheet.unwrap().slices, [panel]);
}

#[test]
fn a_byte_order_mark_utf16_and_decomposed_hangul_read_the_same() {
    use unicode_normalization::UnicodeNormalization;
    let text = format!(
        r#"{{"frames": {{"서기": {{{CORNER}}}}}, "animations": {{"걷기": ["서기"]}},
            "meta": {{"image": "images\\용사.png"}}}}"#
    );
    let plain = read(&text).unwrap();
    let marked = format!("\u{FEFF}{}", text.nfd());
    let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [marked.as_bytes(), &little, &big] {
        assert_eq!(read_with(bytes, None).as_ref(), Ok(&plain));
    }
}

#[test]
fn cp949_is_told_to_be_utf8() {
    let error = read_with(b"{\"\xB0\xA1\": 1}", None).unwrap_err();
    assert_eq!(error.to_string(), "line 1, column 3: this isn't Unicode; save it as UTF-8");
}

#[test]
fn errors_give_the_line_and_the_column_in_characters() {
    assert_eq!(message("{\n\"가나\": ?}"), "line 2, column 7: expected value");
    assert_eq!(message(r#"{"frames": []}"#), "line 1, column 12: the sheet has no frames");
    assert_eq!(
        message("{\"frames\": {\n\"끝\": {\"frame\": {\"x\": 1, \"y\": 0, \"w\": 4, \"h\": 1}}}}"),
        "line 2, column 6: frame \"끝\" lies outside the 4×3 image"
    );
    assert_eq!(
        message(&four_frames(r#""meta": {"frameTags": [{"name": "a", "from": 1, "to": 4}]}"#)),
        "line 2, column 24: tag \"a\" runs from 1 to 4, but the frames are 0 to 3"
    );
    assert_eq!(
        message(&four_frames(r#""animations": {"a": ["0"], "b": ["x"]}"#)),
        "line 2, column 33: animation \"b\" names \"x\", which is not a frame"
    );
}

#[test]
fn a_frame_that_makes_no_sense_is_an_error() {
    for (fields, fault) in [
        (r#""rotated": true"#, "outside the 4×3 image"),
        (r#""sourceSize": {"w": 3, "h": 3}"#, "outside its sourceSize"),
        (r#""sourceSize": {"w": 0, "h": 3}"#, "has no pixels"),
        (r#""spriteSourceSize": {"x": 0, "y": 0, "w": 2, "h": 1}"#, "inner padding"),
        (r#""duration": 0"#, "nonzero"),
    ] {
        let message = message(&format!(r#"{{"frames": [{{{CORNER}, {fields}}}]}}"#));
        assert!(message.contains(fault), "{message}");
    }
}

#[test]
fn a_missing_image_is_named() {
    let text = four_frames(r#""meta": {"image": "gone.png"}"#);
    assert_eq!(message(&text), "its image \"gone.png\": no such file");
}

#[test]
fn too_many_pixels_are_refused_before_the_image_is_read() {
    let huge = format!(r#"{{{CORNER}, "sourceSize": {{"w": 8192, "h": 8192}}}}"#);
    let text = format!(r#"{{"frames": [{huge}, {{{CORNER}}}]}}"#);
    assert!(matches!(Sheet::read_alone(text.as_bytes()), Err(ArtError::TooLarge { .. })));
}

#[test]
fn a_whole_number_may_have_a_point() {
    let text = r#"{"frames": [{"frame": {"x": 1#, "y": 0#, "w": 2#, "h": 3#}, "duration": 40#,
        "sourceSize": {"w": 3#, "h": 4#}}], "meta": {"frameTags": [{"name": "a", "from": 0#, "to": 0#}],
        "slices": [{"name": "s", "keys": [{"frame": 0#, "bounds": {"x": -1#, "y": 0#, "w": 2#, "h": 2#}}]}]}}"#;
    assert_eq!(read(&text.replace('#', ".0")).unwrap(), read(&text.replace('#', "")).unwrap());
    assert_eq!(
        message(&text.replace('#', ".5")),
        "line 1, column 31: invalid value: floating point `1.5`, expected a whole number"
    );
}

#[test]
fn a_comment_is_pointed_out() {
    for (text, place) in [("// hero\n{}", "1, column 1"), ("{\n /* hero */}", "2, column 2")] {
        assert_eq!(message(text), format!("line {place}: JSON has no comments; remove this one"));
    }
}
