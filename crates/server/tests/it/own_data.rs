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
