//! Counts the instructions of a job under Callgrind. Unlike a time, the count does not rise when a
//! job outgrows the processor's caches, so it shows how the work itself grows.

use std::process::Command;

use crate::{Case, frames, loading};

/// Asks this program to run one job. A case's name and a size follow it.
pub const RUN_ONE: &str = "--run-one";
/// Some jobs take turns at two things, such as showing and hiding.
const RUNS: usize = 2;

/// The instructions of one run, at each size.
pub fn instructions(&(name, sizes, _): &Case) -> Vec<f64> {
    let count = |size: &usize| {
        let profile = tempfile::NamedTempFile::new().expect("there is room for a file");
        let status = Command::new("valgrind")
            .args(["--quiet", "--tool=callgrind", "--toggle-collect=*work::counted"])
            .arg(format!("--callgrind-out-file={}", profile.path().display()))
            .arg(std::env::current_exe().expect("this program has a path"))
            .args([RUN_ONE, name, &size.to_string()])
            .status();
        assert!(status.expect("Valgrind is installed").success());
        let profile = std::fs::read_to_string(profile).expect("Callgrind wrote its profile");
        let total = profile.lines().find_map(|line| line.strip_prefix("totals: ")?.parse().ok());
        total.filter(|total: &f64| *total > 0.0).expect("something was counted") / RUNS as f64
    };
    sizes.iter().map(count).collect()
}

/// What [`RUN_ONE`] does.
pub fn run_one(name: &str, size: usize) {
    let case = loading::CASES.iter().chain(frames::CASES).find(|(known, ..)| *known == name);
    let mut job = case.expect("the name is a case's").2(size);
    job(0);
    counted(&mut job);
}

#[inline(never)]
fn counted(job: &mut dyn FnMut(usize)) {
    (1..=RUNS).for_each(job);
}

pub fn show(instructions: f64) -> String {
    match instructions {
        1e6.. => format!("{:.2} M", instructions / 1e6),
        100.0.. => format!("{instructions:.0}"),
        _ => format!("{instructions:.2}"),
    }
}
