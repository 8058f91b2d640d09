//! Building blocks for the games that are won on points.

use headstring_rules::{Position, Rules};

/// The points that a visit is worth to a player who does not look ahead.
pub(super) const USUAL_VISIT: f64 = 0.5;

/// Turns points into the search's worths, on which 0 is about a lost rack and 1 a won one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Scale {
    /// The points that the player has as things stand.
    pub par: f64,
    /// The worth of each point more.
    pub per_point: f64,
}

impl Scale {
    /// The scale of a game in which points come one at a time.
    pub fn around(par: f64) -> Self {
        Self {
            par,
            per_point: 0.15,
        }
    }

    pub(super) fn worth(self, points: f64) -> f64 {
        /// This stays above the value of a shot that cannot be played.
        const WORST: f64 = -1.9;
        (0.5 + self.per_point * (points - self.par)).max(WORST)
    }
}

/// The rest of a rack, taken as a race for points between the shooter and the opponent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PointsRace {
    /// The points that the shooter and the opponent still need.
    pub needs: [f64; 2],
    /// The points that the shooter can count on from the table as it lies.
    pub head_start: f64,
    /// How many points come at a time, in effect. The more there are, the less a lead says.
    pub lump: f64,
    /// The log-odds of winning the next lump, for each 300 points of rating.
    pub skill: f64,
    /// The log-odds that the shooter gains from anything else.
    pub edge: f64,
}

impl PointsRace {
    /// A race to the game's [winning score](Rules::winning_score), or else to ten more than the leader has.
    pub fn new(rules: &dyn Rules, position: &Position) -> Self {
        let sides = [position.shooter, position.next_player()];
        let [own, other] = sides.map(|side| position.players[side].score);
        let usual = || own.max(other).saturating_add(10);
        let target = f64::from(rules.winning_score().unwrap_or_else(usual));
        Self {
            needs: [own, other].map(|score| target - f64::from(score)),
            head_start: 0.0,
            lump: 1.3,
            skill: 1.05,
            edge: 0.0,
        }
    }
}

/// A position's points for `player`: their lead, their `edge` from how the balls lie, and the
/// shooter's `visit` for or against them. A finished rack counts seven points for the result.
pub fn count_points(position: &Position, player: usize, edge: f64, visit: f64) -> f64 {
    let lead = lead(position, player);
    if position.is_over() {
        lead + 7.0 * result(position, player)
    } else if position.shooter == player {
        lead + edge + visit
    } else {
        lead + edge - visit
    }
}

/// How many points `player` is ahead of the best of the others.
pub fn lead(position: &Position, player: usize) -> f64 {
    let others = position.players_after(player);
    let best = others.map(|other| position.players[other].score).max();
    let best = best.unwrap_or(0);
    f64::from(position.players[player].score) - f64::from(best)
}

/// The result of a finished rack for `player`: 1 for a win, 0 for a draw and -1 for a loss.
pub fn result(position: &Position, player: usize) -> f64 {
    match position.winner {
        Some(winner) if winner == player => 1.0,
        None if position.players.len() > 1 => 0.0,
        _ => -1.0,
    }
}
