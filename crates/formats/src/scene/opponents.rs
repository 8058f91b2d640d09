//! The players' standings in a scene's `[game]`.

use headstring_physics::Table;
use headstring_rules::{Group, HouseRules, Standing};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::own_keys::{self, is_default};
use crate::{
    Catalog, names,
    read::{At, Problem},
};

/// In a mod's game.
const MOST_PLAYERS: usize = 100;

/// Its numbers are narrower than a [`Standing`]'s, so that no ruling can overflow them.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct StandingEntry {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) group: Option<Group>,
    pub(super) fouls: u8,
    pub(super) score: i16,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) pocket: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) innings: u16,
    /// The rest of the game's state for this player.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) state: Value,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) has_left: bool,
}

impl StandingEntry {
    pub(super) fn of(standing: &Standing) -> Self {
        let mut state = standing.state.clone();
        Self {
            group: standing.group,
            fouls: standing.fouls.try_into().unwrap_or(u8::MAX),
            score: standing.score.clamp(i16::MIN.into(), i16::MAX.into()) as i16,
            pocket: own_keys::take(&mut state, "pocket"),
            innings: own_keys::take(&mut state, "innings"),
            state,
            has_left: standing.has_left,
        }
    }

    fn standing(self, table: &Table) -> Result<Standing, Problem> {
        let mut standing = Standing::default();
        standing.group = self.group;
        standing.fouls = self.fouls.into();
        standing.score = self.score.into();
        standing.state = self.state;
        standing.has_left = self.has_left;
        own_keys::put(&mut standing.state, "innings", self.innings).at("state")?;
        if let Some(name) = &self.pocket {
            let pockets = table.pockets().iter().map(|pocket| &*pocket.name);
            let index = names::find("pocket", name, pockets).at("pocket")?;
            let name = table.pockets()[index].name.clone();
            own_keys::put(&mut standing.state, "pocket", name).at("state")?;
        }
        Ok(standing)
    }
}

/// The opponents of a scene that lists none. A game that is not known is taken to be for two.
pub(super) fn usual(shooter: &StandingEntry, players: Option<usize>) -> Vec<StandingEntry> {
    let opponent = StandingEntry {
        group: shooter.group.map(Group::other),
        ..StandingEntry::default()
    };
    vec![opponent; players.unwrap_or(2).saturating_sub(1)]
}

/// Every player's standing, from the shooter on.
pub(super) fn with_shooter(
    shooter: StandingEntry,
    opponents: Vec<StandingEntry>,
    games_players: Option<usize>,
    table: &Table,
) -> Result<Vec<Standing>, Problem> {
    let players = opponents.len() + 1;
    if games_players.map_or(players > MOST_PLAYERS, |right| players != right) {
        return Err(format!("this is not a game for {players}")).at("opponents");
    }
    if players == 2 && opponents[0].has_left {
        return Err("a player can leave only a game for three or more".to_owned()).at("opponents");
    }
    let other_group = shooter.group.map(Group::other);
    let mut everyone = vec![shooter.standing(table)?];
    for (index, mut opponent) in opponents.into_iter().enumerate() {
        opponent.group = opponent.group.or(other_group);
        everyone.push(opponent.standing(table).at(index).at("opponents")?);
    }
    Ok(everyone)
}

/// How many play a built-in game.
pub(super) fn built_in_players(game: &str) -> Option<usize> {
    let game = Catalog::stock().games.get(game).ok()?;
    Some(game.rules(&HouseRules::default()).players())
}
