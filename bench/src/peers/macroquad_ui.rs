//! The scenes in `macroquad::ui`.
//!
//! Only macroquad's own `Ui` can be drawn, since its glyph atlas is private. So a screen borrows
//! that one, and only one screen may be open at a time.

use std::collections::{HashMap, VecDeque};

use macroquad::prelude::*;
use macroquad::ui::widgets::{self, Button, Editbox};
use macroquad::ui::{DrawList, Id, Skin, StyleBuilder, Ui, root_ui};

use crate::library::{Library, Screen};
use crate::scene::{self, Item, Scene, Widget, Window, color, icons};
use crate::target::Target;

/// From a label's corner to that of the 12 px box that macroquad centres its ink in.
const INK_OFFSET: Vec2 = vec2(0.0, 1.0);

pub struct MacroquadUi {
    pub font: &'static [u8],
}

impl Library for MacroquadUi {
    fn name(&self) -> &'static str {
        "macroquad-ui"
    }

    fn font_bytes(&self) -> usize {
        self.font.len()
    }

    fn open(&self, scene: Scene) -> Box<dyn Screen> {
        let mut ui = root_ui();
        let skin = skin(&ui, self.font);
        ui.push_skin(&skin);
        let icons = if scene.has_icons() { cut_sheet() } else { HashMap::new() };
        let backlog = if scene == Scene::Chat { scene::BACKLOG } else { 0 };
        let log = (0..backlog).map(|index| wrap(&mut ui, scene::message(index))).collect();
        let screen = MacroquadScreen { scene, frame: 0, icons, log, meshes: Vec::new() };
        // A window has no vertices until its second frame.
        screen.show(&mut ui);
        ui.new_frame(0.0);
        Box::new(screen)
    }

    fn notes(&self) -> &'static [&'static str] {
        &[
            "it can't wrap text or draw part of a texture, so the game wraps and cuts up the sheet.",
            "it has no rows that centre or grids, so in hud-reflow the game adds up the widths.",
            "it draws only as a frame ends, so its hud-frame includes showing a 16×16 window.",
            "macroquad makes its atlas beforehand, so startup and hud-memory leave that out.",
        ]
    }
}

struct MacroquadScreen {
    scene: Scene,
    frame: u32,
    icons: HashMap<scene::Rect, Texture2D>,
    /// Each message's lines.
    log: VecDeque<Vec<&'static str>>,
    meshes: Vec<DrawList>,
}

impl Screen for MacroquadScreen {
    /// Does what macroquad does at the end of a frame, short of handing the meshes to GL.
    fn update(&mut self, frame: u32) {
        let mut ui = root_ui();
        self.advance(&mut ui, frame);
        self.meshes.clear();
        ui.render(&mut self.meshes);
        ui.new_frame(1.0 / 60.0);
    }

    fn draw(&mut self, frame: u32, target: &mut Target) {
        self.advance(&mut root_ui(), frame);
        target.lend_to_macroquad();
    }
}

impl Drop for MacroquadScreen {
    /// Leaves a blank `Ui`, so that the next screen inherits no font, glyphs or windows.
    #[expect(unsafe_code, reason = "a `Ui` is made from macroquad's GL context")]
    fn drop(&mut self) {
        let [width, height] = scene::SCREEN.map(|side| side as f32);
        // SAFETY: this is macroquad's thread, and nothing else holds the context.
        let blank = Ui::new(unsafe { get_internal_gl() }.quad_context, width, height);
        *root_ui() = blank;
    }
}

impl MacroquadScreen {
    fn advance(&mut self, ui: &mut Ui, frame: u32) {
        self.frame = frame;
        if self.log.pop_front().is_some() {
            self.log.push_back(wrap(ui, scene::message(scene::BACKLOG + frame)));
        }
        self.show(ui);
    }

    fn show(&self, ui: &mut Ui) {
        for (index, window) in self.scene.windows().iter().enumerate() {
            let place = rect(self.scene.window_rect(index, self.frame));
            let panel = widgets::Window::new(index as Id + 1, place.point(), place.size());
            panel.titlebar(false).movable(false).ui(ui, |ui| match self.scene {
                Scene::Chat => self.chat(ui, place.point()),
                _ => self.rows(ui, window, place.point()),
            });
        }
    }

    fn rows(&self, ui: &mut Ui, window: &Window, origin: Vec2) {
        label(ui, vector(scene::TITLE_OFFSET), window.title);
        for row in &window.rows {
            let mut x = scene::CONTENT_OFFSET[0];
            for item in row {
                x += self.item(ui, item, x, origin) + window.spacing.item_gap;
            }
        }
    }

    fn chat(&self, ui: &mut Ui, origin: Vec2) {
        let view = rect(scene::CHAT_VIEW).offset(-origin);
        let newest_first = self.log.iter().flatten().rev();
        for (row, line) in (1..=scene::CHAT_VIEW.height / scene::CHAT_LINE).zip(newest_first) {
            label(ui, vec2(view.x, view.bottom() - (row * scene::CHAT_LINE) as f32), line);
        }
    }

