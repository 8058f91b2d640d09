//! Contacts at the same instant favour no ball and no side.

use std::f64::consts::SQRT_2;

use fastrand::Rng;
use headstring_physics::*;

use crate::{assert_near, audit::*, scenes::*};

const PRESETS: [&str; 2] = ["realistic", "classic"];
const GAPS: [f64; 4] = [0.0, 1e-6, 1e-4, 1e-2];
/// How long two shots are compared from their first contact, in seconds. Every further impact
/// magnifies rounding, so a whole break cannot be.
const SPAN: f64 = 0.1;

/// The image in the table's long axis.
fn mirrored(BallState { pos, vel, spin }: BallState) -> BallState {
    let flip = DVec2::new(1.0, -1.0);
    BallState {
        pos: pos * flip,
        vel: vel * flip,
        spin: spin * DVec3::new(-1.0, 1.0, -1.0),
    }
}

/// The balls, and the mirror image of each that is off the long axis.
fn with_images(mut balls: Vec<Ball>) -> Vec<Ball> {
    for n in 0..balls.len() {
        if balls[n].pos.y != 0.0 {
            balls.push(numbered(100 + n, DVec2::ZERO).with_state(mirrored(balls[n].state())));
        }
    }
    balls
}

/// Layouts that are their own mirror image, in which several contacts fall at one instant.
fn symmetric_layout(seed: u64) -> Vec<Ball> {
    let rng = &mut Rng::with_seed(seed);
    let gap = GAPS[rng.u8(..4) as usize];
    let (speed, roll) = (uniform(rng, 0.5, 8.0), uniform(rng, -0.5, 1.0));
    let cue = |x: f64, speed: f64| moving((x, 0.0), DVec2::X * speed, roll, 0.0);
    let across = |y: f64| moving((0.3, y), DVec2::Y * -speed, roll, 0.0);
    // How far a ball on the axis is behind two that it touches.
    let behind = (4.0 * R * R - (R + gap) * (R + gap)).sqrt();
    let column = |balls: u8| (0..balls).map(|n| still(n + 1, 0.3, 2.0 * R * f64::from(n)));
    match seed / 2 % 9 {
        0 => with_images(vec![cue(-0.07, speed), still(1, 0.0, R + gap)]),
        // The same at a crawl, and driven by spin alone.
        1 => with_images(vec![cue(-behind, 0.015), still(1, 0.0, R + gap)]),
        2 => with_images(vec![
            still("cue", -behind, 0.0).with_motion(DVec2::ZERO, DVec3::Y * 10.0 * speed),
            still(1, 0.0, R + gap),
        ]),
        3 => racked(cue(0.55, speed), 5, gap.min(1e-4)),
        // The two balls are frozen to the foot cushion.
        4 => with_images(vec![cue(1.15, speed), still(1, 1.27 - R, R + gap)]),
        // A frozen line is hit from both ends.
        5 => with_images(column(3).chain([across(6.0 * R + gap)]).collect()),
        // Two balls meet each other and the foot cushion.
        6 => with_images(vec![moving(
            (1.27 - R - gap, R + gap),
            DVec2::new(speed, -speed),
            roll,
            0.0,
        )]),
        // A ball meets two cushions.
        7 => with_images(vec![moving(
            (1.27 - R - gap, GROOVE - gap),
            DVec2::splat(speed),
            roll,
            0.3,
        )]),
        // A ball meets another and the cushion that it is frozen to.
        _ => with_images(vec![
            moving((0.3, GROOVE - gap), DVec2::splat(speed), 0.0, 0.0),
            still(1, 0.3 + gap + 2.0 * R, GROOVE),
        ]),
    }
}

/// A frozen heap in a corner, with no symmetry, of which several balls move.
fn frozen_heap(seed: u64) -> Vec<Ball> {
    let rng = &mut Rng::with_seed(seed);
    let mut balls = Vec::new();
    for (row, place) in (0..12).map(|n| (f64::from(n / 4), f64::from(n % 4))) {
        let offset = DVec2::new(2.0 * place + row % 2.0, row * 3_f64.sqrt()) * R;
        let mut ball = numbered(balls.len(), DVec2::new(1.27 - R, GROOVE) - offset);
        if balls.is_empty() || rng.u8(..3) == 0 {
            ball.vel = towards(uniform(rng, 0.0, 360.0)) * uniform(rng, 0.0, 3.0);
            ball.spin = towards(uniform(rng, 0.0, 360.0)).extend(0.5) * uniform(rng, 0.0, 30.0);
        }
        if balls.is_empty() || rng.u8(..4) != 0 {
            balls.push(ball);
        }
    }
    balls
}

