//! The extremes that a layout may write, in any attributes of any widgets at once.

use dotori::attribute::Attributes;
use dotori::{Handle, Harness, Style};
use fastrand::Rng;

use crate::support::heap::growth_during;
use crate::support::{Probe, open, open_with, png};
use crate::{each, meddle, pairs, specimen};

const VALUES: &str = "1000000|-1000000|1000000%|8192|1000|512|256|64|1|0|0.001|true|false|\
    a.png|tile|cover|grid|row|column|fill|center|right|alpha|#8888|big|word|space-around|1000000 0 1";

/// Gives a few of one widget's attributes values that they accept, and says how many there were.
fn strain(ui: &mut Harness, path: &str, random: &mut Rng) -> usize {
    let Ok(widget): Result<Handle, _> = ui.find(path) else { return 0 };
    let tag = ui.registry().tags().iter().find(|tag| tag.name == ui.tag(widget)).unwrap();
    let tables = [Style::table(), Style::table(), (tag.table)()];
    let mut values: Vec<_> = VALUES.split('|').collect();
    let set = |_: &u8| {
        let attribute = random.choice(tables).and_then(|table| random.choice(table.attributes()));
        random.shuffle(&mut values);
        attribute.is_some_and(|one| values.iter().any(|v| ui.set(widget, one.name, v).is_ok()))
    };
    (0..12).filter(set).count()
}

#[test]
fn any_extremes_that_are_accepted_can_be_shown_and_used() {
    let paths: Vec<_> = specimen().dump().widgets.into_keys().collect();
    let mut accepted = 0;
    each(0..100, |&seed| {
        let (mut ui, mut random) = (specimen(), Rng::with_seed(seed));
        let chosen = [(); 3].map(|()| random.choice(&paths).unwrap());
        for path in chosen {
            accepted += strain(&mut ui, path, &mut random);
            // By now it may be hidden, or past its lifetime.
            drop(ui.run(&format!(
                "move {path}\nwheel 1\ndown {path}\nmove 700,500\nup 700,500\nkey down"
            )));
        }
        meddle(&mut ui);
        assert!(ui.dump().widgets.values().all(|one| one.rect[2] >= 0 && one.rect[3] >= 0));
    });
    assert!(accepted > 2000, "{accepted}");
}

#[test]
fn the_largest_boxes_can_be_nested_to_the_limit_and_stacked_by_the_thousand() {
    let huge = "x='1000000' y='1000000' padding='1000000' margin='1000000' gap='1000000'";
    let flows = ["flow='free'", "flow='row'", "flow='column'", "flow='grid' columns='1000000'"];
    let sizes = ["", "width='1000000%' height='1000000%'", "scale='64' grow='1000000' clip='true'"];
    each(pairs(&flows, &sizes), |(flow, size)| {
        let start = format!("<panel {huge} {flow} {size}>");
        let nested = start.repeat(60) + "<input name='I' text='a'/>" + &"</panel>".repeat(60);
        let stacked = start.clone() + &(start.clone() + "</panel>").repeat(2500) + "</panel>";
        let mut ui = open(&(nested + &stacked));
        meddle(&mut ui);
        assert!(ui.widget("I").visible);
    });
}

#[test]
fn tiles_that_no_screen_could_hold_take_no_memory() {
    let image = "<image src='a.png' fit='tile' radius='2' x='-500000' width='1000000' height='8'/>";
    let stripes = png(4, 4, |x, _| [x as u8, 9, 9, 255]);
    let mut ui = open_with(image, &[("a.png", stripes)]);
    let held = growth_during(|| ui.steps("wait 1"));
    assert!(held < 32 << 20, "{held}");
    assert_eq!(ui.shot(9, 9).at(6, 5), [2, 9, 9, 255]);
}
