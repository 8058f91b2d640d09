//! The one set of contact models and obstacles that the shot, the guide and the computer player share.

use std::collections::BTreeMap;

use bevy::prelude::*;
use headstring_formats::Registry;
use headstring_physics::{Models, Obstacle, Physics, Preset, Table, TableError, TableSpec};

/// The name of a model that comes with the game.
pub const STOCK: &str = "standard";

/// The table in play, with its preset and every mod's models and obstacles.
#[derive(Resource, Deref)]
pub struct TablePhysics(pub(crate) Physics);

#[derive(Resource)]
pub struct PhysicsMods {
    models: Models,
    /// Who has replaced each kind of model.
    owners: BTreeMap<&'static str, String>,
    pub obstacles: Registry<Box<dyn Fn(&Table) -> Vec<Obstacle> + Send + Sync>>,
}

impl Default for PhysicsMods {
    fn default() -> Self {
        Self {
            models: default(),
            owners: default(),
            obstacles: Registry::of("set of obstacles"),
        }
    }
}

impl PhysicsMods {
    /// The models, for `name` to replace one kind, unless another mod has done so.
    pub fn claim(&mut self, kind: &'static str, name: &str) -> Result<&mut Models, String> {
        if let Some(owner) = self.owners.get(kind) {
            return Err(format!(
                "\"{name}\" and \"{owner}\" both replace the {kind} model; \"{owner}\" stands."
            ));
        }
        if name != STOCK {
            self.owners.insert(kind, name.into());
        }
        Ok(&mut self.models)
    }

    /// The mods that change how balls move.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.owners
            .values()
            .map(String::as_str)
            .chain(self.obstacles.names())
    }

    /// Builds the physics, with the obstacles of those mods that are `wanted`.
    pub fn build(
        &self,
        table: TableSpec,
        preset: Preset,
        wanted: &[String],
    ) -> Result<Physics, TableError> {
        let bare = Table::new(table)?;
        let sets = self
            .obstacles
            .iter()
            .filter(|(name, _)| wanted.iter().any(|wanted| wanted == name));
        let table = sets
            .flat_map(|(_, place)| place(&bare))
            .try_fold(bare.clone(), Table::with_obstacle)?;
        Ok(Physics::new(table, preset).with_models(self.models.clone()))
    }
}
