//! The coefficients that `carom` needs, against their closed forms.

use fastrand::Rng;
use headstring_physics::*;

use crate::{assert_near, audit::*, scenes::*};

const G: f64 = 9.81;

fn carom_table() -> Table {
    let mut tables = headstring_assets::TABLES.iter();
    let (_, text) = tables.find(|(name, _)| *name == "carom").unwrap();
    Table::new(toml::from_str(text).unwrap()).unwrap()
}

fn roll(length: f64, regions: impl IntoIterator<Item = Region>, speed: f64) -> Motion {
    let spec = TableSpec::new(length, 2.0).with_pockets(Pockets::None);
    let ball = moving([-0.49 * length, 0.0], DVec2::X * speed, 1.0, 0.0);
    let physics = on(spec.with_regions(regions), "carom");
    physics.simulate(&[ball], None).unwrap()
}

/// Holds a roll to the solution of `dv/dt = -g (friction + rise v)`.
#[track_caller]
fn assert_rolls_out(motion: &Motion, friction: f64) {
    let (start, rise) = (
        &motion.balls()[0],
        preset("carom").cloth.rolling_friction_rise,
    );
    let time = libm::log1p(rise * start.vel.x / friction) / (rise * G);
    let distance = (start.vel.x / G - friction * time) / rise;
    assert_near(motion.duration(), time, 0.001 * time);
    assert_near(
        motion.end(0).pos.x - start.pos.x,
        distance,
        0.007 * distance,
    );
}

#[test]
fn a_roll_dies_along_an_exponential() {
    for speed in [0.01, 0.1, 0.3, 1.0, 3.0] {
        let friction = preset("carom").cloth.rolling_friction;
        assert_rolls_out(&roll(100.0, [], speed), friction);
    }
}

#[test]
fn a_region_changes_the_friction_and_keeps_its_rise() {
    let slow = Region::everywhere("slow").with_friction(0.2, 0.008);
    assert_rolls_out(&roll(100.0, [slow], 2.0), 0.008);
}

#[test]
fn a_slope_adds_to_the_friction() {
    for slope in [0.002, -0.005] {
        let tilt = Region::everywhere("tilt").with_slope(DVec2::X * slope);
        let friction = preset("carom").cloth.rolling_friction - slope * 5.0 / 7.0;
        assert_rolls_out(&roll(100.0, [tilt], 1.0), friction);
    }
}

#[test]
fn a_ball_rolls_downhill_towards_the_speed_at_which_friction_holds_it() {
    let (cloth, slope) = (preset("carom").cloth, 0.007);
    let tilt = Region::everywhere("tilt").with_slope(DVec2::X * slope);
    let terminal = (slope * 5.0 / 7.0 - cloth.rolling_friction) / cloth.rolling_friction_rise;
    for speed in [0.1, terminal, 1.5] {
        let left = libm::exp(-cloth.rolling_friction_rise * G * 50.0);
        let state = roll(100.0, [tilt.clone()], speed).state_at(0, 50.0);
        assert_near(
            state.unwrap().vel.x,
            terminal + (speed - terminal) * left,
            0.001,
        );
    }
}

/// A ball that meets a cushion squarely at 1 m/s, with no friction but `twist_friction`.
fn spin_after(twist_friction: f64, spin: DVec3) -> DVec3 {
    let mut preset = preset("classic");
    preset.cushion.friction = 0.0;
    preset.cushion.twist_friction = twist_friction;
    preset.cushion.contact_height = 0.5;
    let ball = still("cue", 0.0, 0.0).with_motion(DVec2::X, spin);
    StandardRails.rebound(&preset, &ball, DVec2::NEG_X).1
}

#[test]
fn a_cushion_brakes_only_the_twist_and_never_reverses_it() {
    // The torque is `twist_friction` R times the push of 1.75 m/s, on an inertia of 2/5 R².
    let lost = 0.02 * R * 1.75 / (0.4 * R * R);
    for (twist, left) in [(20.0, 20.0 - lost), (-20.0, lost - 20.0), (0.5 * lost, 0.0)] {
        let spin = spin_after(0.02, DVec3::new(twist, 7.0, -9.0));
        assert_near(spin.distance(DVec3::new(left, 7.0, -9.0)), 0.0, 1e-12);
    }
}

#[test]
fn a_nose_that_grips_turns_a_stunned_ball_about_the_point_of_contact() {
    for height in [0.5, 0.6, 0.635, 0.7] {
        let mut preset = preset("classic");
        (preset.cushion.friction, preset.cushion.contact_height) = (2.0, height);
        let ball = moving([0.0, 0.0], DVec2::X, 0.0, 0.0);
        let (vel, spin) = StandardRails.rebound(&preset, &ball, DVec2::NEG_X);
        // It slips at the sine of the tilt, and an impulse of 2/7 of a slip ends it.
        let sine = 2.0 * height - 1.0;
        assert_near(vel.x, -0.75 - sine * sine * 2.0 / 7.0, 1e-12);
        assert_near(spin.y * R, -sine * 5.0 / 7.0, 1e-12);
    }
}

#[test]
fn the_preset_meets_a_ball_where_the_carom_table_has_its_nose() {
    let table = carom_table();
    let diameter = 2.0 * table.ball("cue", DVec2::ZERO).radius;
    let height = preset("carom").cushion.contact_height * diameter;
    assert_near(height, table.nose_height(), 1e-5);
}

#[test]
fn carom_shots_obey_the_laws_in_few_pieces_and_replay_from_a_file() {
    let (physics, rng) = (
        Physics::new(carom_table(), preset("carom")),
        &mut Rng::with_seed(1),
    );
    let mut bends = 0;
    for _ in 0..200 {
        let motion = play(&physics, &mid_game(rng, physics.table(), 3));
        let events = motion.events().iter();
        bends += events.filter(|event| event.kind == EventKind::Bend).count();
        let stored = serde_json::to_string(&motion).unwrap();
        assert_eq!(serde_json::from_str::<Motion>(&stored).unwrap(), motion);
    }
    assert!((200..1400).contains(&bends), "{bends}");
}

#[test]
fn each_is_refused_out_of_range() {
    let refused = |change: fn(&mut Preset)| {
        let mut preset = preset("carom");
        change(&mut preset);
        preset.check().unwrap_err().name
    };
    assert_eq!(
        refused(|it| it.cloth.rolling_friction_rise = -0.001),
        "cloth.rolling_friction_rise"
    );
    assert_eq!(
        refused(|it| it.cushion.twist_friction = f64::NAN),
        "cushion.twist_friction"
    );
    assert_eq!(
        refused(|it| it.cushion.contact_height = 0.037),
        "cushion.contact_height"
    );
}
