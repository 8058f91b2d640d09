//! The unnumbered balls of blackball and snooker.

use std::fmt;

use headstring_physics::BallId;
use serde::{Deserialize, Serialize};

/// A set of like balls: `red-1`, `red-2` and so on, or `yellow-1` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Colour {
    /// In blackball and snooker.
    Reds,
    /// In blackball.
    Yellows,
}

impl Colour {
    /// The set that a ball belongs to.
    pub fn of(ball: &BallId) -> Option<Self> {
        let name = ball.name()?;
        [Self::Reds, Self::Yellows].into_iter().find(|colour| {
            let rest = name.strip_prefix(colour.word());
            rest.is_some_and(|rest| rest.starts_with('-'))
        })
    }

    /// The opponent's set in blackball.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::Reds => Self::Yellows,
            Self::Yellows => Self::Reds,
        }
    }

    pub(crate) fn ball(self, number: usize) -> BallId {
        format!("{}-{number}", self.word()).as_str().into()
    }

    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Reds => "red",
            Self::Yellows => "yellow",
        }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}s", self.word())
    }
}
