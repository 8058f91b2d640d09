//! A ball's passage into another region of the cloth.

use super::settling::{hop, leave};
use crate::{BallState, EventKind, Simulation};

impl Simulation {
    /// A ball at a bend or a border. Slowing it would not wind a shot down, as a slope speeds it up again.
    pub(super) fn drifting(&self, ball: usize) -> BallState {
        match self.state(ball) {
            state if self.vigour() < 1.0 => BallState::at_rest(state.pos),
            state => state,
        }
    }

    pub(super) fn cross(&mut self, ball: usize, region: Option<usize>) {
        let (mut state, radius) = (self.drifting(ball), self.agenda.leg(ball).radius);
        let ground = self.motion.ground(region, self.time);
        // Along the floor of a valley it would cross infinitely often, as if it bounced on a cushion.
        self.chatter[ball].note(state.pos, state.vel.length(), ground.force);
        if self.chatter[ball].is_wedged() {
            state = BallState::at_rest(state.pos);
        } else if let Some(way) = self.physics.table().way_into(region, state.pos)
            && state.vel.dot(way) < hop(ground.force, way)
        {
            leave(&mut state, radius, way, false, ground.force);
        }
        self.redirect(ball, state, EventKind::Cross { region });
    }
}
