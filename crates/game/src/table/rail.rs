//! Ball against cushion, jaw and obstacle.

use bevy::prelude::*;
use headstring_physics::{BallId, ContactKind, Edge, EventKind, StandardRails};

use super::{
    equipment::TablePhysics,
    mirror::MirrorSystems,
    tick::{ContactSchedule, ContactSystems, LiveShot},
};
use crate::base::{modding::HeadstringAppExt, systems::HeadstringSystems};

/// Registers the cushion model, resolves and announces rail contacts, and keeps the [`Rail`] entities.
pub struct RailPlugin;

impl Plugin for RailPlugin {
    fn build(&self, app: &mut App) {
        app.set_rail_model("standard", StandardRails)
            .add_message::<RailHit>()
            .add_systems(
                ContactSchedule,
                bounce_off_rail.in_set(ContactSystems::Rails),
            )
            .add_systems(
                Update,
                mirror_rails
                    .run_if(resource_changed::<TablePhysics>)
                    .in_set(HeadstringSystems::Mirror)
                    .after(MirrorSystems),
            );
    }
}

/// One edge of the table's outline, or of an obstacle.
#[derive(Component, Clone, Debug, Deref, Reflect)]
#[reflect(Component, Debug, from_reflect = false)]
pub struct Rail(#[reflect(ignore)] Edge);

/// A ball has met a cushion, a jaw or an obstacle.
#[derive(Message, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RailHit {
    /// Which ball.
    pub ball: BallId,
    /// The index of the edge in the [`Table`](headstring_physics::Table).
    pub edge: usize,
    /// Seconds since the strike.
    pub time: f64,
}

fn bounce_off_rail(mut shot: ResMut<LiveShot>, mut hits: MessageWriter<RailHit>) {
    let (events, balls) = shot.resolve(ContactKind::Rail);
    for event in events {
        if let EventKind::Rail { edge, .. } = event.kind {
            hits.write(RailHit {
                ball: balls[event.balls()[0].0].id.clone(),
                edge,
                time: event.t,
            });
        }
    }
}

fn mirror_rails(
    mut commands: Commands,
    physics: Res<TablePhysics>,
    old: Query<Entity, With<Rail>>,
) {
    old.iter().for_each(|rail| commands.entity(rail).despawn());
    for edge in physics.table().edges() {
        commands.spawn((Rail(edge.clone()), Name::new(edge.name.clone())));
    }
}
