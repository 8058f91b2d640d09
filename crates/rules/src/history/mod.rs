//! A match: its score, and every step that led there.

mod allowed;
mod check;
mod moves;
mod play;
mod snapshot;
mod step;
mod terms;
mod turn;

pub use allowed::Allowed;
pub use check::DamagedMatch;
pub use moves::{Move, Refusal};
pub use play::{ChoiceError, Match};
pub use step::{PlayedShot, Step, StepKind, Tally};
pub use turn::AcceptedShot;
