//! The record of attempts at each drill. Only those that the player made unaided count.

use std::collections::BTreeMap;

use bevy::prelude::*;
use headstring_rules::Drill;
use serde::{Deserialize, Serialize};

use crate::{
    base::{
        disk::{PlayerFiles, on_disk},
        intent::Intent,
        notice::Notice,
    },
    session::{events::MatchEvent, state::Session},
};

const FILE: &str = "drill-records";
const VERSION: u32 = 1;

pub(super) fn plugin(app: &mut App) {
    let files = app.world().get_resource::<PlayerFiles>();
    let (records, mistakes): (DrillRecords, _) =
        match files.map(|files| files.load_what_is_good(FILE, VERSION)) {
            Some(Ok(Some(stored))) => stored,
            Some(Err(error)) => (default(), vec![error]),
            _ => default(),
        };
    app.world_mut()
        .write_message_batch(mistakes.into_iter().map(Notice::problem));
    app.insert_resource(records)
        .init_resource::<CurrentAttempt>()
        .add_observer(note_help)
        .add_observer(follow_attempt);
}

#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct DrillRecords {
    pub drills: BTreeMap<String, DrillRecord>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct DrillRecord {
    pub attempts: u32,
    pub passes: u32,
    /// Passes in a row, now and at best.
    pub streak: u32,
    pub best_streak: u32,
    /// Of the next layout. A pass raises it by one, and a failure lowers it.
    pub level: u32,
}

impl DrillRecords {
    fn add(&mut self, drill: String, passed: bool) {
        let record = self.drills.entry(drill).or_default();
        record.attempts = record.attempts.saturating_add(1);
        record.passes = record.passes.saturating_add(passed.into());
        record.streak = if passed {
            record.streak.saturating_add(1)
        } else {
            0
        };
        record.level = (record.level.min(Drill::HARDEST))
            .saturating_add_signed(if passed { 1 } else { -1 })
            .min(Drill::HARDEST);
        record.best_streak = record.best_streak.max(record.streak);
    }
}

#[derive(Resource, Default)]
pub struct CurrentAttempt {
    /// Whether its strokes may have been handed to the player.
    pub aided: bool,
    /// Whether the history holds strokes that pass, which undo would hand back.
    history_aids: bool,
    /// Whether the layout has had a counted attempt, and has not since been asked about.
    pub is_spent: bool,
}

fn note_help(intent: On<Intent>, mut attempt: ResMut<CurrentAttempt>) {
    match *intent {
        Intent::TakeAdvice(_) => (attempt.aided, attempt.history_aids) = (true, true),
        Intent::ShowMe => attempt.is_spent = false,
        _ => {}
    }
}

fn follow_attempt(
    event: On<MatchEvent>,
    mut commands: Commands,
    session: Res<Session>,
    files: Option<Res<PlayerFiles>>,
    mut attempt: ResMut<CurrentAttempt>,
    mut records: ResMut<DrillRecords>,
) {
    let shown = session
        .step()
        .shot()
        .is_some_and(|shot| !session.played_by_person(shot));
    match *event {
        MatchEvent::MatchStarted => *attempt = default(),
        MatchEvent::RackStarted => attempt.aided = false,
        MatchEvent::PositionRestored => attempt.aided = attempt.history_aids,
        MatchEvent::MoveMade { .. } if shown => {
            (attempt.aided, attempt.history_aids) = (true, true)
        }
        MatchEvent::RackEnded { winner, .. } if session.drill().is_some() && !attempt.aided => {
            let (drill, passed) = (session.game().to_owned(), winner.is_some());
            attempt.history_aids |= passed;
            attempt.is_spent = true;
            records.add(drill.clone(), passed);
            if let Some(files) = files.as_deref().cloned() {
                // It is added to what the file holds now, as another running copy may have added too.
                let add = move || {
                    files.update(FILE, VERSION, |stored: &mut DrillRecords| {
                        stored.add(drill, passed)
                    })
                };
                commands.queue(on_disk(add, |stored, world| match stored {
                    Ok(records) => world.insert_resource(records),
                    Err(error) => drop(world.write_message(Notice::problem(error))),
                }));
            }
        }
        _ => {}
    }
}
