//! `<rating>`: a row of stars, with attributes and an action of its own.

use dotori::widget::{Context, Description, Event, Press, Traits, View, Widget};
use dotori::{Attributes, Color, Key, Painter, PointerButton, Rect, Size};

/// A star's rows of pixels.
const STAR: [&str; 11] = [
    "     #     ",
    "    ###    ",
    "    ###    ",
    "###########",
    " ######### ",
    "  #######  ",
    "   #####   ",
    "  #######  ",
    "  ### ###  ",
    " ###   ### ",
    " #       # ",
];
const SIDE: i32 = STAR.len() as i32;
/// From one star to the next.
const PITCH: i32 = SIDE + 3;

/// A mark out of so many stars.
#[derive(Attributes)]
pub struct Rating {
    /// How many stars are lit.
    #[attribute(range(0, 20))]
    value: i32,
    /// How many there are.
    #[attribute(range(1, 20))]
    stars: i32,
    /// The colour of a lit star.
    #[attribute(paint, look)]
    star_color: Color,
}

/// The player gave this many stars.
pub struct Rated(pub i32);

impl Default for Rating {
    fn default() -> Self {
        Self { value: 0, stars: 5, star_color: Color::WHITE }
    }
}

impl Widget for Rating {
    const TAG: &'static str = "rating";
    const TRAITS: Traits = Traits::CONTROL;
    type Action = Rated;

    fn update(&mut self, cx: &mut Context<'_, Self>) {
        if self.value > self.stars {
            cx.problem("value", format!("there are only {} stars", self.stars));
        }
    }

    fn event(&mut self, event: &Event, cx: &mut Context<'_, Self>) -> bool {
        let wanted = match *event {
            Event::Press(Press { at, button: PointerButton::Left, .. }) | Event::Drag(at) => {
                (at.x - cx.view().content().x) / PITCH + 1
            }
            Event::Key(press) if press.is(Key::Left) => self.value - 1,
            Event::Key(press) if press.is(Key::Right) => self.value + 1,
            _ => return false,
        };
        let value = wanted.clamp(1, self.stars);
        if value != self.value {
            self.value = value;
            cx.emit(Rated(value));
            cx.repaint();
        }
        true
    }

    fn measure(&mut self, _: Option<i32>, _: &View<'_>) -> Size {
        Size::new((self.stars - 1) * PITCH + SIDE, SIDE)
    }

    fn paint(&mut self, painter: &mut Painter<'_>, view: &View<'_>) {
        for star in 0..self.stars {
            let color = self.star_color.faded(if star < self.value { 1.0 } else { 0.2 });
            for (y, row) in (0..).zip(STAR) {
                for (x, _) in (0..).zip(row.chars()).filter(|(_, pixel)| *pixel == '#') {
                    let pixel = Rect::new(star * PITCH + x, y, 1, 1);
                    painter.fill(pixel.moved(view.content().origin()), color);
                }
            }
        }
    }

    fn describe(&self) -> Description {
        Description::value(self.value)
    }

    fn describe_action(&self, Rated(stars): &Rated) -> Option<(&'static str, Option<String>)> {
        Some(("rated", Some(stars.to_string())))
    }
}
