//! The JSON messages of the WebSocket at `/play`. Both ends ignore fields and types that they do not know.

mod lobby;
mod mods;
mod play;
mod reply;
mod request;
mod room;
mod words;

pub use lobby::{Leaders, Lobby, Ranked};
pub use mods::Mods;
pub use play::{Called, Play, Shot};
pub use reply::{History, Moved, Refused, Reply, Seated, State, Verdict};
pub use request::{Entry, Guest, PlayerSecret, Request, SetUp};
pub use room::{Occupant, Offer, Room, TakenBack};
pub use words::{Forfeit, Guide, Phrase, Proposal};

/// The `protocol` that this release speaks.
pub const VERSION: u32 = 1;

fn is_false(value: &bool) -> bool {
    !value
}
