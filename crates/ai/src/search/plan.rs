//! A stroke together with what it is meant to do.

use headstring_physics::{DVec2, Stroke};

use crate::sight::{Line, Route};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Plan {
    pub place: Option<DVec2>,
    pub stroke: Stroke,
    pub intent: Intent,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Intent {
    /// `cheat` aims off the pocket's middle, as a share of the line's margin.
    Pot {
        line: Line,
        cheat: f64,
    },
    /// Any hit that is meant to pot nothing: a safety, an escape, or a carom.
    Safety,
    PushOut,
    Break,
}

/// What makes two plans the same shot to a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Pot { ball: usize, pocket: usize },
    Other,
}

impl Line {
    pub fn purpose(&self) -> Purpose {
        Purpose::Pot {
            ball: self.ball,
            pocket: self.pocket,
        }
    }
}

impl Plan {
    pub fn purpose(&self) -> Purpose {
        match self.intent {
            Intent::Pot { line, .. } => line.purpose(),
            _ => Purpose::Other,
        }
    }

    /// What a plan must gain to be worth its difficulty, pace and spin. Of two plans that do the
    /// same, a player takes the plainer.
    pub fn effort(&self) -> f64 {
        let Stroke {
            speed,
            side,
            top,
            elevation,
            ..
        } = self.stroke;
        let daring = match self.intent {
            Intent::Break => return 0.0,
            Intent::Pot { line, .. } => {
                let showy = if line.route == Route::Direct {
                    0.0
                } else {
                    0.03
                };
                showy + 0.12 * (1.0 - line.chance)
            }
            _ => 0.0,
        };
        daring
            + 0.002 * speed * speed
            + 0.015 * side.abs()
            + 0.005 * top.abs()
            + 0.1 * elevation * elevation
    }
}
