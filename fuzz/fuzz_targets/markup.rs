//! Markup, and the same text as an argument, where it has to stay text.
#![no_main]

use dotori::{Label, Text};
use dotori_fuzz::{harness, seed};

const LAYOUT: &[u8] = b"<layout><label name='L' wrap='word' width='60' ellipsis='true'/></layout>";
const SEEDS: [&str; 3] = [
    "[b]가[color=#f80]나 {name}[/color][/b] [[일반]",
    "[link={name}]a\n[icon=a.png#0][/link] {count}",
    "e\u{301}\u{2068}[b]\u{2069}\u{202e}\u{fffc}\u{1112}\u{1161}\t👩‍👧",
];

libfuzzer_sys::fuzz_target!(init: seed(SEEDS), |source: &str| {
    let mut ui = harness(&[("a.xml", LAYOUT)]);
    ui.open_layout("a.xml").unwrap();
    let label = ui.find::<Label>("L").unwrap();
    let mut show = |text: Text| {
        ui.edit(label).set_text(text);
        ui.run("click 5,5").unwrap();
        ui[label].text().to_owned()
    };
    let short = &source[..source.floor_char_boundary(32)];
    show(Text::trusted_markup(source.into()).arg("name", short).arg("count", 1200));
    let shown = show(Text::markup("[b]{name}[/b]").arg("name", source));
    assert_eq!(shown, Text::from(source.replace(['\u{2068}', '\u{2069}'], "")).as_str());
});
