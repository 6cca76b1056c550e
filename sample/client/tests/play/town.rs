//! The town's rules, through the player's input. The bag starts with 12 red potions, 5 blue ones,
//! 30 apples, 3 acorns and a cap.

use crate::desktop::eventually;
use crate::headless::Headless;

/// Where the merchant and the elder stand at first, on a screen of 800×600.
const MERCHANT: &str = "640,232";
const ELDER: &str = "308,228";

fn with_open_bag() -> Headless {
    let mut game = Headless::in_town();
    game.play("key i\nkey e\nwait 200");
    game
}

fn slot(number: usize) -> String {
    format!("~Town/Bag/Slots/{number}")
}

impl Headless {
    fn count(&mut self, slot: &str) -> u32 {
        self.at(slot).own.value.unwrap() as u32
    }

    /// How many each of the first slots holds.
    fn bag(&mut self) -> [u32; 7] {
        std::array::from_fn(|number| self.count(&slot(number)))
    }

    fn drag(&mut self, from: &str, to: &str) {
        self.play(&format!("down {from}\nmove {to}\nup {to}\nwait 600"));
    }

    fn double_click(&mut self, path: &str) {
        self.play(&format!("click {path}\nclick {path}\nwait 600"));
    }

    fn choose(&mut self, number: usize, item: &str) {
        self.play(&format!("click {} right\nclick ~Town/Bag/Menu/{item}\nwait 300", slot(number)));
    }
}

#[test]
fn a_potion_is_drunk_by_a_double_click_or_from_the_menu() {
    let mut game = with_open_bag();
    game.play("key 3");
    assert_eq!(game.text("~Town/Status/Mana/Amount"), "50 / 60");
    game.double_click(&slot(1));
    assert_eq!(game.text("~Town/Status/Mana/Amount"), "60 / 60");
    game.choose(0, "Use");
    game.double_click(&slot(3));
    assert_eq!(game.bag(), [11, 4, 30, 3, 1, 0, 0]);
}

#[test]
fn stacks_move_swap_split_and_join() {
    let mut game = with_open_bag();
    game.drag(&slot(0), &slot(6));
    game.drag(&slot(1), &slot(2));
    assert_eq!(game.bag(), [0, 30, 5, 3, 1, 0, 12]);
    game.choose(1, "Split");
    game.play("key right\nclick ~Town/Bag/Splitting/Ok\nwait 300");
    assert_eq!(game.bag(), [16, 14, 5, 3, 1, 0, 12]);
    game.drag(&slot(0), &slot(1));
    assert_eq!(game.bag(), [0, 30, 5, 3, 1, 0, 12]);
}

#[test]
fn escape_cancels_a_drag() {
    let mut game = with_open_bag();
    game.play(&format!("down {}\nmove {1}\nkey escape\nup {1}", slot(0), slot(6)));
    assert_eq!(game.bag(), [12, 5, 30, 3, 1, 0, 0]);
}

#[test]
fn only_what_can_be_worn_goes_on_the_doll_and_it_comes_off_again() {
    let mut game = with_open_bag();
    game.drag(&slot(0), "~Town/Equipment/Doll");
    game.drag(&slot(4), "~Town/Equipment/Doll");
    assert_eq!(game.bag(), [12, 5, 30, 3, 0, 0, 0]);
    assert!(game.at("~Town/Equipment/Doll/Hat").visible);
    game.drag("~Town/Equipment/Slots/Hat", &slot(4));
    assert_eq!(game.bag(), [12, 5, 30, 3, 1, 0, 0]);
    assert!(!game.at("~Town/Equipment/Doll/Hat").visible);
}

#[test]
fn the_merchant_sells_what_the_player_can_afford_and_pays_half() {
    let mut game = Headless::in_town();
    game.play(&format!("click {MERCHANT}\nwait 200\nclick ~Town/Shop/Goods/0/Buy"));
    assert_eq!(game.text("~Town/Bag/Gold"), "2,490");
    game.drag(&slot(3), "~Town/Shop/Goods");
    assert_eq!(game.text("~Town/Bag/Gold"), "2,790");
    assert!(game.text("~Town/Chat/Log").ends_with("You sold Acorn for 300 gold."));

    game.play("wheel 9\nwait 200\nclick ~Town/Shop/Goods/8/Buy\nwait 600");
    game.double_click("~Town/Shop/Goods/8/Name");
    assert!(!game.at("~Town/Shop/Goods/8/Buy").enabled);
    assert_eq!(game.bag(), [12, 5, 31, 0, 1, 0, 0]);
}

#[test]
fn discarding_asks_first() {
    let mut game = with_open_bag();
    game.drag(&slot(2), "300,400");
    assert_eq!(game.text("Confirm/Message"), "Discard Apple?");
    game.play("click Confirm/Cancel\nwait-gone Confirm");
    game.choose(0, "Discard");
    game.play("click Confirm/Ok\nwait-gone Confirm");
    assert_eq!(game.bag(), [0, 5, 30, 3, 1, 0, 0]);
}

#[test]
fn the_hotbar_takes_items_keeps_its_skills_and_is_quiet_while_the_player_types() {
    let mut game = with_open_bag();
    game.drag(&slot(2), "~Town/Hotbar/Slot5");
    game.drag(&slot(2), "~Town/Hotbar/Slot3");
    game.drag("~Town/Hotbar/Slot5", "~Town/Hotbar/Slot6");
    game.play("key 5\nkey 6\nkey 3\nkey 3\nclick ~Town/Chat/Line\nkeys 46");
    assert_eq!(game.bag(), [12, 5, 29, 3, 1, 0, 0]);
    assert_eq!(game.count("~Town/Hotbar/Slot6"), 29);
    assert_eq!(game.text("~Town/Status/Mana/Amount"), "50 / 60", "one spell, then its cooldown");
}

#[test]
fn a_linked_item_goes_through_the_server_and_can_be_clicked() {
    let mut game = with_open_bag();
    game.choose(2, "Link");
    game.play("key enter");
    eventually(|| {
        game.play("wait 20");
        let log = game.text("~Town/Chat/Log");
        log.ends_with("darami: [Apple]").then_some(()).ok_or(log)
    });
    let [x, y, _, height] = game.at("~Town/Chat/Log").rect;
    game.play(&format!("click {},{}\nwait-for Alert", x + 75, y + height - 10));
    assert_eq!(game.text("Alert/Message"), "Crunchy. Restores 15 health.");
}

#[test]
fn the_elder_gives_his_gift_once() {
    let mut game = Headless::in_town();
    let ask = "wait 4000\nclick ~Town/Talk/Choices/Gift\n";
    game.play(&format!("click {ELDER}\n{ask}{ask}"));
    assert_eq!(game.bag(), [12, 5, 30, 8, 1, 0, 0]);
}
