//! The scenes in egui, painted directly: only buttons and inputs are widgets.

use std::collections::{HashMap, VecDeque};

use egui::epaint::{ImageData, Primitive};
use egui::{
    Align, Align2, ClippedPrimitive, Color32, ColorImage, Context, FontData, FontDefinitions,
    FontFamily, FontId, Frame, Id, Layout, Mesh, Pos2, RawInput, Rect, Sense, TextEdit,
    TextureHandle, TextureId, TextureOptions, TexturesDelta, Ui, UiBuilder, Vec2, vec2,
};
use macroquad::miniquad::{self, RenderingBackend, TextureFormat};

use super::painter::{self, Painter, Vertex};
use crate::library::{Library, Screen};
use crate::scene::{self, Scene, Widget, Window, color, icons};
use crate::target::Target;

const FONT: FontId = FontId::proportional(scene::FONT_SIZE as f32);

pub struct Egui {
    pub font: &'static [u8],
}

impl Library for Egui {
    fn name(&self) -> &'static str {
        "egui"
    }

    fn font_bytes(&self) -> usize {
        self.font.len()
    }

    fn open(&self, scene: Scene) -> Box<dyn Screen> {
        let mut font = FontData::from_static(self.font);
        font.tweak.hinting = Some(false);
        let mut fonts = FontDefinitions::empty();
        fonts.font_data.insert("Galmuri11".into(), font.into());
        for family in [FontFamily::Proportional, FontFamily::Monospace] {
            fonts.families.insert(family, vec!["Galmuri11".into()]);
        }
        let context = Context::default();
        context.set_fonts(fonts);
        context.tessellation_options_mut(|options| options.feathering = false);
        let sheet = scene.has_icons().then(|| {
            let size = [icons::SHEET_SIZE as usize; 2];
            let image = ColorImage::from_rgba_premultiplied(size, icons::sheet());
            context.load_texture("icons", image, TextureOptions::NEAREST)
        });
        let backlog = if scene == Scene::Chat { scene::BACKLOG } else { 0 };
        let log = (0..backlog).map(scene::message).collect();
        Box::new(EguiScreen {
            context,
            game: Game { scene, frame: 0, sheet, log, icons: Vec::new(), counts: Vec::new() },
            meshes: Vec::new(),
            uploads: TexturesDelta::default(),
            textures: HashMap::new(),
            painter: None,
        })
    }

    fn notes(&self) -> &'static [&'static str] {
        &["it paints directly, with no feathering or hinting, and a window's icons are one mesh."]
    }
}

struct EguiScreen {
    context: Context,
    game: Game,
    meshes: Vec<ClippedPrimitive>,
    uploads: TexturesDelta,
    textures: HashMap<TextureId, miniquad::TextureId>,
    painter: Option<Painter>,
}

impl Screen for EguiScreen {
    fn update(&mut self, frame: u32) {
        self.game.frame = frame;
        if self.game.log.pop_front().is_some() {
            self.game.log.push_back(scene::message(scene::BACKLOG + frame));
        }
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, vector(scene::SCREEN))),
            time: Some(f64::from(frame) / 60.0),
            ..Default::default()
        };
        let output = self.context.run_ui(input, |ui| self.game.show(ui));
        self.uploads.append(output.textures_delta);
        self.meshes = self.context.tessellate(output.shapes, 1.0);
    }

    fn draw(&mut self, frame: u32, target: &mut Target) {
        self.update(frame);
        self.upload_textures(target.gl());
        let painter = self.painter.get_or_insert_with(|| Painter::new(target.gl()));
        for ClippedPrimitive { clip_rect, primitive } in &self.meshes {
            let Primitive::Mesh(mesh) = primitive else { unreachable!("no scene has callbacks") };
            let vertices = mesh.vertices.iter().map(|vertex| Vertex {
                position: vertex.pos.into(),
                uv: vertex.uv.into(),
                color: vertex.color.to_array(),
            });
            let indices = mesh.indices.iter().map(|&index| index as u16);
            painter.add(vertices, indices, self.textures[&mesh.texture_id], pixels(*clip_rect));
        }
        painter.draw(target);
    }
}

impl EguiScreen {
    fn upload_textures(&mut self, gl: &mut dyn RenderingBackend) {
        for (id, deltas) in self.uploads.set.drain() {
            for delta in deltas {
                let ImageData::Color(image) = delta.image;
                let bytes = image.as_raw();
                if let Some(corner) = delta.pos {
                    let [[x, y], [width, height]] =
                        [corner, image.resolution()].map(|pair| pair.map(|side| side as i32));
                    gl.texture_update_part(self.textures[&id], x, y, width, height, bytes);
                } else {
                    let size = image.resolution().map(|side| side as u32);
                    let texture = painter::texture(gl, TextureFormat::RGBA8, size, bytes);
                    self.textures.insert(id, texture);
                }
            }
        }
    }
}

impl Drop for EguiScreen {
    fn drop(&mut self) {
        // egui asserts that no upload is dropped by accident.
        self.uploads.clear();
    }
}

struct Game {
    scene: Scene,
    frame: u32,
    sheet: Option<TextureHandle>,
    log: VecDeque<&'static str>,
    /// A window's icons and the counts over them wait for its end, to make two meshes in all.
    icons: Vec<(Pos2, scene::Rect)>,
    counts: Vec<(Pos2, &'static str)>,
}

impl Game {
    fn show(&mut self, ui: &mut Ui) {
        for (index, window) in self.scene.windows().iter().enumerate() {
            let place = self.scene.window_rect(index, self.frame);
            ui.painter().rect_filled(rect(place), scene::RADIUS, opaque(color::PANEL));
            label(ui, rect(place).min + vector(scene::TITLE_OFFSET), window.title.into());
            match self.scene {
                Scene::Chat => self.chat(ui),
                Scene::Reflow => self.rows(ui, window),
                _ => {
                    for item in window.items() {
                        self.widget(ui, &item.widget, rect(item.rect.moved(place.corner())));
                    }
                }
            }
            self.icons_and_counts(ui);
        }
    }

