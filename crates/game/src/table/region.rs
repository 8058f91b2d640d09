//! Balls that pass from one region of the cloth into another.

use bevy::prelude::*;
use headstring_physics::{BallId, EventKind};

use super::tick::{LiveShot, advance_table};
use crate::base::systems::HeadstringSystems;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<RegionEntered>().add_systems(
        FixedUpdate,
        announce_crossings
            .in_set(HeadstringSystems::Tick)
            .after(advance_table),
    );
}

/// A ball's centre has passed into another region of the cloth.
#[derive(Message, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RegionEntered {
    /// Which ball.
    pub ball: BallId,
    /// The index of the region in the [`Table`](headstring_physics::Table). `None` is the plain cloth.
    pub region: Option<usize>,
    /// Seconds since the strike.
    pub time: f64,
}

fn announce_crossings(mut shot: If<ResMut<LiveShot>>, mut entries: MessageWriter<RegionEntered>) {
    let (events, balls) = shot.take_news();
    for event in events {
        if let EventKind::Cross { region } = event.kind {
            entries.write(RegionEntered {
                ball: balls[event.balls()[0].0].id.clone(),
                region,
                time: event.t,
            });
        }
    }
}
