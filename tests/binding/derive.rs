//! What `#[derive(Bind)]` binds.

use dotori::files::Embedded;
use dotori::prelude::*;
use dotori::widget::Widget;
use dotori::{Attributes, Error};

use crate::support::Probe;
use crate::{SHOP, game};

#[derive(Bind)]
#[bind(layout = "tests/binding/layouts/shop.xml", root = "Canvas/Shop", init = Self::ready)]
struct Shop {
    #[bind("Search")]
    search: Handle<Input>,
    #[bind("*Btn")]
    buttons: Vec<Handle<Button>>,
    #[bind("**/Buy")]
    buys: Vec<Handle<Button>>,
    #[bind("Items")]
    list: Handle,
    #[bind("Items/*")]
    items: Vec<Item>,
    #[bind("../Map")]
    map: Handle<Image>,
    #[bind("/Canvas/Notice")]
    notice: Notice,
    #[bind("Sell*")]
    present: Option<Handle<Button>>,
    #[bind("Coupon")]
    absent: Option<Handle<Button>>,
    hooks_before: usize,
}

impl Shop {
    fn ready(&mut self, ui: &mut Ui) {
        let inner = self.items.iter().map(|item| item.hooks).chain([self.notice.hooks]);
        self.hooks_before += inner.sum::<usize>();
        ui.focus(self.search);
    }
}

#[derive(Bind)]
#[bind(layout = "tests/binding/layouts/shop.xml", component = "Item", init = Self::ready)]
struct Item {
    #[bind("Name")]
    name: Handle<Label>,
    #[bind("Buy")]
    buy: Handle<Button>,
    hooks: usize,
}

impl Item {
    fn ready(&mut self, ui: &mut Ui) {
        self.hooks += 1;
        ui.edit(self.name).set_text("ready");
    }
}

#[derive(Bind)]
#[bind(layout = "tests/binding/layouts/shop.xml", root = "Canvas/Notice", init = Self::ready)]
struct Notice {
    #[bind(".")]
    popup: Handle<Popup>,
    #[bind("Message")]
    message: Handle<Label>,
    hooks: usize,
}

impl Notice {
    fn ready(&mut self, _: &mut Ui) {
        self.hooks += 1;
    }
}

#[test]
fn each_kind_of_path_and_field_is_bound() {
    let mut game = game();
    let shop: Shop = game.open().unwrap();
    let paths = |handles: &[Handle<Button>]| -> Vec<_> {
        handles.iter().map(|handle| game.path(*handle)).collect()
    };
    assert_eq!(game.path(shop.search), "Canvas/Shop/Search");
    assert_eq!(paths(&shop.buttons), ["Canvas/Shop/SellBtn", "Canvas/Shop/CloseBtn"]);
    assert_eq!(paths(&shop.buys), ["Canvas/Shop/Items/Acorn/Buy", "Canvas/Shop/Items/Apple/Buy"]);
    assert_eq!(shop.items.iter().map(|item| item.buy).collect::<Vec<_>>(), shop.buys);
    assert_eq!((shop.present, shop.absent), (Some(shop.buttons[0]), None));
    assert_eq!(game.path(shop.notice.popup), "Canvas/Notice");
    assert_eq!(game.path(shop.notice.message), "Canvas/Notice/Message");
    assert_eq!(game.path(shop.map), "Canvas/Map");
}

#[test]
fn a_games_own_widget_is_bound_once_it_is_registered() {
    /// A widget of the game's own.
    #[derive(Default, Attributes)]
    struct Minimap {
        /// How close it is.
        #[attribute]
        zoom: i32,
    }

    impl Widget for Minimap {
        const TAG: &'static str = "minimap";
        type Action = ();
    }

    #[derive(Bind)]
    #[bind(layout = "tests/binding/layouts/minimap.layout")]
    struct Hud {
        #[bind("Map")]
        map: Handle<Minimap>,
    }

    let mut game = game();
    let error = game.open::<Hud>().err().unwrap().to_string();
    assert!(error.contains("has not registered <minimap>"), "{error}");
    game.register::<Minimap>();
    assert_eq!(game.check("tests/binding/layouts/minimap.layout").to_string(), "");
    let hud: Hud = game.open().unwrap();
    assert_eq!(game[hud.map].zoom, 3);
}

