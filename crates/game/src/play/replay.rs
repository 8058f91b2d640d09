//! Replays. They draw the stored motion, and never simulate again.

use bevy::prelude::*;
use headstring_rules::PlayedShot;

use super::{Session, shot::showing_time};
use crate::{
    HeadstringSystems, Intent, Notice, Phase, ReplayIntent,
    collision::{FORWARD_STROKE, Playhead},
    practice::impacts,
};

const SLOW_MOTION: f64 = 0.25;
/// How long before the deciding moment its replay starts, in seconds.
const RUN_UP: f64 = 0.45;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Replay>()
        .add_observer(control_replay)
        .add_systems(Update, advance_replay.in_set(HeadstringSystems::Predict))
        .add_systems(OnExit(Phase::Replaying), |mut replay: ResMut<Replay>| {
            *replay = default()
        });
}

#[derive(Resource, Default)]
pub struct Replay {
    /// `None` outside a replay.
    pub shot: Option<PlayedShot>,
    pub step: usize,
    pub time: f64,
    pub speed: f64,
    pub paused: bool,
    pub inspecting: bool,
    /// The latest contact up to `time`, or the chosen one of several at that instant.
    pub contact: Option<usize>,
    /// It pauses here, once.
    stop_at: Option<f64>,
}

impl Replay {
    pub const START: f64 = -FORWARD_STROKE;

    /// Past the last contact comes the first.
    fn pause_at_contact(&mut self, index: usize) {
        let times = self.contact_times();
        if let Some(index) = index.checked_rem(times.len()) {
            (self.time, self.paused, self.contact) = (times[index], true, Some(index));
        }
    }

    fn move_to(&mut self, time: f64) {
        self.time = time.max(Self::START).min(self.end());
        self.contact = self
            .contact_times()
            .iter()
            .rposition(|contact| *contact <= self.time);
    }

    fn contact_times(&self) -> Vec<f64> {
        self.shot
            .iter()
            .flat_map(|shot| impacts(&shot.motion))
            .map(|events| events[0].t)
            .collect()
    }

    pub fn end(&self) -> f64 {
        self.shot
            .as_ref()
            .map_or(0.0, |shot| showing_time(&shot.motion))
    }
}

fn control_replay(
    intent: On<Intent>,
    phase: Res<State<Phase>>,
    session: Res<Session>,
    mut replay: ResMut<Replay>,
    mut playhead: ResMut<Playhead>,
    mut next: ResMut<NextState<Phase>>,
    mut notices: MessageWriter<Notice>,
) {
    let replaying = *phase.get() == Phase::Replaying;
    let intent = match &*intent {
        Intent::Cancel if replaying => return next.set(Phase::Looking),
        Intent::Replay(intent) if replaying || phase.awaits_shot() => intent,
        _ => return,
    };
    let steps = session.history().steps();
    let shots: Vec<usize> = (0..steps.len())
        .filter(|&step| steps[step].shot().is_some())
        .collect();
    let last = shots
        .iter()
        .copied()
        .rfind(|&step| step <= session.history().cursor());
    let step = match *intent {
        ReplayIntent::Pause => {
            replay.paused = !replay.paused;
            if !replay.paused && replay.time >= replay.end() {
                replay.time = Replay::START;
                playhead.jump(replay.time);
            }
            return;
        }
        ReplayIntent::Seek(time) => {
            replay.paused = true;
            return replay.move_to(time);
        }
        ReplayIntent::Contact(index) => return replay.pause_at_contact(index),
        ReplayIntent::Speed(speed) if speed.is_nan() => return,
        ReplayIntent::Speed(speed) => return replay.speed = speed.clamp(1.0 / 16.0, 2.0),
        ReplayIntent::Inspect if replaying => return replay.inspecting = !replay.inspecting,
        ReplayIntent::Skip(by) => {
            let at = shots
                .partition_point(|&step| step < replay.step)
                .saturating_add_signed(by);
            shots
                .get(at)
                .or(shots.last())
                .copied()
                .filter(|_| replaying)
        }
        ReplayIntent::Step(step) => Some(step),
        ReplayIntent::Decisive if replaying => Some(replay.step),
        ReplayIntent::Last | ReplayIntent::Decisive | ReplayIntent::Inspect => last,
    };
    let Some((step, shot)) = step.and_then(|step| Some((step, steps.get(step)?.shot()?))) else {
        notices.write(Notice::news("There is no shot to replay yet."));
        return;
    };

    let moment = shot
        .ruling
        .moment
        .filter(|_| *intent == ReplayIntent::Decisive);
    let inspecting = replay.inspecting || *intent == ReplayIntent::Inspect;
    *replay = Replay {
        shot: Some(shot.clone()),
        step,
        time: moment.map_or(Replay::START, |moment| (moment - RUN_UP).max(Replay::START)),
        speed: if moment.is_some() { SLOW_MOTION } else { 1.0 },
        paused: false,
        inspecting,
        contact: None,
        stop_at: moment,
    };
    if inspecting {
        replay.pause_at_contact(0);
    }
    playhead.jump(replay.time);
    if !replaying {
        next.set(Phase::Replaying);
    }
}

pub fn advance_replay(time: Res<Time>, mut replay: ResMut<Replay>) {
    if replay.shot.is_none() || replay.paused {
        return;
    }
    let stop = replay
        .stop_at
        .filter(|stop| *stop >= replay.time)
        .unwrap_or(replay.end());
    // It pauses a frame after it arrives, so that the last stretch is heard.
    if replay.time >= stop {
        (replay.paused, replay.stop_at) = (true, None);
    }
    let later = replay.time + time.delta_secs_f64() * replay.speed;
    replay.move_to(later.min(stop));
}
