//! `<canvas>`: shows what the game draws into it with macroquad.

use crate::Attributes;
use crate::assets::Picture;
use crate::color::Color;
use crate::draw::{Painter, Stretch};
use crate::geometry::Size;
use crate::tree::{Edit, Traits, View, Widget};

/// Shows what the game draws into it with macroquad, clipped and ordered like any widget.
#[derive(Default, Attributes)]
pub struct Canvas {
    picture: Option<Picture>,
}

impl Widget for Canvas {
    const TAG: &'static str = "canvas";
    const TRAITS: Traits = Traits { takes_pointer: true, ..Traits::NONE };
    type Action = ();

    fn measure(&mut self, _: Option<i32>, _: &View<'_>) -> Size {
        Size::new(100, 100)
    }

    fn paint(&mut self, painter: &mut Painter<'_>, view: &View<'_>) {
        if let Some(picture) = &self.picture {
            painter.picture(picture, view.content(), Stretch::default(), Color::WHITE);
        }
    }
}

impl Edit<'_, Canvas> {
    /// Sets what it shows. [`Host::draw_canvas`](crate::Host::draw_canvas) calls this.
    pub fn set_picture(&mut self, picture: Picture) {
        self.update(|canvas| canvas.picture = Some(picture));
    }
}
