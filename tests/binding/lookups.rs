//! The derive's lookups, done while the game runs.

use dotori::AnyWidget;
use dotori::Error;
use dotori::prelude::*;
use unicode_normalization::UnicodeNormalization;

use crate::support::{Probe, open};
use crate::{SHOP, game};

#[test]
fn paths_lead_to_widgets_in_file_order() {
    let mut game = game();
    game.open_layout(SHOP).unwrap();
    let shop = game.at("Canvas/Shop");
    let paths = [
        ("Search", "Shop/Search"),
        ("./Items/../Search", "Shop/Search"),
        ("/Canvas/Map", "Map"),
        ("../Notice/Message", "Notice/Message"),
        ("*Btn", "Shop/SellBtn Shop/CloseBtn"),
        ("S*l*n", "Shop/SellBtn"),
        ("Items/*/Name", "Shop/Items/Acorn/Name Shop/Items/Apple/Name"),
        ("Items/*/..", "Shop/Items"),
        ("/**/Message", "Notice/Message"),
        ("**/*u*", "Shop/Items/Acorn/Buy Shop/Items/Apple/Buy"),
        ("**/*e", "Shop/Items/Acorn/Name Shop/Items/Apple Shop/Items/Apple/Name"),
    ];
    for (path, expected) in paths {
        let found = game.find_all::<AnyWidget>(shop, path).unwrap();
        let found: Vec<_> = found.iter().map(|w| game.path(*w).replace("Canvas/", "")).collect();
        assert_eq!(found.join(" "), expected, "{path}");
    }
}

#[test]
fn a_failed_lookup_says_why() {
    let mut game = game();
    game.open_layout(SHOP).unwrap();
    let failures = [
        ("Canvas/Shop/SelBtn", "did you mean `Canvas/Shop/SellBtn`"),
        ("Canvas/SellBtn", "did you mean `Canvas/Shop/SellBtn`"),
        ("canvas/shop/sellbtn", "did you mean `Canvas/Shop/SellBtn`"),
        ("Canvas/Shop/Search", "is a <input>, not a <button>"),
        ("Canvas/Shop/*Btn", "matches 2 widgets"),
        ("../..", "no widget"),
    ];
    for (path, saying) in failures {
        let error = game.find::<Button>(path).unwrap_err().to_string();
        assert!(error.contains(saying), "{error}");
    }
    let all = game.find_all::<Button>(game.at("Canvas/Shop"), "*");
    assert!(matches!(all, Err(Error::WrongType { found: "input", .. })));
}

#[test]
fn a_decomposed_path_finds_its_widget() {
    let game = open("<button name='확인'/>");
    assert_eq!(game.at(&"확인".nfd().collect::<String>()), game.at("확인"));
}
