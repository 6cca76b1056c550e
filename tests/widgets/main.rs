//! The game widgets, through layouts, scripts, the game's calls and real GL pixels.

#[path = "../support/mod.rs"]
mod support;

mod chat;
mod controls;
mod dragging;
mod gauges;
mod keys;
mod lists;
mod menus;
mod numbers;
mod own;
mod places;
mod reload;
mod scrolling;
mod skins;
mod stage;
mod tooltips;
mod windows;
mod world;
