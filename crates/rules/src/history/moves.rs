//! What a seat can ask to do, and why it may be refused.

use std::f64::consts::FRAC_PI_2;

use headstring_physics::{BallId, DVec2, SimError, Stroke, Table};

use crate::{Call, ChoiceError, PlaceError, Position, Rules};

/// One thing that a player does in a match. [`Match::play`](crate::Match::play) accepts or refuses it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Move {
    /// Plays a shot. The cue is raised as far as it must be to clear the rails and the balls.
    #[non_exhaustive]
    Shoot {
        /// The stroke.
        stroke: Stroke,
        /// What the referee is told beforehand.
        call: Call,
        /// Where to put the cue ball first. `None` leaves it where it lies.
        place: Option<DVec2>,
    },
    /// Answers the referee's question with the option of this index.
    Choose(usize),
    /// Racks the balls once a rack is over, or at any time for a lone player. Any seat may.
    NextRack,
    /// Gives the match to the other player. Either seat may, in or out of turn.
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

/// Why a [`Move`] was not played. The match is as it was.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The match has fewer players. Seats count from 0.
    #[error("There is no seat {0} in this match.")]
    NoSuchSeat(usize),
    /// Another seat has the table or the choice.
    #[error("It is not your turn.")]
    OutOfTurn,
    /// The balls are still moving, or the table is in use for something else.
    #[error("The table is not ready for a move.")]
    TableBusy,
    /// Someone has already won the rack.
    #[error("The rack is over.")]
    RackOver,
    /// The next rack was asked for in the middle of this one.
    #[error("The rack is not over yet.")]
    RackNotOver,
    /// The match is already won, or has no one opponent to give it to.
    #[error("Only a match between two that is still going on can be conceded.")]
    CannotConcede,
    /// The rack must be played on, for this reason.
    #[error("The rack cannot be conceded: {0}.")]
    CannotConcedeRack(String),
    /// A shot was asked for while the referee waits for an answer.
    #[error("A choice must be made before the next shot.")]
    ChoicePending,
    /// The referee has asked nothing, or offers no such answer.
    #[error(transparent)]
    Choice(#[from] ChoiceError),
    /// The cue ball cannot go there.
    #[error(transparent)]
    Place(#[from] PlaceError),
    /// The cue ball or the called ball is not there.
    #[error("The ball \"{0}\" is not on the table.")]
    NoSuchBall(BallId),
    /// The called pocket's index is out of range.
    #[error("The table has no pocket {0}.")]
    NoSuchPocket(usize),
    /// The rules do not offer this call now.
    #[error("A {0} cannot be called now.")]
    BadCall(&'static str),
    /// The rules do not accept this declaration now.
    #[error("{0:?} cannot be declared now.")]
    BadDeclaration(String),
    /// No player could make this stroke.
    #[error("The stroke cannot be played: {0}.")]
    BadStroke(String),
    /// The layout or a contact model is at fault.
    #[error("The shot cannot be played: {0}.")]
    Simulation(#[from] SimError),
}

impl Move {
    /// A shot. With no `place`, the cue ball is struck where it lies.
    pub fn shoot(stroke: Stroke, call: Call, place: Option<DVec2>) -> Self {
        Self::Shoot {
            stroke,
            call,
            place,
        }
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
            Self::Concede if players != 2 => Err(Refusal::CannotConcede),
            Self::NextRack | Self::Concede => Ok(()),
            _ if position.is_over() => Err(Refusal::RackOver),
            // Only the match knows which seat declares.
            Self::Declare(_) | Self::ConcedeRack => Ok(()),
            Self::Choose(option) => Ok(position.answer(*option).map(drop)?),
            _ if position.choice.is_some() => Err(Refusal::ChoicePending),
            Self::OutOfTime => Ok(()),
            Self::Shoot {
                stroke,
                call,
                place,
            } => {
                ready_to_shoot(table, rules, position, *place)?;
                check_call(table, rules, position, call)?;
                check_stroke(table, stroke)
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
        Call::Nominate(_) if !offered.nomination => Err(Refusal::BadCall("ball with no pocket")),
        Call::Safety if !offered.safety => Err(Refusal::BadCall("safety")),
        Call::PushOut if !offered.push_out => Err(Refusal::BadCall("push out")),
        _ => Ok(()),
    }
}

fn check_stroke(table: &Table, stroke: &Stroke) -> Result<(), Refusal> {
    let Stroke {
        aim,
        speed,
        side,
        top,
        elevation,
        ..
    } = *stroke;
    let (numbers, fastest) = ([aim, speed, side, top, elevation], table.max_cue_speed());
    let fault = if !numbers.iter().all(|number| number.is_finite()) {
        "one of its numbers is not finite".into()
    } else if speed <= 0.0 || speed > fastest {
        format!("its speed is {speed} m/s, and must be above 0 and at most {fastest:.1}")
    } else if side * side + top * top >= 1.0 {
        "the tip would miss the ball".into()
    } else if !(0.0..FRAC_PI_2).contains(&elevation) {
        "its elevation must be at least 0° and under 90°".into()
    } else {
        let in_range = stroke.check();
        return in_range.map_err(|error| Refusal::BadStroke(format!("its {error}")));
    };
    Err(Refusal::BadStroke(fault))
}
