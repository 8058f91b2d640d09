//! Clicks, drags and the wheel. Events are read in order, so a gesture inside one frame still counts.

use bevy::{
    diagnostic::FrameCount,
    ecs::system::SystemParam,
    input::mouse::{MouseScrollUnit, MouseWheel},
    math::DVec2,
    prelude::*,
    window::WindowEvent,
};
use headstring_physics::Ball;

use crate::{
    base::{
        action::Action,
        actions::Actions,
        framing::MainCamera,
        intent::{CameraIntent, EditIntent, Intent},
        phase::Phase,
        screen::{Focus, HudCover},
        settings::Settings,
    },
    session::state::Session,
};

/// A press that moves further than this is a drag, in logical pixels.
const DRAG: f32 = 5.0;
/// However small a ball looks, a click this near its centre is on it.
const REACH: f32 = 16.0;
const DOUBLE_CLICK_SECONDS: f32 = 0.5;
const FOCUS_CLICK_SECONDS: f32 = 0.25;
const RADIANS_PER_PIXEL: f32 = 0.005;
const PIXELS_PER_NOTCH: f32 = 50.0;

#[derive(Default)]
pub(super) struct Pointer {
    at: Vec2,
    press: Option<Grip>,
    unfocused: bool,
    focused_at: Option<Moment>,
    /// The last click that must not be followed at once by a shot.
    guarded_click: Option<Moment>,
}

struct Grip {
    button: MouseButton,
    from: Vec2,
    dragged: bool,
    /// A press that only gave the window focus can drag, but is no click.
    may_click: bool,
    /// The ball under the press, and where on it.
    ball: Option<(Ball, DVec2)>,
    /// A view that follows the aim would otherwise chase the drag.
    camera: GlobalTransform,
}

/// Frames count as well as seconds, as events carry no time of their own and frames may be slow.
#[derive(Clone, Copy)]
struct Moment {
    seconds: f32,
    frame: u32,
}

#[derive(SystemParam)]
pub(super) struct Sight<'w, 's> {
    camera: Single<'w, 's, (&'static Camera, &'static GlobalTransform), With<MainCamera>>,
    phase: Res<'w, State<Phase>>,
    session: Res<'w, Session>,
    settings: Res<'w, Settings>,
    actions: Res<'w, Actions>,
    cover: Res<'w, HudCover>,
    time: Res<'w, Time<Real>>,
    frame: Res<'w, FrameCount>,
}

pub(super) fn translate_pointer(
    mut events: MessageReader<WindowEvent>,
    sight: Sight,
    mut pointer: Local<Pointer>,
    mut intents: MessageWriter<Intent>,
) {
    for event in events.read() {
        let wanted = match event {
            WindowEvent::WindowFocused(window) => {
                pointer.unfocused = !window.focused;
                pointer.focused_at = Some(sight.now());
                pointer
                    .press
                    .take_if(|_| !window.focused)
                    .and_then(|_| sight.drop_ball())
            }
            WindowEvent::CursorMoved(cursor) => pointer.move_to(cursor.position, &sight),
            WindowEvent::MouseButtonInput(input) if input.state.is_pressed() => {
                pointer.press(input.button, &sight)
            }
            WindowEvent::MouseButtonInput(input) => pointer.release(input.button, &sight),
            WindowEvent::MouseWheel(wheel) if sight.is_table(pointer.at) => {
                Some(sight.scroll(wheel))
            }
            _ => None,
        };
        intents.write_batch(wanted);
    }
}

impl Pointer {
    fn press(&mut self, button: MouseButton, sight: &Sight) -> Option<Intent> {
        // A second button spoils the gesture of the first.
        if self.press.take().is_some() || !sight.is_table(self.at) {
            return sight.drop_ball();
        }
        let camera = *sight.camera.1;
        let ball = sight
            .ball_at(self.at)
            .filter(|_| button == MouseButton::Left);
        let grip = |ball: &Ball| {
            sight
                .cloth_at(&camera, self.at)
                .map_or(DVec2::ZERO, |at| ball.pos - at)
        };
        self.press = Some(Grip {
            button,
            from: self.at,
            dragged: false,
            may_click: !self.unfocused && !sight.within(FOCUS_CLICK_SECONDS, self.focused_at),
            ball: ball.map(|ball| (ball.clone(), grip(ball))),
            camera,
        });
        let selected = ball.filter(|_| sight.phase() == Phase::Editing);
        selected.map(|ball| Intent::Edit(EditIntent::Select(ball.id.clone())))
    }

