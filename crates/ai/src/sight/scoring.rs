//! Which pots count in the game that is being played.

use std::ops::Range;

use headstring_physics::DVec2;
use headstring_rules::{Position, Style};

use super::{Appraiser, Line};

impl Appraiser<'_> {
    /// The plainest ways for the shooter to score with `target`, with the cue ball at `from`.
    pub fn scoring_lines(
        &self,
        position: &Position,
        cue: usize,
        from: DVec2,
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
    pub fn scoring_pockets(&self, position: &Position) -> Range<usize> {
        let own = (self.rules).own_pocket(self.table, position, position.shooter);
        let all = self.sight.mouths.len();
        (own.filter(|&own| own < all)).map_or(0..all, |own| own..own + 1)
    }
}
