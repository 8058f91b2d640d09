//! A scene's `[game]` as it stands in a file: what the referee must know to judge one shot.

use std::path::Path;

use headstring_physics::{Area, BallId, Table, TableSpec};
use headstring_rules::{Call, Hand, HouseRules, InHand, Position, Stage, Style};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    Layout, SceneGame, call,
    layout::ball_id,
    opponents::{self, GroupEntry, StandingEntry},
};
use crate::{
    Catalog,
    catalog::Data,
    gives_way,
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
    group: Option<GroupEntry>,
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
    in_hand: Option<Hand>,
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
    Lag,
}

/// What is on in snooker, while there are reds.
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
        let usual = opponents::usual(&shooter, &game.rules);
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
            run: position.visit.run,
            on: if position.visit.on_colour {
                OnEntry::Colour
            } else {
                OnEntry::Red
            },
            free_ball: position.visit.free_ball.then_some(true.into()),
            misses: position.visit.misses,
            free_shot: position.visit.free_shot,
            held: position.visit.held.iter().map(BallId::to_string).collect(),
            in_hand: position.in_hand.map(|limit| match limit {
                InHand::Anywhere => Hand::Anywhere,
                InHand::Kitchen => Hand::Kitchen,
            }),
            in_hand_area: position.in_hand_area.clone(),
            own_table: position.own_table().is_some(),
            call: call::write(&game.call, table),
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
        let may_be_a_mods =
            catalog.is_game_replaced(&self.rules) || (modded && gives_way(&self.rules));
        let standard = standard_game(&self.rules, house_rules.value.clone()).ok();
        let standard = standard.filter(|_| !may_be_a_mods);
        let nominates = standard
            .as_ref()
            .is_none_or(|it| it.style() == Style::Snooker);
        let call = self
            .call
            .as_ref()
            .map(|call| call::read(call, layout, nominates));
        let mut call = call.transpose().at("call")?;
        let players = standard.as_ref().map(|it| it.players());
        let mut position = self.position(players, layout.physics.table())?;
        if let Some(free_ball) = &self.free_ball {
            let is_given = from_tree::<bool>(free_ball).ok();
            position.visit.free_ball = is_given.unwrap_or(true);
            if is_given.is_none() {
                let ball = from_tree::<String>(free_ball).at("free_ball")?;
                call = Some(call::nomination(&ball, layout).at("free_ball")?);
            }
        }
        let game = SceneGame {
            position: position.into(),
            rules: rules.unwrap_or(self.rules),
            house_rules: house_rules.value,
            call: match self.stage {
                StageEntry::PushOut => Call::PushOut,
                _ => call.unwrap_or_default(),
            },
        };
        if game.call == Call::PushOut
            && let Some(referee) = standard
            && !referee.calls(&game.position(layout.balls.clone())).push_out
        {
            return Err(format!("there is no push out in {}", game.rules)).at("stage");
        }
        Ok(game)
    }

    /// `players` is how many the game is for, if that is known.
    fn position(&self, players: Option<usize>, table: &Table) -> Result<Position, Problem> {
        let shooter = StandingEntry {
            group: self.group,
            fouls: self.fouls,
            score: self.score,
            pocket: self.pocket.clone(),
            innings: self.innings,
        };
        let mut position = Position::new(Vec::new(), 1);
        let usual = || opponents::usual(&shooter, &self.rules);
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
        let visit = &mut position.visit;
        visit.held = ball_ids(&self.held).at("held")?;
        (visit.run, visit.misses) = (self.run, self.misses);
        (visit.on_colour, visit.free_shot) = (self.on == OnEntry::Colour, self.free_shot);
        position.stage = match self.stage {
            StageEntry::Break => Stage::Break,
            StageEntry::Lag if last == 1 => Stage::Lag,
            StageEntry::Lag => return Err("a lag is between two".to_owned()).at("stage"),
            StageEntry::Play | StageEntry::PushOut => Stage::Play,
        };
        position.may_push_out = self.may_push_out || self.stage == StageEntry::PushOut;
        let named_area = || self.in_hand?.area(table);
        position.in_hand_area = self.in_hand_area.clone().or_else(named_area);
        position.in_hand = match (self.in_hand, &self.in_hand_area) {
            (Some(Hand::Kitchen), _) => Some(InHand::Kitchen),
            (None, None) => None,
            _ => Some(InHand::Anywhere),
        };
        position.idle_turns = self.idle_turns;
        position.extra = self.extra.clone();
        Ok(match self.own_table {
            true => position.on_table(table),
            false => position,
        })
    }
}

fn ball_ids(names: &[String]) -> Result<Vec<BallId>, Problem> {
    let names = names.iter().enumerate();
    names.map(|(index, id)| ball_id(id).at(index)).collect()
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
