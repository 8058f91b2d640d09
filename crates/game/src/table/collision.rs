//! The fixed-timestep loop, and ball against ball.

use bevy::prelude::*;
use headstring_physics::{BallId, ContactKind, EventKind, StandardBalls};

use super::{
    push, region, shown,
    tick::{self, ContactSchedule, ContactSystems, LiveShot},
};
use crate::base::modding::HeadstringAppExt;

/// Moves the balls at 120 ticks a second, stopping at each contact's exact time.
///
/// A ball's state is kept as of its last event, so cutting time into ticks changes no bit of the result.
pub struct CollisionPlugin;

impl Plugin for CollisionPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((tick::plugin, push::plugin, shown::plugin, region::plugin))
            .set_ball_model("standard", StandardBalls)
            .add_message::<BallsCollided>()
            .add_systems(ContactSchedule, collide_balls.in_set(ContactSystems::Balls));
    }

    fn finish(&self, app: &mut App) {
        push::add_message(app);
    }
}

/// Two balls have met. An impact among several gives one message for each pair that pressed together.
#[derive(Message, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct BallsCollided {
    /// The faster one first.
    pub balls: [BallId; 2],
    /// Seconds since the strike.
    pub time: f64,
}

fn collide_balls(mut shot: ResMut<LiveShot>, mut collisions: MessageWriter<BallsCollided>) {
    let (events, balls) = shot.resolve(ContactKind::Ball);
    for event in events {
        if let (EventKind::Ball, &[(a, _), (b, _)]) = (event.kind, event.balls()) {
            collisions.write(BallsCollided {
                balls: [a, b].map(|ball| balls[ball].id.clone()),
                time: event.t,
            });
        }
    }
}
