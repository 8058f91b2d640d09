//! Reading a position, whichever release stored it.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Map, Value};

use super::{LagResult, Position, Stage, Standing};
use crate::group::Group;

/// Up to saves of version 4, a position had a field for each game's needs.
#[derive(Deserialize)]
struct StoredPosition {
    #[serde(flatten, with = "Position")]
    position: Position,
    /// Every such position has this, and no later one does.
    may_push_out: Option<bool>,
}

#[derive(Deserialize)]
struct StoredStanding {
    #[serde(default)]
    group: Option<Group>,
    fouls: u32,
    score: i32,
    #[serde(default)]
    state: Value,
    #[serde(default)]
    has_left: bool,
    colour: Option<Group>,
    /// Up to version 4, the games' own keys stood beside the score.
    #[serde(flatten)]
    old_state: Map<String, Value>,
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredPosition::deserialize(deserializer)?;
        let mut position = stored.position;
        if let Some(may_push_out) = stored.may_push_out {
            migrate(&mut position, may_push_out);
        }
        Ok(position)
    }
}

fn migrate(position: &mut Position, may_push_out: bool) {
    let mut visit = position.visit.as_object().cloned().unwrap_or_default();
    if may_push_out {
        visit.insert("may_push_out".into(), true.into());
    }
    if let Some(run) = visit.shift_remove("run") {
        position.run = u32::deserialize(run).unwrap_or_default();
    }
    position.set_visit(&visit);
    if position.stage == Stage::Lag {
        for standing in &mut position.players {
            LagResult::take_from_score(standing);
        }
    }
}

impl<'de> Deserialize<'de> for Standing {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredStanding::deserialize(deserializer)?;
        Ok(Self {
            group: stored.group.or(stored.colour),
            fouls: stored.fouls,
            score: stored.score,
            has_left: stored.has_left,
            state: if stored.old_state.is_empty() {
                stored.state
            } else {
                stored.old_state.into()
            },
        })
    }
}
