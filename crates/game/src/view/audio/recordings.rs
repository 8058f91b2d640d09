//! A mod's recordings, which Bevy plays in place of the sounds that we synthesise.

use std::time::Duration;

use bevy::{audio::Volume, platform::collections::HashMap, prelude::*};

use crate::base::{
    replacing::{Replacements, Sound},
    systems::HeadstringSystems,
};

/// A hit at this speed plays a recording at its own loudness, in m/s.
const LOUD: f32 = 3.0;
/// A recording that has not begun by then has no device or no file, and would wait for ever.
const PATIENCE: Duration = Duration::from_secs(1);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Replacements>()
        .init_resource::<Recordings>()
        .add_systems(Startup, load_recordings)
        .add_systems(Update, drop_unplayed.in_set(HeadstringSystems::Present));
}

#[derive(Resource, Default)]
pub struct Recordings(HashMap<Sound, Handle<AudioSource>>);

/// How long a recording has waited to begin.
#[derive(Component, Default)]
struct Waited(Duration);

impl Recordings {
    /// What to spawn for a hit at this speed, if a mod has replaced its sound. `volume` is the setting.
    pub fn player(&self, sound: Sound, speed: f32, volume: f32) -> Option<impl Bundle + use<>> {
        let volume = Volume::Linear(volume * volume * (speed / LOUD).min(1.0).sqrt());
        Some((
            AudioPlayer(self.0.get(&sound)?.clone()),
            PlaybackSettings::DESPAWN.with_volume(volume),
            Waited::default(),
        ))
    }
}

fn load_recordings(
    replacements: Res<Replacements>,
    assets: Res<AssetServer>,
    mut recordings: ResMut<Recordings>,
) {
    for (sound, path) in &replacements.sounds {
        let loaded = path.clone().map(|path| (*sound, assets.load(path)));
        recordings.0.extend(loaded);
    }
}

fn drop_unplayed(
    mut commands: Commands,
    time: Res<Time>,
    unplayed: Query<(Entity, &mut Waited), Without<AudioSink>>,
) {
    for (player, mut waited) in unplayed {
        waited.0 += time.delta();
        if waited.0 > PATIENCE {
            commands.entity(player).despawn();
        }
    }
}
