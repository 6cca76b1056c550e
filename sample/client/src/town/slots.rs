//! Fills the slots of the bag, the gear and the hotbar.

use dotori::Error;
use dotori::prelude::*;

use crate::town::player::Stack;
use crate::town::tip::Tip;

/// Shows what each slot holds, lets the player drag it as `payload(index)`, and gives it a tooltip.
pub fn fill_slots<P: PartialEq + 'static>(
    ui: &mut Ui,
    slots: &[Handle<Slot>],
    holds: impl Fn(usize) -> Option<Stack>,
    payload: fn(usize) -> P,
) -> Result<(), Error> {
    for (index, slot) in slots.iter().enumerate() {
        let icon = holds(index).map(|(thing, _)| thing.icon(ui)).transpose()?;
        ui.edit(*slot).set_item(icon.as_ref(), holds(index).map_or(0, |(_, count)| count));
        ui.edit(*slot).set_payload(icon.map(|_| payload(index)));
    }
    match ui.tooltip::<Tip>(slots).and_then(|(index, tip)| Some((tip, holds(index)?))) {
        Some((tip, (thing, _))) => tip.show(ui, thing),
        None => Ok(()),
    }
}
