//! Resolving the contacts between balls that are due now.

use super::{
    body::BadCoefficients,
    cluster::Cluster,
    pair::{Impulses, Meeting, Pair},
    settling::Chatter,
    surroundings::Surroundings,
};
use crate::{BallState, SimError, Simulation};

/// The working memory of an impact, kept so that the next one allocates nothing.
#[derive(Clone, Debug, Default)]
pub(super) struct Impact {
    pairs: Vec<Pair>,
    cluster: Cluster,
    impulses: Impulses,
    /// The pairs that pressed together, as the impact left them.
    after: Vec<[(usize, BallState); 2]>,
    /// Each of their balls, once.
    changed: Vec<(usize, BallState)>,
}

impl Simulation {
    pub(super) fn collide(&mut self) -> Result<(), SimError> {
        let around = Surroundings {
            physics: &self.physics,
            balls: self.motion.balls(),
            motion: &self.motion,
            agenda: &self.agenda,
            time: self.time,
            vigour: self.vigour(),
        };
        let impact = &mut self.impact;
        impact.choose_pairs(&around, &self.instant.pairs, &mut self.chatter);
        impact.solve(&around).map_err(|_| SimError::Model {
            model: "ball",
            what: "a restitution or friction that is NaN, infinite or negative",
            ball: around.balls[impact.pairs[0].balls[0]].id.clone(),
            time: around.time,
        })?;

        for (ball, state) in &self.impact.changed {
            self.vet("ball", *ball, state)?;
        }
        for &pair in &self.impact.after {
            self.motion.log_pair(self.time, pair);
        }
        for index in 0..self.impact.changed.len() {
            let (ball, state) = self.impact.changed[index];
            self.launch(ball, state);
        }
        for &(ball, _) in &self.impact.changed {
            self.agenda.meet(ball, self.time);
        }
        Ok(())
    }
}

impl Impact {
    /// Keeps the pairs whose kind of [`Meeting`] goes first. The others stay due for a later round.
    fn choose_pairs(&mut self, around: &Surroundings, due: &[[usize; 2]], chatter: &mut [Chatter]) {
        self.pairs.clear();
        self.pairs
            .extend(due.iter().map(|&balls| Pair::new(around, balls)));
        // Each step is finished for all pairs before the next, so that their order does not matter.
        for Pair { balls, bodies, .. } in &self.pairs {
            if (0..2).any(|end| chatter[balls[end]].has_moved(bodies[end].pos)) {
                balls.iter().for_each(|&ball| chatter[ball].forgive());
            }
        }
        for pair in &self.pairs {
            for (ball, body) in pair.balls.into_iter().zip(&pair.bodies) {
                chatter[ball].note(body.pos, pair.closing, around.force_on(ball));
            }
        }
        for pair in &mut self.pairs {
            if pair.balls.iter().all(|&ball| chatter[ball].is_wedged()) {
                pair.meeting = Meeting::Wedged;
            }
        }
        let first = self.pairs.iter().map(|pair| pair.meeting).min();
        self.pairs.retain(|pair| Some(pair.meeting) == first);
    }

    fn solve(&mut self, around: &Surroundings) -> Result<(), BadCoefficients> {
        self.after.clear();
        if self.pairs[0].meeting == Meeting::Hit && self.cluster.solve(around, &self.pairs)? {
            self.after.extend(self.cluster.after());
        } else {
            self.impulses.solve(around, &self.pairs, &mut self.after)?;
        }
        self.changed.clear();
        self.changed.extend_from_slice(self.after.as_flattened());
        if self.after.len() > 1 {
            self.changed.sort_unstable_by_key(|&(ball, _)| ball);
            self.changed.dedup_by_key(|&mut (ball, _)| ball);
        }
        Ok(())
    }
}