#[test]
fn init_hooks_run_once_each_and_the_innermost_first() {
    let mut game = game();
    let shop: Shop = game.open().unwrap();
    assert_eq!(shop.hooks_before, 3);
    game.steps("keys abc");
    assert_eq!(game[shop.search].text(), "abc");
}

#[derive(Bind)]
#[bind(layout = "tests/binding/layouts/shop.xml", init = Self::ready)]
struct Unready {}

impl Unready {
    fn ready(&mut self, ui: &mut Ui) -> Result<(), Error> {
        ui.load_picture("missing.png").map(drop)
    }
}

#[test]
fn an_init_hook_that_fails_leaves_no_screen_open() {
    let mut game = game();
    let error = game.open::<Unready>().err().expect("the hook fails");
    assert!(error.to_string().contains("missing.png"), "{error}");
    assert_eq!(game.dump().widgets.len(), 0);
}

#[test]
fn two_instances_share_nothing() {
    let mut game = game();
    let [lower, upper]: [Shop; 2] = [game.open().unwrap(), game.open().unwrap()];
    game.steps("keys up\nclick Canvas/Shop/SellBtn");
    assert_eq!([&lower, &upper].map(|shop| game[shop.search].text()), ["", "up"]);
    assert_eq!([&lower, &upper].map(|shop| game.clicked(shop.buttons[0])), [false, true]);
    game.close(upper);
    game.steps("click Canvas/Shop/SellBtn");
    assert!(game.clicked(lower.buttons[0]));
}

#[test]
fn a_component_is_added_bound_and_initialised() {
    let mut game = game();
    let shop: Shop = game.open().unwrap();
    let item: Item = game.add(shop.list).unwrap();
    assert_eq!((item.hooks, game[item.name].text()), (1, "ready"));
    game.steps("click Canvas/Shop/Items/0/Buy");
    assert!(game.clicked(item.buy) && !game.clicked(shop.buys[0]));
}

#[test]
fn a_stale_handle_does_no_harm_and_never_reaches_a_newer_widget() {
    let mut game = game();
    let shop: Shop = game.open().unwrap();
    let (search, list, button) = (shop.search, shop.list, shop.buttons[0]);
    game.steps("down Canvas/Shop/SellBtn");
    game.close(shop);
    assert!(game.dump().widgets.is_empty());
    let _: Shop = game.open().unwrap();
    let before = game.dump().widgets;

    game.edit(search).set_text("stale");
    game.edit(list).close();
    game.raise(list);
    game.remove(list);
    game.close_layout(list);
    assert_eq!(game.dump().widgets, before);
    game.focus(search);
    game.steps("up Canvas/Shop/SellBtn");
    assert!(!game.contains(search) && !game.clicked(button) && !game.activate(button));
    assert_eq!((game[search].text(), game.rect(search).width), ("", 0));
    assert_eq!(game.add::<Item>(list).err(), Some(Error::Gone));
    assert_eq!(game.set(list, "x", "1"), Err(Error::Gone));
    assert_eq!(game.set_state(list, "any", true), Err(Error::Gone));
    assert_eq!(game.events(), [""; 0]);
}

#[test]
fn a_file_that_changed_after_compiling_is_an_error_and_leaves_no_screen() {
    let renamed = include_str!("layouts/shop.xml").replace("Search", "Find");
    let mut ui = Ui::new(Embedded::default().with(SHOP, renamed.into_bytes()));
    let error = ui.open::<Shop>().err().unwrap().to_string();
    assert!(error.contains("Canvas/Shop/Search"), "{error}");
    assert!(ui.dump().widgets.is_empty());
}
