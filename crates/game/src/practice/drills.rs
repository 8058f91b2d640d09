//! Drills: the record of attempts, and "show me". A drill itself is just a set of rules.

use std::{
    collections::{BTreeMap, VecDeque},
    sync::{Arc, Mutex},
};

use bevy::prelude::*;
use headstring_ai::{Action, Play, Player, Turn};
use headstring_physics::Stroke;
use headstring_rules::{Outcome, StepKind};
use serde::{Deserialize, Serialize};

use crate::{
    HeadstringSystems, Intent, Notice, Phase, PlayerFiles, Session, ShotEnded,
    notice::report,
    play::{Change, PositionChanged},
};

const FILE: &str = "drill-records";
const VERSION: u32 = 1;

pub(super) fn plugin(app: &mut App) {
    let stored = app
        .world()
        .get_resource::<PlayerFiles>()
        .map(|files| files.load::<DrillRecords>(FILE, VERSION));
    let records = stored
        .and_then(|stored| report(app.world_mut(), stored))
        .flatten();
    app.insert_resource(records.unwrap_or_default())
        .add_observer(show_solution)
        .add_observer(hand_back_table)
        .add_systems(Update, record_attempts.in_set(HeadstringSystems::React));
}

#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DrillRecords {
    pub drills: BTreeMap<String, Record>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Record {
    pub attempts: u32,
    pub passes: u32,
    /// Passes in a row, now and at best.
    pub streak: u32,
    pub best_streak: u32,
}

/// Plays the stored strokes in turn, as a computer player.
struct Demonstration(Mutex<VecDeque<Stroke>>);

impl Player for Demonstration {
    fn act(&self, _: &Turn) -> Option<Action> {
        self.0
            .lock()
            .ok()?
            .pop_front()
            .map(|stroke| Action::Shoot(Play::new(stroke)))
    }
}

fn show_solution(
    intent: On<Intent>,
    mut commands: Commands,
    session: Res<Session>,
    phase: Res<State<Phase>>,
) {
    let Some(drill) = session
        .drill
        .as_ref()
        .filter(|_| *intent == Intent::ShowMe && phase.awaits_shot())
    else {
        return;
    };
    if drill.solution.is_empty() {
        commands.write_message(Notice::news("This drill comes without a solution."));
        return;
    }
    let demonstration = Demonstration(Mutex::new(drill.solution.iter().copied().collect()));
    commands.trigger(Intent::Rack);
    commands.queue(|world: &mut World| {
        world.resource_mut::<Session>().computers[0] = Some(Arc::new(demonstration))
    });
}

fn hand_back_table(changed: On<PositionChanged>, mut session: ResMut<Session>) {
    let interrupted = changed.0 != Change::Played || matches!(session.step().kind, StepKind::Rack);
    if session.drill.is_some() && interrupted {
        session.computers[0] = None;
    }
}

fn record_attempts(
    mut shots: MessageReader<ShotEnded>,
    session: Res<Session>,
    files: Option<Res<PlayerFiles>>,
    mut records: ResMut<DrillRecords>,
    mut notices: MessageWriter<Notice>,
) {
    for shot in shots
        .read()
        .filter(|shot| matches!(shot.ruling.outcome, Outcome::Win | Outcome::Loss))
    {
        if session.drill.is_none() || session.is_computer(0) {
            continue;
        }
        let passed = shot.ruling.outcome == Outcome::Win;
        let record = records.drills.entry(session.game().into()).or_default();
        record.attempts = record.attempts.saturating_add(1);
        record.passes = record.passes.saturating_add(passed.into());
        record.streak = if passed {
            record.streak.saturating_add(1)
        } else {
            0
        };
        record.best_streak = record.best_streak.max(record.streak);
        if let Some(Err(error)) = files
            .as_ref()
            .map(|files| files.save(FILE, VERSION, &*records))
        {
            notices.write(Notice::problem(error));
        }
    }
}
