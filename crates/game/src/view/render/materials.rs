//! The three materials, and the shader variants that each graphics tier compiles.
//!
//! One room under one lamp needs little of a general renderer. Its light, soft shadows and
//! reflections all have closed forms, which look better on a 57 mm ball than shadow maps and
//! probes do, and cost less.

use bevy::{
    asset::embedded_asset,
    mesh::MeshVertexBufferLayoutRef,
    pbr::{MaterialPipeline, MaterialPipelineKey, MeshPipelineKey},
    prelude::*,
    render::{
        render_resource::{AsBindGroup, RenderPipelineDescriptor, SpecializedMeshPipelineError},
        storage::ShaderBuffer,
    },
    shader::{ShaderRef, load_shader_library},
};

use crate::base::settings::Tier;

pub(super) fn plugin(app: &mut App) {
    load_shader_library!(app, "shaders/lighting.wgsl");
    embedded_asset!(app, "shaders/surface.wgsl");
    embedded_asset!(app, "shaders/ball.wgsl");
    embedded_asset!(app, "shaders/shadow.wgsl");
    app.add_plugins((
        MaterialPlugin::<SurfaceMaterial>::default(),
        MaterialPlugin::<BallMaterial>::default(),
        MaterialPlugin::<ShadowMaterial>::default(),
    ));
}

/// How a surface answers to light.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Response {
    Matte,
    Cloth,
    Glossy,
    /// Glossy wood whose grain follows the four rails.
    Mitred,
    Glowing,
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(SurfaceKey)]
pub(super) struct SurfaceMaterial {
    #[storage(0, read_only)]
    pub lighting: Handle<ShaderBuffer>,
    /// Alpha is the strength of the gloss.
    #[uniform(1)]
    pub colour: LinearRgba,
    /// The size of one copy of the pattern, in the mesh's UV units.
    #[uniform(1)]
    pub tile: Vec2,
    /// The width of reflections, in radians.
    #[uniform(1)]
    pub blur: f32,
    #[texture(2)]
    #[sampler(3)]
    pub pattern: Option<Handle<Image>>,
    pub response: Response,
    pub tier: Tier,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct SurfaceKey {
    response: Response,
    patterned: bool,
    tier: Tier,
}

impl From<&SurfaceMaterial> for SurfaceKey {
    fn from(material: &SurfaceMaterial) -> Self {
        Self {
            response: material.response,
            patterned: material.pattern.is_some(),
            tier: material.tier,
        }
    }
}

impl Material for SurfaceMaterial {
    fn fragment_shader() -> ShaderRef {
        "embedded://headstring/view/render/shaders/surface.wgsl".into()
    }

    fn specialize(
        _: &MaterialPipeline,
        pipeline: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let SurfaceKey {
            response,
            patterned,
            tier,
        } = key.bind_group_data;
        // Lofted sheets have no inside, so the shader lights whichever side is seen.
        pipeline.primitive.cull_mode = None;
        define(
            pipeline,
            [
                ("PATTERNED", patterned),
                ("CLOTH", response == Response::Cloth),
                ("GLOWING", response == Response::Glowing),
                ("MITRED", response == Response::Mitred),
                (
                    "GLOSSY",
                    matches!(response, Response::Glossy | Response::Mitred),
                ),
                ("MEDIUM", tier >= Tier::Medium),
            ],
        );
        Ok(())
    }
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
#[bind_group_data(Tier)]
pub(super) struct BallMaterial {
    #[storage(0, read_only)]
    pub lighting: Handle<ShaderBuffer>,
    /// An alpha under 1 makes a ghost ball.
    #[uniform(1)]
    pub colour: LinearRgba,
    #[uniform(1)]
    pub stripe: f32,
    #[uniform(1)]
    pub circle: f32,
    #[uniform(1)]
    pub dots: f32,
    #[texture(2)]
    #[sampler(3)]
    pub label: Option<Handle<Image>>,
    pub tier: Tier,
}

impl From<&BallMaterial> for Tier {
    fn from(material: &BallMaterial) -> Self {
        material.tier
    }
}

impl Material for BallMaterial {
    fn fragment_shader() -> ShaderRef {
        "embedded://headstring/view/render/shaders/ball.wgsl".into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        if self.colour.is_fully_opaque() {
            AlphaMode::Opaque
        } else {
            AlphaMode::Blend
        }
    }

    fn specialize(
        _: &MaterialPipeline,
        pipeline: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        // Were this a branch on the uniform, Mesa 22 would compile the shader again at each draw, and leak it.
        let ghost = key.mesh_key.contains(MeshPipelineKey::BLEND_ALPHA);
        define(
            pipeline,
            [
                ("HIGH", key.bind_group_data == Tier::High),
                ("GHOST", ghost),
            ],
        );
        Ok(())
    }
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
pub(super) struct ShadowMaterial {
    #[storage(0, read_only)]
    pub lighting: Handle<ShaderBuffer>,
}

impl Material for ShadowMaterial {
    fn fragment_shader() -> ShaderRef {
        "embedded://headstring/view/render/shaders/shadow.wgsl".into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        AlphaMode::Blend
    }

    /// Sorts shadows behind ghost balls and guide lines, which they must not darken.
    fn depth_bias(&self) -> f32 {
        -1000.0
    }
}

fn define<const N: usize>(pipeline: &mut RenderPipelineDescriptor, flags: [(&str, bool); N]) {
    if let Some(fragment) = &mut pipeline.fragment {
        let set = flags.into_iter().filter(|(_, on)| *on);
        fragment
            .shader_defs
            .extend(set.map(|(name, _)| name.into()));
    }
}
