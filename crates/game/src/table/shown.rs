//! The shot on show. A live shot and a replay are drawn and sounded by the same code.

use std::ops::Range;

use bevy::{ecs::system::SystemParam, prelude::*, window::RequestRedraw};
use headstring_physics::{EventKind, Motion, Stroke};
use headstring_rules::PlayedShot;

use super::tick::{FORWARD_STROKE, LiveShot};
use crate::base::systems::HeadstringSystems;

/// How long a ball takes to sink from sight, in seconds.
const FALL: f64 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Playhead>()
        .add_systems(Update, move_playhead.in_set(HeadstringSystems::Predict));
}

/// From the start of the cue's travel until the balls are still and the last to drop is out of sight.
pub fn time_on_show(motion: &Motion) -> Range<f64> {
    let mut events = motion.events().iter();
    let last_drop = events.rfind(|event| matches!(event.kind, EventKind::Pocket { .. }));
    -FORWARD_STROKE
        ..last_drop
            .map_or(0.0, |event| event.t + FALL)
            .max(motion.duration())
}

/// While this resource is there, the table shows an earlier shot in place of the balls as they lie.
///
/// Move its `time` on before [`HeadstringSystems::Predict`].
#[derive(Resource, Clone, Debug, Reflect)]
#[reflect(Resource, Debug, from_reflect = false)]
pub struct Playback {
    /// Seconds since the strike.
    pub time: f64,
    /// Whether `time` is running, so that the shot is heard too.
    pub playing: bool,
    #[reflect(ignore)]
    shot: PlayedShot,
    shown: bool,
}

/// An inspector can show it, and cannot make one.
impl FromReflect for Playback {
    fn from_reflect(_: &dyn PartialReflect) -> Option<Self> {
        None
    }
}

impl Playback {
    /// The shot, playing from its start.
    pub fn new(shot: PlayedShot) -> Self {
        Self {
            time: -FORWARD_STROKE,
            playing: true,
            shot,
            shown: false,
        }
    }

    /// The shot.
    pub fn shot(&self) -> &PlayedShot {
        &self.shot
    }

    /// The times in which there is something to see. They begin before 0, with the cue's travel.
    pub fn span(&self) -> Range<f64> {
        time_on_show(&self.shot.motion)
    }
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
    playback: Option<Res<'w, Playback>>,
    playhead: Res<'w, Playhead>,
}

impl ShownShot<'_> {
    /// How the balls move, at least as far as [`time`](Self::time). `None` between shots.
    pub fn motion(&self) -> Option<&Motion> {
        let replayed = self
            .playback
            .as_ref()
            .map(|playback| &*playback.shot.motion);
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
        let replayed = || self.playback.as_ref()?.shot.stroke;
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

fn move_playhead(
    live: Option<Res<LiveShot>>,
    playback: Option<ResMut<Playback>>,
    fixed: Res<Time<Fixed>>,
    mut playhead: ResMut<Playhead>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (now, playing) = match (live, playback) {
        (Some(live), _) => (
            live.tick.0.lerp(live.tick.1, fixed.overstep_fraction_f64()),
            true,
        ),
        (None, Some(mut playback)) => {
            if !std::mem::replace(&mut playback.shown, true) {
                playhead.jump(playback.time);
            }
            (playback.time, playback.playing)
        }
        (None, None) => return,
    };
    *playhead = Playhead {
        previous: playhead.now,
        now,
        playing,
    };
    redraw.write_batch(playing.then_some(RequestRedraw));
}
