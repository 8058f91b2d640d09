//! The JSON messages of the WebSocket at `/play`. Both ends ignore fields and types that they do not know.

mod mods;
mod play;
mod reply;
mod request;
mod words;

pub use mods::Mods;
pub use play::{Called, Play, Shot};
pub use reply::{
    History, Lobby, Moved, Occupant, Offer, Refused, Reply, Room, Seated, State, TakenBack, Verdict,
};
pub use request::{Entry, Guest, Request, SetUp};
pub use words::{Guide, Phrase, Proposal};

/// The `protocol` that this release speaks.
pub const VERSION: u32 = 1;

fn is_false(value: &bool) -> bool {
    !value
}
