//! One-pocket and banks, where each ball is a point but only some pots count.

use headstring_physics::Ball;
use headstring_rules::{Position, Style};

use crate::sight::{Appraiser, Line, indices};
use crate::skill::Foresight;

/// The share of a point that a ball is worth when it hangs in a player's pocket.
const CLAIM: f64 = 0.4;
/// A ball whose way to the pocket is blocked keeps this share of that.
const BLOCKED: f64 = 0.4;
/// The gain of a usual shot: the object ball's error for each radian of the cue ball's.
const USUAL_GAIN: f64 = 22.0;
/// The points that follow a pot, for each other ball that is open to the pocket.
const RUN_ON: f64 = 0.35;
/// The points that one bank brings, with those that follow it.
const PER_BANK: f64 = 1.5;
/// In points, for the square of the fouls in a row: a third loses.
const ON_FOULS: f64 = 0.15;

impl Appraiser<'_> {
    /// In one-pocket, how much more the balls lie on `player`'s side than on the opponent's, in points.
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

    /// The plainest ways for the shooter to score with `target`, with the cue ball at `from`.
    pub fn scoring_lines(
        &self,
        position: &Position,
        cue: usize,
        from: headstring_physics::DVec2,
        target: usize,
        mut each: impl FnMut(Line),
    ) {
        let (sight, balls) = (&self.sight, &position.balls);
        let pockets = self.scoring_pockets(position);
        if self.style != Style::Banks {
            let direct = sight.direct_lines(balls, cue, from, target);
            (direct.filter(|line| pockets.contains(&line.pocket))).for_each(&mut each);
        }
        if matches!(self.style, Style::Banks | Style::OnePocket) {
            let banks = sight.banks(balls, cue, from, target, pockets);
            banks.into_iter().for_each(each);
        }
    }

    /// The pockets that count for the shooter.
    pub fn scoring_pockets(&self, position: &Position) -> std::ops::Range<usize> {
        let own = (self.rules).own_pocket(self.table, position, position.shooter);
        let all = self.sight.mouths.len();
        (own.filter(|&own| own < all)).map_or(0..all, |own| own..own + 1)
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
            // The same for every level, as it is the side of the table that matters.
            let margin = window.margin / (0.003 * USUAL_GAIN);
            Some(margin / (1.0 + margin * margin).sqrt() * if is_open { 1.0 } else { BLOCKED })
        };
        let objects = balls.iter().enumerate().filter(|it| Some(it.0) != cue);
        objects.filter_map(claim).sum()
    }
}
