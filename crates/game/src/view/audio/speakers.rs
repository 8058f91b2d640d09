//! Plays the soundtrack on the system's default device, and moves when that changes or fails.
//!
//! Bevy opens its device once and never again, so the game has a stream of its own.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    thread,
};

use bevy::prelude::*;
use rodio::{
    DeviceSinkBuilder, MixerDeviceSink,
    cpal::{
        self, BufferSize, Device, DeviceId, StreamError,
        traits::{DeviceTrait, HostTrait},
    },
};

use super::soundtrack::Soundtrack;
use crate::base::phase::Phase;

/// In samples, or about 20 ms: less than the mixer's slack.
const BURST: u32 = 1024;
/// ALSA's thread tries a lost device for ever, at full speed, and closing the stream would wait for
/// it. So that thread is put to sleep, and its stream is abandoned.
const NEVER_GIVES_UP: bool = cfg!(target_os = "linux");

pub(super) fn plugin(app: &mut App) {
    // Every shot and replay begins with a new phase, and a game at rest then needs no timer.
    app.add_systems(Update, check_device.run_if(state_changed::<Phase>));
}

/// Asks a thread to look at the device, as opening one can take longer than a frame.
#[derive(Resource)]
pub struct Speakers(mpsc::SyncSender<()>);

impl Speakers {
    pub fn start(soundtrack: Soundtrack) -> Self {
        let (ask, requests) = mpsc::sync_channel(1);
        thread::spawn(move || {
            let mut stream = None::<Stream>;
            for () in requests {
                let device = cpal::default_host().default_output_device();
                if let Some(old) = stream.take_if(|it| !it.is_playing_on(device.as_ref())) {
                    old.close();
                }
                stream = stream.or_else(|| Stream::open(device?, &soundtrack));
            }
        });
        Self(ask)
    }
}

fn check_device(speakers: Res<Speakers>) {
    // If this fails, a request is waiting already.
    speakers.0.try_send(()).ok();
}

struct Stream {
    device: Option<DeviceId>,
    failed: Arc<AtomicBool>,
    _sink: MixerDeviceSink,
}

impl Stream {
    fn open(device: Device, soundtrack: &Soundtrack) -> Option<Self> {
        let (id, failed) = (device.id().ok(), Arc::new(AtomicBool::new(false)));
        let flag = failed.clone();
        let note_failure = move |error| {
            if error != StreamError::BufferUnderrun {
                flag.store(true, Ordering::Relaxed);
                if NEVER_GIVES_UP {
                    thread::park();
                }
            }
        };
        let mut sink = DeviceSinkBuilder::from_device(device)
            .ok()?
            .with_buffer_size(BufferSize::Fixed(BURST))
            .with_error_callback(note_failure)
            .open_sink_or_fallback()
            .ok()?;
        sink.log_on_drop(false);
        sink.mixer().add(soundtrack.decoder());
        Some(Self {
            device: id,
            failed,
            _sink: sink,
        })
    }

    fn close(self) {
        if NEVER_GIVES_UP {
            std::mem::forget(self);
        }
    }

    fn is_playing_on(&self, device: Option<&Device>) -> bool {
        !self.failed.load(Ordering::Relaxed)
            && self.device == device.and_then(|device| device.id().ok())
    }
}
