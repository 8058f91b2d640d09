//! The moves of a match by link, whose strokes are whole numbers of small steps.

use std::ops::Range;

use headstring_physics::{DVec2, Stroke};
use headstring_rules::{Call, Move};
use serde::{Deserialize, Serialize};

/// The steps in a degree of aim, in a metre a second, in a ball's radius, and in a degree of elevation.
const AIM_STEPS: f64 = 1000.0;
const SPEED_STEPS: f64 = 1000.0;
const TIP_STEPS: f64 = 1000.0;
const ELEVATION_STEPS: f64 = 10.0;
/// No match is so long. It keeps a move's number from overflowing.
const MOST_MOVES: usize = 1_000_000;

/// Speed and elevation are rounded down. So a stroke stays within their limits, and a cue that
/// has risen to clear a rail rises to just the same angle again.
fn steps_of(stroke: Stroke) -> [i32; 5] {
    // A whole number of steps may have come back a bit short.
    let down = |steps: f64| (steps + 1e-6).floor();
    let aim = (Stroke::to_degrees(stroke.aim) * AIM_STEPS).round();
    let steps = [
        aim.rem_euclid(360.0 * AIM_STEPS),
        down(stroke.speed * SPEED_STEPS),
        (stroke.side * TIP_STEPS).round(),
        (stroke.top * TIP_STEPS).round(),
        down(Stroke::to_degrees(stroke.elevation) * ELEVATION_STEPS),
    ];
    steps.map(|steps| steps as i32)
}

fn stroke_of(steps: [i32; 5]) -> Stroke {
    let [aim, speed, side, top, elevation] = steps.map(f64::from);
    Stroke::new(Stroke::from_degrees(aim / AIM_STEPS), speed / SPEED_STEPS)
        .with_tip(side / TIP_STEPS, top / TIP_STEPS)
        .with_elevation(Stroke::from_degrees(elevation / ELEVATION_STEPS))
}

/// A stroke that nobody could make is left as it is, to be refused.
pub fn rounded(stroke: Stroke) -> Stroke {
    if stroke.check().is_ok() {
        stroke_of(steps_of(stroke))
    } else {
        stroke
    }
}

/// A move, with the seat that made it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Written", into = "Written")]
pub struct Played {
    pub seat: usize,
    pub made: Move,
}

impl Played {
    pub fn side(&self) -> usize {
        self.seat % 2
    }
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Written {
    Shot(usize, [i32; 5], Call, Option<DVec2>),
    Other(usize, Move),
}

impl From<Played> for Written {
    fn from(Played { seat, made }: Played) -> Self {
        match made {
            Move::Shoot(shot) => Self::Shot(seat, steps_of(shot.stroke), shot.call, shot.place),
            other => Self::Other(seat, other),
        }
    }
}

impl From<Written> for Played {
    fn from(written: Written) -> Self {
        let (seat, made) = match written {
            Written::Shot(seat, steps, call, place) => {
                (seat, Move::shoot(stroke_of(steps), call, place))
            }
            Written::Other(seat, made) => (seat, made),
        };
        Self { seat, made }
    }
}

/// Some of a match's moves, with none left out between them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Log {
    /// How many moves came before these.
    pub first: usize,
    pub moves: Vec<Played>,
}

impl Log {
    pub fn is_sound(&self) -> bool {
        self.first <= MOST_MOVES
    }

    /// The number of the move after its last.
    pub fn end(&self) -> usize {
        self.first + self.moves.len()
    }

    pub fn get(&self, number: usize) -> Option<&Played> {
        self.moves.get(number.checked_sub(self.first)?)
    }

    /// The moves from this one on, if it has them all.
    pub fn since(&self, number: usize) -> Option<&[Played]> {
        self.moves.get(number.checked_sub(self.first)?..)
    }

    pub fn part(&self, numbers: Range<usize>) -> Self {
        Self {
            first: numbers.start,
            moves: numbers.filter_map(|it| self.get(it).cloned()).collect(),
        }
    }

    /// The first move that both have, and that is not the same in both.
    pub fn fork_with(&self, other: &Self) -> Option<usize> {
        let mut shared = self.first.max(other.first)..self.end().min(other.end());
        shared.find(|&number| self.get(number) != other.get(number))
    }

    /// Where the moves began that a side made in a row, just before the move `end`.
    pub fn start_of_visit(&self, side: usize, end: usize) -> usize {
        let is_own = |number: &usize| self.get(*number).is_some_and(|it| it.side() == side);
        (self.first..end)
            .rev()
            .take_while(is_own)
            .last()
            .unwrap_or(end)
    }

    /// Takes the other's moves from this number on, and forgets its own if they do not lead there.
    pub fn take_from(&mut self, other: &Self, number: usize) {
        match other.since(number) {
            Some(new) => {
                self.moves.truncate(number - self.first);
                self.moves.extend_from_slice(new);
            }
            None => *self = other.clone(),
        }
    }
}
