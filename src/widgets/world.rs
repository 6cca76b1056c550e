//! `<world>` and the `<pin>`s inside it: name tags, speech bubbles and damage numbers.

use std::time::Duration;

use crate::Attributes;
use crate::geometry::Point;
use crate::tree::{Context, Edit, Event, Handle, Traits, Tree, Widget};

/// Holds `<pin>`s, and moves them with the game's camera.
#[derive(Attributes)]
pub struct World {
    /// UI pixels to one unit of the game's world.
    #[attribute(range(0.001, 1e6))]
    zoom: f32,
    /// The point of the game's world that is at its top left corner.
    corner: [f32; 2],
}

/// A point of the game's world, with no size. Its children's anchors are about that point:
/// `anchor="bottom"` stands one on it.
#[derive(Default, Attributes)]
pub struct Pin {
    /// It removes itself after this long; 0 for never.
    #[attribute]
    lifetime: Duration,
    point: Option<[f32; 2]>,
    born: Option<Duration>,
}

impl Default for World {
    fn default() -> Self {
        Self { zoom: 1.0, corner: [0.0; 2] }
    }
}

impl World {
    fn place(&self, pin: Handle<Pin>, point: Option<[f32; 2]>, tree: &mut Tree) {
        if let Some(point) = point {
            let [x, y] =
                [0, 1].map(|axis| ((point[axis] - self.corner[axis]) * self.zoom).round() as i32);
            tree.edit(pin).set_position(Point::new(x, y));
        }
    }
}

impl Widget for World {
    const TAG: &'static str = "world";
    const TRAITS: Traits = Traits { sizes_itself: true, ..Traits::NONE };
    type Action = ();

    fn update(&mut self, cx: &mut Context<'_, Self>) {
        for index in 0..cx.children(cx.handle()).len() {
            let pin = cx.children(cx.handle())[index].cast::<Pin>();
            self.place(pin, cx[pin].point, cx);
        }
    }
}

impl Edit<'_, World> {
    /// Says which point of the game's world is at its top left corner, and how many UI pixels
    /// one unit of that world takes.
    pub fn set_camera(&mut self, corner: impl Into<[f32; 2]>, zoom: f32) {
        let (corner, world) = (corner.into(), self.handle());
        self.set(World::ZOOM, zoom);
        if self.tree()[world].corner != corner {
            self.update(|world| world.corner = corner);
        }
    }
}

impl Widget for Pin {
    const TAG: &'static str = "pin";
    const TRAITS: Traits = Traits { sizes_itself: true, ..Traits::NONE };
    type Action = ();

    fn update(&mut self, cx: &mut Context<'_, Self>) {
        let (own, now) = (cx.handle(), cx.time());
        let World { zoom, corner } = cx[cx.parent(own).unwrap_or_default().cast::<World>()];
        World { zoom, corner }.place(own, self.point, cx);
        if !self.lifetime.is_zero() {
            let age = now - *self.born.get_or_insert(now);
            cx.wake_after(self.lifetime.saturating_sub(age));
        }
    }

    fn event(&mut self, event: &Event, cx: &mut Context<'_, Self>) -> bool {
        if *event == Event::Wake {
            let (own, age) = (cx.handle(), cx.time() - self.born.unwrap_or(cx.time()));
            if !self.lifetime.is_zero() && age >= self.lifetime {
                cx.remove(own)
            } else {
                cx.request_update()
            }
        }
        false
    }
}

impl Edit<'_, Pin> {
    /// Puts it at a point of the game's world.
    pub fn set_point(&mut self, point: impl Into<[f32; 2]>) {
        let (point, pin) = (Some(point.into()), self.handle());
        if self.tree()[pin].point != point {
            self.update(|pin| pin.point = point);
        }
    }
}
