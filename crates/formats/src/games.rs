use std::sync::Arc;

use headstring_rules::{
    Banks, Blackball, Carom, EightBall, FreePlay, HouseRules, NineBall, OnePocket, Rules, Snooker,
    StraightPool, TenBall,
};

use crate::{Error, Result, names};

type Referee = fn(HouseRules) -> Arc<dyn Rules>;

/// Add a built-in game here, and the menus, the command line and scenes all know it.
const GAMES: &[(&str, Referee)] = &[
    ("free", |_| Arc::new(FreePlay)),
    ("8-ball", |house| Arc::new(EightBall::new(house))),
    ("9-ball", |house| Arc::new(NineBall::new(house))),
    ("10-ball", |house| Arc::new(TenBall::new(house))),
    ("14.1", |house| Arc::new(StraightPool::new(house))),
    ("one-pocket", |house| Arc::new(OnePocket::new(house))),
    ("banks", |house| Arc::new(Banks::new(house))),
    ("blackball", |_| Arc::new(Blackball::default())),
    ("snooker", |_| Arc::new(Snooker::default())),
    ("6-red", |_| Arc::new(Snooker::six_red())),
    ("three-cushion", |house| {
        Arc::new(Carom::three_cushion(house))
    }),
    ("straight-rail", |house| {
        Arc::new(Carom::straight_rail(house))
    }),
];

/// The names of the games that need no mod.
pub const STANDARD_GAMES: &[&str] = &{
    // A constant cannot use an iterator.
    let (mut names, mut index) = ([""; GAMES.len()], 0);
    while index < names.len() {
        names[index] = GAMES[index].0;
        index += 1;
    }
    names
};

/// What a game is played with, unless the players ask for something else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct UsualEquipment {
    /// The table's name.
    pub table: &'static str,
    /// The physics preset's name.
    pub physics: &'static str,
    /// The ball set's name.
    pub balls: &'static str,
}

/// That of one of the [`STANDARD_GAMES`]. `None` for those that belong on a pool table.
pub fn usual_equipment(game: &str) -> Option<UsualEquipment> {
    let (table, physics, balls) = match standard_name(game)? {
        "snooker" | "6-red" => ("snooker", "realistic", "snooker"),
        "blackball" => ("english", "realistic", "english"),
        "three-cushion" | "straight-rail" => ("carom", "carom", "carom"),
        _ => return None,
    };
    Some(UsualEquipment {
        table,
        physics,
        balls,
    })
}

/// Whether a mod may replace the standard game of this name. Mods could take these names before
/// they were built in.
pub fn gives_way(game: &str) -> bool {
    let first_games = ["free", "8-ball", "9-ball", "10-ball", "14.1"];
    standard_name(game).is_some_and(|name| !first_games.contains(&name))
}

fn standard_name(game: &str) -> Option<&'static str> {
    let mut all = STANDARD_GAMES.iter().copied();
    all.find(|name| names::same(name, game))
}

/// The referee of one of the [`STANDARD_GAMES`], by its name in any letter case.
pub fn standard_game(name: &str, house_rules: HouseRules) -> Result<Arc<dyn Rules>> {
    let index = names::find("game", name, STANDARD_GAMES.iter().copied());
    let (_, referee) = GAMES[index.map_err(Error::invalid)?];
    Ok(referee(house_rules))
}
