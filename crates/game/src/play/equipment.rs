//! The table and the physics preset follow the settings.

use bevy::prelude::*;
use headstring_physics::Physics;

use super::{FREE_PLAY, Library, NewGame, Session, start_game};
use crate::{HeadstringSystems, Notice, Settings, TablePhysics, notice::report};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        follow_settings
            .run_if(resource_changed::<Settings>)
            .after(HeadstringSystems::CarryOut),
    );
}

/// The settings may name a table or a preset from a mod that has since been taken away.
pub(super) fn replace_missing(world: &mut World) {
    let (catalog, settings) = (
        &world.resource::<Library>().catalog,
        world.resource::<Settings>(),
    );
    let table = catalog.tables.get(&settings.table).map(drop);
    let physics = catalog.physics.get(&settings.physics).map(drop);
    let explain = |error| format!("In the settings: {error}");
    if report(world, table.map_err(explain)).is_none() {
        world.resource_mut::<Settings>().table = Settings::default().table;
    }
    if report(world, physics.map_err(explain)).is_none() {
        world.resource_mut::<Settings>().physics = Settings::default().physics;
    }
}

/// A new preset takes over at once. So does a new table, unless that would end a match.
pub(super) fn follow_settings(world: &mut World, mut applied: Local<Option<(String, String)>>) {
    let Settings { table, physics, .. } = world.resource::<Settings>().clone();
    let Some(old) = applied.replace((table.clone(), physics.clone())) else {
        return;
    };
    let session = world.resource::<Session>();
    if old.0 != table && session.game() == FREE_PLAY {
        let started = start_game(world, NewGame::new(FREE_PLAY));
        report(world, started);
    } else if old.0 != table {
        world.write_message(Notice::news(format!(
            "The {table} table will be used from the next game."
        )));
    } else if old.1 != physics && session.drill.is_none() {
        let preset = world.resource::<Library>().catalog.physics.named(&physics);
        let Some(preset) = report(world, preset) else {
            return;
        };
        let old = &world.resource::<TablePhysics>().0;
        let new = Physics::new(old.table().clone(), preset.value.clone())
            .with_models(old.models().clone());
        world.insert_resource(TablePhysics(new));
        world.resource_mut::<Session>().saved.physics = preset;
    }
}
