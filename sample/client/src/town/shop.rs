//! The merchant's goods. Dropping an item on the window sells it.

use dotori::Error;
use dotori::prelude::*;

use crate::town::player::{FromBag, Player};
use crate::town::things::ITEMS;
use crate::town::tip::Tip;

#[derive(Bind)]
#[bind(layout = "../../ui_layouts/town/shop.xml", component = "Shop")]
pub struct Shop {
    #[bind(".")]
    pub window: Handle<Window>,
    #[bind("Goods")]
    goods: Handle<List<Row>>,
}

#[derive(Bind)]
#[bind(layout = "../../ui_layouts/town/shop.xml", component = "ShopRow")]
struct Row {
    #[bind("Icon")]
    icon: Handle<Image>,
    #[bind("Name")]
    name: Handle<Label>,
    #[bind("Price")]
    price: Handle<Label>,
    #[bind("Buy")]
    buy: Handle<Button>,
}

impl Shop {
    /// Gives what to say of a trade.
    pub fn frame(&self, ui: &mut Ui, player: &mut Player) -> Result<Option<Text>, Error> {
        let mut wanted = ui.activated(self.goods).map(|index| &ITEMS[index]);
        ui.fill(self.goods, &ITEMS, |ui, row, item| {
            wanted = wanted.or(ui.clicked(row.buy).then_some(item));
            let icon = item.icon(ui)?;
            ui.edit(row.icon).set_picture(icon);
            ui.edit(row.name).set_text(item.name());
            ui.edit(row.price).set_text(dotori::thousands(item.price.into()));
            ui.set_state(row.buy, "too-dear", item.price > player.gold)
        })?;
        if let Some((index, tip)) = ui.tooltip::<Tip>(self.goods) {
            tip.show(ui, &ITEMS[index])?;
        }

        if let Some(item) = wanted.filter(|item| item.price <= player.gold) {
            if !player.give(item, 1) {
                return Ok(Some(Text::message("bag-full")));
            }
            player.gold -= item.price;
            return Ok(Some(Text::message("bought").arg("item", item.spoken(ui))));
        }
        let sold = ui.dropped_on(self.window).and_then(|FromBag(slot)| player.bag[*slot].take());
        Ok(sold.map(|(item, count)| {
            let gold = item.price / 2 * count;
            player.gold += gold;
            Text::message("sold").arg("item", item.spoken(ui)).arg("gold", gold)
        }))
    }
}
