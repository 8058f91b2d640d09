//! A camera view that rides behind the cue ball, with a key of its own: B.
//!
//!     cargo run --example chase_camera

use headstring::prelude::*;

const CHASE: Action = Action::new("chase-camera");

fn main() -> AppExit {
    App::new()
        .add_plugins((LaunchPlugin::default(), HeadstringPlugins, plugin))
        .run()
}

/// The mod.
pub fn plugin(app: &mut App) {
    app.add_camera_view("chase", chase)
        .add_action(CHASE, "Chase camera", [Binding::key("B")])
        .add_systems(PreUpdate, switch_view.in_set(HeadstringSystems::Decide));
}

fn switch_view(actions: Res<Actions>, mut intents: MessageWriter<Intent>) {
    if actions.just_pressed(CHASE) {
        intents.write(Intent::Camera(CameraIntent::View("chase".into())));
    }
}

/// The camera eases towards whatever this asks for, so it may change as abruptly as it likes.
fn chase(
    shown: ShownShot,
    session: Res<Session>,
    aim: Res<Aim>,
    mut last: Local<(DVec2, f64)>,
) -> Framing {
    let (place, heading) = &mut *last;
    match shown.motion().zip(shown.stroke()) {
        // Once the ball has dropped or stopped, the camera stays where it was.
        Some((motion, (ball, _))) => {
            if let Some(state) = motion
                .state_at(ball, shown.time().max(0.0))
                .filter(|state| state.vel.length() > 0.05)
            {
                (*place, *heading) = (state.pos, state.vel.to_angle());
            }
        }
        None => {
            (*place, *heading) = (
                session.cue_ball().map_or(DVec2::ZERO, |ball| ball.pos),
                aim.stroke().aim,
            )
        }
    }
    Framing::new(place.as_vec2().extend(0.05), *heading as f32, 0.35, 0.7)
}
