//! Three yakui widgets that each do the work of a nest of its stock ones, to spare it that cost.

use std::cell::Cell;

use yakui::paint::{PaintDom, PaintRect};
use yakui::shapes::RoundedRectangle;
use yakui::widget::{LayoutContext, PaintContext, Widget};
use yakui::{Color, Constraints, ManagedTextureId, Rect, Vec2};

use crate::scene::{self, Item, color, icons};

/// A window. Its first child is the title, and the next ones stand where `rows` says.
#[derive(Debug)]
pub struct Panel {
    pub rect: scene::Rect,
    pub rows: &'static [Vec<Item>],
    /// Where a child stands that `rows` has no place for.
    pub content_corner: [i32; 2],
}

impl Widget for Panel {
    type Props<'a> = Self;
    type Response = ();

    fn new() -> Self {
        Self { rect: scene::Rect::new(0, 0, 0, 0), rows: &[], content_corner: [0, 0] }
    }

    fn update(&mut self, props: Self) {
        *self = props;
    }

    fn layout(&self, mut context: LayoutContext<'_>, _: Constraints) -> Vec2 {
        let items = self.rows.iter().flatten().map(|item| item.rect.corner());
        let corners = [scene::TITLE_OFFSET].into_iter().chain(items).chain([self.content_corner]);
        for (&child, corner) in context.dom.get_current().children.iter().zip(corners) {
            context.calculate_layout(child, Constraints::none());
            context.layout.set_pos(child, vector(self.rect.moved(corner).corner()));
        }
        Vec2::ZERO
    }

    fn paint(&self, context: PaintContext<'_>) {
        let mut panel = RoundedRectangle::new(rect(self.rect), scene::RADIUS.into());
        panel.color = opaque(color::PANEL);
        panel.add(context.paint);
        self.default_paint(context);
    }
}

/// A box of a fixed size. A slot's child is its count; any other child fills the box.
#[derive(Debug)]
pub struct Tile {
    pub size: [i32; 2],
    pub look: Look,
}

#[derive(Clone, Copy, Debug)]
pub enum Look {
    Bare,
    Well,
    Icon(Icon),
    Slot(Icon),
    Bar(u32),
}

#[derive(Clone, Copy, Debug)]
pub struct Icon {
    pub sheet: ManagedTextureId,
    pub source: scene::Rect,
}

impl Icon {
    fn paint(self, paint: &mut PaintDom, corner: Vec2) {
        let mut quad = PaintRect::new(Rect::from_pos_size(corner, vector(self.source.size())));
        let uv = rect(self.source).div_vec2(Vec2::splat(icons::SHEET_SIZE as f32));
        quad.texture = Some((self.sheet.into(), uv));
        quad.add(paint);
    }
}

impl Widget for Tile {
    type Props<'a> = Self;
    type Response = ();

    fn new() -> Self {
        Self { size: [0, 0], look: Look::Bare }
    }

    fn update(&mut self, props: Self) {
        *self = props;
    }

    fn layout(&self, mut context: LayoutContext<'_>, _: Constraints) -> Vec2 {
        let size = vector(self.size);
        for &child in &context.dom.get_current().children {
            if let Look::Slot(_) = self.look {
                context.calculate_layout(child, Constraints::none());
                context.layout.set_pos(child, vector(scene::SLOT_COUNT_OFFSET));
            } else {
                context.calculate_layout(child, Constraints::tight(size));
            }
        }
        size
    }

    fn paint(&self, context: PaintContext<'_>) {
        let place = context.layout.get(context.dom.current()).expect("it was laid out").rect;
        if matches!(self.look, Look::Well | Look::Slot(_) | Look::Bar(_)) {
            fill(context.paint, place, color::WELL);
        }
        match self.look {
            Look::Bare | Look::Well => {}
            Look::Icon(icon) => icon.paint(context.paint, place.pos()),
            Look::Slot(icon) => {
                icon.paint(context.paint, place.pos() + vector(scene::SLOT_ICON_OFFSET));
            }
            Look::Bar(percent) => {
                fill(context.paint, rect(pixels(place).filled(percent)), color::BAR);
            }
        }
        self.default_paint(context);
    }
}

/// Stacks its children from the bottom up, and stops as soon as the view is full.
#[derive(Debug)]
pub struct ChatView {
    shown: Cell<usize>,
}

impl Widget for ChatView {
    type Props<'a> = ();
    type Response = ();

    fn new() -> Self {
        Self { shown: Cell::new(0) }
    }

    fn update(&mut self, (): ()) {}

    fn layout(&self, mut context: LayoutContext<'_>, _: Constraints) -> Vec2 {
        context.layout.enable_clipping(context.dom);
        let size = vector(scene::CHAT_VIEW.size());
        let wrapped = Constraints::loose(Vec2::new(size.x, f32::INFINITY));
        // yakui leaves the gap under a text's last line out of its height.
        let gap = (scene::CHAT_LINE - scene::LABEL_HEIGHT) as f32;
        let mut top = size.y;
        for (index, &child) in context.dom.get_current().children.iter().enumerate() {
            top -= context.calculate_layout(child, wrapped).y + gap;
            context.layout.set_pos(child, Vec2::new(0.0, top));
            self.shown.set(index + 1);
            if top <= 0.0 {
                break;
            }
        }
        size
    }

    fn paint(&self, mut context: PaintContext<'_>) {
        for &child in &context.dom.get_current().children[..self.shown.get()] {
            context.paint(child);
        }
    }
}

fn fill(paint: &mut PaintDom, place: Rect, color: [u8; 3]) {
    let mut quad = PaintRect::new(place);
    quad.color = opaque(color);
    quad.add(paint);
}

pub fn opaque([red, green, blue]: [u8; 3]) -> Color {
    Color::rgb(red, green, blue)
}

pub fn vector([x, y]: [i32; 2]) -> Vec2 {
    Vec2::new(x as f32, y as f32)
}

fn rect(pixels: scene::Rect) -> Rect {
    Rect::from_pos_size(vector(pixels.corner()), vector(pixels.size()))
}

pub fn pixels(rect: Rect) -> scene::Rect {
    let (corner, size) = (rect.pos().as_ivec2(), rect.size().as_ivec2());
    scene::Rect::new(corner.x, corner.y, size.x, size.y)
}
