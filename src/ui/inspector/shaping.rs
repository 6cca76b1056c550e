//! Moving and resizing a widget, as changes to `x`, `y`, `width` and `height`.

use crate::Ui;
use crate::geometry::{Point, Rect, Size};
use crate::tree::{Anchor, Handle, Tree};
use crate::ui::inspector::editor::{Editor, Outcome};
use crate::ui::inspector::origin::{Origin, Target};

const GRIP: Size = Size::new(7, 7);

/// One number that a drag or an arrow changes.
struct Number {
    name: &'static str,
    start: i32,
    /// How much it changes for a pixel across and for a pixel down.
    rate: Point,
    /// It matters only once the number changes that it cannot be written.
    target: Result<Target, String>,
}

/// A move or a resize, from the values that the widget had when it began.
pub(super) struct Shaping(Vec<Number>);

/// Across and down, how much a widget grows when its loose edge moves by one: twice if it is
/// centred, and the other way if it is anchored at the far side.
fn growth(tree: &Tree, widget: Handle) -> Point {
    let anchor = tree.style(widget).anchor;
    let index = if anchor == Anchor::Fill { 0 } else { anchor as usize };
    Point::new([1, 2, -1][index % 3], [1, 2, -1][index / 3])
}

/// The grips that resize a widget across, down and both ways, each with its rate of growth.
/// They stand outside it, so that the smallest widget can still be dragged.
pub(super) fn grips(tree: &Tree, widget: Handle) -> [(Rect, Point); 3] {
    let (rect, rate) = (tree.rect(widget), growth(tree, widget));
    let middle = rect.centered(GRIP);
    let x = if rate.x < 0 { rect.x - GRIP.width + 1 } else { rect.right() - 1 };
    let y = if rate.y < 0 { rect.y - GRIP.height + 1 } else { rect.bottom() - 1 };
    [
        (Rect { x, ..middle }, Point::new(rate.x, 0)),
        (Rect { y, ..middle }, Point::new(0, rate.y)),
        (Rect { x, y, ..middle }, rate),
    ]
}

impl Shaping {
    pub fn moving(tree: &Tree, widget: Handle) -> Self {
        let style = tree.style(widget);
        Self::of(tree, widget, [("x", style.x), ("y", style.y)], Point::new(1, 1))
    }

    pub fn resizing(tree: &Tree, widget: Handle, rate: Point) -> Self {
        let size = tree.nodes.get(widget).map(|node| node.size()).unwrap_or_default();
        Self::of(tree, widget, [("width", size.width), ("height", size.height)], rate)
    }

    fn of(tree: &Tree, widget: Handle, numbers: [(&'static str, i32); 2], rate: Point) -> Self {
        let origin = Origin::of(tree, widget);
        let target = |name: &str| match &origin {
            None => Err("Click a widget first.".to_owned()),
            Some(_) if tree.parent(widget).is_none() => Err("A layout fills the screen.".into()),
            Some(origin) if origin.is_the_games(name) => {
                Err(format!("The game or the player has set {name}, so no file decides it."))
            }
            Some(origin) => origin.target(name),
        };
        let rates = [Point::new(rate.x, 0), Point::new(0, rate.y)];
        let number = |((name, start), rate)| Number { name, start, rate, target: target(name) };
        Self(numbers.into_iter().zip(rates).map(number).collect())
    }

    /// Writes what the numbers are after moving `by` from the start.
    pub fn apply(&self, ui: &mut Ui, editor: &mut Editor, by: Point) -> Outcome {
        let (mut changes, mut said) = (Vec::new(), Vec::new());
        for Number { name, start, rate, target } in &self.0 {
            let least = if matches!(*name, "x" | "y") { i32::MIN } else { 0 };
            let value = (start + rate.x * by.x + rate.y * by.y).max(least);
            if value == *start {
                continue;
            }
            let target = target.clone()?;
            let written = target.written.clone().unwrap_or_default();
            let unit = if written.ends_with("px") { "px" } else { "" };
            said.push(match written.contains(['$', '%']) {
                true => format!("{name} is {value}, in place of {written}."),
                false => format!("{name} is {value}."),
            });
            changes.push((target, Some(format!("{value}{unit}"))));
        }
        editor.write(ui, &changes)?;
        Ok(said.join(" "))
    }
}
