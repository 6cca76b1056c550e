//! Runs the same scenes in dotori and in its peers, and compares what they cost.
//! `scripts/bench` builds and starts it.

mod heap;
mod library;
mod measure;
mod ours;
mod peers;
mod report;
mod rows;
mod scene;
mod target;

use std::error::Error;
use std::fs;
use std::path::PathBuf;
use std::process::exit;

use macroquad::miniquad::conf::{Conf, Platform};

use library::Library;
use report::Outcome;
use rows::{Measure, ROWS, Row};
use target::Target;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Everyone who takes part. `outline_font` is Galmuri11.ttf.
fn libraries(outline_font: &'static [u8]) -> Vec<Box<dyn Library>> {
    vec![
        Box::new(ours::Dotori::new()),
        Box::new(peers::Egui { font: outline_font }),
        Box::new(peers::Yakui { font: outline_font }),
        Box::new(peers::MacroquadUi { font: outline_font }),
    ]
}

struct Options {
    font: PathBuf,
    pictures: PathBuf,
    json: Option<PathBuf>,
    /// Only start this library, and print how long that took.
    start: Option<String>,
    rows: Vec<&'static Row>,
}

impl Options {
    fn parse() -> Result<Self> {
        let mut arguments = pico_args::Arguments::from_env();
        let mut options = Self {
            font: arguments.value_from_str("--font")?,
            pictures: arguments.value_from_str("--pictures")?,
            json: arguments.opt_value_from_str("--json")?,
            start: arguments.opt_value_from_str("--start")?,
            rows: Vec::new(),
        };
        for name in arguments.finish() {
            let row = ROWS.iter().find(|row| name == row.name);
            options.rows.push(row.ok_or_else(|| format!("there is no scene {name:?}"))?);
        }
        if options.rows.is_empty() {
            options.rows.extend(ROWS);
        }
        Ok(options)
    }
}

fn main() {
    let options = Options::parse().unwrap_or_else(|error| {
        let scenes: Vec<_> = ROWS.iter().map(|row| row.name).collect();
        eprintln!("error: {error}\nusage: scripts/bench [--json FILE] [SCENE...]");
        eprintln!("scenes: {}", scenes.join(" "));
        exit(2)
    });
    // Everything is drawn off screen. The window is there for GL and for macroquad::ui.
    let window = Conf {
        window_title: "dotori-bench".into(),
        window_width: 16,
        window_height: 16,
        window_resizable: false,
        platform: Platform { swap_interval: Some(0), ..Default::default() },
        ..Default::default()
    };
    macroquad::Window::from_config(window, async {
        if let Err(error) = run(options).await {
            eprintln!("error: {error}");
            exit(1);
        }
    });
}

async fn run(Options { font, pictures, json, start, rows }: Options) -> Result<()> {
    let font = fs::read(&font).map_err(|error| format!("{}: {error}", font.display()))?;
    fs::create_dir_all(&pictures).map_err(|error| format!("{}: {error}", pictures.display()))?;
    scene::prepare();
    ours::read_font();
    let libraries = libraries(font.leak());
    if let Some(library) = libraries.iter().find(|library| Some(library.name()) == start.as_deref())
    {
        println!("{}", measure::start(&**library));
        return Ok(());
    }
    let blurs: Vec<Box<dyn Library>> =
        vec![Box::new(ours::Blur::POPUP), Box::new(ours::Blur::WHOLE_SCREEN)];
    let names = || libraries.iter().map(|library| library.name());
    let mut target = Target::new();

    println!("Drawing on {}.\n\n{}", target.renderer(), report::heading(names()));
    let mut outcomes = Vec::new();
    for row in rows {
        // No peer can blur, so that row's baseline is the same blur over the whole screen.
        let libraries = if row.measure == Measure::Effect { &blurs } else { &libraries };
        let samples = measure::row(row, libraries, &mut target).await;
        let outcome = Outcome {
            row,
            samples: libraries.iter().map(|library| library.name()).zip(samples).collect(),
        };
        println!("{}", report::line(&outcome));
        outcomes.push(outcome);
        if !matches!(row.measure, Measure::Startup | Measure::Memory) {
            for library in libraries {
                let path = pictures.join(format!("{}.{}.png", row.name, library.name()));
                let picture = measure::picture(row.scene, &**library, &mut target).await;
                picture.export_png(&path.to_string_lossy());
            }
        }
    }

    println!("\nFrames under 0.2 ms are timed in batches, so their p99 is that of batch means.");
    println!("startup is the first start in a new process, with the files' bytes already read.");
    println!("hud-memory is Rust's heap and the font file, without the GL driver's memory.");
    println!("{}", peers::NOTE);
    for library in &libraries {
        for note in library.notes() {
            println!("{}: {note}", library.name());
        }
    }
    println!("\nThe pictures are in {}.", pictures.display());
    if let Some(path) = json {
        let text = format!("{:#}\n", report::json(&outcomes));
        fs::write(&path, text).map_err(|error| format!("{}: {error}", path.display()))?;
    }
    Ok(())
}
