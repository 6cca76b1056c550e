//! A widget as its layout describes it, ready to be built any number of times.

use std::rc::Rc;

use dotori_layout::{Diagnostics, Span};
use smol_str::SmolStr;

use crate::assets::Assets;
use crate::tree::rules::{NamedState, Setting, Settings};
use crate::tree::widget::Tag;

pub(crate) struct Blueprint {
    pub tag: &'static Tag,
    pub name: Option<SmolStr>,
    pub span: Span,
    pub shared: Settings,
    pub own: Settings,
    pub states: Option<Rc<[NamedState]>>,
    pub children: Vec<Blueprint>,
    /// The widgets in it, itself included.
    pub count: usize,
    /// Whether it is worth a chunk of its own.
    pub is_layer: bool,
}

/// What a screen's layout offers while the game runs.
pub(crate) trait Library {
    /// The files that it was read from.
    #[cfg(feature = "inspector")]
    fn sources(&self) -> &dotori_layout::Sources;

    /// A component with its default arguments.
    fn component(&self, name: &str, assets: &mut Assets) -> Result<Rc<Blueprint>, Diagnostics>;

    /// Reads one attribute as if it were written in the layout.
    fn setting(
        &self,
        tag: &'static Tag,
        name: &str,
        value: &str,
        assets: &mut Assets,
    ) -> Result<Setting, String>;
}
