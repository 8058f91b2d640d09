//! The conservation laws of the textbook game, and contacts at their exact times.

use headstring_physics::*;
use proptest::prelude::*;

use crate::{audit::*, scenes::*, seeded};

/// The balls of an event, just before it and just after.
fn across(motion: &Motion, index: usize) -> [Vec<Ball>; 2] {
    let with = |ball: usize, state| motion.balls()[ball].clone().with_state(state);
    let involved = motion.events()[index].balls().iter();
    [
        involved
            .clone()
            .map(|&(ball, _)| with(ball, motion.state_before(index, ball)))
            .collect(),
        involved.map(|&(ball, state)| with(ball, state)).collect(),
    ]
}

fn energy(balls: &[Ball]) -> f64 {
    balls.iter().map(Ball::kinetic_energy).sum()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn two_balls_conserve_momentum_and_energy(
        closing in prop_oneof![0.0201..0.1, 0.1..15.0], across_line in -10.0..10.0, line in 0.0..360.0,
        drift in -3.0..3.0, roll in -1.0..1.0, side in -1.0..1.0, radius in 0.02..0.04, mass in 0.1..0.3,
    ) {
        let normal = towards(line);
        let cue = moving((0.0, 0.0), normal.rotate(DVec2::new(closing + drift, across_line)), roll, side);
        let object = Ball::new(1, normal * (R + radius)).with_size(radius, mass).with_motion(normal * drift, DVec3::ZERO);
        let motion = nine_foot("classic").simulate(&[cue, object], None).unwrap();
        let index = motion.events().iter().position(|event| event.kind == EventKind::Ball).unwrap();
        let [before, after] = across(&motion, index);
        let momentum = |balls: &[Ball]| balls.iter().map(Ball::momentum).sum::<DVec2>();
        prop_assert!(before[0].vel != after[0].vel);
        prop_assert!(momentum(&before).distance(momentum(&after)) < 1e-12);
        prop_assert!((energy(&before) / energy(&after) - 1.0).abs() < 1e-12);
    }

    #[test]
    fn a_rail_takes_energy_away(
        closing in prop_oneof![0.0201..0.1, 0.1..15.0], along in -10.0..10.0, roll in -1.5..1.5, side in -1.5..1.5,
    ) {
        let cue = moving((0.5, GROOVE), DVec2::new(along, closing), roll, side);
        let motion = nine_foot("classic").simulate(&[cue], None).unwrap();
        prop_assert!(is_rail(&motion.events()[1].kind));
        let [before, after] = across(&motion, 1);
        prop_assert!(energy(&after) < energy(&before));
        prop_assert!(after[0].vel.y < 0.0);
    }

    #[test]
    fn at_fifteen_metres_a_second_no_ball_passes_through_anything(seed: u64, aim in 0.0..360.0, roll in -1.0..1.0) {
        let physics = nine_foot("classic");
        let mut balls = scattered(&mut fastrand::Rng::with_seed(seed), physics.table(), 16);
        balls[0] = moving(balls[0].pos, towards(aim) * 15.0, roll, 0.0);
        let motion = play(&physics, &balls);
        // In 0.5 ms a ball moves an eighth of its diameter.
        for t in (0..600).map(|step| f64::from(step) * 5e-4) {
            let places: Vec<DVec2> = (0..16).filter_map(|ball| Some(motion.state_at(ball, t)?.pos)).collect();
            for (n, &pos) in places.iter().enumerate() {
                prop_assert!(physics.table().fits(pos, R));
                prop_assert!(places[..n].iter().all(|other| other.distance(pos) > 2.0 * R - 1e-9));
            }
        }
    }

    #[test]
    fn the_thinnest_cut_is_a_hit_and_a_hair_wider_is_a_miss(speed in 1.0..15.0, roll in -0.3..1.0, power in 3.0..10.0_f64) {
        let hair = libm::pow(10.0, -power);
        for (y, hit) in [(2.0 * R - hair, true), (2.0 * R + hair, false)] {
            let balls = [moving((-0.2, 0.0), DVec2::X * speed, roll, 0.0), still(1, 0.0, y)];
            let motion = walled(100.0, 10.0, "classic").simulate(&balls, None).unwrap();
            let first = motion.events().iter().find(|event| event.kind == EventKind::Ball || is_rail(&event.kind));
            prop_assert_eq!(first.is_some_and(|event| event.kind == EventKind::Ball), hit);
        }
    }

    #[test]
    fn curving_balls_meet_at_the_first_root_of_their_quartic(
        aims in [-40.0..40.0, 140.0..220.0], speeds in [0.1..1.0_f64, 0.1..1.0], slips in [0.0..360.0, 0.0..360.0],
    ) {
        // A slip of 4 m/s lasts 0.58 s, all the while braking along its own line.
        let ball = |n: usize, x: f64| {
            let vel = towards(aims[n]) * speeds[n];
            let spin = (vel - towards(slips[n]) * 4.0).perp().extend(0.0) / R;
            numbered(n, DVec2::X * x).with_motion(vel, spin)
        };
        let balls = [ball(0, -0.06), ball(1, 0.06)];
        let (d, v) = (balls[0].pos - balls[1].pos, balls[0].vel - balls[1].vel);
        let a = (towards(slips[1]) - towards(slips[0])) * (0.2 * 9.81);
        let gap = [d.dot(d) - 4.0 * R * R, 2.0 * d.dot(v), v.dot(v) + d.dot(a), v.dot(a), 0.25 * a.dot(a)];
        let expected = poly_cool::Poly::new(gap).roots_between(0.0, 0.5, 1e-13).first().copied();

        let motion = walled(40.0, 20.0, "classic").simulate(&balls, None).unwrap();
        let found = motion.events().iter().find(|event| event.kind == EventKind::Ball && event.t < 0.5);
        prop_assert_eq!(found.is_some(), expected.is_some());
        if let (Some(event), Some(t)) = (found, expected) {
            prop_assert!((event.t - t).abs() < 1e-9);
        }
    }
}

#[test]
fn a_ball_that_leaves_along_the_tangent_does_not_hit_the_one_it_touches() {
    for line in (0..360).step_by(7).map(f64::from) {
        let balls = [
            moving((0.0, 0.0), towards(line + 90.0) * 0.2, 0.0, 0.0),
            Ball::new(1, towards(line) * 2.0 * R),
        ];
        assert_eq!(play(&nine_foot("classic"), &balls).end(1), balls[1].state());
    }
}
