//! Fills the library with the built-in games.

use bevy::prelude::*;
use headstring_formats::{STANDARD_GAMES, gives_way, standard_game, usual_equipment};
use headstring_rules::Allowed;

use crate::base::{
    library::{FREE_PLAY, Game},
    modding::HeadstringAppExt,
};

pub(super) fn plugin(app: &mut App) {
    for &name in STANDARD_GAMES {
        let mut game =
            Game::shared(|house| standard_game(name, house).expect("it is a standard game"));
        if let Some(usual) = usual_equipment(name) {
            game = game.usually_with(usual.table, usual.physics, usual.balls);
        }
        if gives_way(name) {
            game = game.giving_way();
        }
        match name {
            FREE_PLAY => app.add_game(name, game.titled("Free play").allowing(Allowed::ALL)),
            "straight-rail" => app.add_game(name, game.titled("Straight rail")),
            _ => app.add_game(name, game),
        };
    }
}
