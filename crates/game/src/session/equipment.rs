//! Keeps the table, the preset and the balls in step with the session and the settings.

use bevy::prelude::*;
use headstring_physics::Physics;

use super::{events::MatchEvent, start::start_game, state::Session};
use crate::{
    base::{
        library::Library,
        new_game::NewGame,
        notice::{Notice, report},
        settings::Settings,
        systems::HeadstringSystems,
    },
    table::{
        equipment::{BallLooks, RestingBalls, TablePhysics},
        mirror::{ClearTable, MirrorSystems},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RestingBalls>()
        .init_resource::<BallLooks>()
        .add_observer(clear_for_new_rack)
        .add_systems(
            PreUpdate,
            follow_settings
                .run_if(resource_changed::<Settings>)
                .after(HeadstringSystems::CarryOut),
        )
        .add_systems(
            Update,
            (
                lay_out_balls.run_if(resource_changed::<Session>),
                choose_ball_set,
            )
                .in_set(HeadstringSystems::Mirror)
                .before(MirrorSystems),
        );
}

fn clear_for_new_rack(event: On<MatchEvent>, mut commands: Commands) {
    if matches!(*event, MatchEvent::MatchStarted | MatchEvent::RackStarted) {
        commands.trigger(ClearTable);
    }
}

fn lay_out_balls(session: Res<Session>, mut resting: ResMut<RestingBalls>) {
    resting.balls.clone_from(&session.position().balls);
    resting.seed = session.history().seed();
}

fn choose_ball_set(
    session: Res<Session>,
    settings: Res<Settings>,
    library: Res<Library>,
    mut looks: ResMut<BallLooks>,
) {
    if !session.is_changed() && !settings.is_changed() {
        return;
    }
    let of_game = library
        .games
        .get(session.game())
        .ok()
        .and_then(|game| game.ball_set.as_deref());
    let wanted = [of_game.unwrap_or(&settings.ball_set), "standard"];
    let chosen = wanted
        .into_iter()
        .find_map(|name| library.catalog.ball_sets.get(name).ok());
    if let Some(chosen) = chosen.filter(|chosen| looks.0 != **chosen) {
        looks.0 = chosen.clone();
    }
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

/// A new table or preset takes over at once, where the session allows that.
fn follow_settings(world: &mut World, mut applied: Local<Option<(String, String)>>) {
    let Settings { table, physics, .. } = world.resource::<Settings>().clone();
    let Some(old) = applied.replace((table.clone(), physics.clone())) else {
        return;
    };
    let session = world.resource::<Session>();
    if old.0 != table && session.allowed().editing && !session.is_match() {
        let again = NewGame::new(session.game());
        let started = start_game(world, again);
        report(world, started);
    } else if old.0 != table {
        world.write_message(Notice::news(format!(
            "The {table} table will be used from the next game."
        )));
    } else if old.1 != physics && session.allowed().other_physics {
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
