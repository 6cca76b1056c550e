//! What the player did to each widget outlasts a reload.

use std::fs;
use std::time::Duration;

use dotori::files::Folder;
use dotori::prelude::*;
use dotori::{Harness, Point};

use crate::stage::*;

const LAYOUT: &str = r##"<layout><use src="parts.xml"/>
  <group name="Mark" anchor="bottom-right" width="9" height="9" fill="#f00"/>
  <window name="Back" x="400" width="150" height="150" resizable="true"/>
  <window name="Front" x="500" y="100" width="150" height="150"/>
  <window name="Closed" x="400" y="400" width="99" height="50"/>
  <group flow="column" width="200">
    <tabs name="Tabs" height="40"><tab name="A" title="가나"/><tab name="B" title="가나"/></tabs>
    <checkbox name="Check" text="a"/>
    <radio name="One" text="a" checked="true"/><radio name="Two" text="b"/>
    <slider name="Slider" value="0.1"/>
    <stepper name="Stepper" value="3"/>
    <scroll name="Scroll" height="50"><group name="In" height="400"/></scroll>
    <list name="List" height="60"/>
    <chat name="Chat" height="60"/>
    <gauge name="Gauge" value="1"/>
    <slot name="Slot"/>
    <dropdown name="Drop"><option text="a"/><option text="b"/><option text="c"/></dropdown>
  </group>
</layout>"##;

#[test]
fn a_reload_changes_only_what_the_file_changed() {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files().into_iter().chain([("test.xml", LAYOUT.into())]) {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    let mut ui = Harness::new(Ui::new(Folder::new(folder.path())));
    ui.open_layout("test.xml").unwrap();
    let (list, chat) = (ui.the::<List<Row>>("List"), ui.the::<Chat>("Chat"));
    let (gauge, slot) = (ui.the::<Gauge>("Gauge"), ui.the::<Slot>("Slot"));
    let icon = ui.load_picture("green.png").unwrap();
    (0..50).for_each(|number| ui.edit(chat).push("", number.to_string()));
    ui.edit(gauge).set_amount(3, 10);
    ui.edit(slot).set_item(Some(&icon), 12);
    ui.edit(slot).start_cooldown(Duration::from_secs(100_000));
    let game = |ui: &mut Ui| {
        let show =
            |ui: &mut Ui, row: &Row, item| ui.edit(row.text).set_text(format_args!("{item}"));
        ui.fill_indexed(list, 500, show).unwrap();
    };
    ui.act_with(
        "down 410,10; move 430,30; up 430,30; down 566,166; move 586,186; up 586,186; \
         click 488,410; click 60,10; click Check; click Two; click Slider; move Stepper; wheel -1; \
         move Scroll; wheel 2; move List; wheel 3; click List; move Chat; wheel -2; \
         click Drop; wait 200; click Drop/Menu/Items/1; wait 300",
        game,
    );
    assert_eq!(ui.widget_at(Point::new(540, 140)), Some(ui.at("Back")));
    ui.act_with("click Drop; wait 1000", game);
    let (before, picture) = (ui.dump().widgets, ui.shot(800, 600));

    fs::write(folder.path().join("test.xml"), LAYOUT.replace("#f00", "#00f")).unwrap();
    ui.reload(&["test.xml".into()]);
    ui.act_with("", game);
    let after = ui.dump().widgets;
    for (path, widget) in &before {
        assert_eq!(after.get(path), Some(widget), "{path}");
    }
    let reloaded = ui.shot(800, 600);
    let mut points = (0..590).flat_map(|y| (0..800).map(move |x| (x, y)));
    assert_eq!(points.find(|&(x, y)| picture.at(x, y) != reloaded.at(x, y)), None);
    assert_eq!([picture.at(795, 595), reloaded.at(795, 595)], [RED, BLUE]);
    ui.act("click Drop/Menu/Items/2");
    assert_eq!(ui.number("Drop"), Some(2.0));
}
