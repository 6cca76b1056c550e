//! Where each placing rule puts a widget.

use dotori::{Harness, Size};

use crate::blank;
use crate::support::{Probe, open, open_with, ui_with};

/// Checks the rectangles of the children of a 100×60 group, which are named `A`, `B` and so on.
#[track_caller]
fn assert_placed(parent: &str, children: &[&str], expected: &[[i32; 4]]) {
    let named = || children.iter().zip('A'..);
    let inside: String = named().map(|(child, name)| format!("<{child} name='{name}'/>")).collect();
    let body = format!("<group width='100' height='60' {parent}>{inside}</group>");
    let mut harness = open_with(&body, &[("art.png", blank(12, 8))]);
    let shown = named().map(|(_, name)| harness.widget(&name.to_string())).filter(|w| w.visible);
    assert_eq!(shown.map(|widget| widget.rect).collect::<Vec<_>>(), expected, "{body}");
}

const SQUARE: &str = "group width='10' height='10'";

#[test]
fn each_anchor_has_its_place_and_centring_rounds_down() {
    let places = [
        ("top-left", 0, 0),
        ("top", 44, 0),
        ("top-right", 89, 0),
        ("left", 0, 26),
        ("center", 44, 26),
        ("right", 89, 26),
        ("bottom-left", 0, 53),
        ("bottom", 44, 53),
        ("bottom-right", 89, 53),
    ];
    for (anchor, x, y) in places {
        let child = format!("group anchor='{anchor}' width='11' height='7'");
        let moved = format!("{child} x='3' y='-2'");
        assert_placed("", &[&child, &moved], &[[x, y, 11, 7], [x + 3, y - 2, 11, 7]]);
    }
    assert_placed("", &["group anchor='center' width='103' height='61'"], &[[-2, -1, 103, 61]]);
}

#[test]
fn fill_and_percentages_are_of_the_box_inside_the_padding() {
    assert_placed(
        "padding='5 10'",
        &[
            "group anchor='fill'",
            "group anchor='fill' margin='1 2 3 4'",
            "group width='50%' height='10%'",
            "group width='33%' height='100%' anchor='right'",
            "group width='100%' max-width='25%' min-height='50%'",
        ],
        &[[10, 5, 80, 50], [14, 6, 74, 46], [10, 5, 40, 5], [64, 5, 26, 50], [10, 5, 20, 25]],
    );
}

#[test]
fn a_border_lies_inside_its_rectangle() {
    assert_placed("", &["panel width='20' height='20' border='4'"], &[[0, 0, 20, 20]]);
}

#[test]
fn the_least_size_wins_over_the_greatest() {
    let child = "group width='50' min-width='30' max-width='20' height='5' min-height='9'";
    assert_placed("", &[child], &[[0, 0, 30, 9]]);
}

#[test]
fn children_stretch_across_a_line_unless_they_have_a_size_or_a_picture() {
    assert_placed(
        "flow='row' gap='2'",
        &["group width='10'", SQUARE, "image src='art.png'", "button skin='art.png'"],
        &[[0, 0, 10, 60], [12, 0, 10, 10], [24, 0, 12, 8], [38, 0, 12, 8]],
    );
    assert_placed(
        "flow='column' gap='2' padding='3'",
        &["group height='10'", SQUARE, "image src='art.png'", "group height='4' max-width='30'"],
        &[[3, 3, 94, 10], [3, 15, 10, 10], [3, 27, 12, 8], [3, 37, 30, 4]],
    );
}

#[test]
fn hidden_children_and_popups_take_no_room_and_no_gap() {
    let hidden = "group width='30' visible='false'";
    for flow in ["flow='row' gap='2'", "flow='grid' columns='4' gap='2'"] {
        let children = [hidden, SQUARE, hidden, "popup width='30'", SQUARE];
        assert_placed(flow, &children, &[[0, 0, 10, 10], [12, 0, 10, 10]]);
    }
}

#[test]
fn margins_add_to_the_gap() {
    let spaced = "group height='10' margin='1 2 3 4'";
    assert_placed("flow='column' gap='5'", &[spaced, spaced], &[[4, 1, 94, 10], [4, 20, 94, 10]]);
    let overlapping = "group width='10' margin='0 0 0 -4'";
    assert_placed("flow='row'", &[SQUARE, overlapping], &[[0, 0, 10, 10], [6, 0, 10, 60]]);
}

