//! What each action means in each phase.

use bevy::{math::DVec2, prelude::*, window::RequestRedraw};

use super::{Action, Actions, Focus, HudCover, actions::Pace};
use crate::{
    Aim, CameraIntent, EditIntent, Intent, MainCamera, Phase, ReplayIntent, Session, Settings,
    opponent::Coach,
    play::Replay,
    practice::{Editor, Lab},
};

/// In degrees.
const AIM: Pace = Pace {
    tap: 0.25,
    speeds: (3.0, 80.0),
    precise: 0.02,
};
const ELEVATION: Pace = Pace {
    tap: 1.0,
    speeds: (10.0, 40.0),
    precise: 0.1,
};
const ORBIT: Pace = Pace {
    tap: 3.0,
    speeds: (60.0, 110.0),
    precise: 0.2,
};
const POWER: Pace = Pace {
    tap: 0.02,
    speeds: (0.25, 0.6),
    precise: 0.1,
};
const ZOOM: Pace = Pace {
    tap: 0.08,
    speeds: (1.0, 1.5),
    precise: 0.2,
};
/// In ball radii.
const TIP: Pace = Pace {
    tap: 0.05,
    speeds: (0.5, 0.9),
    precise: 0.2,
};
/// In metres.
const CARRY: Pace = Pace {
    tap: 0.01,
    speeds: (0.2, 1.1),
    precise: 0.1,
};
/// In seconds.
const SCRUB: Pace = Pace {
    tap: 0.02,
    speeds: (0.3, 2.5),
    precise: 0.1,
};

const ACROSS: [Action; 2] = [Action::LEFT, Action::RIGHT];
const UPWARD: [Action; 2] = [Action::DOWN, Action::UP];
const NUDGE_ACROSS: [Action; 2] = [Action::NUDGE_LEFT, Action::NUDGE_RIGHT];
const NUDGE_UPWARD: [Action; 2] = [Action::NUDGE_DOWN, Action::NUDGE_UP];

pub(super) fn translate_presses(
    actions: Res<Actions>,
    phase: Res<State<Phase>>,
    cover: Res<HudCover>,
    session: Res<Session>,
    coach: Option<Res<Coach>>,
    replay: Res<Replay>,
    mut intents: MessageWriter<Intent>,
) {
    let own_turn = !session.computer_to_act();
    let position = session.position();

    for press in &actions.presses {
        let intent = match (press.action, phase.get()) {
            (Action::QUIT | Action::CANCEL, _) if cover.focus != Focus::Table => Intent::Dismiss,
            (Action::QUIT | Action::CANCEL, Phase::Replaying | Phase::Editing) => Intent::Cancel,
            (Action::QUIT, _) => Intent::Quit,
            (Action::CONFIRM, Phase::Looking) if position.is_over() => Intent::Rack,
            (Action::CONFIRM, Phase::Looking) if own_turn => Intent::StartAiming,
            (Action::CONFIRM, Phase::Aiming) if own_turn => Intent::Shoot,
            (Action::CONFIRM, Phase::Replaying) => Intent::Replay(ReplayIntent::Pause),
            (Action::CONFIRM, Phase::Editing) => Intent::Edit(EditIntent::Toggle),
            (Action::CANCEL, _) if own_turn => Intent::Cancel,
            (Action::CENTRE_TIP, _) if own_turn => Intent::SetTip(DVec2::ZERO),
            (Action::NEXT_CALL, Phase::Editing) => Intent::Edit(EditIntent::SelectNext),
            (Action::NEXT_CALL, Phase::Replaying) => Intent::Replay(ReplayIntent::Contact(
                replay.contact.map_or(0, |contact| contact + 1),
            )),
            (Action::NEXT_CALL, _) if own_turn => Intent::NextCall,
            (Action::NUDGE_UP, Phase::Replaying) => {
                Intent::Replay(ReplayIntent::Speed(replay.speed * 2.0))
            }
            (Action::NUDGE_DOWN, Phase::Replaying) => {
                Intent::Replay(ReplayIntent::Speed(replay.speed / 2.0))
            }
            (Action::UNDO | Action::LOWER_CUE, Phase::Replaying) => {
                Intent::Replay(ReplayIntent::Skip(-1))
            }
            (Action::REDO | Action::RAISE_CUE, Phase::Replaying) => {
                Intent::Replay(ReplayIntent::Skip(1))
            }
            (Action::FOLLOW, _) => Intent::Camera(CameraIntent::Follow),
            (Action::VIEW, _) => Intent::Camera(CameraIntent::NextView),
            (Action::GUIDE, _) => Intent::NextGuide,
            (Action::COACH, _) => Intent::Coach,
            (Action::TAKE_ADVICE, _) => {
                Intent::TakeAdvice(coach.as_ref().map_or(0, |coach| coach.next()))
            }
            (Action::RACK, _) => Intent::Rack,
            (Action::UNDO, _) => Intent::Undo,
            (Action::REDO, _) => Intent::Redo,
            (Action::TRY_AGAIN, _) => Intent::TryAgain,
            (Action::REPLAY, _) => Intent::Replay(ReplayIntent::Last),
            (Action::WHY, _) => Intent::Replay(ReplayIntent::Decisive),
            (Action::INSPECT, _) => Intent::Replay(ReplayIntent::Inspect),
            (Action::EDIT, _) => Intent::Edit(EditIntent::Toggle),
            (Action::REMOVE, _) => Intent::Edit(EditIntent::Remove),
            (Action::SHOW_ME, _) => Intent::ShowMe,
            (Action::RESUME, _) => Intent::Resume,
            (Action::HELP, _) => Intent::Help,
            (Action::MENU, _) => Intent::Menu,
            (Action::FULLSCREEN, _) => Intent::Fullscreen,
            _ => continue,
        };

        intents.write(intent);
    }
}

