//! `dotori bind`. What it prints is kept in `bound/`, and compiled into this test.

use crate::{Project, assert_says};

mod printed {
    include!("bound/awkward.rs");

    pub fn open(ui: &mut Ui) -> Result<(), dotori::Error> {
        ui.open::<Awkward>().map(drop)
    }
}

#[test]
fn the_struct_compiles_and_binds_whatever_the_names() {
    let layout = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/commands/bound/awkward.xml");
    let mut command = std::process::Command::new(crate::DOTORI);
    let printed = Project::new(&[]).finish(command.args(["bind", layout]), 0);
    assert_eq!(printed, include_str!("bound/awkward.rs"));
    printed::open(&mut dotori::Ui::new(dotori::files!("tests/commands/bound"))).unwrap();
}

#[test]
fn a_games_own_widget_gets_a_handle_of_any_type() {
    let layout = "<layout><widget tag='minimap'/><minimap name='Map'/></layout>";
    assert_says(&Project::new(&[("a.xml", layout)]).run("bind a.xml", 0), &["map: Handle,"]);
}

#[test]
fn a_broken_layout_gets_no_struct() {
    let printed = Project::new(&[("a.xml", "<layout><buton/></layout>")]).run("bind a.xml", 1);
    assert_says(&printed, &["a.xml:1:10"]);
    assert!(!printed.contains("struct"));
}
