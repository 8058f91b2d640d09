//! Playing the other side's visit on the table, and keeping the table as the stored match has it.

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};

use super::{current::ByLinkMatch, intent::ByLinkIntent};
use crate::{
    base::systems::HeadstringSystems,
    session::{remote::RemoteMatch, state::Session},
};

/// In which to look at the table and read the last ruling, or how the rack ended.
const PAUSE: Duration = Duration::from_millis(900);
const PAUSE_AFTER_RACK: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(skip).add_systems(
        PreUpdate,
        show_next
            .after(HeadstringSystems::ReadDevices)
            .before(HeadstringSystems::Decide)
            // Only one match has the table, whether by link or online.
            .ambiguous_with_all(),
    );
}

fn skip(intent: On<ByLinkIntent>, mut current: If<ResMut<ByLinkMatch>>) {
    if *intent == ByLinkIntent::Skip {
        current.shown = current.official.moves();
        current.unchecked = true;
    }
}

fn show_next(world: &mut World, mut rested: Local<Duration>) {
    let is_behind = |current: &ByLinkMatch| current.moves_shown().is_none();
    let current = world.get_resource::<ByLinkMatch>();
    if !current.is_some_and(is_behind) || !RemoteMatch::is_still(world) {
        *rested = Duration::ZERO;
        return;
    }
    *rested += world.resource::<Time>().delta();
    world.write_message(RequestRedraw);
    let is_over = world.resource::<Session>().position().is_over();
    let has_rested = *rested >= if is_over { PAUSE_AFTER_RACK } else { PAUSE };
    world.resource_scope(|world, mut current: Mut<ByLinkMatch>| {
        if !current.is_watching() {
            RemoteMatch::show_match(world, &current.official.saved().play);
            current.unchecked = false;
            let seat = current.remote_seat(world.resource::<Session>().history());
            RemoteMatch::set_seat(world, seat);
        } else if has_rested {
            current.show_move(world);
            *rested = Duration::ZERO;
        }
    });
}

impl ByLinkMatch {
    fn show_move(&mut self, world: &mut World) {
        let before = self.official.after(self.shown);
        if let (Some(before), Some((seat, made))) = (before, self.official.move_at(self.shown)) {
            RemoteMatch::show_match(world, &before);
            // A move that fails here is made good by the match that is shown next.
            RemoteMatch::show_move(world, seat, made).ok();
        }
        self.shown += 1;
    }
}
