//! What is being played on and with. The session chooses it.

use bevy::prelude::*;
use headstring_formats::BallSet;
use headstring_physics::{Ball, Physics};

/// The table in play, with its preset and every mod's models and obstacles.
#[derive(Resource, Deref, Debug, Reflect)]
#[reflect(Resource, Debug, from_reflect = false)]
pub struct TablePhysics(#[reflect(ignore)] pub(crate) Physics);

/// An inspector can show it, and cannot make one.
impl FromReflect for TablePhysics {
    fn from_reflect(_: &dyn PartialReflect) -> Option<Self> {
        None
    }
}

/// The ball set in use. Its `look` gives a ball's colour, pattern and label.
#[derive(Resource, Deref, Debug, Default, PartialEq, Reflect)]
#[reflect(Resource, Default, Debug)]
pub struct BallLooks(#[reflect(ignore)] pub(crate) BallSet);

/// The balls as they lie between shots.
#[derive(Resource, Default, PartialEq)]
pub struct RestingBalls {
    pub balls: Vec<Ball>,
    /// Decides how a ball is turned when it is first set down.
    pub seed: u64,
}
