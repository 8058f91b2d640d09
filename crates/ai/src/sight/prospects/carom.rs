//! How easy the next carom is.

use headstring_physics::{Ball, DVec2};
use headstring_rules::Position;

use crate::sight::Appraiser;

/// In points: the worth of the table at its worst, and what each thing adds at its best.
const AT_THE_TABLE: f64 = 0.6;
const NEAR_FIRST_BALL: f64 = 0.9;
const BIG_SECOND_BALL: f64 = 0.5;
const GATHERED: f64 = 0.4;
const ROOM_TO_CUE: f64 = 0.3;

impl Appraiser<'_> {
    /// A near first ball can be hit just so, and the cushions lead to a second that is in a corner.
    pub(super) fn carom_visit(&self, position: &Position, cue: usize) -> f64 {
        let (balls, white) = (&position.balls, &position.balls[cue]);
        let mut others = balls.iter().filter(|ball| ball.id != white.id);
        let (Some(a), Some(b)) = (others.next(), others.next()) else {
            return 0.0;
        };
        let half = DVec2::new(self.table.length(), self.table.width()) / 2.0;
        let nearness =
            |distance: f64, reach: f64| reach * reach / (reach * reach + distance * distance);
        let way = |first: &Ball, second: &Ball| {
            NEAR_FIRST_BALL * nearness(white.pos.distance(first.pos), half.y)
                + BIG_SECOND_BALL * nearness(second.pos.abs().distance(half), half.y / 2.0)
        };
        let room = (half - white.pos.abs()).min_element() / (5.0 * white.radius);
        AT_THE_TABLE
            + way(a, b).max(way(b, a))
            + GATHERED * nearness(a.pos.distance(b.pos), half.y)
            + ROOM_TO_CUE * room.clamp(0.0, 1.0)
    }
}
