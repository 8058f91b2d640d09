//! The outline of a rectangular table, with or without its six pockets.

use std::f64::consts::TAU;

use glam::DVec2;

use crate::{
    Edge, EdgeKind, Pocket, PocketCut, Shape, Table, TableError,
    error::within,
    math::{direction, heading, square},
};

/// The hole must start at least this far in front of the facings' ends, in metres.
const LEAST_OVERHANG: f64 = 0.015;

/// Four cushions, anticlockwise from the head-right corner.
pub(super) fn plain(half: DVec2) -> Vec<Edge> {
    let corners =
        [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|sign| half * DVec2::from(sign));
    let names = ["right", "foot", "left", "head"];
    (0..4)
        .map(|n| cushion(corners[n], corners[(n + 1) % 4], names[n]))
        .collect()
}

/// Each pocket's jaw, liner and jaw and then the cushion after it, anticlockwise from head-right.
/// The pockets come left before right, and head before foot.
pub(super) fn pocketed(
    half: DVec2,
    cut: &PocketCut,
) -> Result<(Vec<Edge>, Vec<Pocket>), TableError> {
    within("pockets.corner_mouth", cut.corner_mouth, 0.02..=0.3, " m")?;
    within(
        "pockets.corner_facing_deg",
        cut.corner_facing_deg,
        120.0..=155.0,
        "°",
    )?;
    within("pockets.corner_shelf", cut.corner_shelf, 0.0..=0.1, " m")?;
    within("pockets.side_mouth", cut.side_mouth, 0.02..=0.3, " m")?;
    within(
        "pockets.side_facing_deg",
        cut.side_facing_deg,
        80.0..=135.0,
        "°",
    )?;
    within("pockets.side_shelf", cut.side_shelf, 0.0..=0.1, " m")?;
    let corner = Throat::new(
        "corner",
        cut.corner_mouth,
        cut.corner_facing_deg,
        135.0,
        cut.corner_shelf,
    )?;
    let side = Throat::new(
        "side",
        cut.side_mouth,
        cut.side_facing_deg,
        90.0,
        cut.side_shelf,
    )?;

    let places = [
        ("head-right", (-1.0, -1.0), "right-head"),
        ("side-right", (0.0, -1.0), "right-foot"),
        ("foot-right", (1.0, -1.0), "foot"),
        ("foot-left", (1.0, 1.0), "left-foot"),
        ("side-left", (0.0, 1.0), "left-head"),
        ("head-left", (-1.0, 1.0), "head"),
    ];
    let cuts = places.map(|(name, sign, _)| {
        let sign = DVec2::from(sign);
        let (throat, mouth) = if sign.x == 0.0 {
            (
                &side,
                [1.0, -1.0].map(|end| DVec2::new(end * 0.5 * cut.side_mouth, half.y) * sign.y),
            )
        } else {
            let setback = cut.corner_mouth * std::f64::consts::FRAC_1_SQRT_2;
            let axes = if sign.x == sign.y {
                [DVec2::Y, DVec2::X]
            } else {
                [DVec2::X, DVec2::Y]
            };
            (&corner, axes.map(|axis| (half - axis * setback) * sign))
        };
        throat.place(name, mouth)
    });

    let mut outline = Vec::new();
    for (n, (pocket, edges)) in cuts.iter().enumerate() {
        let (from, to) = (pocket.mouth[1], cuts[(n + 1) % 6].0.mouth[0]);
        if (to - from).perp_dot(-from) <= 0.0 {
            let why = "is too wide for so small a table";
            return Err(TableError::Pocket {
                name: pocket.name.clone(),
                why,
            });
        }
        outline.extend(edges.clone());
        outline.push(cushion(from, to, places[n].2));
    }
    Ok((
        outline,
        [5, 4, 3, 0, 1, 2].map(|n| cuts[n].0.clone()).into(),
    ))
}

fn cushion(from: DVec2, to: DVec2, name: &str) -> Edge {
    Edge::new(Shape::Segment { from, to }, EdgeKind::Cushion, name)
}

/// A pocket's shape, measured from the middle of its mouth: x into the pocket, y across it.
///
/// The facings run to the back of the cushion. The hole is the circle through their ends and the
/// edge of the shelf, and the rest of that circle is the liner.
struct Throat {
    facing_end: DVec2,
    hole_depth: f64,
    hole_radius: f64,
}

impl Throat {
    /// `parallel_deg` is the facing angle at which the two facings would be parallel.
    fn new(
        name: &str,
        mouth: f64,
        facing_deg: f64,
        parallel_deg: f64,
        shelf: f64,
    ) -> Result<Self, TableError> {
        let length = Table::CUSHION_WIDTH / libm::sin(facing_deg.to_radians());
        let facing = direction((parallel_deg - facing_deg).to_radians()) * length;
        let facing_end = facing + DVec2::Y * (0.5 * mouth);
        let overhang = facing_end.x - shelf;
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
        let hole_radius = (square(overhang) + square(facing_end.y)) / (2.0 * overhang);
        Ok(Self {
            facing_end,
            hole_depth: shelf + hole_radius,
            hole_radius,
        })
    }

    fn place(&self, name: &str, mouth: [DVec2; 2]) -> (Pocket, [Edge; 3]) {
        let (middle, inward) = (
            mouth[0].midpoint(mouth[1]),
            (mouth[0] - mouth[1]).perp().normalize(),
        );
        let at = |x, y| middle + inward.rotate(DVec2::new(x, y));
        let DVec2 { x, y } = self.facing_end;
        let (first, last, centre) = (at(x, -y), at(x, y), at(self.hole_depth, 0.0));
        let open = 2.0 * libm::atan2(y, self.hole_depth - x);
        let radius = self.hole_radius;
        let liner = Shape::Arc {
            centre,
            radius,
            start: heading(first - centre),
            sweep: TAU - open,
        };
        let jaw = |from, to| {
            Edge::new(
                Shape::Segment { from, to },
                EdgeKind::Jaw,
                format!("{name}-jaw"),
            )
        };
        let edges = [
            jaw(mouth[0], first),
            Edge::new(liner, EdgeKind::Liner, format!("{name}-liner")),
            jaw(last, mouth[1]),
        ];
        (Pocket::new(name, mouth, centre, radius), edges)
    }
}
