//! Clicks a few milliseconds apart, heard on a device that takes its samples in bursts.

use headstring::{AudioPlugin, Settings, Soundtrack, bevy, physics::EventKind, prelude::*};

use crate::fixtures::*;

const RATE: usize = 48_000;
/// Each ball has a little way to go to the next.
const CHAIN: &str = "balls = [
    { id = 'cue', pos = [-1.0, 0] }, { id = '1', pos = [-0.4, 0] }, { id = '2', pos = [-0.315, 0] },
    { id = '3', pos = [-0.225, 0] }, { id = '4', pos = [-0.142, 0] }, { id = '5', pos = [-0.055, 0] },
]";

/// The left channel's samples, and the times of the chain's clicks, in seconds from the strike.
fn listen(frames_a_second: usize, burst: usize) -> (Vec<f32>, Vec<f64>) {
    let mut table = TestTable::new((
        AssetPlugin::default(),
        TransformPlugin,
        bevy::audio::AudioPlugin::default(),
        AudioPlugin,
    ));
    set_frame_rate(&mut table, frames_a_second as u32);
    open(&mut table, CHAIN);
    let world = table.world_mut();
    world.resource_mut::<Settings>().volume = 1.0;
    let soundtracks = world.resource::<Assets<Soundtrack>>();
    let mut left = soundtracks.iter().next().unwrap().1.decoder().step_by(2);
    let stroke = Intent::SetStroke(Stroke::new(0.0, 2.5));
    world.write_message_batch([Intent::StartAiming, stroke, Intent::Shoot]);

    let mut samples = vec![];
    for frame in 1..=frames_a_second {
        table.update();
        while samples.len() < frame * RATE / frames_a_second {
            samples.extend(left.by_ref().take(burst));
        }
    }
    let strike = samples.iter().position(|sample| sample.abs() > 0.01);
    let motion = table.finish_shot().unwrap().motion;
    let events = motion.events().iter();
    let clicks = events.filter(|event| event.kind == EventKind::Ball);
    (
        samples.split_off(strike.unwrap()),
        clicks.map(|click| click.t).take(5).collect(),
    )
}

/// The greatest change from one sample to the next, in the millisecond from this time.
fn sharpness(samples: &[f32], from: f64) -> f32 {
    let window = &samples[(from * RATE as f64) as usize..][..RATE / 1000];
    let steps = window.windows(2).map(|pair| (pair[1] - pair[0]).abs());
    steps.fold(0.0, f32::max)
}

#[test]
fn each_is_heard_at_its_own_time_at_any_frame_rate_and_size_of_burst() {
    for (frames_a_second, burst) in [(60, 1024), (144, 1024), (30, 480), (60, 2048)] {
        let (samples, clicks) = listen(frames_a_second, burst);
        assert!(
            clicks.windows(2).all(|pair| pair[1] - pair[0] < 0.015),
            "{clicks:?}"
        );
        for click in clicks {
            let [before, during] = [-0.0015, 0.0].map(|lead| sharpness(&samples, click + lead));
            assert!(
                during > 2.0 * before,
                "at {click} s, {frames_a_second} frames a second and bursts of {burst}: {before} then {during}"
            );
        }
    }
}
