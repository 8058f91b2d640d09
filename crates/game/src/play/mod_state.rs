//! Keeps mods' resources with the match's current step, so that they are saved and undone with it.

use bevy::{ecs::component::Mutable, prelude::*};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{Change, Library, PositionChanged, Session};
use crate::{HeadstringSystems, Phase, notice::report};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(restore_states)
        .add_systems(Last, store_states.in_set(HeadstringSystems::Keep));
}

/// How one resource is written and read.
#[derive(Clone, Copy)]
pub struct SavedState {
    write: fn(&World) -> serde_json::Result<Value>,
    read: fn(&mut World, Option<Value>) -> serde_json::Result<()>,
}

pub fn keep_state<T: Resource<Mutability = Mutable> + Default + Serialize + DeserializeOwned>()
-> SavedState {
    SavedState {
        write: |world| serde_json::to_value(world.resource::<T>()),
        read: |world, stored| {
            world.insert_resource(T::default());
            stored.map_or(Ok(()), |stored| {
                serde_json::from_value::<T>(stored).map(|state| world.insert_resource(state))
            })
        },
    }
}

fn states(world: &World) -> Vec<(String, SavedState)> {
    world
        .resource::<Library>()
        .states
        .iter()
        .map(|(name, state)| (name.into(), *state))
        .collect()
}

pub(super) fn store_states(world: &mut World) {
    // What a mod notes during a shot belongs to the step that the shot will make.
    if world.contains_resource::<crate::collision::LiveShot>()
        || *world.resource::<State<Phase>>() == Phase::Replaying
    {
        return;
    }
    for (name, state) in states(world) {
        let Ok(value) = (state.write)(world) else {
            continue;
        };
        let mut session = world.resource_mut::<Session>();
        if session.history().mods().get(&name) != Some(&value) {
            let mut mods = session.history().mods().clone();
            mods.insert(name, value);
            session.saved.play.set_mods(mods);
        }
    }
}

fn restore_states(changed: On<PositionChanged>, mut commands: Commands) {
    if !matches!(changed.0, Change::Started | Change::Restored) {
        return;
    }
    commands.queue(|world: &mut World| {
        for (name, state) in states(world) {
            let stored = world
                .resource::<Session>()
                .history()
                .mods()
                .get(&name)
                .cloned();
            let read = (state.read)(world, stored);
            report(
                world,
                read.map_err(|error| {
                    format!("The saved state of \"{name}\" could not be read: {error}")
                }),
            );
        }
    });
}
