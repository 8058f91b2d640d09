//! Judging an answer and explaining the solution, off the main thread.

use headstring_ai::{
    Advice, Play, Turn, explain,
    puzzle::{Assessment, Dilemma, JUDGE, assess},
};
use headstring_physics::Motion;
use headstring_rules::Position;
use serde::{Deserialize, Serialize};

use crate::base::{library::Library, question::Question};

#[derive(Serialize, Deserialize)]
pub struct Examination {
    pub position: Position,
    pub dilemma: Dilemma,
    pub answer: Option<Play>,
}

#[derive(Serialize, Deserialize)]
pub struct Marking {
    pub assessment: Option<Assessment>,
    pub solution: Option<Advice>,
    pub tempting: Option<Motion>,
}

impl Question for Examination {
    type Answer = Marking;

    fn answer(self, turn: &Turn, _: &Library) -> Marking {
        let turn = turn.at(turn.physics, &self.position);
        Marking {
            assessment: self.answer.and_then(|play| assess(&turn, &play)),
            solution: explain(&turn, JUDGE, &self.dilemma.solution),
            tempting: run(&turn, &self.dilemma.tempting),
        }
    }
}

fn run(turn: &Turn, play: &Play) -> Option<Motion> {
    let cue = turn
        .position
        .index_of(&turn.rules.cue_ball(turn.position))?;
    let mut balls = turn.position.balls.clone();
    balls[cue].pos = play.place.unwrap_or(balls[cue].pos);
    let stroke = turn.physics.playable(&balls, cue, play.stroke);
    turn.physics.simulate(&balls, Some((cue, stroke))).ok()
}
