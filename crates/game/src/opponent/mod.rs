//! The computer player, which plays through the same intents as a person, and the coach.

mod coach;
mod job;

use std::f64::consts::{PI, TAU};

use bevy::{prelude::*, window::RequestRedraw};
use headstring_ai::{Action, Level, Play, Player};
use headstring_physics::Stroke;

pub(crate) use coach::Coach;

use crate::{
    Aim, HeadstringAppExt, HeadstringSystems, Intent, Notice, Phase, Session, TablePhysics,
    collision::Hurry, play::PositionChanged,
};
use job::Job;

/// Seconds in which to read the last ruling, and then to watch the cue being lined up.
const PAUSE: f64 = 0.7;
const LINING_UP: f64 = 1.6;

/// Registers the five levels, has computer players take their turns, and runs the coach.
pub struct OpponentPlugin;

impl Plugin for OpponentPlugin {
    fn build(&self, app: &mut App) {
        for &level in Level::ALL {
            app.add_computer_player(level.name(), level);
        }
        app.init_resource::<Opponent>()
            .add_observer(|_: On<PositionChanged>, mut opponent: ResMut<Opponent>| {
                *opponent = default()
            })
            .add_plugins(coach::plugin)
            .add_systems(PreUpdate, take_turn.in_set(HeadstringSystems::Decide));
    }
}

/// Dropping it cancels the search.
#[derive(Resource, Default)]
pub(crate) struct Opponent {
    stage: Stage,
    /// Since the position changed, or since it began to line up.
    seconds: f64,
}

#[derive(Default)]
enum Stage {
    #[default]
    Idle,
    Thinking(Job<(Option<Action>, Option<String>)>),
    LiningUp {
        play: Play,
        from: Stroke,
    },
    Done,
}

impl Opponent {
    pub fn is_thinking(&self) -> bool {
        matches!(self.stage, Stage::Thinking(_))
    }
}

fn take_turn(
    mut opponent: ResMut<Opponent>,
    session: Res<Session>,
    physics: Res<TablePhysics>,
    aim: Res<Aim>,
    phase: Res<State<Phase>>,
    hurry: Res<Hurry>,
    time: Res<Time>,
    mut intents: MessageWriter<Intent>,
    mut notices: MessageWriter<Notice>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Some(player) = session.computer().filter(|_| phase.awaits_shot()).cloned() else {
        return;
    };
    let Opponent { stage, seconds } = &mut *opponent;
    *seconds += if hurry.0 {
        f64::INFINITY
    } else {
        time.delta_secs_f64()
    };
    match stage {
        Stage::Idle => {
            *stage = Stage::Thinking(Job::start(&session, &physics, move |turn| {
                think(&*player, turn)
            }))
        }
        Stage::Thinking(_) if *seconds < PAUSE => {}
        Stage::Thinking(job) => {
            if let Some((action, fault)) = job.finished().flatten() {
                let name = session.name(session.position().to_act());
                notices.write_batch(fault.map(|fault| {
                    Notice::problem(format!(
                        "{name} {fault}. A beginner stands in for this turn."
                    ))
                }));
                (*stage, *seconds) = (Stage::Done, 0.0);
                match action {
                    Some(Action::Shoot(play)) => {
                        *stage = Stage::LiningUp {
                            play,
                            from: aim.stroke(),
                        }
                    }
                    Some(Action::Choose(option)) => drop(intents.write(Intent::Choose(option))),
                    _ => {}
                }
            }
        }
        Stage::LiningUp { play, from } => {
            intents.write_batch(play.place.map(Intent::Place));
            intents.write(Intent::StartAiming);
            if *seconds < LINING_UP {
                intents.write(Intent::SetStroke(lining_up(
                    *from,
                    play.stroke,
                    *seconds / LINING_UP,
                )));
            } else {
                intents.write_batch([
                    Intent::SetStroke(play.stroke),
                    Intent::Call(play.call.clone()),
                    Intent::Shoot,
                ]);
                *stage = Stage::Done;
            }
        }
        Stage::Done => return,
    }
    redraw.write(RequestRedraw);
}

/// What to do, and what was wrong with the player's own answer if that could not be used.
fn think(player: &dyn Player, turn: &headstring_ai::Turn) -> (Option<Action>, Option<String>) {
    let fault = match std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| player.act(turn))) {
        Ok(Some(action)) => match action.check(turn) {
            Ok(()) => return (Some(action), None),
            Err(error) => format!(
                "asked for something illegal: {}",
                error.to_string().trim_end_matches('.')
            ),
        },
        Ok(None) => "gave no answer".into(),
        Err(_) => "crashed while thinking".into(),
    };
    (Level::Beginner.act(turn), Some(fault))
}

/// The cue swings round to the line, then draws back.
fn lining_up(from: Stroke, to: Stroke, progress: f64) -> Stroke {
    let ease = |start: f64, end: f64| {
        f64::from(
            EaseFunction::SmoothStep.sample_clamped(((progress - start) / (end - start)) as f32),
        )
    };
    let (swing, draw) = (ease(0.0, 0.5), ease(0.6, 0.95));
    let turn = (to.aim - from.aim + PI).rem_euclid(TAU) - PI;
    Stroke::new(from.aim + turn * swing, to.speed * draw * draw)
        .with_tip(to.side * swing, to.top * swing)
        .with_elevation(to.elevation * swing)
}
