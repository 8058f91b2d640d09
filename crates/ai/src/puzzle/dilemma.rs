//! Telling whether a position makes a puzzle.

use headstring_physics::{Simulation, Stroke};
use headstring_rules::Play;
use serde::{Deserialize, Serialize};

use super::assessment::reassess;
use super::{Assessment, Theme, assess, impartial};
use crate::search::{Objective, Plan, Search};
use crate::{Level, Turn};

/// How much more the solution must be worth than the tempting shot.
const OVER_TEMPTING: f64 = 0.14;
/// How much of that lead must be left when both are assessed again.
const CONFIRMED: f64 = 0.11;
/// How much more it must be worth than the best shot with another purpose.
const OVER_RUNNER_UP: f64 = 0.07;
/// A plan that is this much worse than the solution fails, however bad the tempting one is.
const MOST_SLACK: f64 = 0.12;
/// How far the pass mark stays above the runner-up.
const CLEARANCE: f64 = 0.02;
/// In a game that is won by running out, hardly any plan is worth more.
const HIGHEST_WORTH: f64 = 1.0;
/// The obvious shot must keep the table at least this often.
const TEMPTING_POT: f64 = 0.3;
const TEMPTING_CANNON: f64 = 0.12;
/// A solution that attacks must keep the table at least this often.
const RELIABLE: f64 = 0.5;

/// A choice between a shot that tempts and one that is clearly better.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dilemma {
    /// The best shot that was found.
    pub solution: Play,
    /// The obvious shot, or the one that a player chose.
    pub tempting: Play,
    /// What kind of shot the solution is.
    pub theme: Theme,
    /// The least [worth](Assessment::worth) that passes.
    pub pass_mark: f64,
}

impl Dilemma {
    /// The dilemma of a position in which one plan beats both the beginner's and the next best.
    pub fn find(turn: &Turn) -> Option<Self> {
        let beginner = Search::new(turn, Level::Beginner.skill())?;
        let obvious = beginner.best(&[])?;
        let tempting = written(&beginner, &obvious);
        let poor = assess(turn, &tempting)?;
        // A shot that seldom scores tempts nobody, unless they are snookered.
        let is_hooked = beginner.has_pockets() && beginner.appraiser.is_hooked(turn.position);
        let least = if beginner.has_pockets() {
            TEMPTING_POT
        } else {
            TEMPTING_CANNON
        };
        if poor.keeps_table < least && !is_hooked {
            return None;
        }
        let search = Search::new(turn, impartial())?;
        let (mut dilemma, best, worth) = Self::against(&search, tempting, poor.worth)?;
        if let Some(runner_up) = search.best(&[best.purpose()]) {
            let second = assess(turn, &search.play(&runner_up))?.worth;
            if worth - second < OVER_RUNNER_UP {
                return None;
            }
            dilemma.pass_mark = dilemma.pass_mark.max(to_thousandths(second + CLEARANCE));
        }
        Some(dilemma)
    }

    /// The dilemma that a player faced, if there was a clearly better shot than the one they chose.
    pub fn of_mistake(turn: &Turn, chosen: &Play) -> Option<Self> {
        let search = Search::new(turn, impartial())?;
        let tempting = rounded(chosen.clone());
        let poor = assess(turn, &tempting)?.worth;
        Some(Self::against(&search, tempting, poor)?.0)
    }

    /// Whether an answer that was assessed so solves it.
    pub fn is_solved_by(&self, answer: &Assessment) -> bool {
        answer.worth >= self.pass_mark
    }

    /// The tempting shot is worth `poor`. This also gives the solution's plan and its worth.
    fn against(search: &Search, tempting: Play, poor: f64) -> Option<(Self, Plan, f64)> {
        let turn = &search.turn;
        if !search.repertoire.for_points && poor + OVER_TEMPTING > HIGHEST_WORTH {
            return None;
        }
        let mut best = search.best(&[])?;
        let solution = written(search, &best);
        let assessment = assess(turn, &solution)?;
        let worth = assessment.worth;

        best.stroke = search.as_played(&solution)?.stroke;
        let mut simulation = Simulation::new(turn.physics.clone());
        let trial = search.trial(&mut simulation, &best, None)?;
        let is_safety = matches!(best.objective, Objective::Safety);
        let is_reliable = is_safety || (trial.goes_on() && assessment.keeps_table >= RELIABLE);
        if worth - poor < OVER_TEMPTING || !trial.fulfils(&best.objective) || !is_reliable {
            return None;
        }
        if reassess(turn, &solution)?.worth - reassess(turn, &tempting)?.worth < CONFIRMED {
            return None;
        }
        let dilemma = Self {
            theme: Theme::of(search, &best, &trial, &tempting)?,
            pass_mark: to_thousandths(worth.midpoint(poor).max(worth - MOST_SLACK)),
            solution,
            tempting,
        };
        Some((dilemma, best, worth))
    }
}

/// A plan as a puzzle keeps it. The cue is level, as it is raised again for the shot.
fn written(search: &Search, plan: &Plan) -> Play {
    let mut play = search.play(plan);
    play.stroke.elevation = 0.0;
    rounded(play)
}

/// To two decimals, with the angles in degrees, so that it is short to store.
fn rounded(mut play: Play) -> Play {
    // Adding zero turns -0 into 0.
    let round = |value: f64| (100.0 * value).round() / 100.0 + 0.0;
    let angle = |radians| Stroke::from_degrees(round(Stroke::to_degrees(radians)));
    let stroke = play.stroke;
    play.stroke = Stroke::new(angle(stroke.aim), round(stroke.speed))
        .with_tip(round(stroke.side), round(stroke.top))
        .with_elevation(angle(stroke.elevation));
    play
}

fn to_thousandths(worth: f64) -> f64 {
    (1000.0 * worth).round() / 1000.0
}
