//! The server and the connection, used over loopback as a game and an operator use them.

mod accounts;
mod bad_input;
mod command;
mod connection;
mod peer;
mod seats;
mod sessions;
mod support;
