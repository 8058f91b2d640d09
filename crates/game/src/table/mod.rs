//! The balls in motion, and the entities that mirror them. It knows nothing of matches.

pub mod collision;
pub mod equipment;
pub mod impact;
pub mod mirror;
pub mod pocket;
pub mod push;
pub mod rail;
pub mod region;
pub mod shown;
pub mod tick;
