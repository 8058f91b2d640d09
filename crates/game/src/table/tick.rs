//! One tick of a shot.

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};
use headstring_physics::{Ball, Contact, ContactKind, DVec2, Event, SimError, Simulation, Stroke};

use crate::base::{intent::Intent, phase::Phase, systems::HeadstringSystems};

/// The cue's travel to the ball, in seconds. A shot's clock starts at minus this.
pub const FORWARD_STROKE: f64 = 0.1;
/// Times real speed.
const HURRIED: f64 = 5.0;
/// Nobody wants to wait for a ball that only spins on the spot.
const SPINNING: f64 = 10.0;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Time::<Fixed>::from_hz(120.0))
        .init_resource::<Hurry>()
        .add_observer(hurry)
        .edit_schedule(ContactSchedule, |schedule| {
            use ContactSystems::*;
            schedule
                .set_executor(SingleThreadedExecutor::new())
                .configure_sets((Balls, Rails, Pockets).chain());
        })
        .add_systems(FixedUpdate, advance_table.in_set(HeadstringSystems::Tick))
        .add_systems(OnExit(Phase::Rolling), |mut commands: Commands| {
            commands.remove_resource::<LiveShot>()
        });
}

/// Runs once for each contact, with the table standing at that instant.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ContactSchedule;

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum ContactSystems {
    Balls,
    Rails,
    Pockets,
}

#[derive(Resource, Default)]
pub struct Hurry(pub bool);

/// The shot under way. It owns the simulation, which entities only mirror.
#[derive(Resource)]
pub struct LiveShot {
    pub simulation: Simulation,
    pub stroke: Option<Stroke>,
    /// Seconds since the strike, before the last tick and after it.
    pub tick: (f64, f64),
    contact: Option<Contact>,
    /// How many of its events have been taken as news.
    told: usize,
    /// A model's fault, which ends the shot. The session then takes it back.
    pub failure: Option<SimError>,
}

impl LiveShot {
    pub fn new(simulation: Simulation, stroke: Option<Stroke>) -> Self {
        Self {
            simulation,
            stroke,
            tick: (-FORWARD_STROKE, -FORWARD_STROKE),
            contact: None,
            told: 0,
            failure: None,
        }
    }

    /// Resolves the waiting contact if it is of this kind. Returns the events that it made, and the balls that they index.
    pub fn resolve(&mut self, kind: ContactKind) -> (&[Event], &[Ball]) {
        let logged = self.simulation.motion().events().len();
        if let Some(contact) = self.contact.take_if(|contact| contact.kind() == kind) {
            self.failure = self.simulation.resolve(contact).err();
        }
        let motion = self.simulation.motion();
        (&motion.events()[logged..], motion.balls())
    }

    /// The events since this was last asked, and the balls that they index.
    pub fn take_news(&mut self) -> (&[Event], &[Ball]) {
        let motion = self.simulation.motion();
        let told = std::mem::replace(&mut self.told, motion.events().len());
        (&motion.events()[told..], motion.balls())
    }

    fn only_spins(&self) -> bool {
        let (motion, now) = (self.simulation.motion(), self.simulation.time());
        let mut states = (0..motion.balls().len()).filter_map(|ball| motion.state_at(ball, now));
        !self.simulation.at_rest() && states.all(|state| state.vel == DVec2::ZERO)
    }

    /// Moves on to the next contact of this tick, and says whether there is one.
    fn reach_contact(&mut self) -> Result<bool, SimError> {
        // A contact whose plugin is left out still happens, unannounced.
        if let Some(contact) = self.contact.take() {
            self.simulation.resolve(contact)?;
        }
        self.failure.take().map_or(Ok(()), Err)?;
        self.contact = self.simulation.next_contact(self.tick.1)?;
        Ok(self.contact.is_some())
    }
}

fn hurry(intent: On<Intent>, mut hurry: ResMut<Hurry>) {
    if let Intent::Hurry(on) = *intent {
        hurry.0 = on;
    }
}

pub(super) fn advance_table(world: &mut World) {
    let (seconds, hurried) = (
        world.resource::<Time>().delta_secs_f64(),
        world.resource::<Hurry>().0,
    );
    let Some(mut shot) = world.get_resource_mut::<LiveShot>() else {
        return;
    };
    let pace = if shot.only_spins() {
        SPINNING
    } else if hurried {
        HURRIED
    } else {
        1.0
    };
    shot.tick = (shot.tick.1, shot.tick.1 + seconds * pace);
    loop {
        match world.resource_mut::<LiveShot>().reach_contact() {
            Ok(true) => world.run_schedule(ContactSchedule),
            Ok(false) => return,
            Err(error) => return world.resource_mut::<LiveShot>().failure = Some(error),
        }
    }
}
