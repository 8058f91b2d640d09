//! Reading from a shot what the player is going for.

use headstring_physics::{BallState, DVec2, EventKind, Motion, Table};
use headstring_rules::Call;

use crate::Turn;
use crate::sight::angle_between;

/// The call is the ball that heads most nearly at a pocket. This many radians are added to its
/// error for each contact before it, as simple shots are likelier to be meant.
const PER_CONTACT: f64 = 0.12;
/// The radians added if the ball runs into another on its way.
const BLOCKED: f64 = 0.25;
/// A ball that moves only after more contacts than this is not taken to be meant.
const MOST_CONTACTS: usize = 3;

/// The call that goes with a predicted shot: the ball and the pocket that the player is plainly
/// going for, whether or not the ball would drop.
///
/// It is [`Call::None`] when the rules ask for no call, or when the cue ball would hit nothing.
pub fn infer_call(turn: &Turn, motion: &Motion) -> Call {
    let pot = turn
        .rules
        .calls(turn.position)
        .ball
        .then(|| obvious_pot(turn, motion))
        .flatten();
    pot.map_or(Call::None, |(ball, pocket)| Call::Ball {
        ball: motion.balls()[ball].id.clone(),
        pocket,
    })
}

/// The ball and pocket, by index. Follows the first ball hit through its cushions and into the
/// balls that it hits, and takes the leg that points best at a pocket.
pub(crate) fn obvious_pot(turn: &Turn, motion: &Motion) -> Option<(usize, usize)> {
    let id = turn.rules.cue_ball(turn.position);
    let cue = motion.balls().iter().position(|ball| ball.id == id)?;
    let (mut followed, mut contacts) = (cue, 0);
    let mut best: Option<(f64, usize, usize)> = None;
    for event in motion.events() {
        let Some(own) = event.balls().iter().find(|(ball, _)| *ball == followed) else {
            continue;
        };
        let &(ball, state) = match event.kind {
            EventKind::Ball => event.balls().iter().find(|(ball, _)| *ball != followed)?,
            EventKind::Rail { .. } if followed != cue => own,
            _ => continue,
        };
        if ball == cue || contacts == MOST_CONTACTS {
            break;
        }
        if let Some((miss, earlier, _)) = &mut best
            && (contacts, *earlier) == (1, followed)
            && ball != followed
            && motion.pocket_of(followed).is_none()
        {
            *miss += BLOCKED;
        }
        let doubt = PER_CONTACT * contacts as f64;
        for (pocket, miss) in misses(turn.physics.table(), state) {
            let miss = doubt
                + if motion.pocket_of(ball) == Some(pocket) {
                    miss / 8.0
                } else {
                    miss
                };
            if best.is_none_or(|(least, ..)| miss < least) {
                best = Some((miss, ball, pocket));
            }
        }
        (followed, contacts) = (ball, contacts + 1);
    }
    best.map(|(_, ball, pocket)| (ball, pocket))
}

/// The angle by which a moving ball heads past each pocket.
fn misses(table: &Table, ball: BallState) -> impl Iterator<Item = (usize, f64)> {
    table
        .pockets()
        .iter()
        .enumerate()
        .map(move |(index, pocket)| {
            let off = |point: DVec2| angle_between(ball.vel, point - ball.pos).abs();
            (
                index,
                off(pocket.mouth[0].midpoint(pocket.mouth[1])).min(off(pocket.centre)),
            )
        })
}
