//! `<slot>`: holds an item or a skill.

use std::f32::consts::TAU;
use std::time::Duration;

use smol_str::ToSmolStr;

use crate::Attributes;
use crate::assets::Picture;
use crate::color::Color;
use crate::draw::{Painter, Stretch};
use crate::geometry::{Rect, Size};
use crate::input::PointerButton;
use crate::text::{Align, Lettering, TextBlock, Wrap};
use crate::tree::{Context, Description, Edit, Event, Handle, Press, Traits, Tree, View, Widget};
use crate::tween::{Ease, Tween};

const NATURAL: Size = Size::new(32, 32);

/// Holds an item or a skill: an icon, a count and a cooldown sweep. Give it a payload and the
/// player can drag it.
#[derive(Attributes)]
pub struct Slot {
    /// The picture of what it holds.
    #[attribute]
    icon: Option<Picture>,
    /// How many it holds, which shows from 2 up.
    #[attribute(range(0, 1e6))]
    count: i32,
    /// The share of it that the sweep still covers, from 1 down to 0.
    #[attribute(paint, range(0, 1))]
    cooldown: f32,
    /// The colour of the sweep.
    #[attribute(paint, look)]
    cooldown_color: Color,
    block: TextBlock,
    /// Whether the coming activation is a click, and not a key.
    is_clicked: bool,
}

/// What a [`Slot`] tells the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotAction {
    /// It was clicked with the left button.
    Clicked,
    /// It was double-clicked, or the player pressed Enter on it or its hot key.
    Used,
    /// It was clicked with the right button.
    RightClicked,
}

impl Default for Slot {
    fn default() -> Self {
        let cooldown_color = Color([0, 0, 0, 160]);
        Self {
            icon: None,
            count: 0,
            cooldown: 0.0,
            cooldown_color,
            block: TextBlock::default(),
            is_clicked: false,
        }
    }
}

impl Slot {
    /// Whether its sweep is still running.
    pub fn is_cooling(&self) -> bool {
        self.cooldown > 0.0
    }

    /// The sweep clears clockwise from the top, like a clock's hand.
    fn paint_sweep(&self, rect: Rect, painter: &mut Painter<'_>) {
        let rect = rect.intersection(Rect::new(0, 0, 512, 512));
        let is_covered = |x: i32, y: i32| {
            let (across, up) = ((2 * x + 1 - rect.width) as f32, (rect.height - 2 * y - 1) as f32);
            across.atan2(up).rem_euclid(TAU) >= (1.0 - self.cooldown) * TAU
        };
        for y in 0..rect.height {
            let mut start = 0;
            for x in 0..=rect.width {
                if x == rect.width || !is_covered(x, y) {
                    painter.fill(
                        Rect::new(rect.x + start, rect.y + y, x - start, 1),
                        self.cooldown_color,
                    );
                    start = x + 1;
                }
            }
        }
    }
}

impl Widget for Slot {
    const TAG: &'static str = "slot";
    const TRAITS: Traits = Traits::CONTROL;
    type Action = SlotAction;

    fn update(&mut self, cx: &mut Context<'_, Self>) {
        let count = if self.count > 1 { self.count.to_smolstr() } else { Default::default() };
        self.block.set_plain(&count, cx.view().lettering(), Wrap::None, cx.assets());
        cx.set_picture(self.icon.clone());
        cx.set_empty(self.icon.is_none());
    }

    fn event(&mut self, event: &Event, cx: &mut Context<'_, Self>) -> bool {
        match *event {
            Event::Press(_) => {}
            Event::Click(Press { button: PointerButton::Left, count, .. }) => {
                self.is_clicked = true;
                cx.emit(if count % 2 == 0 { SlotAction::Used } else { SlotAction::Clicked });
            }
            Event::Click(Press { button: PointerButton::Right, .. }) => {
                cx.emit(SlotAction::RightClicked)
            }
            Event::Activate if std::mem::take(&mut self.is_clicked) => {}
            Event::Activate => cx.emit(SlotAction::Used),
            _ => return false,
        }
        true
    }

    fn measure(&mut self, _: Option<i32>, view: &View<'_>) -> Size {
        let padding = view.own_style().padding;
        Size::new(NATURAL.width - padding.across(), NATURAL.height - padding.down())
    }

    fn paint(&mut self, painter: &mut Painter<'_>, view: &View<'_>) {
        let content = view.content();
        if let Some(icon) = &self.icon {
            let tint = if view.dragged() == Some(view.handle()) {
                Color::WHITE.faded(0.35)
            } else {
                Color::WHITE
            };
            painter.picture(icon, content.centered(icon.size()), Stretch::default(), tint);
        }
        if self.is_cooling() {
            self.paint_sweep(content, painter);
        }
        let height = self.block.fit(None).height;
        let corner = Rect { y: content.bottom() - height + 1, height, ..content };
        self.block.paint(
            painter,
            corner,
            &Lettering { align: Align::Right, ..*view.lettering() },
            view.assets(),
        );
    }

    fn describe(&self) -> Description {
        Description::value(self.count)
    }

    fn describe_action(&self, action: &SlotAction) -> Option<(&'static str, Option<String>)> {
        let name = match action {
            SlotAction::Clicked => "clicked",
            SlotAction::Used => "used",
            SlotAction::RightClicked => "right-clicked",
        };
        Some((name, None))
    }
}

impl Edit<'_, Slot> {
    /// Shows so many of something, or with no icon nothing.
    pub fn set_item(&mut self, icon: Option<&Picture>, count: u32) {
        self.set(Slot::ICON, icon.cloned());
        self.set(Slot::COUNT, icon.map_or(0, |_| count.try_into().unwrap_or(i32::MAX)));
    }

    /// Covers it with a sweep that clears over `duration`.
    pub fn start_cooldown(&mut self, duration: Duration) {
        let (slot, millis) = (self.handle(), duration.as_millis().try_into().unwrap_or(u32::MAX));
        let sweep = Tween::to(Slot::COOLDOWN, 1.0, 0, Ease::Linear).then(Tween::to(
            Slot::COOLDOWN,
            0.0,
            millis,
            Ease::Linear,
        ));
        self.tree().animate(slot, sweep);
    }
}

impl Tree {
    /// Whether a slot was double-clicked in this frame, or used by Enter or its hot key.
    pub fn used(&self, slot: Handle<Slot>) -> bool {
        self.actions(slot).any(|action| *action == SlotAction::Used)
    }
}
