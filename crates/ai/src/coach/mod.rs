//! The coach: advice before a shot, a review after a miss, and an analysis after a rack.

mod adjustment;
mod advice;
mod analysis;
mod attempt;
mod odds;
mod review;
mod words;

pub use advice::{Advice, advise};
pub use analysis::{Analysis, analyse, winning_chance};
pub use attempt::measure;
pub use review::review;
