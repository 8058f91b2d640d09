//! The one turn. A person, a computer and a remote player all change a match through it.

use std::sync::Arc;

use headstring_physics::{Motion, Physics, Stroke, Table};

use super::moves::ready_to_shoot;
use crate::league::GHOST;
use crate::{Call, Foul, LineUp, Match, Move, Position, Refusal, Rules, Ruling, Stage, StepKind};

/// A shot that has been accepted, and whose balls have yet to roll.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[must_use = "the match does not change until the shot is finished"]
pub struct AcceptedShot {
    /// The position, with a ball in hand put down.
    pub before: Position,
    /// The index of the ball that is struck, and the stroke as it is played.
    pub struck: Option<(usize, Stroke)>,
    /// What the shooter announced.
    pub call: Call,
}

impl AcceptedShot {
    /// A shot that a scene prescribes. Being no player's move, it may strike any ball, or none.
    pub fn as_written(before: Position, struck: Option<(usize, Stroke)>, call: Call) -> Self {
        Self {
            before,
            struck,
            call,
        }
    }
}

impl Match {
    /// Plays a seat's move, or refuses it and changes nothing. `physics` is the match's, even while
    /// play is on a position's [own table](Position::on_table).
    pub fn play(
        &mut self,
        physics: &Physics,
        rules: &dyn Rules,
        seat: usize,
        wanted: &Move,
    ) -> Result<(), Refusal> {
        if let Some(shot) = self.begin(physics, rules, seat, wanted)? {
            let physics = shot.before.physics(physics);
            let motion = physics.simulate(&shot.before.balls, shot.struck)?;
            self.finish(rules, physics.table(), shot, motion);
        }
        Ok(())
    }

    /// The first half of [`play`](Self::play), for a caller that rolls the balls in real time.
    ///
    /// A shot is handed back, to be simulated with its position's [physics](Position::physics) and
    /// [finished](Self::finish). Any other move is done.
    pub fn begin(
        &mut self,
        physics: &Physics,
        rules: &dyn Rules,
        seat: usize,
        wanted: &Move,
    ) -> Result<Option<AcceptedShot>, Refusal> {
        let (table, position) = (physics.table(), self.position());
        let is_ghost = self.format().line_up == LineUp::Ghost && seat == GHOST;
        if seat >= self.names().len() || is_ghost {
            return Err(Refusal::NoSuchSeat(seat));
        }
        let waits_its_turn = matches!(
            wanted,
            Move::Shoot { .. } | Move::Choose(_) | Move::OutOfTime
        );
        if waits_its_turn && seat != self.to_act() && !position.is_over() {
            return Err(Refusal::OutOfTurn);
        }
        wanted.check(table, rules, position)?;
        let side = self.side_of(seat);
        match wanted {
            Move::Shoot {
                stroke,
                call,
                place,
            } => {
                let (before, cue_ball) = ready_to_shoot(table, rules, position, *place)?;
                let stroke = before
                    .physics(physics)
                    .playable(&before.balls, cue_ball, *stroke);
                return Ok(Some(AcceptedShot {
                    before,
                    struck: Some((cue_ball, stroke)),
                    call: call.clone(),
                }));
            }
            Move::Choose(option) => self.choose(*option)?,
            Move::NextRack => self.next_rack(rules, table),
            Move::Concede if self.winner().is_some() => return Err(Refusal::CannotConcede),
            Move::Concede => self.push(self.now().conceded_by(side)),
            Move::Declare(what) => {
                let refusal = || Refusal::BadDeclaration(what.chars().take(60).collect());
                let (next, reason) = position
                    .rules(rules)
                    .declare(position, side, what)
                    .ok_or_else(refusal)?;
                let kind = StepKind::Declared {
                    player: side,
                    what: what.clone(),
                    reason,
                };
                self.push(self.now().then(kind, next));
            }
            Move::ConcedeRack => self.concede_rack(rules, table, side)?,
            Move::OutOfTime if self.has_extension(side) => self.now_mut().order.extended.push(side),
            Move::OutOfTime => {
                let still = position.physics(physics).simulate(&position.balls, None)?;
                self.record(rules, table, None, Call::None, still.into(), call_time);
            }
        }
        Ok(None)
    }

    /// The second half of [`play`](Self::play): judges the shot by what the balls did.
    pub fn finish(
        &mut self,
        rules: &dyn Rules,
        table: &Table,
        shot: AcceptedShot,
        motion: impl Into<Arc<Motion>>,
    ) -> &Ruling {
        self.now_mut().position = shot.before;
        let stroke = shot.struck.map(|(_, stroke)| stroke);
        self.record_shot(rules, table, stroke, shot.call, motion)
    }

    fn concede_rack(
        &mut self,
        rules: &dyn Rules,
        table: &Table,
        side: usize,
    ) -> Result<(), Refusal> {
        let position = self.position();
        let next = match self.sides() {
            2 if position.stage == Stage::Lag => Err("it has not begun".into()),
            2 if self.is_for_points() => Err("this is a race for points".into()),
            // The ghost can answer no question.
            2 if self.format().line_up == LineUp::Ghost => Ok(position.clone().ended(Some(GHOST))),
            2 => rules.concede(position.table(table), position, side),
            _ => Err("there is no one opponent to give it to".into()),
        };
        let next = next.map_err(Refusal::CannotConcedeRack)?;
        let verb = if next.is_over() {
            "Conceded"
        } else {
            "A concession is offered"
        };
        let kind = StepKind::Declared {
            player: side,
            what: "concede".into(),
            reason: format!("{verb} by {}.", self.side_names()[side]),
        };
        self.push(self.now().then(kind, next));
        Ok(())
    }
}

/// The game saw only that nothing was hit.
fn call_time(ruling: &mut Ruling) {
    const NO_HIT: &str = "the cue ball hit no ball";
    ruling.foul.get_or_insert(Foul::Other);
    ruling.reason = match ruling.reason.contains(NO_HIT) {
        true => ruling.reason.replace(NO_HIT, "your time ran out"),
        false => format!("Your time ran out. {}", ruling.reason),
    };
}
