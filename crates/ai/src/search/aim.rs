//! Correcting an aim for squirt, swerve, throw and real cushions, in the simulator.
//!
//! Only the balls on the line take part, and only until the last of them is on its way, so that a
//! correction costs a fraction of a shot.

use headstring_physics::{Ball, BallState, ContactKind, DVec2, Simulation, Stroke};

use super::Search;
use crate::sight::{Line, Route, angle_between, angle_of};

/// The most that one correction may turn the cue, in radians.
const LARGEST_STEP: f64 = 0.1;

impl Search<'_> {
    /// `stroke` aimed to send the ball of `line` to its pocket. `cheat` aims off the pocket's middle,
    /// as a share of the line's margin.
    pub(super) fn aim_pot(
        &self,
        simulation: &mut Simulation,
        line: &Line,
        mut stroke: Stroke,
        cheat: f64,
    ) -> Option<Stroke> {
        let (balls, place) = (self.balls(), self.placement(line.from));
        stroke.aim = angle_of(line.direction);
        stroke = self.playable(place, stroke);
        let kick = line.route == Route::Kick;
        if kick || stroke.side != 0.0 {
            stroke = self.aim_cue_ball(
                simulation,
                line.from,
                stroke,
                usize::from(kick),
                line.ghost,
                line.approach,
            );
        }
        let mut cast = vec![self.cue_ball_at(line.from), balls[line.ball].clone()];
        if let Route::Combination(first) = line.route {
            cast.push(balls[first].clone());
        }
        let steps = if line.route == Route::Direct { 3 } else { 5 };
        let stroke = solve(stroke, line.gain, 0.06 * line.margin, steps, |stroke| {
            let ball = last_leg(simulation, &cast, stroke, line.route == Route::Bank)?;
            let drift = settled(&ball, cast[1].radius);
            Some(angle_between(line.goal - ball.pos, drift) - cheat * line.margin)
        })?;
        Some(self.playable(place, stroke))
    }

    /// `stroke` aimed to bring the cue ball through `goal` off so many cushions, after `distance` in all.
    pub(super) fn aim_cue_ball(
        &self,
        simulation: &mut Simulation,
        from: DVec2,
        stroke: Stroke,
        cushions: usize,
        goal: DVec2,
        distance: f64,
    ) -> Stroke {
        const CLOSE_ENOUGH: f64 = 0.002;
        let cast = [self.cue_ball_at(from)];
        let gain = if cushions.is_multiple_of(2) {
            distance
        } else {
            -distance
        };
        let miss = |stroke| passing_distance(simulation, &cast, stroke, cushions, goal);
        solve(stroke, gain, CLOSE_ENOUGH, 2 + 2 * cushions, miss).unwrap_or(stroke)
    }

    fn cue_ball_at(&self, place: DVec2) -> Ball {
        let mut ball = self.balls()[self.cue].clone();
        ball.pos = place;
        ball
    }
}

/// Turns the aim toward a zero of `error`, whose slope is about `gain`, by secant steps.
/// `None` if `error` has no value even at the start.
fn solve(
    mut stroke: Stroke,
    gain: f64,
    tolerance: f64,
    steps: usize,
    mut error: impl FnMut(Stroke) -> Option<f64>,
) -> Option<Stroke> {
    let (mut miss, mut slope) = (error(stroke)?, gain);
    for step in 1..=steps {
        if miss.abs() < tolerance {
            break;
        }
        let turn = (-miss / slope).clamp(-LARGEST_STEP, LARGEST_STEP);
        let mut next = stroke;
        next.aim += turn;
        // A small last step can be trusted without another look.
        if step == steps || miss.abs() < 4.0 * tolerance {
            return Some(next);
        }
        match error(next) {
            Some(new) if new.abs() < miss.abs() => {
                slope = gain * ((new - miss) / turn / gain).clamp(0.3, 3.0);
                (stroke, miss) = (next, new);
            }
            _ => slope *= 2.0,
        }
    }
    Some(stroke)
}

/// The object ball (index 1 of `cast`, the balls that take part) as it sets off for the pocket:
/// once struck or, on a bank, once off the cushion.
fn last_leg(
    simulation: &mut Simulation,
    cast: &[Ball],
    stroke: Stroke,
    bank: bool,
) -> Option<BallState> {
    const MOST_CONTACTS: usize = 5;
    simulation.start(cast, Some((0, stroke))).ok()?;
    for _ in 0..MOST_CONTACTS {
        let contact = simulation.next_contact(f64::INFINITY).ok()??;
        let wanted = contact.kind()
            == if bank {
                ContactKind::Rail
            } else {
                ContactKind::Ball
            };
        simulation.resolve(contact).ok()?;
        let moved = simulation
            .motion()
            .events()
            .last()?
            .balls()
            .iter()
            .find(|(ball, _)| *ball == 1);
        if let Some(&(_, state)) = moved.filter(|_| wanted) {
            return Some(state);
        }
    }
    None
}

/// How far to the left of `goal` the lone ball of `cast` passes, after so many cushions.
fn passing_distance(
    simulation: &mut Simulation,
    cast: &[Ball],
    stroke: Stroke,
    cushions: usize,
    goal: DVec2,
) -> Option<f64> {
    simulation.start(cast, Some((0, stroke))).ok()?;
    for _ in 0..cushions {
        let contact = simulation.next_contact(f64::INFINITY).ok()??;
        simulation.resolve(contact).ok()?;
    }
    let start = simulation.time();
    simulation.next_contact(f64::INFINITY).ok()?;
    let (end, motion) = (simulation.time(), simulation.motion());
    let mut time = start;
    let mut ball = motion.state_at(0, time)?;
    for _ in 0..3 {
        let ahead = (goal - ball.pos).dot(ball.vel) / ball.vel.length_squared().max(1e-6);
        time = (time + ahead).min(0.99 * end).max(start);
        ball = motion.state_at(0, time)?;
    }
    Some(ball.vel.try_normalize()?.perp_dot(ball.pos - goal))
}

/// The velocity that a sliding ball will have once it rolls.
fn settled(ball: &BallState, radius: f64) -> DVec2 {
    (5.0 * ball.vel - 2.0 * radius * ball.spin.truncate().perp()) / 7.0
}
