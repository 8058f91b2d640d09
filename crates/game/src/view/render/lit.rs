//! Puts a material in the room's light.
//!
//! All materials share one uniform buffer, so a moving ball rewrites none of them. A shader never
//! branches on it, as Mesa 22 would then compile the shader again at each draw, and leak it.
//! Whatever changes a shader's course is a shader def.

use std::hash::Hash;

use bevy::{
    ecs::system::{SystemParamItem, lifetimeless::SRes},
    mesh::MeshVertexBufferLayoutRef,
    pbr::{ExtendedMaterial, MaterialExtension, MaterialExtensionKey, MaterialExtensionPipeline},
    prelude::*,
    render::{
        Extract, RenderApp,
        render_resource::{
            AsBindGroup, AsBindGroupError, BindGroupLayout, BindGroupLayoutEntry, BindingResources,
            OwnedBindingResource, RenderPipelineDescriptor, ShaderStages,
            SpecializedMeshPipelineError, UniformBuffer, UnpreparedBindGroup,
            binding_types::uniform_buffer,
        },
        renderer::{RenderDevice, RenderQueue},
    },
    shader::{ShaderDefVal, load_shader_library},
};

use super::{bevy_lights::HouseLight, lighting::Lighting};
use crate::base::{
    settings::{Settings, Tier},
    systems::HeadstringSystems,
};

/// As many directional lights as Bevy has room for.
const MOST_SUNS: usize = if crate::platform::IN_BROWSER { 1 } else { 10 };

pub(super) fn plugin(app: &mut App) {
    load_shader_library!(app, "shaders/lighting.wgsl");
    load_shader_library!(app, "shaders/mod_lights.wgsl");
    app.init_resource::<RoomLight>()
        .add_systems(Update, choose_variant.in_set(HeadstringSystems::Present));
    if let Some(render) = app.get_sub_app_mut(RenderApp) {
        render
            .init_resource::<LightingUniform>()
            .add_systems(ExtractSchedule, upload_lighting);
    }
}

pub(super) fn material_plugin<M: Material<Data: Copy + Eq + Hash>>(app: &mut App) {
    app.add_plugins(MaterialPlugin::<Lit<M>>::default())
        .add_systems(
            Update,
            apply_variant::<M>
                .run_if(resource_changed::<RoomLight>)
                .after(choose_variant)
                .in_set(HeadstringSystems::Present),
        );
}

pub(super) type Lit<M> = ExtendedMaterial<M, RoomLight>;

/// The variant of the shaders that is in use. A game with no mod's lights pays nothing for them.
#[derive(Resource, Asset, TypePath, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct RoomLight {
    tier: Tier,
    mod_lights: bool,
    /// How many of the mods' lights are directional.
    suns: u32,
}

impl RoomLight {
    pub fn on<M: Material>(self, base: M) -> Lit<M> {
        Lit {
            base,
            extension: self,
        }
    }
}

pub(super) fn choose_variant(
    settings: Res<Settings>,
    lamps: Query<(), (Or<(With<PointLight>, With<SpotLight>)>, Without<HouseLight>)>,
    suns: Query<(), With<DirectionalLight>>,
    mut variant: ResMut<RoomLight>,
) {
    variant.set_if_neq(RoomLight {
        tier: settings.tier(),
        mod_lights: !lamps.is_empty() || !suns.is_empty(),
        suns: suns.count().min(MOST_SUNS) as u32,
    });
}

fn apply_variant<M: Material>(variant: Res<RoomLight>, mut materials: ResMut<Assets<Lit<M>>>) {
    for (_, material) in materials.iter_mut() {
        material.extension = *variant;
    }
}

impl MaterialExtension for RoomLight {
    fn specialize(
        _: &MaterialExtensionPipeline,
        pipeline: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: MaterialExtensionKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let variant = key.bind_group_data;
        let flags = [
            ("MEDIUM", variant.tier >= Tier::Medium),
            ("HIGH", variant.tier >= Tier::High),
            ("MOD_LIGHTS", variant.mod_lights),
        ];
        define(pipeline, flags);
        if let Some(fragment) = &mut pipeline.fragment {
            let suns = ShaderDefVal::UInt("SUNS".into(), variant.suns);
            fragment.shader_defs.push(suns);
        }
        Ok(())
    }
}

/// Sets the shader defs whose flag is true.
pub(super) fn define<const N: usize>(
    pipeline: &mut RenderPipelineDescriptor,
    flags: [(&str, bool); N],
) {
    if let Some(fragment) = &mut pipeline.fragment {
        let set = flags.into_iter().filter(|(_, on)| *on);
        fragment
            .shader_defs
            .extend(set.map(|(name, _)| name.into()));
    }
}

#[derive(Resource, Default)]
pub(super) struct LightingUniform(UniformBuffer<Lighting>);

fn upload_lighting(
    lighting: Extract<Res<Lighting>>,
    mut uniform: ResMut<LightingUniform>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
) {
    uniform.0.set(lighting.clone());
    uniform.0.write_buffer(&device, &queue);
}

// Written out because the derive would give each material a buffer of its own.
impl AsBindGroup for RoomLight {
    type Data = Self;
    type Param = SRes<LightingUniform>;

    fn label() -> &'static str {
        "room light"
    }

    fn bind_group_data(&self) -> Self {
        *self
    }

    fn unprepared_bind_group(
        &self,
        _: &BindGroupLayout,
        _: &RenderDevice,
        uniform: &mut SystemParamItem<Self::Param>,
        _: bool,
    ) -> Result<UnpreparedBindGroup, AsBindGroupError> {
        let buffer = uniform.0.buffer().cloned();
        let buffer = buffer.ok_or(AsBindGroupError::RetryNextUpdate)?;
        Ok(UnpreparedBindGroup {
            bindings: BindingResources(vec![(0, OwnedBindingResource::Buffer(buffer))]),
        })
    }

    fn bind_group_layout_entries(_: &RenderDevice, _: bool) -> Vec<BindGroupLayoutEntry> {
        vec![uniform_buffer::<Lighting>(false).build(0, ShaderStages::FRAGMENT)]
    }
}
