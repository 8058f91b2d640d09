//! The state of a game between shots, and the ways to put balls on the table.

mod choice;
mod colour;
mod free_space;
mod frozen;
mod hand;
mod own_table;
mod placing;
mod position;
mod rack;
mod visit;

pub use choice::{Alternative, Choice};
pub use colour::Colour;
pub(crate) use free_space::FreeSpace;
pub(crate) use frozen::FROZEN_GAP;
pub use frozen::Frozen;
pub use hand::Hand;
pub(crate) use hand::d_corners;
pub use placing::PlaceError;
pub use position::{Group, InHand, Position, Stage, Standing};
pub use rack::Rack;
pub use visit::Visit;

/// A field that only some games use is left out of the others' saves.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
