//! Fingers on the table: one aims or carries a ball, and two move the camera. None of them shoots.

use bevy::{input::touch::TouchPhase, prelude::*, window::WindowEvent};

use super::{
    cue_drag::CueDrag,
    table_view::{Eye, TableView},
};
use crate::base::{
    actions::{Actions, Device},
    intent::{CameraIntent, Intent},
    phase::Phase,
};

/// A touch that moves further than this is a drag, in logical pixels.
const DRAG: f32 = 10.0;
/// A touch this near a ball's centre is on it.
const REACH: f32 = 34.0;
/// How far above the finger a carried ball rides, so that it can be seen.
const LIFT: f32 = 64.0;

/// The fingers that came down on the table, and not on the HUD.
#[derive(Default)]
pub(super) struct Hand {
    fingers: Vec<(u64, Vec2)>,
    /// `None` from when a second finger lands until all have lifted.
    gesture: Option<Gesture>,
}

struct Gesture {
    role: FingerRole,
    from: Vec2,
    /// The furthest that it has been from there.
    reach: f32,
    eye: Eye,
}

#[derive(Clone, Copy, PartialEq)]
enum FingerRole {
    Aim,
    /// With the step on the screen from the finger to the ball.
    Carry(Vec2),
    Point,
    /// Held still it hurries the game, and dragged it orbits.
    Watch,
}

pub(super) fn translate_touches(
    mut events: MessageReader<WindowEvent>,
    view: TableView,
    mut actions: ResMut<Actions>,
    mut hand: Local<Hand>,
    mut intents: MessageWriter<Intent>,
) {
    for event in events.read() {
        let WindowEvent::TouchInput(touch) = event else {
            continue;
        };
        actions.device = Device::Touch;
        let finger = hand.fingers.iter().position(|(id, _)| *id == touch.id);
        intents.write_batch(match (touch.phase, finger) {
            (TouchPhase::Started, None) if view.is_table(touch.position) => hand.land(touch, &view),
            (TouchPhase::Moved, Some(finger)) => hand.slide(finger, touch.position, &view),
            (TouchPhase::Ended | TouchPhase::Canceled, Some(finger)) => {
                hand.fingers.remove(finger);
                hand.end_gesture(touch.phase == TouchPhase::Ended, &view)
            }
            _ => continue,
        });
    }
}

impl Hand {
    fn land(&mut self, touch: &TouchInput, view: &TableView) -> Vec<Intent> {
        self.fingers.push((touch.id, touch.position));
        if self.fingers.len() > 1 {
            return self.end_gesture(false, view);
        }
        let (from, eye) = (touch.position, view.eye());
        let ball = view.ball_at(from, REACH).filter(|_| view.may_carry());
        let (role, first) = match ball.and_then(|ball| Some((ball, view.disc(&eye, ball)?))) {
            Some((ball, (centre, _))) => (FingerRole::Carry(centre - from), view.pick_up(ball)),
            None if view.may_aim() => (FingerRole::Aim, None),
            None if view.phase() == Phase::Suspended => (FingerRole::Point, None),
            None => (FingerRole::Watch, Some(Intent::Hurry(true))),
        };
        self.gesture = Some(Gesture {
            role,
            from,
            reach: 0.0,
            eye,
        });
        Vec::from_iter(first)
    }

    fn slide(&mut self, finger: usize, to: Vec2, view: &TableView) -> Vec<Intent> {
        let from = std::mem::replace(&mut self.fingers[finger].1, to);
        if let [(_, first), (_, second)] = self.fingers[..] {
            let other = if finger == 0 { second } else { first };
            let closer = (to.distance(other).max(DRAG) / from.distance(other).max(DRAG)).ln();
            return vec![
                view.orbit((to - from) / 2.0),
                Intent::Camera(CameraIntent::Zoom(closer)),
            ];
        }
        let Some(gesture) = &mut self.gesture else {
            return vec![];
        };
        gesture.reach = gesture.reach.max(to.distance(gesture.from));
        // The lift comes on gradually, so that the ball does not jump.
        let lifted = to - Vec2::Y * (gesture.reach - DRAG).min(LIFT);
        let on_cloth = |at| view.cloth_at(&gesture.eye, at);
        match gesture.role {
            _ if gesture.reach <= DRAG => vec![],
            FingerRole::Aim => {
                let turn = CueDrag::Holding.follow([from, to], &gesture.eye, view);
                [Intent::StartAiming].into_iter().chain(turn).collect()
            }
            FingerRole::Carry(to_ball) => {
                Vec::from_iter(on_cloth(lifted + to_ball).map(|at| view.carry(at, false)))
            }
            FingerRole::Point => Vec::from_iter(on_cloth(lifted).map(Intent::Point)),
            FingerRole::Watch => vec![Intent::Hurry(false), view.orbit(to - from)],
        }
    }

    /// A tap takes up the cue and, unless it was on the cue ball, points it there.
    fn end_gesture(&mut self, lifted: bool, view: &TableView) -> Vec<Intent> {
        let Some(gesture) = self.gesture.take() else {
            return vec![];
        };
        let tapped = lifted && gesture.reach <= DRAG && view.may_aim();
        match gesture.role {
            FingerRole::Aim | FingerRole::Carry(_) if tapped => {
                let point = view
                    .cloth_at(&gesture.eye, gesture.from)
                    .filter(|_| view.ball_at(gesture.from, 0.0).is_none());
                [Intent::StartAiming]
                    .into_iter()
                    .chain(point.map(Intent::AimAt))
                    .collect()
            }
            FingerRole::Watch => vec![Intent::Hurry(false)],
            _ => Vec::from_iter(view.put_down()),
        }
    }
}
