//! The order of a frame.

use bevy::prelude::*;

/// The parts of a frame, in order. Put a system in one, or before or after it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HeadstringSystems {
    /// `PreUpdate`: keys and buttons become [`Actions`](crate::Actions).
    ReadDevices,
    /// `PreUpdate`: players, human or not, write [`Intent`](crate::Intent)s.
    Decide,
    /// `PreUpdate`: the intents are carried out.
    CarryOut,
    /// `FixedUpdate`: empty; the place to write a [`Push`](crate::Push).
    BeforeTick,
    /// `FixedUpdate`: the balls move on by one tick, and each contact is announced.
    Tick,
    /// `FixedUpdate`: a shot that is over gets its ruling.
    Judge,
    /// `Update`: the stroke being aimed is simulated, and the shot on show moves on.
    Predict,
    /// `Update`: ball, rail and pocket entities take on the table's state.
    Mirror,
    /// `Update`: empty; the place to read what happened.
    React,
    /// `Update`: the camera moves.
    Frame,
    /// `Update`: meshes, the guide and sound follow.
    Present,
    /// `Last`: mods' state, settings and the autosave are stored.
    Keep,
}
