//! A match: its score, and every step that led there.

mod check;
mod play;
mod step;

pub use check::DamagedMatch;
pub use play::{ChoiceError, Match};
pub use step::{PlayedShot, Step, StepKind, Tally};
