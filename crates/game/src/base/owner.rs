//! Whose profile is in use.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// What the game calls a first player who gave no name.
const UNNAMED: &str = "Player 1";

/// The player whose career is on show, who plays online, and who has the first seat when it is given no name.
///
/// It is a setting of the [`CareerPlugin`](crate::CareerPlugin), and is missing without that.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Owner(pub String);

impl Default for Owner {
    fn default() -> Self {
        Self(UNNAMED.into())
    }
}
