//! Reading and storing the record of a shot.

use std::f64::consts::{PI, TAU};

use headstring_physics::*;
use serde_json::{Value, json};

use crate::{assert_near, audit::*, scenes::*};

fn a_break() -> Motion {
    nine_foot("realistic")
        .simulate(&break_shot(&mut fastrand::Rng::with_seed(3)), None)
        .unwrap()
}

/// Goes out along +X, curving left, and comes back.
fn boomerang() -> Motion {
    let cue = still("cue", 0.0, 0.0).with_motion(DVec2::X, DVec3::new(-20.0, -120.0, 30.0));
    play(&walled(40.0, 20.0, "realistic"), &[cue])
}

#[test]
fn after_rolling_one_circumference_a_ball_is_the_same_way_up() {
    let motion = play(
        &nine_foot("realistic"),
        &[moving((0.0, 0.0), DVec2::X * 0.3, 1.0, 0.0)],
    );
    let braking = 0.01 * 9.81;
    let top_after = |distance: f64| {
        let t = (0.3 - (0.09 - 2.0 * braking * distance).sqrt()) / braking;
        assert_near(motion.state_at(0, t).unwrap().pos.x, distance, 1e-12);
        (
            motion.turn(0, 0.0, t) * DVec3::Z,
            motion.turn(0, 0.0, t) * DVec3::X,
        )
    };
    assert!(top_after(0.5 * PI * R).0.abs_diff_eq(DVec3::X, 1e-9));
    assert!(top_after(PI * R).0.abs_diff_eq(DVec3::NEG_Z, 1e-9));
    let (top, front) = top_after(TAU * R);
    assert!(top.abs_diff_eq(DVec3::Z, 1e-9) && front.abs_diff_eq(DVec3::X, 1e-9));
}

#[test]
fn a_turn_is_the_sum_of_the_spin_frame_by_frame() {
    let (motion, dt) = (boomerang(), 1e-5);
    let mut spot = DVec3::Z;
    for step in 0..100_000 {
        let spin = motion
            .state_at(0, (f64::from(step) + 0.5) * dt)
            .unwrap()
            .spin;
        spot += spin.cross(spot + spin.cross(spot) * (0.5 * dt)) * dt;
    }
    assert!((motion.turn(0, 0.0, 1.0) * DVec3::Z).abs_diff_eq(spot, 1e-4));
    assert!(
        (motion.turn(0, 0.3, 1.0) * motion.turn(0, 0.0, 0.3) * DVec3::Z).abs_diff_eq(spot, 1e-4)
    );
    assert!((motion.turn(0, 1.0, 0.0) * spot).abs_diff_eq(DVec3::Z, 1e-4));
}

#[test]
fn a_ball_stops_only_when_its_english_has_died() {
    let cue = still("cue", 0.0, 0.0).with_motion(DVec2::X * 0.05, DVec3::Z * 49.0);
    let motion = play(&nine_foot("realistic"), &[cue]);
    assert_near(motion.duration(), 5.0, 1e-12);
    let spinning = motion.state_at(0, 2.5).unwrap();
    assert_eq!(
        (spinning.pos, spinning.vel),
        (motion.end(0).pos, DVec2::ZERO)
    );
    assert_near(spinning.spin.z, 24.5, 1e-9);
}

#[test]
fn the_path_and_the_range_follow_a_curve() {
    let motion = boomerang();
    let path = motion.path(0, 0.0, f64::INFINITY);
    assert_eq!(
        (path[0], *path.last().unwrap()),
        (DVec2::ZERO, motion.end(0).pos)
    );
    let mut farthest: f64 = 0.0;
    for pos in (0..1000).map(|step| motion.state_at(0, f64::from(step) * 1e-3).unwrap().pos) {
        let distance = |piece: &[DVec2]| {
            let along = piece[1] - piece[0];
            pos.distance(
                piece[0]
                    + along
                        * ((pos - piece[0]).dot(along) / along.length_squared()).clamp(0.0, 1.0),
            )
        };
        assert!(path.windows(2).any(|piece| distance(piece) < 1.1e-4));
        farthest = farthest.max(pos.x);
    }
    let (least, greatest) = motion.x_range(0, 0.0, f64::INFINITY);
    assert_eq!(least, motion.end(0).pos.x);
    assert_near(greatest, farthest + 5e-7, 5e-7);
    assert_eq!(
        motion.x_range(0, 0.0, 0.1),
        (0.0, motion.state_at(0, 0.1).unwrap().pos.x)
    );
}

