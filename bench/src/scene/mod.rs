//! What every library draws, described once and with no library's types.

mod chat;
pub mod icons;
mod windows;

use std::sync::LazyLock;

pub use chat::{BACKLOG, CHAT_LINE, CHAT_VIEW, message};

/// The size of the picture, in pixels.
pub const SCREEN: [i32; 2] = [1366, 768];
/// The size of Galmuri11, in pixels.
pub const FONT_SIZE: u16 = 12;
/// The height of a label. Its baseline is 2 px above its bottom edge.
pub const LABEL_HEIGHT: i32 = 14;
/// The corner radius of a window. Everything else is square.
pub const RADIUS: u8 = 6;
/// From a window's corner to its title label.
pub const TITLE_OFFSET: [i32; 2] = [8, 5];
/// From a window's corner to its first row.
pub const CONTENT_OFFSET: [i32; 2] = [8, 24];
/// From a slot's corner to its icon.
pub const SLOT_ICON_OFFSET: [i32; 2] = [2, 2];
/// From a slot's corner to its count label.
pub const SLOT_COUNT_OFFSET: [i32; 2] = [15, 18];
/// From an input's corner to the label-sized box of its text.
pub const INPUT_TEXT_OFFSET: [i32; 2] = [4, 4];

/// Opaque sRGB colours. All text is white.
pub mod color {
    /// What the game drew behind the UI.
    pub const WORLD: [u8; 3] = [0x3a, 0x5a, 0x40];
    /// A window.
    pub const PANEL: [u8; 3] = [0x1b, 0x1b, 0x1b];
    /// A slot, an input and the empty part of a bar.
    pub const WELL: [u8; 3] = [0x38, 0x38, 0x38];
    /// A button.
    pub const BUTTON: [u8; 3] = [0x3c, 0x50, 0x78];
    /// The full part of a bar.
    pub const BAR: [u8; 3] = [0xc8, 0x46, 0x3c];
}

const WORDS: [&str; 16] = [
    "화염구",
    "얼음화살",
    "치유의빛",
    "강철검",
    "물약",
    "사냥터",
    "파티원",
    "구합니다",
    "던전",
    "보스",
    "마을",
    "퀘스트",
    "경험치",
    "팝니다",
    "길드",
    "안녕하세요",
];

fn word(index: i32) -> &'static str {
    WORDS[index as usize % WORDS.len()]
}

/// A screenful of windows, and how it changes from frame to frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scene {
    /// The login window. Nothing changes.
    Login,
    /// The HUD. Nothing changes.
    Idle,
    /// The HUD, with every [`Widget::Number`] and [`Widget::Gauge`] changing on every frame.
    Busy,
    /// The HUD, with its first window moving on every frame.
    Drag,
    /// As `Busy`, but laid out by the library: each window is a column of rows, where labels and
    /// numbers are as wide as their text. A window of slots may be a grid.
    Reflow,
    /// One empty window, in whose [`CHAT_VIEW`] the newest messages show. It starts with messages
    /// `0..BACKLOG`; frame `n` adds message `BACKLOG + n` and forgets the oldest.
    Chat,
}

impl Scene {
    /// The windows, from back to front.
    pub fn windows(self) -> &'static [Window] {
        static LOGIN: LazyLock<Window> = LazyLock::new(windows::login);
        static HUD: LazyLock<Vec<Window>> = LazyLock::new(windows::hud);
        static CHAT: LazyLock<Window> = LazyLock::new(chat::window);
        match self {
            Self::Login => std::slice::from_ref(&LOGIN),
            Self::Chat => std::slice::from_ref(&CHAT),
            Self::Idle | Self::Busy | Self::Drag | Self::Reflow => &HUD,
        }
    }

    /// Whether the scene needs the icon sheet.
    pub fn has_icons(self) -> bool {
        !matches!(self, Self::Login | Self::Chat)
    }

    /// Where the window at `index` stands on a frame.
    pub fn window_rect(self, index: usize, frame: u32) -> Rect {
        let rect = self.windows()[index].rect;
        if self == Self::Drag && index == 0 {
            rect.moved([(frame % 200) as i32, (frame % 120) as i32])
        } else {
            rect
        }
    }

    /// What `Widget::Number(index)` shows on a frame. Where it changes, no two frames running agree.
    pub fn number(self, index: u32, frame: u32) -> u32 {
        let tick = self.tick(frame);
        let lowest = if self == Self::Reflow { 10_u32.pow((index + tick) % 6) } else { 1000 };
        lowest + (index * 613 + tick % 9000 * 37) % (lowest * 9)
    }

    /// How full `Widget::Gauge(index)` is on a frame, in percent.
    pub fn gauge(self, index: u32, frame: u32) -> u32 {
        (index * 29 + self.tick(frame) % 101 * 7) % 101
    }

    fn tick(self, frame: u32) -> u32 {
        if matches!(self, Self::Busy | Self::Reflow) { frame } else { 0 }
    }
}

