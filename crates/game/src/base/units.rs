//! Speeds and lengths as the player reads them.

use bevy::reflect::Reflect;
use serde::{Deserialize, Serialize};

const METRES_A_SECOND_PER_MPH: f64 = 0.44704;
const METRES_PER_INCH: f64 = 0.0254;

/// How figures are shown. Files and the Rust API are always metric.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Reflect)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Units {
    /// Metres a second, and millimetres.
    #[default]
    Metric,
    /// Miles an hour, and inches.
    Imperial,
}

impl Units {
    /// A speed in metres a second, as a figure in these units and their symbol.
    pub fn speed(self, metres_a_second: f64) -> (f64, &'static str) {
        match self {
            Self::Metric => (metres_a_second, "m/s"),
            Self::Imperial => (metres_a_second / METRES_A_SECOND_PER_MPH, "mph"),
        }
    }

    /// A length of a foot or more, roughly.
    pub fn distance(self, metres: f64) -> String {
        match self {
            Self::Metric => format!("{metres:.1} m"),
            Self::Imperial => format!("{:.0} in", metres / METRES_PER_INCH),
        }
    }

    /// A length on the table, written out.
    pub fn length(self, metres: f64) -> String {
        match self {
            Self::Metric => format!("{:.0} mm", metres * 1e3),
            Self::Imperial => format!("{:.2} in", metres / METRES_PER_INCH),
        }
    }
}
