//! What a seat can ask to do.

use std::f64::consts::FRAC_PI_2;

use headstring_physics::{DVec2, Stroke, Table};
use serde::{Deserialize, Serialize};

use super::{Refusal, StrokeFault};
use crate::{Call, Position, Rules};

/// One thing that a player does in a match. [`Match::play`](crate::Match::play) accepts or refuses it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Move {
    /// Plays a shot. The cue is raised as far as it must be to clear the rails and the balls.
    Shoot(Play),
    /// Answers the referee's question with the option of this index.
    Choose(usize),
    /// Racks the balls once a rack is over, or at any time for a lone player. Any seat may.
    NextRack,
    /// Gives up the match. Any seat may, in or out of turn. Of three or more sides the rest play
    /// on, and the last that is left wins.
    Concede,
    /// Tells the referee of something other than a shot, such as that time is up. Any seat may, in or
    /// out of turn, and [`Rules::declare`] says what follows.
    Declare(String),
    /// Gives the rack to the other side, where [`Rules::concede`] allows it.
    ConcedeRack,
    /// Says that the shooter's time is up. Their side takes its extension if it
    /// [has one](crate::Match::has_extension), which is no step of the match. Otherwise the game
    /// judges a shot in which nothing moved, and that is a foul.
    OutOfTime,
}

/// One shot: where the cue ball goes if it is in hand, the stroke, and the call.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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

impl Move {
    /// A shot. With no `place`, the cue ball is struck where it lies.
    pub fn shoot(stroke: Stroke, call: Call, place: Option<DVec2>) -> Self {
        Self::Shoot(Play {
            place,
            stroke,
            call,
        })
    }

    /// A stroke from where the cue ball lies, with no call.
    pub fn stroke(stroke: Stroke) -> Self {
        Self::shoot(stroke, Call::None, None)
    }

    /// Checks that the position allows this of whoever is to act. A foul is legal to ask for.
    pub fn check(
        &self,
        table: &Table,
        rules: &dyn Rules,
        position: &Position,
    ) -> Result<(), Refusal> {
        let (table, players) = (position.table(table), position.players.len());
        let rules = position.rules(rules);
        match self {
            Self::NextRack if players > 1 && !position.is_over() => Err(Refusal::RackNotOver),
            Self::Concede if players < 2 => Err(Refusal::CannotConcede),
            Self::NextRack | Self::Concede => Ok(()),
            _ if position.is_over() => Err(Refusal::RackOver),
            // Only the match knows which seat declares.
            Self::Declare(_) | Self::ConcedeRack => Ok(()),
            Self::Choose(option) => Ok(position.answer(*option).map(drop)?),
            _ if position.choice.is_some() => Err(Refusal::ChoicePending),
            Self::OutOfTime => Ok(()),
            Self::Shoot(play) => {
                ready_to_shoot(table, rules, position, play.place)?;
                check_call(table, rules, position, &play.call)?;
                check_stroke(table, &play.stroke).map_err(Refusal::BadStroke)
            }
        }
    }
}

/// The position with the cue ball put in its place, and that ball's index.
pub(super) fn ready_to_shoot(
    table: &Table,
    rules: &dyn Rules,
    position: &Position,
    place: Option<DVec2>,
) -> Result<(Position, usize), Refusal> {
    let (mut placed, cue_ball) = (position.clone(), position.rules(rules).cue_ball(position));
    let Some(index) = position.index_of(&cue_ball) else {
        return Err(Refusal::NoSuchBall(cue_ball));
    };
    if let Some(place) = place {
        placed.place(table, &cue_ball, place)?;
    }
    Ok((placed, index))
}

fn check_call(
    table: &Table,
    rules: &dyn Rules,
    position: &Position,
    call: &Call,
) -> Result<(), Refusal> {
    let offered = rules.calls(position);
    match call {
        Call::Ball { ball, .. } | Call::Nominate(ball) if position.ball(ball).is_none() => {
            Err(Refusal::NoSuchBall(ball.clone()))
        }
        Call::Ball { pocket, .. } if *pocket >= table.pockets().len() => {
            Err(Refusal::NoSuchPocket(*pocket))
        }
        // A ball that need not be called still may be.
        Call::Ball { .. } => Ok(()),
        _ if !offered.allows(call) => Err(Refusal::BadCall(call.clone())),
        _ => Ok(()),
    }
}

fn check_stroke(table: &Table, stroke: &Stroke) -> Result<(), StrokeFault> {
    let Stroke {
        aim,
        speed,
        side,
        top,
        elevation,
        ..
    } = *stroke;
    let fastest = table.max_cue_speed();
    if ![aim, speed, side, top, elevation]
        .into_iter()
        .all(f64::is_finite)
    {
        Err(StrokeFault::NotFinite)
    } else if speed <= 0.0 || speed > fastest {
        Err(StrokeFault::Speed { speed, fastest })
    } else if side * side + top * top >= 1.0 {
        Err(StrokeFault::MissesBall)
    } else if !(0.0..FRAC_PI_2).contains(&elevation) {
        Err(StrokeFault::Elevation)
    } else {
        stroke.check().map_err(StrokeFault::OutOfRange)
    }
}
