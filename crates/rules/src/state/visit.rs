//! What lasts only while one player is at the table.

use headstring_physics::BallId;
use serde::{Deserialize, Serialize};

use super::is_default;

/// The shooter's visit so far. Every ruling starts a fresh one, and a game carries over what it needs.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Visit {
    /// Snooker and carom: the points of this break or run.
    #[serde(skip_serializing_if = "is_default")]
    pub run: u32,
    /// Snooker: a red has just been potted, so a colour is on.
    #[serde(skip_serializing_if = "is_default")]
    pub on_colour: bool,
    /// Snooker: the shooter may nominate any ball in place of the ball on.
    #[serde(skip_serializing_if = "is_default")]
    pub free_ball: bool,
    /// Snooker: the misses after which the balls have gone back to where they are.
    #[serde(skip_serializing_if = "is_default")]
    pub misses: u32,
    /// Snooker: the opponent has refused the frame, so a stroke is due before another offer.
    #[serde(skip_serializing_if = "is_default")]
    pub concession_refused: bool,
    /// Blackball: any ball may be hit and potted, and the turn goes on.
    #[serde(skip_serializing_if = "is_default")]
    pub free_shot: bool,
    /// One-pocket and banks: balls that are down and count for nobody, to be spotted when the visit ends.
    #[serde(skip_serializing_if = "is_default")]
    pub held: Vec<BallId>,
}
