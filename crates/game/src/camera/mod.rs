//! The camera: it asks the current view where to be, and glides there.

mod framing;
mod views;

use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    ecs::system::SystemId,
    light::cluster::ClusterConfig,
    prelude::*,
    render::view::NoIndirectDrawing,
    window::RequestRedraw,
};
use headstring_formats::Registry;

pub use framing::Framing;

use crate::{CameraIntent, HeadstringSystems, Intent, Notice, Settings, Tier};

/// How quickly the camera closes on its view, per second.
const EASING: f32 = 10.0;

/// Orbit, zoom, ball-follow and the views.
pub struct CameraPlugin;

impl Plugin for CameraPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Rig>()
            .add_plugins(views::plugin)
            .add_observer(steer)
            .add_systems(PreStartup, spawn_camera)
            .add_systems(
                Update,
                (
                    apply_tier.run_if(resource_changed::<Settings>),
                    ask_view.pipe(glide),
                )
                    .chain()
                    .in_set(HeadstringSystems::Frame),
            );
    }
}

/// The camera that the player looks through. If you replace the camera plugin, put this on yours.
#[derive(Component, Default)]
#[require(Camera3d)]
pub struct MainCamera;

#[derive(Resource, Deref, DerefMut)]
pub(crate) struct CameraViews(Registry<SystemId<(), Framing>>);

impl Default for CameraViews {
    fn default() -> Self {
        Self(Registry::of("camera view"))
    }
}

#[derive(Resource)]
pub(crate) struct Rig {
    pub view: String,
    /// Multiplies the view's own distance.
    zoom: f32,
    pub follow: bool,
    /// Where the camera is; `None` until the first frame, which does not glide.
    pub shown: Option<Framing>,
}

impl Default for Rig {
    fn default() -> Self {
        Self {
            view: views::ORBIT.into(),
            zoom: 1.0,
            follow: false,
            shown: None,
        }
    }
}

fn spawn_camera(mut commands: Commands) {
    let lens = PerspectiveProjection {
        fov: framing::FIELD_OF_VIEW,
        near: 0.02,
        ..default()
    };
    // Our shaders finish their own colours.
    commands.spawn((
        MainCamera,
        Projection::from(lens),
        Tonemapping::None,
        DebandDither::Disabled,
        ClusterConfig::Single,
        // Culling a few hundred meshes on the adapter costs more than it saves.
        NoIndirectDrawing,
    ));
}

fn apply_tier(settings: Res<Settings>, mut msaa: Single<&mut Msaa, With<MainCamera>>) {
    msaa.set_if_neq(if settings.tier() == Tier::Low {
        Msaa::Off
    } else {
        Msaa::Sample4
    });
}

fn steer(
    intent: On<Intent>,
    mut rig: ResMut<Rig>,
    views: Res<CameraViews>,
    mut notices: MessageWriter<Notice>,
) {
    let Intent::Camera(intent) = &*intent else {
        return;
    };
    let view = match intent {
        CameraIntent::Zoom(closer) if closer.is_finite() => {
            return rig.zoom = (rig.zoom / closer.exp()).clamp(0.03, 2.0);
        }
        CameraIntent::Follow => return rig.follow = !rig.follow,
        CameraIntent::NextView => {
            let later = views
                .names()
                .skip_while(|name| !name.eq_ignore_ascii_case(&rig.view))
                .nth(1);
            later.unwrap_or(views::ORBIT)
        }
        CameraIntent::View(name) => name,
        _ => return,
    };
    match views.get(view) {
        Ok(_) => (rig.view, rig.zoom) = (view.to_lowercase(), 1.0),
        Err(error) => drop(notices.write(Notice::problem(error))),
    }
}

fn ask_view(world: &mut World) -> Option<Framing> {
    let view = *world
        .resource::<CameraViews>()
        .get(&world.resource::<Rig>().view)
        .ok()?;
    world.run_system(view).ok()
}

fn glide(
    In(wanted): In<Option<Framing>>,
    mut rig: ResMut<Rig>,
    mut camera: Single<&mut Transform, With<MainCamera>>,
    settings: Res<Settings>,
    time: Res<Time>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Some(wanted) = wanted.and_then(|wanted| wanted.zoomed(rig.zoom)) else {
        return;
    };
    let shown = match rig.shown {
        Some(shown) if !settings.reduced_motion && !shown.is_near(&wanted) => {
            redraw.write(RequestRedraw);
            shown.towards(&wanted, 1.0 - (-EASING * time.delta_secs()).exp())
        }
        _ => wanted,
    };
    rig.shown = Some(shown);
    camera.set_if_neq(shown.transform());
}
