//! Sums the voices and the rolling into one stream, on the audio thread.

use std::{f32::consts::FRAC_PI_4, ops::Range, sync::mpsc::Receiver, time::Duration};

use bevy::{
    audio::{ChannelCount, SampleRate, Source},
    prelude::*,
};

use super::voice::{Noise, SAMPLE_RATE, Voice};
use crate::base::replacing::Sound;

const MOST_VOICES: usize = 128;
/// Commands are taken once in this many samples, which is under a millisecond.
const BLOCK: u64 = 32;
/// A device takes its samples in bursts, so frames reach the mixer in bunches. Sound starts this many
/// samples late (25 ms), so that the next frame is there before the last has been played.
const SLACK: u64 = 1200;
/// Sound that has fallen this many samples behind the picture (0.15 s) catches up.
const MOST_LAG: u64 = 7200;

#[derive(Clone, Copy)]
pub enum Command {
    /// The next frame of the game begins, and lasts this many seconds.
    Frame(f32),
    /// `pan` is from -1 (left) to 1, and `delay` is in seconds from the start of the frame.
    Play {
        sound: Sound,
        speed: f32,
        pan: f32,
        delay: f32,
        seed: u64,
    },
    /// `speed` is the sum over the balls.
    Roll {
        speed: f32,
        pan: f32,
    },
    Volume(f32),
}

/// Left and right samples in turn.
pub struct Mixer {
    commands: Receiver<Command>,
    voices: Vec<Voice>,
    rumble: Noise,
    roll: Vec2,
    roll_target: Vec2,
    volume: f32,
    /// Samples mixed so far.
    clock: u64,
    /// When the latest frame is heard, by the clock.
    frame: Range<u64>,
    right: Option<f32>,
}

impl Mixer {
    pub(super) fn new(commands: Receiver<Command>) -> Self {
        Self {
            commands,
            voices: Vec::with_capacity(MOST_VOICES),
            rumble: Noise::new(260.0, fastrand::Rng::with_seed(0)),
            roll: Vec2::ZERO,
            roll_target: Vec2::ZERO,
            volume: 0.0,
            clock: 0,
            frame: 0..0,
            right: None,
        }
    }

    fn obey(&mut self, command: Command) {
        // Equal power at every place between the speakers.
        let gains = |pan: f32| Vec2::from_angle((pan + 1.0) * FRAC_PI_4);
        match command {
            Command::Frame(seconds) => self.begin_frame(seconds),
            Command::Play {
                sound,
                speed,
                pan,
                delay,
                seed,
            } if self.voices.len() < MOST_VOICES => {
                let wait = (self.frame.start + samples(delay)).saturating_sub(self.clock);
                self.voices
                    .push(Voice::new(sound, speed, gains(pan), wait, seed));
            }
            Command::Play { .. } => {}
            Command::Roll { speed, pan } => {
                self.roll_target = gains(pan) * 0.11 * speed.min(9.0).sqrt()
            }
            Command::Volume(volume) => self.volume = volume,
        }
    }

    /// Frames are laid end to end, whenever they arrive, so that sounds keep their spacing.
    fn begin_frame(&mut self, seconds: f32) {
        let start = if (self.clock..self.clock + MOST_LAG).contains(&self.frame.end) {
            self.frame.end
        } else {
            self.clock + SLACK
        };
        self.frame = start..start + samples(seconds);
    }

    fn mix(&mut self) -> Vec2 {
        self.clock += 1;
        while let Some(command) = (self.clock % BLOCK == 1)
            .then(|| self.commands.try_recv().ok())
            .flatten()
        {
            self.obey(command);
        }
        if self.voices.is_empty() && (self.roll + self.roll_target).max_element() < 1e-5 {
            return Vec2::ZERO;
        }
        self.roll = self.roll.lerp(self.roll_target, 0.001);
        let mut sum = self.roll * self.rumble.sample();
        self.voices.retain_mut(|voice| {
            voice
                .sample()
                .inspect(|&sample| sum += voice.gains * sample)
                .is_some()
        });
        // A soft limit: a break is loud, and never clips.
        sum / (1.0 + sum * sum).map(f32::sqrt) * self.volume
    }
}

fn samples(seconds: f32) -> u64 {
    (seconds * SAMPLE_RATE as f32).round() as u64
}

impl Iterator for Mixer {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.right.take().or_else(|| {
            let frame = self.mix();
            self.right = Some(frame.y);
            Some(frame.x)
        })
    }
}

impl Source for Mixer {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        const { ChannelCount::new(2).unwrap() }
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
