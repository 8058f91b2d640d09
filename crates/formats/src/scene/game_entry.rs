//! A scene's `[game]` as it stands in a file: what the referee must know to judge one shot.

use std::path::Path;

use headstring_physics::{Area, BallId, Table, TableSpec};
use headstring_rules::{Call, Group, HouseRules, InHand, LagResult, Position, Stage};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    Layout, SceneGame, call,
    game::allow_push_out,
    layout::ball_id,
    opponents::{self, StandingEntry},
    own_keys::{self, is_default},
};
use crate::{
    Catalog,
    catalog::Data,
    read::{At, Problem, from_tree},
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
    #[serde(skip_serializing)]
    opponent_score: Option<i16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pocket: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    innings: u16,
    #[serde(default, skip_serializing_if = "is_default")]
    run: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    on: OnEntry,
    /// `true`, or the ball that is nominated.
    #[serde(skip_serializing_if = "Option::is_none")]
    free_ball: Option<Value>,
    #[serde(default, skip_serializing_if = "is_default")]
    misses: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    free_shot: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    held: Vec<String>,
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
    /// The rest of the game's state for this shot.
    #[serde(default, skip_serializing_if = "is_default")]
    visit: Value,
    /// The rest of the game's state for the shooter.
    #[serde(default, skip_serializing_if = "is_default")]
    state: Value,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StageEntry {
    #[default]
    Play,
    Break,
    PushOut,
    Lag,
}

/// What is on while there are reds.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum OnEntry {
    #[default]
    Red,
    Colour,
}

