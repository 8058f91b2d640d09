//! A scene's `[game]` as it stands in a file: what the referee must know to judge one shot.

use std::path::Path;

use headstring_physics::{Area, BallId, Table, TableSpec};
use headstring_rules::{Call, Group, HouseRules, InHand, Position, Stage};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    Layout, SceneGame,
    layout::{ball_id, find_ball},
    opponents::{self, StandingEntry},
};
use crate::{
    Catalog,
    catalog::Data,
    names,
    read::{At, Problem, from_tree},
    standard_game,
};

#[derive(Serialize, Deserialize)]
pub(super) struct GameEntry {
    rules: String,
    preset: Option<Value>,
    #[serde(default)]
    stage: StageEntry,
    #[serde(skip_serializing_if = "Option::is_none")]
    group: Option<Group>,
    // As narrow as in a `StandingEntry`.
    #[serde(default)]
    fouls: u8,
    #[serde(default)]
    score: i16,
    #[serde(skip_serializing_if = "Option::is_none")]
    in_hand: Option<InHand>,
    #[serde(skip_serializing_if = "Option::is_none")]
    in_hand_area: Option<Area>,
    /// Whether the scene's table is one that the game has brought for this rack.
    #[serde(default, skip_serializing_if = "is_default")]
    own_table: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    call: Option<Value>,
    #[serde(default, skip_serializing_if = "is_default")]
    may_push_out: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    down: Vec<String>,
    /// In their order of play after the shooter.
    #[serde(skip_serializing_if = "Option::is_none")]
    opponents: Option<Vec<StandingEntry>>,
    #[serde(default, skip_serializing_if = "is_default")]
    shooter: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    breaker: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    idle_turns: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    extra: Value,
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
        let position = &game.position;
        let mut players: Vec<_> = position.players.iter().map(StandingEntry::of).collect();
        players.rotate_left(position.shooter);
        let shooter = players.remove(0);
        let usual = opponents::usual(shooter, &game.rules);
        Self {
            rules: game.rules.clone(),
            preset: Some(game.house_rules.to_tree()),
            stage: match (&game.call, position.stage == Stage::Break) {
                (_, true) => StageEntry::Break,
                (Call::PushOut, _) => StageEntry::PushOut,
                _ => StageEntry::Play,
            },
            group: shooter.group,
            fouls: shooter.fouls,
            score: shooter.score,
            in_hand: position.in_hand,
            in_hand_area: position.in_hand_area.clone(),
            own_table: position.own_table().is_some(),
            call: match &game.call {
                Call::Ball { ball, pocket } => called(ball, *pocket),
                Call::Safety => Some("safety".into()),
                _ => None,
            },
            may_push_out: position.may_push_out && game.call != Call::PushOut,
            down: position.down.iter().map(BallId::to_string).collect(),
            opponents: (players != usual).then_some(players),
            shooter: position.shooter,
            breaker: position.breaker,
            idle_turns: position.idle_turns,
            extra: position.extra.clone(),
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
            .as_ref()
            .map(|call| read_call(call, layout))
            .transpose()
            .at("call")?;
        let game = SceneGame {
            position: self.position(layout.physics.table())?.into(),
            rules: rules.unwrap_or(self.rules),
            house_rules: house_rules.value,
            call: match self.stage {
                StageEntry::PushOut => Call::PushOut,
                _ => call.unwrap_or_default(),
            },
        };
        if game.call == Call::PushOut
            && let Ok(referee) = standard_game(&game.rules, game.house_rules.clone())
            && !referee.calls(&game.position(layout.balls.clone())).push_out
        {
            return Err(format!("there is no push out in {}", game.rules)).at("stage");
        }
        Ok(game)
    }

    fn position(&self, table: &Table) -> Result<Position, Problem> {
        let (group, fouls, score) = (self.group, self.fouls, self.score);
        let shooter = StandingEntry {
            group,
            fouls,
            score,
        };
        let mut position = Position::new(Vec::new(), 1);
        position.players = opponents::with_shooter(shooter, self.opponents.as_deref(), &self.rules)
            .at("opponents")?;
        let last = position.players.len() - 1;
        let player = |number| match number <= last {
            true => Ok(number),
            false => Err(format!("the players are numbered 0 to {last}")),
        };
        position.shooter = player(self.shooter).at("shooter")?;
        position.breaker = player(self.breaker).at("breaker")?;
        position.players.rotate_right(position.shooter);
        let down = self.down.iter().enumerate();
        let down = down.map(|(index, id)| ball_id(id).at(index));
        position.down = down.collect::<Result<_, _>>().at("down")?;
        if self.stage == StageEntry::Break {
            position.stage = Stage::Break;
        }
        position.may_push_out = self.may_push_out || self.stage == StageEntry::PushOut;
        position.in_hand_area = self.in_hand_area.clone();
        let in_area = self.in_hand_area.as_ref().map(|_| InHand::Anywhere);
        position.in_hand = self.in_hand.or(in_area);
        position.idle_turns = self.idle_turns;
        position.extra = self.extra.clone();
        Ok(match self.own_table {
            true => position.on_table(table),
            false => position,
        })
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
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
    // A numbered ball may be called even if it is down. Any other absent name is a misspelling.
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
