//! Agreement with published theory and measurements.

use headstring_physics::*;

use crate::{assert_near, audit::*, scenes::*};

/// Too short a run for the cloth to change anything.
const NEAR: f64 = 1e-5;

/// The cue ball, going along +X, meets a ball whose centre is `angle` degrees to its left.
fn cut(name: &str, speed: f64, angle: f64, roll: f64, side: f64) -> Motion {
    let cue = moving((-NEAR, 0.0), DVec2::X * speed, roll, side);
    play(
        &walled(40.0, 20.0, name),
        &[cue, Ball::new(1, towards(angle) * 2.0 * R)],
    )
}

fn throw(speed: f64, angle: f64, side: f64) -> f64 {
    angle - degrees(after(&cut("realistic", speed, angle, 0.0, side), 1, &["Ball"]).vel)
}

/// Each ball's velocity just after the first impact.
fn impact(name: &str, balls: &[Ball]) -> Vec<DVec2> {
    let motion = play(&nine_foot(name), balls);
    let t = motion
        .events()
        .iter()
        .find(|event| event.kind == EventKind::Ball)
        .unwrap()
        .t;
    (0..balls.len())
        .map(|ball| motion.state_at(ball, t + 1e-4).unwrap().vel)
        .collect()
}

fn square_break(name: &str) -> Vec<DVec2> {
    impact(
        name,
        &racked(
            moving((0.635 - 2.0 * R - NEAR, 0.0), DVec2::X * 10.0, 0.0, 0.0),
            5,
            1e-6,
        ),
    )
}

#[test]
fn the_default_preset_is_the_realistic_file_and_its_cloth_is_as_measured() {
    assert_eq!(preset("realistic"), Preset::default());
    let cloth = preset("realistic").cloth;
    assert!((0.18..=0.25).contains(&cloth.sliding_friction));
    assert!((0.008..=0.013).contains(&cloth.rolling_friction));
    assert!((9.0..=10.0).contains(&cloth.spin_down));
}

/// Alciatore, TP B.5.
#[test]
fn a_sliding_ball_rolls_at_five_sevenths_of_its_speed_plus_two_of_its_spin() {
    for (roll, share) in [(0.0, 5.0 / 7.0), (-1.0, 3.0 / 7.0), (1.25, 7.5 / 7.0)] {
        let motion = play(
            &walled(80.0, 20.0, "classic"),
            &[moving((-15.0, 0.0), DVec2::X * 2.0, roll, 0.0)],
        );
        assert_near(after(&motion, 0, &["Roll"]).vel.x, 2.0 * share, 1e-12);
    }
}

#[test]
fn rolling_distance_grows_as_the_square_of_speed() {
    for speed in [0.3, 0.6, 1.2] {
        let motion = play(
            &walled(40.0, 20.0, "realistic"),
            &[moving((0.0, 0.0), DVec2::X * speed, 1.0, 0.0)],
        );
        assert_near(
            motion.end(0).pos.x,
            speed * speed / (2.0 * 0.01 * 9.81),
            1e-9,
        );
    }
}

/// Alciatore, TP A.5 and TP 3.3.
#[test]
fn the_ninety_and_thirty_degree_rules_hold_in_classic() {
    for angle in [10.0, 30.0, 60.0] {
        let motion = cut("classic", 2.0, angle, 0.0, 0.0);
        let [cue, object] = [0, 1].map(|ball| degrees(after(&motion, ball, &["Ball"]).vel));
        assert_near(object - cue, 90.0, 1e-6);
    }
    for (angle, deflection) in [(14.48, 27.63), (30.0, 33.67), (48.59, 27.27)] {
        let motion = cut("classic", 2.0, angle, 1.0, 0.0);
        assert_near(
            -degrees(after(&motion, 0, &["Ball", "Roll"]).vel),
            deflection,
            0.02,
        );
    }
}

/// Alciatore, "Throw, Part II": stun shots at slow, medium and fast speed.
#[test]
fn throw_is_as_measured() {
    let measured = [
        (0.447, 10.0, 1.6, 0.6),
        (0.447, 35.0, 6.0, 1.2),
        (0.447, 50.0, 5.3, 1.2),
        (1.341, 15.0, 2.4, 0.6),
        (1.341, 45.0, 3.9, 1.2),
        (3.129, 30.0, 3.5, 1.2),
        (3.129, 60.0, 2.0, 1.2),
    ];
    for (speed, angle, thrown, error) in measured {
        assert_near(throw(speed, angle, 0.0), thrown, error);
    }
}

/// Alciatore, TP A.26.
#[test]
fn gearing_english_cancels_throw() {
    assert_near(throw(1.5, 30.0, 0.5), 0.0, 0.02);
}

#[test]
fn english_is_passed_on_reversed_and_at_most_five_fourteenths_of_it() {
    let motion = cut("realistic", 1.0, 0.0, 0.0, 0.3);
    assert_near(
        after(&motion, 1, &["Ball"]).spin.z * R,
        -0.3 * 5.0 / 14.0,
        1e-4,
    );
}

