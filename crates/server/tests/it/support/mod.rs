mod client;
mod host;
mod pair;
mod player;
#[cfg(target_os = "linux")]
mod postgres;

pub use client::Client;
pub use host::{Host, Program, get, standard};
pub use pair::Pair;
pub use player::Player;
#[cfg(target_os = "linux")]
pub use postgres::Postgres;
pub use serde_json::{Value, json};

/// One object with the fields of both. Those of `more` stand.
pub fn with(mut message: Value, more: Value) -> Value {
    let fields = message.as_object_mut().unwrap();
    fields.extend(more.as_object().unwrap().clone());
    message
}

pub fn create(more: Value) -> Value {
    let usual =
        json!({"type": "create", "protocol": 1, "game": "9-ball", "name": "Ann", "seed": 1});
    with(usual, more)
}

pub fn join(code: &Value, more: Value) -> Value {
    let usual = json!({"type": "join", "protocol": 1, "match": code, "name": "Bo"});
    with(usual, more)
}

/// A guest whose name and secret are made of one letter.
pub fn player(letter: &str) -> Value {
    json!({"name": letter, "player": letter.repeat(32)})
}

pub fn seek(more: Value) -> Value {
    with(
        json!({"type": "seek", "protocol": 1, "game": "9-ball"}),
        more,
    )
}

/// A move that answers this state.
pub fn answer(state: &Value, play: Value) -> Value {
    with(json!({"type": "move", "number": state["number"]}), play)
}

/// Straight down the table, which from the head string is a break.
pub fn smash() -> Value {
    json!({"shot": {"aim_deg": 0.0, "cue_speed": 7.0}})
}

/// It reaches no ball, so it is a foul.
pub fn nudge() -> Value {
    json!({"shot": {"aim_deg": 90.0, "cue_speed": 0.01}})
}

#[track_caller]
pub fn assert_says(text: impl ToString, words: &str) {
    let text = text.to_string();
    assert!(text.contains(words), "{text:?} lacks {words:?}");
}
