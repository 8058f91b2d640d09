//! A scene's own shot, which may be one that no player could make.

use headstring_formats::TurnLink;
use headstring_physics::{Ball, Physics, Stroke};
use headstring_rules::{AcceptedShot, Call, Move, Play, Refusal};

use super::Session;

/// It is played to the last bit as written, while the balls lie as the scene has them.
pub struct Script {
    pub balls: Vec<Ball>,
    /// The index of the ball that is struck, which need not be the cue ball.
    pub ball: usize,
    pub stroke: Stroke,
    pub call: Call,
}

impl Session {
    /// The stroke and the call that belong to this position already: those of a shot that was
    /// undone, or of the scene.
    pub(crate) fn earlier_stroke(&self) -> Option<(Stroke, Call)> {
        let next = self.history().steps().get(self.history().cursor() + 1);
        let undone = next
            .and_then(|step| step.shot())
            .filter(|shot| self.played_by_person(shot));
        // A called ball is left to follow the aim, which the player may now change.
        let declared = |call: &Call| match call {
            Call::Ball { .. } => Call::None,
            other => other.clone(),
        };
        let undone = undone.and_then(|shot| Some((shot.stroke?, declared(&shot.call))));
        undone.or_else(|| {
            self.script()
                .map(|script| (script.stroke, script.call.clone()))
        })
    }

    /// The stroke as it would be played.
    pub(crate) fn playable(&self, physics: &Physics, ball: usize, stroke: Stroke) -> Stroke {
        match self.script() {
            Some(script) if script.stroke == stroke => stroke,
            _ => physics.playable(&self.position().balls, ball, self.rounded(stroke)),
        }
    }

    pub(in crate::session) fn rounded(&self, stroke: Stroke) -> Stroke {
        if self.remote.is_some_and(|remote| remote.rounds_strokes) {
            TurnLink::rounded(stroke)
        } else {
            stroke
        }
    }

    /// The shot, if it is the scene's stroke or strikes the scene's ball in place of the cue ball.
    /// Whatever the player has changed is checked like any move.
    pub(in crate::session) fn scripted_shot(
        &self,
        physics: &Physics,
        seat: usize,
        wanted: &Move,
    ) -> Result<Option<AcceptedShot>, Refusal> {
        let position = self.position();
        let (
            Some(script),
            Move::Shoot(Play {
                stroke,
                call,
                place: None,
                ..
            }),
        ) = (self.script(), wanted)
        else {
            return Ok(None);
        };
        let (as_written, other_ball) = (
            *stroke == script.stroke,
            script.balls[script.ball].id != self.rules.cue_ball(position),
        );
        if seat != position.to_act() || !(as_written || other_ball) {
            return Ok(None);
        }
        let own_stroke = if as_written {
            Stroke::new(0.0, 1.0)
        } else {
            *stroke
        };
        let own_call = if *call == script.call {
            Call::None
        } else {
            call.clone()
        };
        Move::shoot(own_stroke, own_call, None).check(physics.table(), &*self.rules, position)?;
        let struck = (script.ball, self.playable(physics, script.ball, *stroke));
        Ok(Some(AcceptedShot::as_written(
            position.clone(),
            Some(struck),
            call.clone(),
        )))
    }

    pub(in crate::session) fn script(&self) -> Option<&Script> {
        self.script
            .as_ref()
            .filter(|script| script.balls == self.position().balls)
    }
}