#[test]
fn a_pocketed_ball_has_no_state_and_its_path_ends_at_the_hole() {
    let motion = play(
        &nine_foot("realistic"),
        &[moving((0.0, 0.0), DVec2::Y, 1.0, 0.0), still(1, 0.5, 0.0)],
    );
    assert!(motion.state_at(0, 0.99 * motion.duration()).is_some());
    assert_eq!(motion.state_at(0, motion.duration()), None);
    assert_eq!(motion.path(0, 0.0, 9.0), [DVec2::ZERO, motion.end(0).pos]);
    assert_eq!(motion.path(1, 0.0, 9.0), [DVec2::new(0.5, 0.0)]);
    assert_eq!(motion.remaining(), [still(1, 0.5, 0.0)]);
    assert!(
        motion.suits(nine_foot("classic").table())
            && !motion.suits(walled(2.0, 1.0, "classic").table())
    );
}

#[test]
fn a_rack_s_impact_is_logged_pair_by_pair_at_one_time() {
    let motion = a_break();
    let impact: Vec<(usize, &Event)> = motion
        .events()
        .iter()
        .enumerate()
        .filter(|(_, event)| event.t == motion.events()[1].t)
        .collect();
    assert!(impact.len() >= 15);
    assert_eq!(
        impact[0]
            .1
            .balls()
            .iter()
            .map(|(ball, _)| *ball)
            .collect::<Vec<_>>(),
        [0, 1]
    );
    for (index, event) in impact {
        for &(ball, state) in event.balls() {
            assert_eq!(motion.state_at(ball, event.t), Some(state));
            assert_eq!(motion.state_before(index, ball).is_at_rest(), ball != 0);
        }
    }
}

#[test]
fn a_motion_comes_back_from_json_bit_for_bit() {
    let motion = a_break();
    assert_eq!(
        serde_json::from_str::<Motion>(&serde_json::to_string(&motion).unwrap()).unwrap(),
        motion
    );
}

fn first_format() -> Value {
    json!({
        "cloth": { "sliding_friction": 0.3, "rolling_friction": 0.1, "spin_down": 5.0 },
        "balls": [{ "id": "cue", "pos": [0.0, 0.0], "radius": 0.05, "mass": 0.2 }],
        "events": [
            [0.0, { "strike": { "miscue": false } }, [[0, [0.0, 0.0], [0.981, 0.0], [0.0, 19.62, 0.0]]]],
            [1.0, "stop", [[0, [0.4905, 0.0], [0.0, 0.0], [0.0, 0.0, 0.0]]]],
        ],
    })
}

#[test]
fn a_stored_motion_moves_on_its_own_cloth() {
    let motion: Motion = serde_json::from_value(first_format()).unwrap();
    assert_near(motion.state_at(0, 0.5).unwrap().pos.x, 0.75 * 0.4905, 1e-12);
}

/// The first release split two balls unevenly, and a shot stored then must still show that.
#[test]
fn a_stored_motion_replays_as_it_was_played_though_the_simulator_has_changed() {
    let stored: Motion =
        serde_json::from_str(include_str!("../samples/uneven-split.json")).unwrap();
    for (index, event) in stored.events().iter().enumerate() {
        for &(ball, state) in event.balls() {
            let arriving = stored.state_before(index, ball);
            assert!(arriving.pos.abs_diff_eq(state.pos, 1e-12), "event {index}");
        }
    }
    let today = walled(40.0, 20.0, "realistic").simulate(stored.balls(), None);
    assert_near(today.unwrap().end(0).pos.y, 0.0, 1e-12);
    assert_near(stored.end(0).pos.y, -0.004133, 1e-6);
}

#[test]
fn a_damaged_motion_is_refused() {
    let damage = [
        ("/cloth/rolling_friction", json!(0)),
        ("/balls/0/radius", json!(0)),
        ("/balls", json!([])),
        ("/events/0/0", json!(2)),
        ("/events/0/0", json!(-1)),
        ("/events/0/1", json!("ball")),
        ("/events/0/1", json!({ "pocket": { "pocket": 0 } })),
        ("/events/0/2", json!([])),
        ("/events/1/2/0/0", json!(1)),
        ("/events/1/2/0/2/0", json!(1e300)),
    ];
    for (place, value) in damage {
        let mut stored = first_format();
        *stored.pointer_mut(place).unwrap() = value;
        let message = serde_json::from_value::<Motion>(stored)
            .unwrap_err()
            .to_string();
        assert!(
            message.starts_with("a shot's motion is damaged"),
            "{place}: {message}"
        );
    }
}
