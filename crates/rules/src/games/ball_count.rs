//! What one-pocket and banks have in common: a score that is a count of balls, which fouls give back.

use headstring_physics::BallId;

use super::standard;
use crate::referee::capitalised;
use crate::{Aftermath, Fault, InHand, Position, Ruling, Shot};

/// A shot's pocketed balls, by whom they count for.
#[derive(Default)]
pub(super) struct Haul<'a> {
    pub own: Vec<&'a BallId>,
    pub opponents: Vec<&'a BallId>,
    pub nobodys: Vec<&'a BallId>,
}

/// A game with this many balls, which is won by more than half of them.
#[derive(Clone, Copy)]
pub(super) struct BallCount(pub u8);

impl BallCount {
    pub fn target(self) -> i32 {
        i32::from(self.0) / 2 + 1
    }

    /// "3 of 8", or "owes 1".
    pub fn describe(self, position: &Position, player: usize) -> String {
        match position.players.get(player).map_or(0, |it| it.score) {
            owed @ ..0 => format!("owes {}", owed.unsigned_abs()),
            score => format!("{score} of {}", self.target()),
        }
    }

    /// The ruling on a shot with no foul. The turn `goes_on`, or else the held balls are spotted.
    pub fn rule_on_legal(self, shot: &Shot, haul: &Haul, goes_on: bool, reason: String) -> Ruling {
        let mut held = shot.before.visit.held.clone();
        held.extend(haul.nobodys.iter().copied().cloned());
        held.extend(repaid(shot, shot.before.shooter, &haul.own));
        held.extend(repaid(shot, shot.before.next_player(), &haul.opponents));
        let mut after = shot.after().score(haul.own.len() as i32);
        after = after.score_opponent(haul.opponents.len() as i32);
        let target = self.target();
        if after.next.standing().score >= target {
            after.win(format!("{reason} That makes {target}, and the game."))
        } else if self.opponent_has_won(&after) {
            after.lose(format!(
                "{reason} That gives your opponent {target}, and the game."
            ))
        } else if !goes_on {
            after.spot(&held).pass(reason)
        } else if after.next.object_balls().next().is_none() {
            after.spot(&held).go_on(reason)
        } else {
            after.next.visit.held = held;
            after.go_on(reason)
        }
    }

    /// A foul costs a ball. Those in the opponent's pocket still count, unless the cue ball fell.
    pub fn rule_on_foul(self, shot: &Shot, haul: &Haul, fault: &Fault) -> Ruling {
        let (before, is_scratch) = (shot.before, shot.scratch().is_some());
        let given = if is_scratch { &[] } else { &haul.opponents[..] };
        let after = shot.after().foul(fault).score(-1);
        let after = after.score_opponent(given.len() as i32);
        let fouls = after.next.standing().fouls;
        if fouls >= 3 {
            return after.lose(format!(
                "You lose the game on a third foul in a row: {fault}."
            ));
        } else if self.opponent_has_won(&after) {
            let (cause, target) = (capitalised(&fault.cause), self.target());
            return after.lose(format!(
                "{cause}, and your opponent has {target} and the game."
            ));
        }
        let mut back = before.visit.held.clone();
        back.extend(shot.potted().filter(|it| !given.contains(it)).cloned());
        back.extend(repaid(shot, before.next_player(), given));
        let mut reason = standard::warned(fault, fouls, "loses the game");
        if before.standing().score > 0 {
            back.extend(self.scored_ball(before));
            reason += " It costs you a ball.";
        } else {
            reason += " You owe a ball.";
        }
        let after = after.spot(&back);
        match is_scratch {
            true => after.in_hand(InHand::Kitchen).pass(reason),
            false => after.pass(reason),
        }
    }

    fn opponent_has_won(self, after: &Aftermath) -> bool {
        after.next.players[after.next.next_player()].score >= self.target()
    }

    /// A ball that has been scored. A scene need not list those that are down.
    fn scored_ball(self, position: &Position) -> Option<BallId> {
        let down = position.down.iter().rev().cloned();
        let mut balls = down.chain((1..=self.0).map(BallId::from));
        balls.find(|ball| position.ball(ball).is_none() && !position.visit.held.contains(ball))
    }
}

/// Those of a player's new balls that only pay off what they owe.
fn repaid(shot: &Shot, player: usize, scored: &[&BallId]) -> Vec<BallId> {
    let owed = shot.before.players[player].score.min(0).unsigned_abs();
    scored
        .iter()
        .take(owed as usize)
        .copied()
        .cloned()
        .collect()
}
