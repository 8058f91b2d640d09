//! Spawns the parts of the table, the cue and the room.

use bevy::{ecs::system::SystemParam, light::NotShadowCaster, prelude::*};

use super::finishes::{Finish, Finishes};

#[derive(SystemParam)]
pub(super) struct Workshop<'w, 's> {
    pub commands: Commands<'w, 's>,
    meshes: ResMut<'w, Assets<Mesh>>,
    finishes: Res<'w, Finishes>,
}

impl Workshop<'_, '_> {
    /// A parent for parts.
    pub fn assembly(&mut self, bundle: impl Bundle) -> Entity {
        self.commands
            .spawn((Transform::default(), Visibility::default()))
            .insert(bundle)
            .id()
    }

    /// A part that mods can find. It is marked last, so that an observer sees it whole.
    pub fn marked(
        &mut self,
        parent: Entity,
        (marker, name): (impl Component, &str),
        build: impl FnOnce(&mut Self, Entity),
    ) {
        let part = self.assembly((ChildOf(parent), Name::new(name.to_owned())));
        build(self, part);
        self.commands.entity(part).insert(marker);
    }

    pub fn add(&mut self, parent: Entity, finish: Finish, mesh: impl Into<Mesh>) {
        self.add_at(parent, finish, mesh, Vec3::ZERO);
    }

    pub fn add_at(&mut self, parent: Entity, finish: Finish, mesh: impl Into<Mesh>, at: Vec3) {
        let look = (self.finishes.get(finish), Transform::from_translation(at));
        self.spawn(parent, mesh.into(), look);
    }

    /// A strip that is dark where its V is 0, and clear where it is 1.
    pub fn add_shadow(&mut self, parent: Entity, strip: Mesh) {
        let look = MeshMaterial3d(self.finishes.strip_shadow.clone());
        self.spawn(parent, strip, look);
    }

    /// Parts cast no shadow from a mod's light, or the ceiling would shut out its sun.
    fn spawn(&mut self, parent: Entity, mesh: Mesh, look: impl Bundle) {
        let mesh = Mesh3d(self.meshes.add(mesh));
        self.commands
            .spawn((ChildOf(parent), mesh, look, NotShadowCaster));
    }
}
