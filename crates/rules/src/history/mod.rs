//! A match: its score, and every step that led there.

mod allowed;
mod check;
mod edits;
mod leaving;
mod moves;
mod play;
mod refusal;
mod step;
mod terms;
mod turn;

pub use allowed::Allowed;
pub use check::DamagedMatch;
pub use moves::{Move, Play};
pub use play::Match;
pub use refusal::{Refusal, StrokeFault};
pub use step::{PlayedShot, Step, StepKind, Tally};
pub use turn::AcceptedShot;
