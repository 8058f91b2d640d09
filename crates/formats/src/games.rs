use std::sync::Arc;

use headstring_rules::{EightBall, FreePlay, HouseRules, NineBall, Rules, StraightPool, TenBall};

use crate::{Error, Result, names};

/// The names of the games that need no mod.
pub const STANDARD_GAMES: &[&str] = &["free", "8-ball", "9-ball", "10-ball", "14.1"];

/// The referee of one of the [`STANDARD_GAMES`], by its name in any letter case.
pub fn standard_game(name: &str, house_rules: HouseRules) -> Result<Arc<dyn Rules>> {
    let index = names::find("game", name, STANDARD_GAMES.iter().copied());
    Ok(match STANDARD_GAMES[index.map_err(Error::invalid)?] {
        "8-ball" => Arc::new(EightBall::new(house_rules)),
        "9-ball" => Arc::new(NineBall::new(house_rules)),
        "10-ball" => Arc::new(TenBall::new(house_rules)),
        "14.1" => Arc::new(StraightPool::new(house_rules)),
        _ => Arc::new(FreePlay),
    })
}
