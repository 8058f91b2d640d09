//! What is being played on and with. The session chooses it.

use bevy::prelude::*;
use headstring_formats::BallSet;
use headstring_physics::{Ball, Physics};

/// The table in play, with its preset and every mod's models and obstacles.
#[derive(Resource, Deref)]
pub struct TablePhysics(pub(crate) Physics);

/// The ball set in use. Its `look` gives a ball's colour, pattern and label.
#[derive(Resource, Deref, Default, PartialEq)]
pub struct BallLooks(pub(crate) BallSet);

/// The balls as they lie between shots.
#[derive(Resource, Default, PartialEq)]
pub struct RestingBalls {
    pub balls: Vec<Ball>,
    /// Decides how a ball is turned when it is first set down.
    pub seed: u64,
}
