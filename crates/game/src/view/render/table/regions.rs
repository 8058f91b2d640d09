//! Paints the regions of the cloth, as one picture that lies over the whole bed.

use bevy::{image::ImageSampler, prelude::*, render::renderer::RenderAdapterInfo};
use headstring_physics::Table;

use crate::{
    base::{
        geometry::half_frame,
        settings::{Settings, Tier},
    },
    table::equipment::TablePhysics,
    view::render::{
        finishes::{Finish, Finishes},
        lit::Lit,
        materials::SurfaceMaterial,
        textures,
    },
};

pub fn paint_regions(
    physics: Res<TablePhysics>,
    settings: Res<Settings>,
    finishes: Res<Finishes>,
    adapter: Option<Res<RenderAdapterInfo>>,
    mut surfaces: ResMut<Assets<Lit<SurfaceMaterial>>>,
    mut images: ResMut<Assets<Image>>,
    mut painted: Local<Option<(Table, [u8; 3], Tier)>>,
) {
    let (table, tier) = (physics.table(), settings.tier());
    let cloth = settings.cloth_on(table);
    let wanted = Some((table.clone(), cloth, tier));
    if table.regions().is_empty() || *painted == wanted {
        return;
    }
    *painted = wanted;
    let mut picture = textures::regions::picture(table, half_frame(table), cloth);
    let software = adapter.is_some_and(|adapter| adapter.device_type == wgpu::DeviceType::Cpu);
    picture.sampler = ImageSampler::Descriptor(textures::sampler(tier, software));
    if let Some(mut material) = surfaces.get_mut(finishes.get(Finish::PaintedCloth)) {
        material.base.paint = Some(images.add(picture));
    }
}
