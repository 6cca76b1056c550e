//! `<group>` and `<panel>`: widgets that only hold others.

use crate::Attributes;
use crate::tree::Widget;

/// Holds other widgets. It has no look until attributes give it one.
#[derive(Default, Attributes)]
pub struct Group;

impl Widget for Group {
    const TAG: &'static str = "group";
    type Action = ();
}

/// Holds other widgets, with the theme's look.
#[derive(Default, Attributes)]
pub struct Panel;

impl Widget for Panel {
    const TAG: &'static str = "panel";
    type Action = ();
}
