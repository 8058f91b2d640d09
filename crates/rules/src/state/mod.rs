//! The state of a game between shots, and the ways to put balls on the table.

mod choice;
mod free_space;
mod frozen;
mod own_table;
mod placing;
mod position;
mod rack;

pub use choice::{Alternative, Choice};
pub(crate) use free_space::FreeSpace;
pub(crate) use frozen::FROZEN_GAP;
pub use frozen::Frozen;
pub use placing::PlaceError;
pub use position::{Group, InHand, Position, Stage, Standing};
pub use rack::Rack;
