//! The band between the physics outline and the wood, where the cushions lie.

use bevy::prelude::*;
use headstring_physics::{Edge, EdgeKind, Table};

use crate::view::render::mesh::mitre;

pub const WIDTH: f32 = Table::CUSHION_WIDTH as f32;
/// The cloth rounds the point of a jaw over this distance on either side, in metres.
const KNUCKLE: f32 = 0.003;

/// A point of the outline, and the point behind it where the wood begins.
#[derive(Clone, Copy)]
pub struct BorderPoint {
    pub nose: Vec2,
    pub back: Vec2,
    /// Of the stretch that starts here.
    kind: EdgeKind,
}

/// The whole outline, as a loop of points.
pub struct Border(Vec<BorderPoint>);

impl Border {
    pub fn of(table: &Table) -> Self {
        let corners: Vec<_> = table
            .outline()
            .iter()
            .flat_map(|edge| flatten(edge).map(|point| (point, edge.kind)))
            .collect();
        let (mut noses, kinds): (Vec<Vec2>, Vec<EdgeKind>) =
            round_knuckles(&corners).into_iter().unzip();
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

/// Puts a short curve in place of each corner between a cushion and a jaw.
fn round_knuckles(corners: &[(Vec2, EdgeKind)]) -> Vec<(Vec2, EdgeKind)> {
    use EdgeKind::{Cushion, Jaw};

    let mut rounded = vec![];
    for (index, &(corner, kind)) in corners.iter().enumerate() {
        let (before, kind_before) = corners[(index + corners.len() - 1) % corners.len()];
        let (after, _) = corners[(index + 1) % corners.len()];
        if matches!((kind_before, kind), (Cushion, Jaw) | (Jaw, Cushion)) {
            let [from, to] = [before, after]
                .map(|other| corner + ((other - corner) / 3.0).clamp_length_max(KNUCKLE));
            let curve = |share| from.lerp(corner, share).lerp(corner.lerp(to, share), share);
            rounded.extend([0.0, 0.33, 0.67].map(|share| (curve(share), Jaw)));
            rounded.push((to, kind));
        } else {
            rounded.push((corner, kind));
        }
    }
    rounded
}

pub fn noses(run: &[BorderPoint]) -> Vec<Vec2> {
    run.iter().map(|point| point.nose).collect()
}

/// An edge's points, less the last, which begins the next edge.
pub fn flatten(edge: &Edge) -> impl Iterator<Item = Vec2> + use<> {
    let mut points = edge.points(0.08);
    // A jaw's face twists as its cushion thins, so even a straight one needs several points.
    if let (EdgeKind::Jaw, &[from, to]) = (edge.kind, &points[..]) {
        points = (0..=6)
            .map(|step| from.lerp(to, f64::from(step) / 6.0))
            .collect();
    }
    points.pop();
    points.into_iter().map(|point| point.as_vec2())
}
