//! How the scene is drawn through any camera, the game's or a mod's.

use bevy::{light::cluster::GlobalClusterSettings, prelude::*};

use crate::base::{
    framing::Lens,
    settings::{Settings, Tier},
    systems::HeadstringSystems,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreStartup, sort_lights_on_cpu)
        .add_systems(Update, apply_tier.in_set(HeadstringSystems::Frame));
}

/// With one cluster there is next to nothing to sort, and the adapter's passes would cost more.
fn sort_lights_on_cpu(mut clusters: If<ResMut<GlobalClusterSettings>>) {
    clusters.gpu_clustering = None;
}

/// Cameras that share a window must agree on this.
fn apply_tier(settings: Res<Settings>, cameras: Query<&mut Msaa, With<Lens>>) {
    for mut msaa in cameras {
        msaa.set_if_neq(match settings.tier() {
            Tier::Low => Msaa::Off,
            _ => Msaa::Sample4,
        });
    }
}
