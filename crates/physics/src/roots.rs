//! When a gap first closes.
//!
//! A contact is the first time at which a gap passes downward through zero. A gap that is already
//! closed counts at once if it is closing further, and not at all while it opens, so no root is
//! ever discarded for being too soon.

use crate::{leg::Course, math::square};

/// Surfaces meet this far inside each other, in metres. It is well above rounding, so a ball that
/// leaves along the surface it touches does not hit it.
const SKIN: f64 = 1e-13;
/// A gap closed by more than this, in metres, is not a touch: the ball is round the back of the
/// line or circle, where the edge does not reach.
const BEHIND: f64 = 1e-6;
/// Enough for Newton's method to reach a double root, where it gains only a bit a step.
const MAX_STEPS: usize = 100;

/// When `gap + speed t + acc t² / 2` closes, if ever.
pub(crate) fn reach_line(gap: f64, speed: f64, acc: f64) -> Option<f64> {
    // A ball that comes off a curve can start just behind the line that joins it. If it is on its
    // way out, its true gap is kept, so that it lands on the line and not behind it.
    let hops_clear = speed > 0.0 && speed * speed > 2.0 * acc * (gap + SKIN);
    let gap = if gap <= -BEHIND || hops_clear {
        gap + SKIN
    } else {
        (gap + SKIN).max(0.0)
    };
    let discriminant = speed * speed - 2.0 * acc * gap;
    // Each form avoids subtracting nearly equal numbers.
    if speed < 0.0 {
        (gap >= 0.0 && discriminant > 0.0).then(|| 2.0 * gap / (discriminant.sqrt() - speed))
    } else {
        (acc < 0.0 && discriminant >= 0.0).then(|| (speed + discriminant.sqrt()) / -acc)
    }
}

/// Which side of a circle a point keeps to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Side {
    Outside,
    Inside,
}

/// The first time up to `limit` that `accept` allows at which `course` crosses the circle of
/// `radius` about the origin, coming from `side`.
#[inline(always)]
pub(crate) fn reach_circle(
    course: &Course,
    radius: f64,
    side: Side,
    limit: f64,
    accept: impl Fn(f64) -> bool,
) -> Option<f64> {
    if side == Side::Outside && passes_wide(course, radius, limit) {
        return None;
    }
    let gap = Quartic::gap(course, radius, side);
    let [first, second] = gap.inflections();
    let (mut from, mut before) = (0.0, gap.0[0]);
    for to in [first.min(limit), second.min(limit), limit] {
        if to > from {
            let after = gap.value(to);
            let root = gap.descent(from, before, to, after);
            if let Some(time) = root.filter(|&time| accept(time)) {
                return Some(time);
            }
            (from, before) = (to, after);
        }
    }
    None
}

/// A quick test that is true only if the course misses the circle. A parabola strays from its chord
/// by at most `acc * limit² / 8`, so it misses if the chord passes wider than that.
#[inline]
fn passes_wide(course: &Course, radius: f64, limit: f64) -> bool {
    let chord = course.pos_after(limit) - course.pos;
    let share = (-course.pos.dot(chord) / chord.length_squared()).clamp(0.0, 1.0);
    let nearest = course.pos + chord * share;
    let stray = course.acc.dot(nearest).max(0.0) * (0.125 * limit * limit);
    let margin = nearest.length_squared() - stray;
    (margin > 0.0) & (square(margin) > square(radius + BEHIND) * nearest.length_squared())
}

/// Coefficients, lowest power first.
struct Quartic([f64; 5]);

impl Quartic {
    /// Squared distance less squared radius, signed to be positive on `side`.
    fn gap(&Course { pos, vel, acc }: &Course, radius: f64, side: Side) -> Self {
        let sign = if side == Side::Outside { 1.0 } else { -1.0 };
        let mut terms = [
            pos.length_squared() - radius * radius,
            2.0 * pos.dot(vel),
            vel.length_squared() + pos.dot(acc),
            vel.dot(acc),
            0.25 * acc.length_squared(),
        ]
        .map(|term| term * sign);
        if terms[0] > -2.0 * radius * BEHIND {
            terms[0] = (terms[0] + 2.0 * radius * SKIN).max(0.0);
        }
        Self(terms)
    }

    fn value(&self, t: f64) -> f64 {
        let [a, b, c, d, e] = self.0;
        (a + b * t) + t * t * ((c + d * t) + e * (t * t))
    }

    fn slope(&self, t: f64) -> f64 {
        let [_, b, c, d, e] = self.0;
        (b + 2.0 * c * t) + t * t * (3.0 * d + 4.0 * e * t)
    }

    fn is_convex(&self, t: f64) -> bool {
        let [_, _, c, d, e] = self.0;
        c + t * (3.0 * d + 6.0 * e * t) > 0.0
    }

    /// Where the curvature changes sign, in order, or infinity.
    fn inflections(&self) -> [f64; 2] {
        let (a, b, c) = (6.0 * self.0[4], 3.0 * self.0[3], self.0[2]);
        let discriminant = b * b - 4.0 * a * c;
        if discriminant <= 0.0 {
            return [f64::INFINITY; 2];
        }
        let q = -0.5 * (b + discriminant.sqrt().copysign(b));
        let (one, other) = (q / a, c / q);
        [one.min(other), one.max(other)]
    }

    /// The downward crossing between two times with no inflection between them, given the values
    /// there. Newton's method never overshoots it from the left of a convex stretch, or from the
    /// right of a concave one.
    fn descent(&self, from: f64, before: f64, to: f64, after: f64) -> Option<f64> {
        let certain = before >= 0.0 && after < 0.0;
        let (mut t, toward) = if self.is_convex(0.5 * (from + to)) {
            (before >= 0.0).then_some((from, 1.0))?
        } else if certain && before == 0.0 && self.slope(from) <= 0.0 {
            return Some(from);
        } else {
            (after < 0.0).then_some((to, -1.0))?
        };
        for _ in 0..MAX_STEPS {
            let slope = self.slope(t);
            if slope >= 0.0 {
                return certain.then_some(t);
            }
            let next = t - self.value(t) / slope;
            if next < from || next > to {
                return certain.then(|| next.clamp(from, to));
            }
            if (next - t) * toward <= 1e-13 * t {
                return Some(next);
            }
            t = next;
        }
        Some(t)
    }
}
