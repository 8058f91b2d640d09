//! Balls, their names, and layouts that are refused.

use headstring_physics::*;

use crate::scenes::*;

#[test]
fn ids_ignore_letter_case_and_sort_as_a_player_would() {
    assert_eq!(BallId::from("CUE"), BallId::CUE);
    assert_eq!(BallId::from("12"), BallId::from(12));
    assert_eq!(BallId::from("012").number(), None);
    let mut ids: Vec<BallId> = serde_json::from_str(r#"["Red", 10, "2", "cue", 990]"#).unwrap();
    ids.sort();
    assert_eq!(
        serde_json::to_string(&ids).unwrap(),
        r#"["cue","2","10","990","red"]"#
    );
}

#[test]
fn separation_is_pythagoras_against_the_sum_of_the_radii() {
    let verdict = |radius| Separation::between(DVec2::ONE, 2.0, DVec2::new(4.0, -3.0), radius);
    let touching = verdict(3.0);
    assert_eq!(
        (touching.dx, touching.dy, touching.distance, touching.radii),
        (3.0, -4.0, 5.0, 5.0)
    );
    assert_eq!(
        [2.999, 3.0, 3.001].map(|radius| verdict(radius).verdict),
        [Verdict::Apart, Verdict::Touching, Verdict::Overlapping]
    );
    assert_eq!(
        Separation::within(DVec2::ZERO, 1.0, DVec2::X * 2.05, 1.0, 0.1).verdict,
        Verdict::Touching
    );
}

#[test]
fn a_faulty_ball_is_named_with_its_cause() {
    let faults = [
        (
            still(1, 0.05, 0.0),
            "ball 1 overlaps ball cue by 7.150e-3 m",
        ),
        (still("Cue", 0.5, 0.0), "ball cue is listed twice"),
        (
            still(1, 1.26, 0.0),
            "ball 1 is off the cloth: it is in the foot cushion",
        ),
        (
            still(1, 3.0, 0.0),
            "ball 1 is off the cloth: it is outside the cushions",
        ),
        (
            still(1, 0.0, 0.68),
            "ball 1 is off the cloth: it is over the side-left pocket",
        ),
        (
            still(1, f64::NAN, 0.0),
            "ball 1 has a position that is not a finite number",
        ),
        (
            still(1, 0.5, 0.0).with_motion(DVec2::X * 31.0, DVec3::ZERO),
            "ball 1 is out of range: its speed is 31.0, but must be from 0 to 30 m/s",
        ),
        (
            still(1, 0.5, 0.0).with_size(R, 0.0),
            "ball 1 is out of range: its mass is 0.0, but must be from 0.001 to 1000 kg",
        ),
    ];
    for (ball, message) in faults {
        let error = nine_foot("realistic")
            .check(&[still("cue", 0.0, 0.0), still(9, -0.5, 0.0), ball])
            .unwrap_err();
        assert_eq!((error.ball, &*error.to_string()), (2, message));
    }
}

#[test]
fn an_overlap_of_a_nanometre_is_touching() {
    let check = |overlap: f64| {
        nine_foot("realistic").check(&[still(1, 0.0, 0.0), still(2, 2.0 * R - overlap, 0.0)])
    };
    assert!(check(1e-9).is_ok() && check(2e-9).is_err());
}

#[test]
fn a_table_holds_a_thousand_balls() {
    let (physics, row) = (walled(100.0, 1.0, "classic"), |n| {
        numbered(n, DVec2::X * (0.06 * n as f64 - 30.0))
    });
    let balls: Vec<Ball> = (0..1001).map(row).collect();
    assert_eq!(physics.check(&balls[..1000]), Ok(()));
    assert_eq!(
        physics.check(&balls).unwrap_err().fault,
        LayoutFault::TooMany
    );
}

#[test]
fn a_preset_out_of_range_is_refused_by_its_key() {
    let mut preset = Preset::default();
    preset.cloth.rolling_friction = 0.0;
    assert_eq!(preset.check().unwrap_err().name, "cloth.rolling_friction");
    let physics = Physics::new(nine_foot("classic").table().clone(), preset);
    assert!(matches!(
        physics.simulate(&[], None),
        Err(SimError::Preset(_))
    ));
}
