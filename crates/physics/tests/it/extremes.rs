//! Legal scenes that break simulators. Each must pass the audit in [`play`].

use fastrand::Rng;
use headstring_physics::*;

use crate::{assert_near, audit::play, scenes::*, tables};

const GAPS: [f64; 5] = [-1e-9, 0.0, 1e-12, 1e-9, 1e-6];

fn pick<T: Clone>(rng: &mut Rng, options: &[T]) -> T {
    options[rng.u32(..options.len() as u32) as usize].clone()
}

/// Evenly spread over the powers of ten between two limits.
fn any_scale(rng: &mut Rng, low: f64, high: f64) -> f64 {
    low * libm::pow(high / low, uniform(rng, 0.0, 1.0))
}

/// Plays many layouts of one family in both presets, none of which may need many events.
fn family(layout: impl Fn(&mut Rng) -> Vec<Ball>) {
    let presets = [nine_foot("realistic"), nine_foot("classic")];
    for seed in 0..300 {
        println!("seed {seed}");
        let motion = play(
            &presets[seed % 2],
            &layout(&mut Rng::with_seed(seed as u64)),
        );
        assert!(
            motion.events().len() < 1500,
            "{} events",
            motion.events().len()
        );
    }
}

#[test]
fn a_ball_frozen_to_a_rail_is_driven_into_it_or_along_it() {
    family(|rng| {
        let angles = [0.0, 1e-7, 0.01, uniform(rng, 0.0, 180.0)];
        let vel = towards(pick(rng, &angles)) * any_scale(rng, 0.01, 15.0);
        let start = (uniform(rng, -1.1, 1.1), GROOVE - pick(rng, &GAPS));
        vec![moving(
            start,
            vel,
            pick(rng, &[0.0, 1.0]),
            uniform(rng, -1.0, 1.0),
        )]
    });
}

#[test]
fn a_frozen_line_is_driven_into_the_rail() {
    family(|rng| {
        let pitch = 2.0 * R + pick(rng, &GAPS);
        let cue = moving(
            (0.0, 0.1),
            DVec2::X * uniform(rng, 0.5, 8.0),
            uniform(rng, 0.0, 1.2),
            0.0,
        );
        let line = (0..rng.u8(2..8)).map(|n| still(n + 1, 1.27 - R - f64::from(n) * pitch, 0.1));
        line.chain([cue]).collect()
    });
}

#[test]
fn a_frozen_rack_is_broken_at_any_speed() {
    family(|rng| {
        let vel = towards(pick(rng, &[0.0, 0.3, 1.5])) * any_scale(rng, 0.4, 29.0);
        racked(moving((0.0, 0.0), vel, 1.0, 0.0), 5, pick(rng, &GAPS))
    });
}

#[test]
fn spin_presses_a_ball_into_another_or_into_the_rail() {
    family(|rng| {
        let spin = towards(uniform(rng, 150.0, 210.0)).extend(uniform(rng, -0.5, 0.5))
            * uniform(rng, 10.0, 150.0);
        let spinning = |y| still("cue", 0.3, y).with_motion(DVec2::ZERO, spin);
        match rng.u8(..3) {
            0 => vec![spinning(GROOVE)],
            1 => vec![spinning(0.0), still(1, 0.3, 2.0 * R)],
            _ => vec![spinning(GROOVE - 2.0 * R), still(1, 0.3, GROOVE)],
        }
    });
}

#[test]
fn balls_are_fired_at_the_jaws() {
    family(|rng| {
        let pocket = DVec2::new(pick(rng, &[-1.27, 0.0, 1.27]), pick(rng, &[-0.635, 0.635]));
        let start = DVec2::new(uniform(rng, -1.2, 1.2), uniform(rng, -0.6, 0.6));
        let line = (pocket + towards(uniform(rng, 0.0, 360.0)) * 0.06 - start).normalize();
        vec![moving(
            start,
            line * uniform(rng, 0.5, 29.0),
            uniform(rng, -1.0, 1.0),
            uniform(rng, -1.0, 1.0),
        )]
    });
}

/// Top spin drives the first ball of a frozen line into the rest, which the foot cushion holds. The
/// cloth's friction is then also the force between the balls, so their friction adds its share to
/// the cloth's torque, however lively they are.
#[test]
fn a_ball_wedged_against_frozen_ones_loses_its_spin_to_them_too() {
    let (spin, friction) = (60.0, 0.3);
    for restitution in [0.0, 0.5, 0.945] {
        let mut preset = preset("classic");
        preset.ball.restitution = restitution;
        (preset.ball.slow_friction, preset.ball.fast_friction) = (friction, friction);
        let slowing = 2.5 * preset.cloth.sliding_friction * 9.81 * (1.0 + friction) / R;
        let balls = [
            still("cue", 1.27 - 5.0 * R, 0.0).with_motion(DVec2::ZERO, DVec3::Y * spin),
            still(1, 1.27 - 3.0 * R, 0.0),
            still(2, 1.27 - R, 0.0),
        ];
        let motion = play(
            &Physics::new(nine_foot("classic").table().clone(), preset),
            &balls,
        );
        let lost = spin - motion.state_at(0, 0.2).unwrap().spin.y;
        assert_near(lost, slowing * 0.2, 0.3);
    }
}

