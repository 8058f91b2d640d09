//! Cushions treated as mirrors, which gives a first guess at a bank or a kick.

use headstring_physics::{DVec2, Edge, EdgeKind, Shape};

/// A straight stretch of cushion, with the cloth on its left.
pub(crate) struct Cushion {
    from: DVec2,
    along: DVec2,
    pub length: f64,
}

impl Cushion {
    pub fn new(edge: &Edge) -> Option<Self> {
        let (EdgeKind::Cushion, Shape::Segment { from, to }) = (edge.kind, edge.shape) else {
            return None;
        };
        let (along, length) = (to - from).normalize_and_length();
        Some(Self {
            from,
            along,
            length,
        })
    }

    /// How far a ball at `point` is from touching the cushion's line.
    pub fn clearance(&self, point: DVec2, radius: f64) -> f64 {
        self.along.perp_dot(point - self.from) - radius
    }

    /// Where `point` appears to a ball that takes the cushion for a mirror.
    pub fn image(&self, point: DVec2, radius: f64) -> DVec2 {
        point - self.along.perp() * 2.0 * self.clearance(point, radius)
    }

    /// Where a ball that heads from `from` for `image` meets the cushion, if it does.
    pub fn bounce(&self, from: DVec2, image: DVec2, radius: f64) -> Option<DVec2> {
        let (near, far) = (self.clearance(from, radius), self.clearance(image, radius));
        let point = from.lerp(image, near / (near - far));
        let along = self.along.dot(point - self.from);
        (near > 0.0 && far < 0.0 && (0.0..self.length).contains(&along)).then_some(point)
    }
}
