//! A game may change its table from rack to rack, so the one on show follows the position.

use bevy::prelude::*;

use super::state::Session;
use crate::{
    base::systems::HeadstringSystems,
    table::{equipment::TablePhysics, shown::Playback},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show_table
            .before(HeadstringSystems::Predict)
            .ambiguous_with_all(),
    );
}

/// A replay is on the table that its shot was played on.
pub(super) fn show_table(world: &mut World) {
    let (session, replayed) = (
        world.resource::<Session>(),
        world.get_resource::<Playback>(),
    );
    let position = replayed.map_or(session.position(), |replayed| &replayed.shot().before);
    if position.table(session.physics.table()) != world.resource::<TablePhysics>().table() {
        let physics = position.physics(&session.physics).into_owned();
        world.insert_resource(TablePhysics(physics));
    }
}
