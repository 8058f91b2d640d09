//! Resolving the contacts with cushions, obstacles and pockets that are due now.

use glam::DVec2;

use super::settling::{halted, is_spent, leave, slowed};
use crate::{
    Ball, BallState, Capture, EventKind, SimError, Simulation,
    table::{Barrier, Part},
};

/// Two unit normals with a dot product above this, under 0.1° apart, belong to one smooth surface.
const FLUSH: f64 = 1.0 - 1e-6;
/// The closing speed, in m/s, that stands in for none when only its spin presses a ball.
const BARELY_CLOSING: f64 = 1e-9;

impl Simulation {
    /// Resolves contacts of a ball and a barrier each, of which one ball's are next to each other.
    pub(super) fn rebound_all(&mut self, contacts: &[[usize; 2]]) -> Result<(), SimError> {
        contacts
            .chunk_by(|one, other| one[0] == other[0])
            .try_for_each(|own| self.rebound(own[0][0], own))
    }

    /// The barriers that a ball meets at once act as one surface, so that none comes first.
    fn rebound(&mut self, index: usize, contacts: &[[usize; 2]]) -> Result<(), SimError> {
        let (table, preset, models) = (
            self.physics.table(),
            self.physics.preset(),
            self.physics.models(),
        );
        let arriving = slowed(self.state(index), self.vigour());
        let ball = self.motion.balls()[index].clone().with_state(arriving);
        let barriers = || contacts.iter().map(|&[_, barrier]| table.barrier(barrier));
        let normal = match contacts {
            [[_, only]] => table.barrier(*only).normal(ball.pos),
            _ => joint_normal(&ball, barriers()),
        };

        let (mut state, share) = (BallState::at_rest(ball.pos), 1.0 / contacts.len() as f64);
        for barrier in barriers() {
            let (model, (vel, spin)) = match barrier.part {
                Part::Edge(edge) => match table.model_of(edge) {
                    Some(own) => ("obstacle", own.rebound(preset, &ball, normal)),
                    None => ("rail", models.rail.rebound(preset, &ball, normal)),
                },
                Part::Pocket(pocket) => {
                    let hole = &table.pockets()[pocket];
                    match models.pocket.capture(preset, &ball, hole) {
                        Capture::ThrowBack { vel, spin } => ("pocket", (vel, spin)),
                        Capture::Drop => {
                            let kind = EventKind::Pocket { pocket };
                            self.motion.log(self.time, kind, index, arriving);
                            self.agenda.remove(index);
                            return Ok(());
                        }
                    }
                }
            };
            self.vet(model, index, &BallState { vel, spin, ..state })?;
            state.vel += vel * share;
            state.spin += spin * share;
        }

        let force = self.motion.force_on(index, self.time);
        self.chatter[index].note(ball.pos, ball.vel.length(), force);
        if self.chatter[index].is_wedged() {
            state = BallState::at_rest(ball.pos);
        } else if is_spent(&state, ball.radius) && force == DVec2::ZERO {
            state = halted(state);
        } else {
            let hollow = barriers().any(Barrier::is_hollow);
            leave(&mut state, ball.radius, normal, hollow, force);
        }

        for (n, barrier) in barriers().enumerate() {
            // Where two edges join smoothly, the ball has met one cushion and not two.
            let is_flush =
                |other: &Barrier| other.normal(ball.pos).dot(barrier.normal(ball.pos)) > FLUSH;
            if !barriers().take(n).any(is_flush) {
                let edge = match barrier.part {
                    Part::Edge(edge) => edge,
                    Part::Pocket(_) => table.nearest_edge(ball.pos).0,
                };
                self.motion
                    .log(self.time, EventKind::Rail { edge }, index, state);
            }
        }
        self.launch(index, state);
        self.agenda.meet(index, self.time);
        Ok(())
    }
}

/// The direction in which barriers push a ball together: each in proportion to how fast it is met.
fn joint_normal<'a>(ball: &Ball, barriers: impl Iterator<Item = &'a Barrier>) -> DVec2 {
    let pushes = barriers.map(|barrier| {
        let normal = barrier.normal(ball.pos);
        normal * (-ball.vel.dot(normal)).max(BARELY_CLOSING)
    });
    pushes.sum::<DVec2>().normalize_or_zero()
}
