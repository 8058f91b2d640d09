//! How well the player plays, for the plugins that advise them.

use bevy::prelude::*;

/// The rating, in points, of the person who is being advised. It is `None` until they have played a rated rack.
///
/// The career keeps it up to date from [`Coaching::Began`](crate::Coaching::Began) on, and the coach reads it.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Reflect)]
#[reflect(Resource, Default)]
pub struct OwnRating(pub Option<f64>);
