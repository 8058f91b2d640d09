//! `--record`: each shot is appended to a file as it is struck.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;
use headstring_formats::Recorder;
use headstring_rules::AcceptedShot;

use super::state::Session;
use crate::base::{disk::on_disk, notice::report};

#[derive(Resource, Clone)]
pub struct Recording(Arc<Mutex<Recorder>>);

impl From<Recorder> for Recording {
    fn from(recorder: Recorder) -> Self {
        Self(Arc::new(Mutex::new(recorder)))
    }
}

pub(super) fn record(world: &mut World, shot: &AcceptedShot) {
    let Some(Recording(recorder)) = world.get_resource().cloned() else {
        return;
    };
    let scene = world
        .resource::<Session>()
        .scene_at(&shot.before, shot.struck, &shot.call);
    let append = move || {
        recorder
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .append(&scene)
    };
    on_disk(append, |appended, world| {
        report(world, appended).unwrap_or_default()
    })
    .apply(world);
}
