//! A match that is played by sending links: `PAGE#turn=1.DATA.CHECK`.

mod address;
mod error;
mod link;
mod link_match;
mod log;
mod packing;
mod receiving;
mod sending;
mod terms;

pub use error::TurnError;
pub use link::TurnLink;
pub use link_match::LinkMatch;
pub(crate) use link_match::Record;
pub use receiving::{Arrival, Followed};
