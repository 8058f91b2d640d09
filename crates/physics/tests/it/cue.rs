//! What a stroke does to the ball.

use headstring_physics::*;
use proptest::prelude::*;

use crate::{assert_near, audit::*, scenes::*, seeded};

fn struck(name: &str, stroke: Stroke) -> Motion {
    walled(40.0, 20.0, name)
        .simulate(&[still("cue", 0.0, 0.0)], Some((0, stroke)))
        .unwrap()
}

/// Alciatore, TP A.30 and TP B.8.
#[test]
fn a_centre_hit_leaves_about_a_third_faster_than_the_stick() {
    let state = after(&struck("realistic", Stroke::new(0.0, 2.0)), 0, &["Strike"]);
    assert_near(state.vel.x / 2.0, 1.305, 0.055);
    assert_eq!(state.spin, DVec3::ZERO);
}

#[test]
fn a_hit_two_fifths_of_a_radius_high_rolls_at_once() {
    let motion = struck("realistic", Stroke::new(1.0, 0.5).with_tip(0.0, 0.4));
    let kinds: Vec<_> = motion.events().iter().map(|event| event.kind).collect();
    assert_eq!(
        kinds,
        [EventKind::Strike { miscue: false }, EventKind::Stop]
    );
}

/// Alciatore, "Squirt, Part II".
#[test]
fn right_english_squirts_the_ball_left_but_not_in_classic() {
    let stroke = Stroke::new(0.0, 1.0).with_tip(0.44, 0.0);
    let state = after(&struck("realistic", stroke), 0, &["Strike"]);
    assert_near(degrees(state.vel), 2.15, 0.45);
    assert_near(state.spin.z * R / state.vel.length(), 2.5 * 0.44, 1e-12);
    assert_near(struck("classic", stroke).end(0).pos.y, 0.0, 1e-12);
}

/// Coriolis's rule: the ball ends up going parallel to the line from where it rested to where the
/// cue's axis meets the cloth.
#[test]
fn a_raised_cue_swerves_the_ball_towards_the_side_struck() {
    let stroke = Stroke::new(0.0, 1.5)
        .with_tip(0.4, -0.1)
        .with_elevation(20_f64.to_radians());
    let (tip, forward) = stroke.cue_line(&still("cue", 0.0, 0.0));
    let on_cloth = (tip - forward * (tip.z / forward.z)).truncate();
    let motion = struck("classic", stroke);
    assert_near(degrees(after(&motion, 0, &["Strike"]).vel), 0.0, 1e-9);
    assert_near(
        degrees(after(&motion, 0, &["Roll"]).vel),
        degrees(on_cloth),
        1e-9,
    );
    assert!(degrees(on_cloth) < -5.0);
}

#[test]
fn a_masse_curves_round_a_blocking_ball() {
    let balls = [
        still("cue", -0.5, 0.0),
        still(8, -0.15, 0.0),
        still(1, 0.35, 0.0),
    ];
    let hit = |stroke| {
        let motion = nine_foot("realistic")
            .simulate(&balls, Some((0, stroke)))
            .unwrap();
        let first = motion
            .events()
            .iter()
            .find(|event| event.kind == EventKind::Ball || is_rail(&event.kind));
        first
            .filter(|event| event.kind == EventKind::Ball)
            .map(|event| event.balls()[1].0)
    };
    let level = Stroke::new(19_f64.to_radians(), 3.0).with_tip(0.45, 0.0);
    assert_eq!(hit(Stroke::new(0.0, 3.0)), Some(1));
    assert_eq!(hit(level), None);
    assert_eq!(hit(level.with_elevation(55_f64.to_radians())), Some(2));
}

#[test]
fn beyond_the_limit_the_tip_slides_off_and_the_ball_goes_weakly_away_from_it() {
    let strike = |side| struck("realistic", Stroke::new(0.0, 2.0).with_tip(side, 0.0)).events()[0];
    let (held, slid) = (strike(0.52), strike(0.6));
    assert_eq!(held.kind, EventKind::Strike { miscue: false });
    assert_eq!(slid.kind, EventKind::Strike { miscue: true });
    let (held, slid) = (held.balls()[0].1, slid.balls()[0].1);
    assert!(degrees(slid.vel) > 20.0);
    assert!(slid.vel.length() < 0.75 * held.vel.length() && slid.spin.z < 0.25 * held.spin.z);
}

#[test]
fn a_stroke_that_cannot_be_played_is_named() {
    let refusal = |ball, stroke| {
        nine_foot("realistic")
            .simulate(&[still("cue", 0.0, 0.0)], Some((ball, stroke)))
            .unwrap_err()
            .to_string()
    };
    let stroke = Stroke::new(0.0, 1.0);
    assert_eq!(
        refusal(0, Stroke::new(0.0, 31.0)),
        "the stroke's speed is 31.0, but must be from 0 to 30 m/s"
    );
    assert!(refusal(0, Stroke::new(f64::NAN, 1.0)).contains("aim is NaN"));
    assert!(refusal(0, stroke.with_tip(0.8, 0.8)).contains("tip offset"));
    assert!(refusal(0, stroke.with_elevation(-0.1)).contains("elevation"));
    assert!(refusal(1, stroke).contains("no ball at index 1"));
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn a_storable_stroke_survives_a_trip_through_degrees(aim in -7.0..7.0, elevation in 0.0..1.5) {
        let stroke = Stroke::new(aim, 1.0).with_elevation(elevation).storable();
        for (angle, given) in [(stroke.aim, aim), (stroke.elevation, elevation)] {
            prop_assert_eq!(Stroke::from_degrees(Stroke::to_degrees(angle)), angle);
            prop_assert!((angle - given).abs() < 1e-15);
        }
    }
}
