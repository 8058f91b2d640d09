//! Tells the page where the buttons are that take or choose a picture.

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiPostUpdateSet, PrimaryEguiContext,
    egui::{self, Id},
};

use crate::{base::pictures::PictureSource, platform::page};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        place_pickers
            .after(EguiPostUpdateSet::EndPass)
            .before(EguiPostUpdateSet::ProcessOutput),
    );
}

fn place_pickers(
    mut context: Single<&mut EguiContext, With<PrimaryEguiContext>>,
    window: Single<&Window>,
    mut placed: Local<[Option<egui::Rect>; 2]>,
) {
    let ctx = context.get_mut();
    let scale = ctx.pixels_per_point() / window.scale_factor();
    for (source, old) in [PictureSource::Camera, PictureSource::Files]
        .into_iter()
        .zip(&mut *placed)
    {
        let new = ctx.viewport(|viewport| {
            let button = viewport.prev_pass.widgets.get(Id::new(source));
            button.map(|button| button.interact_rect * scale)
        });
        if std::mem::replace(old, new) != new {
            let place = new.unwrap_or(egui::Rect::ZERO);
            let is_camera = source == PictureSource::Camera;
            page::place_picker(
                is_camera,
                place.left(),
                place.top(),
                place.width(),
                place.height(),
            );
        }
    }
}
