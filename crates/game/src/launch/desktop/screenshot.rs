//! `--screenshot`: draws into an image, and saves it once nothing moves any more.

use bevy::{
    camera::RenderTarget,
    prelude::*,
    render::{
        render_resource::TextureFormat,
        view::screenshot::{Screenshot, ScreenshotCaptured},
    },
    time::TimeUpdateStrategy,
    window::RequestRedraw,
};

use super::fatal::fail;
use crate::{
    launch::{loading::Loading, options::Options},
    session::unfinished::Unfinished,
};

const SIZE: UVec2 = uvec2(1600, 900);
/// Enough for the assets to load, and for the HUD to find its sizes.
const STILL_FRAMES: u32 = 3;
/// A match between two computer players would never be still.
const MOST_FRAMES: u32 = 40;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(TimeUpdateStrategy::ManualDuration(
        std::time::Duration::from_millis(250),
    ))
    .init_resource::<Picture>()
    .add_observer(draw_off_screen)
    .add_systems(PostStartup, |mut unfinished: ResMut<Unfinished>| {
        unfinished.offering = false
    })
    .add_systems(Last, capture_when_still);
}

/// What every camera draws into in place of the window.
#[derive(Resource)]
struct Picture(Handle<Image>);

impl FromWorld for Picture {
    fn from_world(world: &mut World) -> Self {
        let format = TextureFormat::Rgba8UnormSrgb;
        Self(world.add_asset(Image::new_target_texture(SIZE.x, SIZE.y, format, None)))
    }
}

fn draw_off_screen(
    add: On<Add, Camera>,
    mut targets: Query<&mut RenderTarget>,
    picture: Res<Picture>,
) {
    if let Ok(mut target) = targets.get_mut(add.entity)
        && matches!(*target, RenderTarget::Window(_))
    {
        *target = picture.0.clone().into();
    }
}

fn capture_when_still(
    mut commands: Commands,
    picture: Res<Picture>,
    cameras: Query<(), With<Camera3d>>,
    loading: Loading,
    mut redraws: MessageReader<RequestRedraw>,
    mut counts: Local<(u32, u32)>,
    mut taken: Local<bool>,
) {
    let (frames, still) = &mut *counts;
    *frames += 1;
    *still = if redraws.read().count() == 0 && !loading.any() {
        *still + 1
    } else {
        0
    };
    if (*still >= STILL_FRAMES || *frames >= MOST_FRAMES) && !std::mem::replace(&mut *taken, true) {
        if cameras.is_empty() {
            fail("there is no camera to take a screenshot with");
        }
        let screenshot = Screenshot::image(picture.0.clone());
        commands.spawn(screenshot).observe(save);
    }
}

fn save(captured: On<ScreenshotCaptured>, options: Res<Options>, mut exit: MessageWriter<AppExit>) {
    let Some(path) = &options.screenshot else {
        return;
    };
    let picture = captured
        .image
        .clone()
        .try_into_dynamic()
        .map_err(|error| error.to_string());
    if let Err(cause) = picture.and_then(|picture| {
        picture
            .to_rgb8()
            .save(path)
            .map_err(|error| error.to_string())
    }) {
        fail(format!(
            "{}: the screenshot could not be saved: {cause}",
            path.display()
        ));
    }
    exit.write(AppExit::Success);
}
