//! The coach: the best shots now, and what went wrong with the last one.

use bevy::{prelude::*, window::RequestRedraw};
use headstring_ai::{Advice, Level, Turn, advise, review};
use headstring_physics::Motion;

use super::job::Job;
use crate::{HeadstringSystems, Intent, Phase, Session, TablePhysics, play::PositionChanged};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(consult)
        .add_observer(|_: On<PositionChanged>, mut coach: If<ResMut<Coach>>| coach.rethink())
        .add_systems(
            Update,
            think
                .in_set(HeadstringSystems::Predict)
                .after(crate::collision::move_playhead),
        );
}

/// Present while the coach is at the table.
#[derive(Resource)]
pub struct Coach {
    /// How well the pupil plays.
    pub level: Level,
    /// Each shot, with how it would run.
    pub advice: Vec<(Advice, Motion)>,
    pub review: Option<String>,
    pub taken: Option<usize>,
    stale: bool,
    job: Option<Job<(Vec<(Advice, Motion)>, Option<String>)>>,
}

impl Coach {
    /// Ties a shot's sentence to its lines on the table.
    pub fn colour(index: usize) -> [u8; 3] {
        [[255, 214, 102], [120, 214, 255], [255, 150, 214]][index % 3]
    }

    /// The shot that the key takes up next.
    pub fn next(&self) -> usize {
        self.taken
            .map_or(0, |taken| (taken + 1) % self.advice.len().max(1))
    }

    pub fn is_thinking(&self) -> bool {
        self.stale || self.job.is_some()
    }

    pub fn rethink(&mut self) {
        (self.advice, self.taken, self.stale, self.job) = (vec![], None, true, None);
    }
}

fn consult(
    intent: On<Intent>,
    mut commands: Commands,
    coach: Option<ResMut<Coach>>,
    phase: Res<State<Phase>>,
) {
    match (&*intent, coach) {
        (Intent::Coach, Some(_)) => commands.remove_resource::<Coach>(),
        (Intent::Coach, None) => {
            commands.insert_resource(Coach {
                level: Level::Club,
                advice: vec![],
                review: None,
                taken: None,
                stale: true,
                job: None,
            });
        }
        (&Intent::TakeAdvice(index), Some(mut coach)) if phase.awaits_shot() => {
            let Some((Advice { play, .. }, _)) = coach.advice.get(index) else {
                return;
            };
            let steps = [
                Intent::SetStroke(play.stroke),
                Intent::Call(play.call.clone()),
                Intent::StartAiming,
            ];
            play.place
                .map(Intent::Place)
                .into_iter()
                .chain(steps)
                .for_each(|step| commands.trigger(step));
            coach.taken = Some(index);
        }
        _ => {}
    }
}

fn think(
    mut coach: If<ResMut<Coach>>,
    session: Res<Session>,
    physics: Res<TablePhysics>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if std::mem::take(&mut coach.stale) {
        let (level, wanted) = (
            coach.level,
            session.can_shoot() && !session.computer_to_act(),
        );
        // The player's last shot, unless they have done something since.

        let steps = session.history().steps()[..=session.history().cursor()]
            .iter()
            .rev();
        let last = steps
            .map_while(|step| step.shot())
            .find(|shot| !session.is_computer(shot.before.shooter))
            .cloned();
        coach.job = Some(Job::start(&session, &physics, move |turn| {
            let advice = if wanted { advise(turn, level) } else { vec![] };
            let reviewed = last.and_then(|shot| {
                review(
                    &Turn::new(
                        turn.physics,
                        turn.rules,
                        &shot.before,
                        turn.seed,
                        turn.cancel,
                    ),
                    &shot.stroke?,
                    &shot.call,
                )
            });
            (
                advice
                    .into_iter()
                    .filter_map(|advice| run(turn, advice))
                    .collect(),
                reviewed,
            )
        }));
    }
    let Some(job) = &mut coach.job else { return };
    redraw.write(RequestRedraw);
    if let Some(answer) = job.finished() {
        ((coach.advice, coach.review), coach.job) = (answer.unwrap_or_default(), None);
    }
}

fn run(turn: &Turn, advice: Advice) -> Option<(Advice, Motion)> {
    let mut balls = turn.position.balls.clone();
    let cue_ball = turn
        .position
        .index_of(&turn.rules.cue_ball(turn.position))?;
    balls[cue_ball].pos = advice.play.place.unwrap_or(balls[cue_ball].pos);
    let motion = turn
        .physics
        .simulate(&balls, Some((cue_ball, advice.play.stroke)))
        .ok()?;
    Some((advice, motion))
}
