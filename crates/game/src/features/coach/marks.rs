//! The coach's shots, drawn on the cloth.

use bevy::prelude::*;

use super::advice::Coach;
use crate::{
    base::{phase::Phase, systems::HeadstringSystems},
    session::state::Session,
    view::render::chalk::Chalk,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_shots.in_set(HeadstringSystems::Present));
}

fn draw_shots(
    mut chalk: If<Chalk>,
    coach: If<Res<Coach>>,
    phase: Res<State<Phase>>,
    session: Res<Session>,
) {
    let Some(cue_ball) = session.cue_ball().filter(|_| phase.awaits_shot()) else {
        return;
    };
    for (index, advice) in coach.opinion.shots.iter().enumerate() {
        let motion = &advice.motion;
        let strength = if coach.taken.is_none_or(|taken| taken == index) {
            0.9
        } else {
            0.08
        };
        let colour = Color::from(Srgba::from_u8_array_no_alpha(Coach::colour(index)));
        for later in advice.pattern.iter().filter(|_| coach.taken == Some(index)) {
            let balls = later.motion.balls();
            chalk.paths(&later.motion, later.motion.duration(), |ball| {
                let is_shown = [&cue_ball.id, &later.ball].contains(&&balls[ball].id);
                colour.with_alpha(if is_shown { 0.35 } else { 0.0 })
            });
        }
        // The cue ball and what it pots; other balls that it disturbs would only clutter.
        let shown = |ball: usize| {
            motion.balls()[ball].id == cue_ball.id || motion.pocket_of(ball).is_some()
        };
        chalk.paths(motion, motion.duration(), |ball| {
            colour.with_alpha(if shown(ball) {
                strength
            } else {
                0.1 * strength
            })
        });
    }
}
