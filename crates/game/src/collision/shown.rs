//! The shot on show. A live shot and a replay are drawn and sounded by the same code.

use std::ops::Range;

use bevy::{ecs::system::SystemParam, prelude::*, window::RequestRedraw};
use headstring_physics::{Motion, Stroke};

use super::LiveShot;
use crate::{HeadstringSystems, play::Replay};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Playhead>().add_systems(
        Update,
        move_playhead
            .in_set(HeadstringSystems::Predict)
            .after(crate::play::advance_replay),
    );
}

/// The moment on show, in seconds since the strike.
#[derive(Resource, Default)]
pub struct Playhead {
    pub previous: f64,
    pub now: f64,
    /// Whether it got here by playing forwards, and not by a jump.
    pub playing: bool,
}

impl Playhead {
    pub fn jump(&mut self, to: f64) {
        *self = Self {
            previous: to,
            now: to,
            playing: false,
        };
    }
}

/// The shot that the player is watching, live or replayed.
#[derive(SystemParam)]
pub struct ShownShot<'w> {
    live: Option<Res<'w, LiveShot>>,
    replay: Res<'w, Replay>,
    playhead: Res<'w, Playhead>,
}

impl ShownShot<'_> {
    /// How the balls move, at least as far as [`time`](Self::time). `None` between shots.
    pub fn motion(&self) -> Option<&Motion> {
        let replayed = self.replay.shot.as_ref().map(|shot| &*shot.motion);
        self.live
            .as_ref()
            .map(|live| live.simulation.motion())
            .or(replayed)
    }

    /// Seconds since the strike, between ticks. It is negative while the cue comes forward, and 0 between shots.
    pub fn time(&self) -> f64 {
        self.motion().map_or(0.0, |_| self.playhead.now)
    }

    /// The index in the motion of the ball that was struck, and the stroke.
    pub fn stroke(&self) -> Option<(usize, Stroke)> {
        let replayed = || self.replay.shot.as_ref()?.stroke;
        let stroke = self
            .live
            .as_ref()
            .map_or_else(replayed, |live| live.stroke)?;
        Some((self.motion()?.events().first()?.balls()[0].0, stroke))
    }

    /// From the last frame's moment to this one's; backwards if the replay was wound back.
    pub(crate) fn span(&self) -> (f64, f64) {
        (self.playhead.previous, self.playhead.now)
    }

    /// The stretch that was played through this frame.
    pub(crate) fn played(&self) -> Option<Range<f64>> {
        self.playhead
            .playing
            .then_some(self.playhead.previous..self.playhead.now)
    }
}

pub fn move_playhead(
    live: Option<Res<LiveShot>>,
    replay: Res<Replay>,
    fixed: Res<Time<Fixed>>,
    mut playhead: ResMut<Playhead>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (now, playing) = match live {
        Some(live) => (
            live.tick.0.lerp(live.tick.1, fixed.overstep_fraction_f64()),
            true,
        ),
        None if replay.shot.is_some() => (replay.time, !replay.paused),
        None => return,
    };
    *playhead = Playhead {
        previous: playhead.now,
        now,
        playing,
    };
    redraw.write_batch(playing.then_some(RequestRedraw));
}
