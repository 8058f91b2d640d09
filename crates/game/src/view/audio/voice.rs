//! One impact, as a few ringing modes and a burst of noise.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::base::replacing::Sound;

pub const SAMPLE_RATE: u32 = 48_000;

/// Frequency in Hz, level, and the seconds that it takes to fall to 1/e.
type Mode = (f32, f32, f32);

impl Sound {
    /// The modes; then the noise, whose frequency is its cut-off.
    fn recipe(self) -> ([Mode; 3], Mode) {
        match self {
            Self::Tip => (
                [
                    (310.0, 0.3, 0.014),
                    (820.0, 0.35, 0.008),
                    (1750.0, 0.2, 0.004),
                ],
                (2500.0, 0.5, 0.003),
            ),
            Self::Miscue => (
                [
                    (1900.0, 0.3, 0.012),
                    (3100.0, 0.3, 0.02),
                    (4700.0, 0.2, 0.008),
                ],
                (7000.0, 0.5, 0.012),
            ),
            Self::Click => (
                [
                    (1650.0, 0.25, 0.006),
                    (2900.0, 0.5, 0.0042),
                    (4500.0, 0.35, 0.0025),
                ],
                (7000.0, 0.5, 0.0012),
            ),
            Self::Cushion => (
                [
                    (92.0, 0.4, 0.045),
                    (165.0, 0.3, 0.028),
                    (340.0, 0.14, 0.012),
                ],
                (600.0, 0.5, 0.012),
            ),
            Self::Pocket => (
                [
                    (125.0, 0.45, 0.06),
                    (250.0, 0.35, 0.035),
                    (610.0, 0.2, 0.014),
                ],
                (900.0, 0.6, 0.03),
            ),
        }
    }
}

pub struct Voice {
    /// Samples until it starts.
    wait: u64,
    /// Each mode is a point that turns and shrinks by a fixed complex factor every sample.
    modes: [(Vec2, Vec2); 3],
    noise: Noise,
    noise_level: f32,
    noise_decay: f32,
    pub gains: Vec2,
}

impl Voice {
    pub fn new(sound: Sound, speed: f32, gains: Vec2, wait: u64, seed: u64) -> Self {
        let rate = SAMPLE_RATE as f32;
        let mut random = fastrand::Rng::with_seed(seed);
        // Even a ball that only topples into a pocket has the fall's speed when it lands.
        let speed = if matches!(sound, Sound::Pocket) {
            speed + 1.5
        } else {
            speed
        }
        .clamp(0.0, 12.0);
        let loudness = (speed / 6.0).powf(0.7);
        // Harder contacts are shorter, and so brighter. No two balls ring quite alike.
        let pitch = (speed.max(0.05) / 2.0).powf(0.08) * (0.95 + 0.1 * random.f32());
        let decay = |seconds: f32| (-1.0 / (seconds * rate)).exp();
        let (modes, (cut_off, noise_level, noise_seconds)) = sound.recipe();
        Self {
            wait,
            modes: modes.map(|(hertz, level, seconds)| {
                (
                    Vec2::X * level * loudness,
                    Vec2::from_angle(TAU * hertz * pitch / rate) * decay(seconds),
                )
            }),
            noise: Noise::new(cut_off * pitch, random),
            noise_level: noise_level * loudness,
            noise_decay: decay(noise_seconds),
            gains,
        }
    }

    /// The next sample, or `None` once it has died away.
    pub fn sample(&mut self) -> Option<f32> {
        if self.wait > 0 {
            self.wait -= 1;
            return Some(0.0);
        }
        self.noise_level *= self.noise_decay;
        let (mut sum, mut energy) = (self.noise.sample() * self.noise_level, 0.0);
        for (point, step) in &mut self.modes {
            *point = step.rotate(*point);
            sum += point.y;
            energy += point.length_squared();
        }
        (energy > 1e-9).then_some(sum)
    }
}

/// White noise through a low-pass filter.
pub struct Noise {
    random: fastrand::Rng,
    smoothing: f32,
    stages: [f32; 2],
}

impl Noise {
    pub fn new(cut_off: f32, random: fastrand::Rng) -> Self {
        Self {
            random,
            smoothing: 1.0 - (-TAU * cut_off / SAMPLE_RATE as f32).exp(),
            stages: [0.0; 2],
        }
    }

    pub fn sample(&mut self) -> f32 {
        let white = 2.0 * self.random.f32() - 1.0;
        self.stages.iter_mut().fold(white, |input, stage| {
            *stage += (input - *stage) * self.smoothing;
            *stage
        })
    }
}
