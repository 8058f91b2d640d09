//! The players' standings in a scene's `[game]`.

use headstring_physics::Table;
use headstring_rules::{Colour, Group, HouseRules, Standing};
use serde::{Deserialize, Serialize};

use super::game_entry::is_default;
use crate::{
    gives_way, names,
    read::{At, Problem},
    standard_game,
};

/// In a mod's game.
const MOST_PLAYERS: usize = 100;

/// Its numbers are narrower than a [`Standing`]'s, so that no ruling can overflow them.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct StandingEntry {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) group: Option<GroupEntry>,
    pub(super) fouls: u8,
    pub(super) score: i16,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) pocket: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) innings: u16,
}

/// A group in 8-ball, or a colour in blackball.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum GroupEntry {
    Solids,
    Stripes,
    Reds,
    Yellows,
}

impl GroupEntry {
    fn other(self) -> Self {
        match self {
            Self::Solids => Self::Stripes,
            Self::Stripes => Self::Solids,
            Self::Reds => Self::Yellows,
            Self::Yellows => Self::Reds,
        }
    }
}

impl StandingEntry {
    pub(super) fn of(standing: &Standing) -> Self {
        Self {
            group: match (standing.group, standing.colour) {
                (Some(Group::Solids), _) => Some(GroupEntry::Solids),
                (Some(Group::Stripes), _) => Some(GroupEntry::Stripes),
                (_, Some(Colour::Reds)) => Some(GroupEntry::Reds),
                (_, colour) => colour.map(|_| GroupEntry::Yellows),
            },
            fouls: standing.fouls.try_into().unwrap_or(u8::MAX),
            score: standing.score.clamp(i16::MIN.into(), i16::MAX.into()) as i16,
            pocket: standing.pocket.clone(),
            innings: standing.innings.try_into().unwrap_or(u16::MAX),
        }
    }

    fn standing(self, table: &Table) -> Result<Standing, Problem> {
        let mut standing = Standing::default();
        match self.group {
            Some(GroupEntry::Solids) => standing.group = Some(Group::Solids),
            Some(GroupEntry::Stripes) => standing.group = Some(Group::Stripes),
            Some(GroupEntry::Reds) => standing.colour = Some(Colour::Reds),
            Some(GroupEntry::Yellows) => standing.colour = Some(Colour::Yellows),
            None => {}
        }
        standing.fouls = self.fouls.into();
        standing.score = self.score.into();
        standing.innings = self.innings.into();
        if let Some(name) = &self.pocket {
            let pockets = table.pockets().iter().map(|pocket| &*pocket.name);
            let index = names::find("pocket", name, pockets).at("pocket")?;
            standing.pocket = Some(table.pockets()[index].name.clone());
        }
        Ok(standing)
    }
}

/// The opponents of a scene that lists none. A mod's game is taken to be for two.
pub(super) fn usual(shooter: &StandingEntry, game: &str) -> Vec<StandingEntry> {
    let opponent = StandingEntry {
        group: shooter.group.map(GroupEntry::other),
        ..StandingEntry::default()
    };
    vec![opponent; players_of(game).unwrap_or(2) - 1]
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
    let other_group = shooter.group.map(GroupEntry::other);
    let mut everyone = vec![shooter.standing(table)?];
    for (index, mut opponent) in opponents.into_iter().enumerate() {
        opponent.group = opponent.group.or(other_group);
        everyone.push(opponent.standing(table).at(index).at("opponents")?);
    }
    Ok(everyone)
}

/// How many play a built-in game whose name no mod can take.
pub(super) fn players_of(game: &str) -> Option<usize> {
    let rules = standard_game(game, HouseRules::default()).ok()?;
    (!gives_way(game)).then(|| rules.players())
}
