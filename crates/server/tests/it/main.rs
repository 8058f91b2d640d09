//! The server, tried over its WebSocket in plain JSON, as a bot in any language would see it.

mod agreements;
mod backups;
mod bot;
mod clock;
mod database;
mod faults;
mod games;
mod leaving;
mod limits;
mod links;
mod mending;
mod operator;
mod own_data;
mod page;
mod pairing;
#[cfg(target_os = "linux")]
mod postgres;
mod program;
mod public;
mod ratings;
mod refusals;
mod seats;
mod support;
