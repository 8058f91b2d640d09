//! Watches a match, and tells each player's profile of their shots and wins.

use bevy::{ecs::system::SystemParam, prelude::*};
use headstring_ai::{Cancel, Rung, Turn, measure};
use headstring_formats::{Deed, Entry};
use headstring_rules::{Handicap, LineUp, Rating, Stage};

use super::{
    fairness::{Fairness, guide_in_use},
    profiles::{Profiles, key, remember},
};
use crate::{
    base::{library::Library, owner::Owner, settings::Settings},
    platform,
    session::{events::MatchEvent, state::Session},
    table::equipment::TablePhysics,
};

/// The shortest race whose winner climbs the ladder.
pub const LADDER_RACE: u32 = 2;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Seated>()
        .add_observer(seat_people)
        .add_observer(record_shot)
        .add_observer(record_ladder_win);
}

/// For each seat, the name of its profile if it is a person's at this machine. It stays for the whole match.
#[derive(Resource, Default)]
pub struct Seated(Vec<Option<String>>);

/// Who is at the table, and how good they are.
#[derive(SystemParam)]
pub struct Company<'w> {
    pub session: Res<'w, Session>,
    settings: Res<'w, Settings>,
    library: Res<'w, Library>,
    seated: Res<'w, Seated>,
    pub profiles: Res<'w, Profiles>,
}

impl Company<'_> {
    pub fn person(&self, seat: usize) -> Option<&str> {
        self.seated.0.get(seat)?.as_deref()
    }

    /// `None` for a mod's player, the ghost, or someone far away.
    pub fn rating(&self, seat: usize, guide: usize) -> Option<Rating> {
        match self.person(seat) {
            Some(name) => Some(
                self.profiles
                    .get(name)?
                    .rating(self.discipline_or_usual(), guide),
            ),
            None => self.rung(seat).map(|rung| rung.rating),
        }
    }

    /// The discipline whose rating this game counts for, if it is rated at all.
    pub fn discipline(&self) -> Option<&str> {
        let game = self.library.games().get(self.session.game()).ok()?;
        game.discipline.as_deref()
    }

    pub fn discipline_or_usual(&self) -> &str {
        self.discipline().unwrap_or(Entry::USUAL_DISCIPLINE)
    }

    /// As an index into [`GUIDES`](super::profiles::GUIDES).
    pub fn guide(&self) -> usize {
        guide_in_use(&self.settings, &self.session)
    }

    pub fn rung(&self, seat: usize) -> Option<Rung> {
        self.library.rung(self.session.computer_in(seat)?)
    }

    pub fn remember(&self, commands: &mut Commands, seat: usize, deed: Deed) {
        if let Some(name) = self.person(seat) {
            let entry = Entry::new(platform::seconds_since_1970(), self.session.game(), deed);
            commands.queue(remember(
                name.into(),
                entry.rated_as(self.discipline_or_usual()),
            ));
        }
    }

    /// In a race for points the last rack is cut short, and nobody is rated against themselves.
    pub fn is_rated(&self) -> bool {
        let format = self.session.history().format();
        let [first, second] = [0, 1].map(|seat| self.person(seat).map(key));
        self.discipline().is_some()
            && format.line_up == LineUp::Singles
            && !matches!(format.handicap, Some(Handicap::Points(_)))
            && first != second
    }
}

fn seat_people(
    event: On<MatchEvent>,
    session: Res<Session>,
    owner: Res<Owner>,
    mut seated: ResMut<Seated>,
    mut profiles: ResMut<Profiles>,
) {
    if *event != MatchEvent::MatchStarted {
        return;
    }
    // The game makes up a name for a person who gave none. The first of them at this machine is its owner.
    let own_seat = session.remote().and_then(|remote| remote.seat).unwrap_or(0);
    let profile = |(seat, name): (usize, &String)| {
        let is_owner = seat == own_seat && *name == format!("Player {}", seat + 1);
        let name = if is_owner { &owner.0 } else { name };
        (session.is_match() && session.is_here(seat)).then(|| name.clone())
    };
    seated.0 = Vec::from_iter(session.history().names().iter().enumerate().map(profile));
    seated
        .0
        .iter()
        .flatten()
        .for_each(|name| profiles.want(name));
}

fn record_shot(
    event: On<MatchEvent>,
    mut commands: Commands,
    fairness: Res<Fairness>,
    company: Company,
    physics: Res<TablePhysics>,
) {
    let (session, cancel) = (&company.session, Cancel::default());
    if let MatchEvent::MoveMade { seat, .. } = *event
        && fairness.of_rack
        && (company.discipline() == Some(Entry::USUAL_DISCIPLINE) || session.game() == "14.1")
        && let Some(shot) = session.step().shot()
        && session.played_by_person(shot)
        && shot.before.stage != Stage::Lag
        && let turn = Turn::new(&physics, session.rules(), &shot.before, 0, &cancel)
            .with_strategy(session.strategy())
        && let Some(attempt) = measure(&turn, shot)
    {
        company.remember(&mut commands, seat, Deed::Shot(attempt));
    }
}

fn record_ladder_win(
    event: On<MatchEvent>,
    mut commands: Commands,
    fairness: Res<Fairness>,
    company: Company,
) {
    let history = company.session.history();
    if let MatchEvent::MatchEnded { winner, .. } = *event
        && fairness.of_match
        && company.is_rated()
        && history.race_to() >= LADDER_RACE
        && history.format().handicap.is_none()
        && let Some(rung) = company.rung(1 - winner)
    {
        company.remember(&mut commands, winner, Deed::Beat(rung.name.into()));
    }
}
