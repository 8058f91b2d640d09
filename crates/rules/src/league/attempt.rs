//! What is kept of a shot for a player's statistics.

use serde::{Deserialize, Serialize};

/// A shot, as what it was meant to do and what came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Attempt {
    /// What was meant.
    pub kind: AttemptKind,
    /// Whether that was done, with no foul.
    pub made: bool,
    /// How often a club player would have done it, in percent.
    pub expected: u8,
    /// Whether it was a foul.
    pub foul: bool,
    /// If it kept the table, the chance of the easiest pot that it left, in percent.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub next: Option<u8>,
}

/// What a shot was meant to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum AttemptKind {
    /// To pot a ball directly.
    Pot {
        /// The cut angle, in degrees.
        cut: u8,
        /// From the cue ball to the object ball, and on to the pocket.
        centimetres: u16,
    },
    /// To keep the table from the break.
    Break,
    /// To leave no pot that is better than even.
    Safety,
    /// A bank, a combination, a push out and the like.
    Other,
}

impl Attempt {
    /// One that was no foul, and of which nothing was expected.
    pub fn new(kind: AttemptKind, made: bool) -> Self {
        Self {
            kind,
            made,
            expected: 0,
            foul: false,
            next: None,
        }
    }
}
