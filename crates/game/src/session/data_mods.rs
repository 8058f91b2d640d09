//! The player's data mods: those of the mods folder, and one that is added during play.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::base::{
    disk::{PlayerFiles, on_disk},
    library::Library,
    notice::Notice,
};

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

/// Copies a file into the mods folder, and loads it.
pub fn add_data_mod(world: &mut World, file: PathBuf) {
    let Some(files) = world.get_resource::<PlayerFiles>().cloned() else {
        return;
    };
    let catalog = world.resource::<Library>().catalog.clone();
    let load = |added: headstring_formats::Result<PathBuf>, world: &mut World| {
        let catalog = &mut world.resource_mut::<Library>().catalog;
        let loaded = added.and_then(|path| catalog.load_mod(&path).map(|()| path));
        let news = |path: PathBuf| Notice::news(format!("Added as {}", path.display()));
        world.write_message(loaded.map_or_else(Notice::problem, news));
    };
    on_disk(move || files.add_mod(&file, &catalog), load).apply(world);
}
