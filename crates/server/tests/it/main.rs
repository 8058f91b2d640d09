//! The server, tried over its WebSocket in plain JSON, as a bot in any language would see it.

mod agreements;
mod backups;
mod bot;
mod clock;
mod database;
mod faults;
mod games;
mod limits;
mod links;
mod own_data;
mod page;
mod program;
mod refusals;
mod seats;
mod support;
