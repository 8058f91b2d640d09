//! Spawns the parts of the table, the cue and the room.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::finishes::{Finish, Finishes};

#[derive(SystemParam)]
pub(super) struct Workshop<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub meshes: ResMut<'w, Assets<Mesh>>,
    pub finishes: Res<'w, Finishes>,
}

impl Workshop<'_, '_> {
    /// A parent for parts.
    pub fn assembly(&mut self, bundle: impl Bundle) -> Entity {
        self.commands
            .spawn((Transform::default(), Visibility::default()))
            .insert(bundle)
            .id()
    }

    pub fn add(&mut self, parent: Entity, finish: Finish, mesh: impl Into<Mesh>) {
        self.add_at(parent, finish, mesh, Vec3::ZERO);
    }

    pub fn add_at(&mut self, parent: Entity, finish: Finish, mesh: impl Into<Mesh>, at: Vec3) {
        self.commands.spawn((
            ChildOf(parent),
            Mesh3d(self.meshes.add(mesh)),
            self.finishes.get(finish),
            Transform::from_translation(at),
        ));
    }
}
