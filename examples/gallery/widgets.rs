//! Every control in every state, and the larger widgets at work, on the built-in theme.

use std::time::Duration;

use dotori::prelude::*;
use dotori::{Error, Key, Picture, When};
use macroquad::prelude::{BROWN, Color, clear_background, draw_circle};

const ITEMS: [&str; 6] = ["red_potion", "blue_potion", "acorn", "apple", "sword", "scroll"];
/// Where the target stands, in the canvas and in the world over it.
const TARGET: [f32; 2] = [108.0, 42.0];

#[derive(Bind)]
#[bind(layout = "examples/gallery/layouts/widgets.xml", component = "WidgetsPage")]
pub struct Page {
    #[bind("Sheets/States/Hover/*")]
    hovered: Vec<Handle>,
    #[bind("Sheets/States/Pressed/*")]
    pressed: Vec<Handle>,
    #[bind("Sheets/States/Focused/*")]
    focused: Vec<Handle>,
    #[bind("Sheets/Market")]
    market: Handle<Window>,
    #[bind("Sheets/Market/Orders")]
    orders: Handle<List<Order>>,
    #[bind("Sheets/Notes")]
    notes: Handle<Window>,
    #[bind("Sheets/Bag")]
    bag: Bag,
    #[bind("Sheets/Fight")]
    fight: Fight,
    #[bind("Sheets/Talk")]
    talk: Talk,
}

#[derive(Bind)]
#[bind(layout = "examples/gallery/layouts/widgets.xml", component = "Order")]
struct Order {
    #[bind("Name")]
    name: Handle<Label>,
    #[bind("Price")]
    price: Handle<Label>,
}

impl Page {
    pub fn update(&mut self, ui: &mut Ui, host: &mut Host) -> Result<(), Error> {
        let columns = [&self.hovered, &self.pressed, &self.focused];
        for (column, when) in columns.into_iter().zip([When::Hover, When::Pressed, When::Focused]) {
            column.iter().for_each(|&widget| ui.pose(widget, when, true));
        }
        if ui.key_pressed(Key::Char('r')) {
            for window in [self.market, self.notes, self.bag.window] {
                ui.edit(window).open();
            }
        }
        ui.fill_indexed(self.orders, 100_000, |ui, order, number| {
            ui.edit(order.name).set_text(format_args!("도토리 ×{}", number + 1));
            ui.edit(order.price).set_text(format_args!("{}", 25 * (number + 1)));
        })?;
        self.talk.update(ui);
        self.bag.update(ui);
        self.fight.update(ui, host)
    }
}

#[derive(Bind)]
#[bind(layout = "examples/gallery/layouts/widgets.xml", component = "Bag", init = Self::stock)]
struct Bag {
    #[bind(".")]
    window: Handle<Window>,
    #[bind("Slots")]
    grid: Handle<Group>,
    #[bind("Menu")]
    menu: Handle<Menu>,
    #[bind("Menu/Use")]
    use_item: Handle<Button>,
    #[bind("Menu/Discard")]
    discard: Handle<Button>,
    slots: Vec<Handle<Slot>>,
    items: Vec<Option<(Picture, u32)>>,
}

impl Bag {
    fn stock(&mut self, ui: &mut Ui) -> Result<(), Error> {
        for place in 0..10 {
            self.slots.push(ui.add_component(self.grid, "BagSlot")?.cast());
            let icon =
                ITEMS.get(place).map(|id| ui.load_picture(&format!("assets/items.json#{id}")));
            self.items.push(icon.transpose()?.map(|icon| (icon, 1 + 9 * (place as u32 % 4))));
        }
        Ok(())
    }

    fn update(&mut self, ui: &mut Ui) {
        for (place, &slot) in self.slots.iter().enumerate() {
            let has_menu = ui[self.menu].target() == Some(slot.any());
            if let Some(&from) = ui.dropped_on::<usize>(slot) {
                self.items.swap(from, place);
            } else if has_menu && ui.clicked(self.discard) {
                self.items[place] = None;
            } else if self.items[place].is_some()
                && (ui.used(slot) || has_menu && ui.clicked(self.use_item))
            {
                ui.edit(slot).start_cooldown(Duration::from_secs(3));
            }
        }
        for (place, (&slot, item)) in self.slots.iter().zip(&self.items).enumerate() {
            let (icon, count) =
                item.as_ref().map_or((None, 0), |(icon, count)| (Some(icon), *count));
            ui.edit(slot).set_item(icon, count);
            ui.edit(slot).set_payload(icon.map(|_| place));
        }
    }
}

#[derive(Bind)]
#[bind(layout = "examples/gallery/layouts/widgets.xml", component = "Fight")]
struct Fight {
    #[bind("Field")]
    field: Handle<Canvas>,
    #[bind("World")]
    world: Handle<World>,
    #[bind("Health")]
    health: Handle<Gauge>,
    #[bind("Strike")]
    strike: Handle<Button>,
    damage: i32,
}

impl Fight {
    fn update(&mut self, ui: &mut Ui, host: &mut Host) -> Result<(), Error> {
        if ui.clicked(self.strike) {
            self.damage = (self.damage + 18) % 108;
            let hit = ui.add_component(self.world, "Hit")?.cast::<Pin>();
            ui.edit(hit).set_point(TARGET);
        }
        ui.edit(self.health).set_amount(100 - self.damage, 100);
        host.draw_canvas(ui, self.field, |_| {
            clear_background(Color::from_hex(0x4c7a3d));
            draw_circle(TARGET[0], TARGET[1], 9.0, BROWN);
        });
        Ok(())
    }
}

#[derive(Bind)]
#[bind(layout = "examples/gallery/layouts/widgets.xml", component = "Talk", init = Self::ready)]
struct Talk {
    #[bind("Log")]
    log: Handle<Chat>,
    #[bind("Line")]
    line: Handle<Input>,
}

impl Talk {
    fn ready(&mut self, ui: &mut Ui) {
        for count in 1..=12 {
            ui.edit(self.log).push("players", format!("다람쥐: 도토리 {count}개 팝니다"));
        }
        ui.edit(self.log).push("system", "It follows new lines until you scroll up.");
    }

    fn update(&self, ui: &mut Ui) {
        if ui.submitted(self.line).is_some() {
            let line = ui.edit(self.line).take_text();
            ui.edit(self.log).push("players", line);
        }
    }
}
