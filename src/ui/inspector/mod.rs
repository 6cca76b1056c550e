//! The inspector, which F12 opens: picks widgets, shows where they are written, and edits that.
//!
//! Its panel is a screen of the same [`Ui`], and a modal popup while it picks. An edit changes a
//! draft of the file and reloads, so what shows is always what the saved file will give.

// Each module imports only from those above it.
mod drafts;

mod origin;

mod editor;

mod picking;

mod shaping;

mod options;

mod panel;

mod session;

mod pages;

mod pointing;

mod commands;

use self::commands::Request;
use self::editor::Editor;
use self::panel::Panel;
use self::session::Session;
use crate::geometry::{Rect, Size};
use crate::input::{InputEvent, Key};
use crate::tree::Handle;
use crate::{Error, Picture, Ui};

const TOGGLE: Key = Key::Function(12);

/// Made when it is first wanted. Unsaved edits and the mock-up outlast closing the panel.
pub(super) struct Inspector {
    editor: Editor,
    session: Option<Session>,
    /// The screen that the mock-up is on.
    mock_up: Handle,
    window_size: Option<Size>,
    /// The revision of the files when conflicts were last looked for.
    revision: u32,
    /// Their revision when the designer was last kept from quitting.
    warned_at: Option<u32>,
}

impl Inspector {
    fn own_screens(&self) -> [Handle; 2] {
        [
            self.session.as_ref().map(|session| session.panel.screen).unwrap_or_default(),
            self.mock_up,
        ]
    }

    fn toggle(&mut self, ui: &mut Ui) -> Result<(), Error> {
        if let Some(mut session) = self.session.take() {
            session.let_go(ui, &mut self.editor);
            ui.edit(session.panel.popup).close();
            ui.settle();
            ui.remove(session.panel.screen);
            return Ok(());
        }
        let mut session = Session::new(Panel::open(ui)?, ui.time());
        let own = [session.panel.screen, self.mock_up];
        session.show(ui, &self.editor, own)?;
        let drawn = picking::inspected(ui, own).filter(|widget| picking::draws(ui, *widget));
        let rects: Vec<_> = drawn.map(|widget| ui.rect(widget)).collect();
        session.panel.avoid(ui, &rects);
        self.session = Some(session);
        Ok(())
    }

    fn input(&mut self, ui: &mut Ui, event: InputEvent) -> Result<(), Error> {
        let own = self.own_screens();
        let Some(session) = &mut self.session else { return Ok(()) };
        let is_used_up = match event {
            InputEvent::KeyDown(press) => session.press(ui, &mut self.editor, press),
            _ => session.point(ui, &mut self.editor, own, event),
        };
        if is_used_up {
            return Ok(());
        }
        let earlier = ui.actions.len();
        ui.dispatch(event);
        let request = session.obey(ui, &mut self.editor);
        // What the panel's controls did is done once, and is no news to the game.
        let mut actions = ui.actions.split_off(earlier);
        actions.retain(|(source, _)| ui.contains(*source) && !session.panel.holds(ui, *source));
        ui.actions.extend(actions);
        match request {
            Some(Request::MockUp(picture)) => self.show_mock_up(ui, picture)?,
            Some(Request::WindowSize(size)) => self.window_size = Some(size),
            None => {}
        }
        Ok(())
    }

    fn show_mock_up(&mut self, ui: &mut Ui, picture: Option<Picture>) -> Result<(), Error> {
        ui.remove(self.mock_up);
        if let Some(picture) = picture {
            self.mock_up = panel::open_mock_up(ui, picture)?;
        }
        Ok(())
    }

    /// A draft hides what is saved elsewhere, which would look as if live reload had stopped.
    fn open_on_conflict(&mut self, ui: &mut Ui) {
        let revision = ui.assets.revision();
        let has_reloaded = std::mem::replace(&mut self.revision, revision) != revision;
        if has_reloaded && self.session.is_none() && self.editor.drafts.conflict().is_some() {
            let opened = self.toggle(ui);
            self.report(opened);
        }
    }

