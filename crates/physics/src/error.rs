//! What can go wrong with a number, and with a shot.

use std::ops::RangeInclusive;

use thiserror::Error;

use crate::{BallId, LayoutError};

/// A number outside its limits, or not a number at all.
#[derive(Clone, Debug, PartialEq, Error)]
#[error("{name} is {value:?}, but must be from {} to {}{unit}", .range.start(), .range.end())]
#[non_exhaustive]
pub struct RangeError {
    /// What the number is. For a value from a data file, its key, such as `cloth.sliding_friction`.
    pub name: &'static str,
    /// The number.
    pub value: f64,
    /// Its limits.
    pub range: RangeInclusive<f64>,
    unit: &'static str,
}

/// Passes a `value` within `range`. A `unit` starts with its space.
pub(crate) fn within(
    name: &'static str,
    value: f64,
    range: RangeInclusive<f64>,
    unit: &'static str,
) -> Result<(), RangeError> {
    if range.contains(&value) {
        Ok(())
    } else {
        Err(RangeError {
            name,
            value,
            range,
            unit,
        })
    }
}

/// Why a shot could not be simulated.
#[derive(Clone, Debug, PartialEq, Error)]
#[non_exhaustive]
pub enum SimError {
    /// The balls cannot stand as given.
    #[error(transparent)]
    Layout(#[from] LayoutError),
    /// A coefficient is out of range.
    #[error("the physics preset's {0}")]
    Preset(RangeError),
    /// The stroke cannot be played.
    #[error("the stroke's {0}")]
    Stroke(RangeError),
    /// The ball to strike or push is not on the table.
    #[error("there is no ball at index {0} on the table")]
    NoSuchBall(usize),
    /// A contact model gave an answer that cannot be used.
    #[error("the {model} model returned {what} for ball {ball} at {time:.3} s")]
    Model {
        /// `ball`, `rail`, `obstacle` or `pocket`.
        model: &'static str,
        /// What was wrong with the answer.
        what: &'static str,
        /// The ball that it was asked about.
        ball: BallId,
        /// When, in seconds.
        time: f64,
    },
    /// The balls would not come to rest, because a contact model keeps adding energy.
    #[error(
        "the shot never ends: balls still move after {events} events and {time:.1} s, \
         so a contact model keeps adding energy"
    )]
    Endless {
        /// How many events were simulated.
        events: usize,
        /// How far the shot had got, in seconds.
        time: f64,
    },
    /// The contact was already resolved, or a push has overtaken it.
    #[error("that contact is no longer the next one")]
    StaleContact,
}
