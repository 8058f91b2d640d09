//! The best shots for a given player, with honest chances.

use headstring_physics::{Motion, Simulation};
use headstring_rules::{Message, Outcome, Play, Stage};

use super::pattern::{LaterShot, pattern};
use super::{Directions, SAFE, words};
use crate::noise::Tremor;
use crate::search::{Objective, Plan, Purpose, Search};
use crate::strategy::Foresight;
use crate::{Skill, Turn};

const SHOTS: usize = 3;
/// Simulated strokes for each chance. They have fresh errors: the search chose the shot because it
/// did well with its own, so those would make it look too good.
const TRIES: usize = 200;
/// The fewest strokes for a chance on a crowded table, where each takes longer.
const LEAST_TRIES: usize = 10;
/// The highest chance given, since a few hundred tries cannot show that a shot never misses.
const SUREST: f64 = 0.99;
/// Beside a pot that is as likely as this, nobody wants to hear of a safety.
const SURE_POT: f64 = 0.9;

/// One shot that the coach suggests.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Advice {
    /// The shot as it should be struck, with no noise.
    pub play: Play,
    /// How often, from 0 to 1, the player brings it off without a foul. For a pot that is
    /// the ball going in; for a safety, leaving no pot better than even; for a break, keeping the table;
    /// for a shot that is meant to win, winning.
    pub chance: f64,
    /// The shot and its chance, to be put into words for a reader.
    pub message: Message,
    /// That message in English, such as "The 5 in the left side, with soft draw for the 6: 82%".
    pub sentence: String,
    /// How to play it at a real table.
    pub directions: Directions,
    /// What the balls do when it is struck perfectly.
    pub motion: Motion,
    /// The pots that follow from there, so that with this shot up to three balls are planned.
    pub pattern: Vec<LaterShot>,
}

/// Up to three different shots for a player with the steadiness and the spin of `pupil`, best first.
/// That is a [`Level`](crate::Level), or a [`Skill::for_rating`]. Unless a pot is nearly sure, one of them is a safety.
///
/// None of them is a foul as shown. The list is empty if no such shot is found, the turn is
/// cancelled, a choice is pending or the rack is over.
pub fn advise(turn: &Turn, pupil: impl Into<Skill>) -> Vec<Advice> {
    let Some(search) = Search::new(turn, coached(turn, pupil.into())) else {
        return Vec::new();
    };
    let mut advice = Vec::new();
    let mut taken = Vec::new();
    for place in 1..=SHOTS {
        let owes_safety = !taken.contains(&Purpose::Other) && has_use_for_safety(&search, &advice);
        let plan = if place == SHOTS && owes_safety {
            search.best_safety()
        } else {
            search.best(&taken)
        };
        let Some(plan) = plan else { break };
        taken.push(plan.purpose());
        let shot = advice_on(&search, &plan);
        advice.extend(shot.filter(|shot| shot.chance > 0.0 || advice.is_empty()));
    }
    if turn.cancel.is_cancelled() {
        advice.clear();
    }
    advice
}

/// The coach's advice on a shot that has been chosen already. `None` if it is a foul.
pub fn explain(turn: &Turn, pupil: impl Into<Skill>, play: &Play) -> Option<Advice> {
    let search = Search::new(turn, coached(turn, pupil.into()))?;
    advice_on(&search, &search.as_played(play)?)
}

/// The pupil's hand, with the coach's eye for position.
fn coached(turn: &Turn, pupil: Skill) -> Skill {
    // Few strokes make a cannon, so it takes longer to find them.
    let least = if turn.strategy.repertoire().cannons {
        5_000
    } else {
        1_200
    };
    Skill {
        foresight: pupil.foresight.max(Foresight::NextBall),
        budget: (pupil.budget / 2).max(least),
        ..pupil
    }
}

fn has_use_for_safety(search: &Search, pots: &[Advice]) -> bool {
    let turn = &search.turn;
    !words::plays_to_score(search)
        && !turn.must_run_out
        && turn.position.stage == Stage::Play
        && pots.iter().all(|pot| pot.chance < SURE_POT)
}

/// `None` if the shot is a foul even when it is struck perfectly.
fn advice_on(search: &Search, plan: &Plan) -> Option<Advice> {
    let mut simulation = Simulation::new(search.turn.physics.clone());
    let trial = search.trial(&mut simulation, plan, None);
    let trial = trial.filter(|trial| trial.ruling.foul.is_none())?;
    let pattern = pattern(search, &trial);
    let next = pattern.first().map(|shot| &shot.ball);
    let chance = chance(search, plan);
    let message = Message::new("coach-advice")
        .with("shot", words::describe(search, plan, next))
        .with("percent", (100.0 * chance).round_ties_even() as u8);
    Some(Advice {
        play: search.play(plan),
        chance,
        sentence: message.to_string(),
        message,
        directions: Directions::new(search.turn.physics, trial.motion, &plan.stroke)?,
        motion: trial.motion.clone(),
        pattern,
    })
}

fn chance(search: &Search, plan: &Plan) -> f64 {
    let tremors = Tremor::imagined(2 * TRIES);
    let mut simulation = Simulation::new(search.turn.physics.clone());
    let meant = search.trial(&mut simulation, plan, None);
    let wins = meant.is_some_and(|trial| trial.ruling.outcome == Outcome::Win);
    let tries = (TRIES / search.crowding()).max(LEAST_TRIES);
    let works = search.in_parallel(tries, |simulation, index| {
        let trial = search.trial(simulation, plan, Some(tremors[TRIES + index]));
        trial
            .filter(|trial| trial.fulfils(&plan.objective))
            .is_some_and(|trial| {
                let ruling = &trial.ruling;
                match plan.objective {
                    Objective::Pot { .. } | Objective::PushOut => true,
                    Objective::Break => trial.goes_on(),
                    Objective::Free if wins => ruling.outcome == Outcome::Win,
                    Objective::Free => true,
                    Objective::Cannon => ruling.points > 0,
                    Objective::Safety if words::plays_to_score(search) => {
                        ruling.points > 0 || ruling.outcome == Outcome::Win
                    }
                    Objective::Safety => {
                        trial.goes_on() || search.appraiser.easiest_pot(&ruling.next) < SAFE
                    }
                }
            })
    });
    (works.iter().filter(|&&worked| worked).count() as f64 / tries as f64).min(SUREST)
}
