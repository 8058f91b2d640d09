//! Asking the coach, and taking up a shot.

use bevy::{prelude::*, window::RequestRedraw};
use headstring_ai::{Advice, Level, Turn, advise, review};
use headstring_physics::Motion;
use headstring_rules::PlayedShot;

use super::pupil::Pupil;
use crate::{
    base::{
        action::Action, actions::Actions, binding::Binding, intent::Intent,
        modding::HeadstringAppExt, notice::Notice, phase::Phase, systems::HeadstringSystems,
    },
    players::job::Job,
    session::{events::MatchEvent, state::Session},
    table::equipment::TablePhysics,
};

pub(super) fn plugin(app: &mut App) {
    let ask = [
        Binding::key("Q"),
        Binding::Button(GamepadButton::RightThumb),
    ];
    app.add_action(Action::COACH, "Ask the coach", ask)
        .add_action(
            Action::TAKE_ADVICE,
            "Take up the coach's next shot",
            [Binding::key("W")],
        )
        .add_observer(consult)
        .add_observer(follow_match)
        .add_systems(PreUpdate, read_keys.in_set(HeadstringSystems::Decide))
        .add_systems(Update, think.in_set(HeadstringSystems::React));
}

/// Present while the coach is at the table.
#[derive(Resource, Default)]
pub struct Coach {
    pub opinion: Opinion,
    pub taken: Option<usize>,
    /// Whether it has begun to look at this position.
    has_looked: bool,
    job: Option<Job<Opinion>>,
}

#[derive(Default)]
pub struct Opinion {
    /// Each shot, with how it would run.
    pub shots: Vec<(Advice, Motion)>,
    /// Why the player's last shot missed.
    pub review: Option<String>,
}

impl Coach {
    /// Ties a shot's sentence to its lines on the table.
    pub fn colour(index: usize) -> [u8; 3] {
        [[255, 214, 102], [120, 214, 255], [255, 150, 214]][index % 3]
    }

    pub fn is_thinking(&self) -> bool {
        !self.has_looked || self.job.is_some()
    }
}

fn read_keys(mut commands: Commands, actions: Res<Actions>, coach: Option<Res<Coach>>) {
    if actions.just_pressed(Action::COACH) {
        commands.write_message(Intent::Coach);
    }
    if let Some(coach) = coach.filter(|_| actions.just_pressed(Action::TAKE_ADVICE)) {
        let next = coach
            .taken
            .map_or(0, |taken| (taken + 1) % coach.opinion.shots.len().max(1));
        commands.write_message(Intent::TakeAdvice(next));
    }
}

fn consult(
    intent: On<Intent>,
    mut commands: Commands,
    coach: Option<ResMut<Coach>>,
    session: Res<Session>,
    phase: Res<State<Phase>>,
) {
    match (&*intent, coach) {
        (Intent::Coach, Some(_)) => commands.remove_resource::<Coach>(),
        (Intent::Coach, None) if session.allowed().coach => {
            commands.insert_resource(Coach::default())
        }
        (Intent::Coach, None) => {
            commands.write_message(Notice::news("This game is played without the coach."));
        }
        (&Intent::TakeAdvice(index), Some(mut coach)) if phase.awaits_shot() => {
            let Some((Advice { play, .. }, _)) = coach.opinion.shots.get(index) else {
                return;
            };
            let steps = [
                Intent::SetStroke(play.stroke),
                Intent::Call(play.call.clone()),
                Intent::StartAiming,
            ];
            for step in play.place.map(Intent::Place).into_iter().chain(steps) {
                commands.write_message(step);
            }
            coach.taken = Some(index);
        }
        _ => {}
    }
}

fn follow_match(
    event: On<MatchEvent>,
    mut commands: Commands,
    mut coach: If<ResMut<Coach>>,
    session: Res<Session>,
) {
    if !session.allowed().coach {
        commands.remove_resource::<Coach>();
    } else if event.changes_position() {
        **coach = default();
    }
}

fn think(
    mut commands: Commands,
    mut coach: If<ResMut<Coach>>,
    pupil: Res<Pupil>,
    session: Res<Session>,
    physics: Res<TablePhysics>,
) {
    if !coach.has_looked || pupil.is_changed() || physics.is_changed() {
        let level = Some(pupil.0).filter(|_| session.can_shoot() && !session.computer_to_act());
        // The player's last shot, unless they have done something else since.
        let steps = session.history().steps()[..=session.history().cursor()]
            .iter()
            .rev();
        let last = steps
            .map_while(|step| step.shot())
            .find(|shot| session.played_by_person(shot))
            .cloned();
        let job = Job::start(&session, &physics, move |turn| {
            form_opinion(turn, level, last)
        });
        **coach = Coach {
            has_looked: true,
            job: Some(job),
            ..default()
        };
    }
    let Some(job) = &mut coach.job else { return };
    commands.write_message(RequestRedraw);
    if let Some(opinion) = job.finished() {
        (coach.opinion, coach.job) = (opinion.unwrap_or_default(), None);
    }
}

/// With no `level`, no shot is due from the player.
fn form_opinion(turn: &Turn, level: Option<Level>, last: Option<PlayedShot>) -> Opinion {
    let advice = level.into_iter().flat_map(|level| advise(turn, level));
    let look_back = |shot: PlayedShot| {
        let then = Turn::new(
            turn.physics,
            turn.rules,
            &shot.before,
            turn.seed,
            turn.cancel,
        );
        review(&then, &shot.stroke?, &shot.call)
    };
    Opinion {
        shots: advice.filter_map(|advice| run(turn, advice)).collect(),
        review: last.and_then(look_back),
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
