//! Turning a contact into new states and events.

use super::{
    body::BadCoefficients,
    cluster::Surroundings,
    settling::{is_spent, leave, part},
};
use crate::{
    BallState, Capture, Contact, ContactKind, EventKind, SimError, Simulation, math::square,
    table::Part,
};

/// Below this closing speed, in m/s, balls are nudging each other and are taken pair by pair.
const NUDGE: f64 = 0.02;
/// A model that sends a ball or its surface off faster than this, in m/s, has run away.
const RUNAWAY: f64 = 1e4;

impl Simulation {
    pub(super) fn apply(&mut self, contact: Contact) -> Result<(), SimError> {
        match contact.kind() {
            ContactKind::Ball => self.collide(contact.ball, contact.with),
            ContactKind::Rail | ContactKind::Pocket => self.rebound(contact.ball, contact.with),
        }
    }

    fn collide(&mut self, one: usize, other: usize) -> Result<(), SimError> {
        let around = Surroundings {
            physics: &self.physics,
            balls: self.motion.balls(),
            agenda: &self.agenda,
            time: self.time,
        };
        let (mut first, mut second) = ((one, around.body(one)), (other, around.body(other)));
        if second.1.vel.length_squared() > first.1.vel.length_squared() {
            std::mem::swap(&mut first, &mut second);
        }
        let ((i, mut a), (j, mut b)) = (first, second);
        let normal = (b.pos - a.pos).normalize();
        let closing = a.closing(&b, normal);

        if self.chatter[i].note(a.pos) | self.chatter[j].note(b.pos) {
            self.chatter[i].forgive();
            self.chatter[j].forgive();
        }
        let wedged = self.chatter[i].is_wedged() && self.chatter[j].is_wedged();
        let spent =
            closing < NUDGE && is_spent(&a.state(), a.radius) && is_spent(&b.state(), b.radius);
        if wedged || spent {
            return self.finish_pair([
                (i, BallState::at_rest(a.pos)),
                (j, BallState::at_rest(b.pos)),
            ]);
        }

        let refuse = |_: BadCoefficients| SimError::Model {
            model: "ball",
            what: "a restitution or friction that is NaN, infinite or negative",
            ball: around.balls[i].id.clone(),
            time: around.time,
        };
        if closing >= NUDGE
            && self
                .cluster
                .solve(&around, [(i, &a), (j, &b)], closing)
                .map_err(refuse)?
        {
            return self.finish_cluster();
        }
        a.collide(&mut b, normal, &self.physics).map_err(refuse)?;
        part(&mut a, &mut b, normal);
        self.finish_pair([(i, a.state()), (j, b.state())])
    }

    fn finish_pair(&mut self, pair: [(usize, BallState); 2]) -> Result<(), SimError> {
        for (ball, state) in &pair {
            self.vet("ball", *ball, state)?;
        }
        self.motion.log_pair(self.time, pair);
        for (ball, state) in pair {
            self.launch(ball, state);
        }
        for (ball, _) in pair {
            self.agenda.meet(ball, self.time);
        }
        Ok(())
    }

    fn finish_cluster(&mut self) -> Result<(), SimError> {
        for (ball, body) in self.cluster.pressed() {
            self.vet("ball", ball, &body.state())?;
        }
        for pair in self.cluster.pairs() {
            self.motion
                .log_pair(self.time, pair.map(|(ball, body)| (ball, body.state())));
        }
        for (ball, body) in self.cluster.pressed() {
            self.agenda
                .launch(ball, self.leg(ball, body.state()), self.physics.table());
        }
        for (ball, _) in self.cluster.pressed() {
            self.agenda.meet(ball, self.time);
        }
        Ok(())
    }

    fn rebound(&mut self, index: usize, barrier: usize) -> Result<(), SimError> {
        let (table, preset, models) = (
            self.physics.table(),
            self.physics.preset(),
            self.physics.models(),
        );
        let (ball, barrier) = (self.ball(index), table.barrier(barrier));
        let normal = barrier.normal(ball.pos);
        let (model, edge, (vel, spin)) = match barrier.part {
            Part::Edge(edge) => match table.model_of(edge) {
                Some(own) => ("obstacle", edge, own.rebound(preset, &ball, normal)),
                None => ("rail", edge, models.rail.rebound(preset, &ball, normal)),
            },
            Part::Pocket(pocket) => {
                match models
                    .pocket
                    .capture(preset, &ball, &table.pockets()[pocket])
                {
                    Capture::ThrowBack { vel, spin } => {
                        ("pocket", table.nearest_edge(ball.pos).0, (vel, spin))
                    }
                    Capture::Drop => {
                        self.motion.log(
                            self.time,
                            EventKind::Pocket { pocket },
                            index,
                            ball.state(),
                        );
                        self.agenda.remove(index);
                        return Ok(());
                    }
                }
            }
        };
        let mut state = BallState {
            pos: ball.pos,
            vel,
            spin,
        };
        self.vet(model, index, &state)?;
        self.chatter[index].note(ball.pos);
        if self.chatter[index].is_wedged() || is_spent(&state, ball.radius) {
            state = BallState::at_rest(ball.pos);
        } else {
            leave(&mut state, ball.radius, normal, barrier.is_hollow());
        }
        self.redirect(index, state, EventKind::Rail { edge });
        Ok(())
    }

    /// Refuses a state that a model should never have given.
    fn vet(&self, model: &'static str, index: usize, state: &BallState) -> Result<(), SimError> {
        let ball = &self.motion.balls()[index];
        let what = match state.specific_energy(ball.radius) {
            energy if energy <= 0.5 * square(RUNAWAY) => return Ok(()),
            energy if energy.is_nan() => "a velocity or spin that is not a number (NaN)",
            _ => "more than 10,000 m/s, as it adds energy and never lets the shot end,",
        };
        Err(SimError::Model {
            model,
            what,
            ball: ball.id.clone(),
            time: self.time,
        })
    }
}
