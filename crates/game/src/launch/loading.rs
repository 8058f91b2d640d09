//! Whether a mod's pictures, sounds and models are still on their way.

use bevy::{asset::VisitAssetDependencies, ecs::system::SystemParam, prelude::*};

#[derive(SystemParam)]
pub struct Loading<'w, 's> {
    server: Res<'w, AssetServer>,
    materials: Res<'w, Assets<StandardMaterial>>,
    meshes: Query<'w, 's, &'static Mesh3d>,
    sounds: Query<'w, 's, &'static AudioPlayer>,
    #[cfg(any(feature = "models", not(target_family = "wasm")))]
    models: Query<'w, 's, &'static WorldAssetRoot>,
}

impl Loading<'_, '_> {
    /// Whether the scene waits for any.
    pub fn any(&self) -> bool {
        let mut wanted = Vec::from_iter(self.meshes.iter().map(|mesh| mesh.id().untyped()));
        wanted.extend(self.sounds.iter().map(|sound| sound.0.id().untyped()));
        #[cfg(any(feature = "models", not(target_family = "wasm")))]
        wanted.extend(self.models.iter().map(|model| model.0.id().untyped()));
        for (_, material) in self.materials.iter() {
            material.visit_dependencies(&mut |picture| wanted.push(picture));
        }
        let mut states = wanted
            .into_iter()
            .flat_map(|id| self.server.get_load_state(id));
        states.any(|state| state.is_loading())
    }
}