#[test]
fn grow_shares_out_every_pixel_that_is_left() {
    let one = "group grow='1'";
    assert_placed("flow='row'", &[one; 3], &[[0, 0, 33, 60], [33, 0, 33, 60], [66, 0, 34, 60]]);
    assert_placed(
        "flow='column' gap='1'",
        &[SQUARE, one, "group grow='3'"],
        &[[0, 0, 10, 10], [0, 11, 100, 12], [0, 24, 100, 36]],
    );
    let limited = "group grow='1' max-width='10'";
    assert_placed("flow='row'", &[limited, one], &[[0, 0, 10, 60], [10, 0, 90, 60]]);
}

#[test]
fn justify_places_the_room_left_over_as_css_does() {
    let places = [
        ("start", 0, 20),
        ("center", 30, 50),
        ("end", 60, 80),
        ("space-between", 0, 80),
        ("space-around", 15, 65),
        ("space-evenly", 20, 60),
    ];
    for (justify, first, second) in places {
        let parent = format!("flow='row' justify='{justify}'");
        assert_placed(
            &parent,
            &["group width='20'"; 2],
            &[[first, 0, 20, 60], [second, 0, 20, 60]],
        );
    }
    assert_placed("flow='column' justify='end'", &[SQUARE], &[[0, 50, 10, 10]]);
}

#[test]
fn a_grid_fills_rows_that_are_as_tall_as_their_tallest() {
    assert_placed(
        "flow='grid' columns='2' gap='4'",
        &["group height='10'", "group height='20'", "group height='5'"],
        &[[0, 0, 48, 10], [52, 0, 48, 20], [0, 24, 48, 5]],
    );
    assert_placed(
        "flow='grid' columns='2' gap='1 3'",
        &[SQUARE; 3],
        &[[0, 0, 10, 10], [13, 0, 10, 10], [0, 11, 10, 10]],
    );
}

#[test]
fn a_widget_with_no_size_fits_its_content() {
    let sizes = [("free", 16, 16), ("row", 40, 16), ("column", 16, 40), ("grid", 28, 28)];
    for (flow, width, height) in sizes {
        let children = format!("<{SQUARE}/>").repeat(3);
        let mut harness = open(&format!(
            "<group name='A' flow='{flow}' columns='2' gap='2' padding='3'>{children}</group>"
        ));
        assert_eq!(harness.widget("A").rect, [0, 0, width, height], "{flow}");
    }
}

#[test]
fn wrapped_text_pushes_down_what_follows_it() {
    let mut harness = open(
        "<label name='Word' text='다람쥐'/>
         <group name='Box' flow='column' width='400'>
           <label name='Text' wrap='word' text='다람쥐 다람쥐 다람쥐'/>
           <group name='Next' height='5'/>
         </group>",
    );
    let [_, _, word, line] = harness.widget("Word").rect;
    assert_eq!(harness.widget("Box/Next").rect, [0, line, 400, 5]);
    harness.steps(&format!("set Box width {word}"));
    assert_eq!(harness.widget("Box/Next").rect, [0, 3 * line, word, 5]);
    assert_eq!(harness.widget("Box").rect, [0, 0, word, 3 * line + 5]);
}

#[test]
fn a_stage_is_centred_at_the_largest_whole_scale_that_fits() {
    let layout = "<layout size='200x100'><group name='A' anchor='fill' margin='10'/></layout>";
    let mut harness = Harness::new(ui_with(layout, &[]));
    harness.open_layout("test.xml").unwrap();
    let screens = [
        ((200, 100), [10, 10, 180, 80]),
        ((399, 301), [109, 110, 180, 80]),
        ((800, 350), [130, 55, 540, 240]),
        ((100, 100), [-40, 10, 180, 80]),
    ];
    for ((width, height), rect) in screens {
        harness.resize(Size::new(width, height));
        assert_eq!(harness.widget("A").rect, rect, "on {width}×{height}");
    }
}

#[test]
fn a_path_skips_widgets_without_a_name() {
    let mut harness = open(
        "<group name='창'><group><panel><button name='확인-1_a'/></panel></group></group>
         <group><button name='확인-1_a'/></group>",
    );
    let paths: Vec<_> = harness.dump().widgets.into_keys().collect();
    assert_eq!(paths, ["창", "창/확인-1_a", "확인-1_a"]);
}
