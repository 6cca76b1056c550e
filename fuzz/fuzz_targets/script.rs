//! Scripts: read, and played into a layout.
#![no_main]

use std::time::Duration;

use dotori::{Script, Step};
use dotori_fuzz::{LAYOUT, SCRIPT, harness, seed};

libfuzzer_sys::fuzz_target!(init: seed(SCRIPT.lines().chain([SCRIPT])), |script: &str| {
    drop(script.parse::<Script>());
    let steps: Vec<_> = script.lines().filter_map(|line| line.parse().ok()).filter(is_harmless).collect();
    if !steps.is_empty() {
        let mut ui = harness(&[("a.xml", LAYOUT.as_bytes())]);
        ui.open_layout("a.xml").unwrap();
        for step in steps {
            drop(ui.play(Script::from_iter([step]), |_| {}));
        }
    }
});

/// Whether a step writes no file and takes no time to speak of.
fn is_harmless(step: &Step) -> bool {
    match step {
        Step::Shot(_) | Step::Tree(_) | Step::WaitFor(_) | Step::WaitGone(_) => false,
        Step::Wait(time) => *time < Duration::from_millis(200),
        _ => true,
    }
}