    fn move_to(&mut self, to: Vec2, sight: &Sight) -> Option<Intent> {
        let step = to - std::mem::replace(&mut self.at, to);
        if sight.phase() == Phase::Suspended {
            return sight
                .cloth_at(sight.camera.1, to)
                .filter(|_| sight.is_table(to))
                .map(Intent::Point);
        }
        let press = self.press.as_mut()?;
        press.dragged |= to.distance(press.from) > DRAG;
        if !press.dragged {
            return None;
        }
        let on_cloth = sight.cloth_at(&press.camera, to);
        let carried = press
            .ball
            .as_ref()
            .zip(on_cloth)
            .map(|((_, grip), at)| at + *grip);
        let in_hand = sight.session.position().in_hand.is_some() && sight.own_turn();
        match (press.button, sight.phase(), carried) {
            (_, Phase::Editing, Some(at)) if sight.precise() => {
                Some(Intent::Edit(EditIntent::Move(at)))
            }
            (_, Phase::Editing, Some(at)) => Some(Intent::Edit(EditIntent::Drag(at))),
            (_, Phase::Looking | Phase::Aiming, Some(at)) if in_hand => Some(Intent::Place(at)),
            (MouseButton::Left, Phase::Aiming, _) if sight.own_turn() => {
                on_cloth.map(Intent::AimAt)
            }
            _ => {
                let sense = vec2(-1.0, if sight.settings.invert { -1.0 } else { 1.0 });
                let turn = step * sense * RADIANS_PER_PIXEL * sight.settings.sensitivity;
                Some(Intent::Camera(CameraIntent::Orbit(turn)))
            }
        }
    }

    fn release(&mut self, button: MouseButton, sight: &Sight) -> Option<Intent> {
        let press = self.press.take_if(|press| press.button == button)?;
        if press.dragged || !press.may_click || !sight.own_turn() {
            return sight.drop_ball();
        }
        match (button, sight.phase()) {
            (MouseButton::Right, Phase::Aiming) => Some(Intent::Cancel),
            (MouseButton::Left, Phase::Aiming)
                if !sight.within(DOUBLE_CLICK_SECONDS, self.guarded_click) =>
            {
                Some(Intent::Shoot)
            }
            (MouseButton::Left, Phase::Looking | Phase::Aiming) => {
                self.guarded_click = Some(sight.now());
                press.ball.map(|_| Intent::StartAiming)
            }
            _ => None,
        }
    }
}

impl Sight<'_, '_> {
    fn phase(&self) -> Phase {
        *self.phase.get()
    }

    fn own_turn(&self) -> bool {
        !self.session.computer_to_act()
    }

    fn precise(&self) -> bool {
        self.actions.pressed(Action::PRECISE)
    }

    fn drop_ball(&self) -> Option<Intent> {
        (self.phase() == Phase::Editing).then_some(Intent::Edit(EditIntent::Release))
    }

    fn now(&self) -> Moment {
        Moment {
            seconds: self.time.elapsed_secs(),
            frame: self.frame.0,
        }
    }

    fn within(&self, seconds: f32, of: Option<Moment>) -> bool {
        let now = self.now();
        of.is_some_and(|then| {
            now.seconds - then.seconds < seconds || now.frame.wrapping_sub(then.frame) <= 1
        })
    }

    fn is_table(&self, at: Vec2) -> bool {
        self.cover.focus != Focus::Menu
            && !self
                .cover
                .panels
                .iter()
                .any(|(_, panel)| panel.contains(at))
    }

    /// Where a pixel lies on the plane of the balls' centres.
    fn cloth_at(&self, camera: &GlobalTransform, at: Vec2) -> Option<DVec2> {
        let ray = self.camera.0.viewport_to_world(camera, at).ok()?;
        let distance =
            ray.intersect_plane(Vec3::Z * Ball::RADIUS as f32, InfinitePlane3d::new(Vec3::Z))?;
        Some(ray.get_point(distance).xy().as_dvec2())
    }

    /// The cue ball, or in the editor any ball, under a pixel.
    fn ball_at(&self, at: Vec2) -> Option<&Ball> {
        let (camera, eye) = *self.camera;
        let miss = |ball: &Ball| {
            let centre = ball.pos.extend(ball.radius).as_vec3();
            let pixel = camera.world_to_viewport(eye, centre).ok()?;
            let rim = camera
                .world_to_viewport(eye, centre + eye.right() * ball.radius as f32)
                .ok()?;
            Some(pixel.distance(at)).filter(|miss| *miss <= (1.2 * pixel.distance(rim)).max(REACH))
        };
        if self.phase() != Phase::Editing {
            return self.session.cue_ball().filter(|ball| miss(ball).is_some());
        }
        let hits = self
            .session
            .position()
            .balls
            .iter()
            .filter_map(|ball| Some((ball, miss(ball)?)));
        hits.min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(ball, _)| ball)
    }

    fn scroll(&self, wheel: &MouseWheel) -> Intent {
        // Some systems turn the wheel sideways while Shift is down.
        let distance = if wheel.y == 0.0 && self.precise() {
            wheel.x
        } else {
            wheel.y
        };
        let notches = distance
            / if wheel.unit == MouseScrollUnit::Pixel {
                PIXELS_PER_NOTCH
            } else {
                1.0
            };
        if self.phase() == Phase::Aiming && self.own_turn() {
            // Rolling the wheel towards the player draws the cue back.
            Intent::AddPower(f64::from(-notches) * if self.precise() { 0.003 } else { 0.03 })
        } else {
            Intent::Camera(CameraIntent::Zoom(0.12 * notches))
        }
    }
}
