//! The scenes in yakui: its own text, buttons, inputs and lists, among lean widgets of ours.

mod widgets;

use std::borrow::Cow;
use std::collections::{HashMap, HashSet, VecDeque};

use macroquad::miniquad::{self, RenderingBackend};
use yakui::font::{Font, FontSettings, Fonts};
use yakui::paint::{PaintDom, Texture, TextureFormat};
use yakui::util::{widget, widget_children};
use yakui::widgets::{Button, List, Pad, RenderText, TextBox};
use yakui::{
    Color, CrossAxisAlignment, MainAxisSize, ManagedTextureId, Rect, TextureId, UVec2, Vec2,
};

use self::widgets::{ChatView, Icon, Look, Panel, Tile, opaque, pixels, vector};
use super::painter::{self, Painter, Vertex};
use crate::library::{Library, Screen};
use crate::scene::{self, Item, Scene, Widget, Window, color, icons};
use crate::target::Target;

const FONT_SIZE: f32 = scene::FONT_SIZE as f32;

pub struct Yakui {
    pub font: &'static [u8],
}

impl Library for Yakui {
    fn name(&self) -> &'static str {
        "yakui"
    }

    fn font_bytes(&self) -> usize {
        self.font.len()
    }

    fn open(&self, scene: Scene) -> Box<dyn Screen> {
        let mut state = yakui::Yakui::new();
        state.set_surface_size(vector(scene::SCREEN));
        state.set_unscaled_viewport(Rect::from_pos_size(Vec2::ZERO, vector(scene::SCREEN)));
        let font = Font::from_bytes(self.font, FontSettings::default()).expect("an outline font");
        state.dom().get_global_or_init(Fonts::default).add(font, Some("default"));
        let sheet = scene.has_icons().then(|| {
            let size = UVec2::splat(icons::SHEET_SIZE as u32);
            state.add_texture(Texture::new(TextureFormat::Rgba8Srgb, size, icons::sheet().into()))
        });
        let backlog = if scene == Scene::Chat { scene::BACKLOG } else { 0 };
        Box::new(YakuiScreen {
            state,
            game: Game { scene, frame: 0, sheet, log: (0..backlog).map(scene::message).collect() },
            stale: sheet.into_iter().collect(),
            gpu: None,
        })
    }

    fn notes(&self) -> &'static [&'static str] {
        &["it wraps Korean between syllables, so its chat lines break in other places."]
    }
}

struct YakuiScreen {
    state: yakui::Yakui,
    game: Game,
    /// Textures that changed since the last draw.
    stale: HashSet<ManagedTextureId>,
    gpu: Option<Gpu>,
}

impl YakuiScreen {
    fn paint(&mut self, frame: u32) -> (&PaintDom, &mut HashSet<ManagedTextureId>) {
        self.game.frame = frame;
        if self.game.log.pop_front().is_some() {
            self.game.log.push_back(scene::message(scene::BACKLOG + frame));
        }
        self.state.start();
        self.game.show();
        self.state.finish();
        let paint = self.state.paint();
        self.stale.extend(paint.texture_edits().map(|(id, _)| id));
        (paint, &mut self.stale)
    }
}

impl Screen for YakuiScreen {
    fn update(&mut self, frame: u32) {
        self.paint(frame);
    }

    fn draw(&mut self, frame: u32, target: &mut Target) {
        let mut gpu = self.gpu.take().unwrap_or_else(|| Gpu::new(target.gl()));
        let (paint, stale) = self.paint(frame);
        for id in stale.drain() {
            gpu.upload(target.gl(), id, paint.texture(id).expect("no texture is removed"));
        }
        gpu.draw(paint, target);
        self.gpu = Some(gpu);
    }
}

struct Gpu {
    painter: Painter,
    white: miniquad::TextureId,
    textures: HashMap<TextureId, miniquad::TextureId>,
}

impl Gpu {
    fn new(gl: &mut dyn RenderingBackend) -> Self {
        let white = painter::texture(gl, miniquad::TextureFormat::RGBA8, [1, 1], &[u8::MAX; 4]);
        Self { painter: Painter::new(gl), white, textures: HashMap::new() }
    }

    fn upload(&mut self, gl: &mut dyn RenderingBackend, id: ManagedTextureId, image: &Texture) {
        let format = match image.format() {
            TextureFormat::R8 => miniquad::TextureFormat::Alpha,
            _ => miniquad::TextureFormat::RGBA8,
        };
        let texture = painter::texture(gl, format, image.size().into(), image.data());
        if let Some(old) = self.textures.insert(id.into(), texture) {
            gl.delete_texture(old);
        }
    }