/// Builds all of the scenes' data now, so that none of it is timed or counted later.
pub fn prepare() {
    for scene in [Scene::Login, Scene::Idle, Scene::Chat] {
        scene.windows();
    }
    message(0);
    icons::sheet();
}

/// A rectangle in whole pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    pub fn moved(self, [x, y]: [i32; 2]) -> Self {
        Self { x: self.x + x, y: self.y + y, ..self }
    }

    pub fn corner(self) -> [i32; 2] {
        [self.x, self.y]
    }

    pub fn size(self) -> [i32; 2] {
        [self.width, self.height]
    }

    /// The full part of a bar that fills this rectangle.
    pub fn filled(self, percent: u32) -> Self {
        Self { width: self.width * percent as i32 / 100, ..self }
    }
}

/// A rounded panel with a title and rows of widgets.
#[derive(Debug)]
pub struct Window {
    /// Empty for a window with no title.
    pub title: &'static str,
    pub rect: Rect,
    pub spacing: Spacing,
    pub rows: Vec<Vec<Item>>,
}

impl Window {
    /// Every item, row by row.
    pub fn items(&self) -> impl Iterator<Item = &Item> {
        self.rows.iter().flatten()
    }
}

/// How a window's rows are laid out. Items are centred in the height of their row.
#[derive(Clone, Copy, Debug)]
pub struct Spacing {
    pub row_height: i32,
    pub row_gap: i32,
    pub item_gap: i32,
}

/// A widget and its place.
#[derive(Debug)]
pub struct Item {
    pub widget: Widget,
    /// From the window's corner. [`Scene::Reflow`] uses only the size, and not that for text.
    pub rect: Rect,
}

/// One thing to draw. An icon is a rectangle of the icon sheet, drawn at its own size.
#[derive(Debug)]
pub enum Widget {
    /// Left-aligned text.
    Label(String),
    /// A label that shows [`Scene::number`].
    Number(u32),
    /// Centred text on a plain rectangle.
    Button(&'static str),
    /// A one-line text field, filled in and without focus.
    Input(&'static str),
    Icon(Rect),
    /// A square, an icon and a label.
    Slot {
        icon: Rect,
        count: String,
    },
    /// A bar that stays this many percent full.
    Bar(u32),
    /// A bar that shows [`Scene::gauge`].
    Gauge(u32),
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hud() -> impl Iterator<Item = &'static Widget> {
        Scene::Idle.windows().iter().flat_map(Window::items).map(|item| &item.widget)
    }

    #[test]
    fn the_hud_has_976_widgets_in_eight_windows() {
        let parts = |widget: &Widget| if matches!(widget, Widget::Slot { .. }) { 3 } else { 1 };
        assert_eq!(Scene::Idle.windows().len(), 8);
        assert_eq!(hud().map(parts).sum::<u32>(), 976);
    }

    #[test]
    fn every_item_lies_inside_its_window() {
        for window in Scene::Idle.windows().iter().chain(Scene::Login.windows()) {
            for Item { rect, .. } in window.items() {
                assert!(rect.x + rect.width <= window.rect.width, "{}", window.title);
                assert!(rect.y + rect.height <= window.rect.height, "{}", window.title);
            }
        }
    }

    #[test]
    fn busy_frames_change_fifty_values_and_still_ones_none() {
        use Scene::{Busy, Drag, Idle, Reflow};
        for (scene, expected) in [(Busy, 50), (Reflow, 50), (Idle, 0), (Drag, 0)] {
            for frame in 0..2000 {
                let changes = hud().filter(|widget| match **widget {
                    Widget::Number(i) => scene.number(i, frame) != scene.number(i, frame + 1),
                    Widget::Gauge(i) => scene.gauge(i, frame) != scene.gauge(i, frame + 1),
                    _ => false,
                });
                assert_eq!(changes.count(), expected, "{scene:?}, frame {frame}");
            }
        }
    }
}
