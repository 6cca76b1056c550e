//! Setting plain text: wrapping, alignment, the ellipsis and lettering.

use std::collections::BTreeSet;

use crate::ink::*;
use crate::support::Probe;

/// Each text has `|` where its lines should end; a space before one may hang.
fn assert_wraps(wrap: &str, cases: &[(i32, &str)]) {
    let (mut wrapped, mut by_hand) = (label(&format!(r#"wrap="{wrap}""#)), label(""));
    for (width, lines) in cases {
        wrapped.steps(&format!("set L width {width}"));
        let expected = by_hand.show(lines.replace('|', "\n"));
        assert_same(&wrapped.show(lines.replace('|', "")), &expected, lines);
        assert_eq!(wrapped.extent()[1], by_hand.extent()[1], "{lines}");
    }
}

#[test]
fn word_wrap_keeps_words_whole_unless_one_fills_a_line() {
    assert_wraps(
        "word",
        &[
            (72, "도토리 |마을에서 |만나요"),
            (60, "안녕하세요"),
            (60, "안녕하세요   |친구"),
            (60, "가나다라마|바사아자차|카"),
            (60, "가 |나다라마바|사 아"),
            (60, "사과 |100개를"),
            (60, "내 |[포션]을"),
            (60, "좋아 |ㅋㅋㅋㅋ"),
            (60, "hello |wonder"),
            (1, "가|나|다"),
        ],
    );
}

#[test]
fn char_wrap_breaks_anywhere() {
    assert_wraps("char", &[(72, "도토리 마을|에서 만나요"), (30, "000|000|0")]);
}

#[test]
fn no_line_starts_with_closing_punctuation_or_ends_with_opening() {
    for wrap in ["word", "char"] {
        let closed = ".,!?)]}…~”’」』》\"'%".chars().map(|mark| format!("안녕하세|요{mark}"));
        let others = ["안녕하세|요?!", "안녕하세|(요)", "안녕하세 |“요”"].map(String::from);
        let texts = Vec::from_iter(closed.chain(others));
        assert_wraps(wrap, &Vec::from_iter(texts.iter().map(|text| (60, text.as_str()))));
        assert_wraps(wrap, &[(64, "안녕하세 |\"요\"")]);
    }
}

#[test]
fn text_does_not_wrap_unless_asked_and_breaks_at_any_line_ending() {
    let mut ui = label(r#"width="30""#);
    assert_eq!(bounds(&ui.show("안녕하세요"), WHITE).unwrap().right(), 59);
    let expected = ui.show("가\n\n나");
    assert_eq!(ui.extent()[1], 48);
    assert_same(&ui.show("가\r\n\r\n나"), &expected, "CRLF");
}

#[test]
fn wrapped_text_follows_its_width_both_ways() {
    let mut ui = label(r#"wrap="word" text="하나 두울 세엣""#);
    let heights = [100, 60, 30, 60, 100].map(|width| {
        ui.steps(&format!("set L width {width}"));
        ui.extent()[1]
    });
    assert_eq!(heights, [16, 32, 48, 32, 16]);
}

#[test]
fn each_line_is_aligned_by_itself_and_centring_rounds_down() {
    let mut plain = label("");
    let lines = [ink(&plain.show("다람쥐")), ink(&plain.show("\n도토"))];
    for (align, indents) in [("left", [0, 0]), ("center", [2, 8]), ("right", [5, 17])] {
        let picture =
            label(&format!(r#"width="41" wrap="word" align="{align}""#)).show("다람쥐 도토");
        let moved = lines
            .iter()
            .zip(indents)
            .flat_map(|(line, indent)| line.iter().map(move |(x, y)| (x + indent, *y)));
        assert_eq!(ink(&picture), Vec::from_iter(moved), "{align}");
    }
}

#[test]
fn text_centred_in_an_odd_box_has_two_colours_at_any_scale() {
    let mut ui = label(r#"width="101" height="33" align="center" text="다람쥐""#);
    for scale in 1..=3 {
        ui.set_scale(Some(scale));
        assert_eq!(colors(&ui.picture().unwrap()), [BLACK, WHITE], "scale {scale}");
    }
}

#[test]
fn valign_places_text_down_a_tall_box() {
    for (valign, y) in [("top", 0), ("middle", 12), ("bottom", 25)] {
        let found = label(&format!(r#"height="41" valign="{valign}""#)).show("가");
        assert_same(&found, &label(&format!(r#"y="{y}""#)).show("가"), valign);
    }
}

#[test]
fn an_ellipsis_replaces_what_does_not_fit() {
    let mut plain = label("");
    for (attributes, text, shown) in [
        (r#"width="60""#, "안녕하세요", "안녕하세요"),
        (r#"width="60""#, "안녕하세요!", "안녕하세…"),
        (r#"max-width="50""#, "안녕하세요", "안녕하…"),
        (r#"width="40" height="32" wrap="word""#, "하나 두울 세엣", "하나\n두울…"),
        (r#"width="40" height="32" wrap="word""#, "하나 두울", "하나\n두울"),
        (r#"width="60" height="16""#, "하나\n두울", "하나…"),
    ] {
        let mut ui = label(&format!(r#"ellipsis="true" {attributes}"#));
        assert_same(&ui.show(text), &plain.show(shown), shown);
        assert_eq!(ui.letters(), text);
    }
}

#[test]
fn line_spacing_goes_between_lines_only() {
    let first = ink(&label("").show("가"));
    for spacing in [5, -3] {
        let mut ui = label(&format!(r#"line-spacing="{spacing}""#));
        let second = first.iter().map(|(x, y)| (*x, y + 16 + spacing));
        assert_eq!(ink(&ui.show("가\n가")), Vec::from_iter(first.iter().copied().chain(second)));
        assert_eq!(ui.extent(), [12, 32 + spacing]);
    }
}

/// The places of `ink`, moved by each of some offsets.
fn spread(ink: &[(i32, i32)], offsets: &[(i32, i32)]) -> BTreeSet<(i32, i32)> {
    ink.iter().flat_map(|(x, y)| offsets.iter().map(move |(dx, dy)| (x + dx, y + dy))).collect()
}

#[test]
fn bold_is_each_glyph_twice_a_pixel_apart() {
    let mut ui = label(r#"bold="true""#);
    let expected = spread(&ink(&label("").show("묭")), &[(0, 0), (1, 0), (13, 0), (14, 0)]);
    assert_eq!(BTreeSet::from_iter(ink(&ui.show("묭묭"))), expected);
    assert_eq!(ui.extent(), [26, 16]);
}

#[test]
fn an_outline_and_a_shadow_lie_under_all_the_letters() {
    let letters = ink(&label(r#"x="4""#).show("뷁뷁Wj"));
    let around = Vec::from_iter((0..9).map(|n| (n % 3 - 1, n / 3 - 1)));
    for (attribute, offsets) in [("outline", &around[..]), ("shadow", &[(0, 0), (1, 1)])] {
        let picture = label(&format!(r##"x="4" {attribute}="#f00""##)).show("뷁뷁Wj");
        assert_eq!(places(&picture, |color| color == WHITE), letters, "{attribute}");
        assert_eq!(BTreeSet::from_iter(ink(&picture)), spread(&letters, offsets), "{attribute}");
        assert_eq!(colors(&picture), [BLACK, RED, WHITE]);
    }
}

#[test]
fn even_digits_keep_a_counter_still() {
    let widths = |attributes| {
        let mut ui = label(attributes);
        BTreeSet::from_iter((0..10).map(|n| (ui.show(format!("{n}{n}원")), ui.extent()[0]).1))
    };
    let uneven = widths("");
    assert!(uneven.len() > 1);
    assert_eq!(Vec::from_iter(widths(r#"even-digits="true""#)), [*uneven.last().unwrap()]);
}

#[test]
fn decomposed_hangul_is_drawn_as_syllables() {
    let mut ui = label("");
    let composed = ui.show("한");
    assert_same(&ui.show("\u{1112}\u{1161}\u{11ab}"), &composed, "한");
}
