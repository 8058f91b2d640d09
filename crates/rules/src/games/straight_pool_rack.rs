//! The rack of fourteen that keeps 14.1 going.

use headstring_physics::{Ball, BallId, DVec2, Table};

use crate::state::FreeSpace;
use crate::{InHand, Position, Rack, name_ball};

pub(super) fn triangle() -> Rack {
    Rack::triangle(1..=15)
}

/// Racks the pocketed balls around the cue ball and the last ball, and says what was done.
pub(super) fn rack_fourteen(table: &Table, seed: u64, position: &mut Position) -> String {
    let in_the_way = |ball: &mut Ball| triangle().overlaps(table, ball);
    let lifted = position.balls.extract_if(.., in_the_way);
    let (mut cue, mut last): (Vec<_>, Vec<_>) = lifted.partition(|ball| ball.id == BallId::CUE);
    let (cue, lifted_last) = (cue.pop(), last.pop());
    let lifted_last = lifted_last.filter(|_| cue.is_none());
    let left = position.balls.iter().find(|ball| ball.id != BallId::CUE);
    let last = left.or(lifted_last.as_ref()).cloned();

    let rack = match &last {
        Some(last) => without_apex(&last.id),
        None => triangle(),
    };
    rack.set_among(table, seed, &mut position.balls);
    position.down.clear();

    let last_in_kitchen = last.as_ref().is_some_and(|b| b.pos.x < table.head_string());
    let note = match (cue, lifted_last) {
        (None, None) => String::new(),
        (None, Some(last)) => to_head_spot(table, position, last),
        (Some(cue), _) if last_in_kitchen => to_head_spot(table, position, cue),
        (Some(cue), _) => {
            position.fetch(table, cue);
            position.give_in_hand(table, &BallId::CUE, InHand::Kitchen);
            ", and the cue ball, which lay in the rack, is in hand in the kitchen".to_owned()
        }
    };
    let balls = if last.is_some() {
        "The other fourteen"
    } else {
        "All fifteen"
    };
    format!("{balls} are racked{note}.")
}

/// A rack whose front place is empty. That place is the last ball's, or the 1's if the last ball is
/// not one of the fifteen.
fn without_apex(last: &BallId) -> Rack {
    let apex = last.number().filter(|n| (1..=15).contains(n)).unwrap_or(1);
    triangle().pin(apex, 0).without(apex)
}

/// Puts a ball that lay in the rack on the head spot, or on the centre if that is blocked.
fn to_head_spot(table: &Table, position: &mut Position, mut ball: Ball) -> String {
    let room = FreeSpace::new(table, &position.balls, &ball);
    let (pos, spot) = if room.is_free(table.head_spot()) {
        (table.head_spot(), "head")
    } else {
        (room.nearest(DVec2::ZERO).unwrap_or(DVec2::ZERO), "centre")
    };
    let name = name_ball(&ball.id);
    ball.pos = pos;
    position.put(ball);
    format!(", and {name} goes from the rack to the {spot} spot")
}
