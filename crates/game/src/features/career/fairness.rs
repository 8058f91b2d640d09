//! Whether the rack and the match at the table are the players' own work, and with what guide.

use bevy::prelude::*;
use headstring_rules::StepKind;

use crate::{
    base::{
        intent::Intent,
        new_game::NewGame,
        phase::Phase,
        settings::{GuideLevel, Settings},
        systems::HeadstringSystems,
    },
    session::{
        events::MatchEvent,
        state::{Origin, Session},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Fairness>()
        .add_observer(note_coach)
        .add_observer(follow_match)
        .add_systems(
            Update,
            note_guide
                .run_if(in_state(Phase::Aiming))
                .in_set(HeadstringSystems::React),
        );
}

#[derive(Resource, Default)]
pub struct Fairness {
    /// Whether this rack has been seen from its start, with no help.
    pub of_rack: bool,
    /// Whether no part of the match has had help.
    pub of_match: bool,
    /// The fullest that was aimed with in this rack, as from [`guide_in_use`].
    pub guide: usize,
    is_coached: bool,
}

impl Fairness {
    fn spoil(&mut self) {
        (self.of_rack, self.of_match) = (false, false);
    }
}

/// For a match that counts.
pub fn forbid_aids(game: &mut NewGame) {
    let allowed = &mut game.allowed;
    (allowed.undo, allowed.coach, allowed.other_physics) = (false, false, false);
}

/// As an index into [`GUIDES`](super::profiles::GUIDES).
pub fn guide_in_use(settings: &Settings, session: &Session) -> usize {
    match settings.guide {
        GuideLevel::Off => 0,
        _ if !session.allowed().guide => 0,
        GuideLevel::Ray => 1,
        _ => 2,
    }
}

fn note_guide(mut fairness: ResMut<Fairness>, settings: Res<Settings>, session: Res<Session>) {
    if !session.another_to_act() {
        fairness.guide = fairness.guide.max(guide_in_use(&settings, &session));
    }
}

fn note_coach(intent: On<Intent>, mut fairness: ResMut<Fairness>, session: Res<Session>) {
    if *intent == Intent::Coach && session.allowed().coach {
        fairness.is_coached ^= true;
        fairness.spoil();
    }
}

fn follow_match(event: On<MatchEvent>, mut fairness: ResMut<Fairness>, session: Res<Session>) {
    let (history, allowed) = (session.history(), session.allowed());
    fairness.is_coached &= allowed.coach;
    let is_alone = !fairness.is_coached;
    match *event {
        _ if !session.is_match() => fairness.spoil(),
        MatchEvent::MatchStarted | MatchEvent::RematchStarted => {
            let is_racked = matches!(session.step().kind, StepKind::Rack);
            let is_new = is_racked && history.racks_won().iter().all(|won| *won == 0);
            // A match that is taken up again may have had any help that it allows, and a save is an undo.
            let has_aids = allowed.undo || allowed.coach || session.origin() == Origin::Copy;
            (fairness.of_rack, fairness.guide) = (is_alone && is_racked, 0);
            fairness.of_match = is_alone && (is_new || !has_aids);
        }
        MatchEvent::RackStarted => {
            let mut earlier = history.steps()[..history.cursor()].iter();
            let last_move = earlier.rfind(|step| !matches!(step.kind, StepKind::Rack));
            (fairness.of_rack, fairness.guide) = (is_alone, 0);
            if last_move.is_some_and(|step| !step.position.is_over()) {
                fairness.spoil();
            }
        }
        MatchEvent::PositionRestored | MatchEvent::LayoutChanged => fairness.spoil(),
        _ => {}
    }
}
