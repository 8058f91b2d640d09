//! The aids that a match is played with.

use serde::{Deserialize, Serialize};

/// What the players may do besides making moves. Start from a constant and set the fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Allowed {
    /// Steps may be taken back, and a rack may be started afresh.
    pub undo: bool,
    /// The coach may advise.
    pub coach: bool,
    /// The guide may show where the balls will go.
    pub guide: bool,
    /// The balls may be moved by hand, and the table changed for another.
    pub editing: bool,
    /// The physics preset may be changed between shots.
    pub other_physics: bool,
}

impl Allowed {
    /// Everything, as in free play.
    pub const ALL: Self = Self::each(true);
    /// Nothing but moves.
    pub const NOTHING: Self = Self::each(false);
    /// A friendly match: everything but editing.
    pub const FRIENDLY: Self = Self {
        editing: false,
        ..Self::ALL
    };

    /// What both allow.
    #[must_use]
    pub fn and(self, other: Self) -> Self {
        Self {
            undo: self.undo && other.undo,
            coach: self.coach && other.coach,
            guide: self.guide && other.guide,
            editing: self.editing && other.editing,
            other_physics: self.other_physics && other.other_physics,
        }
    }

    const fn each(allowed: bool) -> Self {
        Self {
            undo: allowed,
            coach: allowed,
            guide: allowed,
            editing: allowed,
            other_physics: allowed,
        }
    }
}

impl Default for Allowed {
    fn default() -> Self {
        Self::ALL
    }
}
