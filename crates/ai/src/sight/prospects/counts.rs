//! One-pocket and banks, where each ball is a point but only some pots count.

use headstring_physics::Ball;
use headstring_rules::{Position, Style};

use crate::sight::{Appraiser, indices};
use crate::skill::Foresight;

/// The share of a point that a ball is worth when it hangs in a player's pocket.
const CLAIM: f64 = 0.4;
/// A ball whose way to the pocket is blocked keeps this share of that.
const BLOCKED: f64 = 0.4;
/// The object ball's error on a usual shot, in radians. All levels judge a side of the table alike.
const USUAL_ERROR: f64 = 0.066;
/// The points that follow a pot, for each other ball that is open to the pocket.
const RUN_ON: f64 = 0.35;
/// The points that one bank brings, with those that follow it.
const PER_BANK: f64 = 2.2;
/// In points, for the square of the fouls in a row: a third loses.
const ON_FOULS: f64 = 0.15;

impl Appraiser<'_> {
    /// In points, how much more the balls lie on `player`'s side than on the opponent's, less the
    /// danger of fouls in a row.
    pub fn lie_of_the_balls(&self, position: &Position, player: usize) -> f64 {
        if self.style == Style::Carom || self.foresight == Foresight::ThisBall {
            return 0.0;
        }
        let standing = |seat: usize| {
            let fouls = f64::from(position.players[seat].fouls);
            let side = if seat == player { 1.0 } else { -1.0 };
            side * (CLAIM * self.claims(position, seat) - ON_FOULS * fouls * fouls)
        };
        (0..position.players.len()).map(standing).sum()
    }

    /// The shooter's best chance, and the run that it would start.
    pub(super) fn counted_visit(&self, position: &Position, cue: usize) -> f64 {
        let targets = indices(&position.balls, &self.rules.targets(position), cue);
        let [best, second] = self.best_two(position, cue, &targets, |line| {
            line.chance * self.cueing(line.from, line.direction, &position.balls[cue])
        });
        let run = match self.style {
            Style::OnePocket => 1.0 + RUN_ON * self.claims(position, position.shooter),
            _ => PER_BANK,
        };
        (best + 0.15 * second * (1.0 - best)) * run
    }

    /// The sum over the balls of how easily each would go into `player`'s own pocket.
    fn claims(&self, position: &Position, player: usize) -> f64 {
        let own = self.rules.own_pocket(self.table, position, player);
        let Some(mouth) = own.and_then(|own| self.sight.mouths.get(own)) else {
            return 0.0;
        };
        let (balls, cue) = (&position.balls, self.cue(position));
        let claim = |(index, ball): (usize, &Ball)| {
            let window = mouth.window(ball.pos, ball.radius)?;
            let blocks = |other| other != index && Some(other) != cue;
            let is_open =
                (self.sight).is_clear([ball.pos, window.goal], ball.radius, balls, blocks);
            let margin = window.margin / USUAL_ERROR;
            Some(margin / (1.0 + margin * margin).sqrt() * if is_open { 1.0 } else { BLOCKED })
        };
        let objects = balls.iter().enumerate().filter(|it| Some(it.0) != cue);
        objects.filter_map(claim).sum()
    }
}
