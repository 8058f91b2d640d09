//! The coach: advice before a shot, and a review after a miss.

mod adjustment;
mod advice;
mod review;
mod words;

pub use advice::{Advice, advise};
pub use review::review;
