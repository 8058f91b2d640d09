//! The mixed samples of a shot.

use headstring::{
    AudioPlugin, Settings, Soundtrack,
    bevy::{self, audio::Source},
    physics::{EventKind, Motion},
    prelude::*,
};

use crate::fixtures::*;

const RATE: usize = 48_000;
const FRAMES_A_SECOND: usize = 30;

/// Left and right samples from the strike on, at full volume, taken frame by frame as a device would.
fn listen(scene: Option<&str>, stroke: Stroke) -> (Vec<[f32; 2]>, Motion) {
    let mut table = TestTable::new((
        AssetPlugin::default(),
        TransformPlugin,
        bevy::audio::AudioPlugin::default(),
        AudioPlugin,
    ));
    set_frame_rate(&mut table, FRAMES_A_SECOND as u32);
    new_game(&mut table, "free", []);
    scene.inspect(|scene| open(&mut table, scene));
    let world = table.world_mut();
    world.resource_mut::<Settings>().volume = 1.0;
    world.spawn((
        headstring::MainCamera,
        Transform::from_xyz(-3.0, 0.0, 1.0).looking_at(Vec3::ZERO, Vec3::Z),
    ));
    let mut stream = world
        .resource::<Assets<Soundtrack>>()
        .iter()
        .next()
        .unwrap()
        .1
        .decoder();
    assert_eq!(
        (stream.channels().get(), stream.sample_rate().get() as usize),
        (2, RATE)
    );

    world.write_message_batch([
        Intent::StartAiming,
        Intent::SetStroke(stroke),
        Intent::Shoot,
    ]);
    let mut samples = vec![];
    for _ in 0..2 * FRAMES_A_SECOND {
        table.update();
        samples
            .extend((0..RATE / FRAMES_A_SECOND).map(|_| [(); 2].map(|()| stream.next().unwrap())));
    }
    let strike = samples
        .iter()
        .position(|sample| sample[0].abs() > 0.02)
        .unwrap();
    (
        samples.split_off(strike),
        (*table.finish_shot().unwrap().motion).clone(),
    )
}

/// Of the change from sample to sample, which the low rumble and thuds hardly have.
fn sharpness(samples: &[[f32; 2]], from: f64, to: f64, channel: usize) -> f32 {
    let window = &samples[(from * RATE as f64) as usize..(to * RATE as f64) as usize];
    window
        .windows(2)
        .map(|pair| (pair[1][channel] - pair[0][channel]).abs())
        .fold(0.0, f32::max)
}

#[test]
fn a_break_is_loud_does_not_clip_and_has_each_click_at_its_time() {
    let (samples, motion) = listen(None, Stroke::new(0.0, 8.5));
    let peak = samples
        .as_flattened()
        .iter()
        .fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
    assert!(peak > 0.6 && peak < 1.0, "{peak}");

    let mut heard = 0;
    let events = motion
        .events()
        .iter()
        .enumerate()
        .filter(|(_, event)| !matches!(event.kind, EventKind::Roll | EventKind::Stop));
    for pair in events.collect::<Vec<_>>().windows(2) {
        let [(_, earlier), (index, click)] = *pair else {
            continue;
        };
        let (ball, after) = click.balls()[0];
        let jolt = after.vel.distance(motion.state_before(index, ball).vel);
        // Only a click that stands clear of the sound before it can be timed.
        if click.kind == EventKind::Ball
            && click.t - earlier.t > 0.02
            && click.t < 1.7
            && jolt > 0.2
        {
            let (before, during) = (
                sharpness(&samples, click.t - 0.004, click.t - 0.001, 0),
                sharpness(&samples, click.t - 0.001, click.t + 0.002, 0),
            );
            assert!(
                during > 2.0 * before,
                "at {} s: {before} then {during}",
                click.t
            );
            heard += 1;
        }
    }
    assert!(heard >= 3, "{heard}");
}

#[test]
fn a_harder_click_is_louder_and_comes_from_its_side() {
    let on_the_left =
        "balls = [{ id = 'cue', pos = [-1.0, 0.55] }, { id = '1', pos = [-0.8, 0.55] }]";
    let [soft, hard] = [0.6, 2.4].map(|speed| {
        let (samples, motion) = listen(Some(on_the_left), Stroke::new(0.0, speed));
        let click = motion
            .events()
            .iter()
            .find(|event| event.kind == EventKind::Ball)
            .unwrap()
            .t;
        [0, 1].map(|channel| sharpness(&samples, click - 0.001, click + 0.003, channel))
    });
    assert!(
        hard[0] > 2.0 * soft[0] && hard[0] > 1.5 * hard[1],
        "{soft:?} {hard:?}"
    );
}
