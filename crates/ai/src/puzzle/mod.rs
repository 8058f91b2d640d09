//! Positions in which one plan is clearly best and a tempting one is not, and the judging of an answer.
//!
//! [`assess`] says what a shot's plan is worth, however it turned out. A [`Dilemma`] has the worth
//! that passes.

mod assessment;
mod dilemma;
mod theme;

pub use assessment::{Assessment, assess};
pub use dilemma::Dilemma;
pub use theme::Theme;

use crate::{Level, Skill};

/// The player in whose hands every plan is tried, whoever has thought of it.
pub const JUDGE: Level = Level::Pro;

/// The judge, with no liking for attack over defence.
fn impartial() -> Skill {
    Skill {
        caution: 0.8,
        will_to_attack: 0.0,
        ..JUDGE.skill()
    }
}
