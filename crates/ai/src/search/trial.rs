//! Playing one imagined stroke through the simulator and the referee.

use headstring_physics::{Motion, Simulation};
use headstring_rules::{Outcome, Ruling, Shot};

use super::{Intent, Plan, Search};
use crate::action::placed;
use crate::noise::Tremor;

/// The value of a shot that the simulator refuses, below that of any other.
const UNPLAYABLE: f64 = -2.0;
/// The most that a shot is worth when it does not do what was meant, however well it turns out.
const LUCK: f64 = 0.36;
const PER_POINT: f64 = 0.04;
/// Beyond this, a mod's points would outweigh winning.
const MOST_POINTS: i32 = 16;
/// What scoring at all is worth, in a game whose turn passes even so.
const SCORED: f64 = 0.4;
const PER_FOUL: f64 = 0.08;

/// What came of one stroke.
pub(crate) struct Trial<'a> {
    pub motion: &'a Motion,
    pub ruling: Ruling,
}

impl Trial<'_> {
    /// Whether the shot was legal and did what `intent` asks.
    pub fn fulfils(&self, intent: &Intent) -> bool {
        let pays = self.goes_on() || self.ruling.points > 0;
        self.ruling.foul.is_none()
            && self.ruling.outcome != Outcome::Loss
            && match intent {
                Intent::Pot { line, .. } => {
                    pays && self.motion.pocket_of(line.ball) == Some(line.pocket)
                }
                Intent::Safety | Intent::PushOut => !pays || self.fallen() == 0,
                Intent::Break => true,
            }
    }

    /// Whether the shooter keeps the table, or needs it no more.
    pub fn goes_on(&self) -> bool {
        matches!(self.ruling.outcome, Outcome::Continue | Outcome::Win)
    }

    fn fallen(&self) -> usize {
        (0..self.motion.balls().len())
            .filter_map(|ball| self.motion.pocket_of(ball))
            .count()
    }
}

impl Search<'_> {
    /// Plays `plan`, with a perfect stroke or with a tremor.
    pub fn trial<'s>(
        &self,
        simulation: &'s mut Simulation,
        plan: &Plan,
        tremor: Option<Tremor>,
    ) -> Option<Trial<'s>> {
        let table = self.turn.physics.table();
        let before = placed(self.turn.position, self.cue, plan.place);
        let shake = |tremor| {
            self.skill
                .noise
                .shake(plan.stroke, tremor, &before.balls[self.cue], table)
        };
        let stroke = tremor.map_or(plan.stroke, shake);
        simulation
            .start(&before.balls, Some((self.cue, stroke)))
            .ok()?;
        simulation.run_to_rest().ok()?;
        let (call, motion) = (self.call(plan), simulation.motion());
        // Not the turn's seed, or the search would know how the next rack will lie.
        let ruling = self
            .turn
            .rules
            .judge(&Shot::new(table, &before, &call, motion, 0));
        Some(Trial { motion, ruling })
    }

    /// What the shooter makes of a trial, from about 0 for a gift to 1 for a win.
    pub fn value(&self, plan: &Plan, trial: Option<&Trial>) -> f64 {
        let Some(trial) = trial else {
            return UNPLAYABLE;
        };
        let (position, ruling) = (self.turn.position, &trial.ruling);
        let worth = self.appraiser.worth(&ruling.next, position.shooter);
        let points = PER_POINT * f64::from(ruling.points.clamp(-MOST_POINTS, MOST_POINTS));
        let is_pot = matches!(plan.intent, Intent::Pot { .. });
        let is_idle = matches!(plan.intent, Intent::Safety)
            && ruling.points <= 0
            && ruling.outcome != Outcome::Win;
        // With nobody to hand the table to, a miss leaves a good position and must still cost.
        let alone = position.players.len() == 1;
        match (ruling.foul, trial.fulfils(&plan.intent)) {
            (Some(_), _) if alone => worth.min(0.0) + points - PER_FOUL,
            (Some(_), _) => worth + points - PER_FOUL,
            (None, fulfilled) if alone && (is_idle || !fulfilled) => worth.min(LUCK / 2.0),
            (None, false) => worth.min(LUCK),
            (None, true) if ruling.points > 0 && !trial.goes_on() => worth + points + SCORED,
            // Only the ball that was meant counts, so that nothing is gained by hitting and hoping.
            (None, true) if is_pot && trial.fallen() > 1 => worth + PER_POINT,
            (None, true) if is_pot => worth + points.max(PER_POINT),
            (None, true) => worth + points,
        }
    }
}