    /// A fault of the inspector's own must not stop the game.
    fn report(&mut self, outcome: Result<(), Error>) {
        match (outcome, &mut self.session) {
            (Ok(()), _) => {}
            (Err(error), Some(session)) => session.tell(Err(error.to_string())),
            (Err(error), None) => eprintln!("the inspector cannot open: {error}"),
        }
    }
}

impl Ui {
    /// Lays a picture over the screen at half opacity, to line widgets up with, or takes it away.
    /// It needs the `inspector` feature.
    pub fn show_mock_up(&mut self, picture: Option<Picture>) -> Result<(), Error> {
        self.with_inspector(|inspector, ui| inspector.show_mock_up(ui, picture))
    }

    /// Whether a window that is asked to close should. With unsaved edits, the first answer is no,
    /// and the inspector opens to say so. It needs the `inspector` feature.
    pub fn may_quit(&mut self) -> bool {
        self.with_inspector(|inspector, ui| {
            let revision = ui.assets.revision();
            if inspector.editor.drafts.paths().is_empty()
                || inspector.warned_at.replace(revision) == Some(revision)
            {
                return true;
            }
            let warning = "Your edits are not saved. Save them, or close again to lose them.";
            let opened = if inspector.session.is_none() { inspector.toggle(ui) } else { Ok(()) };
            inspector.report(opened.and(Err(Error::Invalid(warning.into()))));
            false
        })
    }

    fn with_inspector<R>(&mut self, run: impl FnOnce(&mut Inspector, &mut Self) -> R) -> R {
        let mut inspector = self.inspector.take().unwrap_or_else(|| {
            let (editor, mock_up) = (Editor::new(self), Handle::default());
            Box::new(Inspector {
                editor,
                session: None,
                mock_up,
                window_size: None,
                revision: 0,
                warned_at: None,
            })
        });
        let result = run(&mut inspector, self);
        self.inspector = Some(inspector);
        result
    }

    fn session(&mut self) -> Option<&mut Session> {
        self.inspector.as_mut()?.session.as_mut()
    }

    /// Says whether the inspector has seen to an event, passing it to the widgets if need be.
    pub(super) fn inspect(&mut self, event: InputEvent) -> bool {
        let toggle = match event {
            InputEvent::KeyDown(press) if press.is(TOGGLE) => Some(press),
            _ if self.session().is_some() => None,
            _ => return false,
        };
        self.with_inspector(|inspector, ui| {
            let outcome = match toggle {
                Some(press) if press.repeat => Ok(()),
                Some(_) => inspector.toggle(ui),
                None => inspector.input(ui, event),
            };
            inspector.report(outcome);
        });
        true
    }

    /// Brings the inspector up to date, at the end of a frame.
    pub(super) fn show_inspector(&mut self) {
        if self.inspector.is_none() {
            return;
        }
        self.with_inspector(|inspector, ui| {
            inspector.open_on_conflict(ui);
            let own = inspector.own_screens();
            let Some(session) = &mut inspector.session else { return };
            session.follow_pointer(ui, &mut inspector.editor);
            let outcome = session.show(ui, &inspector.editor, own);
            inspector.report(outcome);
        });
    }

    /// Moves the panel off a widget that a script is about to press, or folds it, as a person would.
    pub(crate) fn uncover(&mut self, widget: Handle) {
        if self.session().is_none() {
            return;
        }
        self.with_inspector(|inspector, ui| {
            let Some(Session { panel, .. }) = &mut inspector.session else { return };
            let middle = ui.rect(widget).center();
            for folds in [false, true] {
                if !panel.holds(ui, widget) && panel.covers(ui, middle) {
                    ui.edit(panel.body).set_visible(!folds);
                    panel.avoid(ui, &[Rect::at(middle, Size::new(1, 1))]);
                }
            }
        });
    }

    pub(crate) fn note_draw_calls(&mut self, draw_calls: usize) {
        if let Some(session) = self.session() {
            session.meter.draw_calls = draw_calls;
        }
    }

    /// The size that the designer has just chosen for the window, in UI pixels.
    pub(crate) fn take_window_size(&mut self) -> Option<Size> {
        self.inspector.as_mut()?.window_size.take()
    }
}
