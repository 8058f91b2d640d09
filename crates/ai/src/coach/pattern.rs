//! The pots that follow a shot.

use headstring_physics::{BallId, Motion, Simulation};
use headstring_rules::{Message, Outcome, Ruling};
use serde::{Deserialize, Serialize};

use super::words;
use crate::search::{Objective, Purpose, Search, Trial};

/// With the shot that is due, these make three balls.
const LATER_SHOTS: usize = 2;
/// Simulated shots in the search for each.
const BUDGET: usize = 600;

/// A pot that is planned for later in the run, from where the shot before it leaves the cue ball.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LaterShot {
    /// The ball that is potted.
    pub ball: BallId,
    /// The shot in words, such as "The 6 in the foot-left corner, with soft follow".
    pub message: Message,
    /// What the balls do.
    pub motion: Motion,
}

/// It ends where the rack is won, or no pot is on.
pub(super) fn pattern(search: &Search, first: &Trial) -> Vec<LaterShot> {
    let mut shots = Vec::new();
    let mut ruling = first.ruling.clone();
    while shots.len() < LATER_SHOTS
        && ruling.outcome == Outcome::Continue
        && search.has_pockets()
        && let Some((shot, next)) = next_pot(search, &ruling)
    {
        shots.push(shot);
        ruling = next;
    }
    shots
}

fn next_pot(first: &Search, last: &Ruling) -> Option<(LaterShot, Ruling)> {
    let turn = first.turn.at(first.turn.physics, &last.next);
    let search = Search::new(&turn, first.skill.with_budget(BUDGET))?;
    let plan = search.best(&[Purpose::Other])?;
    let Objective::Pot { line, .. } = plan.objective else {
        return None;
    };
    let mut simulation = Simulation::new(turn.physics.clone());
    let trial = search.trial(&mut simulation, &plan, None)?;
    let shot = LaterShot {
        ball: search.balls()[line.ball].id.clone(),
        message: words::with_stroke(words::pot(&search, &line), &plan.stroke),
        motion: trial.motion.clone(),
    };
    Some((shot, trial.ruling))
}
