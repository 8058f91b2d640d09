//! How far taps and held keys or sticks move things.

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*};

use crate::base::{
    action::Action,
    actions::{Actions, Pace},
    framing::MainCamera,
    settings::Settings,
};

/// In metres.
const CARRY: Pace = Pace::new(0.01, (0.2, 1.1), 0.1);
const NUDGES: [[Action; 2]; 2] = [
    [Action::NUDGE_LEFT, Action::NUDGE_RIGHT],
    [Action::NUDGE_DOWN, Action::NUDGE_UP],
];

/// Reads pairs of actions as movement, the same at any frame rate and at the player's sensitivity.
#[derive(SystemParam)]
pub struct Steering<'w, 's> {
    actions: Res<'w, Actions>,
    settings: Res<'w, Settings>,
    camera: Query<'w, 's, &'static Transform, With<MainCamera>>,
}

impl Steering<'_, '_> {
    /// How far the second action has moved something this frame, less the first. `None` if not at all.
    pub fn along(&self, pair: [Action; 2], pace: Pace) -> Option<f64> {
        let travel = self.actions.travel(pair, pace, self.settings.sensitivity);
        (travel != 0.0).then_some(travel.into())
    }

    /// How far the nudging keys have carried a ball over the cloth, in metres. Up is away from the camera.
    pub fn carry(&self) -> Option<DVec2> {
        let right = self
            .camera
            .single()
            .map_or(DVec2::NEG_Y, |camera| camera.right().xy().as_dvec2());
        self.nudge(CARRY).map(|step| right.rotate(step))
    }

    /// Whether a nudging key is held down.
    pub fn is_nudging(&self) -> bool {
        NUDGES
            .as_flattened()
            .iter()
            .any(|&action| self.actions.pressed(action))
    }

    pub(super) fn nudge(&self, pace: Pace) -> Option<DVec2> {
        self.across_and_up(NUDGES, pace)
    }

    pub(super) fn across_and_up(&self, pairs: [[Action; 2]; 2], pace: Pace) -> Option<DVec2> {
        let step = DVec2::from(pairs.map(|pair| self.along(pair, pace).unwrap_or(0.0)));
        (step != DVec2::ZERO).then_some(step)
    }
}
