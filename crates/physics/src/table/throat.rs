//! The jaws and the hole of a pocket that is cut into a rail.

use std::f64::consts::TAU;

use glam::DVec2;

use crate::{
    Edge, EdgeKind, Pocket, Shape, Table, TableError,
    math::{direction, heading, square},
};

/// The hole must start at least this far in front of the facings' ends, in metres.
const LEAST_OVERHANG: f64 = 0.015;
/// The shortest curve of a rounded jaw, and the shortest facing behind it, in metres.
const LEAST_PIECE: f64 = 1e-4;

/// A pocket's shape, measured from the middle of its mouth: x into the pocket, y across it.
///
/// The facings run to the back of the cushion. The hole is the circle through their ends and the
/// edge of the shelf, and the rest of that circle is the liner.
pub(super) struct Throat {
    facing_end: DVec2,
    hole_depth: f64,
    hole_radius: f64,
    curve: Option<Curve>,
}

/// The arc that leads smoothly from a cushion's nose into the facing.
struct Curve {
    on_nose: DVec2,
    on_facing: DVec2,
    turn: f64,
}

/// A pocket in its place.
pub(super) struct Cut {
    pub pocket: Pocket,
    /// A jaw, the liner and the other jaw.
    pub edges: Vec<Edge>,
    /// Where those leave one cushion and join the next.
    pub ends: [DVec2; 2],
}

impl Throat {
    /// `parallel_deg` is the facing angle at which the two facings would be parallel.
    pub fn new(
        name: &str,
        mouth: f64,
        facing_deg: f64,
        parallel_deg: f64,
        shelf: f64,
        rounding: f64,
    ) -> Result<Self, TableError> {
        let length = Table::CUSHION_WIDTH / libm::sin(facing_deg.to_radians());
        let facing = direction((parallel_deg - facing_deg).to_radians());
        let point = DVec2::Y * (0.5 * mouth);
        let facing_end = facing * length + point;
        let overhang = facing_end.x - shelf;
        let turn = (180.0 - facing_deg).to_radians();
        let cut_back = rounding * libm::tan(0.5 * turn);
        let fault = |why| {
            Err(TableError::Pocket {
                name: name.into(),
                why,
            })
        };
        if facing_end.y < 0.005 {
            return fault("has facings that meet: widen its mouth or lessen their angle");
        }
        if overhang < LEAST_OVERHANG {
            return fault("has a shelf that is too deep for its facings");
        }
        if cut_back > length - LEAST_PIECE {
            return fault("has a rounding that runs past the back of the cushion: lessen it");
        }
        let hole_radius = (square(overhang) + square(facing_end.y)) / (2.0 * overhang);
        Ok(Self {
            facing_end,
            hole_depth: shelf + hole_radius,
            hole_radius,
            curve: (cut_back > LEAST_PIECE).then(|| Curve {
                on_nose: point + direction(parallel_deg.to_radians()) * cut_back,
                on_facing: point + facing * cut_back,
                turn,
            }),
        })
    }

    /// `points` are where the lines of the facings meet those of the noses.
    pub fn place(&self, name: &str, points: [DVec2; 2]) -> Cut {
        let (middle, inward) = (
            points[0].midpoint(points[1]),
            (points[0] - points[1]).perp().normalize(),
        );
        let at = |x, y| middle + inward.rotate(DVec2::new(x, y));
        let both = |DVec2 { x, y }| [at(x, -y), at(x, y)];
        let ([first, last], centre) = (both(self.facing_end), at(self.hole_depth, 0.0));
        let open = 2.0 * libm::atan2(self.facing_end.y, self.hole_depth - self.facing_end.x);
        let radius = self.hole_radius;
        let liner = Shape::Arc {
            centre,
            radius,
            start: heading(first - centre),
            sweep: TAU - open,
        };
        let jaw = |from, to, turn| {
            let shape = Shape::joining(from, to, turn);
            Edge::new(shape, EdgeKind::Jaw, format!("{name}-jaw"))
        };
        let on_facing = (self.curve.as_ref()).map_or(points, |curve| both(curve.on_facing));
        let mut edges = vec![
            jaw(on_facing[0], first, 0.0),
            Edge::new(liner, EdgeKind::Liner, format!("{name}-liner")),
            jaw(last, on_facing[1], 0.0),
        ];
        let (mut ends, mut mouth) = (points, points);
        if let Some(curve) = &self.curve {
            ends = both(curve.on_nose);
            edges.insert(0, jaw(ends[0], on_facing[0], -curve.turn));
            edges.push(jaw(on_facing[1], ends[1], -curve.turn));
            mouth = [&edges[0], &edges[4]].map(|edge| edge.shape.point(0.5));
        }
        Cut {
            pocket: Pocket::new(name, mouth, centre, radius),
            edges,
            ends,
        }
    }
}
