//! Resources that plugins have made part of the match.

use bevy::prelude::*;
use headstring_formats::Registry;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

#[derive(Resource, Deref, DerefMut)]
pub struct SavedStates(Registry<SavedState>);

impl Default for SavedStates {
    fn default() -> Self {
        Self(Registry::of("saved state"))
    }
}

/// How one resource is written and read.
#[derive(Clone, Copy)]
pub struct SavedState {
    pub write: fn(&World) -> serde_json::Result<Value>,
    /// With no value, or a bad one, the resource takes its default.
    pub read: fn(&mut World, Option<Value>) -> serde_json::Result<()>,
}

impl SavedState {
    pub fn of<T: Resource + Default + Serialize + DeserializeOwned>() -> Self {
        Self {
            write: |world| serde_json::to_value(world.resource::<T>()),
            read: |world, stored| {
                world.insert_resource(T::default());
                stored.map_or(Ok(()), |stored| {
                    serde_json::from_value::<T>(stored).map(|state| world.insert_resource(state))
                })
            },
        }
    }
}
