//! A new layout for each attempt at a drill, and the shot of the day.

use bevy::prelude::*;
use headstring_formats::Catalog;
use headstring_rules::Drill;

use super::drill_records::{CurrentAttempt, DrillRecords};
use crate::{
    base::{intent::Intent, library::Library},
    platform,
    session::{events::MatchEvent, state::Session},
};

pub const SHOT_OF_THE_DAY: &str = "headstring:shot-of-the-day";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(vary_after_attempt);
}

/// Starts a drill in a new layout, at the level that the player has reached.
pub fn varied(name: &str, drill: &Drill, records: &DrillRecords) -> Intent {
    let level = records.drills.get(name).map_or(0, |record| record.level);
    Intent::OpenDrill(name.into(), drill.varied(level, fastrand::u64(..)).into())
}

/// The day changes at midnight UTC, for everyone at once.
pub fn shot_of_the_day() -> Intent {
    let day = platform::seconds_since_1970() / (24 * 60 * 60);
    Intent::OpenDrill(SHOT_OF_THE_DAY.into(), Catalog::shot_of_the_day(day).into())
}

/// A layout stays until an attempt at it has been counted, so that one can copy "show me".
fn vary_after_attempt(
    event: On<MatchEvent>,
    mut commands: Commands,
    session: Res<Session>,
    library: Res<Library>,
    records: Res<DrillRecords>,
    attempt: Res<CurrentAttempt>,
) {
    let is_varied = session.drill().is_some_and(|drill| drill.level.is_some());
    if *event == MatchEvent::RackStarted
        && is_varied
        && attempt.is_spent
        && let Ok(drill) = library.catalog().drills.get(session.game())
    {
        commands.write_message(varied(session.game(), drill, &records));
    }
}
