//! What the inspector's keys and the panel's controls do.

use dotori_layout::join;

use crate::Ui;
use crate::geometry::Point;
use crate::input::{Key, KeyPress, Modifiers};
use crate::tree::{Handle, Tree};
use crate::ui::inspector::editor::{Editor, Outcome};
use crate::ui::inspector::options::Choice;
use crate::ui::inspector::origin::Origin;
use crate::ui::inspector::pages::LINE_BREAK;
use crate::ui::inspector::session::{Page, Session};
use crate::ui::inspector::shaping::Shaping;
use crate::widgets::ListAction;
use crate::{Picture, Size};

/// What a control asks for that outlasts the session.
pub(super) enum Request {
    MockUp(Option<Picture>),
    WindowSize(Size),
}

impl Session {
    /// Says whether the key is used up.
    pub fn press(&mut self, ui: &mut Ui, editor: &mut Editor, press: KeyPress) -> bool {
        let Modifiers { shift, control, .. } = press.modifiers;
        let step = if shift { 10 } else { 1 };
        let by = match press.key {
            Key::Left => Some(Point::new(-step, 0)),
            Key::Right => Some(Point::new(step, 0)),
            Key::Up => Some(Point::new(0, -step)),
            Key::Down => Some(Point::new(0, step)),
            _ => None,
        };
        // A list that was clicked is browsed with the arrows.
        let is_browsing = ui.focused() == Some(self.panel.tree.any());
        let outcome = match (press.key, by) {
            _ if self.drag.is_some() => return true,
            (Key::Char('s'), _) if control => editor.save(),
            _ if ui.is_typing() || !ui[self.panel.picking].is_checked() => return false,
            (Key::Char('z'), _) if control && !shift => editor.undo(ui),
            (Key::Char('z' | 'y'), _) if control => editor.redo(ui),
            (Key::Char('c'), _) if control => self.copy_bind(ui),
            (Key::Escape, _) => {
                self.pick(ui.parent(self.picked).unwrap_or_default());
                return true;
            }
            (_, Some(by)) if !is_browsing => {
                ui.settle();
                let shaping = match control {
                    true => Shaping::resizing(ui, self.picked, Point::new(1, 1)),
                    false => Shaping::moving(ui, self.picked),
                };
                self.is_in_use = false;
                shaping.apply(ui, editor, by)
            }
            _ => return false,
        };
        editor.finish();
        self.tell(outcome);
        true
    }

    /// Does what the panel's controls were just told to.
    pub fn obey(&mut self, ui: &mut Ui, editor: &mut Editor) -> Option<Request> {
        self.steer(ui);
        let (panel, mut request) = (&self.panel, None);
        let typed = self.rows.iter().find_map(|row| Some((row.name, ui.submitted(row.value)?)));
        let typed = typed.map(|(name, value)| (ui[name].text().to_owned(), value.to_owned()));
        let outcome = if let Some((name, value)) = typed {
            self.set_attribute(ui, editor, &name, &value)
        } else if let Some(value) = ui.submitted(panel.new_value).map(str::to_owned) {
            let name = ui[panel.new_name].text().trim().to_lowercase();
            let fields = [panel.new_name, panel.new_value];
            self.set_attribute(ui, editor, &name, &value).inspect(|_| {
                fields.into_iter().for_each(|field| ui.edit(field).set_text(""));
            })
        } else if let Some(src) = ui.submitted(panel.mock_up).map(|src| src.trim().to_owned()) {
            let picture = (!src.is_empty()).then(|| load_beside_layout(ui, &src)).transpose();
            picture.map(|picture| {
                request = Some(Request::MockUp(picture));
                "An empty name takes the mock-up away.".into()
            })
        } else if let Some((choice, _)) =
            self.choices.iter().find(|(_, button)| ui.clicked(*button))
        {
            if let Choice::Size(size) = choice {
                request = Some(Request::WindowSize(*size));
            }
            choice.choose(ui, &editor.drafts).map(|()| "This changes no file.".into())
        } else if ui.clicked(panel.copy_bind) {
            self.copy_bind(ui)
        } else if ui.clicked(panel.undo) {
            editor.undo(ui)
        } else if ui.clicked(panel.redo) {
            editor.redo(ui)
        } else if ui.clicked(panel.discard) {
            editor.discard(ui)
        } else if ui.clicked(panel.save_copy) {
            editor.save_copy(ui)
        } else if ui.clicked(panel.save) {
            editor.save()
        } else if let Some(picks) = ui.toggled(panel.picking) {
            let said =
                if picks { "Clicks pick widgets." } else { "Clicks and keys go to the screen." };
            let set = ui.set(panel.popup, "modal", &picks.to_string());
            ui.clear_focus();
            set.map(|()| said.into()).map_err(|error| error.to_string())
        } else {
            return None;
        };
        self.tell(outcome);
        request
    }

