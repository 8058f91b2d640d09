//! Giving up a match. Of three or more sides, the rest play on.

use headstring_physics::Table;

use super::step::seat;
use crate::{Match, Outcome, Position, Refusal, Rules, Ruling, Stage, Step, StepKind, message};

impl Match {
    /// Whether a seat has conceded a match of three or more sides. A rematch brings it back.
    pub fn has_left(&self, seat: usize) -> bool {
        seat < self.names.len() && self.position().players[self.side_of(seat)].has_left
    }

    pub(super) fn concede(
        &mut self,
        rules: &dyn Rules,
        table: &Table,
        side: usize,
    ) -> Result<(), Refusal> {
        let others = Vec::from_iter(self.position().players_after(side));
        let step = match others[..] {
            _ if self.winner().is_some() => return Err(Refusal::CannotConcede),
            [] => return Err(Refusal::CannotConcede),
            [last] => self.now().conceded_by(side, last),
            _ => self.left_by(rules, table, side),
        };
        self.push(step);
        Ok(())
    }

    /// The step in which a side leaves two or more others to play on.
    fn left_by(&self, rules: &dyn Rules, table: &Table, side: usize) -> Step {
        let mut before = self.now().clone();
        before.position.players[side].has_left = true;
        let mut next = before.position.clone();
        if !next.is_over() {
            next = rules.leave(next.table(table), &next, side, self.seed());
        }
        let kind = StepKind::Declared {
            player: side,
            what: "leave".into(),
            reason: message!("left-match", side = &self.side_names()[side]),
        };
        let mut step = before.then(kind, next);
        if step.position.shooter == before.position.shooter {
            step.run = before.run;
        }
        step
    }

    /// A new rack, as the game would have it without the sides that have left.
    pub(super) fn without_leavers(
        &self,
        rules: &dyn Rules,
        table: &Table,
        mut rack: Position,
    ) -> Position {
        for side in (0..self.sides()).filter(|&side| self.has_left(side)) {
            seat(&mut rack, self.sides());
            mark_leavers(&mut rack, self.position());
            rack = rules.leave(rack.table(table), &rack, side, self.seed());
        }
        rack
    }
}

/// Alters a game's ruling so that it gives nothing to a side that has left.
pub(super) fn rule_without_leavers(ruling: &mut Ruling, before: &Position) {
    let (winner, had_choice) = (ruling.next.winner, ruling.next.choice.is_some());
    skip_leavers(&mut ruling.next, before);
    let next = &ruling.next;
    if next.winner == winner && next.choice.is_some() == had_choice {
        return;
    }
    if winner.is_some() {
        ruling.reason = ruling.reason.clone().then(message!("left-runner-up"));
    }
    ruling.ball_in_hand = next.in_hand;
    ruling.outcome = match next.winner {
        Some(winner) if winner == before.shooter => Outcome::Win,
        _ if next.is_over() => Outcome::Loss,
        _ if next.shooter == before.shooter => Outcome::Continue,
        _ => Outcome::Pass,
    };
}

/// Takes the turn, any choice and the rack from the sides that had left by `before`. A game need
/// not know that they have. The position must already be [fitted](seat) to the match.
pub(super) fn skip_leavers(position: &mut Position, before: &Position) {
    let has_left = |player: usize| before.players[player].has_left;
    // The first answer is taken for them, as it is for a player whose time runs out.
    while let Some(mut choice) = position.choice.take_if(|choice| has_left(choice.player)) {
        *position = choice.options.swap_remove(0).next;
    }
    mark_leavers(position, before);
    if let Some(choice) = &mut position.choice {
        for option in &mut choice.options {
            skip_leavers(&mut option.next, before);
        }
    }
    if let Some(winner) = position.winner.filter(|&winner| has_left(winner))
        && !before.is_over()
    {
        position.winner = runner_up(position, winner, before.shooter);
        position.stage = Stage::Over;
    }
    if has_left(position.shooter) {
        // A shooter who has given up the table does not get it straight back.
        let is_new_visit = |&player: &usize| player != before.shooter;
        let others = || position.players_after(position.shooter);
        let next = others().find(is_new_visit).or_else(|| others().next());
        position.shooter = next.unwrap_or(position.shooter);
        position.clear_visit();
        if position.stage == Stage::Break {
            position.breaker = position.shooter;
        }
    }
}

fn mark_leavers(position: &mut Position, before: &Position) {
    for (standing, earlier) in position.players.iter_mut().zip(&before.players) {
        standing.has_left = earlier.has_left;
    }
}

/// The score nearest to the winner's is second, whether high or low wins. The shooter has a tie.
fn runner_up(position: &Position, winner: usize, shooter: usize) -> Option<usize> {
    let score = |player: usize| position.players[player].score;
    let rank = |&player: &usize| (score(player).abs_diff(score(winner)), player != shooter);
    position.players_after(winner).min_by_key(rank)
}
