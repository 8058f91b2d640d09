//! The server. A task serves each connection, a lock guards each match, and two threads have the database.

mod connection;
mod database;
mod gate;
mod hall;
pub mod limits;
pub mod options;
mod outbox;
mod page;
mod read;
mod room;
mod secrets;
pub mod server;
