//! The inspector's own widgets, and where its panel stands.

use dotori_layout::Embedded;

use crate::geometry::{Edges, MAX_EXTENT, Point, Rect};
use crate::load::{Layout, Loaded};
use crate::tree::{Handle, Stage, Style, Tree};
use crate::widgets::{Button, Checkbox, Image, Input, Label, List};
use crate::{Bind, Error, Picture, Ui};

/// Between the panel and the screen's edges.
const MARGIN: i32 = 4;
const TALLEST: i32 = 460;
/// Any shorter, and it has no room for attributes.
const SHORTEST: i32 = 200;
/// Places that are kept on the screen, and so stay in its corners whatever its size.
const CORNERS: [Point; 4] = [
    Point::new(MAX_EXTENT, 0),
    Point::new(0, 0),
    Point::new(MAX_EXTENT, MAX_EXTENT),
    Point::new(0, MAX_EXTENT),
];

#[derive(Bind)]
#[bind(layout = "src/ui/inspector/panel.xml", component = "Inspector")]
pub(super) struct Panel {
    #[bind("Marks/Hovered")]
    pub hovered: Handle,
    #[bind("Marks/Picked")]
    pub picked: Handle,
    #[bind("Marks/Grip*")]
    pub grips: Vec<Handle>,
    #[bind("Panel")]
    pub popup: Handle,
    #[bind("Panel/Bar")]
    pub bar: Handle,
    #[bind("Panel/Bar/Frame")]
    pub frame: Handle<Label>,
    #[bind("Panel/Bar/Fold")]
    pub fold: Handle<Button>,
    #[bind("Panel/Body")]
    pub body: Handle,
    #[bind("Panel/Body/*Tab")]
    pub tabs: Vec<Handle<Button>>,
    #[bind("Panel/Body/Picking")]
    pub picking: Handle<Checkbox>,
    #[bind("Panel/Body/Widget")]
    pub widget_page: Handle,
    #[bind("Panel/Body/Widget/Path")]
    pub path: Handle<Label>,
    #[bind("Panel/Body/Widget/Box")]
    pub rect: Handle<Label>,
    #[bind("Panel/Body/Widget/Place")]
    pub place: Handle<Label>,
    #[bind("Panel/Body/Widget/Parent")]
    pub parent: Handle<Button>,
    #[bind("Panel/Body/Widget/CopyBind")]
    pub copy_bind: Handle<Button>,
    #[bind("Panel/Body/Widget/Attributes")]
    pub attributes: Handle,
    #[bind("Panel/Body/Widget/NewName")]
    pub new_name: Handle<Input>,
    #[bind("Panel/Body/Widget/NewValue")]
    pub new_value: Handle<Input>,
    #[bind("Panel/Body/Tree")]
    pub tree: Handle<List<TreeRow>>,
    #[bind("Panel/Body/View")]
    pub view_page: Handle,
    #[bind("Panel/Body/View/Options")]
    pub options: Handle,
    #[bind("Panel/Body/View/MockUp")]
    pub mock_up: Handle<Input>,
    #[bind("Panel/Body/Status")]
    pub status: Handle<Label>,
    #[bind("Panel/Body/History")]
    pub history: Handle,
    #[bind("Panel/Body/History/Undo")]
    pub undo: Handle<Button>,
    #[bind("Panel/Body/History/Redo")]
    pub redo: Handle<Button>,
    #[bind("Panel/Body/History/Discard")]
    pub discard: Handle<Button>,
    #[bind("Panel/Body/History/SaveCopy")]
    pub save_copy: Handle<Button>,
    #[bind("Panel/Body/History/Save")]
    pub save: Handle<Button>,
    pub screen: Handle,
    /// Where it would stand on a screen with no edges.
    pub position: Point,
}

#[derive(Bind)]
#[bind(layout = "src/ui/inspector/panel.xml", component = "AttributeRow")]
pub(super) struct AttributeRow {
    #[bind("Name")]
    pub name: Handle<Label>,
    #[bind("Value")]
    pub value: Handle<Input>,
    #[bind("File")]
    pub file: Handle<Label>,
    #[bind("Line")]
    pub line: Handle<Label>,
}

#[derive(Bind)]
#[bind(layout = "src/ui/inspector/panel.xml", component = "TreeRow")]
pub(super) struct TreeRow {
    #[bind("Tag")]
    pub tag: Handle<Label>,
    #[bind("Name")]
    pub name: Handle<Label>,
}

