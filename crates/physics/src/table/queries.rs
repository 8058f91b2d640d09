//! Questions about places on a table.

use std::fmt;

use glam::DVec2;

use super::{Part, outline::on_cloth_side};
use crate::{
    Edge, EdgeKind, Pocket, Shape, Table, bounds::Bounds, math::square, separation::TOUCHING,
};

/// Why a ball cannot stand somewhere.
pub(crate) enum Hindrance<'a> {
    Outside,
    In(&'a Edge),
    Over(&'a Pocket),
}

impl fmt::Display for Hindrance<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Outside => write!(f, "outside the cushions"),
            Self::In(Edge {
                name,
                kind: EdgeKind::Obstacle,
                ..
            }) => write!(f, "in the obstacle \"{name}\""),
            Self::In(Edge {
                name,
                kind: EdgeKind::Cushion,
                ..
            }) => write!(f, "in the {name} cushion"),
            Self::In(Edge { name, .. }) => write!(f, "in the {name}"),
            Self::Over(Pocket { name, .. }) => write!(f, "over the {name} pocket"),
        }
    }
}

impl Table {
    /// Whether a ball can stand here: on the cloth, not over a pocket, and at most touching a
    /// cushion or an obstacle.
    pub fn fits(&self, pos: DVec2, radius: f64) -> bool {
        self.hindrance(pos, radius).is_none()
    }

    /// The index of the edge nearest to `pos`, its distance, and its closest point.
    pub fn nearest_edge(&self, pos: DVec2) -> (usize, f64, DVec2) {
        let mut nearest = (0, f64::INFINITY, pos);
        for (index, edge) in self.edges.iter().enumerate() {
            // An arc is slow to measure, and no nearer than its whole circle.
            if let Shape::Arc { centre, radius, .. } = edge.shape
                && square(centre.distance(pos) - radius) >= nearest.1
            {
                continue;
            }
            let point = edge.shape.closest(pos);
            if point.distance_squared(pos) < nearest.1 {
                nearest = (index, point.distance_squared(pos), point);
            }
        }
        (nearest.0, nearest.1.sqrt(), nearest.2)
    }

    pub(crate) fn hindrance(&self, pos: DVec2, radius: f64) -> Option<Hindrance<'_>> {
        let is_over = |pocket: &&Pocket| {
            pos.distance_squared(pocket.centre) < square(pocket.radius - TOUCHING)
        };
        if let Some(pocket) = self.pockets.iter().find(is_over) {
            return Some(Hindrance::Over(pocket));
        }
        let room = DVec2::new(self.length(), self.width()) * 0.5 - (radius - TOUCHING);
        let in_rectangle = self.spec.outline.is_empty() && pos.abs().cmple(room).all();
        let clear_of_corners = (room - pos.abs()).max_element() > Self::CUSHION_WIDTH;
        if in_rectangle && clear_of_corners && self.obstacles.is_empty() {
            return None;
        }
        if !pos.is_finite() || !self.encloses(pos) {
            return Some(Hindrance::Outside);
        }
        let mut loops = self.obstacles.iter().map(|obstacle| obstacle.edges());
        if let Some(edges) = loops.find(|edges| on_cloth_side(edges, pos) == Some(false)) {
            return Some(Hindrance::In(&edges[0]));
        }
        let (edge, distance, _) = self.nearest_edge(pos);
        (distance < radius - TOUCHING).then(|| Hindrance::In(&self.edges[edge]))
    }

    pub(super) fn encloses(&self, pos: DVec2) -> bool {
        on_cloth_side(self.outline(), pos) == Some(true)
    }

    /// The first edge that a ray with a unit direction meets within `reach`, and how far away it is.
    pub(crate) fn cast(&self, origin: DVec2, ray: DVec2, mut reach: f64) -> Option<(&Edge, f64)> {
        let mut first = None;
        let covered = |reach| Bounds::spanning(origin, origin + ray * reach, 0.0);
        let mut near = self.barriers_near(covered(reach));
        while let Some(index) = near.next() {
            if let Part::Edge(edge) = self.barriers[index].part
                && let Some((distance, _)) = self.edges[edge].shape.cast(origin, ray)
                && distance < reach
            {
                (first, reach) = (Some(&self.edges[edge]), distance);
                near.narrow(covered(reach));
            }
        }
        first.map(|edge| (edge, reach))
    }
}
