//! Looking back at a shot: what it did to the chance of winning, and whether the choice or the stroke did it.

use headstring_rules::{Message, Play, PlayedShot, Rating, Ruling, Stage};
use serde::{Deserialize, Serialize};

use super::{odds::Odds, words};
use crate::noise::Tremor;
use crate::search::{Plan, Search};
use crate::{Level, Turn};

/// Simulated strokes for each expectation.
const TRIES: usize = 48;
/// Simulated shots in the search for a better one.
const BUDGET: usize = 1_500;
/// A shot that loses less of the chance than this decided nothing.
const TELLING: f64 = 0.03;
const MOST_TURNING_POINTS: usize = 4;

/// The shooter's chance of winning the rack, from 0 to 1, at each stage of a shot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Analysis {
    /// As the balls stood.
    pub before: f64,
    /// With the best shot that was found, in this player's hands.
    pub best: f64,
    /// With the shot that they chose, in the same hands.
    pub chosen: f64,
    /// As the balls came to rest.
    pub after: f64,
    /// The best shot and its words, unless it is the one that was chosen.
    pub better: Option<(Play, Message)>,
    /// The chosen shot, as it should have been struck.
    pub meant: Play,
}

impl Analysis {
    /// How much of the chance the shot gave away.
    pub fn loss(&self) -> f64 {
        self.best - self.after
    }

    /// Whether more was lost in choosing the shot than in playing it.
    pub fn is_poor_choice(&self) -> bool {
        self.best - self.chosen > self.chosen - self.after
    }

    /// The indices of the few shots that lost the most, the worst first.
    pub fn turning_points<'a>(shots: impl IntoIterator<Item = &'a Self>) -> Vec<usize> {
        let mut losses = Vec::from_iter(shots.into_iter().map(Self::loss).enumerate());
        losses.retain(|(_, loss)| *loss >= TELLING);
        losses.sort_by(|a, b| b.1.total_cmp(&a.1));
        Vec::from_iter(losses.iter().map(|it| it.0).take(MOST_TURNING_POINTS))
    }
}

/// The chance that the first of two sides wins the rack from the turn's position.
pub fn winning_chance(turn: &Turn, ratings: [Rating; 2]) -> f64 {
    Odds::new(turn, ratings).chance(turn.position, 0)
}

/// Analyses a shot of a game for two. The turn gives the game, and the shot its own position.
///
/// `None` if it was cancelled, or nobody struck the shot.
pub fn analyse(turn: &Turn, shot: &PlayedShot, ratings: [Rating; 2]) -> Option<Analysis> {
    let physics = shot.before.physics(turn.physics);
    let turn = turn.at(&physics, &shot.before);
    let side = shot.before.shooter;
    let odds = Odds::new(&turn, ratings);
    let skill = Level::nearest(ratings.get(side)?.points).as_pupil(BUDGET);
    let search = Search::new(&turn, skill)?;
    let tremors = Tremor::imagined(3 * TRIES);
    let before = odds.chance(&shot.before, side);
    let chance_after = |ruling: &Ruling| {
        let has_lost_table = ruling.foul.is_some() || ruling.next.to_act() != side;
        match turn.must_run_out && !ruling.next.is_over() {
            // The ghost gives ball in hand after any fair break, which the game's rules do not know.
            true if shot.before.stage == Stage::Break => before,
            true if has_lost_table => 0.0,
            _ => odds.chance(&ruling.next, side),
        }
    };
    let expect = |plan: &Plan| {
        let chances = search.in_parallel(TRIES, |simulation, index| {
            let trial = search.trial(simulation, plan, Some(tremors[2 * TRIES + index]));
            trial.map_or(0.0, |trial| chance_after(&trial.ruling))
        });
        chances.iter().sum::<f64>() / TRIES as f64
    };
    let meant = search.intended(shot.stroke?, &shot.call);
    let chosen = expect(&meant);
    let better = search.best(&[]).map(|plan| (plan, expect(&plan)));
    let better = better.filter(|(_, chance)| *chance > chosen);
    let analysis = Analysis {
        before,
        best: better.map_or(chosen, |(_, chance)| chance),
        chosen,
        after: odds.chance(&shot.ruling.next, side),
        better: better.map(|(plan, _)| (search.play(&plan), words::describe(&search, &plan, None))),
        meant: search.play(&meant),
    };
    Some(analysis).filter(|_| !turn.cancel.is_cancelled())
}
