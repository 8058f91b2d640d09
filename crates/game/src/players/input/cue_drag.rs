//! Turning the cue by dragging on the table, with no jump as the pointer crosses the shaft or the ball.

use bevy::prelude::*;

use super::table_view::{Eye, TableView};
use crate::base::intent::Intent;

/// Within this many pixels of the cue ball, a small move would be a wild turn, so it makes none.
const HUB: f32 = 36.0;
/// From this many times the hub's radius, a held cue turns as far as the pointer does.
const FULL_LEVERAGE: f32 = 3.5;

#[derive(Clone, Copy, PartialEq)]
pub enum CueDrag {
    /// It began on the cue ball, and points once it is clear of it.
    Leaving,
    /// The cue points at the pointer.
    Pointing,
    /// The cue turns with the pointer from where it was, as if held by the butt.
    Holding,
}

impl CueDrag {
    /// A press ahead of the cue ball points, and one behind it takes hold of the cue.
    pub fn pressed_at(at: Vec2, view: &TableView) -> Self {
        let from_ball = view
            .cloth_at(&view.eye(), at)
            .zip(view.session.cue_ball())
            .map(|(point, ball)| point - ball.pos);
        let ahead =
            from_ball.is_some_and(|way| (way.to_angle() - view.aim.stroke().aim).cos() > 0.0);
        if ahead { Self::Pointing } else { Self::Holding }
    }

    pub fn follow(&mut self, [from, to]: [Vec2; 2], eye: &Eye, view: &TableView) -> Option<Intent> {
        let ball = view.session.cue_ball()?;
        let (centre, radius) = view.disc(eye, ball)?;
        let hub = HUB.max(2.0 * radius);
        let clearance = Segment2d::new(from, to)
            .closest_point(centre)
            .distance(centre)
            / hub;
        *self = match *self {
            Self::Leaving if to.distance(centre) > hub => Self::Pointing,
            Self::Pointing if clearance < 1.0 => Self::Holding,
            same => same,
        };
        let point = view.cloth_at(eye, to)?;
        match self {
            Self::Leaving => None,
            Self::Pointing => Some(Intent::AimAt(point)),
            Self::Holding => {
                let leverage = ((clearance - 1.0) / (FULL_LEVERAGE - 1.0)).min(1.0);
                let turn = (view.cloth_at(eye, from)? - ball.pos).angle_to(point - ball.pos);
                (leverage > 0.0).then(|| Intent::Turn(turn * f64::from(leverage)))
            }
        }
    }
}
