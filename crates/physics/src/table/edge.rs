//! The pieces that an outline is made of.

use std::f64::consts::TAU;

use glam::DVec2;
use serde::{Deserialize, Serialize};

use crate::math::{direction, heading};

/// Lets a ray through a shared end point meet at least one of the two edges, in metres or radians.
const SEAM: f64 = 1e-12;

/// The course of an edge. The cloth is on its left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// A straight line.
    Segment {
        /// Where it starts.
        from: DVec2,
        /// Where it ends.
        to: DVec2,
    },
    /// Part of a circle.
    Arc {
        /// The circle's centre.
        centre: DVec2,
        /// The circle's radius.
        radius: f64,
        /// The direction of its first point from the centre, in radians.
        start: f64,
        /// The angle that it covers. Positive is anticlockwise, with the cloth inside the circle.
        sweep: f64,
    },
}

/// What an edge is part of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum EdgeKind {
    /// A cushion's nose.
    #[default]
    Cushion,
    /// The facing of a pocket.
    Jaw,
    /// The wall behind a pocket's hole.
    Liner,
    /// Something standing on the cloth.
    Obstacle,
}

/// One piece of what balls bounce off.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Edge {
    /// Where it runs.
    pub shape: Shape,
    /// What it is part of.
    pub kind: EdgeKind,
    /// Its name, such as `foot`, `left-head` or `side-left-jaw`.
    pub name: String,
}

impl Edge {
    pub(crate) fn new(shape: Shape, kind: EdgeKind, name: impl Into<String>) -> Self {
        Self {
            shape,
            kind,
            name: name.into(),
        }
    }

    /// A polyline along the edge, both ends included, that turns by at most `max_step` radians a point.
    pub fn points(&self, max_step: f64) -> Vec<DVec2> {
        let steps = match self.shape {
            Shape::Segment { from, to } => return vec![from, to],
            Shape::Arc { sweep, .. } => (sweep.abs() / max_step.max(1e-3)).ceil().max(1.0),
        };
        (0..=steps as usize)
            .map(|step| self.shape.point(step as f64 / steps))
            .collect()
    }
}

impl Shape {
    /// From one point to another, turning left by `sweep` radians on the way.
    pub(crate) fn joining(from: DVec2, to: DVec2, sweep: f64) -> Self {
        if sweep == 0.0 {
            return Self::Segment { from, to };
        }
        let centre = from.midpoint(to) + (to - from).perp() * (0.5 / libm::tan(0.5 * sweep));
        Self::Arc {
            centre,
            radius: centre.distance(from),
            start: heading(from - centre),
            sweep,
        }
    }

    /// The point a `share` of the way along.
    pub(crate) fn point(&self, share: f64) -> DVec2 {
        match *self {
            Self::Segment { from, to } => from * (1.0 - share) + to * share,
            Self::Arc {
                centre,
                radius,
                start,
                sweep,
            } => centre + direction(start + sweep * share) * radius,
        }
    }

    /// The unit direction a `share` of the way along.
    pub(crate) fn tangent(&self, share: f64) -> DVec2 {
        match *self {
            Self::Segment { from, to } => (to - from).normalize(),
            Self::Arc { start, sweep, .. } => {
                direction(start + sweep * share).perp() * sweep.signum()
            }
        }
    }

    pub(crate) fn length(&self) -> f64 {
        match *self {
            Self::Segment { from, to } => from.distance(to),
            Self::Arc { radius, sweep, .. } => radius * sweep.abs(),
        }
    }

    /// The corners of the smallest box round it.
    pub(crate) fn extent(&self) -> (DVec2, DVec2) {
        let (from, to) = (self.point(0.0), self.point(1.0));
        let mut extent = (from.min(to), from.max(to));
        if let Self::Arc { centre, radius, .. } = *self {
            for axis in [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y] {
                let extreme = centre + axis * radius;
                if self.spans(extreme) {
                    extent = (extent.0.min(extreme), extent.1.max(extreme));
                }
            }
        }
        extent
    }

    /// Its nearest point to `pos`.
    pub(crate) fn closest(&self, pos: DVec2) -> DVec2 {
        match *self {
            Self::Segment { from, to } => {
                let along = to - from;
                from + along * ((pos - from).dot(along) / along.length_squared()).clamp(0.0, 1.0)
            }
            Self::Arc { centre, radius, .. } if self.spans(pos) => {
                centre + (pos - centre).normalize_or(DVec2::X) * radius
            }
            Self::Arc { .. } => {
                let (from, to) = (self.point(0.0), self.point(1.0));
                if pos.distance_squared(from) <= pos.distance_squared(to) {
                    from
                } else {
                    to
                }
            }
        }
    }

    /// How far a ray with a unit direction goes to meet it, and whether it comes from the cloth's side.
    pub(crate) fn cast(&self, origin: DVec2, ray: DVec2) -> Option<(f64, bool)> {
        match *self {
            Self::Segment { from, to } => {
                let (first, last) = (ray.perp_dot(from - origin), ray.perp_dot(to - origin));
                if first.min(last) > SEAM || first.max(last) < -SEAM || first == last {
                    return None;
                }
                let distance = (from - origin).perp_dot(to - from) / (last - first);
                (distance >= 0.0).then_some((distance, last > first))
            }
            Self::Arc {
                centre,
                radius,
                sweep,
                ..
            } => {
                let (nearest, miss) = (ray.dot(centre - origin), ray.perp_dot(centre - origin));
                let half_chord = (radius * radius - miss * miss).sqrt();
                [
                    (nearest - half_chord, sweep < 0.0),
                    (nearest + half_chord, sweep > 0.0),
                ]
                .into_iter()
                .find(|&(distance, _)| distance >= 0.0 && self.spans(origin + ray * distance))
            }
        }
    }

    /// Whether an arc covers the direction of `pos` from its centre.
    fn spans(&self, pos: DVec2) -> bool {
        let Self::Arc {
            centre,
            start,
            sweep,
            ..
        } = *self
        else {
            return false;
        };
        let turned = (heading(pos - centre) - start) * sweep.signum();
        (turned + SEAM).rem_euclid(TAU) <= sweep.abs() + 2.0 * SEAM
    }
}
