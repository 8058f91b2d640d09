//! The players' standings in a scene's `[game]`.

use headstring_rules::{Group, HouseRules, Standing};
use serde::{Deserialize, Serialize};

use crate::standard_game;

/// In a mod's game.
const MOST_PLAYERS: usize = 100;

/// Its numbers are narrower than a [`Standing`]'s, so that no ruling can overflow them.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct StandingEntry {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) group: Option<Group>,
    pub(super) fouls: u8,
    pub(super) score: i16,
}

impl StandingEntry {
    pub(super) fn of(standing: &Standing) -> Self {
        Self {
            group: standing.group,
            fouls: standing.fouls.try_into().unwrap_or(u8::MAX),
            score: standing.score.clamp(i16::MIN.into(), i16::MAX.into()) as i16,
        }
    }

    fn standing(self) -> Standing {
        let mut standing = Standing::default();
        standing.group = self.group;
        standing.fouls = self.fouls.into();
        standing.score = self.score.into();
        standing
    }
}

/// The opponents of a scene that lists none. A mod's game is taken to be for two.
pub(super) fn usual(shooter: StandingEntry, game: &str) -> Vec<StandingEntry> {
    let opponent = StandingEntry {
        group: shooter.group.map(Group::other),
        ..StandingEntry::default()
    };
    vec![opponent; players_of(game).unwrap_or(2) - 1]
}

/// Every player's standing, from the shooter on.
pub(super) fn with_shooter(
    shooter: StandingEntry,
    opponents: Option<&[StandingEntry]>,
    game: &str,
) -> Result<Vec<Standing>, String> {
    let opponents = opponents.map_or_else(|| usual(shooter, game), Vec::from);
    let players = opponents.len() + 1;
    if players_of(game).map_or(players > MOST_PLAYERS, |right| players != right) {
        return Err(format!("this is not a game for {players}"));
    }
    let opponents = opponents.into_iter().map(|opponent| StandingEntry {
        group: opponent.group.or(shooter.group.map(Group::other)),
        ..opponent
    });
    let everyone = [shooter].into_iter().chain(opponents);
    Ok(everyone.map(StandingEntry::standing).collect())
}

fn players_of(game: &str) -> Option<usize> {
    Some(standard_game(game, HouseRules::default()).ok()?.players())
}
