//! What a shot's plan is worth.

use std::ops::Range;

use headstring_physics::Simulation;
use headstring_rules::{Call, Play};
use serde::{Deserialize, Serialize};

use super::impartial;
use crate::Turn;
use crate::noise::{Tremor, spread};
use crate::search::{Objective, Plan, Search};
use crate::turn::placed;

/// The small changes to a stroke that are tried, as nobody sets one exactly as they mean it.
const TOUCHES: usize = 10;
/// The tremors that pick the best of those, and the fresh ones that then give the worth.
const PICKING: Range<usize> = 100..112;
const WEIGHING: Range<usize> = 112..176;
/// Yet more fresh ones, to see that a difference between two plans was not chance.
const CONFIRMING: Range<usize> = 176..368;

/// How a plan does over many strokes in the hands of the [`JUDGE`](super::JUDGE).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Assessment {
    /// The mean worth of what it leaves, from about 0 (the opponent has an easy run) to 1 (a win).
    pub worth: f64,
    /// The share of those strokes, from 0 to 1, that keep the table.
    pub keeps_table: f64,
}

/// Assesses the plan behind a shot. A pot that was narrowly missed has its aim put right, and any
/// stroke is given the best of a few small changes. What a fluke did once counts for nothing.
///
/// The turn's seed plays no part. `None` if there is no shot to play, or the turn is cancelled.
pub fn assess(turn: &Turn, play: &Play) -> Option<Assessment> {
    assess_with(turn, play, WEIGHING)
}

/// A second and longer assessment, with other errors.
pub(super) fn reassess(turn: &Turn, play: &Play) -> Option<Assessment> {
    assess_with(turn, play, CONFIRMING)
}

fn assess_with(turn: &Turn, play: &Play, weighing: Range<usize>) -> Option<Assessment> {
    let cue = turn.cue()?;
    let position = placed(turn.position, cue, play.place);
    let search = Search::new(&turn.at(turn.physics, &position), impartial())?;
    let stroke = turn.physics.playable(&position.balls, cue, play.stroke);
    let meant = search.intended(stroke, &play.call);
    // Geometry may have misread the stroke, so it is also taken as it is.
    let struck = match play.call {
        Call::Safety | Call::PushOut => meant,
        _ => search.with_no_purpose(stroke, &play.call),
    };
    let meant = match meant.objective {
        Objective::Pot { .. } => meant,
        _ => struck,
    };

    let mut simulation = Simulation::rough(turn.physics.clone());
    let touched = (0..TOUCHES).filter_map(|it| search.vary(&mut simulation, &meant, spread(it)));
    let tremors = Tremor::imagined(weighing.end);
    let rough = |plan: Plan| (try_out(&search, &plan, &tremors[PICKING]).worth, plan);
    let plans = touched.chain([meant]).map(rough);
    let (_, best) = plans.max_by(|a, b| a.0.total_cmp(&b.0))?;
    let finalists = [struck, best].map(|plan| try_out(&search, &plan, &tremors[weighing.clone()]));
    let better = finalists
        .into_iter()
        .max_by(|a, b| a.worth.total_cmp(&b.worth));
    better.filter(|_| !turn.cancel.is_cancelled())
}

fn try_out(search: &Search, plan: &Plan, tremors: &[Tremor]) -> Assessment {
    let results = search.in_parallel(tremors.len(), |simulation, index| {
        let trial = search.trial(simulation, plan, Some(tremors[index]));
        let keeps_table = trial.as_ref().is_some_and(|trial| trial.goes_on());
        (search.value(plan, trial.as_ref()), keeps_table)
    });
    let tries = tremors.len() as f64;
    Assessment {
        worth: results.iter().map(|(worth, _)| worth).sum::<f64>() / tries,
        keeps_table: results.iter().filter(|(_, kept)| *kept).count() as f64 / tries,
    }
}