/// Each ball's state a little after the first contact.
fn outcome(seed: u64, balls: &[Ball]) -> Vec<BallState> {
    let motion = play(&walled(2.54, 1.27, PRESETS[seed as usize % 2]), balls);
    let mut events = motion.events().iter();
    let first = events.find(|event| event.kind == EventKind::Ball || is_rail(&event.kind));
    let t = first.map_or(0.0, |event| event.t) + SPAN;
    (0..balls.len())
        .map(|ball| motion.state_at(ball, t).unwrap())
        .collect()
}

#[track_caller]
fn assert_alike(seed: u64, one: BallState, other: BallState) {
    let alike = one.pos.abs_diff_eq(other.pos, 1e-7)
        && one.vel.abs_diff_eq(other.vel, 1e-6)
        && one.spin.abs_diff_eq(other.spin, 1e-6 / R);
    assert!(alike, "seed {seed}: {one:?} is not {other:?}");
}

fn layouts() -> impl Iterator<Item = (u64, Vec<Ball>)> {
    let symmetric = (0..360).map(|seed| (seed, symmetric_layout(seed)));
    symmetric.chain((1000..1100).map(|seed| (seed, frozen_heap(seed))))
}

#[test]
fn a_symmetric_layout_stays_symmetric() {
    for seed in 0..360 {
        let balls = symmetric_layout(seed);
        let states = outcome(seed, &balls);
        for (ball, &state) in balls.iter().zip(&states) {
            let image = mirrored(ball.state()).pos;
            let twin = balls.iter().position(|other| other.pos == image).unwrap();
            assert_alike(seed, mirrored(state), states[twin]);
        }
    }
}

#[test]
fn a_mirrored_layout_gives_a_mirrored_result() {
    for (seed, balls) in layouts() {
        let image = |ball: &Ball| ball.clone().with_state(mirrored(ball.state()));
        let images: Vec<Ball> = balls.iter().map(image).collect();
        for (state, seen) in outcome(seed, &balls)
            .into_iter()
            .zip(outcome(seed, &images))
        {
            assert_alike(seed, mirrored(state), seen);
        }
    }
}

#[test]
fn the_order_of_the_balls_changes_nothing() {
    for (seed, balls) in layouts() {
        let (rng, mut shuffled) = (&mut Rng::with_seed(seed), balls.clone());
        shuffled.sort_by_cached_key(|_| rng.u32(..));
        let expected = outcome(seed, &balls);
        for (ball, state) in shuffled.iter().zip(outcome(seed, &shuffled)) {
            let place = balls.iter().position(|other| other.id == ball.id).unwrap();
            assert_alike(seed, state, expected[place]);
        }
    }
}

/// By symmetry, momentum and energy alone: the cue ball returns at a fifth of its speed, and the
/// others leave at 2√3 / 5 of it, 30° to each side.
#[test]
fn a_centred_hit_splits_two_balls_as_theory_says() {
    for speed in [0.05, 1.0, 10.0] {
        let cue = moving((-R * 3_f64.sqrt(), 0.0), DVec2::X * speed, 0.0, 0.0);
        let balls = with_images(vec![cue, still(1, 0.0, R)]);
        let motion = play(&nine_foot("classic"), &balls);
        let [cue, left, right] = [0, 1, 2].map(|ball| after(&motion, ball, &["Ball"]).vel / speed);
        assert_near(cue.x, -0.2, 0.002);
        assert_near(cue.y, 0.0, 1e-12);
        for (vel, angle) in [(left, 30.0), (right, -30.0)] {
            assert_near(vel.length(), 0.4 * 3_f64.sqrt(), 0.002);
            assert_near(degrees(vel), angle, 0.01);
        }
    }
}

/// Without friction each cushion reverses its own part of the velocity, whichever comes first.
#[test]
fn a_ball_sent_into_a_square_corner_comes_straight_back() {
    let mut preset = preset("classic");
    preset.cushion.friction = 0.0;
    let physics = Physics::new(walled(2.54, 1.27, "classic").table().clone(), preset);
    for vel in [DVec2::splat(SQRT_2), DVec2::new(2.0, 0.5)] {
        let motion = play(&physics, &[moving((1.27 - R, GROOVE), vel, 0.0, 0.0)]);
        for index in [1, 2] {
            let event = &motion.events()[index];
            assert!(is_rail(&event.kind));
            assert!(motion.state_before(index, 0).vel.abs_diff_eq(vel, 1e-9));
            assert!(event.balls()[0].1.vel.abs_diff_eq(vel * -0.75, 1e-9));
        }
    }
}
