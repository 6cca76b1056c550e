//! An X display of a test's own, and the real client on it.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

use crate::expand;

pub const CLIENT: &str = env!("CARGO_BIN_EXE_dotori-client");
const PATIENCE: Duration = Duration::from_secs(30);

/// A process that ends with the test.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

/// Asks until there is an answer. If none comes, the test fails with the last excuse.
#[track_caller]
pub fn eventually<T>(mut ask: impl FnMut() -> Result<T, String>) -> T {
    let start = Instant::now();
    loop {
        match ask() {
            Ok(answer) => return answer,
            Err(excuse) => assert!(start.elapsed() < PATIENCE, "gave up waiting: {excuse}"),
        }
        sleep(Duration::from_millis(20));
    }
}

/// A display, and a folder that the client runs in.
pub struct Desktop {
    display: String,
    folder: TempDir,
    _xvfb: Process,
}

impl Desktop {
    pub fn new() -> Self {
        let mut xvfb = Command::new("Xvfb")
            .args("-displayfd 1 -noreset -nolisten tcp -screen 0 1600x1080x24".split(' '))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Process)
            .expect("these tests need Xvfb");
        let number = BufReader::new(xvfb.0.stdout.take().unwrap()).lines().next();
        let display = format!(":{}", number.expect("Xvfb did not start").unwrap());
        Self { display, folder: TempDir::new().unwrap(), _xvfb: xvfb }
    }

    /// A path in the folder. The client's `--data` is `data`.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).current_dir(self.folder.path());
        command
    }

    fn client(&self, options: &[String], script: &str) -> Command {
        fs::write(self.path("script.txt"), expand(script)).unwrap();
        let mut client = self.command(CLIENT);
        client.args(["--data", "data", "--play", "script.txt"]).args(options);
        client
    }

    /// Plays a script to its end, whatever comes of it.
    pub fn try_play(&self, options: &[String], script: &str) -> Output {
        self.client(options, script).output().unwrap()
    }

    /// Plays a script that has to succeed, and gives the tree at its end.
    #[track_caller]
    pub fn play(&self, options: &[String], script: &str) -> Seen {
        let output = self.try_play(options, &format!("{script}\ntree end.json"));
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        Seen::read(&self.path("end.json")).unwrap()
    }

    /// Opens the client for xdotool to drive. Its script does nothing but dump the tree.
    pub fn open(&self, options: &[String]) -> Client<'_> {
        let watch: String = (0..4000).map(|n| format!("tree trees/{n}.json\nwait 30\n")).collect();
        let output = File::create(self.path("output.txt")).unwrap();
        // Software GL draws a small window much sooner.
        let mut client = self.client(options, &format!("resize 400x320\nwait 1\n{watch}"));
        let process = client.stderr(output.try_clone().unwrap()).stdout(output).spawn().unwrap();
        let mut client = Client { desktop: self, next_tree: 0, _process: Process(process) };
        client.wait_for("~TitleBg");
        // With no window manager, the keyboard goes to the window under the pointer.
        client.xdotool("mousemove 5 5");
        client
    }
}

/// One dump of the tree.
pub struct Seen(Value);

impl Seen {
    pub fn read(file: &Path) -> Option<Self> {
        serde_json::from_slice(&fs::read(file).ok()?).ok().map(Self)
    }

    pub fn at(&self, path: &str) -> &Value {
        &self.0["widgets"][expand(path)]
    }

    /// What a widget says, with the syllable being composed.
    pub fn text(&self, path: &str) -> String {
        ["text", "preedit"].iter().filter_map(|key| self.at(path)[key].as_str()).collect()
    }

    pub fn shows(&self, path: &str) -> bool {
        self.at(path)["visible"] == true
    }

    /// The focus, and all the text in sight.
    fn summary(&self) -> String {
        let widgets = self.0["widgets"].as_object().unwrap().iter();
        let told = widgets.filter(|(_, widget)| widget["visible"] == true).map(|(path, widget)| {
            let focus = if widget["focused"] == true { " (focused)" } else { "" };
            format!("{path}{focus}: {}\n", self.text(path))
        });
        told.collect()
    }
}

/// The running client.
pub struct Client<'a> {
    desktop: &'a Desktop,
    next_tree: usize,
    _process: Process,
}

impl Client<'_> {
    pub fn xdotool(&self, arguments: &str) {
        let status = self.desktop.command("xdotool").args(arguments.split(' ')).status();
        assert!(status.expect("these tests need xdotool").success(), "xdotool {arguments}");
    }

    pub fn key(&self, keys: &str) {
        self.xdotool(&format!("key {keys}"));
    }

    /// Holds Ctrl and then a key for a few frames, as fingers do.
    pub fn hold_control_and(&mut self, key: &str) {
        for step in ["keydown ctrl", &format!("keydown {key}"), &format!("keyup {key} keyup ctrl")]
        {
            self.xdotool(step);
            self.until(|_| true);
            self.until(|_| true);
        }
    }

    /// Types text with no spaces. `\n` is Enter, which xdotool knows as `\r`.
    pub fn type_in(&self, word: &str) {
        self.xdotool(&format!("type {}", word.replace('\n', "\r")));
    }

    #[track_caller]
    pub fn point_at(&mut self, path: &str) {
        let seen = self.wait_for(path);
        let [x, y, width, height] =
            [0, 1, 2, 3].map(|n| seen.at(path)["rect"][n].as_i64().unwrap());
        self.xdotool(&format!("mousemove {} {}", x + width / 2, y + height / 2));
        self.until(|seen| seen.at(path)["hovered"] == true);
    }

    #[track_caller]
    pub fn click(&mut self, path: &str) {
        self.point_at(path);
        self.xdotool("click 1");
    }

    /// Waits for a tree, dumped from now on, of which something holds.
    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&Seen) -> bool) -> Seen {
        let file = |number: usize| self.desktop.path(&format!("trees/{number}.json"));
        while file(self.next_tree).exists() {
            self.next_tree += 1;
        }
        let mut last = String::new();
        eventually(|| {
            while let Some(seen) = Seen::read(&file(self.next_tree)) {
                self.next_tree += 1;
                if holds(&seen) {
                    return Ok(seen);
                }
                last = seen.summary();
            }
            let output = fs::read_to_string(self.desktop.path("output.txt")).unwrap();
            Err(format!("the client shows\n{last}{output}"))
        })
    }

    /// Waits until a widget shows, and no wipe holds the input back.
    #[track_caller]
    pub fn wait_for(&mut self, path: &str) -> Seen {
        self.until(|seen| seen.shows(path) && !seen.shows("Curtain"))
    }

    #[track_caller]
    pub fn wait_gone(&mut self, path: &str) -> Seen {
        self.until(|seen| !seen.shows(path))
    }

    #[track_caller]
    pub fn expect_text(&mut self, path: &str, text: &str) {
        self.until(|seen| seen.shows(path) && seen.text(path) == text);
    }

    #[track_caller]
    pub fn expect_focus(&mut self, path: &str) {
        self.until(|seen| seen.at(path)["focused"] == true);
    }

    /// Types an ID and a password into a fresh title screen, and presses Enter.
    pub fn submit(&self, name: &str, password: &str) {
        self.type_in(&format!("{name}\t{password}\n"));
    }
}
