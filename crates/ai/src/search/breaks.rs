//! Proposing open breaks.

use headstring_physics::{DVec2, Stroke};

use super::{Contender, Objective, Plan, Search};
use crate::sight::angle_of;

impl Search<'_> {
    /// `count` hard and nearly full hits on the nearest target, from along the head string.
    pub(super) fn breaks(&self, count: usize) -> Vec<Contender> {
        let table = self.turn.physics.table();
        self.propose(count, |_, index| {
            let [across, pace, top, cut, _] = self.variation(index);
            // Breaks from near a side rail pot most often, so more of them are tried.
            let across = (2.0 * across - 1.0).abs().sqrt().copysign(across - 0.5);
            let from = self.place_near(DVec2::new(
                table.head_string(),
                0.43 * across * table.width(),
            ));
            let targets = self.targets.iter().map(|&target| &self.balls()[target]);
            let head =
                targets.min_by(|a, b| a.pos.distance(from).total_cmp(&b.pos.distance(from)))?;
            let toward = head.pos - from;
            let aim = angle_of(
                toward + toward.normalize_or_zero().perp() * (cut - 0.5) * 0.6 * head.radius,
            );
            let stroke = Stroke::new(aim, self.hardest() * (1.0 - 0.2 * pace * pace));
            let (place, stroke) = (
                self.placement(from),
                self.with_spin(stroke, 0.0, 0.3 * top - 0.2),
            );
            Some(Plan::new(
                place,
                self.playable(place, stroke),
                Objective::Break,
            ))
        })
    }
}
