//! The formats that leagues play. They stand above a game's rules, which know only of two sides.

mod apa;
mod format;
mod ghost;
pub(crate) mod lag;
mod order;
mod words;

pub use format::{Format, FormatError, Handicap, LineUp, NextBreak};
pub(crate) use ghost::{GHOST, haunt};
pub(crate) use order::Order;
