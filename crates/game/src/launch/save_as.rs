//! Saving outside the player's own folders.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::{
    base::disk::{on_disk, say_where_saved},
    players::aim::export::aimed_scene,
    session::state::Session,
};

pub fn usual_name(world: &World) -> &'static str {
    match world.resource::<Session>().drill() {
        Some(_) => "layout.toml",
        None => "game.match.json",
    }
}

/// A drill is not a match, so only its layout can be saved.
pub fn save_as(world: &mut World, path: PathBuf) {
    let session = world.resource::<Session>();
    let ending = path.extension().unwrap_or_default();
    if ending.eq_ignore_ascii_case("toml") || session.drill().is_some() {
        let scene = aimed_scene(world);
        on_disk(move || scene.save_to(path), say_where_saved).apply(world);
    } else {
        let saved = session.saved().clone();
        on_disk(move || saved.save_to(path), say_where_saved).apply(world);
    }
}