    /// The controls that only get about in the panel.
    fn steer(&mut self, ui: &mut Ui) {
        let panel = &self.panel;
        if ui.clicked(panel.fold) {
            let is_open = ui.is_open(panel.body);
            ui.edit(panel.body).set_visible(!is_open);
        }
        if ui.submitted(panel.new_name).is_some() {
            ui.focus(panel.new_value);
        }
        let tab = Page::ALL.into_iter().zip(&panel.tabs).find(|(_, tab)| ui.clicked(**tab));
        if let Some(page) =
            tab.map(|(page, _)| page).or(ui.activated(panel.tree).map(|_| Page::Widget))
        {
            (self.page, self.revision) = (page, None);
        }
        let selected = ui.actions(panel.tree).find_map(|action| match action {
            ListAction::Selected(item) => self.listed.get(*item).copied(),
            ListAction::Activated(_) => None,
        });
        if let Some(widget) =
            selected.or(ui.parent(self.picked).filter(|_| ui.clicked(panel.parent)))
        {
            self.pick(widget);
        }
    }

    /// An empty value removes the attribute.
    fn set_attribute(
        &mut self,
        ui: &mut Ui,
        editor: &mut Editor,
        name: &str,
        value: &str,
    ) -> Outcome {
        let origin = Origin::of(ui, self.picked).ok_or("Click a widget first.")?;
        let (target, is_overruled) = (origin.target(name)?, origin.is_the_games(name));
        let value = Some(value.trim().replace(LINE_BREAK, "\n")).filter(|value| !value.is_empty());
        let said = match &value {
            _ if is_overruled => format!("Written, but the game's own {name} wins."),
            Some(_) => format!("Set {name}."),
            None if target.written.is_some() => format!("Removed {name}."),
            None => return Err(format!("{name} is not written on this widget; try `none`.")),
        };
        let (span, parent) =
            (ui.nodes[self.picked].span, ui.parent(self.picked).unwrap_or_default());
        editor.write(ui, &[(target, value)])?;
        editor.finish();
        // Under another name it is another widget.
        if !ui.contains(self.picked) {
            let renamed = ui.children(parent).iter().find(|child| ui.nodes[**child].span == span);
            self.picked = renamed.copied().unwrap_or_default();
        }
        ui.clear_focus();
        Ok(said)
    }

    fn copy_bind(&self, ui: &mut Ui) -> Outcome {
        let line = bind_line(ui, self.picked).ok_or("Only a widget with a name can be bound.")?;
        ui.clipboard().write(&line);
        Ok(format!("Copied {line}"))
    }
}

/// A picture, by its name relative to the layout that was opened first.
fn load_beside_layout(tree: &mut Tree, src: &str) -> Result<Picture, String> {
    let library = tree.children(tree.top).first().and_then(|screen| tree.library_of(*screen));
    let layout = library.as_ref().and_then(|library| library.sources().paths().next());
    tree.assets.picture("", &join(layout.unwrap_or_default(), src))
}

/// The field that binds a widget, whatever the struct's `root`. In a component that the game
/// added, it is a field of that component's struct.
fn bind_line(tree: &Tree, widget: Handle) -> Option<String> {
    let field = dotori_layout::field_name(tree.nodes.get(widget)?.name.as_ref()?);
    let path = tree.path(widget);
    let path =
        match tree.nodes.ancestry(widget).find(|above| tree.added_component(*above).is_some()) {
            Some(added) => path[tree.path(added).len()..].trim_start_matches('/').to_owned(),
            None => format!("/{path}"),
        };
    let type_name = dotori_layout::type_name(tree.tag(widget));
    Some(format!("#[bind({path:?})] {field}: Handle<{type_name}>,"))
}
