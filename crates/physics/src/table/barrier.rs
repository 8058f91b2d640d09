//! The table as a moving ball meets it: lines and circles, ready for the root finder.

use glam::DVec2;

use crate::{
    Edge, EdgeKind, Pocket, Shape,
    bounds::Bounds,
    leg::Course,
    math::direction,
    roots::{Side, reach_circle, reach_line},
};

/// Each edge reaches this far past its ends, in metres, so that no ball slips through a joint.
const SEAM: f64 = 1e-8;

/// What a barrier belongs to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Part {
    Edge(usize),
    Pocket(usize),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Barrier {
    pub bounds: Bounds,
    pub part: Part,
    form: Form,
}

#[derive(Clone, Copy, Debug)]
enum Form {
    Line {
        from: DVec2,
        along: DVec2,
        length: f64,
    },
    /// Covers the directions from the centre whose dot product with `middle` is at least `spread`.
    Arc {
        centre: DVec2,
        radius: f64,
        side: Side,
        middle: DVec2,
        spread: f64,
    },
    /// A corner that juts into the cloth.
    Point(DVec2),
    /// Met by a ball's centre, not by its surface.
    Hole { centre: DVec2, radius: f64 },
}

impl Barrier {
    /// The edges of a closed loop, numbered from `first`, and its jutting corners.
    pub fn of_loop(edges: &[Edge], first: usize) -> Vec<Self> {
        let mut barriers = Vec::new();
        for (n, edge) in edges.iter().enumerate() {
            let (min, max) = edge.shape.extent();
            let (bounds, form) = (Bounds::new(min, max, 0.0), Form::of(&edge.shape));
            barriers.push(Self {
                bounds,
                part: Part::Edge(first + n),
                form,
            });

            let next = (n + 1) % edges.len();
            let (arriving, leaving) = (edge.shape.tangent(1.0), edges[next].shape.tangent(0.0));
            let turn = arriving.perp_dot(leaving);
            if turn < -1e-12 || (turn < 1e-6 && arriving.dot(leaving) < 0.0) {
                let corner = edge.shape.point(1.0);
                let owner = if edge.kind == EdgeKind::Jaw { n } else { next };
                let bounds = Bounds::new(corner, corner, 0.0);
                barriers.push(Self {
                    bounds,
                    part: Part::Edge(first + owner),
                    form: Form::Point(corner),
                });
            }
        }
        barriers
    }

    pub fn of_pocket(index: usize, &Pocket { centre, radius, .. }: &Pocket) -> Self {
        let bounds = Bounds::new(centre, centre, radius);
        Self {
            bounds,
            part: Part::Pocket(index),
            form: Form::Hole { centre, radius },
        }
    }

    /// How long a ball of radius `ball` takes to meet it, if that is within `limit`.
    #[inline(always)]
    pub fn reach(&self, course: &Course, ball: f64, limit: f64) -> Option<f64> {
        let about = |centre: DVec2| Course {
            pos: course.pos - centre,
            ..*course
        };
        match self.form {
            Form::Line {
                from,
                along,
                length,
            } => {
                let (course, normal) = (about(from), along.perp());
                let gap = course.pos.dot(normal) - ball;
                let time = reach_line(gap, course.vel.dot(normal), course.acc.dot(normal))?;
                let place = course.pos_after(time).dot(along);
                (time <= limit && place >= -SEAM && place <= length + SEAM).then_some(time)
            }
            Form::Arc {
                centre,
                radius,
                side,
                middle,
                spread,
            } => {
                let course = about(centre);
                let orbit = if side == Side::Outside {
                    radius + ball
                } else {
                    radius - ball
                };
                let covers = |time| course.pos_after(time).normalize().dot(middle) >= spread;
                (orbit > 0.0).then(|| reach_circle(&course, orbit, side, limit, covers))?
            }
            Form::Point(point) => reach_circle(&about(point), ball, Side::Outside, limit, |_| true),
            Form::Hole { centre, radius } => {
                reach_circle(&about(centre), radius, Side::Outside, limit, |_| true)
            }
        }
    }

    /// The unit vector from it to a ball that meets it at `pos`.
    pub fn normal(&self, pos: DVec2) -> DVec2 {
        match self.form {
            Form::Line { along, .. } => along.perp(),
            Form::Arc {
                centre,
                side: Side::Inside,
                ..
            } => (centre - pos).normalize_or(DVec2::X),
            Form::Arc { centre, .. } | Form::Point(centre) | Form::Hole { centre, .. } => {
                (pos - centre).normalize()
            }
        }
    }

    /// Whether it curves round the ball, which can then run along it.
    pub fn is_hollow(&self) -> bool {
        matches!(
            self.form,
            Form::Arc {
                side: Side::Inside,
                ..
            }
        )
    }
}

impl Form {
    fn of(shape: &Shape) -> Self {
        match *shape {
            Shape::Segment { from, .. } => Self::Line {
                from,
                along: shape.tangent(0.0),
                length: shape.length(),
            },
            Shape::Arc {
                centre,
                radius,
                start,
                sweep,
            } => {
                let half = 0.5 * sweep.abs() + SEAM / radius;
                Self::Arc {
                    centre,
                    radius,
                    side: if sweep > 0.0 {
                        Side::Inside
                    } else {
                        Side::Outside
                    },
                    middle: direction(start + 0.5 * sweep),
                    spread: if half < std::f64::consts::PI {
                        libm::cos(half) - 1e-15
                    } else {
                        -2.0
                    },
                }
            }
        }
    }
}
