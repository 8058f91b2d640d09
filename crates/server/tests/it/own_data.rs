//! A match on equipment that its creator brings.

use headstring_formats::SavedMatch;
use headstring_server::{RulebookError, protocol::SetUp};

use crate::support::*;

fn start(more: Value) -> Result<SavedMatch, RulebookError> {
    let set_up: SetUp = serde_json::from_value(create(more)).unwrap();
    standard().start(&set_up, 1)
}

#[test]
fn the_match_has_the_creators_table_preset_and_balls() {
    let saved = start(json!({"table": "squat", "physics": "realistic", "mods": {
        "table": {"length": 2.0, "width": 1.5},
        "physics": {"ball": {"restitution": 0.5}},
        "ball_set": {"looks": {"1": {"colour": "#102030"}}},
    }}));
    let saved = saved.unwrap();
    assert_eq!(saved.table.name.as_deref(), Some("squat"));
    assert_eq!(saved.table.value.width, 1.5);
    // It does not pass for the built-in preset.
    assert_eq!(saved.physics.name.as_deref(), Some("realistic-2"));
    assert_eq!(saved.physics.value.ball.restitution, 0.5);
    assert_eq!(saved.ball_set.unwrap().look(&1.into()).colour, [16, 32, 48]);
}

#[test]
fn bad_data_and_a_missing_mod_are_refused_by_name() {
    for (mods, words) in [
        (json!({"table": {"length": 1e9, "width": 1}}), "at length"),
        (json!({"table": {"lenght": 2, "width": 1}}), "did you mean"),
        (json!({"table": "/etc/hosts"}), "expected"),
        (json!({"physics": {"cue": {"mass": 0}}}), "at cue.mass"),
        (json!({"needs": ["post"]}), "the mod \"post\""),
        (json!({"needs": ["9-ball"]}), "the server does not have"),
    ] {
        assert_says(start(json!({"mods": mods})).unwrap_err(), words);
    }
}

#[test]
fn a_shot_that_would_hold_the_server_up_is_refused_and_a_sloping_table_is_played() {
    let break_on = |regions: Value, physics: Value| {
        let mods = json!({"table": {"preset": "9ft", "regions": regions}, "physics": physics});
        let saved = start(json!({"game": "8-ball", "mods": mods})).unwrap();
        let moved = with(json!({"number": 0, "seat": 0}), smash());
        let (referee, mut play) = (standard().referee(&saved).unwrap(), saved.play.clone());
        let followed = referee.follow(&serde_json::from_value(moved).unwrap(), &mut play);
        (followed, saved, play)
    };
    let (followed, saved, play) =
        break_on(json!([{"name": "lean", "slope": [0, 0.004]}]), json!({}));
    followed.unwrap();
    let shot = play.last_shot().unwrap();
    let struck = shot.stroke.map(|stroke| (0, stroke));
    let whole = saved
        .physics()
        .unwrap()
        .simulate(&shot.before.balls, struck);
    assert_eq!(*shot.motion, whole.unwrap());

    let gusts = (-20..20).map(|place: i32| {
        let area = json!({"centre": [f64::from(place) / 20.0, 0], "radius": 0.6});
        json!({"name": format!("gust{place}"), "area": area, "pull": [place.rem_euclid(2) * 6 - 3, 1]})
    });
    let ice = json!({
        "cloth": {"sliding_friction": 0.01, "rolling_friction": 0.0005},
        "cushion": {"restitution": 1, "friction": 0},
    });
    let (followed, saved, play) = break_on(gusts.collect(), ice);
    assert_says(followed.unwrap_err(), "too many");
    assert_eq!(play, saved.play);
}
