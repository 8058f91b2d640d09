//! Lines and spots on the cloth.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::outline;
use crate::{EdgeSpec, TableError, ball::is_default};

/// A line, an arc or a spot that is drawn on the cloth. No ball feels it.
///
/// In a file it is `{ spot }`, or `{ from, to }` with a `turn_deg` for an arc.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Marking {
    #[serde(skip_serializing_if = "Option::is_none")]
    spot: Option<DVec2>,
    #[serde(skip_serializing_if = "Option::is_none")]
    from: Option<DVec2>,
    #[serde(skip_serializing_if = "Option::is_none")]
    to: Option<DVec2>,
    #[serde(default, skip_serializing_if = "is_default")]
    turn_deg: f64,
}

impl Marking {
    /// A small dot.
    pub fn spot(at: DVec2) -> Self {
        Self {
            spot: Some(at),
            from: None,
            to: None,
            turn_deg: 0.0,
        }
    }

    /// A line that turns left by `turn_deg` on its way. 0 is straight.
    pub fn line(from: DVec2, to: DVec2, turn_deg: f64) -> Self {
        Self {
            spot: None,
            from: Some(from),
            to: Some(to),
            turn_deg,
        }
    }

    /// Its course as a polyline. A spot has one point.
    pub fn points(&self) -> Vec<DVec2> {
        match self.course() {
            Some(line) => outline::edge(&line).points(0.05),
            None => Vec::from_iter(self.spot),
        }
    }

    /// `number` counts from 1.
    pub(super) fn check(&self, number: usize) -> Result<(), TableError> {
        let checked = match (self.spot, self.course()) {
            (None, Some(line)) => outline::check_edge(&line),
            (Some(at), None) if *self == Self::spot(at) && outline::is_near_origin(at) => Ok(()),
            _ => {
                Err("must be a spot within 60 m of the centre, or else go from a point to another")
            }
        };
        checked.map_err(|why| TableError::Marking { number, why })
    }

    fn course(&self) -> Option<EdgeSpec> {
        Some(EdgeSpec::new(self.from?, self.to?, self.turn_deg))
    }
}