#[test]
fn the_faintest_touch_leaves_a_ball_its_english() {
    let physics = nine_foot("realistic");
    let spinning = still(1, 0.0, GROOVE).with_motion(DVec2::ZERO, DVec3::Z * 50.0);
    let creeping = moving((0.0, GROOVE - 2.0 * R), DVec2::Y * 5e-4, 1.0, 0.0);
    let into_the_rail = spinning.clone().with_motion(creeping.vel, spinning.spin);
    for balls in [&[spinning, creeping][..], &[into_the_rail]] {
        let spin_down = physics.preset().cloth.spin_down;
        assert_near(play(&physics, balls).duration(), 50.0 / spin_down, 0.01);
    }
}

/// With 2 mm of room, on the slickest cloth and between perfect cushions, it would bounce millions
/// of times.
#[test]
fn a_shot_that_loses_next_to_nothing_is_wound_down() {
    let mut preset = preset("classic");
    (preset.cloth.sliding_friction, preset.cloth.rolling_friction) = (0.01, 0.0005);
    (preset.cushion.restitution, preset.cushion.friction) = (1.0, 0.0);
    let physics = Physics::new(walled(2.0, 0.5, "classic").table().clone(), preset);
    let ball = moving((0.0, 0.0), DVec2::Y * 30.0, 0.0, 0.0).with_size(0.249, 0.17);
    let motion = physics.simulate(&[ball], None).unwrap();
    assert!(motion.events().len() > 50_000 && motion.end(0).is_at_rest());
}

#[test]
fn balls_wedged_from_rail_to_rail_come_to_rest() {
    for name in ["realistic", "classic"] {
        for (count, slack) in [(1, 0.0), (1, 1e-4), (2, 0.0), (9, 0.0), (9, 1e-4)] {
            let radius = (0.5 - slack) / f64::from(2 * count);
            let ball =
                |n| still(n, 0.0, f64::from(2 * n + 1) * radius - 0.25).with_size(radius, 0.17);
            for vel in [DVec2::Y * 30.0, DVec2::new(3.0, 1.0), DVec2::Y * 0.005] {
                let mut balls: Vec<Ball> = (0..count).map(ball).collect();
                balls[0] = balls[0].clone().with_motion(vel, DVec3::X * -20.0);
                play(&walled(2.0, 0.5, name), &balls);
            }
        }
    }
}

#[test]
fn a_rack_of_990_is_broken() {
    let balls = racked(moving((-1.0, 0.001), DVec2::X * 25.0, 0.0, 0.0), 44, 0.0);
    let motion = play(&on(TableSpec::new(12.0, 6.0), "realistic"), &balls);
    assert!(
        (0..balls.len())
            .filter(|&ball| motion.end(ball).pos != balls[ball].pos)
            .count()
            > 300
    );
}

#[test]
fn a_table_packed_with_moving_balls_comes_to_rest() {
    let rng = &mut Rng::with_seed(1);
    let ball = |n: usize| {
        let pos = DVec2::new((n % 10) as f64 - 4.5, (n / 10) as f64 - 4.5) * 2.0 * R;
        numbered(n, pos).with_motion(towards(uniform(rng, 0.0, 360.0)) * 20.0, DVec3::ZERO)
    };
    let balls: Vec<Ball> = (0..100).map(ball).collect();
    for name in ["realistic", "classic"] {
        for slack in [0.0, 0.01] {
            play(&walled(20.0 * R + slack, 20.0 * R + slack, name), &balls);
        }
    }
}

fn any_table(rng: &mut Rng) -> Table {
    let rectangle = TableSpec::new(any_scale(rng, 0.5, 100.0), any_scale(rng, 0.5, 100.0));
    let wedge = tables::chain(&[
        (-1.0, -0.3),
        (1.0, 0.0),
        (-1.0, 0.3),
        (-0.5, 0.0),
        (-1.0, -0.3),
    ]);
    let specs = [
        rectangle.clone(),
        rectangle.with_pockets(Pockets::None),
        tables::round(),
        tables::ell(),
        wedge,
    ];
    let mut table = Table::new(pick(rng, &specs)).unwrap();
    for _ in 0..rng.u8(..3) {
        let centre = DVec2::new(uniform(rng, -0.5, 0.5), uniform(rng, -0.5, 0.5));
        let size = any_scale(rng, 0.002, 0.15);
        let corners = [0.0, 20.0, 190.0].map(|angle| centre + towards(angle) * size);
        let obstacles = [
            Obstacle::circle("post", centre, size),
            Obstacle::polygon("shard", corners),
        ];
        table = table.with_obstacle(pick(rng, &obstacles)).unwrap();
    }
    table
}

