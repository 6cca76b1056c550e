//! Measures each feature on a small and a large job, to show whether anything grows faster than
//! its job does. `scripts/bench features [WORD]` times them, and `work` counts their instructions.

mod commands;
mod drawing;
mod frames;
mod loading;
mod work;

use std::time::{Duration, Instant};

use dotori::files::Embedded;
use dotori::{Rect, Size, Ui};
use rustix::time::{ClockId, clock_gettime};

const ROUNDS: usize = 9;
/// How long each size is run for in a round, at least.
const TURN: Duration = Duration::from_millis(40);

/// A name, the sizes to try, and what readies the job. That is usually the thing to time, which
/// gets the number of its run.
type Case<Job = Box<dyn FnMut(usize)>> = (&'static str, &'static [usize], fn(usize) -> Job);

fn main() {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["features", wanted] => time_all(wanted),
        ["work", wanted] => {
            let heading = |what| format!("{what}: instructions");
            report(&heading("Loading"), loading::CASES, wanted, work::instructions, work::show);
            report(&heading("Frames"), frames::CASES, wanted, work::instructions, work::show);
        }
        [work::RUN_ONE, name, size] => work::run_one(name, size.parse().expect("it is a size")),
        _ => panic!("start this with scripts/bench"),
    }
}

fn time_all(wanted: &str) {
    let cpu = |case: &Case| medians(ClockId::ProcessCPUTime, jobs(case));
    report("Loading: process CPU", loading::CASES, wanted, cpu, time);
    report("Frames, up to the GL calls: process CPU", frames::CASES, wanted, cpu, time);
    // Each of these has a GL context of its own, so they cannot take turns.
    let each_alone = |case: &_| jobs(case).into_iter().map(drawing::time).collect();
    report("Drawing at 1920×1080: process CPU", drawing::CASES, wanted, each_alone, time);
    let real = |case: &_| medians(ClockId::Monotonic, jobs(case));
    report("Commands: real time", commands::CASES, wanted, real, time);
}

fn jobs<Job>((_, sizes, prepare): &Case<Job>) -> Vec<Job> {
    sizes.iter().copied().map(prepare).collect()
}

/// Prints the cost at each size of the cases that have `wanted` in their names.
fn report<Job>(
    heading: &str,
    cases: &[Case<Job>],
    wanted: &str,
    costs: impl Fn(&Case<Job>) -> Vec<f64>,
    show: fn(f64) -> String,
) {
    for (index, case @ (name, sizes, _)) in
        cases.iter().filter(|(name, ..)| name.contains(wanted)).enumerate()
    {
        if index == 0 {
            println!(
                "{heading:<48}{:>9}{:>12}{:>14}{:>8}",
                "size", "cost", "for each one", "growth"
            );
        }
        let mut smaller = None;
        for (&size, cost) in sizes.iter().zip(costs(case)) {
            let (whole, each) = (show(cost), show(cost / size as f64));
            let growth = smaller.replace(cost).map(|smaller| format!("{:.1}×", cost / smaller));
            println!("  {name:<46}{size:>9}{whole:>12}{each:>14}{:>8}", growth.unwrap_or_default());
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

/// In microseconds. The runs take turns, so that noise hits them all alike.
fn medians(clock: ClockId, runs: Vec<impl FnMut(usize)>) -> Vec<f64> {
    let mut runs = Vec::from_iter(runs.into_iter().map(|run| (run, 0.., Vec::new())));
    for _ in 0..ROUNDS {
        for (run, numbers, samples) in &mut runs {
            let mut timed = |batch: usize| {
                let start = clock_gettime(clock);
                numbers.by_ref().take(batch).for_each(&mut *run);
                let elapsed = clock_gettime(clock) - start;
                (elapsed.tv_sec as f64 * 1e6 + elapsed.tv_nsec as f64 / 1e3) / batch as f64
            };
            // Short runs are timed in batches, beside which reading the clock is nothing. Finding
            // how many also refills the caches that the last turn emptied.
            let mut batch = 1;
            while timed(batch) * (batch as f64) < 200.0 {
                batch *= 2;
            }
            let started = Instant::now();
            while started.elapsed() < TURN {
                samples.push(timed(batch));
            }
        }
    }
    let median = |(.., mut samples): (_, _, Vec<f64>)| {
        let middle = samples.len() / 2;
        *samples.select_nth_unstable_by(middle, f64::total_cmp).1
    };
    runs.into_iter().map(median).collect()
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
