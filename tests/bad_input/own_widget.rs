//! A game's own widget that gives the toolkit absurd numbers.

use std::cell::Cell;
use std::time::Duration;

use dotori::widget::*;
use dotori::*;

use crate::support::{png, ui_with};
use crate::{FLOATS, INTEGERS, each, meddle, pairs};

/// What the widget does wrong.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Misdeed {
    #[default]
    Measure,
    Inset,
    Scroll,
    Shapes,
    Pictures,
    Effects,
    Text,
}

#[derive(Default, Attributes)]
struct Rogue {
    #[attribute]
    art: Option<Picture>,
    misdeed: Misdeed,
    /// A position and a size.
    integers: (i32, i32),
    float: f32,
    block: TextBlock,
    paintings: Cell<u32>,
}

impl Widget for Rogue {
    const TAG: &'static str = "rogue";
    const TRAITS: Traits = Traits { scrolls: true, ..Traits::CONTROL };
    type Action = ();

    fn update(&mut self, cx: &mut Context<'_, Self>) {
        let (at, side) = self.integers;
        match self.misdeed {
            Misdeed::Inset => cx.set_inset([at, side, side, at].into()),
            Misdeed::Scroll => cx.scroll_to(Point::new(at, side)),
            _ => cx.wake_after(Duration::MAX),
        }
    }

    fn measure(&mut self, _: Option<i32>, _: &View<'_>) -> Size {
        let (width, height) = if self.misdeed == Misdeed::Measure { self.integers } else { (9, 9) };
        Size::new(width, height)
    }

    fn paint(&mut self, painter: &mut Painter<'_>, view: &View<'_>) {
        self.paintings.update(|count| count + 1);
        view.repaint_after(Duration::MAX);
        let ((at, side), float, color) = (self.integers, self.float, Color::WHITE);
        let (rect, art) = (Rect::new(at, at, side, side), self.art.as_ref().unwrap());
        let point = Point::new(side, at);
        match self.misdeed {
            Misdeed::Shapes => {
                for shape in [Shape::rounded(rect, 3), Shape::rounded(view.bounds(), side)] {
                    painter.fill(Shape { smooth: true, ..shape }, color);
                    painter.border(shape, side, color);
                    painter.clipped(rect, |painter| painter.border(shape, 1, color));
                    shape.contains(point);
                }
            }
            Misdeed::Pictures => {
                for (fit, slice) in pairs(&[Fit::Stretch, Fit::Tile, Fit::Zoom], &[0, at]) {
                    let stretch = Stretch { slice: Edges::all(slice), fit };
                    painter.picture(art, rect, stretch, color);
                }
            }
            Misdeed::Effects => {
                let (pattern, order) = (Pattern::Dots, Order::Diagonal);
                let sweep = Sweep { pattern, order, cells: float, angle: float, progress: 0.5 };
                let source = Source::Point { position: [float; 3], range: float };
                let lights = vec![Light { source, color }; 99];
                let lighting = Lighting { lights, shininess: float, ..Lighting::default() };
                for rect in [rect, view.bounds()] {
                    painter.blur(rect.into(), float, Some(art), Stretch::default());
                    painter.wipe(rect, sweep, color, Some(art), None);
                    painter.wipe(rect, Sweep { progress: float, ..sweep }, color, None, Some(art));
                    painter.figure(Figure { lighting: Some(&lighting), ..Figure::new(art) }, rect);
                }
            }
            Misdeed::Text => {
                let lettering =
                    Lettering { line_spacing: at, align: Align::Right, ..*view.lettering() };
                let block = &mut self.block;
                block.set_plain("가나 다\n라", &lettering, Wrap::Word, view.assets());
                block.fit(Some(side));
                block.line_pitch();
                for ellipsis in [false, true] {
                    let place = Placement { rect, revealed: side as usize, ellipsis };
                    block.paint(painter, place, &lettering, view.assets());
                }
                block.boxes(at as usize..side as usize, side, lettering.align).count();
                block.offset_at(point, side, lettering.align);
                block.link_at(point, side, lettering.align);
            }
            Misdeed::Measure | Misdeed::Inset | Misdeed::Scroll => {}
        }
    }
}

fn stage() -> (Harness, Handle<Rogue>) {
    let layout = "<layout><panel flow='column' x='3' y='3' padding='2'>
        <rogue name='Rogue' art='a.png' padding='2'><button text='b'/></rogue></panel>
        <popup visible='true' modal='false' anchor='bottom-right' skin='a.png'/></layout>";
    let mut ui = Harness::new(ui_with(layout, &[("a.png", png(4, 4, |_, _| [0, 255, 0, 255]))]));
    ui.register::<Rogue>();
    ui.open_layout("test.xml").unwrap();
    ui.resize(Size::new(40, 40));
    let rogue = ui.find("Rogue").unwrap();
    (ui, rogue)
}

#[test]
fn it_may_measure_scroll_and_paint_with_any_whole_numbers() {
    use Misdeed::*;
    let misdeeds = [Measure, Inset, Scroll, Shapes, Pictures, Effects, Text];
    each(pairs(&misdeeds, &pairs(&INTEGERS, &INTEGERS)), |&(misdeed, integers)| {
        let (mut ui, rogue) = stage();
        ui.edit(rogue).update(|it| (it.misdeed, it.integers, it.float) = (misdeed, integers, 2.0));
        meddle(&mut ui);
        assert!(ui[rogue].paintings.get() > 0 || ui.rect(rogue).is_empty());
    });
}

#[test]
fn effects_of_any_numbers_leave_what_is_drawn_after_them_alone() {
    let (mut ui, rogue) = stage();
    for (float, integers) in pairs(&FLOATS, &[(0, i32::MAX), (-1_000_000, i32::MAX)]) {
        let misdeed = Misdeed::Effects;
        ui.edit(rogue)
            .update(|it| (it.misdeed, it.integers, it.float) = (misdeed, integers, float));
        assert_eq!(ui.picture().unwrap().at(39, 39), [0, 255, 0, 255], "{float}");
    }
}

#[test]
#[should_panic = "at most 64 attributes"]
fn parts_count_towards_the_limit_of_attributes() {
    #[derive(Default, Attributes)]
    struct Crowded {
        #[attribute(part)]
        fifty_seven: Style,
        #[attribute(part)]
        six: Part,
        #[attribute]
        last: i32,
        #[attribute]
        one_too_many: i32,
    }

    <Crowded as attribute::Attributes>::table();
}
