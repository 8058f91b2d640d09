//! A ball's path and rotation over a span of time.

use glam::{DQuat, DVec2, DVec3};

use crate::{EventKind, Motion, leg::Leg};

/// How far a path's polyline may stray from the curve, in metres.
const PATH_TOLERANCE: f64 = 1e-4;
/// The most that a ball turns in one step of following its rotation, in radians.
const TURN_STEP: f64 = 0.25;
/// Bounds the work on one leg, however long.
const MAX_STEPS: f64 = 4096.0;

impl Motion {
    /// A polyline along a ball's path from one time to another, or until it drops. It has one
    /// point if the ball does not move.
    pub fn path(&self, ball: usize, from_t: f64, to_t: f64) -> Vec<DVec2> {
        let mut points = vec![self.place(ball, from_t)];
        for (leg, from, to) in self.spans(ball, from_t, to_t) {
            let (course, time) = (leg.course(from), (to.min(leg.end) - from).max(0.0));
            let curves = course.vel.perp_dot(course.acc).abs() > 1e-9
                || course.vel.dot(course.vel_after(time)) < 0.0;
            let bend = if leg.runs_on() && curves {
                course.acc.length()
            } else {
                0.0
            };
            let steps = steps(time * (bend / (8.0 * PATH_TOLERANCE)).sqrt());
            points.extend(
                (0..steps).map(|step| leg.course(from + time * step as f64 / steps as f64).pos),
            );
            points.push(leg.course(to).pos);
        }
        points.push(self.place(ball, to_t.max(from_t)));
        points.dedup();
        points
    }

    /// The least and greatest x of a ball's centre from one time to another.
    pub fn x_range(&self, ball: usize, from_t: f64, to_t: f64) -> (f64, f64) {
        let start = self.place(ball, from_t).x;
        let mut range = (start, start);
        for (leg, from, to) in self.spans(ball, from_t, to_t) {
            let course = leg.course(from);
            let turning = if course.acc.x == 0.0 {
                to
            } else {
                from - course.vel.x / course.acc.x
            };
            for t in [from, turning.clamp(from, to), to] {
                let x = leg.course(t).pos.x;
                range = (range.0.min(x), range.1.max(x));
            }
        }
        range
    }

    /// How a ball rotated from one time to another, in the table's axes: its new orientation is
    /// `turn * old`. Going back in time gives the inverse.
    pub fn turn(&self, ball: usize, from_t: f64, to_t: f64) -> DQuat {
        if to_t < from_t {
            return self.turn(ball, to_t, from_t).inverse();
        }
        let mut turn = DQuat::IDENTITY;
        for (leg, from, to) in self.spans(ball, from_t, to_t) {
            // Spin changes at a steady rate between these times.
            let (travel, english) = (leg.end.clamp(from, to), leg.spin_end().clamp(from, to));
            let (first, second) = (travel.min(english), travel.max(english));
            turn = steady_turn(&leg, first, second) * steady_turn(&leg, from, first) * turn;
        }
        turn.normalize()
    }

    /// Where a ball is at `t`, or where it dropped.
    fn place(&self, ball: usize, t: f64) -> DVec2 {
        self.state_at(ball, t).unwrap_or_else(|| self.end(ball)).pos
    }

    /// A ball's legs in order, each with the part of the span that it covers.
    fn spans(&self, ball: usize, from_t: f64, to_t: f64) -> impl Iterator<Item = (Leg, f64, f64)> {
        let (mut spans, mut until) = (Vec::new(), to_t);
        for event in self.history(ball).filter(|event| event.t <= to_t) {
            let from = event.t.max(from_t);
            if from < until && !matches!(event.kind, EventKind::Pocket { .. } | EventKind::Stop) {
                spans.push((self.leg(event, ball), from, until));
            }
            until = event.t;
            if until <= from_t {
                break;
            }
        }
        spans.into_iter().rev()
    }
}

fn steps(wanted: f64) -> usize {
    wanted.clamp(1.0, MAX_STEPS).ceil() as usize
}

/// The rotation while spin changes at a steady rate, by the Magnus expansion to fourth order.
fn steady_turn(leg: &Leg, from: f64, to: f64) -> DQuat {
    let (first, last) = (leg.state(from).spin, leg.state(to).spin);
    let steps = steps(first.length().max(last.length()) * (to - from) / TURN_STEP);
    let dt = (to - from) / steps as f64;
    let spin = |step: usize| first.lerp(last, step as f64 / steps as f64);
    (0..steps).fold(DQuat::IDENTITY, |turn, step| {
        let (a, b) = (spin(step), spin(step + 1));
        rotation((a + b) * (0.5 * dt) + b.cross(a) * (dt * dt / 12.0)) * turn
    })
}

fn rotation(scaled_axis: DVec3) -> DQuat {
    let (sin, cos) = libm::sincos(0.5 * scaled_axis.length());
    DQuat::from_vec4((scaled_axis.normalize_or_zero() * sin).extend(cos))
}
