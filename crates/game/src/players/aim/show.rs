//! Showing the cue of a player who is somewhere else.

use bevy::prelude::*;
use headstring_physics::{DVec2, Stroke};
use headstring_rules::{Call, Move};

use super::stroke::Aim;
use crate::{
    base::phase::Phase,
    session::{remote::RemoteMatch, state::Session, turn::hold_ball},
    table::equipment::TablePhysics,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|shown: On<ShowAim>, mut commands: Commands| {
        commands.run_system_cached_with(show_aim, shown.clone());
    });
}

/// Trigger this in a [`RemoteMatch`] to show what the player at the table is about to do.
#[derive(Event, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ShowAim {
    /// `None` if their cue is down.
    pub stroke: Option<Stroke>,
    /// What they would call.
    pub call: Call,
    /// Where they hold a ball in hand.
    pub place: Option<DVec2>,
}

impl ShowAim {
    /// With the cue down, and any ball in hand held here.
    pub fn holding(place: Option<DVec2>) -> Self {
        Self {
            stroke: None,
            call: Call::None,
            place,
        }
    }
}

fn show_aim(In(shown): In<ShowAim>, world: &mut World) {
    let (session, physics) = (
        world.resource::<Session>(),
        world.resource::<TablePhysics>().0.clone(),
    );
    if !RemoteMatch::is_still(world) || !session.another_to_act() || !session.can_shoot() {
        return;
    }
    let (table, seat) = (physics.table(), session.history().to_act());
    let called = Move::shoot(Stroke::new(0.0, 1.0), shown.call.clone(), None);
    let may_call = called
        .check(table, session.rules(), session.position())
        .is_ok();
    if let Some(place) = shown.place {
        hold_ball(world, seat, place);
    }
    if let Some(stroke) = shown.stroke {
        let mut aim = world.resource_mut::<Aim>();
        aim.set_stroke(stroke, table);
        aim.call = may_call.then_some(shown.call);
    }
    let phase = shown.stroke.map_or(Phase::Looking, |_| Phase::Aiming);
    NextState::set_if_neq(&mut world.resource_mut(), phase);
}
