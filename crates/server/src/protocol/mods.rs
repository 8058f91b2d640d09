//! What a match's creator brings to it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The creator's own data, each with the keys of its file, and the Rust mods that they count on.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Mods {
    /// A table. The set-up's `table` is then only what it is called.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub table: Option<Value>,
    /// A physics preset. The set-up's `physics` is then only what it is called.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub physics: Option<Value>,
    /// A ball set, for the players who have chosen none of their own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ball_set: Option<Value>,
    /// The Rust mods, and the games from mods, without which a server must refuse the match.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub needs: Vec<String>,
}

impl Mods {
    /// Whether the match is played with any equipment that the server did not choose.
    pub fn has_data(&self) -> bool {
        self.table.is_some() || self.physics.is_some() || self.ball_set.is_some()
    }

    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}
