//! Takes a row's samples. The libraries take short turns, so that noise hits them all alike.

use std::hint::black_box;
use std::process::Command;

use macroquad::texture::Image;
use rustix::time::{ClockId, clock_gettime};

use crate::heap;
use crate::library::{Library, Screen};
use crate::rows::{Measure, Row};
use crate::scene::Scene;
use crate::target::Target;

const ROUNDS: usize = 50;
/// How long a library's turn at `Measure::Update` lasts.
const TURN_MICROSECONDS: f64 = 20.0e3;
/// Short frames are timed in batches this long, beside which reading the clock is under 1%.
const BATCH_MICROSECONDS: f64 = 200.0;
const STARTS: usize = 41;
/// These are not timed. After only one, the same library is a tenth slower behind a peer than
/// behind itself.
const DRAWS_BEFORE_A_TURN: usize = 6;
const DRAWS_PER_TURN: usize = 3;
/// Enough frames for every glyph to be cached and every buffer to reach its size.
const WARM_UP_FRAMES: u32 = 100;

/// One library's measurements, in microseconds or bytes.
#[derive(Clone, Default)]
pub struct Samples(Vec<f64>);

impl Samples {
    pub fn median(&self) -> f64 {
        self.percentile(50)
    }

    /// By nearest rank.
    pub fn percentile(&self, percent: usize) -> f64 {
        let rank = (self.0.len() * percent).div_ceil(100);
        *self.0.clone().select_nth_unstable_by(rank - 1, f64::total_cmp).1
    }
}

/// Measures a row in each library, and answers in their order.
pub async fn row(row: &Row, libraries: &[Box<dyn Library>], target: &mut Target) -> Vec<Samples> {
    match row.measure {
        Measure::Update => updates(row.scene, libraries, target).await,
        Measure::Draw | Measure::Effect => draws(row, libraries, target).await,
        Measure::Startup => startups(libraries),
        Measure::Memory => peak_heaps(row.scene, libraries, target).await,
    }
}

/// The same frame of a scene, whichever the library.
pub async fn picture(scene: Scene, library: &dyn Library, target: &mut Target) -> Image {
    Run::warmed_up(scene, library, target).await;
    target.picture()
}

async fn updates(
    scene: Scene,
    libraries: &[Box<dyn Library>],
    target: &mut Target,
) -> Vec<Samples> {
    let mut runs = Run::all(scene, libraries, target).await;
    let mut samples = vec![Samples::default(); runs.len()];
    for index in turns(runs.len()) {
        let run = &mut runs[index];
        // Finding the batch size also refills the caches that the last turn emptied.
        let mut batch = 1;
        while run.time_updates(batch) < BATCH_MICROSECONDS {
            batch *= 2;
        }
        let stopwatch = Stopwatch::thread();
        while stopwatch.microseconds() < TURN_MICROSECONDS {
            samples[index].0.push(run.time_updates(batch) / f64::from(batch));
        }
    }
    samples
}

async fn draws(row: &Row, libraries: &[Box<dyn Library>], target: &mut Target) -> Vec<Samples> {
    let mut runs = Run::all(row.scene, libraries, target).await;
    let mut samples = vec![Samples::default(); runs.len()];
    for index in turns(runs.len()) {
        for _ in 0..DRAWS_BEFORE_A_TURN {
            runs[index].draw(target).await;
        }
        for _ in 0..DRAWS_PER_TURN {
            let stopwatch = Stopwatch::process();
            if row.measure == Measure::Draw {
                target.clear();
            }
            runs[index].draw_over(target).await;
            samples[index].0.push(stopwatch.microseconds());
        }
    }
    samples
}

/// A game starts once, so each sample is the first start in a process of its own.
fn startups(libraries: &[Box<dyn Library>]) -> Vec<Samples> {
    let mut samples = vec![Samples::default(); libraries.len()];
    for index in turns(libraries.len()).take(STARTS * libraries.len()) {
        let mut child = Command::new(std::env::current_exe().expect("this program has a path"));
        child.args(["--start", libraries[index].name()]).args(std::env::args_os().skip(1));
        let printed = child.output().expect("this program runs").stdout;
        let microseconds = String::from_utf8_lossy(&printed).trim().parse();
        samples[index].0.push(microseconds.expect("it prints its time"));
    }
    samples
}

/// Starts a library, and answers with the microseconds that it took.
pub fn start(library: &dyn Library) -> f64 {
    let stopwatch = Stopwatch::thread();
    let mut screen = library.open(Scene::Login);
    screen.update(0);
    stopwatch.microseconds()
}

async fn peak_heaps(
    scene: Scene,
    libraries: &[Box<dyn Library>],
    target: &mut Target,
) -> Vec<Samples> {
    let mut samples = Vec::new();
    for library in libraries {
        let play = async { drop(Run::warmed_up(scene, &**library, target).await) };
        let bytes = heap::peak_during(play).await + library.font_bytes();
        samples.push(Samples(vec![bytes as f64]));
    }
    samples
}

/// Whose turn it is, round after round. Each round has another library go first.
fn turns(count: usize) -> impl Iterator<Item = usize> {
    (0..ROUNDS).flat_map(move |round| (0..count).map(move |turn| (round + turn) % count))
}

/// A screen, and the number of its next frame.
struct Run {
    screen: Box<dyn Screen>,
    frame: u32,
}

impl Run {
    async fn all(scene: Scene, libraries: &[Box<dyn Library>], target: &mut Target) -> Vec<Self> {
        let mut runs = Vec::new();
        for library in libraries {
            runs.push(Self::warmed_up(scene, &**library, target).await);
        }
        runs
    }

    async fn warmed_up(scene: Scene, library: &dyn Library, target: &mut Target) -> Self {
        let mut run = Self { screen: library.open(scene), frame: 0 };
        run.draw(target).await;
        run.time_updates(WARM_UP_FRAMES);
        run.draw(target).await;
        run
    }

    /// Runs so many frames, and answers with the microseconds that they took in all.
    fn time_updates(&mut self, frames: u32) -> f64 {
        let stopwatch = Stopwatch::thread();
        for _ in 0..frames {
            black_box(&mut self.screen).update(self.frame);
            self.frame += 1;
        }
        stopwatch.microseconds()
    }

    async fn draw(&mut self, target: &mut Target) {
        target.clear();
        self.draw_over(target).await;
    }

    async fn draw_over(&mut self, target: &mut Target) {
        self.screen.draw(self.frame, target);
        self.frame += 1;
        target.finish().await;
    }
}

/// Counts CPU time, which leaves out the time given to other programs.
struct Stopwatch {
    clock: ClockId,
    start: rustix::time::Timespec,
}

impl Stopwatch {
    fn thread() -> Self {
        Self::start(ClockId::ThreadCPUTime)
    }

    /// Takes in the threads that software GL draws on.
    fn process() -> Self {
        Self::start(ClockId::ProcessCPUTime)
    }

    fn start(clock: ClockId) -> Self {
        Self { clock, start: clock_gettime(clock) }
    }

    fn microseconds(&self) -> f64 {
        let elapsed = clock_gettime(self.clock) - self.start;
        elapsed.tv_sec as f64 * 1e6 + elapsed.tv_nsec as f64 / 1e3
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_go_by_rank_whatever_the_order() {
        let samples = Samples((1..=200).rev().map(f64::from).collect());
        assert_eq!((samples.median(), samples.percentile(99)), (100.0, 198.0));
        assert_eq!(Samples(vec![7.0]).percentile(99), 7.0);
    }
}
