//! The example's widget, which is built outside the crate as a game's would be.

#[path = "../../examples/own_widget/rating.rs"]
mod rating;

use dotori::Harness;

use self::rating::Rating;
use crate::stage::*;
use crate::support::ui_with;

const LAYOUT: &str = include_str!("../../examples/own_widget/review.xml");

fn game(layout: &str) -> Result<Harness, dotori::Error> {
    let mut ui = Harness::new(ui_with(layout, &[]));
    ui.register::<Rating>();
    ui.open_layout("test.xml").map(|_| ui)
}

#[test]
fn it_is_operated_edited_and_reloaded_like_a_built_in_one() {
    let mut ui = game(LAYOUT).unwrap();
    ui.act("key tab; key right; key right; key right");
    assert_eq!(ui.events(), ["Review/Stars rated 4", "Review/Stars rated 5"]);
    ui.reload(&["test.xml".into()]);
    assert_eq!(ui.number("Review/Stars"), Some(5.0));
    let stars = ui.the::<Rating>("Review/Stars");
    ui.edit(stars).set(Rating::VALUE, -7);
    assert_eq!(ui.number("Review/Stars"), Some(0.0));
    ui.act("click Review/Stars");
    assert_eq!(ui.events(), ["Review/Stars rated 3"]);
}

#[test]
fn its_attributes_are_checked() {
    for (wrong, message) in [(r#"value="6""#, "only 5 stars"), (r#"valeu="3""#, "`value`")] {
        let error = game(&LAYOUT.replace(r#"value="3""#, wrong)).err().unwrap().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_tool_without_its_code_takes_the_layouts_word_for_it() {
    let mut ui = ui_with(LAYOUT, &[]);
    ui.act_as_preview();
    ui.open_layout("test.xml").unwrap();
}
