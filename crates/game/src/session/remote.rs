//! Showing a match that is refereed somewhere else.

use bevy::prelude::*;
use headstring_formats::{DataKind, SavedMatch};
use headstring_physics::Physics;
use headstring_rules::{Match, Move, Refusal};
use headstring_server::{Rulebook, RulebookError, protocol::SetUp};

use super::{
    events::{MatchEvent, announce},
    remote_seat::RemoteSeat,
    start::{loaded_mods, resume},
    start_error::StartError,
    state::{Occupant, Session},
    turn::play,
};
use crate::{
    base::{
        library::Library,
        phase::{Phase, coming_phase},
        physics_mods::PhysicsMods,
        settings::Settings,
    },
    table::{equipment::TablePhysics, push::Pushes},
};

/// The calls by which a plugin keeps the session in step with a match that is refereed somewhere else.
///
/// The person at this machine plays their own moves at once, and each is announced as a
/// [`MoveAccepted`](crate::MoveAccepted). Such a match is not autosaved, and nothing else in it
/// can be changed from here. In any other session, the calls after [`begin`](Self::begin) do nothing.
#[non_exhaustive]
pub struct RemoteMatch;

impl RemoteMatch {
    /// This program's games, data and mods, for a server to referee by or a client to follow by.
    pub fn rulebook(world: &World) -> Rulebook {
        let (library, mods) = (
            world.resource::<Library>(),
            world.resource::<PhysicsMods>().clone(),
        );
        let mut book = Rulebook::standard(library.catalog.clone())
            .with_versions(library.mod_versions.clone())
            .with_pushes(world.resource::<Pushes>().are_used);
        for name in loaded_mods(world) {
            book = book.with_mod(&name, mods.model_owners().any(|owner| owner == name));
        }
        book.with_physics(move |bare, preset, needs| {
            let table = mods.furnish(bare, needs)?;
            Ok(Physics::new(table, preset).with_models(mods.models().clone()))
        })
    }

    /// Readies a set-up for a server, so that the match is played with this program's mods or not at all.
    pub fn pack(world: &World, set_up: &mut SetUp) -> Result<(), RulebookError> {
        let book = Self::rulebook(world);
        book.pack(set_up)?;
        let physics_mods = world.resource::<PhysicsMods>().names();
        set_up.mods.needs.extend(physics_mods.map(String::from));
        // Strangers have not asked to see the player's own balls.
        let chosen = &world.resource::<Settings>().ball_set;
        if let Some(own) = book.catalog().data_mod(DataKind::BallSet, chosen)
            && !set_up.open
        {
            set_up.mods.ball_set.get_or_insert(own.content);
        }
        Ok(())
    }

    /// Gives the table to this match. On an error, the old game goes on.
    pub fn begin(
        world: &mut World,
        mut saved: SavedMatch,
        seat: RemoteSeat,
    ) -> Result<(), StartError> {
        saved.seats.fill(None);
        resume(world, saved, None, Some(seat))
    }

    /// Changes what the person at this machine may do.
    pub fn set_seat(world: &mut World, seat: RemoteSeat) {
        let session = world.resource::<Session>();
        let Some(old) = session.remote.filter(|old| *old != seat) else {
            return;
        };
        let occupants = Occupant::all_of(&session.saved, Some(seat), world.resource());
        let mut session = world.resource_mut::<Session>();
        session.remote = Some(seat);
        if let Some(occupants) = occupants.ok().filter(|_| old.seat != seat.seat) {
            session.seats = occupants;
        }
    }

    /// Whether the table is free to show a move or a match.
    pub fn is_still(world: &World) -> bool {
        world.resource::<Session>().remote.is_some() && coming_phase(world).awaits_shot()
    }

    /// Plays a move that was made elsewhere.
    pub fn show_move(world: &mut World, seat: usize, made: &Move) -> Result<(), Refusal> {
        if !Self::is_still(world) {
            return Err(Refusal::TableBusy);
        }
        play(world, seat, made)
    }

    /// Makes the match stand like this, if it does not already and the table [is still](Self::is_still).
    pub fn show_match(world: &mut World, official: &Match) {
        let (session, physics) = (
            world.resource::<Session>(),
            world.resource::<TablePhysics>(),
        );
        let (mut shown, mut play) = (session.history().clone(), official.clone());
        // Each step has its own seed. Within one, a ball in hand stays where it has been carried.
        if let Some(ball) = session.cue_ball().filter(|_| shown.seed() == play.seed()) {
            play.place(physics.table(), &ball.id, ball.pos).ok();
        }
        let is_ours = play.names().len() == shown.names().len();
        if !Self::is_still(world) || !is_ours || shown.snapshot() == play.snapshot() {
            return;
        }
        // Only this machine has its mods' state.
        shown.go_to(play.cursor());
        play.set_mods(shown.mods().clone());
        world.resource_mut::<Session>().saved.play = play;
        world.resource_mut::<NextState<Phase>>().set(Phase::Looking);
        announce(world, MatchEvent::PositionRestored);
    }
}
