//! The palette: every surface's material by name, kept in step with the settings.

use bevy::{
    image::ImageSampler, platform::collections::HashMap, prelude::*,
    render::renderer::RenderAdapterInfo,
};

use super::{
    lighting::LightingBuffer,
    materials::{BallMaterial, Response, ShadowMaterial, SurfaceMaterial},
    textures,
};
use crate::base::{
    settings::{Settings, Tier},
    systems::HeadstringSystems,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Finishes>().add_systems(
        Update,
        apply_settings
            .run_if(resource_changed::<Settings>)
            .in_set(HeadstringSystems::Present),
    );
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Finish {
    Cloth,
    ClothMark,
    RailTop,
    Walnut,
    Maple,
    Leather,
    Void,
    Pearl,
    Brass,
    Ebony,
    Chalk,
    Rubber,
    Enamel,
    Bulb,
    Sconce,
    Floor,
    Rug,
    Brick,
    Panelling,
    Ceiling,
    Dartboard,
    Sign,
    Poster,
    Bottle,
}

#[derive(Resource)]
pub(super) struct Finishes {
    surfaces: HashMap<Finish, Handle<SurfaceMaterial>>,
    pub shadow: Handle<ShadowMaterial>,
}

impl Finishes {
    pub fn get(&self, finish: Finish) -> MeshMaterial3d<SurfaceMaterial> {
        MeshMaterial3d(self.surfaces[&finish].clone())
    }
}

impl FromWorld for Finishes {
    fn from_world(world: &mut World) -> Self {
        use {
            Finish::*,
            Response::{Glossy, Glowing, Matte, Mitred},
        };

        let lighting = (**world.resource::<LightingBuffer>()).clone();
        let plain = |response, hex: u32| SurfaceMaterial {
            lighting: lighting.clone(),
            colour: Srgba::from_u8_array((hex << 8 | 0xff).to_be_bytes()).into(),
            tile: Vec2::ONE,
            blur: 0.16,
            pattern: None,
            response,
            tier: Tier::default(),
        };
        let patterned = |response, hex, pattern: &Handle<Image>, tile: [f32; 2]| SurfaceMaterial {
            pattern: Some(pattern.clone()),
            tile: tile.into(),
            ..plain(response, hex)
        };
        let satin = |material: SurfaceMaterial| SurfaceMaterial {
            colour: material.colour.with_alpha(0.2),
            blur: 0.4,
            ..material
        };
        let oiled = |material: SurfaceMaterial| SurfaceMaterial {
            colour: material.colour.with_alpha(0.3),
            ..material
        };
        let bright = |material: SurfaceMaterial| SurfaceMaterial {
            colour: material.colour * 2.2,
            ..material
        };
        let [weave, grain, planks, brick, rug, dartboard, sign, poster] = [
            textures::weave,
            textures::grain,
            textures::planks,
            textures::brick,
            textures::rug,
            textures::dartboard,
            textures::sign,
            textures::poster,
        ]
        .map(|draw| world.add_asset(draw()));

        let surfaces = [
            (
                Cloth,
                patterned(Response::Cloth, 0xffffff, &weave, [0.075; 2]),
            ),
            (
                ClothMark,
                patterned(Response::Cloth, 0xcfd2c4, &weave, [0.075; 2]),
            ),
            (
                RailTop,
                oiled(patterned(Mitred, 0x7c4224, &grain, [1.1, 0.2])),
            ),
            (
                Walnut,
                oiled(patterned(Glossy, 0x7c4224, &grain, [1.1, 0.2])),
            ),
            (Maple, patterned(Glossy, 0xffe2b0, &grain, [3.0, 0.5])),
            (
                Leather,
                satin(patterned(Glossy, 0x2b211c, &weave, [0.2; 2])),
            ),
            (Void, plain(Glowing, 0x050404)),
            (Pearl, plain(Glossy, 0xf2ecdc)),
            (Brass, plain(Glossy, 0xc9a04e)),
            (Ebony, plain(Glossy, 0x171313)),
            (Chalk, plain(Matte, 0x3f86c4)),
            (Rubber, plain(Glossy, 0xb5281f)),
            (Enamel, plain(Glossy, 0x1f8a58)),
            (Bulb, bright(plain(Glowing, 0xfff0d2))),
            (Sconce, bright(plain(Glowing, 0xe6a862))),
            (Floor, patterned(Matte, 0x86664e, &planks, [2.4, 0.9])),
            (Rug, patterned(Matte, 0xffffff, &rug, [1.0; 2])),
            (Brick, patterned(Matte, 0xffffff, &brick, [1.3, 0.9])),
            (Panelling, patterned(Matte, 0x74503a, &planks, [2.4, 0.9])),
            (Ceiling, patterned(Matte, 0x6a5240, &planks, [4.0, 1.5])),
            (
                Dartboard,
                patterned(Glowing, 0x8a7a66, &dartboard, [1.0; 2]),
            ),
            (Sign, bright(patterned(Glowing, 0xffffff, &sign, [1.0; 2]))),
            (Poster, patterned(Glowing, 0x8a7a66, &poster, [1.0; 2])),
            (Bottle, plain(Glossy, 0x9a6a1c)),
        ];
        Self {
            surfaces: surfaces
                .map(|(finish, material)| (finish, world.add_asset(material)))
                .into(),
            shadow: world.add_asset(ShadowMaterial { lighting }),
        }
    }
}

fn apply_settings(
    settings: Res<Settings>,
    finishes: Res<Finishes>,
    mut surfaces: ResMut<Assets<SurfaceMaterial>>,
    mut balls: ResMut<Assets<BallMaterial>>,
    mut images: ResMut<Assets<Image>>,
    adapter: Option<Res<RenderAdapterInfo>>,
    mut applied: Local<Option<(Tier, Color)>>,
) {
    let (tier, cloth) = (settings.tier(), settings.cloth_colour());
    if applied.replace((tier, cloth)) == Some((tier, cloth)) {
        return;
    }
    let software = adapter.is_some_and(|adapter| adapter.device_type == wgpu::DeviceType::Cpu);
    for (_, surface) in surfaces.iter_mut() {
        surface.tier = tier;
        if let Some(mut pattern) = surface
            .pattern
            .as_ref()
            .and_then(|pattern| images.get_mut(pattern))
        {
            pattern.sampler = ImageSampler::Descriptor(textures::sampler(tier, software));
        }
    }
    balls.iter_mut().for_each(|(_, ball)| ball.tier = tier);
    if let Some(mut material) = surfaces.get_mut(&finishes.surfaces[&Finish::Cloth]) {
        material.colour = cloth.into();
    }
}
