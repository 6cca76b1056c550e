//! Virtual lists and grids.

use dotori::prelude::*;
use dotori::{Harness, Length};

use crate::stage::*;
use crate::support::ui_with;

fn list(attributes: &str) -> Harness {
    open(&format!(r#"<list name="L" width="200" height="100" {attributes}/>"#))
}

/// Plays steps while the list has `count` items. Gives the most that one frame asked for.
fn run(ui: &mut Harness, count: usize, steps: &str) -> usize {
    let (list, mut most) = (ui.the::<List<Row>>("L"), 0);
    ui.act_with(steps, |ui| {
        let mut calls = 0;
        let show = |ui: &mut Ui, row: &Row, index: usize| {
            calls += 1;
            ui.edit(row.text).set_text(format_args!("{index}"));
        };
        ui.fill_indexed(list, count, show).unwrap();
        most = most.max(calls);
    });
    most
}

/// The item that each row says it shows, and its top.
fn rows(ui: &mut Harness) -> Vec<(usize, i32)> {
    ui.settle();
    let row = |row: &Handle| {
        let text = ui[ui.find_from::<Label>(*row, "Text").unwrap()].text();
        assert_eq!(ui.path(*row), format!("L/{text}"));
        (text.parse().unwrap(), ui.rect(*row).y)
    };
    ui.children(ui.at("L")).iter().map(row).collect()
}

#[test]
fn rows_of_differing_height_do_not_overlap() {
    let mut ui = list("");
    let list = ui.the::<List<Row>>("L");
    let show = |ui: &mut Ui, row: &Row, height: &i32| {
        ui.edit(row.root).set(Style::HEIGHT, Length::Pixels(*height));
    };
    ui.fill(list, &[20, 60, 30], show).unwrap();
    assert_eq!(["L/0", "L/1", "L/2"].map(|row| ui.place(row)[1]), [0, 20, 80]);
    ui.act_with("move L; wheel 5", |ui| ui.fill(list, &[20, 60, 30], show).unwrap());
    assert_eq!(["L/0", "L/1", "L/2"].map(|row| ui.place(row)[1]), [-10, 10, 70]);
}

#[test]
fn a_hundred_thousand_items_cost_only_the_rows_in_sight() {
    for (steps, first) in [
        ("", (0, 0)),
        ("move L; wheel 1", (2, -8)),
        ("move L; wheel 1; wheel -5", (0, 0)),
        ("move L; wheel 1000", (2400, 0)),
        ("move L; wheel 1000000", (99_995, 0)),
        ("down 196,5; move 196,47", (49_998, 0)),
        ("down 196,5; move 196,500; up 196,500", (99_995, 0)),
        ("click 196,90", (4, -4)),
        ("key tab; key pagedown", (4, -4)),
        ("key tab; key end", (99_995, 0)),
        ("key tab; key end; key home", (0, 0)),
    ] {
        let mut ui = list("");
        let most = run(&mut ui, 100_000, steps);
        let rows = rows(&mut ui);
        assert_eq!(rows[0], first, "{steps}");
        assert!(most <= 12 && (5..=6).contains(&rows.len()), "{steps}: {most}, {rows:?}");
        assert!(rows.windows(2).all(|two| two[1] == (two[0].0 + 1, two[0].1 + 20)), "{rows:?}");
    }
}

#[test]
fn clicks_and_keys_select_and_activate() {
    let mut ui = list("");
    run(&mut ui, 50, "click L/2; wait 500; click L/3; click L/3; click 700,500");
    assert_eq!(ui.events(), ["L selected 2", "L selected 3", "L activated 3", "- pointer-down"]);
    run(&mut ui, 50, "key tab; key down; key down; key down; key enter");
    assert_eq!(ui.events(), ["L selected 4", "L selected 5", "L selected 6", "L activated 6"]);
    assert_eq!(rows(&mut ui).last(), Some(&(6, 80)));
}

#[test]
fn the_selected_row_is_checked_and_in_sight_even_if_selected_while_filling() {
    let mut ui = open(
        r##"<style name="row" checked-fill="#f00"/><list name="L" width="200" height="100"/>"##,
    );
    let list = ui.the::<List<Row>>("L");
    ui.edit(list).select(Some(70));
    run(&mut ui, 100, "");
    let picture = ui.shot(200, 100);
    assert_eq!([picture.at(100, 70), picture.at(100, 90)], [BLACK, RED]);
    ui.fill_indexed(list, 100, |ui, _, _| ui.edit(list).select(Some(69))).unwrap();
    assert_eq!(rows(&mut ui).len(), 5);
    assert_eq!(ui.shot(200, 100).at(100, 70), RED);
}

#[test]
fn items_can_shrink_and_empty_and_take_the_selection_with_them() {
    let mut ui = list("");
    run(&mut ui, 1000, "key tab; key end");
    run(&mut ui, 8, "");
    assert_eq!((rows(&mut ui)[0], ui.number("L")), ((3, 0), None));
    run(&mut ui, 0, "key down; key end; key enter; click L; wheel 3");
    assert_eq!(rows(&mut ui), []);
    run(&mut ui, 1000, "");
    assert_eq!((rows(&mut ui)[0], ui.number("L")), ((0, 0), None));
}

#[test]
fn a_hidden_list_makes_no_rows_and_keeps_its_place() {
    let mut ui = list("");
    run(&mut ui, 100, "move L; wheel 1; close L");
    assert_eq!(run(&mut ui, 100, ""), 0);
    run(&mut ui, 100, "open L");
    assert_eq!(rows(&mut ui)[0], (2, -8));
}

#[test]
fn a_grid_is_walked_in_both_directions() {
    let mut ui = list(r#"flow="grid" columns="3" gap="2""#);
    run(&mut ui, 100_000, "key tab; key down; key down; key right");
    let [first, second, below] = ["L/0", "L/1", "L/3"].map(|cell| ui.place(cell));
    assert_eq!((second[0], second[1], below[0], below[1]), (first[2] + 2, 0, 0, 22));
    assert_eq!((ui.number("L"), rows(&mut ui).len()), (Some(4.0), 15));
    run(&mut ui, 100_000, "key end");
    assert_eq!(ui.place("L/99999"), [0, 80, first[2], 20]);
}

#[test]
fn a_click_on_a_slot_in_a_grid_selects_its_item() {
    let mut ui = list(r#"flow="grid" columns="4""#);
    let list = ui.the::<List<Cell>>("L");
    ui.act_with("click L/5", |ui| {
        ui.fill_indexed(list, 99, |ui, cell, _| ui.edit(cell.slot).set_item(None, 0)).unwrap();
    });
    assert_eq!(ui.events(), ["L/5 clicked", "L selected 5"]);
}

#[test]
fn sample_rows_show_only_in_a_preview() {
    let body =
        r#"<list name="L"><instance of="Row" name="0"/><instance of="Row" name="1"/></list>"#;
    let mut game = open(body);
    assert_eq!(game.children(game.at("L")).len(), 0);
    run(&mut game, 1, "");
    game.reload(&["test.xml".into()]);
    run(&mut game, 3, "");
    assert_eq!(rows(&mut game), [(0, 0), (1, 20), (2, 40)]);

    let layout = format!(r#"<layout><use src="parts.xml"/>{body}</layout>"#);
    let mut preview = Harness::new(ui_with(&layout, &files()));
    preview.act_as_preview();
    preview.open_layout("test.xml").unwrap();
    preview.act("click L/1");
    assert_eq!(preview.events(), ["L selected 1"]);
}
