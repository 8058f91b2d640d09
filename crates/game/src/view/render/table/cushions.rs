//! Where the cushions lie between the physics outline and the wood, and their shape.

use bevy::prelude::*;
use headstring_physics::{Edge, EdgeKind, Table};

use super::RAIL_TOP;
use crate::view::render::mesh::{loft, mitre};

const WIDTH: f32 = Table::CUSHION_WIDTH as f32;
const NOSE: f32 = Table::NOSE_HEIGHT as f32;

/// A point of the outline, and the point behind it where the wood begins.
#[derive(Clone, Copy)]
pub struct BorderPoint {
    pub nose: Vec2,
    back: Vec2,
    /// Of the stretch that starts here.
    kind: EdgeKind,
}

/// The whole outline, as a loop of points.
pub struct Border(Vec<BorderPoint>);

impl Border {
    pub fn of(table: &Table) -> Self {
        let (mut noses, kinds): (Vec<Vec2>, Vec<EdgeKind>) = table
            .outline()
            .iter()
            .flat_map(|edge| flatten(edge).map(|point| (point, edge.kind)))
            .unzip();
        let count = noses.len();
        noses.push(noses[0]);

        // The wood meets a liner, and stands a cushion's width behind a corner of two cushions.
        let anchor = |index: usize| match [kinds[(index + count - 1) % count], kinds[index]] {
            sides if sides.contains(&EdgeKind::Liner) => Some(noses[index]),
            [EdgeKind::Cushion, EdgeKind::Cushion] => {
                Some(noses[index] + mitre(&noses, index) * WIDTH)
            }
            _ => None,
        };
        // Between those points it runs straight.
        let point = |index: usize| {
            let behind = (0..count).find_map(|step| anchor((index + count - step) % count));
            let ahead = (0..count).find_map(|step| anchor((index + step) % count));
            let nose = noses[index];
            let back = match (behind, ahead) {
                (Some(from), Some(to)) if from != to => {
                    Segment2d::new(from, to).closest_point(nose)
                }
                _ => behind.unwrap_or(nose),
            };
            BorderPoint {
                nose,
                back,
                kind: kinds[index],
            }
        };
        Self((0..count).map(point).collect())
    }

    /// The inner edge of the wood.
    pub fn back(&self) -> Vec<Vec2> {
        self.0.iter().map(|point| point.back).collect()
    }

    /// Each unbroken stretch of the wanted kinds, with both of its ends.
    pub fn runs(&self, wanted: impl Fn(EdgeKind) -> bool) -> Vec<Vec<BorderPoint>> {
        let count = self.0.len();
        let start = self
            .0
            .iter()
            .position(|point| !wanted(point.kind))
            .unwrap_or(0);
        let mut runs = vec![vec![]];
        for index in start..start + count {
            let (from, to) = (self.0[index % count], self.0[(index + 1) % count]);
            match runs.last_mut() {
                Some(run) if wanted(from.kind) && run.is_empty() => run.extend([from, to]),
                Some(run) if wanted(from.kind) => run.push(to),
                _ => runs.push(vec![]),
            }
        }
        runs.retain(|run| !run.is_empty());
        runs
    }
}

/// An edge's points, less the last, which begins the next edge.
pub fn flatten(edge: &Edge) -> impl Iterator<Item = Vec2> + use<> {
    let mut points = edge.points(0.12);
    points.pop();
    points.into_iter().map(|point| point.as_vec2())
}

/// A cushion with a rounded nose, undercut towards the bed. Its jaws are cut square, as facings are.
pub fn cushion(run: &[BorderPoint]) -> Mesh {
    // `[distance behind the nose, height]`, from the bed up and back to the wood.
    let profile = [
        [0.016, -0.03],
        [0.016, 0.006],
        [0.0012, NOSE - 0.003],
        [0.0002, NOSE - 0.0012],
        [0.0, NOSE],
        [0.0005, NOSE + 0.0012],
        [0.0018, NOSE + 0.002],
        [0.005, NOSE + 0.0026],
        [WIDTH - 0.002, RAIL_TOP],
        [WIDTH, RAIL_TOP - 0.001],
    ];
    let rib = |point: &BorderPoint| {
        // A cushion thins to nothing at the back of its jaw, where it is as high as the rail.
        let thickness = (point.nose.distance(point.back) / WIDTH).min(1.0);
        let place = |[behind, z]: [f32; 2]| {
            let height = if z > NOSE - 0.004 {
                RAIL_TOP.lerp(z, thickness)
            } else {
                z
            };
            point.nose.lerp(point.back, behind / WIDTH).extend(height)
        };
        profile.map(place).to_vec()
    };
    loft(&run.iter().map(rib).collect::<Vec<_>>())
}