/// Opens an empty screen that has the inspector's components. The UI does not count it among the
/// game's, so it is never reloaded and lends its theme to no dialog.
fn open_screen(ui: &mut Ui) -> Result<Handle, Error> {
    let files = Embedded::default().with("inspector.xml", &include_bytes!("panel.xml")[..]);
    let registry = ui.registry().clone();
    let Loaded { layout, screen, report } =
        Layout::load(Some(&files), "inspector.xml", &registry, &mut ui.assets)?;
    if report.has_errors() {
        return Err(report.finish(&layout.sources).into());
    }
    Ok(ui.add_screen(&screen, &layout))
}

/// Lays a picture over everything, on the same stage as the game's screen, and gives its screen.
pub(super) fn open_mock_up(ui: &mut Ui, picture: Picture) -> Result<Handle, Error> {
    let stage = ui.children(ui.top).iter().find_map(|screen| ui.get(screen.cast::<Stage>())?.size);
    let screen = open_screen(ui)?;
    ui.edit(screen.cast::<Stage>()).set(Stage::SIZE, stage);
    let sheet = ui.add_named(screen, "MockUp", "MockUp".into())?;
    // Without a name it stays out of dumps.
    ui.nodes[sheet].name = None;
    ui.names.remove(&(screen, "MockUp".into()));
    let image = ui.children(sheet).first().copied().unwrap_or_default();
    ui.edit(image.cast::<Image>()).set_picture(picture);
    Ok(screen)
}

impl Panel {
    pub fn open(ui: &mut Ui) -> Result<Self, Error> {
        let screen = open_screen(ui)?;
        let root = ui.add_named(screen, "Inspector", "Inspector".into())?;
        let panel = Self { screen, position: CORNERS[0], ..ui.bind_at(root, "")? };
        ui.settle();
        ui.clear_focus();
        Ok(panel)
    }

    pub fn holds(&self, tree: &Tree, widget: Handle) -> bool {
        tree.screen_of(widget) == Some(self.screen)
    }

    pub fn covers(&self, tree: &Tree, point: Point) -> bool {
        tree.rect(self.popup).contains(point)
    }

    fn rect_at(&self, tree: &Tree, position: Point) -> Rect {
        let room = Rect::from(tree.screen_size()).inset(Edges::all(MARGIN));
        Rect::at(position, tree.rect(self.popup).size()).kept_in(room)
    }

    /// Limits its height to the screen's or, where it has no room beside `picked`, to the room above
    /// or below that.
    pub fn fit(&self, tree: &mut Tree, picked: Option<Rect>) {
        let (screen, width) = (tree.screen_size(), tree.rect(self.popup).width + MARGIN);
        let room = picked
            .filter(|rect| rect.x.max(screen.width - rect.right()) < width)
            .map(|rect| rect.y.max(screen.height - rect.bottom()))
            .filter(|room| *room >= SHORTEST);
        let tallest = (room.unwrap_or(screen.height) - 2 * MARGIN).clamp(0, TALLEST);
        tree.edit(self.popup).set(Style::MAX_HEIGHT, tallest.into());
    }

    /// Moves to the corner where it hides the least of these, unless it hides no more where it is.
    pub fn avoid(&mut self, tree: &mut Tree, rects: &[Rect]) {
        tree.settle();
        let hidden = |position: &Point| {
            let own = self.rect_at(tree, *position);
            let area = |rect: Rect| i64::from(rect.width.max(0)) * i64::from(rect.height.max(0));
            let share = |rect: &Rect| 1000 * area(rect.intersection(own)) / area(*rect).max(1);
            rects.iter().map(share).sum::<i64>()
        };
        let places = std::iter::once(self.position).chain(CORNERS);
        self.position = places.min_by_key(hidden).unwrap_or_default();
        let origin = self.rect_at(tree, self.position).origin();
        tree.edit(self.popup).set_position(origin);
        tree.settle();
    }
}

/// Lays a mark over a rectangle of the screen, or hides it.
pub(super) fn mark(tree: &mut Tree, mark: Handle, rect: Option<Rect>) {
    let mut mark = tree.edit(mark);
    mark.set_visible(rect.is_some());
    if let Some(rect) = rect {
        mark.set_position(rect.origin());
        mark.set_size(rect.size());
    }
}
