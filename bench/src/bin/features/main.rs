//! Times each feature on a small and a large job, to show whether anything grows faster than its
//! job does. `scripts/bench features [WORD]` builds and starts it.

mod commands;
mod drawing;
mod frames;
mod loading;

use std::time::{Duration, Instant};

use dotori::files::Embedded;
use dotori::{Rect, Size, Ui};
use rustix::time::{ClockId, clock_gettime};

const PATIENCE: Duration = Duration::from_millis(400);

/// A name, the sizes to try, and what readies the job. That is usually the thing to time, which
/// gets the number of its run.
type Case<Job = Box<dyn FnMut(usize)>> = (&'static str, &'static [usize], fn(usize) -> Job);

fn main() {
    let cpu = |run| median(ClockId::ProcessCPUTime, run);
    report("Loading: process CPU", loading::CASES, cpu);
    report("Frames, up to the GL calls: process CPU", frames::CASES, cpu);
    report("Drawing at 1920×1080: process CPU", drawing::CASES, drawing::time);
    report("Commands: real time", commands::CASES, |run| median(ClockId::Monotonic, run));
}

fn report<Job>(heading: &str, cases: &[Case<Job>], micros_for: impl Fn(Job) -> f64) {
    let wanted = std::env::args().nth(1).unwrap_or_default();
    for (index, (name, sizes, prepare)) in
        cases.iter().filter(|(name, ..)| name.contains(&wanted)).enumerate()
    {
        if index == 0 {
            println!("{heading:<48}{:>9}{:>12}{:>14}", "size", "median", "for each one");
        }
        for &size in *sizes {
            let micros = micros_for(prepare(size));
            let (whole, each) = (time(micros), time(micros / size as f64));
            println!("  {name:<46}{size:>9}{whole:>12}{each:>14}");
        }
    }
}

fn time(micros: f64) -> String {
    match micros {
        1000.0.. => format!("{:.2} ms", micros / 1e3),
        1.0.. => format!("{micros:.1} µs"),
        _ => format!("{:.1} ns", micros * 1e3),
    }
}

/// In microseconds. Short runs are timed in batches, beside which reading the clock is nothing.
fn median(clock: ClockId, mut run: impl FnMut(usize)) -> f64 {
    let mut number = 0..;
    let mut timed = |batch: usize| {
        let start = clock_gettime(clock);
        number.by_ref().take(batch).for_each(&mut run);
        let elapsed = clock_gettime(clock) - start;
        (elapsed.tv_sec as f64 * 1e6 + elapsed.tv_nsec as f64 / 1e3) / batch as f64
    };
    timed(1);
    let batch = (200.0 / timed(1).max(0.1)).ceil() as usize;
    let (started, mut samples) = (Instant::now(), Vec::new());
    while samples.len() < 3 || started.elapsed() < PATIENCE {
        samples.push(timed(batch));
    }
    let middle = samples.len() / 2;
    *samples.select_nth_unstable_by(middle, f64::total_cmp).1
}

/// The sample's art and two languages.
const ASSETS: [(&str, &[u8]); 6] = [
    ("items.json", include_bytes!("../../../../assets/items.json")),
    ("items.png", include_bytes!("../../../../assets/items.png")),
    ("hero.json", include_bytes!("../../../../assets/hero/hero.json")),
    ("hero.png", include_bytes!("../../../../assets/hero/hero.png")),
    ("ko.ftl", "word = 도토리 마을".as_bytes()),
    ("en.ftl", "word = Acorn Village".as_bytes()),
];

/// Those, with `layout` as `bench.xml`.
fn files(layout: &str) -> Embedded {
    let files = Embedded::default().with("bench.xml", layout.as_bytes().to_vec());
    ASSETS.into_iter().fold(files, |files, (path, bytes)| files.with(path, bytes))
}

/// A UI of 1920×1080 that shows a layout of which `body` is the inside.
fn open(body: &str) -> Ui {
    let mut ui = Ui::new(files(&format!("<layout>{body}</layout>")));
    ui.resize(Size::new(1920, 1080));
    ui.open_layout("bench.xml").expect("the layout is right");
    ui.paint();
    ui
}

fn repeat(count: usize, each: impl FnMut(usize) -> String) -> String {
    (0..count).map(each).collect()
}

/// One frame without GL, in which the game does `play`.
fn frames(mut ui: Ui, mut play: impl FnMut(&mut Ui, usize) + 'static) -> Box<dyn FnMut(usize)> {
    Box::new(move |number| {
        ui.advance(Duration::from_micros(16_667));
        play(&mut ui, number);
        ui.paint();
    })
}

/// A window of 100 widgets: 24 rows of an icon, a word and a number.
fn window(index: usize) -> String {
    let row = |row| {
        format!(
            r#"<group name="Row{row}" flow="row" gap="4" tooltip="설명"><image src="items.json#{}"/><label text="@{{word}}" grow="1"/><label name="Number" text="{row}"/></group>"#,
            row % 16
        )
    };
    let (x, y, rows) = (index % 10 * 190, index / 10 % 10 * 40, repeat(24, row));
    format!(
        r#"<window name="Window{index}" x="{x}" y="{y}" width="180" flow="column" title="창">{rows}<button text="확인"/><input/><gauge/></window>"#
    )
}

const MESSAGES: &str = r#"<messages lang="ko" src="ko.ftl"/><messages lang="en" src="en.ftl"/>"#;

/// Windows with so many widgets in all.
fn windows(widgets: usize) -> String {
    MESSAGES.to_owned() + &repeat(widgets / 100, window)
}

/// Where a sprite stands in a crowd.
fn sprite_place(number: usize) -> Rect {
    Rect::new((number % 50 * 36) as i32, (number / 50 * 44) as i32, 32, 40)
}
