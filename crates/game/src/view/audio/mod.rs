//! Sound: each event of the shot on show is synthesised, and mixed in at its own time.

mod mixer;
mod recordings;
mod soundtrack;
#[cfg(not(target_family = "wasm"))]
mod speakers;
mod voice;

use bevy::{audio::AddAudioSource, prelude::*};
use headstring_physics::{DVec2, EventKind};

use crate::{
    base::{framing::MainCamera, replacing::Sound, settings::Settings, systems::HeadstringSystems},
    table::shown::ShownShot,
};
use mixer::Command;
use recordings::Recordings;
pub use soundtrack::Soundtrack;

/// The tip, the clicks, cushions, pockets and rolling. It follows the system's default audio device.
pub struct AudioPlugin;

impl Plugin for AudioPlugin {
    fn build(&self, app: &mut App) {
        app.add_audio_source::<Soundtrack>()
            .add_plugins(recordings::plugin)
            .add_systems(Startup, start_soundtrack)
            .add_systems(Update, sound_events.in_set(HeadstringSystems::Present));
        #[cfg(not(target_family = "wasm"))]
        app.add_plugins(speakers::plugin);
    }
}

/// The asset that holds the game's sound.
#[derive(Resource)]
struct Playing(Handle<Soundtrack>);

fn start_soundtrack(mut commands: Commands, mut soundtracks: ResMut<Assets<Soundtrack>>) {
    let soundtrack = Soundtrack::default();
    let handle = soundtracks.add(soundtrack.clone());
    cfg_select! {
        // A browser follows the player's devices by itself.
        target_family = "wasm" => { commands.spawn(AudioPlayer(handle.clone())); }
        _ => { commands.insert_resource(speakers::Speakers::start(soundtrack)); }
    }
    commands.insert_resource(Playing(handle));
}

fn sound_events(
    mut commands: Commands,
    recordings: Res<Recordings>,
    shown: ShownShot,
    settings: Res<Settings>,
    time: Res<Time>,
    camera: Option<Single<&Transform, With<MainCamera>>>,
    global: Res<GlobalVolume>,
    playing: Res<Playing>,
    soundtracks: Res<Assets<Soundtrack>>,
) {
    let Some(soundtrack) = soundtracks.get(&playing.0) else {
        return;
    };
    let pan = |at: DVec2| {
        let to_source = |camera: &Transform| {
            (at.as_vec2().extend(0.0) - camera.translation).normalize_or_zero()
        };
        camera.as_ref().map_or(0.0, |camera| {
            (1.8 * camera.right().dot(to_source(camera))).clamp(-0.9, 0.9)
        })
    };
    let volume = settings.volume * settings.volume * global.volume.to_linear();
    soundtrack.send(Command::Volume(volume));
    soundtrack.send(Command::Frame(time.delta_secs()));
    let Some((motion, span)) = shown.motion().zip(shown.played()) else {
        return soundtrack.send(Command::Roll {
            speed: 0.0,
            pan: 0.0,
        });
    };

    let events = motion.events();
    for (index, event) in events
        .iter()
        .enumerate()
        .filter(|(_, event)| span.contains(&event.t))
    {
        // Contacts of one impact share their time, and are all measured from before the first.
        let first = events.partition_point(|earlier| earlier.t < event.t);
        let jolts = event
            .balls()
            .iter()
            .map(|(ball, after)| after.vel.distance(motion.state_before(first, *ball).vel));
        let (jolt, state) = (jolts.fold(f64::MAX, f64::min), event.balls()[0].1);
        let (sound, speed) = match event.kind {
            EventKind::Strike { miscue: true, .. } => (Sound::Miscue, state.vel.length()),
            EventKind::Strike { .. } => (Sound::Tip, state.vel.length()),
            EventKind::Ball => (Sound::Click, jolt),
            EventKind::Rail { .. } => (Sound::Cushion, jolt),
            EventKind::Pocket { .. } => (Sound::Pocket, state.vel.length()),
            _ => continue,
        };
        if let Some(recording) = recordings.player(sound, speed as f32, settings.volume) {
            commands.spawn(recording);
            continue;
        }
        let delay = ((event.t - span.start) / (span.end - span.start)) as f32 * time.delta_secs();
        soundtrack.send(Command::Play {
            sound,
            speed: speed as f32,
            pan: pan(state.pos),
            delay,
            seed: index as u64,
        });
    }

    let rolling = (0..motion.balls().len()).filter_map(|ball| motion.state_at(ball, span.end));
    let (speed, placed) = rolling.fold((0.0, 0.0), |(sum, placed), state| {
        let speed = state.vel.length() as f32;
        (sum + speed, placed + speed * pan(state.pos))
    });
    soundtrack.send(Command::Roll {
        speed,
        pan: placed / speed.max(1e-6),
    });
}
