//! What a player asks to do, and whether it may.

use std::borrow::Cow;
use std::f64::consts::FRAC_PI_2;

use headstring_physics::{BallId, DVec2, Stroke};
use headstring_rules::{Call, Position};

use crate::Turn;

/// Anything that can take a turn. Implement it to write a computer player of your own.
pub trait Player: Send + Sync {
    /// Decides what to do. `None` means that the turn was cancelled, or that there is nothing to play.
    fn act(&self, turn: &Turn) -> Option<Action>;
}

/// A player's answer to a [`Turn`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Action {
    /// Takes one of the options of the position's pending choice, by its index.
    Choose(usize),
    /// Plays a shot.
    Shoot(Play),
}

/// One shot: where the cue ball goes if it is in hand, the stroke, and the call.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Play {
    /// Where to put the cue ball first. `None` leaves it where it lies.
    pub place: Option<DVec2>,
    /// The stroke.
    pub stroke: Stroke,
    /// What the referee is told beforehand.
    pub call: Call,
}

impl Play {
    /// A stroke from where the cue ball lies, with no call.
    pub fn new(stroke: Stroke) -> Self {
        Self {
            place: None,
            stroke,
            call: Call::None,
        }
    }

    /// The same play, with the cue ball first put at `place`.
    #[must_use]
    pub fn with_place(self, place: DVec2) -> Self {
        Self {
            place: Some(place),
            ..self
        }
    }

    /// The same play, with a call.
    #[must_use]
    pub fn with_call(self, call: Call) -> Self {
        Self { call, ..self }
    }
}

/// `position` with the ball at index `cue` put at `place`.
pub(crate) fn placed(position: &Position, cue: usize, place: Option<DVec2>) -> Cow<'_, Position> {
    let mut position = Cow::Borrowed(position);
    if let Some(place) = place {
        position.to_mut().balls[cue].pos = place;
    }
    position
}

/// Why an [`Action`] cannot be played.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalAction {
    /// Someone has already won.
    #[error("The rack is over.")]
    RackOver,
    /// A shot was asked for while the referee waits for an answer.
    #[error("A choice must be made before the next shot.")]
    ChoicePending,
    /// The referee offers no option with this index.
    #[error("There is no option {0} to choose.")]
    NoSuchOption(usize),
    /// The cue ball or the called ball is not there.
    #[error("The ball \"{0}\" is not on the table.")]
    NoSuchBall(BallId),
    /// The called pocket's index is out of range.
    #[error("The table has no pocket {0}.")]
    NoSuchPocket(usize),
    /// The cue ball was moved without being in hand.
    #[error("The cue ball is not in hand, so it cannot be moved.")]
    NotInHand,
    /// The place is taken, off the cloth or outside the kitchen.
    #[error("The cue ball cannot be placed at ({:.3}, {:.3}).", .0.x, .0.y)]
    BadPlace(DVec2),
    /// The rules do not offer this call now.
    #[error("A {0} cannot be called now.")]
    BadCall(&'static str),
    /// No player could make this stroke.
    #[error("The stroke cannot be played: {0}.")]
    BadStroke(String),
}

impl Action {
    /// Checks that a person at the table could do this now. A foul is legal to ask for.
    ///
    /// The cue need not be raised clear of rails and balls yet: whoever plays the shot does that,
    /// with [`Physics::playable`](headstring_physics::Physics::playable).
    pub fn check(&self, turn: &Turn) -> Result<(), IllegalAction> {
        match (self, &turn.position.choice) {
            _ if turn.position.is_over() => Err(IllegalAction::RackOver),
            (Self::Choose(option), Some(choice)) if *option < choice.options.len() => Ok(()),
            (Self::Choose(option), _) => Err(IllegalAction::NoSuchOption(*option)),
            (Self::Shoot(_), Some(_)) => Err(IllegalAction::ChoicePending),
            (Self::Shoot(play), None) => {
                check_place(turn, play.place)?;
                check_call(turn, &play.call)?;
                check_stroke(turn, &play.stroke)
            }
        }
    }
}

fn check_place(turn: &Turn, place: Option<DVec2>) -> Result<(), IllegalAction> {
    let (position, cue) = (turn.position, turn.rules.cue_ball(turn.position));
    match place {
        _ if turn.cue().is_none() => Err(IllegalAction::NoSuchBall(cue)),
        Some(_) if position.in_hand.is_none() => Err(IllegalAction::NotInHand),
        Some(at) if !at.is_finite() || !position.can_place(turn.physics.table(), &cue, at) => {
            Err(IllegalAction::BadPlace(at))
        }
        _ => Ok(()),
    }
}

fn check_call(turn: &Turn, call: &Call) -> Result<(), IllegalAction> {
    let offered = turn.rules.calls(turn.position);
    match call {
        Call::Ball { ball, .. } if !turn.position.balls.iter().any(|b| b.id == *ball) => {
            Err(IllegalAction::NoSuchBall(ball.clone()))
        }
        Call::Ball { pocket, .. } if *pocket >= turn.physics.table().pockets().len() => {
            Err(IllegalAction::NoSuchPocket(*pocket))
        }
        Call::Safety if !offered.safety => Err(IllegalAction::BadCall("safety")),
        Call::PushOut if !offered.push_out => Err(IllegalAction::BadCall("push out")),
        _ => Ok(()),
    }
}

fn check_stroke(turn: &Turn, stroke: &Stroke) -> Result<(), IllegalAction> {
    let Stroke {
        aim,
        speed,
        side,
        top,
        elevation,
        ..
    } = *stroke;
    let fastest = turn.physics.table().max_cue_speed();
    let fault = if ![aim, speed, side, top, elevation]
        .iter()
        .all(|x| x.is_finite())
    {
        "one of its numbers is not finite".into()
    } else if speed <= 0.0 || speed > fastest {
        format!("its speed is {speed} m/s, and must be above 0 and at most {fastest:.1}")
    } else if side * side + top * top >= 1.0 {
        "the tip would miss the ball".into()
    } else if !(0.0..FRAC_PI_2).contains(&elevation) {
        "its elevation must be at least 0° and under 90°".into()
    } else {
        return Ok(());
    };
    Err(IllegalAction::BadStroke(fault))
}
