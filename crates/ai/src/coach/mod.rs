//! The coach: advice before a shot, a review after a miss, and an analysis after a rack.

mod adjustment;
mod advice;
mod analysis;
mod attempt;
mod directions;
mod odds;
mod pattern;
mod review;
mod words;

pub use advice::{Advice, advise, explain};
pub use analysis::{Analysis, analyse, winning_chance};
pub use attempt::measure;
pub use directions::Directions;
pub use pattern::LaterShot;
pub use review::review;

/// A safety has worked if it leaves no pot likelier than this.
const SAFE: f64 = 0.5;

/// A share from 0 to 1 as a whole percentage.
fn percent(share: f64) -> u8 {
    (100.0 * share).round() as u8
}
