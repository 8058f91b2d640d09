//! The arrows of one contact, for the inspector and the Collision Lab.

use bevy::prelude::*;
use headstring_physics::DVec2;

use super::chalk::{Chalk, OverlayGizmos};
use crate::table::impact::Impact;

impl Impact {
    /// The line of centres, and each ball's velocity before and after, with its parts along and across that line.
    /// They are drawn `height` metres above the cloth.
    pub fn draw(&self, gizmos: &mut Gizmos<OverlayGizmos>, height: f64) {
        let striker = &self.balls[0][0];
        let lift = |point: DVec2| point.extend(height).as_vec3();
        gizmos.line(
            lift(striker.pos - self.line * 0.3),
            lift(striker.pos + self.line * 0.4),
            Chalk::FAINT,
        );

        let fastest = self
            .balls
            .as_flattened()
            .iter()
            .map(|ball| ball.vel.length())
            .fold(1e-9, f64::max);
        for [before, after] in &self.balls {
            // Before, the arrow arrives at the ball; after, it leaves it.
            for (ball, colour, arriving) in [
                (
                    before,
                    Srgba::from_u8_array_no_alpha(Self::BEFORE).into(),
                    true,
                ),
                (after, Chalk::GOLD, false),
            ] {
                let arrow = ball.vel * 0.36 / fastest;
                if arrow.length() < 0.004 {
                    continue;
                }
                let tail = if arriving { ball.pos - arrow } else { ball.pos };
                gizmos
                    .arrow(lift(tail), lift(tail + arrow), colour)
                    .with_tip_length(0.018);
                if self.balls.len() <= 2 {
                    let corner = tail + arrow.project_onto(self.line);
                    gizmos.linestrip(
                        [tail, corner, tail + arrow].map(lift),
                        colour.with_alpha(0.3),
                    );
                }
            }
        }
    }
}