    fn rows(&mut self, ui: &mut Ui, window: &'static Window) {
        let spacing = window.spacing;
        let content = rect(window.rect.moved(scene::CONTENT_OFFSET));
        let mut column = ui.new_child(UiBuilder::new().max_rect(content));
        column.spacing_mut().item_spacing = vector([spacing.item_gap, spacing.row_gap]);
        let row_size = vector([window.rect.width, spacing.row_height]);
        for row in &window.rows {
            column.allocate_ui_with_layout(row_size, Layout::left_to_right(Align::Center), |ui| {
                for item in row {
                    if let Some(text) = self.text(&item.widget) {
                        let galley = ui.painter().layout_no_wrap(text, FONT, Color32::WHITE);
                        let size = vec2(galley.size().x, scene::LABEL_HEIGHT as f32);
                        let (_, place) = ui.allocate_space(size);
                        ui.painter().galley(place.min, galley, Color32::WHITE);
                    } else {
                        let (_, place) = ui.allocate_space(vector(item.rect.size()));
                        self.widget(ui, &item.widget, place);
                    }
                }
            });
        }
    }

    fn chat(&self, ui: &Ui) {
        let view = rect(scene::CHAT_VIEW);
        let painter = ui.painter_at(view);
        let mut corner = view.left_bottom();
        for &message in self.log.iter().rev() {
            let galley = painter.layout(message.into(), FONT, Color32::WHITE, view.width());
            corner.y -= galley.size().y;
            painter.galley(corner, galley, Color32::WHITE);
            if corner.y <= view.top() {
                break;
            }
        }
    }

    fn text(&self, widget: &Widget) -> Option<String> {
        match widget {
            Widget::Label(text) => Some(text.clone()),
            Widget::Number(index) => Some(self.scene.number(*index, self.frame).to_string()),
            _ => None,
        }
    }

    fn widget(&mut self, ui: &mut Ui, widget: &'static Widget, place: Rect) {
        let id = || Id::unique(std::ptr::from_ref(widget));
        match *widget {
            Widget::Label(_) | Widget::Number(_) => {
                label(ui, place.min, self.text(widget).unwrap_or_default());
            }
            Widget::Button(text) => {
                ui.interact(place, id(), Sense::click());
                fill(ui, place, color::BUTTON);
                let middle = place.center() + vec2(0.0, 1.0);
                ui.painter().text(middle, Align2::CENTER_CENTER, text, FONT, Color32::WHITE);
            }
            Widget::Input(text) => {
                fill(ui, place, color::WELL);
                let mut text = text.to_owned();
                let edit = TextEdit::singleline(&mut text).id(id()).frame(Frame::NONE).font(FONT);
                let corner = place.min + vector(scene::INPUT_TEXT_OFFSET);
                ui.place(Rect::from_min_max(corner, place.max), edit.text_color(Color32::WHITE));
            }
            Widget::Icon(source) => self.icons.push((place.min, source)),
            Widget::Slot { icon, ref count } => {
                fill(ui, place, color::WELL);
                self.icons.push((place.min + vector(scene::SLOT_ICON_OFFSET), icon));
                self.counts.push((place.min + vector(scene::SLOT_COUNT_OFFSET), count));
            }
            Widget::Bar(percent) => bar(ui, place, percent),
            Widget::Gauge(index) => bar(ui, place, self.scene.gauge(index, self.frame)),
        }
    }

    fn icons_and_counts(&mut self, ui: &Ui) {
        let Some(sheet) = &self.sheet else { return };
        let mut mesh = Mesh::with_texture(sheet.id());
        for (corner, source) in self.icons.drain(..) {
            let place = Rect::from_min_size(corner, vector(source.size()));
            mesh.add_rect_with_uv(place, rect(source) / icons::SHEET_SIZE as f32, Color32::WHITE);
        }
        ui.painter().add(mesh);
        for (corner, count) in self.counts.drain(..) {
            label(ui, corner, count.into());
        }
    }
}

fn label(ui: &Ui, corner: Pos2, text: String) {
    let galley = ui.painter().layout_no_wrap(text, FONT, Color32::WHITE);
    ui.painter().galley(corner, galley, Color32::WHITE);
}

fn bar(ui: &Ui, place: Rect, percent: u32) {
    fill(ui, place, color::WELL);
    fill(ui, rect(pixels(place).filled(percent)), color::BAR);
}

fn fill(ui: &Ui, place: Rect, color: [u8; 3]) {
    ui.painter().rect_filled(place, 0, opaque(color));
}

fn opaque([red, green, blue]: [u8; 3]) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

fn vector([x, y]: [i32; 2]) -> Vec2 {
    vec2(x as f32, y as f32)
}

fn rect(pixels: scene::Rect) -> Rect {
    Rect::from_min_size(vector(pixels.corner()).to_pos2(), vector(pixels.size()))
}

fn pixels(rect: Rect) -> scene::Rect {
    scene::Rect::new(
        rect.min.x as i32,
        rect.min.y as i32,
        rect.width() as i32,
        rect.height() as i32,
    )
}
