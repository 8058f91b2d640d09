//! What sets one computer player apart from another.

use headstring_rules::Stage;

use crate::action::placed;
use crate::lag::{choose_break, lag};
use crate::noise::{Tremor, Unsteadiness};
use crate::search::{Search, best_option};
use crate::{Decision, Play, Player, Turn};

/// The [will to attack](Skill::will_to_attack) of every level.
pub(crate) const USUAL_WILL: f64 = 0.13;

/// How far past the present shot a player looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Foresight {
    /// Only whether the shot keeps the table.
    ThisBall,
    /// How easy the next shot is, for whoever has it.
    NextBall,
    /// Also the position for the shot after that, and which balls have no open pocket.
    Run,
}

/// A way of playing: a steadiness of arm, a range of spin and a depth of thought.
///
/// Start from [`Level::skill`](crate::Level::skill). Taking one ability away shows what it is worth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Skill {
    pub(crate) noise: Unsteadiness,
    /// The most follow or draw, as a share of the miscue limit.
    pub(crate) top: f64,
    /// The most English, as a share of the miscue limit.
    pub(crate) side: f64,
    /// The hardest stroke, as a share of the table's limit.
    pub(crate) power: f64,
    pub(crate) foresight: Foresight,
    /// Whether it tries banks, kicks, combinations and push-outs.
    pub(crate) tactics: bool,
    /// How much a pot must be worth to be played without a thought of playing safe.
    pub(crate) caution: f64,
    /// A bonus for a pot when it is weighed against a safety, since people would rather attack.
    pub(crate) will_to_attack: f64,
    /// How many times harder it strikes than it meant to.
    pub(crate) heaviness: f64,
    /// Whether it tries its plans under its own noise.
    pub(crate) samples: bool,
    /// Simulated shots for one decision.
    pub(crate) budget: usize,
}

impl Skill {
    /// The same player, caring only whether this shot keeps the table.
    #[must_use]
    pub fn without_position_play(self) -> Self {
        Self {
            foresight: Foresight::ThisBall,
            ..self
        }
    }

    /// The same player, judging each plan by its geometry and by one perfect stroke.
    #[must_use]
    pub fn without_sampling(self) -> Self {
        Self {
            samples: false,
            ..self
        }
    }

    /// The same player, simulating at most `shots` shots for a decision (100 or more).
    #[must_use]
    pub fn with_budget(self, shots: usize) -> Self {
        Self {
            budget: shots.clamp(100, 10_000_000),
            ..self
        }
    }

    /// What comes of `play` in this player's hands: the stroke with noise drawn from the turn's
    /// seed, and the cue raised as far as it must be.
    pub fn execute(&self, turn: &Turn, play: Play) -> Play {
        let Some(cue) = turn.cue() else { return play };
        let balls = &placed(turn.position, cue, play.place).balls;
        let tremor = Tremor::at_the_table(turn.seed);
        let mut meant = play.stroke;
        meant.speed *= self.heaviness;
        let stroke = self
            .noise
            .shake(meant, tremor, &balls[cue], turn.physics.table());
        Play {
            stroke: turn.physics.playable(balls, cue, stroke),
            ..play
        }
    }
}

impl Player for Skill {
    fn act(&self, turn: &Turn) -> Option<Decision> {
        if turn.position.stage == Stage::Lag {
            return match &turn.position.choice {
                Some(choice) => choose_break(turn, choice).map(Decision::Choose),
                None => Some(Decision::Shoot(self.execute(turn, lag(turn, self)?))),
            };
        }
        if let Some(choice) = &turn.position.choice {
            return best_option(turn, self, choice).map(Decision::Choose);
        }
        let search = Search::new(turn, *self)?;
        let plan = search.best(&[])?;
        Some(Decision::Shoot(self.execute(turn, search.play(&plan))))
    }
}
