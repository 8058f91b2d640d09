//! The camera, and the views that say where it should be.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy::{
    camera::ShadowLodOrigin,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    ecs::system::SystemId,
    light::cluster::ClusterConfig,
    prelude::*,
    render::view::NoIndirectDrawing,
};
use headstring_formats::Registry;

/// Vertical, in radians.
pub const FIELD_OF_VIEW: f32 = 0.62;
pub const PITCHES: (f32, f32) = (0.06, FRAC_PI_2);
/// The lens stays over the rails and outside the ball that it looks at, in metres.
const LOWEST: f32 = 0.075;
const NEAREST: f32 = 0.14;

/// The camera that the player looks through. To have your own, leave out the
/// [`CameraPlugin`](crate::CameraPlugin) and spawn this with a `Transform`. Aiming, the HUD and the sound follow it.
#[derive(Component, Default, Reflect)]
#[reflect(Component, Default)]
// Bevy warns without that origin when it draws off screen.
#[require(Lens, ShadowLodOrigin)]
pub struct MainCamera;

/// What any camera needs to show the scene as it is meant to look.
#[derive(Component, Default)]
#[require(
    Camera3d,
    Projection = projection(),
    // Our shaders finish their own colours.
    Tonemapping::None,
    DebandDither::Disabled,
    ClusterConfig::Single,
    // Culling a few hundred meshes on the adapter costs more than it saves.
    NoIndirectDrawing
)]
pub struct Lens;

fn projection() -> Projection {
    Projection::from(PerspectiveProjection {
        fov: FIELD_OF_VIEW,
        near: 0.02,
        // The largest table's room, from furthest back.
        far: 5000.0,
        ..default()
    })
}

#[derive(Resource, Deref, DerefMut)]
pub struct CameraViews(Registry<SystemId<(), Framing>>);

impl Default for CameraViews {
    fn default() -> Self {
        Self(Registry::of("camera view"))
    }
}

/// What a camera view asks for. The camera glides between framings, and never goes under the cloth.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Framing {
    /// The point looked at.
    pub focus: Vec3,
    /// The direction faced, in radians anticlockwise from +X.
    pub heading: f32,
    /// How steeply the camera looks down, in radians; a right angle is overhead.
    pub pitch: f32,
    /// From the focus, in metres, before the player's zoom.
    pub distance: f32,
    /// How far right and up the camera steps aside to make room for the HUD, as a share of its distance.
    pub(crate) shift: Vec2,
}

impl Framing {
    /// Looks at `focus` from `distance` away.
    pub fn new(focus: Vec3, heading: f32, pitch: f32, distance: f32) -> Self {
        Self {
            focus,
            heading,
            pitch,
            distance,
            shift: Vec2::ZERO,
        }
    }

    /// `None` if a view has asked for something that is not a number.
    pub(crate) fn zoomed(self, zoom: f32) -> Option<Self> {
        let finite =
            self.focus.is_finite() && (self.heading + self.pitch + self.distance).is_finite();
        let (pitch, distance) = (
            self.pitch.clamp(PITCHES.0, PITCHES.1),
            (self.distance * zoom).max(NEAREST),
        );
        finite.then_some(Self {
            pitch,
            distance,
            ..self
        })
    }

    pub(crate) fn towards(&self, other: &Self, share: f32) -> Self {
        Self {
            focus: self.focus.lerp(other.focus, share),
            heading: self.heading + self.turn_to(other) * share,
            pitch: self.pitch.lerp(other.pitch, share),
            distance: self.distance * (other.distance / self.distance).powf(share),
            shift: self.shift.lerp(other.shift, share),
        }
    }

    pub(crate) fn is_near(&self, other: &Self) -> bool {
        let travel = self.focus.distance(other.focus) + (self.distance - other.distance).abs();
        travel / self.distance
            + self.shift.distance(other.shift)
            + self.turn_to(other).abs()
            + (self.pitch - other.pitch).abs()
            < 2e-4
    }

    pub(crate) fn transform(&self) -> Transform {
        let eye = self.focus + self.rotation() * self.shift.extend(1.0) * self.distance;
        Transform::from_translation(eye.with_z(eye.z.max(LOWEST))).with_rotation(self.rotation())
    }

    /// Built from the angles, so that looking straight down is no special case.
    pub(crate) fn rotation(&self) -> Quat {
        Quat::from_rotation_z(self.heading - FRAC_PI_2)
            * Quat::from_rotation_x(FRAC_PI_2 - self.pitch)
    }

    fn turn_to(&self, other: &Self) -> f32 {
        (other.heading - self.heading + PI).rem_euclid(TAU) - PI
    }
}
