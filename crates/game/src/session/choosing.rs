//! Which table and physics a new game gets.

use headstring_formats::{Error, Named};
use headstring_physics::{Preset, TableSpec};

use crate::base::{
    library::{Game, Library},
    new_game::NewGame,
    settings::Settings,
};

/// What the game insists on, or else what was asked for, what is usual for it, or what is in the settings.
pub(super) fn choose_equipment(
    library: &Library,
    settings: &Settings,
    game: &Game,
    new: &NewGame,
) -> Result<(Named<TableSpec>, Named<Preset>), Error> {
    let stock = Settings::default().table;
    let unasked = match library.catalog.tables.get(&settings.table) {
        Ok(_) if !library.suits(game, &settings.table) => &stock,
        _ => &settings.table,
    };
    let tables = [&game.table, &new.table, &game.usual.table];
    let presets = [&game.physics, &new.physics, &game.usual.physics];
    let table = tables.into_iter().flatten().next().unwrap_or(unasked);
    let preset = presets.into_iter().flatten().next();
    Ok((
        library.catalog.tables.named(table)?,
        (library.catalog.physics).named(preset.unwrap_or(&settings.physics))?,
    ))
}
