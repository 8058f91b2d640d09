//! The order of a frame, the phases of play, and how intents are carried out.

use bevy::{
    ecs::{
        message::MessageCursor,
        schedule::{ScheduleLabel, SingleThreadedExecutor},
    },
    input::InputSystems,
    prelude::*,
    state::state::StateTransition,
    window::RequestRedraw,
};

use crate::{Intent, Notice, notice};

/// What the other plugins stand on: [`Intent`], [`Phase`], [`Notice`] and [`HeadstringSystems`].
pub struct FlowPlugin;

impl Plugin for FlowPlugin {
    fn build(&self, app: &mut App) {
        use HeadstringSystems::*;

        app.init_state::<Phase>()
            .add_message::<Intent>()
            .add_message::<Notice>()
            .add_message::<RequestRedraw>()
            .configure_sets(
                PreUpdate,
                (ReadDevices, Decide, CarryOut).chain().after(InputSystems),
            )
            .configure_sets(FixedUpdate, (BeforeTick, Tick, Judge).chain())
            .configure_sets(Update, (Predict, Mirror, React, Frame, Present).chain())
            .configure_sets(Last, Keep)
            .add_systems(PreUpdate, carry_out_intents.in_set(CarryOut))
            .add_plugins(notice::plugin);

        // Our systems take microseconds each, less than it takes to wake another thread.
        for label in [
            PreUpdate.intern(),
            FixedUpdate.intern(),
            Update.intern(),
            PostUpdate.intern(),
            Last.intern(),
        ] {
            app.edit_schedule(label, |schedule| {
                schedule.set_executor(SingleThreadedExecutor::new());
            });
        }
    }
}

/// The parts of a frame, in order. Put a system in one, or before or after it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HeadstringSystems {
    /// `PreUpdate`: keys and buttons become [`Actions`](crate::Actions).
    ReadDevices,
    /// `PreUpdate`: players, human or not, write [`Intent`]s.
    Decide,
    /// `PreUpdate`: the intents are carried out.
    CarryOut,
    /// `FixedUpdate`: empty; the place to write a [`Push`](crate::Push).
    BeforeTick,
    /// `FixedUpdate`: the balls move on by one tick, and each contact is announced.
    Tick,
    /// `FixedUpdate`: a shot that is over gets its ruling.
    Judge,
    /// `Update`: the stroke being aimed is simulated, and the replay moves on.
    Predict,
    /// `Update`: ball, rail and pocket entities take on the table's state.
    Mirror,
    /// `Update`: empty; the place to read what happened.
    React,
    /// `Update`: the camera moves.
    Frame,
    /// `Update`: meshes, the guide and sound follow.
    Present,
    /// `Last`: mods' state, settings and the autosave are stored.
    Keep,
}

/// What is going on at the table.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// The balls are still and the cue is down.
    #[default]
    Looking,
    /// The cue is on the ball.
    Aiming,
    /// A shot is under way.
    Rolling,
    /// An earlier shot is being shown.
    Replaying,
    /// The layout editor is open.
    Editing,
    /// A plugin has the table to itself, as the Collision Lab does.
    Suspended,
}

impl Phase {
    /// Whether the table is waiting for a shot.
    pub fn awaits_shot(self) -> bool {
        matches!(self, Self::Looking | Self::Aiming)
    }
}

fn carry_out_intents(world: &mut World, mut cursor: Local<MessageCursor<Intent>>) {
    let intents: Vec<Intent> = cursor.read(world.resource()).cloned().collect();
    for intent in intents {
        settle_phase(world);
        world.trigger(intent);
        world.flush();
    }
}

/// Applies a change of phase now, where Bevy would wait for the next frame.
pub(crate) fn settle_phase(world: &mut World) {
    if !matches!(world.resource(), NextState::<Phase>::Unchanged) {
        world.run_schedule(StateTransition);
    }
}
