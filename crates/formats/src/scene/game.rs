//! A scene's `[game]`: what the referee must know to judge one shot.

use std::path::Path;

use headstring_physics::{Ball, BallId, Table, TableSpec};
use headstring_rules::{Call, Group, HouseRules, InHand, Position, Stage};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Layout, layout::find_ball};
use crate::{
    Catalog,
    catalog::Data,
    names,
    read::{At, Problem, from_tree},
    standard_game,
};

/// The state of a game as its shooter sees it. [`Scene::position`](super::Scene::position) unfolds it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SceneGame {
    /// The game's name, such as `8-ball`.
    pub rules: String,
    /// The switches that it is played with.
    pub house_rules: HouseRules,
    /// What the shooter announces.
    pub call: Call,
    is_break: bool,
    group: Option<Group>,
    fouls: u32,
    score: i32,
    in_hand: Option<InHand>,
}

impl SceneGame {
    /// The game at a position, from the side of the player who is to shoot.
    pub fn new(
        rules: impl Into<String>,
        house_rules: HouseRules,
        position: &Position,
        call: Call,
    ) -> Self {
        let shooter = position.standing();
        Self {
            rules: rules.into(),
            house_rules,
            call,
            is_break: position.stage == Stage::Break,
            group: shooter.group,
            fouls: shooter.fouls,
            score: shooter.score,
            in_hand: position.in_hand,
        }
    }

    pub(super) fn position(&self, balls: Vec<Ball>) -> Position {
        let rules = standard_game(&self.rules, self.house_rules.clone());
        let mut position = Position::new(balls, rules.map_or(2, |rules| rules.players()));
        position.stage = if self.is_break {
            Stage::Break
        } else {
            Stage::Play
        };
        position.may_push_out = self.call == Call::PushOut;
        position.in_hand = self.in_hand;
        position.players[0].fouls = self.fouls;
        position.players[0].score = self.score;
        if let Some(group) = self.group {
            position.set_group(0, group);
        }
        position
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct GameEntry {
    rules: String,
    preset: Option<Value>,
    #[serde(default)]
    stage: StageEntry,
    #[serde(skip_serializing_if = "Option::is_none")]
    group: Option<Group>,
    // Narrower than a position's, so that no ruling can overflow them.
    #[serde(default)]
    fouls: u8,
    #[serde(default)]
    score: i16,
    #[serde(skip_serializing_if = "Option::is_none")]
    in_hand: Option<InHand>,
    #[serde(skip_serializing_if = "Option::is_none")]
    call: Option<Value>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StageEntry {
    #[default]
    Play,
    Break,
    PushOut,
}

#[derive(Serialize, Deserialize)]
struct CallEntry {
    ball: String,
    pocket: String,
}

impl GameEntry {
    pub(super) fn of(game: &SceneGame, table: &TableSpec) -> Self {
        let called = |ball: &BallId, pocket: usize| {
            let pocket = Table::new(table.clone())
                .ok()?
                .pockets()
                .get(pocket)?
                .name
                .to_string();
            serde_json::to_value(CallEntry {
                ball: ball.to_string(),
                pocket,
            })
            .ok()
        };
        Self {
            rules: game.rules.clone(),
            preset: Some(game.house_rules.to_tree()),
            stage: match (&game.call, game.is_break) {
                (_, true) => StageEntry::Break,
                (Call::PushOut, _) => StageEntry::PushOut,
                _ => StageEntry::Play,
            },
            group: game.group,
            fouls: game.fouls.try_into().unwrap_or(u8::MAX),
            score: game.score.clamp(i16::MIN.into(), i16::MAX.into()) as i16,
            in_hand: game.in_hand,
            call: match &game.call {
                Call::Ball { ball, pocket } => called(ball, *pocket),
                Call::Safety => Some("safety".into()),
                _ => None,
            },
        }
    }

    /// In a `modded` scene, a game that the catalog lacks is taken to be a mod's.
    pub(super) fn resolve(
        self,
        layout: &Layout,
        modded: bool,
        folder: &Path,
        catalog: &Catalog,
    ) -> Result<SceneGame, Problem> {
        let rules = match catalog.games.named(&self.rules) {
            Err(_) if modded => None,
            known => known.at("rules")?.name,
        };
        let house_rules =
            HouseRules::resolve(self.preset.as_ref(), folder, catalog).at("preset")?;
        let call = self
            .call
            .map(|call| read_call(&call, layout))
            .transpose()
            .at("call")?;
        let game = SceneGame {
            rules: rules.unwrap_or(self.rules),
            house_rules: house_rules.value,
            call: match self.stage {
                StageEntry::PushOut => Call::PushOut,
                _ => call.unwrap_or_default(),
            },
            is_break: self.stage == StageEntry::Break,
            group: self.group,
            fouls: self.fouls.into(),
            score: self.score.into(),
            in_hand: self.in_hand,
        };
        if game.call == Call::PushOut
            && let Ok(referee) = standard_game(&game.rules, game.house_rules.clone())
            && !referee.calls(&game.position(layout.balls.clone())).push_out
        {
            return Err(format!("there is no push out in {}", game.rules)).at("stage");
        }
        Ok(game)
    }
}

fn read_call(call: &Value, layout: &Layout) -> Result<Call, Problem> {
    if let Value::String(word) = call {
        let found = names::find("call", word, ["safety"].into_iter());
        let how =
            |error| format!(r#"{error} (call a ball as {{ ball = "8", pocket = "foot-left" }})"#);
        return Ok(found.map(|_| Call::Safety).map_err(how)?);
    }
    let call: CallEntry = from_tree(call)?;
    let ball = BallId::from(call.ball.trim());
    // To call a numbered ball that is already down is foolish, but no misspelling.
    if ball.number().is_none() {
        find_ball(&call.ball, &layout.balls).at("ball")?;
    }
    let pockets = layout
        .physics
        .table()
        .pockets()
        .iter()
        .map(|pocket| &*pocket.name);
    let pocket = names::find("pocket", &call.pocket, pockets).at("pocket")?;
    Ok(Call::Ball { ball, pocket })
}
