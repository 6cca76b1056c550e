//! What nobody should give a UI: damaged files, absurd numbers, stale handles and hostile text.

#[path = "../support/mod.rs"]
mod support;

mod attributes;
mod files;
mod handles;
mod numbers;
mod own_widget;
mod players;

use std::fmt::Debug;
use std::panic::{AssertUnwindSafe, catch_unwind};

use dotori::Harness;

use crate::support::{Probe, ui_with};

/// A layout with every kind of widget, and a script that works them. The fuzzer starts there too.
const LAYOUT: &str = include_str!("specimen.xml");
const SCRIPT: &str = include_str!("specimen.txt");

const FLOATS: [f32; 8] =
    [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, -1.0, 0.0, 1e-40, 3e9];
const INTEGERS: [i32; 6] = [i32::MIN, -1_000_000, -1, 0, 1_000_000, i32::MAX];

fn specimen() -> Harness {
    let mut ui = Harness::new(ui_with(LAYOUT, &[("a.png", include_bytes!("a.png").to_vec())]));
    ui.open_layout("test.xml").unwrap();
    ui
}

/// Runs a few frames of input that need no particular widget.
fn meddle(ui: &mut Harness) {
    ui.steps("down 9,9\nmove 99,70\nup 99,70\nwheel 3\nkey tab\nkey end\nkey shift+tab\nwait 30");
}

/// Runs every case, and fails with the list of those that panicked.
#[track_caller]
fn each<T: Debug>(cases: impl IntoIterator<Item = T>, mut run: impl FnMut(&T)) {
    let fails = |case: &T| catch_unwind(AssertUnwindSafe(|| run(case))).is_err();
    let failed: Vec<_> = cases.into_iter().filter(fails).collect();
    assert!(failed.is_empty(), "{failed:?}");
}

fn pairs<A: Copy, B: Copy>(firsts: &[A], seconds: &[B]) -> Vec<(A, B)> {
    firsts.iter().flat_map(|&first| seconds.iter().map(move |&second| (first, second))).collect()
}
