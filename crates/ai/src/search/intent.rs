//! Working out what a stroke that has been played was meant to do.

use std::f64::consts::{PI, TAU};

use headstring_physics::{EdgeKind, Event, EventKind, Motion, Simulation, Stroke};
use headstring_rules::{Call, Play};

use super::{Objective, Plan, Search};
use crate::call::obvious_pot;
use crate::turn::placed;

/// An object ball that heads past a pocket by more than this was not played at it, in radians.
const WIDEST_MISS: f64 = 0.15;

impl Search<'_> {
    /// A pot is given the aim that would have made it, and enough speed. Any other stroke stays as it was.
    pub fn intended(&self, stroke: Stroke, call: &Call) -> Plan {
        let objective = match call {
            Call::PushOut => Objective::PushOut,
            _ if self.is_open_break() => Objective::Break,
            _ if self.repertoire.cannons => Objective::Cannon,
            Call::Safety => Objective::Safety,
            _ => return self.intended_shot(stroke, call),
        };
        Plan::new(None, stroke, objective)
    }

    /// A shot just as it is struck, with the purpose that its result shows.
    pub fn as_played(&self, play: &Play) -> Option<Plan> {
        let physics = self.turn.physics;
        let position = placed(self.turn.position, self.cue, play.place);
        let stroke = physics.playable(&position.balls, self.cue, play.stroke);
        let there = Search::new(&self.turn.at(physics, &position), self.skill)?;
        let mut plan = there.with_no_purpose(stroke, &play.call);
        let mut simulation = Simulation::new(physics.clone());
        let trial = there.trial(&mut simulation, &plan, None)?;
        plan.first_ball = trial.first_ball;
        plan.place = play.place;
        plan.objective = match there.intended(stroke, &play.call).objective {
            pot @ Objective::Pot { .. } if trial.fulfils(&pot) => pot,
            Objective::Pot { .. } | Objective::Safety | Objective::Free if trial.goes_on() => {
                Objective::Free
            }
            Objective::Pot { .. } | Objective::Free => Objective::Safety,
            other => other,
        };
        Some(plan)
    }

    /// A stroke that is worth whatever comes of it.
    pub fn with_no_purpose(&self, stroke: Stroke, call: &Call) -> Plan {
        let called = match call {
            Call::Ball { ball, pocket } => self.turn.position.index_of(ball).zip(Some(*pocket)),
            _ => None,
        };
        Plan {
            called,
            ..Plan::new(None, stroke, Objective::Free)
        }
    }

    /// A plain pot or a bank, some other attack, or else a safety.
    fn intended_shot(&self, stroke: Stroke, call: &Call) -> Plan {
        let attack = self.with_no_purpose(stroke, call);
        let called = attack.called;
        let Ok(motion) = (self.turn.physics).simulate(self.balls(), Some((self.cue, stroke)))
        else {
            return attack;
        };
        let meant = called.or_else(|| obvious_pot(&self.turn, &motion));
        match meant.and_then(|meant| self.intended_pot(stroke, meant, &motion)) {
            Some(pot) => pot,
            None if called.is_some() || self.is_no_safety(&motion) => attack,
            None => Plan::new(None, stroke, Objective::Safety),
        }
    }

    /// Whether a safety would lose, the shot was a kick, or the jaws of a pocket stopped a ball.
    fn is_no_safety(&self, motion: &Motion) -> bool {
        let (table, events) = (self.turn.physics.table(), motion.events());
        let mut approach = events.iter().take_while(|it| it.kind != EventKind::Ball);
        let rattles = |event: &Event| {
            matches!(event.kind, EventKind::Rail { edge } if table.edge(edge).kind == EdgeKind::Jaw)
                && event.balls()[0].0 != self.cue
        };
        self.turn.must_run_out
            || approach.any(|it| matches!(it.kind, EventKind::Rail { .. }))
            || events.iter().any(rattles)
    }

    fn intended_pot(
        &self,
        mut stroke: Stroke,
        (ball, pocket): (usize, usize),
        motion: &Motion,
    ) -> Option<Plan> {
        let (balls, sight, physics) = (self.balls(), &self.appraiser.sight, self.turn.physics);
        let from = balls[self.cue].pos;
        let mut lines = Vec::from_iter(sight.direct_lines(balls, self.cue, from, ball));
        lines.extend(sight.bank_lines(balls, self.cue, from, ball, pocket..pocket + 1));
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
