//! Plays a script into a UI, a frame at a time, in a window or without one.

use std::path::{Path, PathBuf};
use std::time::Duration;

use macroquad::miniquad::date;

use crate::Ui;
use crate::art::Pixels;
use crate::geometry::{Point, Size};
use crate::input::{InputEvent, Key, KeyPress, Modifiers, Shortcut};
use crate::script::{Script, ScriptError, Step, Where};
use crate::tree::Handle;

/// Real seconds.
const PATIENCE: f64 = 10.0;

pub(crate) struct Player {
    script: Script,
    next: usize,
    /// When the step that is under way began, by the UI's clock and by the real one.
    began: Option<(Duration, f64)>,
}

/// What a frame of a script needs from whatever shows the UI.
pub(crate) enum Turn {
    Nothing,
    /// The step is waiting for something that the script does not control.
    Waiting,
    Resize(Size),
    /// A picture of this frame, for [`Player::save`].
    Shot(PathBuf),
}

impl Player {
    pub const FRAME: Duration = Duration::from_nanos(16_666_667);

    pub fn new(script: Script) -> Self {
        Self { script, next: 0, began: None }
    }

    pub fn is_done(&self) -> bool {
        self.next == self.script.steps.len()
    }

    /// Starts a frame of the UI, and does a step in it.
    pub fn turn(&mut self, ui: &mut Ui) -> Result<Turn, ScriptError> {
        ui.record_events();
        let began = *self.began.get_or_insert((ui.time(), date::now()));
        ui.advance(Self::FRAME);
        let Some((line, step)) = self.script.steps.get(self.next) else { return Ok(Turn::Nothing) };
        let turn = match step {
            Step::Wait(time) if ui.time() - began.0 < *time => return Ok(Turn::Nothing),
            Step::WaitFor(path) | Step::WaitGone(path) => {
                wait(ui, path, matches!(step, Step::WaitFor(_)), began.1)
            }
            _ => perform(step, ui),
        };
        if !matches!(turn, Ok(Turn::Waiting)) {
            (self.next, self.began) = (self.next + 1, None);
        }
        turn.map_err(|message| self.script.error(*line, message))
    }

    /// Writes the picture that the last turn asked for.
    pub fn save(&self, path: &Path, picture: Result<Pixels, String>) -> Result<(), ScriptError> {
        picture
            .and_then(|picture| write(path, &picture.to_png()))
            .map_err(|message| self.fail(message))
    }

    /// An error in the step of the last turn.
    pub fn fail(&self, message: String) -> ScriptError {
        self.script.error(self.script.steps[self.next.saturating_sub(1)].0, message)
    }
}

fn wait(ui: &mut Ui, path: &str, visible: bool, began: f64) -> Result<Turn, String> {
    ui.settle();
    let found = ui.screen_with(path).map(|_| find(ui, path)).transpose()?;
    if found.is_some_and(|handle| ui.is_visible(handle)) == visible {
        return Ok(Turn::Nothing);
    }
    if date::now() - began < PATIENCE {
        return Ok(Turn::Waiting);
    }
    find(ui, path)?;
    Err(format!(
        "after 10 s, `{path}` is still {}",
        if visible { "not visible" } else { "visible" }
    ))
}

fn perform(step: &Step, ui: &mut Ui) -> Result<Turn, String> {
    match step {
        Step::Move(to) => locate(ui, to, false).map(|at| ui.input(InputEvent::PointerMove(at)))?,
        Step::Up(to, button) => {
            locate(ui, to, false).map(|at| ui.input(InputEvent::PointerUp(*button, at)))?
        }
        Step::Down(to, button) | Step::Click(to, button) => {
            let at = locate(ui, to, true)?;
            ui.input(InputEvent::PointerMove(at));
            ui.input(InputEvent::PointerDown(*button, at));
            if let Step::Click(..) = step {
                ui.input(InputEvent::PointerUp(*button, at));
            }
        }
        Step::Wheel(notches) => ui.input(InputEvent::Wheel(*notches)),
        Step::Keys(presses) => presses.iter().for_each(|press| tap(ui, *press)),
        Step::Paste(text) => {
            ui.clipboard().write(text);
            let modifiers = Modifiers { control: true, ..Modifiers::default() };
            tap(ui, Shortcut { key: Key::Char('v'), modifiers }.into());
        }
        Step::Set(path, attribute, value) => {
            ui.set(find(ui, path)?, attribute, value).map_err(|e| e.to_string())?
        }
        Step::Open(path) | Step::Close(path) => {
            let handle = find(ui, path)?;
            ui.edit(handle).set_visible(matches!(step, Step::Open(_)));
        }
        Step::Resize(size) => return Ok(Turn::Resize(*size)),
        Step::Shot(path) => return Ok(Turn::Shot(path.clone())),
        Step::Tree(path) => {
            let json =
                serde_json::to_string_pretty(&ui.dump()).map_err(|error| error.to_string())?;
            write(path, (json + "\n").as_bytes())?;
        }
        Step::Wait(_) | Step::WaitFor(_) | Step::WaitGone(_) => {}
    }
    Ok(Turn::Nothing)
}

fn find(ui: &Ui, path: &str) -> Result<Handle, String> {
    ui.find(path).map_err(|error| error.to_string())
}

fn locate(ui: &mut Ui, to: &Where, must_show: bool) -> Result<Point, String> {
    let path = match to {
        Where::Point(point) => return Ok(*point),
        Where::Path(path) => path,
    };
    ui.settle();
    match find(ui, path)? {
        handle if must_show && !ui.is_visible(handle) => Err(format!("`{path}` is not visible")),
        handle => {
            #[cfg(feature = "inspector")]
            ui.uncover(handle);
            Ok(ui.rect(handle).center())
        }
    }
}

fn tap(ui: &mut Ui, press: KeyPress) {
    ui.input(InputEvent::KeyDown(press));
    let Modifiers { shift, control, alt } = press.modifiers;
    let held = [(true, press.key), (shift, Key::Shift), (control, Key::Control), (alt, Key::Alt)];
    held.into_iter()
        .filter(|(is_held, _)| *is_held)
        .for_each(|(_, key)| ui.input(InputEvent::KeyUp(key)));
}

fn write(path: &Path, bytes: &[u8]) -> Result<(), String> {
    let folder = path.parent().map_or(Ok(()), std::fs::create_dir_all);
    folder
        .and_then(|()| std::fs::write(path, bytes))
        .map_err(|error| format!("cannot write {}: {error}", path.display()))
}
