//! The login server of dotori's sample game, and the connection that a frame loop polls.
//!
//! Start reading at [`protocol`]; [`Connection`] is one end of it and [`Server`] the other.
//!
#![doc = include_str!("../../../docs/server.md")]

mod client;
pub mod protocol;
pub mod rules;
mod server;
mod wire;

pub use client::{Connection, ConnectionError, Event, Trust};
pub use protocol::{ChatLine, Failure, Look};
pub use server::{Limits, Server, ServerError, add_user, default_data_folder};
