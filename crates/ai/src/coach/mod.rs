//! The coach: advice before a shot, a review after a miss, and an analysis after a rack.

mod adjustment;
mod advice;
mod analysis;
mod attempt;
mod odds;
mod race;
mod review;
mod words;

pub use advice::{Advice, advise};
pub use analysis::{Analysis, analyse, winning_chance};
pub use attempt::measure;
pub use review::review;

/// A safety has worked if it leaves no pot likelier than this.
const SAFE: f64 = 0.5;

/// The chance that has these log-odds.
fn logistic(log_odds: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-log_odds))
}
