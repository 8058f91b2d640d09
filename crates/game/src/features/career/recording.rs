//! Watches a match, and tells each player's profile of their shots, racks and wins.

use bevy::{ecs::system::SystemParam, prelude::*};
use headstring_ai::{Cancel, Rung, Turn, measure};
use headstring_formats::{Deed, Entry};
use headstring_rules::{LineUp, Rating, Stage, StepKind};

use super::profiles::{GUIDES, Owner, Profiles, remember};
use crate::{
    base::{
        intent::Intent,
        library::Library,
        settings::{GuideLevel, Settings},
    },
    platform,
    session::{events::MatchEvent, state::Session},
    table::equipment::TablePhysics,
};

/// The computers' ratings were measured at 8-ball, and hold only for games much like it.
const RATED_GAMES: [&str; 3] = ["8-ball", "9-ball", "10-ball"];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Watch>()
        .add_observer(note_coach)
        .add_observer(follow_match);
}

#[derive(Resource, Default)]
pub struct Watch {
    is_coached: bool,
    /// Whether this rack has been seen from its start, with no help.
    is_rack_fair: bool,
    /// Whether no part of the match has had help.
    is_match_fair: bool,
    /// The highest index into [`GUIDES`] in this rack.
    guide: usize,
}

impl Watch {
    fn spoil(&mut self) {
        (self.is_rack_fair, self.is_match_fair) = (false, false);
    }
}

/// Who is at the table, and how good they are.
#[derive(SystemParam)]
pub struct Company<'w> {
    pub session: Res<'w, Session>,
    settings: Res<'w, Settings>,
    library: Res<'w, Library>,
    owner: Res<'w, Owner>,
    pub profiles: ResMut<'w, Profiles>,
}

impl Company<'_> {
    /// The name of a seat's profile, if it is a person's at this machine.
    fn person(&self, seat: usize) -> Option<String> {
        let name = self.session.history().names().get(seat)?;
        self.session
            .is_here(seat)
            .then(|| self.owner.or(name).into())
    }

    /// `None` for a mod's player, the ghost, or someone far away.
    pub fn rating(&self, seat: usize, guide: usize) -> Option<Rating> {
        match self.person(seat) {
            Some(name) => Some(self.profiles.get(&name)?.rating(guide)),
            None => self.rung(seat).map(|rung| rung.rating),
        }
    }

    /// As an index into [`GUIDES`].
    pub fn guide(&self) -> usize {
        match self.settings.guide {
            GuideLevel::Off => 0,
            _ if !self.session.allowed().guide => 0,
            GuideLevel::Ray => 1,
            _ => 2,
        }
    }

    fn rung(&self, seat: usize) -> Option<Rung> {
        self.library.rung(self.session.computer_in(seat)?)
    }

    fn remember(&self, commands: &mut Commands, seat: usize, deed: Deed) {
        if let Some(name) = self.person(seat) {
            let entry = Entry::new(platform::seconds_since_1970(), self.session.game(), deed);
            commands.queue(remember(name, entry));
        }
    }

    fn rate_rack(&self, commands: &mut Commands, guide: usize, winner: usize) {
        let is_singles = self.session.history().format().line_up == LineUp::Singles;
        if !is_singles || !RATED_GAMES.contains(&self.session.game()) {
            return;
        }
        // Both are looked up first, as each rating is about to change.
        for (seat, against) in [0, 1].map(|seat| (seat, self.rating(1 - seat, guide))) {
            if let Some(against) = against {
                let (guide, won) = (GUIDES[guide].into(), seat == winner);
                self.remember(
                    commands,
                    seat,
                    Deed::Rack {
                        guide,
                        against,
                        won,
                    },
                );
            }
        }
    }
}

fn note_coach(intent: On<Intent>, mut watch: ResMut<Watch>, session: Res<Session>) {
    if *intent == Intent::Coach && session.allowed().coach {
        watch.is_coached ^= true;
        watch.spoil();
    }
}

fn follow_match(
    event: On<MatchEvent>,
    mut commands: Commands,
    mut watch: ResMut<Watch>,
    mut company: Company,
    physics: Res<TablePhysics>,
) {
    watch.is_coached &= company.session.allowed().coach;
    if !company.session.is_match() {
        return watch.spoil();
    }
    if *event == MatchEvent::MatchStarted {
        let seats = 0..company.session.history().names().len();
        for name in Vec::from_iter(seats.filter_map(|seat| company.person(seat))) {
            company.profiles.want(&name);
        }
    }
    let (session, history) = (&company.session, company.session.history());
    let is_racked = matches!(session.step().kind, StepKind::Rack);
    match *event {
        MatchEvent::MatchStarted | MatchEvent::RematchStarted => {
            // A match that is taken up again may have had any help that it allows.
            let is_new = is_racked && history.racks_won().iter().all(|won| *won == 0);
            let has_aids = session.allowed().undo || session.allowed().coach;
            watch.is_match_fair = !watch.is_coached && (is_new || !has_aids);
            (watch.is_rack_fair, watch.guide) = (is_racked && !watch.is_coached, 0);
        }
        MatchEvent::RackStarted => {
            let before = history.steps()[..history.cursor()].last();
            let is_restart = before
                .is_some_and(|it| !it.position.is_over() && !matches!(it.kind, StepKind::Rack));
            (watch.is_rack_fair, watch.guide) = (!watch.is_coached, 0);
            if is_restart {
                watch.spoil();
            }
        }
        MatchEvent::PositionRestored | MatchEvent::LayoutChanged => watch.spoil(),
        MatchEvent::MoveMade { seat, .. } => {
            let own = session
                .step()
                .shot()
                .filter(|it| session.played_by_person(it));
            let Some(shot) = own.filter(|it| it.before.stage != Stage::Lag) else {
                return;
            };
            watch.guide = watch.guide.max(company.guide());
            let is_pool = RATED_GAMES.contains(&session.game()) || session.game() == "14.1";
            let cancel = Cancel::default();
            let turn = Turn::new(&physics, session.rules(), &shot.before, 0, &cancel);
            if is_pool
                && watch.is_rack_fair
                && let Some(attempt) = measure(&turn, shot)
            {
                company.remember(&mut commands, seat, Deed::Shot(attempt));
            }
        }
        MatchEvent::RackEnded {
            winner: Some(winner),
            ..
        }
        | MatchEvent::MatchEnded { winner, .. } => {
            // A conceded match loses the rack that was under way.
            if std::mem::take(&mut watch.is_rack_fair) {
                company.rate_rack(&mut commands, watch.guide.max(company.guide()), winner);
            }
            let is_plain = history.names().len() == 2 && history.format().handicap.is_none();
            if matches!(*event, MatchEvent::MatchEnded { .. })
                && watch.is_match_fair
                && is_plain
                && let Some(rung) = company.rung(1 - winner)
            {
                company.remember(&mut commands, winner, Deed::Beat(rung.name.into()));
            }
        }
        _ => {}
    }
}
