//! The server. A task serves each connection, a lock guards each match, and the database has the last word.

pub mod adapters;
mod connection;
pub mod database;
mod denial;
mod gate;
mod hall;
pub mod limits;
mod lobby;
mod metrics;
mod names;
pub mod operator;
pub mod options;
mod outbox;
mod page;
mod pairing;
pub mod program;
mod quota;
mod read;
mod room;
mod secrets;
pub mod server;
mod services;
mod upkeep;