fn any_preset(rng: &mut Rng) -> Preset {
    let mut preset = preset(pick(rng, &["realistic", "classic"]));
    if rng.bool() {
        preset.cloth.sliding_friction = any_scale(rng, 0.02, 2.0);
        preset.cloth.rolling_friction = any_scale(rng, 0.005, 1.0);
        preset.ball.restitution = pick(rng, &[0.0, 0.5, 1.0]);
        preset.ball.slow_friction = pick(rng, &[0.0, 2.0]);
        preset.ball.stiffness = any_scale(rng, 1e6, 1e12);
        preset.cushion.restitution = pick(rng, &[0.0, 0.5, 1.0]);
        preset.cushion.friction = pick(rng, &[0.0, 0.3, 2.0]);
    }
    preset
}

/// Balls of very different sizes and masses, many frozen together, at any speed and spin.
fn any_balls(rng: &mut Rng, physics: &Physics) -> Vec<Ball> {
    let (mut balls, odd) = (Vec::<Ball>::new(), rng.bool());
    for n in 0..30 {
        let (radius, mass) = if odd {
            (any_scale(rng, 0.001, 0.3), any_scale(rng, 0.001, 1000.0))
        } else {
            (R, Ball::MASS)
        };
        let anywhere = DVec2::new(
            uniform(rng, -0.5, 0.5) * physics.table().length(),
            uniform(rng, -0.5, 0.5) * physics.table().width(),
        );
        let (_, _, rail) = physics.table().nearest_edge(anywhere);
        let pos = match (rng.u8(..4), balls.last()) {
            (0, _) => rail + (anywhere - rail).normalize() * radius,
            (1 | 2, Some(last)) => {
                last.pos
                    + towards(uniform(rng, 0.0, 360.0)) * (last.radius + radius + pick(rng, &GAPS))
            }
            _ => anywhere,
        };
        let mut ball = numbered(n, pos).with_size(radius, mass);
        if rng.u8(..3) == 0 {
            ball.vel = towards(uniform(rng, 0.0, 360.0)) * any_scale(rng, 1e-4, 30.0);
            ball.spin = towards(uniform(rng, 0.0, 360.0)).extend(uniform(rng, -1.0, 1.0))
                * any_scale(rng, 1e-3, 70.0)
                / radius;
        }
        balls.push(ball);
        if physics.check(&balls).is_err() {
            balls.pop();
        }
    }
    balls
}

fn any_scene(seed: u64) -> (Physics, Vec<Ball>) {
    println!("seed {seed}");
    let rng = &mut Rng::with_seed(seed);
    let physics = Physics::new(any_table(rng), any_preset(rng));
    let balls = any_balls(rng, &physics);
    (physics, balls)
}

fn play_any_scene(seed: u64) {
    let (physics, balls) = any_scene(seed);
    play(&physics, &balls);
}

/// Checks only how the scene ends, since auditing every moment takes far longer than the shot.
fn rest_any_scene(seed: u64) {
    let (physics, balls) = any_scene(seed);
    let motion = physics.simulate(&balls, None).unwrap();
    assert_eq!(physics.check(&motion.remaining()), Ok(()));
}

#[test]
fn any_legal_scene_on_any_table_comes_to_rest() {
    (0..400).for_each(play_any_scene);
}

#[test]
fn so_does_one_with_the_coefficients_of_carom_at_their_limits() {
    for seed in 0..100 {
        let ((physics, balls), rng) = (any_scene(seed), &mut Rng::with_seed(seed));
        let mut preset = physics.preset().clone();
        preset.cloth.rolling_friction_rise = pick(rng, &[1e-300, 0.0015, 0.02]);
        preset.cushion.twist_friction = pick(rng, &[0.0, 0.02, 1.0]);
        preset.cushion.contact_height = pick(rng, &[0.5, 0.6, 0.7]);
        play(&Physics::new(physics.table().clone(), preset), &balls);
    }
}

#[test]
fn a_ball_chatters_over_a_joint_without_sinking_in() {
    [2625, 3535].into_iter().for_each(play_any_scene);
}

/// Trains of heavy and light balls that circle a round table, balls that lose nothing in their
/// impacts, and a light ball that heavy ones crush against a rail.
#[test]
fn the_longest_of_6000_scenes_come_to_rest() {
    for seed in [2511, 2831, 3665, 5899] {
        rest_any_scene(seed);
    }
}

#[test]
fn all_of_6000_scenes_come_to_rest() {
    (0..6000).for_each(rest_any_scene);
}
