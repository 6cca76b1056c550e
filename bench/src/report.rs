//! Turns samples into the printed table and the JSON file.

use serde_json::{Value, json};

use crate::measure::Samples;
use crate::rows::{Measure, Row};

/// The library that the ratios are about. Every other one is a peer.
const OURS: &str = "dotori";

/// One row, measured.
pub struct Outcome {
    pub row: &'static Row,
    /// Each library's name and samples. At least one is a peer.
    pub samples: Vec<(&'static str, Samples)>,
}

impl Outcome {
    fn ours(&self) -> f64 {
        self.medians().find(|&(name, _)| name == OURS).expect("dotori always runs").1
    }

    fn best_peer(&self) -> (&'static str, f64) {
        let peers = self.medians().filter(|&(name, _)| name != OURS);
        peers.min_by(|a, b| a.1.total_cmp(&b.1)).expect("the peers always run")
    }

    fn medians(&self) -> impl Iterator<Item = (&'static str, f64)> {
        self.samples.iter().map(|(name, samples)| (*name, samples.median()))
    }

    fn cell(&self, samples: &Samples) -> String {
        let (median, p99) = (samples.median(), samples.percentile(99));
        match self.row.measure {
            Measure::Memory => format!("{:.1} MiB", median / f64::from(1 << 20)),
            _ if median >= 1e3 => format!("{:.2} ({:.2}) ms", median / 1e3, p99 / 1e3),
            _ if median >= 10.0 => format!("{median:.1} ({p99:.1}) µs"),
            _ => format!("{median:.3} ({p99:.3}) µs"),
        }
    }
}

pub fn heading<'a>(names: impl Iterator<Item = &'a str>) -> String {
    columns("median (p99)", names.map(String::from), ["best peer", "ratio", "target", ""])
}

/// A line of the table. The ratio is the best peer's median over ours.
pub fn line(outcome: &Outcome) -> String {
    let Row { name, target, .. } = *outcome.row;
    let (peer, theirs) = outcome.best_peer();
    let ratio = theirs / outcome.ours();
    let (ratio, verdict) = (format!("{ratio:.2}×"), if ratio >= target { "met" } else { "MISSED" });
    let cells = outcome.samples.iter().map(|(_, samples)| outcome.cell(samples));
    columns(name, cells, [peer, &ratio, &format!("{target}×"), verdict])
}

fn columns(name: &str, cells: impl Iterator<Item = String>, comparison: [&str; 4]) -> String {
    let cells: String = cells.map(|cell| format!("{cell:>20}")).collect();
    let [peer, ratio, target, verdict] = comparison;
    format!("{name:<12}{cells:<80}  {peer:<12}{ratio:>10}{target:>8} {verdict}").trim_end().into()
}

/// Maps each row's name to our median and the best peer's, in microseconds or bytes.
pub fn json(outcomes: &[Outcome]) -> Value {
    let entry = |outcome: &Outcome| {
        let (peer, theirs) = outcome.best_peer();
        (outcome.row.name, json!({ "ours": outcome.ours(), "peer": peer, "theirs": theirs }))
    };
    outcomes.iter().map(entry).collect()
}