    fn draw(&mut self, paint: &PaintDom, target: &mut Target) {
        let screen = Rect::from_pos_size(Vec2::ZERO, vector(scene::SCREEN));
        for call in paint.layers().iter().flat_map(|layer| &layer.calls) {
            let vertices = call.vertices.iter().map(|vertex| {
                let Color { r, g, b, a } = Color::from_linear(vertex.color);
                let position = (vertex.position * screen.size()).into();
                Vertex { position, uv: vertex.texcoord.into(), color: [r, g, b, a] }
            });
            let texture = call.texture.map_or(self.white, |id| self.textures[&id]);
            let clip = pixels(call.clip.unwrap_or(screen));
            self.painter.add(vertices, call.indices.iter().copied(), texture, clip);
        }
        self.painter.draw(target);
    }
}

struct Game {
    scene: Scene,
    frame: u32,
    sheet: Option<ManagedTextureId>,
    log: VecDeque<&'static str>,
}

impl Game {
    fn show(&self) {
        for (index, window) in self.scene.windows().iter().enumerate() {
            let rect = self.scene.window_rect(index, self.frame);
            let placed = !matches!(self.scene, Scene::Chat | Scene::Reflow);
            let content = || {
                label(window.title);
                match self.scene {
                    Scene::Chat => self.chat(),
                    Scene::Reflow => self.rows(window),
                    _ => window.items().for_each(|item| self.item(item)),
                }
            };
            let corner = match self.scene {
                Scene::Chat => scene::CHAT_VIEW.moved([-rect.x, -rect.y]).corner(),
                _ => scene::CONTENT_OFFSET,
            };
            let rows = if placed { &window.rows[..] } else { &[] };
            widget_children::<Panel, _>(content, Panel { rect, rows, content_corner: corner });
        }
    }

    fn rows(&self, window: &'static Window) {
        let mut column = List::column();
        column.item_spacing = window.spacing.row_gap as f32;
        column.show(|| {
            for items in &window.rows {
                let mut row = List::row();
                row.item_spacing = window.spacing.item_gap as f32;
                row.main_axis_size = MainAxisSize::Min;
                row.cross_axis_alignment = CrossAxisAlignment::Center;
                row.show(|| items.iter().for_each(|item| self.item(item)));
            }
        });
    }

    fn chat(&self) {
        let lines = (scene::CHAT_VIEW.height / scene::CHAT_LINE) as usize;
        let newest_first = || self.log.iter().rev().take(lines).for_each(|&text| label(text));
        widget_children::<ChatView, _>(newest_first, ());
    }

    fn item(&self, item: &'static Item) {
        let tile = |look| Tile { size: item.rect.size(), look };
        let icon = |source| Icon {
            sheet: self.sheet.expect("a scene with icons loads the sheet"),
            source,
        };
        match item.widget {
            Widget::Label(ref text) => label(text),
            Widget::Number(index) => label(self.scene.number(index, self.frame).to_string()),
            Widget::Button(text) => {
                widget_children::<Tile, _>(|| button(text), tile(Look::Bare));
            }
            Widget::Input(text) => {
                widget_children::<Tile, _>(|| input(text), tile(Look::Well));
            }
            Widget::Icon(source) => {
                widget::<Tile>(tile(Look::Icon(icon(source))));
            }
            Widget::Slot { icon: source, ref count } => {
                widget_children::<Tile, _>(|| label(count), tile(Look::Slot(icon(source))));
            }
            Widget::Bar(percent) => {
                widget::<Tile>(tile(Look::Bar(percent)));
            }
            Widget::Gauge(index) => {
                widget::<Tile>(tile(Look::Bar(self.scene.gauge(index, self.frame))));
            }
        }
    }
}

fn label(text: impl Into<Cow<'static, str>>) {
    RenderText::new(FONT_SIZE, text.into()).show();
}

fn button(text: &'static str) {
    let mut button = Button::unstyled(text);
    button.style.fill = opaque(color::BUTTON);
    button.style.text.font_size = FONT_SIZE;
    button.show();
}

fn input(text: &str) {
    let [left, top] = scene::INPUT_TEXT_OFFSET.map(|side| side as f32);
    let mut input = TextBox::new(text);
    input.fill = None;
    input.padding = Pad::balanced(left, top);
    input.style.font_size = FONT_SIZE;
    input.show();
}