pub(super) fn translate_holds(
    actions: Res<Actions>,
    phase: Res<State<Phase>>,
    settings: Res<Settings>,
    session: Res<Session>,
    aim: Res<Aim>,
    replay: Res<Replay>,
    editor: Option<Res<Editor>>,
    lab: Option<Res<Lab>>,
    camera: Option<Single<&Transform, With<MainCamera>>>,
    mut intents: MessageWriter<Intent>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut hurrying: Local<bool>,
) {
    if actions
        .controls
        .iter()
        .any(|control| control.strength > 0.0)
    {
        redraw.write(RequestRedraw);
    }
    if *hurrying != actions.pressed(Action::HURRY) {
        *hurrying = !*hurrying;
        intents.write(Intent::Hurry(*hurrying));
    }

    let travel = |pair, pace: Pace| {
        let speeds = (
            pace.speeds.0 * settings.sensitivity,
            pace.speeds.1 * settings.sensitivity,
        );
        actions.travel(pair, Pace { speeds, ..pace })
    };
    let along = |pair, pace| Some(f64::from(travel(pair, pace))).filter(|amount| *amount != 0.0);
    let nudge = |pace| vec2(travel(NUDGE_ACROSS, pace), travel(NUDGE_UPWARD, pace)).as_dvec2();
    // Balls are carried as the player sees them: up is away from the camera.
    let right = camera.map_or(DVec2::NEG_Y, |camera| camera.right().xy().as_dvec2());
    let carry = Some(right.rotate(nudge(CARRY))).filter(|step| *step != DVec2::ZERO);
    let tip = Some(nudge(TIP))
        .filter(|step| *step != DVec2::ZERO)
        .map(|step| Intent::SetTip(aim.tip() + step));

    let own_turn = !session.computer_to_act();
    let mut orbit = vec2(
        travel([Action::ORBIT_LEFT, Action::ORBIT_RIGHT], ORBIT),
        travel([Action::ORBIT_DOWN, Action::ORBIT_UP], ORBIT)
            * if settings.invert { -1.0 } else { 1.0 },
    );
    if *phase.get() != Phase::Aiming || !own_turn {
        orbit += vec2(travel(ACROSS, ORBIT), travel(UPWARD, ORBIT));
    }
    let mut wanted = vec![
        (orbit != Vec2::ZERO)
            .then(|| Intent::Camera(CameraIntent::Orbit(orbit.map(f32::to_radians)))),
        along([Action::ZOOM_OUT, Action::ZOOM_IN], ZOOM)
            .map(|zoom| Intent::Camera(CameraIntent::Zoom(zoom as f32))),
    ];
    match phase.get() {
        Phase::Aiming if own_turn => wanted.extend([
            along(ACROSS, AIM).map(|degrees| Intent::Turn(-degrees.to_radians())),
            along(UPWARD, POWER).map(|up| Intent::AddPower(-up)),
            along([Action::LOWER_CUE, Action::RAISE_CUE], ELEVATION)
                .map(|degrees| Intent::Elevate(degrees.to_radians())),
            tip,
        ]),
        Phase::Looking if own_turn && session.position().in_hand.is_some() => {
            wanted.push(
                carry
                    .zip(session.cue_ball())
                    .map(|(step, ball)| Intent::Place(ball.pos + step)),
            );
        }
        Phase::Looking if own_turn => wanted.push(tip),
        Phase::Replaying => {
            wanted.push(
                along(NUDGE_ACROSS, SCRUB)
                    .map(|step| Intent::Replay(ReplayIntent::Seek(replay.time + step))),
            );
        }
        Phase::Editing => {
            let selected = editor.map(|editor| editor.selected_place(session.position()));
            wanted.push(
                carry
                    .zip(selected)
                    .map(|(step, pos)| Intent::Edit(EditIntent::Move(pos + step))),
            );
            let nudging = [NUDGE_ACROSS, NUDGE_UPWARD]
                .as_flattened()
                .iter()
                .any(|&action| actions.pressed(action));
            let let_go = actions.controls.iter().any(|control| control.released) || carry.is_some();
            wanted.push((let_go && !nudging).then_some(Intent::Edit(EditIntent::Release)));
        }
        Phase::Suspended => wanted.push(
            carry
                .zip(lab)
                .map(|(step, lab)| Intent::Point(lab.centres[1] + step)),
        ),
        _ => {}
    }
    intents.write_batch(wanted.into_iter().flatten());
}
