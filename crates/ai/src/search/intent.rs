//! Working out what a stroke that has been played was meant to do.

use std::f64::consts::{PI, TAU};

use headstring_physics::{Simulation, Stroke};
use headstring_rules::{Call, Style};

use super::{Objective, Plan, Search};
use crate::call::obvious_pot;

/// An object ball that heads past a pocket by more than this was not played at it, in radians.
const WIDEST_MISS: f64 = 0.15;

impl Search<'_> {
    /// A pot is given the aim that would have made it, and enough speed. Any other stroke stays as it was.
    pub fn intended(&self, stroke: Stroke, call: &Call) -> Plan {
        let objective = match call {
            Call::PushOut => Objective::PushOut,
            _ if self.is_open_break() => Objective::Break,
            _ if self.style() == Style::Carom => Objective::Carom,
            Call::Safety => Objective::Safety,
            _ => match self.intended_pot(stroke, call) {
                Some(pot) => return pot,
                None => Objective::Safety,
            },
        };
        Plan::new(None, stroke, objective)
    }

    fn intended_pot(&self, mut stroke: Stroke, call: &Call) -> Option<Plan> {
        let (balls, sight, physics) = (self.balls(), &self.appraiser.sight, self.turn.physics);
        let motion = physics.simulate(balls, Some((self.cue, stroke))).ok()?;
        let (ball, pocket) = match call {
            Call::Ball { ball, pocket } => (self.turn.position.index_of(ball)?, *pocket),
            _ => obvious_pot(&self.turn, &motion)?,
        };
        let from = balls[self.cue].pos;
        let mut lines = Vec::from_iter(sight.direct_lines(balls, self.cue, from, ball));
        lines.extend(sight.banks(balls, self.cue, from, ball, pocket..pocket + 1));
        lines.retain(|line| line.pocket == pocket);
        let (played, mut simulation) = (stroke, Simulation::new(physics.clone()));
        lines.into_iter().find_map(|line| {
            if motion.pocket_of(ball) != Some(pocket) {
                stroke.speed = played.speed.max(self.softest_for(&line));
            }
            let plan = self.pot(&mut simulation, line, stroke, 0.0)?;
            let off = (plan.stroke.aim - played.aim + PI).rem_euclid(TAU) - PI;
            ((off * line.gain).abs() < line.margin + WIDEST_MISS).then_some(plan)
        })
    }
}