    /// Shows an item at `x`, and answers with its width. Widgets are placed from the window's
    /// `origin`, and the canvas from the screen's.
    fn item(&self, ui: &mut Ui, item: &Item, x: i32, origin: Vec2) -> i32 {
        let pixels = scene::Rect { x, ..item.rect };
        let (corner, size) = (vector(pixels.corner()), vector(pixels.size()));
        let fill = |ui: &mut Ui, pixels, color| {
            ui.canvas().rect(rect(pixels).offset(origin), None, opaque(color));
        };
        let icon = |ui: &mut Ui, source: scene::Rect, offset| {
            let place = scene::Rect { x, y: pixels.y, ..source }.moved(offset);
            ui.canvas().image(rect(place).offset(origin), &self.icons[&source]);
        };
        let bar = |ui: &mut Ui, percent| {
            fill(ui, pixels, color::WELL);
            fill(ui, pixels.filled(percent), color::BAR);
        };
        let text = |ui: &mut Ui, text: &str| {
            let width = label(ui, corner, text);
            if self.scene == Scene::Reflow { width as i32 } else { pixels.width }
        };
        match item.widget {
            Widget::Label(ref words) => return text(ui, words),
            Widget::Number(index) => {
                return text(ui, &self.scene.number(index, self.frame).to_string());
            }
            Widget::Button(words) => {
                Button::new(words).position(corner).size(size).ui(ui);
            }
            Widget::Input(words) => {
                let input = Editbox::new(std::ptr::from_ref(item) as Id, size).multiline(false);
                input.position(origin + corner).margin(vec2(2.0, 9.0)).ui(ui, &mut words.into());
            }
            Widget::Icon(source) => icon(ui, source, [0, 0]),
            Widget::Slot { icon: source, ref count } => {
                fill(ui, pixels, color::WELL);
                icon(ui, source, scene::SLOT_ICON_OFFSET);
                label(ui, corner + vector(scene::SLOT_COUNT_OFFSET), count);
            }
            Widget::Bar(percent) => bar(ui, percent),
            Widget::Gauge(index) => bar(ui, self.scene.gauge(index, self.frame)),
        }
        pixels.width
    }
}

/// Answers with the text's width, which a label must measure anyway.
fn label(ui: &mut Ui, corner: Vec2, text: &str) -> f32 {
    let size = ui.calc_size(text);
    widgets::Label::new(text).position(corner + INK_OFFSET).size(size).ui(ui);
    size.x
}

/// Breaks a message at spaces, into lines that fit the chat.
fn wrap(ui: &mut Ui, message: &'static str) -> Vec<&'static str> {
    let space = ui.calc_size(" ").x;
    let mut lines = Vec::new();
    let (mut start, mut end, mut line_width) = (0, 0, 0.0);
    for word in message.split(' ') {
        let width = ui.calc_size(word).x;
        if line_width + width > scene::CHAT_VIEW.width as f32 {
            lines.push(message[start..end].trim_end());
            (start, line_width) = (end, 0.0);
        }
        line_width += width + space;
        end += word.len() + 1;
    }
    lines.push(&message[start..]);
    lines
}

fn skin(ui: &Ui, font: &[u8]) -> Skin {
    let font = load_ttf_font_from_bytes(font).expect("an outline font");
    // Text in a window without focus is dimmed to 60%, which this undoes.
    let white = Color::new(2.0, 2.0, 2.0, 2.0);
    let text = || {
        let style = ui.style_builder().with_font(&font).expect("the font is loaded");
        style.font_size(scene::FONT_SIZE).text_color(white)
    };
    let filled = |style: StyleBuilder, fill| style.color(opaque(fill)).color_inactive(opaque(fill));
    let radius = f32::from(scene::RADIUS);
    let window = filled(ui.style_builder(), color::PANEL)
        .background(rounded_square())
        .background_margin(RectOffset::new(radius, radius, radius, radius))
        .margin(RectOffset::new(-radius, -radius, -radius, -radius));
    Skin {
        label_style: text().build(),
        button_style: filled(text(), color::BUTTON).build(),
        editbox_style: filled(text(), color::WELL).build(),
        window_style: window.build(),
        margin: 0.0,
        ..ui.default_skin()
    }
}

/// A white nine-slice with round corners, since macroquad has no rounded rectangle.
fn rounded_square() -> Image {
    let radius = f32::from(scene::RADIUS);
    let side = u16::from(scene::RADIUS) * 2 + 2;
    let mut image = Image::gen_image_color(side, side, BLANK);
    for (index, pixel) in (0..).zip(image.get_image_data_mut()) {
        let centre = vec2((index % side).into(), (index / side).into()) + 0.5;
        if centre.distance(centre.clamp(Vec2::splat(radius), Vec2::splat(radius + 2.0))) <= radius {
            *pixel = [u8::MAX; 4];
        }
    }
    image
}

fn cut_sheet() -> HashMap<scene::Rect, Texture2D> {
    let side = icons::SHEET_SIZE as u16;
    let sheet = Image { bytes: icons::sheet().into(), width: side, height: side };
    let cut = |source| {
        let texture = Texture2D::from_image(&sheet.sub_image(rect(source)));
        texture.set_filter(FilterMode::Nearest);
        (source, texture)
    };
    icons::all().map(cut).collect()
}

fn opaque([red, green, blue]: [u8; 3]) -> Color {
    Color::from_rgba(red, green, blue, u8::MAX)
}

fn vector([x, y]: [i32; 2]) -> Vec2 {
    vec2(x as f32, y as f32)
}

fn rect(pixels: scene::Rect) -> Rect {
    Rect::new(pixels.x as f32, pixels.y as f32, pixels.width as f32, pixels.height as f32)
}
