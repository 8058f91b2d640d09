//! The slight error that a break gets between strangers, so that a stored break is worth little more than any other.

use headstring_physics::{DVec2, Stroke};
use headstring_rules::{Match, Move, Stage};

use crate::{MoveError, Referee, protocol::Play};

/// In degrees to either side, for each m/s of the cue's speed. A hard hit is less exact than a gentle opening.
const AIM: f64 = 0.06;
/// In radii of the ball, each way, for each m/s.
const TIP: f64 = 0.015;
/// As a share of the cue's speed, either way.
const SPEED: f64 = 0.05;
/// In radii. The tremor takes no tip further out than this, so it causes no miscue.
const SAFE_TIP: f64 = 0.4;

impl Referee {
    /// A move as it is played in a public match. `random` gives numbers from -1 to 1.
    ///
    /// Only a break changes, and a lag, as that too starts from a known position.
    pub fn with_tremor(
        &self,
        play: Play,
        of: &Match,
        mut random: impl FnMut() -> f64,
    ) -> Result<Play, MoveError> {
        let position = of.position();
        let wanted = self.read(&play, of)?;
        let (Move::Shoot(shot), Stage::Break | Stage::Lag) = (&wanted, position.stage) else {
            return Ok(play);
        };
        // A stroke that would be refused must not be shaken into one that is allowed.
        wanted.check(self.physics.table(), &*self.rules, position)?;
        let meant = shot.stroke;

        let aim = meant.aim + Stroke::from_degrees(AIM * meant.speed * random());
        let fastest = position.table(self.physics.table()).max_cue_speed();
        let speed = meant.speed * (1.0 + SPEED * random());
        // Past the limit it is folded back, as cutting it off would leave the hardest breaks all alike.
        let speed = speed.min(2.0 * fastest - speed);
        let tip = DVec2::new(meant.side, meant.top);
        let slip = TIP * meant.speed * DVec2::new(random(), random());
        let tip = (tip + slip).clamp_length_max(tip.length().max(SAFE_TIP));
        let played = Stroke::new(aim, speed).with_tip(tip.x, tip.y);
        Ok(Play {
            shot: Some(played.with_elevation(meant.elevation).into()),
            ..play
        })
    }
}