/// Mathavan, Jackson and Parkin 2009, Table I, to 5% and 2°.
#[test]
fn rolling_cuts_are_as_filmed() {
    for (speed, angle, cue, object, deflection) in [
        (1.032, 26.36, 0.520, 0.629, 33.2),
        (1.731, 46.5, 1.275, 0.787, 27.97),
    ] {
        let motion = cut("realistic", speed, angle, 1.0, 0.0);
        let [cue_vel, object_vel] = [0, 1].map(|ball| after(&motion, ball, &["Ball", "Roll"]).vel);
        assert_near(cue_vel.length(), cue, 0.05 * cue);
        assert_near(object_vel.length(), object, 0.05 * object);
        assert_near(-degrees(cue_vel), deflection, 2.0);
    }
}

/// Mathavan, Jackson and Parkin 2009 for the speed at once, and Alciatore, HSV B.15, once rolling.
#[test]
fn a_rolling_ball_comes_off_a_cushion_as_measured_and_loses_more_when_faster() {
    let ratio = |speed: f64, kinds: &[&str]| {
        let cue = moving((20.0 - R - NEAR, 0.0), DVec2::X * speed, 1.0, 0.0);
        after(&play(&walled(40.0, 20.0, "realistic"), &[cue]), 0, kinds)
            .vel
            .length()
            / speed
    };
    for speed in [0.5, 1.0, 2.5] {
        assert_near(ratio(speed, &["Rail"]), 0.85, 0.1);
    }
    assert_near(ratio(0.7, &["Rail", "Roll"]), 0.58, 0.1);
    assert!(ratio(6.0, &["Rail"]) < ratio(1.0, &["Rail"]) - 0.05);
}

/// Alciatore, TP B.28: aimed through a sight of the far rail, a fast bank reaches the corner from
/// somewhere between two places on the near rail, both counted in sights.
#[test]
fn fast_banks_go_short_as_measured() {
    let (physics, sights) = (
        walled(40.0, 1.27, "realistic"),
        0.635 + Table::SIGHT_SETBACK,
    );
    let arrival = |origin: f64, aim: f64| {
        let line = DVec2::new((aim - origin) * 0.3175, 2.0 * sights).normalize();
        let y = GROOVE - NEAR;
        let cue = moving(
            (origin * 0.3175 + (y + sights) * line.x / line.y, y),
            line * 3.0,
            0.0,
            0.0,
        );
        after(&play(&physics, &[cue]), 0, &["Rail", "Rail"]).pos.x
    };
    for (aim, near, far) in [
        (0.5, 1.12, 1.55),
        (1.0, 2.57, 3.08),
        (2.0, 4.92, 5.75),
        (3.0, 7.59, 8.45),
    ] {
        assert!(
            arrival(near, aim) > 0.0 && arrival(far, aim) < 0.0,
            "through sight {aim}"
        );
    }
}

/// Alciatore, TP B.29. Hertz contact has no scale of speed, so the shares are the same at any.
#[test]
fn a_ball_rebounds_a_little_from_two_frozen_ones() {
    for speed in [0.3, 1.0, 8.0] {
        let cue = moving((-2.0 * R - NEAR, 0.0), DVec2::X * speed, 0.0, 0.0);
        let vel = impact(
            "classic",
            &[cue, still(1, 0.0, 0.0), still(2, 2.0 * R, 0.0)],
        );
        for (vel, share) in vel.iter().zip([-0.071, 0.076, 0.995]) {
            assert_near(vel.x / speed, share, 0.003);
        }
    }
}

/// Belk's perfectly centred break, computed with Hertz contact.
#[test]
fn an_ideal_break_spreads_as_computed() {
    let vel = square_break("classic");
    for (ball, speed) in [
        (0, 1.79),
        (1, 1.2),
        (4, 1.42),
        (8, 0.25),
        (11, 5.6),
        (13, 2.63),
    ] {
        assert_near(vel[ball].length(), speed, 0.12);
    }
    assert_near(vel.iter().sum::<DVec2>().x, 10.0, 0.01);
    assert_near(vel.iter().map(|vel| vel.length_squared()).sum(), 100.0, 0.5);
}

/// OpenBilliards' tracking of Alciatore, HSV B.43.
#[test]
fn the_cue_ball_comes_back_off_a_square_break_which_stays_symmetric() {
    let vel = square_break("realistic");
    assert_near(vel[0].x, -1.75, 0.75);
    assert_near(vel[11].y, -vel[15].y, 1e-6);
}

#[test]
fn a_third_ball_that_is_barely_touched_changes_next_to_nothing() {
    let cue = moving((-NEAR, 0.0), DVec2::X * 2.0, 0.5, -0.3);
    let object = Ball::new(1, towards(30.0) * 2.0 * R);
    let thrown = degrees(impact("realistic", &[cue.clone(), object.clone()])[1]);
    let bystander = Ball::new(2, object.pos + towards(thrown + 89.8) * 2.0 * R);
    let (alone, crowded) = (
        impact("realistic", &[cue.clone(), object.clone()]),
        impact("realistic", &[cue, object, bystander]),
    );
    assert!(crowded[2] != DVec2::ZERO);
    assert_near(alone[0].distance(crowded[0]), 0.0, 0.02);
    assert_near(alone[1].distance(crowded[1]), 0.0, 0.02);
}
