//! Fills the library with the built-in games and the player's data mods.

use bevy::prelude::*;
use headstring_formats::{STANDARD_GAMES, standard_game};
use headstring_rules::Allowed;

use crate::base::{
    disk::PlayerFiles,
    library::{FREE_PLAY, Game, Library},
    modding::HeadstringAppExt,
    notice::Notice,
};

pub(super) fn plugin(app: &mut App) {
    for &name in STANDARD_GAMES {
        let game = Game::shared(|house| standard_game(name, house).expect("it is a standard game"));
        match name {
            FREE_PLAY => app.add_game(name, game.titled("Free play").allowing(Allowed::ALL)),
            _ => app.add_game(name, game),
        };
    }
}

pub(super) fn load_data_mods(world: &mut World) {
    let Some(folder) = world
        .get_resource::<PlayerFiles>()
        .map(|files| files.mods_dir())
    else {
        return;
    };
    let errors = world.resource_mut::<Library>().catalog.load_mods(&folder);
    world.write_message_batch(errors.into_iter().map(Notice::problem));
}
