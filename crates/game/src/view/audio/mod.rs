//! Sound: each event of the shot on show is synthesised, and mixed in at its own time.

mod mixer;
mod voice;

use std::sync::{Mutex, mpsc};

use bevy::{audio::AddAudioSource, prelude::*};
use headstring_physics::{DVec2, EventKind};

use crate::{
    base::{framing::MainCamera, settings::Settings, systems::HeadstringSystems},
    table::shown::ShownShot,
};
use mixer::{Command, Mixer};
use voice::Sound;

/// The tip, the clicks, cushions, pockets and rolling. With no audio device it does nothing.
pub struct AudioPlugin;

impl Plugin for AudioPlugin {
    fn build(&self, app: &mut App) {
        app.add_audio_source::<Soundtrack>()
            .add_systems(Startup, start_soundtrack)
            .add_systems(Update, sound_events.in_set(HeadstringSystems::Present));
    }
}

/// The game's sound, as an endless stereo stream. Each decoder made from it hears what happens from then on.
#[derive(Asset, TypePath, Default)]
pub struct Soundtrack {
    listeners: Mutex<Vec<mpsc::SyncSender<Command>>>,
}

impl Soundtrack {
    fn send(&self, command: Command) {
        for listener in self
            .listeners
            .lock()
            .iter()
            .flat_map(|listeners| listeners.iter())
        {
            // A stalled device misses sounds, and they do not pile up.
            let _ = listener.try_send(command);
        }
    }
}

impl Decodable for Soundtrack {
    type Decoder = Mixer;

    fn decoder(&self) -> Mixer {
        let (sender, receiver) = mpsc::sync_channel(1024);
        if let Ok(mut listeners) = self.listeners.lock() {
            listeners.push(sender);
        }
        Mixer::new(receiver)
    }
}

fn start_soundtrack(mut commands: Commands, mut soundtracks: ResMut<Assets<Soundtrack>>) {
    commands.spawn(AudioPlayer(soundtracks.add(Soundtrack::default())));
}

fn sound_events(
    shown: ShownShot,
    settings: Res<Settings>,
    time: Res<Time>,
    camera: Option<Single<&Transform, With<MainCamera>>>,
    player: Single<&AudioPlayer<Soundtrack>>,
    soundtracks: Res<Assets<Soundtrack>>,
) {
    let Some(soundtrack) = soundtracks.get(&player.0) else {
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
    soundtrack.send(Command::Volume(settings.volume * settings.volume));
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
