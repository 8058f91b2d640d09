//! Notices that a data mod has been saved, even while the game sleeps.
//!
//! It looks at the folder now and then, which works for one that does not exist yet, on a network
//! drive, and with editors that save by renaming.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Duration,
};

use bevy::prelude::*;

use crate::base::{disk::PlayerFiles, intent::Intent, socket::Waker};

const INTERVAL: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Changed>()
        .add_systems(PostStartup, watch)
        .add_systems(First, ask_for_reload);
}

#[derive(Resource, Clone, Default)]
struct Changed(Arc<AtomicBool>);

fn watch(files: If<Res<PlayerFiles>>, changed: Res<Changed>, waker: Res<Waker>) {
    let (files, Changed(changed), Waker(wake)) = (files.clone(), changed.clone(), waker.clone());
    let mut loaded = files.mods_as_saved();
    thread::spawn(move || {
        let mut last = loaded.clone();
        loop {
            thread::sleep(INTERVAL);
            let now = files.mods_as_saved();
            // The same twice running, so that the editor has finished.
            if now == last && now != loaded {
                loaded.clone_from(&now);
                changed.store(true, Ordering::Relaxed);
                wake();
            }
            last = now;
        }
    });
}

fn ask_for_reload(changed: Res<Changed>, mut intents: MessageWriter<Intent>) {
    if changed.0.swap(false, Ordering::Relaxed) {
        intents.write(Intent::ReloadMods);
    }
}
