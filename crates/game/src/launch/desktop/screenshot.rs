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
use crate::{launch::options::Options, session::unfinished::Unfinished};

const SIZE: UVec2 = uvec2(1600, 900);
/// Enough for the assets to load, and for the HUD to find its sizes.
const STILL_FRAMES: u32 = 3;
/// A match between two computer players would never be still.
const MOST_FRAMES: u32 = 40;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(TimeUpdateStrategy::ManualDuration(
        std::time::Duration::from_millis(250),
    ))
    .add_observer(draw_off_screen)
    .add_systems(PostStartup, |mut unfinished: ResMut<Unfinished>| {
        unfinished.offering = false
    })
    .add_systems(Last, capture_when_still);
}

fn draw_off_screen(
    add: On<Add, Camera3d>,
    mut commands: Commands,
    mut images: ResMut<Assets<Image>>,
) {
    let image = images.add(Image::new_target_texture(
        SIZE.x,
        SIZE.y,
        TextureFormat::Rgba8UnormSrgb,
        None,
    ));
    commands
        .entity(add.entity)
        .insert(RenderTarget::from(image));
}

fn capture_when_still(
    mut commands: Commands,
    target: Query<&RenderTarget, With<Camera3d>>,
    mut redraws: MessageReader<RequestRedraw>,
    mut counts: Local<(u32, u32)>,
    mut taken: Local<bool>,
) {
    let (frames, still) = &mut *counts;
    *frames += 1;
    *still = if redraws.read().count() == 0 {
        *still + 1
    } else {
        0
    };
    if (*still >= STILL_FRAMES || *frames >= MOST_FRAMES) && !std::mem::replace(&mut *taken, true) {
        let target = target
            .iter()
            .next()
            .unwrap_or_else(|| fail("there is no camera to take a screenshot with"));
        commands.spawn(Screenshot(target.clone())).observe(save);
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
