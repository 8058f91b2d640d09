//! A computer player: it tries strokes all round the compass, and plays the one that the referee likes best.
//!
//!     cargo run --example custom_bot -- --game 9-ball --opponent compass

use std::f64::consts::TAU;

use headstring::{
    ai::{Decision, Level, Play, Player, Turn, infer_call},
    prelude::*,
    rules::Outcome,
};

fn main() -> AppExit {
    App::new()
        .add_plugins((LaunchPlugin::default(), HeadstringPlugins, plugin))
        .run()
}

/// The mod.
pub fn plugin(app: &mut App) {
    app.add_computer_player("compass", Compass { directions: 720 });
}

struct Compass {
    directions: u32,
}

impl Player for Compass {
    fn act(&self, turn: &Turn) -> Option<Decision> {
        if turn.position.choice.is_some() {
            return Some(Decision::Choose(0));
        }
        let strokes = (0..self.directions)
            .map(|step| Stroke::new(TAU * f64::from(step) / f64::from(self.directions), 3.0));
        let tries = strokes
            .take_while(|_| !turn.cancel.is_cancelled())
            .filter_map(|stroke| try_stroke(turn, stroke));
        let (_, best) = tries.max_by_key(|(worth, _)| *worth)?;
        // A professional's unsteadiness keeps it beatable.
        Some(Decision::Shoot(Level::Pro.skill().execute(turn, best)))
    }
}

/// The turn has the game's own physics and rules, so this works with any other mod's too.
fn try_stroke(turn: &Turn, stroke: Stroke) -> Option<(i32, Play)> {
    let Turn {
        physics,
        rules,
        position,
        ..
    } = *turn;
    let cue_ball = position.index_of(&rules.cue_ball(position))?;
    let stroke = physics.playable(&position.balls, cue_ball, stroke);
    let motion = physics
        .simulate(&position.balls, Some((cue_ball, stroke)))
        .ok()?;
    let call = infer_call(turn, &motion);
    let ruling = rules.judge(&Shot::new(
        physics.table(),
        position,
        &call,
        &motion,
        turn.seed,
    ));
    let worth = match ruling.outcome {
        Outcome::Win => 3,
        Outcome::Loss => -2,
        _ if ruling.foul.is_some() => -1,
        Outcome::Continue => 2,
        _ => 0,
    };
    Some((worth, Play::new(stroke).with_call(call)))
}
