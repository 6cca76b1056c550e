//! Brings the panel and the marks up to date with the inspected screen, once a frame.

use std::time::Duration;

use crate::geometry::{Edges, Rect};
use crate::tree::{Handle, Style};
use crate::ui::inspector::drafts::SaveError;
use crate::ui::inspector::editor::Editor;
use crate::ui::inspector::options::Choice;
use crate::ui::inspector::origin::{Origin, Place, file_name};
use crate::ui::inspector::panel::{AttributeRow, mark};
use crate::ui::inspector::session::{Drag, Page, Session};
use crate::ui::inspector::{picking, shaping};
use crate::widgets::{Button, Label};
use crate::{Color, Error, Ui};

/// Stands for a line break in a field of one line.
pub(super) const LINE_BREAK: &str = "¶";
const CALM: Color = Color::hex(0xb3a896);
const ALARM: Color = Color::hex(0xff8a7a);
const METERING: Duration = Duration::from_millis(500);

impl Session {
    /// `own` are the inspector's screens.
    pub fn show(&mut self, ui: &mut Ui, editor: &Editor, own: [Handle; 2]) -> Result<(), Error> {
        let panel = &self.panel;
        for (page, tab) in Page::ALL.into_iter().zip(&panel.tabs) {
            ui.show_checked(*tab, page == self.page);
        }
        let has_widget = ui.contains(self.picked);
        ui.edit(panel.widget_page).set_visible(self.page == Page::Widget && has_widget);
        ui.edit(panel.tree).set_visible(self.page == Page::Tree);
        ui.edit(panel.view_page).set_visible(self.page == Page::View);
        let is_unfolded = ui.is_open(panel.body);
        ui.edit(panel.fold).set_text(if is_unfolded { "-" } else { "+" });

        let revision = Some(ui.assets.revision());
        let is_stale = std::mem::replace(&mut self.revision, revision) != revision;
        match self.page {
            Page::Widget => self.show_widget(ui, is_stale)?,
            Page::Tree => self.show_tree(ui, own)?,
            Page::View => self.show_choices(ui, editor, own, is_stale)?,
        }
        if is_stale {
            self.show_status(ui, editor);
        }
        self.show_frame_time(ui);
        self.show_marks(ui);
        Ok(())
    }

    fn show_widget(&mut self, ui: &mut Ui, is_stale: bool) -> Result<(), Error> {
        let (panel, picked) = (&self.panel, self.picked);
        let Rect { x, y, width, height } = ui.rect(picked);
        ui.edit(panel.rect).set_text(format!("{width}x{height} at {x},{y}"));
        let Some(origin) = is_stale.then(|| Origin::of(ui, picked)).flatten() else {
            return Ok(());
        };
        let (place, attributes) = (origin.place(), origin.attributes());

        let (node, path) = (&ui.nodes[picked], ui.path(picked));
        let is_named = node.name.is_some();
        let is_twin = |other: &Handle| ui.nodes[*other].span == node.span;
        let twins =
            ui.nodes.subtree(ui.screen_of(picked).unwrap_or_default()).filter(is_twin).count();
        let mut title = match is_named || path.is_empty() {
            true => format!("<{}> {path}", node.tag.name),
            false => format!("<{}> in {path}", node.tag.name),
        };
        if twins > 1 {
            title += &format!("\nAn edit here can change all {twins} of these.");
        }
        let has_parent = ui.parent(picked).is_some();
        ui.edit(panel.path).set_text(title);
        ui.edit(panel.place).set_text(place.file + &place.line);
        ui.edit(panel.copy_bind).set_enabled(is_named);
        ui.edit(panel.parent).set_enabled(has_parent);

        // Rows are named after their attributes, and one that stays keeps its focus.
        let is_same =
            self.rows.iter().map(|row| ui[row.name].text()).eq(attributes.iter().map(|a| &a.name));
        if !is_same {
            remove_children(ui, panel.attributes);
            self.rows.clear();
            for attribute in &attributes {
                let row =
                    ui.add_named(panel.attributes, "AttributeRow", attribute.name.as_str().into())?;
                self.rows.push(ui.bind_at::<AttributeRow>(row, "")?);
            }
        }
        let mut file_above = None;
        for (row, attribute) in self.rows.iter().zip(attributes) {
            ui.edit(row.name).set_text(attribute.name);
            ui.show_checked(row.name, attribute.is_own);
            let Place { file, line } = attribute.place;
            ui.edit(row.file).set_visible(file_above.replace(file.clone()).as_ref() != Some(&file));
            ui.edit(row.file).set_text(file);
            ui.edit(row.line).set_text(line);
            if ui.focused() != Some(row.value.any()) {
                ui.edit(row.value).set_text(&attribute.value.replace('\n', LINE_BREAK));
            }
        }
        Ok(())
    }

    fn show_tree(&mut self, ui: &mut Ui, own: [Handle; 2]) -> Result<(), Error> {
        self.listed = picking::inspected(ui, own).collect();
        let selected = self.listed.iter().position(|widget| *widget == self.picked);
        if ui[self.panel.tree].selected() != selected {
            ui.edit(self.panel.tree).select(selected);
        }
        ui.fill(self.panel.tree, &self.listed, |ui, row, &widget| {
            let Some(node) = ui.nodes.get(widget) else { return };
            let file = node.library().and_then(|library| library.sources().paths().next());
            let name = node.name.as_deref().or(file.map(file_name)).unwrap_or_default().to_owned();
            let (tag, left) = (node.tag.name, 8 * (i32::from(node.depth) - 1));
            let opacity = if ui.is_visible(widget) { 1.0 } else { 0.45 };
            ui.edit(row.tag).set_text(tag);
            ui.edit(row.tag).set(Style::MARGIN, Edges { left, ..Edges::ZERO });
            ui.edit(row.name).set_text(name);
            ui.edit(row.name).set(Style::OPACITY, opacity);
        })
    }