impl GameEntry {
    pub(super) fn of(game: &SceneGame, table: &TableSpec) -> Self {
        let position = &game.position;
        let mut players: Vec<_> = position.players.iter().map(StandingEntry::of).collect();
        players.rotate_left(position.shooter);
        let shooter = players.remove(0);
        let usual = opponents::usual(&shooter, opponents::built_in_players(&game.rules));
        let mut visit = position.visit.clone();
        Self {
            rules: game.rules.clone(),
            preset: Some(game.house_rules.to_tree()),
            stage: match (&game.call, position.stage) {
                (_, Stage::Break) => StageEntry::Break,
                (_, Stage::Lag) => StageEntry::Lag,
                (Call::PushOut, _) => StageEntry::PushOut,
                _ => StageEntry::Play,
            },
            group: shooter.group,
            fouls: shooter.fouls,
            score: shooter.score,
            opponent_score: None,
            pocket: shooter.pocket,
            innings: shooter.innings,
            run: position.run,
            on: if own_keys::take(&mut visit, "on_colour") {
                OnEntry::Colour
            } else {
                OnEntry::Red
            },
            free_ball: own_keys::take::<bool>(&mut visit, "free_ball").then_some(true.into()),
            misses: own_keys::take(&mut visit, "misses"),
            free_shot: own_keys::take(&mut visit, "free_shot"),
            held: own_keys::take(&mut visit, "held"),
            in_hand: position.in_hand,
            in_hand_area: position.in_hand_area.clone(),
            own_table: position.own_table().is_some(),
            call: call::write(&game.call, table),
            may_push_out: own_keys::take(&mut visit, "may_push_out") && game.call != Call::PushOut,
            down: position.down.iter().map(BallId::to_string).collect(),
            opponents: (players != usual).then_some(players),
            shooter: position.shooter,
            breaker: position.breaker,
            idle_turns: position.idle_turns,
            extra: position.extra.clone(),
            visit,
            state: shooter.state,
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
        let named = match catalog.games.named(&self.rules) {
            Err(_) if modded => None,
            known => Some(known.at("rules")?),
        };
        // The mod that the scene needs may have its own game of a built-in name, and its own options.
        let is_known = !(modded && catalog.games.is_built_in(&self.rules));
        let game = named.as_ref().filter(|_| is_known);
        let house_rules = match HouseRules::resolve(self.preset.as_ref(), folder, catalog) {
            Err(problem) if game.is_none() => from_tree(&json!(self.preset)).or(Err(problem)),
            resolved => resolved.map(|preset| preset.value),
        };
        let house_rules = house_rules.at("preset")?;
        let rules = game.map(|game| game.value.rules(&house_rules));
        let players = rules.as_ref().map(|rules| rules.players());
        let mut position = self.position(players, layout.physics.table())?;

        let mut call = Call::None;
        if let Some(free_ball) = &self.free_ball {
            let is_given = from_tree::<bool>(free_ball).ok();
            own_keys::put(&mut position.visit, "free_ball", is_given.unwrap_or(true))
                .at("visit")?;
            if is_given.is_none() {
                let ball = from_tree::<String>(free_ball).at("free_ball")?;
                call = call::nomination(&ball, layout).at("free_ball")?;
            }
        }
        if self.stage == StageEntry::PushOut {
            call = Call::PushOut;
            allow_push_out(&mut position, &call);
        }
        let calls = rules.map(|rules| {
            let mut position = position.clone();
            position.balls.clone_from(&layout.balls);
            position.in_hand = None;
            rules.calls(&position)
        });
        if let Some(written) = &self.call {
            let nominates = calls.is_none_or(|calls| !calls.ball);
            let written = call::read(written, layout, nominates).at("call")?;
            if call == Call::None {
                call = written;
            }
        }
        let rules = named.and_then(|game| game.name).unwrap_or(self.rules);
        if call == Call::PushOut && calls.is_some_and(|calls| !calls.push_out) {
            return Err(format!("there is no push out in {rules}")).at("stage");
        }
        Ok(SceneGame {
            position: position.into(),
            rules,
            house_rules,
            call,
        })
    }

    /// `players` is how many the game is for, if that is known.
    fn position(&self, players: Option<usize>, table: &Table) -> Result<Position, Problem> {
        let shooter = StandingEntry {
            group: self.group,
            fouls: self.fouls,
            score: self.score,
            pocket: self.pocket.clone(),
            innings: self.innings,
            state: self.state.clone(),
            has_left: false,
        };
        let mut position = Position::new(Vec::new(), 1);
        let usual = || opponents::usual(&shooter, players);
        let opponents = self.opponents.clone().unwrap_or_else(usual);
        position.players = opponents::with_shooter(shooter, opponents, players, table)?;
        if let Some(score) = self.opponent_score {
            let opponent = position.players.get_mut(1);
            let alone = || "this game has no opponent".to_owned();
            opponent.ok_or_else(alone).at("opponent_score")?.score = score.into();
        }
        let last = position.players.len() - 1;
        let player = |number| match number <= last {
            true => Ok(number),
            false => Err(format!("the players are numbered 0 to {last}")),
        };
        position.shooter = player(self.shooter).at("shooter")?;
        position.breaker = player(self.breaker).at("breaker")?;
        position.players.rotate_right(position.shooter);
        position.down = ball_ids(&self.down).at("down")?;
        position.run = self.run;
        position.visit = self.visit(ball_ids(&self.held).at("held")?).at("visit")?;
        position.stage = match self.stage {
            StageEntry::Break => Stage::Break,
            StageEntry::Lag if last == 1 => Stage::Lag,
            StageEntry::Lag => return Err("a lag is between two".to_owned()).at("stage"),
            StageEntry::Play | StageEntry::PushOut => Stage::Play,
        };
        if position.stage == Stage::Lag {
            position
                .players
                .iter_mut()
                .for_each(LagResult::take_from_score);
        }
        let named_area = || self.in_hand?.area(table.spec());
        position.in_hand_area = self.in_hand_area.clone().or_else(named_area);
        position.in_hand = (self.in_hand).or(self.in_hand_area.as_ref().map(|_| InHand::Anywhere));
        position.idle_turns = self.idle_turns;
        position.extra = self.extra.clone();
        if self.own_table {
            position = position.on_table(table);
        }
        Ok(position)
    }

    fn visit(&self, held: Vec<BallId>) -> Result<Value, Problem> {
        let mut visit = self.visit.clone();
        own_keys::put(&mut visit, "on_colour", self.on == OnEntry::Colour)?;
        own_keys::put(&mut visit, "misses", self.misses)?;
        own_keys::put(&mut visit, "free_shot", self.free_shot)?;
        own_keys::put(&mut visit, "held", held)?;
        own_keys::put(&mut visit, "may_push_out", self.may_push_out)?;
        Ok(visit)
    }
}

fn ball_ids(names: &[String]) -> Result<Vec<BallId>, Problem> {
    let names = names.iter().enumerate();
    names.map(|(index, id)| ball_id(id).at(index)).collect()
}
