//! What a position is worth in the games that are won on points: the lead, and what is to come.

mod carom;
mod clearance;
mod counts;
mod shape;
mod snooker;

use headstring_rules::{Position, Style};

use super::Appraiser;
use crate::skill::Foresight;

/// The worth of the score as it stands, with neither player better placed.
const PAR: f64 = 0.5;
/// The worth of a point, where they come one at a time.
const PER_POINT: f64 = 0.15;
/// What winning such a game is worth, in points.
const GAME: f64 = 7.0;
/// Above the value of a shot that cannot be played.
const WORST: f64 = -1.9;

/// Turns points into worths that are like pool's, whatever the score.
#[derive(Default)]
pub(super) struct Scale {
    par: f64,
    per_point: f64,
}

impl Appraiser<'_> {
    /// The scale for the player who is to act in `position`.
    pub(super) fn scale_for(&self, position: &Position) -> Scale {
        let player = position.to_act();
        match self.style {
            Style::Snooker => self.snooker_scale(position, player),
            _ => Scale {
                par: lead(position, player) + self.lie_of_the_balls(position, player),
                per_point: PER_POINT,
            },
        }
    }

    /// The worth to `player` of a position with no choice to be made.
    pub(super) fn worth_on_points(&self, position: &Position, player: usize) -> f64 {
        let points = match self.style {
            Style::Snooker => self.snooker_points(position, player),
            _ if position.is_over() => lead(position, player) + GAME * result(position, player),
            _ => {
                let side = if position.shooter == player {
                    1.0
                } else {
                    -1.0
                };
                lead(position, player)
                    + self.lie_of_the_balls(position, player)
                    + side * self.visit(position)
            }
        };
        (PAR + self.scale.per_point * (points - self.scale.par)).max(WORST)
    }

    /// The points that the shooter stands to gain from the table, now and by how the balls lie.
    pub fn promise(&self, position: &Position) -> f64 {
        match self.style {
            Style::Snooker => {
                (self.cue(position)).map_or(0.0, |cue| self.snooker_visit(position, cue))
            }
            _ => self.visit(position) + self.lie_of_the_balls(position, position.shooter),
        }
    }

    /// The points that the table is worth to the shooter.
    fn visit(&self, position: &Position) -> f64 {
        let looks = self.foresight > Foresight::ThisBall;
        match (self.cue(position).filter(|_| looks), self.style) {
            (None, _) => 0.5,
            (Some(cue), Style::Carom) => self.carom_visit(position, cue),
            (Some(cue), _) => self.counted_visit(position, cue),
        }
    }
}

/// How many points `player` is ahead of the best of the others.
fn lead(position: &Position, player: usize) -> f64 {
    let scores = || position.players.iter().map(|it| it.score).enumerate();
    let best = |own: bool| {
        let theirs = scores().filter(|(seat, _)| (*seat == player) == own);
        f64::from(theirs.map(|(_, score)| score).max().unwrap_or(0))
    };
    best(true) - best(false)
}

/// 1 for a win, 0 for a draw and -1 for a loss.
fn result(position: &Position, player: usize) -> f64 {
    match position.winner {
        Some(winner) if winner == player => 1.0,
        None if position.players.len() > 1 => 0.0,
        _ => -1.0,
    }
}