    fn show_choices(
        &mut self,
        ui: &mut Ui,
        editor: &Editor,
        own: [Handle; 2],
        is_stale: bool,
    ) -> Result<(), Error> {
        if is_stale {
            self.themes = Choice::themes(ui, &editor.drafts);
        }
        let widgets: Vec<_> = picking::inspected(ui, own).collect();
        let all = Choice::all(ui, &widgets, &self.themes);
        if !all.iter().eq(self.choices.iter().map(|(choice, _)| choice)) {
            remove_children(ui, self.panel.options);
            self.choices.clear();
            for choices in all.chunk_by(|a, b| a.section() == b.section()) {
                self.add_section(ui, choices)?;
            }
        }
        for (choice, button) in &self.choices {
            let is_on = choice.is_on(ui, &editor.drafts);
            ui.show_checked(*button, is_on);
        }
        Ok(())
    }

    fn add_section(&mut self, ui: &mut Ui, choices: &[Choice]) -> Result<(), Error> {
        let name = choices[0].section();
        let section = ui.add_named(self.panel.options, "Section", name.into())?;
        let (title, grid): (Handle<Label>, Handle) =
            (ui.find_from(section, "Title")?, ui.find_from(section, "Choices")?);
        ui.edit(title).set_text(name);
        if matches!(choices[0], Choice::Scale(_) | Choice::Language(_)) {
            ui.edit(grid).set(Style::COLUMNS, 4);
        }
        for choice in choices {
            let label = choice.label(ui);
            let button = ui.add_named(grid, "Choice", label.as_str().into());
            let button = button.or_else(|_| ui.add_component(grid, "Choice"))?.cast::<Button>();
            ui.edit(button).set_text(label);
            self.choices.push((choice.clone(), button));
        }
        Ok(())
    }

    fn show_status(&mut self, ui: &mut Ui, editor: &Editor) {
        let (panel, conflict) = (&self.panel, editor.drafts.conflict());
        let (has_conflict, has_edits) = (conflict.is_some(), !editor.drafts.paths().is_empty());
        let conflict =
            conflict.map(|path| SaveError::Conflict(file_name(&path).into()).to_string());
        let (text, color) = match (conflict, self.status.clone()) {
            (_, Err(error)) | (Some(error), _) => (error, ALARM),
            (None, Ok(text)) => (text, CALM),
        };
        ui.edit(panel.status).set_text(text);
        ui.edit(panel.status).set_color(color);
        ui.edit(panel.history).set_visible(has_edits || editor.can_undo() || editor.can_redo());
        ui.edit(panel.undo).set_enabled(editor.can_undo());
        ui.edit(panel.redo).set_enabled(editor.can_redo());
        ui.edit(panel.discard).set_enabled(has_edits);
        ui.edit(panel.save).set_enabled(has_edits);
        ui.edit(panel.save).set_visible(!has_conflict);
        ui.edit(panel.save_copy).set_visible(has_conflict);
    }

    fn show_frame_time(&mut self, ui: &mut Ui) {
        let (meter, now) = (&mut self.meter, ui.time());
        meter.frames += u32::from(std::mem::replace(&mut meter.last_frame, now) != now);
        let is_first = ui[self.panel.frame].text().is_empty();
        if meter.frames > 0 && (is_first || now - meter.since >= METERING) {
            let millis = (now - meter.since).as_secs_f32() * 1000.0 / meter.frames as f32;
            ui.edit(self.panel.frame)
                .set_text(format!("{millis:.1} ms, {} draw calls", meter.draw_calls));
            (meter.since, meter.frames) = (now, 0);
        }
    }

    fn show_marks(&mut self, ui: &mut Ui) {
        ui.settle();
        let shown = |widget: Handle| ui.is_visible(widget).then(|| ui.rect(widget));
        let picked = shown(self.picked).map(|rect| rect.inset(Edges::all(-2)));
        let hovered = shown(self.hovered).filter(|_| self.hovered != self.picked);
        mark(ui, self.panel.hovered, hovered);
        mark(ui, self.panel.picked, picked);
        let has_grips = picked.is_some() && ui[self.panel.picking].is_checked();
        for (grip, (rect, _)) in self.panel.grips.iter().zip(shaping::grips(ui, self.picked)) {
            mark(ui, *grip, has_grips.then_some(rect));
        }
        let stays = self.is_in_use || matches!(self.drag, Some(Drag::Panel(_)));
        let room = picked.filter(|_| !stays).map(|rect| rect.inset(Edges::all(-5)));
        if !stays || ui.rect(self.panel.popup).height > ui.screen_size().height {
            self.panel.fit(ui, room);
        }
        self.panel.avoid(ui, room.as_slice());
    }
}

fn remove_children(ui: &mut Ui, parent: Handle) {
    ui.children(parent).to_vec().into_iter().for_each(|child| ui.remove(child));
}
